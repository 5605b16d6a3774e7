"""Exact arithmetic, and how quantities are read and written."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, GetPydanticSchema
from pydantic_core.core_schema import any_schema, no_info_plain_validator_function

from . import limits
from .errors import Invalid
from .text import Text, excerpt

Number = int | Fraction

SAFE_INTEGER = 2**53
TOO_LARGE = 10**limits.DIGITS
DECIMAL = re.compile(r"[-+]?[0-9]+(\.[0-9]+)?")
RATIO = re.compile(r"-?[0-9]+/[1-9][0-9]*")

NOT_A_NUMBER = Text("{value} is not a number; write one like 1500 or 12.5", "{value} — не число; пример: 1500 или 12.5")
NOT_WHOLE = Text("{value} must be a whole number", "{value}: нужно целое число")
NEGATIVE = Text("{value} is negative", "{value}: число не может быть отрицательным")
TOO_FINE = Text("{value} has more than three decimals", "{value}: больше трёх знаков после запятой")
TOO_LONG = Text("a number may have at most {digits:#digit}", "в числе может быть не больше {digits} цифр")(
    digits=limits.DIGITS
)


def is_number(value: object) -> bool:
    return type(value) is int or type(value) is Fraction


def whole(*factors: Number, over: Number = 1) -> int:
    """The product of the factors over a divisor, rounded down once. It spares the cost of Fractions."""
    numerator, denominator = over.denominator, over.numerator
    for factor in factors:
        top, bottom = factor.as_integer_ratio()
        numerator, denominator = numerator * top, denominator * bottom
    return numerator // denominator


def at_least(value: Number, *factors: Number) -> bool:
    """Whether the value reaches the product of the factors. It too spares the cost of Fractions."""
    held, needed = value.as_integer_ratio()
    for factor in factors:
        top, bottom = factor.as_integer_ratio()
        held, needed = held * bottom, needed * top
    return held >= needed


def thousandths(value: Number) -> Number:
    """Round down to 0.001."""
    return value if type(value) is int else _in_thousandths(whole(value, 1000))


def thousandths_of(*terms: Sequence[Number]) -> Number:
    """A sum of products, rounded down to 0.001. It too spares the cost of Fractions."""
    numerator, denominator = 0, 1
    for factors in terms:
        tops = bottoms = 1
        for factor in factors:
            top, bottom = factor.as_integer_ratio()
            tops, bottoms = tops * top, bottoms * bottom
        numerator, denominator = numerator * bottoms + tops * denominator, denominator * bottoms
    return _in_thousandths(1000 * numerator // denominator)


def _in_thousandths(count: int) -> Number:
    return Fraction(count, 1000) if count % 1000 else count // 1000


def exact(decimal: str) -> Number:
    return simplest(Fraction(decimal))


def simplest(value: Number) -> Number:
    return value.numerator if value.denominator == 1 else value


def split(total: int, weights: Mapping[str, int]) -> dict[str, int]:
    """Share a total by weight. What is left goes to the greatest weight, the first by id on a tie."""
    all_weights = sum(weights.values())
    shares = {id: total * weight // all_weights for id, weight in weights.items()}
    shares[min(weights, key=lambda id: (-weights[id], id))] += total - sum(shares.values())
    return shares


def places(figures: Mapping[str, Number]) -> dict[str, int]:
    """Highest figure first; equal figures share a place."""
    first_at: dict[Number, int] = {}
    for place, figure in enumerate(sorted(figures.values(), reverse=True), 1):
        first_at.setdefault(figure, place)
    return {id: first_at[figure] for id, figure in figures.items()}


def read_number(value: Any) -> Number:
    """A quantity as a person gives it: an integer, or an exact decimal."""
    if type(value) is float:
        value = repr(value)
    if type(value) is str and DECIMAL.fullmatch(value):
        value = _read_digits(value)
    if type(value) is not int and type(value) is not Fraction:
        raise Invalid(NOT_A_NUMBER(value=excerpt(repr(value))))
    if not -TOO_LARGE < value < TOO_LARGE:
        raise Invalid(TOO_LONG)
    return simplest(value)


def write_number(value: Number) -> int | str:
    """A quantity for JSON. Only a ratio in an outcome's working can be one with no end of decimals."""
    return _written(*value.as_integer_ratio())


