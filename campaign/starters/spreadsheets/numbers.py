"""Numbers as they are typed into cells: 1 200, 1,5, 15%, (40), $3, 2 млн, 350 км²."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from letopis.domain.core.errors import Invalid
from letopis.domain.core.quantities import Number, simplest
from letopis.domain.core.text import Text

from .cells import MOST_CELLS, Cell

# A spreadsheet keeps so many digits. What a file has beyond them is the noise of binary fractions.
KEPT = Context(prec=15)
LONGEST = 100
NOTHING = frozenset(["-", "–", "—", "−", "--"])
FACTORS: dict[str, Number] = {
    "%": Fraction(1, 100),
    **dict.fromkeys(["k", "к", "тыс", "тысяч", "тысячи", "тысяча", "thousand"], 10**3),
    **dict.fromkeys(["kk", "кк", "млн", "mln", "mn", "million", "миллион", "миллиона", "миллионов"], 10**6),
    **dict.fromkeys(["млрд", "bn", "bln", "billion", "миллиард", "миллиарда", "миллиардов"], 10**9),
    **dict.fromkeys(["трлн", "trn", "trillion"], 10**12),
}
WRITTEN = re.compile(
    rf"""'?(?P<sign>[-+]?)\ ?(?P<money>[$€£¥₽₴]?)\ ?(?P<late_sign>-?)
    (?P<digits>[.,]?[0-9](?:[0-9.,\ ']*[0-9])?)(?:[eE](?P<power>[-+]?[0-9]{{1,2}}))?(?P<last_sign>-?)
    \ ?(?:(?P<factor>%|(?i:{"|".join(FACTORS)})\b|[MМB]\b)\.?)?
    \ ?(?P<unit>[$€£¥₽₴]|[^\W\d_]{{1,12}}[23.]?(?:/[^\W\d_]+)?)?""",
    re.X,
)

TWO_READINGS = Text(
    "cell {cell} has {text}, which may be a whole number or a fraction; write {whole} or {fraction}. An .xlsx "
    "or .ods file leaves no such doubt",
    "в ячейке {cell} стоит {text}: это может быть и целое число, и дробь; напишите {whole} или {fraction}. В файле "
    ".xlsx или .ods таких сомнений не бывает",
)


class Written(NamedTuple):
    digits: str
    # Its value if the decimal mark is a point, and if it is a comma. None where it cannot be read so.
    by_point: Number | None
    by_comma: Number | None
    unit: str
    percent: bool


def stored_number(digits: str) -> Number | None:
    """None for one that no game could use."""
    number = Decimal(digits)
    if not number.is_finite() or number.adjusted() > LONGEST:
        return None
    if number == number.to_integral_value():
        return int(number)
    return simplest(Fraction(KEPT.plus(number))) if number.adjusted() > -13 else 0


def is_numeric(cell: Cell) -> bool:
    """A dash is, and so is a formula that was never worked out."""
    return (
        cell.number is not None or cell.text in NOTHING or cell.text == cell.formula != "" or bool(written(cell.text))
    )


@lru_cache(maxsize=MOST_CELLS)
def written(text: str) -> Written | None:
    if len(text) > LONGEST:
        return None
    if text.isascii() and text.isdigit():
        return Written(text, int(text), int(text), "", False)
    text = re.sub("[−–—]", "-", unicodedata.normalize("NFKC", text)).replace("’", "'")
    # Accountants put a loss in brackets.
    found = WRITTEN.fullmatch(re.sub(r"^\((.*)\)$", r"-\1", text))
    if not found or len(sign := found["sign"] + found["late_sign"] + found["last_sign"]) > 1:
        return None
    word = found["factor"] or ""
    factor: Number = {"": 1, "M": 10**6, "М": 10**6, "B": 10**9}.get(word) or FACTORS[word.lower()]
    if found["power"]:
        factor *= Fraction(10) ** int(found["power"])
    factor *= -1 if sign == "-" else 1
    point, comma = (_value(found["digits"], mark, factor) for mark in ".,")
    unit = (found["money"] + (found["unit"] or "")).rstrip(".").lower()
    return None if point is None and comma is None else Written(found["digits"], point, comma, unit, word == "%")


def _value(digits: str, mark: str, factor: Number) -> Number | None:
    whole, _, decimals = digits.partition(mark)
    grouped = re.fullmatch(r"[0-9]*|[1-9][0-9]{0,2}([ ',.])[0-9]{3}(\1[0-9]{3})*", whole)
    if not grouped or not re.fullmatch("[0-9]*", decimals):
        return None
    return simplest(Fraction(int(re.sub("[^0-9]", "", digits)), 10 ** len(decimals)) * factor)


def decimal_marks(cells: Iterable[Cell]) -> set[str]:
    """Those that some cell can only be read with."""
    numbers = [number for cell in cells if cell.number is None and (number := written(cell.text))]
    return {"." if number.by_comma is None else "," for number in numbers if None in (number.by_point, number.by_comma)}


def number_of(cell: Cell, marks: set[str]) -> Number | None:
    """1,200 is read as the other cells' decimal mark says, if they agree on one."""
    if cell.number is not None or not (number := written(cell.text)):
        return cell.number
    point, comma = number.by_point, number.by_comma
    if point is None or comma is None or point == comma:
        return comma if point is None else point
    if len(marks) == 1:
        return point if "." in marks else comma
    shorter, whole = number.digits.rstrip("0").rstrip(".,"), re.sub("[.,]", "", number.digits)
    fraction = shorter if shorter != number.digits else f"{shorter}0"
    raise Invalid(cell.told(TWO_READINGS, whole=whole, fraction=fraction))
