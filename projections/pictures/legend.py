"""The list under a picture that says what each look stands for."""

from collections.abc import Sequence
from typing import NamedTuple

from letopis.domain.core.text import Language, Text

from .lettering import length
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
    parts = [
        _entry(
            entry, MARGIN + at // rows * (half + GUTTER), top + (at % rows + 0.5) * ROW, half if columns > 1 else INNER
        )
        for at, entry in enumerate(entries)
    ]
    if more:
        parts.append(text(and_more(more, language), MARGIN + MARKER, top + (rows + 0.5) * ROW, fill=FAINT_INK))
    return "".join(parts), top + (rows + bool(more)) * ROW


def and_more(count: int, language: Language) -> str:
    return MORE.into(language).format(count=count)


def blank(title: str, language: Language) -> str:
    return picture(title, ROW, [text(NOTHING.into(language), MARGIN, ROW / 2, fill=FAINT_INK)])


def _room(entry: Entry, width: float) -> float:
    return width - MARKER - length(entry.figure) - 8


def _entry(entry: Entry, x: float, y: float, width: float) -> str:
    return element(
        "g",
        tooltip(entry.name),
        entry.ground and element("rect", x=x - 3, y=y - 9, width=18, height=18, rx=3, fill=entry.ground),
        entry.look.marker(x + 6, y),
        text(entry.name, x + MARKER, y, _room(entry, width)),
        entry.figure and text(entry.figure, x + width, y, text_anchor="end", fill=FAINT_INK),
    )
