"""The list under a picture that says what each look stands for."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from letopis.domain.core.text import Language, Text

from .lettering import in_full, length
from .palette import Look
from .svg import FAINT_INK, INNER, MARGIN, element, picture, text, tooltip

ROW = 22
GUTTER = 20
MARKER = 18
MORE = Text("and {count} more", "и ещё {count}")
NOTHING = Text("Nothing to show", "Нет данных")


class Entry(NamedTuple):
    look: Look
    name: str
    figure: str = ""
    # The colour behind its marker, where it stands for an area.
    ground: str = ""


def legend(entries: Sequence[Entry], top: float, language: Language, more: int = 0) -> tuple[str, float]:
    """The drawing, and where it ends. It takes two columns if every entry fits in one of them."""
    half = (INNER - GUTTER) / 2
    columns = 2 if all(length(entry.name) <= _room(entry, half) for entry in entries) else 1
    rows = -(-len(entries) // columns)
    parts, bottom = [], top
    for column in range(columns):
        y = top
        for entry in entries[column * rows : (column + 1) * rows]:
            lines = in_full(entry.name, _room(entry, INNER))
            parts.append(_entry(entry, lines, MARGIN + column * (half + GUTTER), y + ROW / 2))
            y += ROW * len(lines)
        bottom = max(bottom, y)
    if more:
        parts.append(text(and_more(more, language), MARGIN + MARKER, bottom + ROW / 2, fill=FAINT_INK))
    return "".join(parts), bottom + ROW * bool(more)


def and_more(count: int, language: Language) -> str:
    return MORE.into(language).format(count=count)


def blank(title: str, language: Language) -> str:
    return picture(title, ROW, [text(NOTHING.into(language), MARGIN, ROW / 2, fill=FAINT_INK)])


def _room(entry: Entry, width: float) -> float:
    return width - MARKER - length(entry.figure) - 8


def _entry(entry: Entry, lines: Sequence[str], x: float, y: float) -> str:
    """The figure follows its name at once: at the column's edge it would stand beside the next column's."""
    room = _room(entry, INNER)
    figure = entry.figure and element("tspan", escape(entry.figure), dx=8, fill=FAINT_INK)
    return element(
        "g",
        tooltip(entry.name),
        entry.ground and element("rect", x=x - 3, y=y - 9, width=18, height=18, rx=3, fill=entry.ground),
        entry.look.marker(x + 6, y),
        *(text(words, x + MARKER, y + ROW * row, room) for row, words in enumerate(lines[:-1])),
        text(lines[-1], x + MARKER, y + ROW * (len(lines) - 1), room, then=figure),
    )
