"""Numbers as people write them: grouped, with a comma or a point, with "k" or "млн", or in words."""

from fractions import Fraction
from typing import NamedTuple

from ..core import limits
from ..core.quantities import NEGATIVE, NOT_A_NUMBER, TOO_LARGE, TOO_LONG, Number, decimals_of, simplest, write_number
from ..core.regex import regex
from ..core.text import Text, excerpt
from .scan import Doubt, Scan, Values
from .tokens import DASH, HYPHEN, NUMBER


def _valued(table: dict[Number, str]) -> dict[str, Number]:
    return {word: value for value, words in table.items() for word in words.split()}


MULTIPLIERS = _valued(
    {
        100: "сотни сотен",
        10**3: "k к тыс тысяча тысяч тыща тыщ косарь thousand",
        10**6: "m м kk кк mn mm mln mil mill mio млн миллион мильон лям лямчик лимон мил million",
        10**9: "b kkk ккк bn bln bil млрд миллиард ярд лярд млдр billion",
        10**12: "tn trn трлн триллион trillion",
    }
)
NUMERALS = _valued(
    {
        0: "zero ноль нуль",
        Fraction(1, 2): "half пол",
        1: "a an one один одна одно одну одного одной одним единичка единичку единица единицу единице",
        Fraction(3, 2): "полтора полторы",
        2: "two два две двух двумя двое двоих двойка двойку двоечку пара пару парочка парочку couple",
        3: "three три трех тремя трое троих тройка тройку троечку",
        4: "four четыре четырех четырьмя четверо четверых четверка четверку четверочку",
        5: "five пять пяти пятью пятерка пятерку пятерочку пяток пятеро пятерых",
        6: "six шесть шести шестеро шестерых",
        7: "seven семь семи семеро семерых",
        8: "eight восемь восьми",
        9: "nine девять девяти",
        10: "ten десять десяти десяток десятку десятка",
        11: "eleven одиннадцать",
        12: "twelve двенадцать дюжина дюжину dozen",
        13: "thirteen тринадцать",
        14: "fourteen четырнадцать",
        15: "fifteen пятнадцать пятнашка пятнашку",
        16: "sixteen шестнадцать",
        17: "seventeen семнадцать",
        18: "eighteen восемнадцать",
        19: "nineteen девятнадцать",
        20: "twenty двадцать двадцатка двадцатку",
        30: "thirty тридцать тридцатка тридцатку",
        40: "forty сорок",
        50: "fifty пятьдесят полсотни полусотня полусотню полтинник",
        60: "sixty шестьдесят",
        70: "seventy семьдесят",
        80: "eighty восемьдесят",
        90: "ninety девяносто",
        100: "сто сотня сотню сотне сотней сотка сотку",
        150: "полтораста",
        200: "двести двухсот",
        300: "триста",
        400: "четыреста",
        500: "пятьсот",
        600: "шестьсот",
        700: "семьсот",
        800: "восемьсот",
        900: "девятьсот",
    }
)
ORDINALS = _valued(
    {
        1: "first первый i",
        2: "second второй ii",
        3: "third третий третьего третьем iii",
        4: "fourth четвертый iv",
        5: "fifth пятый v",
        6: "sixth шестой",
        7: "seventh седьмой",
        8: "eighth восьмой",
        9: "ninth девятый",
        10: "tenth десятый",
    }
)
# These are a number only before a multiplier: "a loan" is not 1.
_DEPENDENT = frozenset(["a", "an", "half", "пол"])
# These are a number with nothing before them.
ROUND = _valued(
    {
        10**3: "тысяча тысячу тысячей тысяче тыща тыщу косарь",
        10**6: "миллион миллиону миллионом лям ляму",
        10**9: "миллиард миллиарду ярд ярду",
    }
)
HALVES = _valued({10**3: "полтысячи полтыщи", 10**6: "полмиллиона полляма", 10**9: "полмиллиарда"})
WORDS = frozenset([*MULTIPLIERS, *NUMERALS, *ORDINALS, *ROUND, *HALVES, "hundred", "го"])
FIRST = frozenset([NUMBER, *NUMERALS, *ORDINALS, *ROUND, *HALVES])

