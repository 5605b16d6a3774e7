"""What a column holds: numbers, yes and no, levels or free text."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from letopis.domain.core.errors import Invalid
from letopis.domain.core.quantities import Number, decimals_of
from letopis.domain.core.setup import folded
from letopis.domain.core.text import Text, excerpt
from letopis.domain.games.custom.reading.words import key

from . import words
from .cells import Cell
from .numbers import NOTHING, decimal_marks, is_numeric, number_of, written
from .table import Table

MOST_LEVELS = 12
LEVEL_NAME = re.compile(r"[^\W\d_](?:[\w -]{0,28}\w)?")
ERROR = re.compile(r"#[A-ZА-Я/0]+[!?]|#N/A|#Н/Д|Err:[0-9]+|#{3,}")

NOT_A_NUMBER = Text(
    "cell {cell} has `{text}` among the numbers of {figure}; write a number there, or leave it empty for 0",
    "в ячейке {cell} стоит `{text}`, а остальные значения ({figure}) — числа; впишите число или оставьте её пустой (0)",
)
BROKEN = Text(
    "cell {cell} has the error {text}; mend its formula, or write a value there",
    "в ячейке {cell} ошибка {text}; исправьте формулу или впишите значение",
)
NO_VALUE = Text(
    "cell {cell} has the formula {text}, but the file does not hold its value; open the file in Excel or LibreOffice "
    "and save it again",
    "в ячейке {cell} формула {text}, но её значения в файле нет; откройте файл в Excel или LibreOffice и сохраните "
    "заново",
)
OTHER_UNITS = Text(
    "cell {cell} has `{text}`, and cell {other} has `{unlike}`; write all of {figure} in one unit",
    "в ячейке {cell} стоит `{text}`, а в ячейке {other} — `{unlike}`; запишите всё ({figure}) в одних единицах",
)

Value = Number | bool | str


class Figure(NamedTuple):
    kind: Literal["number", "flag", "level", "text", "remark"]
    # For each country. None leaves it at the figure's own start: 0, no, or empty.
    values: list[Value | None]
    step: Number = 1
    levels: Sequence[str] = ()


def figures_of(table: Table) -> Iterator[Figure]:
    marks = decimal_marks(cell for line in table.body for cell in line)
    for heading, cells in zip(table.columns, table.turned().body, strict=True):
        yield _figure(excerpt(heading.cell.text), cells, marks, table.decimal_point)


def _figure(heading: str, cells: Sequence[Cell], marks: set[str], decimal_point: bool) -> Figure:
    for cell in cells:
        if ERROR.fullmatch(cell.text):
            raise Invalid(cell.told(BROKEN))
        if cell.formula and cell.text == cell.formula:
            raise Invalid(cell.told(NO_VALUE))
    if words.means(words.REMARKS, heading):
        return Figure("remark", [cell.text or None for cell in cells])
    filled = [cell for cell in cells if cell.text and cell.text not in NOTHING]
    if filled and all(words.means(words.YES, cell.text) or words.means(words.NO, cell.text) for cell in filled):
        return Figure("flag", [words.means(words.YES, cell.text) for cell in cells])
    filled = [cell for cell in filled if not words.means(words.NO, cell.text)]
    if sum(map(is_numeric, filled)) * 2 >= len(filled):
        return _numbers(heading, cells, decimal_marks(cells) or marks, decimal_point)
    return _words(heading, [None if cell.text in NOTHING else cell.text or None for cell in cells])


def _numbers(heading: str, cells: Sequence[Cell], marks: set[str], decimal_point: bool) -> Figure:
    numbers = []
    for cell in cells:
        number = number_of(cell, marks or ({"."} if decimal_point and "," not in cell.text else set()))
        unread = number is None and cell.text and not words.means(words.NO, cell.text)
        if unread or decimals_of(number or 0) is None:
            raise Invalid(cell.told(NOT_A_NUMBER, figure=heading))
        numbers.append(number or 0)
    _require_one_unit(heading, [cell for cell, number in zip(cells, numbers, strict=True) if number])
    decimals = max(decimals_of(number) or 0 for number in numbers)
    return Figure("number", [*numbers], Fraction(1, 10 ** max(decimals, 2)) if decimals else 1)


def _require_one_unit(heading: str, cells: Sequence[Cell]) -> None:
    """A bare 15 beside 10% may be 15% or 1500%, and 5m beside 300 may be metres or millions."""
    first: dict[str, Cell] = {}
    for cell in cells:
        number = written(cell.text) if cell.number is None else None
        if number and (number.percent or number.unit or not -1 < (number.by_point or number.by_comma or 0) < 1):
            # Russian words change their endings after numbers.
            first.setdefault("%" if number.percent else number.unit[:3], cell)
    if len(first) > 1 and ("%" in first or first.keys() & {"m", "м", "b"} or len(first.keys() - {""}) > 1):
        other, cell = [cell for unit, cell in first.items() if unit or len(first) == 2][:2]
        raise Invalid(cell.told(OTHER_UNITS, other=other.address, unlike=other.text, figure=heading))


def _words(heading: str, texts: Sequence[str | None]) -> Figure:
    """Words are levels if they come again, or are known as such. Names of rulers and capitals are not."""
    given = [text for text in texts if text]
    spelt = {key(text): text for text in reversed(given)}
    known = all(words.height(level) is not None for level in spelt.values())
    alike = known or len(spelt) < len(given) or words.LEVEL.search(folded(heading))
    if not alike or len(spelt) > MOST_LEVELS or not all(map(LEVEL_NAME.fullmatch, spelt)):
        return Figure("text", [*texts])
    # The rulebook is public, so the order must not show which country has which.
    levels = sorted(spelt, key=lambda level: (words.height(spelt[level]) if known else 0, level))
    return Figure("level", [text and spelt[key(text)] for text in texts], levels=[spelt[level] for level in levels])
