"""Axes and short labels for numbers of any size. Nothing becomes a float before it is a share or a logarithm."""

from collections.abc import Callable, Collection, Sequence
from decimal import Context, Decimal
from fractions import Fraction
from math import ceil, floor, log10
from typing import NamedTuple

from letopis.domain.core.quantities import simplest
from letopis.domain.core.text import Language

Number = int | Fraction

STEPS = 5
LOGARITHMIC_FROM = 1000
THOUSANDS = {"en": ("", "K", "M", "B", "T"), "ru": ("", "\xa0тыс.", "\xa0млн", "\xa0млрд", "\xa0трлн")}
RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Scale(NamedTuple):
    ticks: Sequence[Number]
    # Where a value stands: 0 at the axis's start, 1 at its end.
    share: Callable[[Number], float]
    logarithmic: bool = False


def short(value: Number, language: Language) -> str:
    """A small whole number as it is, and any other to three digits: 12.5, 1.25M, 1,25 млн, 1.25×10²⁰."""
    if value.denominator == 1 and -10_000 < value < 10_000:
        return str(value).replace("-", "−")
    rounded = Context(prec=3).divide(abs(value.numerator), value.denominator)
    power = rounded.adjusted()
    if -3 <= power < 15:
        group = max(power, 0) // 3
        label = _digits(rounded, 3 * group, language) + THOUSANDS[language][group]
    else:
        label = f"{_digits(rounded, power, language)}×10{str(power).translate(RAISED)}".removeprefix("1×")
    return f"−{label}" if value < 0 else label


def percent(share: Number, language: Language) -> str:
    return short(share * 100, language) + "%"


def fitting(values: Collection[Number]) -> Scale:
    sizes = [max(value, -value) for value in values if value]
    return logarithmic(values) if sizes and max(sizes) > min(sizes) * LOGARITHMIC_FROM else linear(values)


def linear(values: Collection[Number]) -> Scale:
    """It always takes in zero, so that a small change does not look like a great one."""
    low, high = min(0, *values), max(0, *values)
    step = round_step(Fraction(high - low or 1, STEPS))
    if all(value.denominator == 1 for value in values):
        step = max(step, 1)
    first, last = low // step, -(-high // step) if high or low else 1
    ticks = [count * step for count in range(first, last + 1)]
    start, length = simplest(ticks[0]), simplest(ticks[-1] - ticks[0])
    return Scale(ticks, lambda value: float((value - start) / length))


def logarithmic(values: Collection[Number]) -> Scale:
    """Zero, if it is needed, stands one step from the least power of ten, and negative values mirror the others."""
    powers = [_log(value) for value in values if value]
    least = floor(min(powers))
    step = ceil((max(powers) - least) / (2 if min(values) < 0 < max(values) else STEPS))

    def steps(value: Number) -> float:
        return (1 + (_log(value) - least) / step) * (1 if value > 0 else -1) if value else 0

    def tick(count: int) -> Number:
        return Fraction(10) ** (least + (abs(count) - 1) * step) * (1 if count > 0 else -1) if count else 0

    first, last = floor(steps(min(values))), ceil(steps(max(values)))
    return Scale(list(map(tick, range(first, last + 1))), lambda value: (steps(value) - first) / (last - first), True)


def round_step(least: Number) -> Number:
    """The first of 1, 2, 5, 10, 20… or their tenths that is no less."""
    power = Fraction(10) ** floor(_log(least))
    return next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= least)


def _log(value: Number) -> float:
    return log10(abs(value.numerator)) - log10(value.denominator)


def _digits(value: Decimal, power: int, language: Language) -> str:
    digits = f"{value.scaleb(-power).normalize():f}"
    return digits.replace(".", ",") if language == "ru" else digits