_SUFFIXES = frozenset(
    ["й", "я", "е", "го", "ого", "му", "м", "ом", "ой", "ый", "ий", "ю", "ую", "st", "nd", "rd", "th"]
)
_GAPS = regex(r"[^-0-9.,]")
_GROUPED = regex(r"[1-9][0-9]{0,2}(?:(,)[0-9]{3})++(?:\.[0-9]++)?|[1-9][0-9]{0,2}(?:\.[0-9]{3})++(?:,[0-9]++)?")
_DECIMAL = regex(r"[0-9]++(?:[.,][0-9]++)?")

TWO_NUMBERS = Text(
    "{typed} may be {first} or {second}",
    "{typed} можно прочесть как {first} и как {second}",
)
RANGE = Text("{typed} is a range; give one number", "{typed} — это диапазон; укажите одно число")


class Quantity(NamedTuple):
    end: int
    # Before its multiplier, if it has one.
    figure: Number | Doubt
    multiplier: Number = 1

    @property
    def value(self) -> Number:
        return 0 if isinstance(self.figure, Doubt) else self.figure * self.multiplier


def quantities(scan: Scan, at: int, *, whole: bool, unit: int = 1, signed: bool = False) -> Values:
    """Every amount that begins here. One with a multiplier is measured in `unit`s."""
    if (first := _quantity(scan, at, whole)) is None:
        return []
    found = [first]
    # "1 млн 500 тыс"
    while found[-1].multiplier > 1 and (rest := _quantity(scan, found[-1].end, whole)):
        if not (rest.multiplier > 1 and 0 < rest.value < found[-1].multiplier <= found[-1].value):
            break
        found.append(rest._replace(figure=Fraction(found[-1].value + rest.value) / rest.multiplier))
    return [*((each.end, _value(each, unit, signed)) for each in found), *_range(scan, at, first, whole, unit)]


def small(scan: Scan, at: int) -> Values:
    """It takes no multiplier, so that a price is never taken for a count of buildings."""
    if scan.word(at) in _DEPENDENT or (found := _figure(scan, at, whole=True)) is None:
        return []
    return [(found.end, _value(found, 1, signed=False)), *_range(scan, at, found, whole=True)]


def rank(scan: Scan, at: int) -> Values:
    """A level or a round: "2", "2-го", "second"."""
    if (ordinal := _among(ORDINALS, scan, at)) is not None:
        return [(at + 1, ordinal)]
    found = small(scan, at)
    suffix = at + 1 + (scan.word(at + 1) == HYPHEN)
    if found and scan.word(suffix) in _SUFFIXES and scan.tokens[suffix].start == scan.tokens[suffix - 1].end:
        return [(suffix + 1, found[0][1])]
    return found


def _value(quantity: Quantity, unit: int, signed: bool) -> Number | Doubt:
    if isinstance(quantity.figure, Doubt):
        return quantity.figure
    value = simplest(Fraction(quantity.value, unit)) if quantity.multiplier > 1 else quantity.value
    if abs(value.numerator) >= TOO_LARGE or decimals_of(value) is None:
        return Doubt(TOO_LONG)
    return Doubt(NEGATIVE(value=value)) if value < 0 and not signed else value


def _range(scan: Scan, at: int, low: Quantity, whole: bool, unit: int = 1) -> Values:
    """What follows a dash is a remark, unless it is the other end of "100 - 200"."""
    if scan.word(low.end) not in (DASH, HYPHEN) or (high := _quantity(scan, low.end + 1, whole)) is None:
        return []
    # "Factory x2 — 10 bn" has a count and its price.
    if scan.word(at - 1) in ("x", "х", "×"):
        return []
    if low.value < high.value <= 10 * low.value * (high.multiplier if low.multiplier == 1 else 1) and (
        low.multiplier > 1 or high.value > low.value * high.multiplier or high.value <= 10 * low.value
    ):
        lowest = (
            low._replace(multiplier=high.multiplier) if low.multiplier == 1 and high.value > 10 * low.value else low
        )
        ends = (_value(lowest, unit, signed=False), _value(high, unit, signed=False))
        return [(high.end, Doubt(RANGE(typed=excerpt(scan.typed(at, high.end))), ends))]
    return []


