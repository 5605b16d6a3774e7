"""Exact arithmetic. A whole number is always an int, which is many times faster than a Fraction."""

from fractions import Fraction
from math import isqrt

from ....core.quantities import Number, simplest
from .. import limits
from .faults import Fault

TOO_LARGE = 10**limits.DIGITS
ROOT_SCALE = 10**6


def divided(a: Number, b: Number) -> Number:
    if not b:
        raise Fault("division")
    return a // b if type(a) is int and type(b) is int and not a % b else Fraction(a, b)


def mod(a: Number, b: Number) -> Number:
    if not b:
        raise Fault("division")
    return a % b


def power(base: Number, exponent: Number) -> Number:
    if not isinstance(exponent, int):
        raise Fault("power")
    if base in (0, 1, -1):
        # Only its sign and whether it is even matter, however long the exponent is.
        exponent = (2 - exponent % 2) * (1 if exponent > 0 else -1) if exponent else 0
    elif (max(abs(base.numerator), base.denominator).bit_length() - 1) * abs(exponent) > TOO_LARGE.bit_length():
        raise Fault("digits")
    raised: Number = base ** abs(exponent)
    return raised if exponent >= 0 else divided(1, raised)


def root(value: Number) -> Number:
    if value < 0:
        raise Fault("root")
    return Fraction(isqrt(value.numerator * ROOT_SCALE**2 // value.denominator), ROOT_SCALE)


def rounded(value: Number) -> int:
    """A half goes away from 0."""
    whole = (2 * abs(value.numerator) + value.denominator) // (2 * value.denominator)
    return whole if value >= 0 else -whole


def down(value: Number, step: Number) -> Number:
    return value // 1 if step == 1 else simplest(value // step * step)


def up(value: Number, step: Number) -> Number:
    return -down(-value, step)


def toward_zero(value: Number, step: Number) -> Number:
    if step == 1:
        return int(value)
    return down(value, step) if value >= 0 else up(value, step)


def within(value: Number, least: Number | None, most: Number | None) -> Number:
    """Where the bounds cross, `from` wins."""
    value = value if most is None else min(value, most)
    return value if least is None else max(value, least)
