"""A table's rows and cells, as typed or as pasted from a spreadsheet or from Markdown."""

import re
from collections.abc import Sequence
from typing import Any

from ....core.text import Text, excerpt
from . import words
from .model import COUNTRY, UNKNOWN, Column, Rulebook, Table, Type
from .names import TWICE, fit_for_a_name, type_named
from .syntax import Node
from .words import key

_NUMBER = re.compile(rf"(?:([-−–])|\+)?\s*({words.NUMBER})")
_RULED = re.compile(r"[\s|:]*-[\s|:-]*")
_LIST = re.compile(r"(?i)(?:list\s+of|список)\s+(.+)")
_EMPTY = ("", "-", "−", "–", "—")

NO_ROWS = Text(
    "the table has no rows; list them after a colon, or put a line of headings below and the rows under it",
    "в таблице нет строк; перечислите их после двоеточия или поставьте ниже строку заголовков, а под ней строки",
)
NO_NAME = Text("the row has no name; put it in the first column", "у строки нет названия; впишите его в первый столбец")
NO_HEADING = Text(
    "the cell `{cell}` stands under no heading; add the heading, or take the cell away",
    "ячейка `{cell}` стоит без заголовка; добавьте заголовок или уберите ячейку",
)
RUNS_ON = Text(
    "this line is read as a row of the table above; end the table with an empty line",
    "эта строка читается как строка таблицы выше; закончите таблицу пустой строкой",
)
NOT_A_NUMBER = Text(
    "`{cell}` is not a number. If the column holds something else, give its type, as in `{column}: text`",
    "`{cell}` — не число. Если в столбце не числа, укажите его тип, например `{column}: текст`",
)
NOT_A_FLAG = Text(
    "`{cell}` is neither yes nor no; write one of them", "`{cell}` — не «да» и не «нет»; впишите одно из двух"
)
NO_ROW = Text("the table {table} has no row `{cell}`.{hint}", "в таблице {table} нет строки `{cell}`.{hint}")
LIST_OF_ROWS = Text("a list holds the rows of a table; name one", "список состоит из строк таблицы; укажите таблицу")
OWN_NEIGHBOURS = Text(
    "a map's neighbours are its own rows; take the type away", "соседи на карте — её же строки; уберите тип столбца"
)
HARD_TO_NAME = Text(
    'a formula cannot call this row `{name}`; there, write {table}["{name}"]',
    'в формуле эту строку нельзя назвать `{name}`; там пишите {table}["{name}"]',
)