def _quantity(scan: Scan, at: int, whole: bool) -> Quantity | None:
    if scan.word(at) in ROUND:
        return Quantity(at + 1, 1, ROUND[scan.word(at)])
    if scan.word(at) in HALVES:
        return Quantity(at + 1, Fraction(1, 2), HALVES[scan.word(at)])
    if (bare := _figure(scan, at, whole)) is None:
        return None
    if not isinstance(bare.figure, Doubt) and (end := _and_a_half(scan, bare.end)):
        multiplier = _among(MULTIPLIERS, scan, end)
        return Quantity(end + bool(multiplier), bare.figure + Fraction(1, 2), multiplier or 1)
    if (multiplier := _among(MULTIPLIERS, scan, bare.end)) is None:
        return None if scan.word(at) in _DEPENDENT and scan.word(at + 1) not in ("hundred", "couple", "dozen") else bare
    # Before a multiplier even a count of men may have a fraction.
    figure = _digits(scan.tokens[at].text, whole=False) if scan.kind(at) == NUMBER else bare.figure
    return Quantity(bare.end + 1, figure, multiplier)


def _and_a_half(scan: Scan, at: int) -> int | None:
    ways = (("с", "половиной"), ("с", "полтиной"), ("and", "a", "half"))
    return next((at + len(way) for way in ways if all(scan.word(at + n) == word for n, word in enumerate(way))), None)


def _figure(scan: Scan, at: int, whole: bool) -> Quantity | None:
    if scan.kind(at) == NUMBER:
        return Quantity(at + 1, _digits(scan.tokens[at].text, whole))
    if (total := _among(NUMERALS, scan, at)) is None:
        return None
    if scan.word(at) == "half":
        return Quantity(at + 1 + (scan.word(at + 1) == "a"), total)
    if scan.word(at) == "a" and scan.word(at + 1) in ("couple", "dozen"):
        return Quantity(at + 2, NUMERALS[scan.word(at + 1)])
    if scan.word(at := at + 1) == "hundred":
        total, at = total * 100, at + 1
    for place in (100, 10):
        part = None if scan.word(at) in ("a", "an") else _among(NUMERALS, scan, at)
        if part and total > 10 and total % place == 0 and 1 <= part < place:
            total, at = total + part, at + 1
    return Quantity(at, total)


def _among(table: dict[str, Number], scan: Scan, at: int) -> Number | None:
    if scan.word(at) in table:
        return table[scan.word(at)]
    # "Miles" are no plural of "mil", and «поле» is no half.
    forms = [scan.word(at).removesuffix("s")] if scan.word(at).isascii() else scan.forms(at)
    return min((table[form] for form in forms if form in table and len(form) > 2 and form != "пол"), default=None)


def _digits(typed: str, whole: bool) -> Number | Doubt:
    text = _GAPS.sub("", typed.replace("−", "-").replace("–", "-"))
    sign, text = (-1, text[1:]) if text[0] == "-" else (1, text)
    if len(text) > 2 * limits.DIGITS or sum(map(str.isdigit, text)) > limits.DIGITS:
        return Doubt(TOO_LONG)
    if text.isdigit():
        return sign * int(text)
    decimal = simplest(sign * Fraction(text.replace(",", "."))) if _DECIMAL.fullmatch(text) else None
    grouping = _GROUPED.fullmatch(text)
    # Few group digits with a point, and they do it in round numbers: 1.125 is a fraction, and 1.500 may not be.
    if grouping is None or (decimal is not None and "." in text and text[-1] != "0"):
        return Doubt(NOT_A_NUMBER(value=excerpt(typed))) if decimal is None else decimal
    grouped = simplest(sign * Fraction(text.replace(grouping[1] or ".", "").replace(",", ".")))
    if decimal is None or whole:
        return grouped
    return Doubt(TWO_NUMBERS(typed=typed, first=str(grouped), second=str(write_number(decimal))), (grouped, decimal))
