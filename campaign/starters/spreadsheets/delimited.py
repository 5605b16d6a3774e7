"""CSV, and its kin with semicolons, tabs or bars."""

import csv
import io
import re

from letopis.domain.core.errors import Invalid
from letopis.domain.core.text import Text

from ...inputs.decoding import decode
from .cells import MOST_CELLS, TOO_BIG, Cell, Sheet

# The first that parts most lines is the one. A comma comes last, as it is also in numbers and in prose.
DELIMITERS = "\t;|,"
QUOTED = re.compile(r'"[^"]*"')
NAMED_DELIMITER = re.compile(r'"?sep=(.)"?\n', re.I)
# A Markdown table's rule, or the fence round it.
ORNAMENT = re.compile(r":?-{3,}:?|```\w*")
MOST_SIGNS = 20 * MOST_CELLS

BAD_QUOTES = Text(
    "a quotation mark in row {row:plain} is never closed; close it or delete it",
    "в строке {row:plain} не закрыта кавычка; закройте или удалите её",
)


def read_delimited(data: bytes) -> Sheet:
    text = decode(data).replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MOST_CELLS or sum(map(text.count, DELIMITERS)) > MOST_SIGNS:
        raise Invalid(TOO_BIG)
    if named := NAMED_DELIMITER.match(text):
        text = text[named.end() :]
    delimiter = named[1] if named else _delimiter(text)
    sheet, row = Sheet(decimal_point=delimiter == ","), 0
    # A last line of its own shows whether a quotation ran on to the end.
    lines = csv.reader(io.StringIO(text + "\n\n"), delimiter=delimiter, skipinitialspace=True)
    try:
        for row, fields in enumerate(lines, 1):
            for column, field in enumerate(fields, 1):
                if field and not ORNAMENT.fullmatch(field.strip()):
                    sheet.put(Cell(row, column, field, formula=field if re.match(r"=\S", field) else ""))
    except csv.Error:
        raise Invalid(BAD_QUOTES(row=row + 1)) from None
    if fields:
        raise Invalid(BAD_QUOTES(row=row))
    return sheet


def _delimiter(text: str) -> str:
    lines = QUOTED.sub("", text).split("\n")
    parted = {delimiter: sum(delimiter in line for line in lines) for delimiter in DELIMITERS}
    return next(delimiter for delimiter, count in parted.items() if count >= 0.6 * max(parted.values()))
