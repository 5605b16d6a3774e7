"""Which kind of file it is, by its content, and whether it is safe to unpack."""

import io
import re
import zipfile
from contextlib import suppress
from xml.parsers import expat

from letopis.domain.core.errors import Invalid
from letopis.domain.core.text import Text

from .cells import MOST_BYTES, MOST_CELLS, TOO_BIG, Sheet
from .delimited import read_delimited
from .ods import read_ods

MOST_UNPACKED = 3 * MOST_BYTES
MOST_PARTS = 1_000
MOST_ELEMENTS = 4 * MOST_CELLS

OLD_EXCEL = Text(
    "this is an old Excel file (.xls), or one with a password; save it as .xlsx, with no password",
    "это файл старого Excel (.xls) или файл с паролем; сохраните его как .xlsx, без пароля",
)
UNREADABLE = Text(
    "this file is damaged, or is no spreadsheet; open it in Excel or LibreOffice, and save it as .xlsx, .ods or .csv",
    "файл повреждён или это не таблица; откройте его в Excel или LibreOffice и сохраните как .xlsx, .ods или .csv",
)


def read_sheets(data: bytes) -> list[Sheet]:
    """Hidden sheets are left out."""
    if len(data) > MOST_BYTES:
        raise Invalid(TOO_BIG)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Invalid(OLD_EXCEL())
    if re.match(rb"(?i)\W*<(\?xml|html|!doctype)", data[:100]):
        raise Invalid(UNREADABLE())
    if not data.startswith(b"PK\x03\x04"):
        return [read_delimited(data)]
    try:
        return _workbook(data)
    except Invalid:
        raise
    except Exception:
        # The libraries raise errors of every kind for a part that is missing or makes no sense.
        raise Invalid(UNREADABLE()) from None


def _workbook(data: bytes) -> list[Sheet]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _require_within_limits(archive)
        if "content.xml" in archive.namelist():
            return read_ods(archive.read("content.xml"))
    from .xlsx import read_xlsx

    return read_xlsx(data)


def _require_within_limits(archive: zipfile.ZipFile) -> None:
    """Before any library sees it. No part unpacks to more than the size that it declares."""
    parts = archive.infolist()
    if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > MOST_UNPACKED:
        raise Invalid(TOO_BIG)
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise Invalid(UNREADABLE())
    elements = 0

    def count(tag: str, attributes: dict[str, str]) -> None:
        nonlocal elements
        # openpyxl makes an object for every cell of such a range.
        elements += _area(attributes.get("ref", "")) if tag.endswith(("mergeCell", "hyperlink", "comment")) else 1
        if elements > MOST_ELEMENTS:
            raise Invalid(TOO_BIG)

    def refuse(*_: object) -> None:
        raise Invalid(UNREADABLE())

    for part in parts:
        parser = expat.ParserCreate()
        # Only a document type can declare entities, which may grow without end.
        parser.StartElementHandler, parser.StartDoctypeDeclHandler = count, refuse
        # Pictures are no XML.
        with archive.open(part) as stream, suppress(expat.ExpatError):
            parser.Parse(stream.read(part.file_size), True)


def _area(cells: str) -> int:
    from openpyxl.utils import range_boundaries

    left, top, right, bottom = range_boundaries(cells)
    if not (left and top and right and bottom):
        raise Invalid(TOO_BIG)
    return int((abs(right - left) + 1) * (abs(bottom - top) + 1))
