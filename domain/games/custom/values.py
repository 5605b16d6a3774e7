"""Values as a person gives them in JSON or TOML: for a slot, a starting figure or a decree."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ...common.checking import NO_COUNTRY
from ...core.errors import Invalid
from ...core.quantities import RATIO, Number, read_number, simplest
from ...core.setup import folded
from ...core.text import Text, excerpt
from .reading.model import Type
from .reading.words import key

NOT_A_FLAG = Text("must be true or false", "нужно true или false")
NOT_TEXT = Text("must be text, in quotes", "нужен текст в кавычках")
NO_ROW = Text("{value} is not one of {table}: {rows}", "{value} нет среди «{table}»: {rows}")


def read_exactly(value: Any) -> Number:
    """The log writes a number with very many decimals as a ratio, and must be able to read it back."""
    if isinstance(value, str) and len(value) < 2_500 and RATIO.fullmatch(value):
        return simplest(Fraction(value))
    return read_number(value)


def read_value(type: Type, value: Any, countries: Mapping[str, str] | None = None) -> Any:
    """`countries` has their ids under their names. Without it, a country is taken as written, and `nothing` is not."""
    if type.kind == "number" and countries is not None and isinstance(value, str) and value.endswith("%"):
        return simplest(Fraction(read_number(value[:-1].strip().replace(",", ".")), 100))
    if type.kind == "number":
        return read_exactly(value)
    if type.kind == "flag":
        if not isinstance(value, bool):
            raise Invalid(NOT_A_FLAG())
        return value
    if value in (None, "") and countries is not None and type.kind != "text":
        return None
    if not isinstance(value, str):
        raise Invalid(NOT_TEXT())
    if type.kind == "row":
        if key(value) not in type.of.named:
            rows = excerpt(", ".join(type.of.rows[:40]), 300)
            raise Invalid(NO_ROW(value=excerpt(repr(value)), table=type.of.name, rows=rows))
        return type.of.named[key(value)]
    if type.kind == "country" and countries is not None:
        if folded(value) not in countries:
            raise Invalid(NO_COUNTRY(id=excerpt(value)))
        return countries[folded(value)]
    return value
