"""The orders of every game."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from ..core.errors import Invalid
from ..core.models import Distinct, Flag, Json, Words
from ..core.orders import AnyCountry, GmOrder, Order, OtherCountry
from ..core.quantities import Positive, Quantity
from ..core.text import Text

Addressees = Annotated[list[OtherCountry], Field(min_length=1)]


class Say(Order):
    kind = "say"
    for_gm = True

    text: Words
    to: Addressees | None = None


class Narrate(GmOrder):
    kind = "narrate"

    text: Words
    to: Addressees | None = None


class Adjust(GmOrder):
    kind = "adjust"

    country: AnyCountry
    field: Words
    add: Quantity | None = None
    set: Quantity | None = None
    reason: Words

    @model_validator(mode="after")
    def _one_change(self) -> Self:
        if (self.add is None) == (self.set is None):
            raise Invalid(Text("give either add or set", "укажите что-то одно: add или set")())
        if self.add == 0:
            raise Invalid(Text("adding 0 changes nothing", "прибавка 0 ничего не меняет")())
        return self

    @property
    def path(self) -> tuple[str, ...]:
        return ("countries", self.country, *self.field.split("."))


class End(GmOrder):
    kind = "end"

    winners: Annotated[list[AnyCountry], Distinct] = []
    reason: Words


class Amend(GmOrder):
    kind = "amend"

    rules: Json = {}
    rules_version: Positive | None = None
    reason: Words


class Join(GmOrder):
    kind = "join"

    country: Json
    reason: Words


class Retire(GmOrder):
    kind = "retire"

    country: AnyCountry
    back: Flag = False
    reason: Words


class Decree(GmOrder):
    kind = "decree"

    path: Words
    set: Any
    reason: Words


ORDERS: tuple[type[Order], ...] = (Say, Narrate, Adjust, End, Amend, Join, Retire, Decree)
