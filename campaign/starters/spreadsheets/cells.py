"""A sheet's filled cells, whatever kind of file they came from."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from letopis.domain.core.errors import Invalid
from letopis.domain.core.quantities import Number
from letopis.domain.core.text import Message, Text, excerpt

MOST_BYTES = 10_000_000
MOST_CELLS = 100_000
# What Excel allows a cell.
LONGEST = 32_767

TOO_BIG = Text(
    "the spreadsheet is too large: at most {bytes} bytes and {cells} cells are read. Copy the table of countries alone "
    "into a new file",
    "таблица слишком велика: читается не больше {bytes} байт и {cells} ячеек. Скопируйте в новый файл только таблицу "
    "стран",
)(bytes=MOST_BYTES, cells=MOST_CELLS)
INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")


class Cell(NamedTuple):
    # Both from 1.
    row: int
    column: int
    text: str = ""
    # Where the file itself says that it is one.
    number: Number | None = None
    formula: str = ""

    @property
    def address(self) -> str:
        letters, rest = "", self.column
        while rest:
            rest, letter = divmod(rest - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.row}"

    def told(self, text: Text, **more: object) -> Message:
        return text(cell=self.address, text=excerpt(self.text), **more)


@dataclass
class Sheet:
    name: str = ""
    cells: dict[tuple[int, int], Cell] = field(default_factory=dict)
    # For a cell that is merged with others: how many rows and columns it covers.
    spans: dict[tuple[int, int], tuple[int, int]] = field(default_factory=dict)
    # Its kind of file rules out a point between thousands.
    decimal_point: bool = False

    def put(self, cell: Cell) -> None:
        if text := _tidied(cell.text):
            self.cells[cell.row, cell.column] = cell._replace(text=text, formula=_tidied(cell.formula))
        if len(self.cells) > MOST_CELLS:
            raise Invalid(TOO_BIG)


def _tidied(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", text[:LONGEST])).split())
