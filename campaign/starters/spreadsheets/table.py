"""Finds the table on a sheet: under its title, between empty rows, and above its totals and footnotes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from letopis.domain.core import limits
from letopis.domain.core.errors import Invalid
from letopis.domain.core.setup import HOW_MANY, folded
from letopis.domain.core.text import Message, Text

from . import words
from .cells import MOST_CELLS, TOO_BIG, Cell, Sheet
from .numbers import decimal_marks, is_numeric, number_of, written

# A row's filled cells, by column.
Row = dict[int, Cell]

MOST_ROWS = 2 * limits.COUNTRIES
# Totals that are not called so are looked for only in so many lines at the end.
LAST_LINES = 4

NO_TABLE = Text(
    "no table of countries was found. It needs a row of headings, and under it a row for each country with its name "
    "and figures; or the other way round",
    "таблица стран не найдена. Нужна строка заголовков, а под ней по строке на страну, с названием и показателями; "
    "можно и наоборот",
)
NO_NAMES = Text(
    "no column has the countries' names; add one before cell {cell} ({text})",
    "нет столбца с названиями стран; добавьте его перед ячейкой {cell} ({text})",
)
NO_NAME = Text(
    "row {row:plain} has figures but no name; write one in cell {cell}, or delete the row",
    "в строке {row:plain} есть данные, но нет названия; впишите его в ячейку {cell} или удалите строку",
)
NO_HEADING = Text(
    "cell {cell} ({text}) is under no heading; give its column one, or clear the cell. In a CSV file, a number with a "
    "comma may have been cut in two",
    "над ячейкой {cell} ({text}) нет заголовка; озаглавьте столбец или очистите ячейку. В файле CSV так бывает, когда "
    "число с запятой разрезано надвое",
)
STRAY_ROW = Text(
    "the row of cell {cell} ({text}) stands apart and is mostly empty. If it belongs to the table, put 0 in its empty "
    "cells; if not, delete it",
    "строка с ячейкой {cell} ({text}) стоит отдельно и почти пуста. Если это часть таблицы, впишите 0 в пустые "
    "ячейки; если нет — удалите её",
)
TOTALS = Text("{cell} ({text}): left out as totals.", "{cell} ({text}): это итоги, они пропущены.")
BARE = Text("{cell} ({text}): left out, as it has no values.", "{cell} ({text}): пропущено, так как значений нет.")
UNFILLED = Text("{cell} ({text}): it has no values, so all are 0.", "{cell} ({text}): значений нет, все они равны 0.")
ASIDE = Text("{cell} ({text}): left out, as it has no heading.", "{cell} ({text}): пропущено, так как нет заголовка.")


class Heading(NamedTuple):
    cell: Cell
    # The heading over it and its like, as "Army" is over "tanks".
    group: str = ""


@dataclass
class Table:
    corner: str
    columns: list[Heading]
    rows: list[Heading]
    # By row, then by column. An empty cell has no text.
    body: list[list[Cell]]
    title: str = ""
    decimal_point: bool = False
    has_totals: bool = False
    notes: list[Message] = field(default_factory=list)

    def turned(self) -> "Table":
        body = [list(column) for column in zip(*self.body, strict=True)]
        return replace(self, columns=self.rows, rows=self.columns, body=body)


def find_table(sheet: Sheet) -> Table:
    rows = _rows(sheet)
    if len(rows) > MOST_ROWS:
        raise Invalid(HOW_MANY(most=limits.COUNTRIES))
    first, last = _heading_rows(rows)
    headings = _headings(rows[first : last + 1])
    body = [row for row in rows[last + 1 :] if not _repeats(row, rows[last])]
    if len(body) * len(headings) > 5 * MOST_CELLS:
        raise Invalid(TOO_BIG)
    _unmerge(body, sheet)
    names = _name_column(headings, body)
    if body and _is_units(body[0], names):
        del body[0]
    corner = headings.pop(names).cell.text if names in headings else ""
    title = next((cell.text for row in rows[:first] if len(row) == 1 for cell in row.values()), "")
    table = Table(corner, [], [], [], title, sheet.decimal_point)
    body = _members(body, names, table)
    columns = [column for column in sorted(headings) if not _is_serial(headings[column].cell.text, column, body)]
    table.notes += _strays(body, {names, *headings})
    table.columns = [headings[column] for column in columns]
    table.body = [[row.get(column, Cell(row[names].row, column)) for column in columns] for row in body]
    if not columns or not body:
        raise Invalid(NO_TABLE())
    return table


def adds_up(name: str, line: Sequence[Cell], others: Sequence[Sequence[Cell]]) -> bool:
    """Whether a line with no name, or one like "World", holds the others' sums."""
    if len(others) < 2 or not words.means(words.WORLD, name):
        return False
    marks = decimal_marks(cell for other in others for cell in other)
    totals = [(number_of(cell, marks), column) for cell, *column in zip(line, *others, strict=True) if is_numeric(cell)]
    sums = [total == sum(number_of(cell, marks) or 0 for cell in column) for total, column in totals if total]
    return sum(sums) * 2 > len(sums)


