"""CSV that Excel and LibreOffice open as it is meant."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache

from letopis.domain.core.regex import regex
from letopis.domain.core.text import Language

from .characters import one_line

# A spreadsheet keeps so many digits of a number, and silently turns the rest to zeros.
DIGITS = 15
# At the start of a cell, or of what would be a cell if the file were opened with the other language's separator.
FORMULA = regex(r'(?:^|(?<=[,;]))(?="?[=+\-@＝＋－＠])')
NUMBER = regex(r"-?[0-9.,]+")


def csv_text(rows: Iterable[Sequence[str | int | Fraction]], language: Language) -> bytes:
    """Whatever a spreadsheet would run or round is kept as text, behind an apostrophe."""
    separator, point = (";", ",") if language == "ru" else (",", ".")
    written = cache(lambda value: _quoted(_cell(value, point)))
    lines = (separator.join(map(written, row)) + "\r\n" for row in rows)
    return "".join(lines).encode("utf-8-sig")


def _cell(value: str | int | Fraction, point: str) -> str:
    if isinstance(value, str):
        text = FORMULA.sub("'", one_line(value))
        return f"'{text}" if NUMBER.fullmatch(text) and _too_long(text) else text
    from letopis.domain.core.quantities import write_number  # It brings pydantic with it.

    number = str(write_number(value)).replace(".", point)
    return f"'{number}" if "/" in number or _too_long(number) else number


def _too_long(number: str) -> bool:
    return len(re.sub(r"\D", "", number).lstrip("0")) > DIGITS


def _quoted(cell: str) -> str:
    """Both separators are quoted, since LibreOffice may offer to split at both."""
    return '"' + cell.replace('"', '""') + '"' if re.search('[,;"]', cell) else cell
