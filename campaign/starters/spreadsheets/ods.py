"""LibreOffice's workbooks."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from letopis.domain.core.errors import Invalid

from .cells import MOST_CELLS, TOO_BIG, Cell, Sheet
from .numbers import stored_number

TABLE, OFFICE, TEXT, STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office", "text", "style")
)
NUMERIC = ("float", "percentage", "currency")


def read_ods(content: bytes) -> list[Sheet]:
    document = fromstring(content)
    hidden = {
        style.get(f"{STYLE}name")
        for style in document.iter(f"{STYLE}style")
        if any(part.get(f"{TABLE}display") == "false" for part in style)
    }
    sheets: list[Sheet] = []
    room = MOST_CELLS
    for table in document.iterfind(f"{OFFICE}body/*/{TABLE}table"):
        if table.get(f"{TABLE}style-name") not in hidden:
            sheets.append(_sheet(table))
            if (room := room - len(sheets[-1].cells)) < 0:
                raise Invalid(TOO_BIG)
    return sheets


def _sheet(table: Element) -> Sheet:
    """Like rows and cells are written once, with a count. The empty ones at the end count a million."""
    sheet, top = Sheet(table.get(f"{TABLE}name", "")), 1
    for row in table.iter(f"{TABLE}table-row"):
        height, left = _count(row, "number-rows-repeated"), 1
        for element in row:
            width = _count(element, "number-columns-repeated")
            if element.tag == f"{TABLE}table-cell" and (cell := _cell(element)).text.strip():
                _repeat(sheet, cell, range(top, top + height), range(left, left + width))
                sheet.spans[top, left] = (
                    _count(element, "number-rows-spanned"),
                    _count(element, "number-columns-spanned"),
                )
            left += width
        top += height
    return sheet


def _repeat(sheet: Sheet, cell: Cell, rows: range, columns: range) -> None:
    if len(rows) * len(columns) * (1 + len(cell.text) // 100) > MOST_CELLS:
        raise Invalid(TOO_BIG)
    for row in rows:
        for column in columns:
            sheet.put(cell._replace(row=row, column=column))


def _count(element: Element, name: str) -> int:
    return max(1, int(element.get(f"{TABLE}{name}", 1)))


def _cell(element: Element) -> Cell:
    # A formula is stored as of:=[.B2]*2, and shown as =B2*2.
    formula = re.sub(r"^\w+:|(?<=[\[:])\.", "", element.get(f"{TABLE}formula", "")).replace("[", "").replace("]", "")
    kind, value = element.get(f"{OFFICE}value-type"), element.get(f"{OFFICE}value")
    paragraphs = element.findall(f"{TEXT}p")
    shown = " ".join("".join(_words(paragraph)) for paragraph in paragraphs)
    if kind in NUMERIC and value and not shown.startswith(("#", "Err:")):
        return Cell(0, 0, shown or value, stored_number(value), formula)
    stored = (element.get(f"{OFFICE}{name}-value") for name in ("boolean", "date"))
    return Cell(0, 0, next(filter(None, stored), shown) or ("" if kind or paragraphs else formula), formula=formula)


def _words(element: Element) -> Iterator[str]:
    yield " " if element.tag in (f"{TEXT}s", f"{TEXT}tab", f"{TEXT}line-break") else element.text or ""
    for part in element:
        yield from _words(part)
        yield part.tail or ""
