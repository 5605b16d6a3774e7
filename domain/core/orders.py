"""What an order is, and a sheet of them."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from pydantic import ValidationError

from .aggregates import Member, World
from .models import Json, Model, Words, complaints, format_of_keys, much_subclassed, plain
from .quantities import Number
from .text import Message, Text


@dataclass(frozen=True, slots=True)
class NamesCountry:
    """Marks the type of a field that is checked to name a country."""

    may_be_own: bool


OtherCountry = Annotated[Words, NamesCountry(may_be_own=False)]
AnyCountry = Annotated[Words, NamesCountry(may_be_own=True)]

# The engine fills these in; a sheet cannot.
ORIGIN = ("author", "place", "stage")

UNKNOWN_KEY = Text("{kind}.{key}: there is no such key", "{kind}.{key}: такого ключа нет")


class Ask(NamedTuple):
    """What a form must know of a field, beyond its type. It is worked out from what the author knows."""

    # What the field may name, and the format spec by which each is called. The sheet's check narrows them further.
    among: Callable[["Review[Any, Any]"], Iterable[Any]] | None = None
    spec: str = "word"
    # A number's least value, and its step.
    scale: Callable[["Review[Any, Any]"], tuple[Number, Number]] | None = None
    # Whether it is asked at all, given the keys above it.
    when: Callable[[Json], bool] | None = None
    # It is a list whose order matters.
    queue: bool = False
    # It is a cell of the Scene that this gives.
    field: Callable[["Review[Any, Any]", Json], Any] | None = None


class Prompt(NamedTuple):
    """How a form asks for an order. It asks for the labelled fields, in this order; a dot reaches into a table."""

    title: Text
    hint: Text
    labels: Mapping[str, Text]
    asks: Mapping[str, Ask] = {}
    # The keys that a player need not give, such as a name, from those that were given.
    complete: Callable[["Review[Any, Any]", Json], Json] | None = None


@much_subclassed
class Order(Model):
    """The one description of an order: its fields, what it costs, when it is refused, and what its receipt remarks."""

    kind: ClassVar[str]
    # The first format of the log that has this kind.
    since: ClassVar[int] = 1
    # Whose order it is: a country's, the GM's, or both.
    for_countries: ClassVar[bool] = True
    for_gm: ClassVar[bool] = False
    # An order is refused when all of these are 0.
    amounts: ClassVar[tuple[str, ...]] = ()
    # A sheet may hold only one order of this kind for each value of these: with (), one in all; with None, any number.
    one_per: ClassVar[tuple[str, ...] | None] = None
    # Whether a form is offered for it. With no prompt, that asks for every field.
    offered: ClassVar[bool] = True
    prompt: ClassVar[Prompt | None] = None

    author: str
    place: int
    stage: int

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "kind" in vars(cls) and cls.cost is Order.cost:
            raise TypeError(f"{cls.__name__} must say what it costs: define cost(), or write `cost = free`")

    @classmethod
    def needs_format(cls, game: Any, written: Json) -> int:
        """The format that a log with this order has at least."""
        return max(cls.since, format_of_keys(cls, written))

    @classmethod
    def read(cls, written: Json, author: str, place: int, stage: int) -> Self | Iterable[Message]:
        """The order as it stands in a JSON sheet, or what is wrong with its keys."""
        if not written.keys().isdisjoint(ORIGIN):
            return [UNKNOWN_KEY(kind=cls.kind, key=key) for key in ORIGIN if key in written]
        keys = {**written, "author": author, "place": place, "stage": stage}
        del keys["order"]
        try:
            order: Self = cls.__pydantic_validator__.validate_python(keys)
        except ValidationError as error:
            return complaints(error, [cls.kind])
        return order

    @classmethod
    def asked_as(cls) -> Any:
        """What has the `model_fields` that a form asks for: the class itself, unless its fields are not its keys."""
        return cls

    @classmethod
    def described(cls, written: Json) -> Message | None:
        """What to print in its place, if it is too long to print as it would be typed."""
        return None

    def cost(self, review: "Review[Any, Any]") -> Iterable["Expense"]:
        """What it takes from its author's purses. It is asked even of an order that has faults."""
        raise NotImplementedError

    def faults(self, review: "Review[Any, Any]") -> Iterable[Message]:
        """Why it is refused, beyond what its fields' types and its cost already say."""
        return ()

    def remarks(self, review: "Review[Any, Any]") -> Iterable[Message]:
        """What its author should know beforehand."""
        return ()

    def takes(self, amount: Number, *figure: str) -> "Expense":
        """An expense from one of the author's own figures: `self.takes(5, "treasury")`."""
        return Expense(self, ("countries", self.author, *figure), amount)

    def written(self) -> Json:
        """The order as it stands in a JSON sheet."""
        given = self.model_fields_set
        keys = {key: value for key, value in self.__dict__.items() if key in given and key not in ORIGIN}
        return {"order": self.kind, **plain(keys)}

    def countries(self, *, others_only: bool = False) -> list[str]:
        """The countries that the order names."""
        ids: list[str] = []
        for key in country_fields(type(self), others_only):
            named = self.__dict__[key]
            ids += [named] if type(named) is str else named or ()
        return ids


def free(order: Order, review: "Review[Any, Any]") -> Iterable["Expense"]:
    """The cost of an order that has none: `cost = free`."""
    return ()


class GmOrder(Order):
    for_countries = False
    for_gm = True
    cost = free


@cache
def country_fields(kind: type[Order], others_only: bool = False) -> list[str]:
    """The fields that name a country or list some; or only those that may not name the author."""
    return [
        key
        for key, field in kind.model_fields.items()
        if any(_names_country(part, others_only) for part in (field.annotation, *field.metadata))
    ]


def _names_country(annotation: object, others_only: bool) -> bool:
    if isinstance(annotation, NamesCountry):
        return not (others_only and annotation.may_be_own)
    parts = (*getattr(annotation, "__args__", ()), *getattr(annotation, "__metadata__", ()))
    return any(_names_country(part, others_only) for part in parts)


Kind = TypeVar("Kind", bound=Order)
Setting = TypeVar("Setting", bound=World[Any, Any])
Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Sheet:
    author: str
    orders: Sequence[Order]

    def of(self, *kinds: type[Kind]) -> list[Kind]:
        """Its orders of these kinds, as written."""
        return [order for order in self.orders if type(order) in kinds]  # type: ignore[misc]


class Review(Generic[Setting, Member]):
    """One reading of a sheet from top to bottom, in the world as its author knows it."""

    __slots__ = ("_known", "_seen", "sheet", "world")

    def __init__(self, world: Setting, sheet: Sheet) -> None:
        self.world = world
        self.sheet = sheet
        self._known: dict[Hashable, Any] = {}
        self._seen: set[Hashable] = set()

    @property
    def country(self) -> Member:
        """The sheet's author, unless that is the GM."""
        return self.world.countries[self.sheet.author]  # type: ignore[no-any-return]

    def first(self, *what: Hashable) -> bool:
        """Whether no earlier order has asked for this: a name, say, that only one may take."""
        is_new = what not in self._seen
        self._seen.add(what)
        return is_new

    def once(self, reckon: Callable[["Review[Setting, Member]"], Result]) -> Result:
        """Something about the whole sheet, reckoned once however many orders ask."""
        if reckon not in self._known:
            self._known[reckon] = reckon(self)
        return self._known[reckon]  # type: ignore[no-any-return]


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
    # A sheet may not take the purse below this.
    floor: Number = 0
