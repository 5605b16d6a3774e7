"""Tables drawn with spaces, for the formats that have none of their own."""

from collections.abc import Sequence

from ..document import Table
from .characters import one_line, width

# A wider cell sticks out, so that one long value does not stretch every row.
WIDEST = 48
GAP = "  "


def cells(table: Table) -> list[list[str]]:
    """The header and then the rows, all of one length, with every cell on one line."""
    rows = [table.header, *table.rows]
    columns = max(map(len, rows))
    return [[*map(one_line, row), *[""] * (columns - len(row))] for row in rows]


def grid(table: Table) -> str:
    header, *rows = cells(table)
    widths = [_column_width(column) for column in zip(header, *rows, strict=True)]
    head = [header, ["─" * size for size in widths]] if any(header) else []
    return "\n".join(_row(row, widths, table.names) for row in head + rows)


def _column_width(column: Sequence[str]) -> int:
    return max((size for size in map(width, column) if size <= WIDEST), default=WIDEST)


def _row(row: Sequence[str], widths: Sequence[int], names: int) -> str:
    padded = []
    for column, (cell, size) in enumerate(zip(row, widths, strict=True)):
        padding = " " * (size - width(cell))
        padded.append(cell + padding if column < names else padding + cell)
    return GAP.join(padded).rstrip()
