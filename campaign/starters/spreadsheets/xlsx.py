"""Excel's workbooks."""

import io
import warnings
from datetime import datetime
from typing import Any

from openpyxl import load_workbook

from .cells import Cell, Sheet
from .numbers import stored_number


def read_xlsx(data: bytes) -> list[Sheet]:
    with warnings.catch_warnings(action="ignore"):
        # openpyxl gives a cell's formula or its value, never both.
        written = load_workbook(io.BytesIO(data), keep_links=False)
        calculated = any(cell.data_type == "f" for sheet in written.worksheets for cell in _cells(sheet).values())
        values = load_workbook(io.BytesIO(data), keep_links=False, data_only=True) if calculated else written
    return [_sheet(sheet, values[sheet.title]) for sheet in written.worksheets if sheet.sheet_state == "visible"]


def _cells(worksheet: Any) -> dict[tuple[int, int], Any]:
    """Only those that the file has. The public ways make up every cell up to the last that was ever coloured."""
    cells: dict[tuple[int, int], Any] = worksheet._cells
    return cells


def _sheet(written: Any, values: Any) -> Sheet:
    sheet = Sheet(written.title)
    for (row, column), cell in _cells(written).items():
        formula = str(getattr(cell.value, "text", cell.value)) if cell.data_type == "f" else ""
        result = values.cell(row, column)
        value = result.value
        if value is None:
            # A formula whose result is empty text is marked so. Any other was never worked out.
            sheet.put(Cell(row, column, "" if result.data_type == "str" else formula, formula=formula))
        elif type(value) in (int, float):
            number = stored_number(repr(value))
            sheet.put(Cell(row, column, str(value), number, formula))
        else:
            shown = str(value).removesuffix(" 00:00:00") if isinstance(value, datetime) else str(value)
            sheet.put(Cell(row, column, shown, formula=formula))
    for merged in written.merged_cells.ranges:
        sheet.spans[merged.min_row, merged.min_col] = merged.size["rows"], merged.size["columns"]
    return sheet
