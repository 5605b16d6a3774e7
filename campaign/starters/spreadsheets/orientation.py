"""Whether the countries are a table's rows or its columns. Where the signs do not tell, the GM is asked."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import log10
from statistics import fmean, pvariance
from typing import Literal

from letopis.domain.core.errors import Invalid
from letopis.domain.core.setup import folded
from letopis.domain.core.text import LANGUAGES, Text

from . import words
from .cells import Cell
from .numbers import is_numeric, written
from .table import LAST_LINES, TOTALS, Heading, Table, adds_up

Direction = Literal["rows", "columns"]

NO_COUNTRY = Text(
    "{cell} ({text}): left out, as it is no country.", "{cell} ({text}): пропущено, так как это не страна."
)
WHICH_WAY = Text(
    "it is not clear which are the countries: cell {cell} ({text}) and those under it, or cell {other} ({name}) and "
    "those beside it. {@:Add `--countries rows`|Choose “rows”} for the first, {@:or `--countries columns`|or "
    "“columns”} for the second",
    "неясно, где страны: в ячейке {cell} ({text}) и под ней или в ячейке {other} ({name}) и правее. В первом случае "
    "{@:добавьте `--countries rows`|выберите «по строкам»}, во втором {@:— `--countries columns`|— «по столбцам»}",
)


def by_country(table: Table, countries: Direction | None) -> Table:
    """With a row for each country."""
    if (countries or _direction(table)) == "rows":
        return table
    table = table.turned()
    kept: list[int] = []
    for at, (heading, line) in enumerate(zip(table.rows, table.body, strict=True)):
        others = [table.body[earlier] for earlier in kept] if len(table.body) - at <= LAST_LINES else []
        if words.means(words.TOTAL, heading.cell.text) or adds_up(heading.cell.text, line, others):
            table.notes.append(heading.cell.told(TOTALS))
        elif words.means(words.UNITS, heading.cell.text) or words.means(words.REMARKS, heading.cell.text):
            table.notes.append(heading.cell.told(NO_COUNTRY))
        else:
            kept.append(at)
    table.rows, table.body = [table.rows[at] for at in kept], [table.body[at] for at in kept]
    return table


def _direction(table: Table) -> Direction:
    weight = sum(_signs(table))
    if abs(weight) < 2:
        other = table.columns[0].cell
        raise Invalid(table.rows[0].cell.told(WHICH_WAY, other=other.address, name=other.text[:60]))
    return "rows" if weight > 0 else "columns"


def _signs(table: Table) -> Iterator[float]:
    """Each is above 0 if it speaks for rows, and below 0 if for columns."""
    rows, columns = table.body, table.turned().body
    # "Country" may just as well head a row of countries.
    if words.means(words.COUNTRY, table.corner) or words.means(words.NAME, table.corner):
        yield 2
    if words.means(words.FIGURE, table.corner):
        yield -5
    if table.has_totals:
        yield 1
    # One figure's values are of one kind, and of much the same size.
    yield 5 * _sign(_mixed(rows) - _mixed(columns), 0.3)
    yield 2 * _sign(log10((_spread(rows) + 0.02) / (_spread(columns) + 0.02)), 0.5)
    yield 6 * _sign(_like_countries(table.rows) - _like_countries(table.columns), 0.25)


def _sign(value: float, least: float) -> int:
    return (value >= least) - (value <= -least)


def _mixed(lines: Sequence[Sequence[Cell]]) -> float:
    """The share of lines that hold values of several kinds, if two or more do."""
    mixed = sum(len({_kind(cell) for cell in line if cell.text} - {None}) > 1 for line in lines)
    return mixed / len(lines) if mixed > 1 else 0


def _kind(cell: Cell) -> str | None:
    if words.means(words.NO, cell.text):
        return None
    return "word" if not is_numeric(cell) else "percent" if cell.text.endswith("%") else "number"


def _spread(lines: Sequence[Sequence[Cell]]) -> float:
    sizes = [[log10(abs(size)) for size in map(_size, line) if size] for line in lines]
    return fmean([pvariance(line) for line in sizes if len(line) > 1] or [0])


def _size(cell: Cell) -> float:
    number = written(cell.text)
    return float(cell.number or (number and (number.by_point or number.by_comma)) or 0)


def _like_countries(headings: Sequence[Heading]) -> float:
    return fmean(_like_a_country(heading.cell.text) for heading in headings)


def _like_a_country(text: str) -> float:
    name = folded(text)
    if name in _real_countries() or words.COUNTRY_NAME.search(name):
        return 1
    return -1 if words.FIGURE_NAME.search(name) else -0.3 if text[0].islower() else 0


@cache
def _real_countries() -> set[str]:
    from babel import Locale

    return {folded(name) for language in LANGUAGES for name in Locale(language).territories.values()}
