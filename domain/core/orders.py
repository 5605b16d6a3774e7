"""What an order is, and a sheet of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, ClassVar, NamedTuple, TypeVar

from .models import Json, Model, Words, plain
from .quantities import Number
from .text import Message

# A field of these types is checked to name a country, and for the first, one other than the author.
OtherCountry = Annotated[Words, "another country"]
AnyCountry = Annotated[Words, "a country"]

# The engine fills these in; a sheet cannot.
ORIGIN = ("author", "place", "stage")


class Order(Model):
    kind: ClassVar[str]
    # The first format of the log that has this kind.
    since: ClassVar[int] = 1
    # Whose order it is: a country's, the GM's, or both.
    for_countries: ClassVar[bool] = True
    for_gm: ClassVar[bool] = False
    # An order is refused when all of these are 0.
    amounts: ClassVar[tuple[str, ...]] = ()

    author: str
    place: int
    stage: int

    def written(self) -> Json:
        """The order as it stands in a JSON sheet."""
        given = self.model_fields_set
        keys = {key: value for key, value in self.__dict__.items() if key in given and key not in ORIGIN}
        return {"order": self.kind, **plain(keys)}

    def countries(self, *, others_only: bool = False) -> list[str]:
        """The countries that the order names."""
        ids: list[str] = []
        for key in _country_keys(type(self), others_only):
            named = self.__dict__[key]
            ids += [named] if type(named) is str else named or ()
        return ids


class GmOrder(Order):
    for_countries = False
    for_gm = True


@cache
def _country_keys(kind: type[Order], others_only: bool) -> list[str]:
    marks = ["another country"] if others_only else ["another country", "a country"]
    return [
        key
        for key, field in kind.model_fields.items()
        if any(_marked(part, marks) for part in (field.annotation, *field.metadata))
    ]


def _marked(annotation: object, marks: list[str]) -> bool:
    parts = (*getattr(annotation, "__args__", ()), *getattr(annotation, "__metadata__", ()))
    return annotation in marks or any(_marked(part, marks) for part in parts)


Kind = TypeVar("Kind", bound=Order)


@dataclass(frozen=True, slots=True)
class Sheet:
    author: str
    orders: Sequence[Order]

    def of(self, *kinds: type[Kind]) -> list[Kind]:
        """Its orders of these kinds, as written."""
        return [order for order in self.orders if type(order) in kinds]  # type: ignore[misc]


class Problem(NamedTuple):
    """Why a sheet is refused: the place in it of the order at fault, and the line it was typed on, where known."""

    place: int | None
    message: Message
    line: int | None = None


class Expense(NamedTuple):
    """What an order takes from a purse: a figure of the view, such as the treasury or the soldiers at home."""

    order: Order
    purse: tuple[str, ...]
    amount: Number