def _rows(sheet: Sheet) -> list[Row]:
    rows: dict[int, Row] = defaultdict(dict)
    for (row, column), cell in sorted(sheet.cells.items()):
        rows[row][column] = cell
    return list(rows.values())


def _number(row: Row) -> int:
    return next(iter(row.values())).row


def _heading_rows(rows: Sequence[Row]) -> tuple[int, int]:
    """The fullest row of words before the figures begin, with a row of groups over it or of parts under it."""
    width = max(map(len, rows), default=0)
    if width < 2:
        raise Invalid(NO_TABLE())
    right = max(max(row) for row in rows if len(row) == width)
    # The corner may be empty, so one cell can be all the headings of a narrow table.
    wide = [at for at, row in enumerate(rows) if len(row) > 1 or (width == 2 and right in row)]
    start = next((at for at in wide if len(rows[at]) * 2 >= width - 1 and _is_wordy(rows[at])), None)
    if start is None:
        raise Invalid(NO_TABLE())
    figures = next((at for at in wide if at > start and any(map(is_numeric, rows[at].values()))), None)
    above = [at for at in wide if start <= at < (figures or 0)] or [start]
    first = last = max(reversed(above), key=lambda at: (len(rows[at]), _names_countries(rows[at])))
    if last + 1 in above and rows[last + 1].keys() - rows[last].keys() and min(rows[last]) not in rows[last + 1]:
        last += 1
    elif first and _number(rows[first - 1]) + 1 == _number(rows[first]) and max(rows[first - 1]) > min(rows[first]):
        first -= 1
    return first, last


def _is_wordy(row: Row) -> bool:
    return sum(map(is_numeric, row.values())) * 2 < len(row) or _names_countries(row)


def _names_countries(row: Row) -> bool:
    return any(words.means(words.COUNTRY, cell.text) for cell in row.values())


def _headings(rows: Sequence[Row]) -> dict[int, Heading]:
    """A group's name stands over the first of its columns."""
    headings, group = {}, ""
    for column, cell in sorted((rows[0] | rows[-1]).items()):
        if len(rows) > 1 and column in rows[0]:
            group = rows[0][column].text if column in rows[-1] else ""
        headings[column] = Heading(cell, group)
    return headings


def _repeats(row: Row, headings: Row) -> bool:
    return [cell.text for cell in row.values()] == [cell.text for cell in headings.values()]


def _unmerge(body: Sequence[Row], sheet: Sheet) -> None:
    """A value that is merged over several cells holds for each. A name or a caption is not repeated."""
    rows = {_number(row): row for row in body if len(row) > 1}
    right, room = max((max(row) for row in body), default=0), MOST_CELLS
    for (top, left), (height, width) in sheet.spans.items():
        if (cell := sheet.cells.get((top, left))) and top in rows and left > min(rows[top]):
            columns = range(left, min(left + width, right + 1))
            if (room := room - height * len(columns)) < 0:
                raise Invalid(TOO_BIG)
            for row in filter(rows.__contains__, range(top, top + height)):
                rows[row] |= {column: cell._replace(row=row, column=column) for column in columns}


