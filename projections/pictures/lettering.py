"""Fits words into the room that they have. Widths are estimates, as a browser may draw with a font of its own."""

import re
from functools import lru_cache
from itertools import accumulate

from ..formats.characters import one_line, width

FAMILY = "DejaVu Sans"
SIZE = 14
# More accents on one letter than any language puts there.
TOWER = re.compile("({0}{{2}}){0}+".format("[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff]"))
NARROW = frozenset(" \xa0.,:;!'|()-ijlftrI")
BROAD = frozenset("mwMW%@…—жмфшщыюЖМФШЩЫЮ")


@lru_cache(maxsize=4096)
def length(words: str, size: int = SIZE) -> float:
    return size * sum(map(_ems, words))


def shortened(words: str, room: float, size: int = SIZE) -> str:
    words = TOWER.sub(r"\1", one_line(words))
    if length(words, size) <= room:
        return words
    return words[: _fitting(words, room - length("…", size), size)].rstrip() + "…"


def wrapped(words: str, room: float, size: int = SIZE) -> list[str]:
    """On two lines, if one is too short and there is a place to break."""
    words = one_line(words)
    end = _fitting(words, room, size)
    cut = max(words.rfind(" ", 0, end + 1), words.rfind("-", 0, end)) + 1
    return [words[:cut].rstrip(), words[cut:]] if cut and end < len(words) else [words]


def in_full(words: str, room: float) -> list[str]:
    """On up to three lines, with a word broken if it must be."""
    lines, rest = list[str](), one_line(words)
    while len(lines) < 2 and length(rest) > room:
        first, *others = wrapped(rest, room)
        end = len(first) if others else _fitting(rest, room, SIZE)
        lines, rest = [*lines, rest[:end]], rest[end:].lstrip()
    return [*lines, rest]


def _fitting(words: str, room: float, size: int) -> int:
    return sum(ems * size <= room for ems in accumulate(map(_ems, words)))


def _ems(character: str) -> float:
    if character in NARROW:
        return 0.34
    if character in BROAD:
        return 0.95 if character.isupper() else 0.82
    return 0.68 if character.isupper() else 0.57 * width(character)