# The same few rates and bonuses stand in the working of every turn.
@lru_cache(maxsize=1024)
def _written(numerator: int, denominator: int) -> int | str:
    if abs(numerator) >= TOO_LARGE or denominator >= TOO_LARGE:
        raise Invalid(TOO_LONG)
    if denominator == 1:
        return numerator if abs(numerator) <= SAFE_INTEGER else str(numerator)
    decimals = decimals_of(Fraction(1, denominator))
    if decimals is None:
        return f"{numerator}/{denominator}"
    digits = str(abs(numerator) * 10**decimals // denominator).zfill(decimals + 1)
    return f"{'-' if numerator < 0 else ''}{digits[:-decimals]}.{digits[-decimals:]}"


def decimals_of(value: Number, most: int = 30) -> int | None:
    """How many decimals write the value exactly, if so few do."""
    if 10**most % value.denominator:
        return None
    return next(count for count in range(most + 1) if 10**count % value.denominator == 0)


def _read_digits(text: str) -> Fraction:
    if any(len(part.lstrip("+-").replace(".", "")) > limits.DIGITS for part in text.split("/")):
        raise Invalid(TOO_LONG)
    return Fraction(text)


def _read_stored(value: Any) -> Number:
    if type(value) is int:
        return value
    if type(value) is Fraction:
        return simplest(value)
    if type(value) is str:
        return _read_written(value)
    raise Invalid(NOT_A_NUMBER(value=excerpt(repr(value))))


@lru_cache(maxsize=1024)
def _read_written(text: str) -> Number:
    if not (DECIMAL.fullmatch(text) or RATIO.fullmatch(text)):
        raise Invalid(NOT_A_NUMBER(value=excerpt(text)))
    return simplest(_read_digits(text))


def _read_whole(value: Any) -> int:
    number = value if type(value) is int and -TOO_LARGE < value < TOO_LARGE else read_number(value)
    if not isinstance(number, int):
        raise Invalid(NOT_WHOLE(value=number))
    return number


def _read_thousandths(value: Any) -> Number:
    number = read_number(value)
    if 1000 % number.denominator:
        raise Invalid(TOO_FINE(value=excerpt(write_number(number))))
    return number


def _read_rate(value: Any) -> Number:
    number = read_number(value)
    if decimals_of(number) is None:
        raise Invalid(Text("a figure may have at most 30 decimals", "допустимо не больше 30 знаков после запятой")())
    return _not_negative(number)


def _read_share(value: Any) -> Number:
    if (share := _read_rate(value)) > 1:
        raise Invalid(
            Text("{value} is a share, so it must be from 0 to 1", "{value}: нужна доля от 0 до 1")(value=share)
        )
    return share


def _not_negative(number: Number) -> Number:
    if number < 0:
        raise Invalid(NEGATIVE(value=number))
    return number


def _read_by(read: Callable[[Any], Number]) -> GetPydanticSchema:
    """As PlainValidator, which is slow to build: it works out anew how to write each field."""
    return GetPydanticSchema(lambda *_: no_info_plain_validator_function(read, json_schema_input_schema=any_schema()))


# In events.
Exact = Annotated[Number, _read_by(_read_stored)]

# In orders, setups and house rules.
Integer = Annotated[int, BeforeValidator(_read_whole)]
Whole = Annotated[int, Field(ge=0), BeforeValidator(_read_whole)]
Positive = Annotated[int, Field(ge=1), BeforeValidator(_read_whole)]
Balance = Annotated[Number, _read_by(_read_thousandths)]
Amount = Annotated[Number, _read_by(lambda value: _not_negative(_read_thousandths(value)))]
Rate = Annotated[Number, _read_by(_read_rate)]
Share = Annotated[Number, _read_by(_read_share)]
Quantity = Annotated[Number, _read_by(read_number)]


def between(least: int, most: int) -> Any:
    """Bounds for an Integer: `Annotated[Integer, between(1, 5)]`."""
    return Field(ge=least, le=most)