class Grid:
    """A table's lines, cut into cells. Its rows are read first, as a column may hold the rows of any table."""

    def __init__(self, book: Rulebook, table: Table, node: Node) -> None:
        self.book, self.source, self.table = book, book.source, table
        if listed := node.part("listed"):
            self.heading, self.headings = listed, [""]
            self.lines = [(listed, [name.strip()]) for name in re.split("[,;]", listed.text) if name.strip()]
        else:
            self.heading, *lines = node.parts[1:] or [node]
            self.headings = self._cells(self.heading)
            self.lines = [(line, self._cells(line)) for line in lines if not _RULED.fullmatch(line.text)]
        if not self.lines:
            self.source.refuse(node, NO_ROWS)

    def read_rows(self) -> None:
        self.lines = [(line, cells) for line, cells in self.lines if any(cells) and self._add_row(line, cells)]

    def read_columns(self) -> None:
        columns = [self._column(heading) for heading in self.headings[1:]]
        for (line, cells), row in zip(self.lines, self.table.rows, strict=True):
            for place, cell in enumerate(cells[1:]):
                if place >= len(columns) or not self.headings[place + 1]:
                    if cell:
                        self.source.refuse(line, NO_HEADING, cell=excerpt(cell))
                elif (column := columns[place]) and cell not in _EMPTY:
                    column.cells[row] = self._value(line, column, column.type, cell)
        if self.table is self.book.map and (neighbours := self.table.columns.get("neighbours")):
            neighbours.cells = _both_ways(self.table, neighbours.cells)

    def _cells(self, line: Node) -> list[str]:
        if "|" not in self.heading.text:
            return [cell.strip() for cell in line.text.split("\t")]
        text = line.text.removeprefix("|") if self.heading.text.startswith("|") else line.text
        return [cell.strip() for cell in text.split("|")]

    def _add_row(self, line: Node, cells: Sequence[str]) -> bool:
        table, names = self.table, [" ".join(name.split()) for name in cells[0].split("/") if name.strip()]
        if not names or names[0] in _EMPTY:
            self.source.refuse(line, NO_NAME)
            return False
        if len(cells) == 1 and _is_a_declaration(cells[0]):
            self.source.refuse(line, RUNS_ON)
            return False
        for name in names:
            if earlier := table.named.get(key(name)):
                self.source.refuse(line, TWICE, name=name, line=self.source.line(table.lines[earlier]))
                return False
            if key(name) in words.RESERVED or words.is_die(name):
                self.source.warn(line, HARD_TO_NAME, name=name, table=table.name)
        table.rows.append(row := names[0])
        table.names[row], table.lines[row] = names, line
        table.named |= dict.fromkeys(map(key, names), row)
        return True

    def _column(self, heading: str) -> Column | None:
        name, _, written = (part.strip() for part in heading.partition(":"))
        if not heading or not fit_for_a_name(self.source, self.heading, name, spaces=True):
            return None
        if key(name) in self.table.columns:
            self.source.refuse(self.heading, TWICE, name=name, line=self.source.line(self.heading))
            return None
        column = self.table.columns[key(name)] = Column(name, self.heading, self._type(name, written))
        return column

    def _type(self, name: str, written: str) -> Type:
        listed = _LIST.fullmatch(written)
        type = type_named(self.book, self.heading, listed[1] if listed else written)
        if self.table is self.book.map and key(name) == "neighbours":
            if written and type not in (self.table.member, UNKNOWN):
                self.source.refuse(self.heading, OWN_NEIGHBOURS)
            return Type("list", self.table.member)
        if listed and type.kind not in ("row", "unknown"):
            self.source.refuse(self.heading, LIST_OF_ROWS)
        return type if not listed else Type("list", type) if type.kind == "row" else UNKNOWN

    def _value(self, line: Node, column: Column, type: Type, cell: str) -> Any:
        match type.kind:
            case "number":
                return self._number(line, column, cell)
            case "flag":
                if (word := words.RESERVED.get(key(cell))) not in ("YES", "NO"):
                    self.source.refuse(line, NOT_A_FLAG, cell=excerpt(cell))
                return word == "YES"
            case "list":
                rows = (self._value(line, column, type.of, name.strip()) for name in cell.split(",") if name.strip())
                return tuple(row for row in rows if row)
            case "row":
                if (row := type.of.named.get(key(cell))) is None and words.RESERVED.get(key(cell)) != "NOTHING":
                    hint = self.source.nearest(cell, type.of.rows)
                    self.source.refuse(line, NO_ROW, table=type.of.name, cell=excerpt(cell), hint=hint)
                return row
        return None if type == COUNTRY and words.RESERVED.get(key(cell)) == "NOTHING" else cell

    def _number(self, line: Node, column: Column, cell: str) -> Any:
        found = _NUMBER.fullmatch(cell)
        value = words.number(found[2]) if found else NOT_A_NUMBER
        if isinstance(value, Text):
            self.source.refuse(line, value, cell=excerpt(cell), column=column.name)
            return 0
        return -value if found and found[1] else value


def _is_a_declaration(text: str) -> bool:
    return bool(re.search(r'["«“=:]|^(figures|показатели)( (for|для) \w+)?$', text)) and (
        key(text.split()[0]) in (*words.DECLARATIONS, *words.MARKS)
    )


def _both_ways(table: Table, cells: dict[str, Any]) -> dict[str, Any]:
    borders: dict[str, set[str]] = {row: set() for row in table.rows}
    for row, others in cells.items():
        borders[row].update(others)
        for other in others:
            borders[other].add(row)
    return {row: tuple(sorted(others, key=table.places.__getitem__)) for row, others in borders.items()}