def _name_column(headings: dict[int, Heading], body: Sequence[Row]) -> int:
    """The one that is headed so, or else the first whose words mostly differ."""
    full = [row for row in body if len(row) > 1]
    if not full:
        raise Invalid(NO_TABLE())
    texts: dict[int, set[str]] = defaultdict(set)
    for cell in (cell for row in full for cell in row.values() if not is_numeric(cell)):
        texts[cell.column].add(folded(cell.text))
    for pattern in (words.COUNTRY, words.FIGURE, words.NAME):
        for column in sorted(texts.keys() & headings.keys()):
            if words.means(pattern, headings[column].cell.text):
                return column
    differing = [column for column in sorted(texts) if len(texts[column]) * 2 > len(full)]
    # Words that stand after a figure are more likely another figure.
    numeric = [at for at in headings.keys() - texts.keys() if not _is_serial(headings[at].cell.text, at, full)]
    if not differing or min(numeric, default=differing[0]) < differing[0]:
        raise Invalid(full[0][min(full[0])].told(NO_NAMES))
    return differing[0]


def _is_units(row: Row, names: int) -> bool:
    unnamed = names not in row or words.means(words.UNITS, row[names].text) or row[names].text.startswith(("(", "["))
    return unnamed and not any(cell.number is not None or written(cell.text) for cell in row.values())


def _members(body: Sequence[Row], names: int, table: Table) -> list[Row]:
    """The rows of countries, or of figures. Their names go into the table, and so do notes of the other rows."""
    kept: list[Row] = []
    group, last = "", 0
    for at, row in enumerate(body):
        first = row[min(row)]
        name, follows = row.get(names, Cell(first.row, names)), first.row == last + 1
        if len(row) == 1 and not is_numeric(first):
            # A table with sections has one at its top. In any other, this is a country whose cells are not yet filled.
            if group or not follows or not words.SHORT_NAME.fullmatch(name.text) or _is_total(row, name, []):
                table.notes.append(first.told(BARE))
                group = first.text
                continue
            table.notes.append(first.told(UNFILLED))
        elif _is_total(row, name, kept if len(body) - at <= LAST_LINES else []):
            table.notes.append(first.told(TOTALS))
            table.has_totals = True
            continue
        elif not name.text:
            raise Invalid(name.told(NO_NAME, row=name.row))
        elif kept and not follows and all((len(row) - 1) * 2 < len(other) - 1 for other in kept[-3:]):
            raise Invalid(name.told(STRAY_ROW))
        table.rows.append(Heading(name, group))
        kept.append(row)
        last = first.row
    return kept


def _is_total(row: Row, name: Cell, above: Sequence[Row]) -> bool:
    if words.means(words.TOTAL, name.text) or words.means(words.TOTAL, row[min(row)].text):
        return True
    return adds_up(name.text, list(row.values()), [[other.get(at, Cell(0, 0)) for at in row] for other in above])


def _is_serial(heading: str, column: int, body: Sequence[Row]) -> bool:
    counted = (column in row and row[column].text.rstrip(".") == str(at) for at, row in enumerate(body, 1))
    return words.means(words.SERIAL, heading) and (heading[:1] in ("№", "#") or all(counted))


def _strays(body: Sequence[Row], known: set[int]) -> Iterator[Message]:
    """A remark beside the table is passed over. A number may be a figure that has slipped."""
    for column in sorted({column for row in body for column in row} - known):
        cells = [row[column] for row in body if column in row]
        if not _is_serial("", column, body):
            if number := next(filter(is_numeric, cells), None):
                raise Invalid(number.told(NO_HEADING))
            yield from (cell.told(ASIDE) for cell in cells)
