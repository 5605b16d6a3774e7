"""The territory diagram: a rectangle for each country, in proportion to its land."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from letopis.domain.core.text import Language

from .legend import Entry, and_more, blank, legend
from .lettering import length, wrapped
from .palette import GREY, Look, looks
from .scales import Number, short
from .svg import INNER, MARGIN, PAPER, element, picture, text, tooltip

HEIGHT = 320
MOST_TILES = 80
MOST_LISTED = 80
# A smaller share would be a speck, and a zero would break the layout.
LEAST_SHARE = Fraction(1, 5000)


class Area(NamedTuple):
    key: str
    name: str
    value: Number


def treemap(title: str, areas: Sequence[Area], language: Language, *, keys: Sequence[str] = ()) -> str:
    """Those with no land are left out. The smallest share one grey tile; cut names are listed below."""
    look = looks(keys, (area.key for area in areas))
    ranked = sorted((area for area in areas if area.value > 0), key=lambda area: -area.value)
    if not ranked:
        return blank(title, language)
    entries = [Entry(look[area.key], area.name, short(area.value, language)) for area in ranked]
    total = sum(area.value for area in ranked)
    shares = [share for area in ranked[:MOST_TILES] if (share := Fraction(area.value, total)) >= LEAST_SHARE]
    tiled, rest = entries[: len(shares)], entries[len(shares) :]
    if (remainder := 1 - sum(shares)) >= LEAST_SHARE:
        tiled.append(Entry(GREY, and_more(len(rest), language), short(remainder * total, language)))
    boxes = _layout([*shares, remainder][: len(tiled)])
    whole = list(map(_whole_label, tiled, boxes))
    labels = [label or _short_label(entry, box) for label, entry, box in zip(whole, tiled, boxes, strict=True)]
    unnamed = [entry for entry, label in zip(tiled[: len(shares)], whole, strict=False) if not label] + rest
    listed = unnamed[:MOST_LISTED]
    key, bottom = legend(listed, HEIGHT + 8, language, len(unnamed) - len(listed))
    markers = [
        _marker(entry.look, box)
        for entry, box, label in zip(tiled, boxes, labels, strict=True)
        if entry in listed and not label
    ]
    return picture(title, bottom if listed else HEIGHT, [*map(_tile, tiled, boxes, labels), *markers, key])


class _Box(NamedTuple):
    x: float
    y: float
    dx: float
    dy: float


def _layout(shares: Sequence[Number]) -> list[_Box]:
    from squarify import squarify

    sizes = [float(share * INNER * HEIGHT) for share in shares]
    return [_Box(**box) for box in squarify(sizes, MARGIN, 0, INNER, HEIGHT)]


def _tile(entry: Entry, box: _Box, label: str) -> str:
    shape = element("rect", x=box.x, y=box.y, width=box.dx, height=box.dy, fill=entry.look.colour, stroke=PAPER)
    return element("g", tooltip(f"{entry.name}: {entry.figure}"), shape, label)


def _marker(look: Look, box: _Box) -> str:
    return look.marker(box.x + box.dx / 2, box.y + box.dy / 2, look.ink) if min(box.dx, box.dy) > 15 else ""


def _whole_label(entry: Entry, box: _Box) -> str:
    """The name and the figure, in the largest letters that fit."""
    room = box.dx - 6
    for size in (17, 14, 12, 11):
        lines = [*wrapped(entry.name, room, size), entry.figure]
        if all(length(words, size) <= room for words in lines) and len(lines) * size * 1.25 < box.dy - 2:
            return _lines(lines, entry.look, box, size)
    return ""


def _short_label(entry: Entry, box: _Box) -> str:
    room = box.dx - 6
    if box.dy < 16 or room < min(32, length(entry.name, 11)):
        return ""
    figures = [entry.figure] if box.dy > 32 and length(entry.figure, 11) <= room else []
    return _lines([entry.name, *figures], entry.look, box, 11)


def _lines(lines: Sequence[str], look: Look, box: _Box, size: int) -> str:
    x, top = box.x + box.dx / 2, box.y + box.dy / 2 - (len(lines) - 1) * size * 1.25 / 2
    parts = (text(words, x, top + row * size * 1.25, box.dx - 6, size) for row, words in enumerate(lines))
    return element("g", *parts, fill=look.ink, text_anchor="middle")
