"""A game is one value."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from . import glossary
from .errors import Invalid
from .events import Event, Events
from .figures import COMMON_FIGURES, Figure, Figures
from .models import Json
from .orders import Expense, Order, Problem, Review, Setting, Sheet
from .quantities import Number
from .reporting import Reporting
from .setup import CountrySetup, Setup
from .signup import Signup
from .text import Message, Text
from .turn import Turn

Item = TypeVar("Item")
Style = Literal["builder", "raider", "schemer", "random", "cautious"]

NO_VERSION = Text(
    "this Letopis has no version {version} of the rules of {name}; its newest is {newest}",
    "в этой версии Letopis нет версии {version} правил игры {name}; последняя — {newest}",
)


class Chance(Protocol):
    """A bot's own whims. They are not the game's dice."""

    def random(self) -> float: ...
    def randint(self, a: int, b: int, /) -> int: ...
    def choice(self, seq: Sequence[Item], /) -> Item: ...
    def sample(self, population: Sequence[Item], /, k: int) -> list[Item]: ...


class Piece(NamedTuple):
    id: str
    side: str
    x: int
    y: int
    size: int


class Scene(NamedTuple):
    """A battlefield after some round (0: as the fighting begins), and the events that led to it."""

    place: str
    round: int
    width: int
    height: int
    pieces: Sequence[Piece]
    events: Sequence[Event]


class Region(NamedTuple):
    """A row of a game's map. Its place, if it has one, is x to the right and y downwards."""

    name: str
    owner: str | None
    neighbours: tuple[str, ...] = ()
    place: tuple[Number, Number] | None = None


def nothing(*_: Any) -> tuple[()]:
    return ()


@dataclass(frozen=True, eq=False)
class Game(Generic[Setting]):
    name: str
    title: Text
    world: type[Setting]
    # What `init` prints after the house rules: the countries and whatever else a setup lists, as commented TOML.
    example: Text
    # The common ones, and then its own, each of which may stand in for a common one.
    orders: Sequence[type[Order]]
    figures: Sequence[Figure]
    # The events that give a country its starting figures, at the start or when it joins.
    admit: Callable[[Setting, Any], Events]
    phases: Sequence[Callable[[Turn[Setting]], Events]]
    # Publishes derived figures and rankings: at the start, and after the GM's orders of each turn.
    publish: Callable[[Setting], Events]
    # The figure whose spread `simulate` reports.
    wealth: str
    # For a game whose setups have keys of their own: a whole setup, and the country that `join` brings in.
    setup: type[Setup] = Setup
    country: type[CountrySetup] = CountrySetup
    # A corrected rule is a new version.
    version: int = 1
    # All the game's versions, by number. The registry fills it in.
    versions: Mapping[int, "Game[Any]"] = field(default_factory=dict, repr=False)
    # For a game that its house rules describe: makes the Game from them. It is asked often, so it should remember.
    tailor: Callable[[Json], "Game[Any]"] | None = None
    # The events that set up whatever is not a country, once the countries are in.
    found: Callable[[Setting, Any], Events] = nothing
    # Phases that tell of the turn's very end, when no figure can change any more.
    last_phases: Sequence[Callable[[Turn[Setting]], Events]] = ()
    # Each order has its own cost and checks. These three add to them, and see only what the sheet's author knows:
    # why it can hand in no sheet now; why an order, whatever it says, cannot be given; and what orders break together.
    bars: Callable[[Setting, str], Iterable[Message]] = nothing
    forbids: Callable[[Setting, Order], Iterable[Message]] = nothing
    check: Callable[[Setting, Sheet], Iterable[Problem]] = nothing
    # What a sound sheet would bring its author, from what the author knows.
    forecast: Callable[[Setting, Sheet], Iterable[Message]] = nothing
    # A sheet for a country, made from what it knows.
    bot: Callable[[Setting, str, Style, Chance], Iterable[Json]] = nothing
    # The battlefields in one turn's events, as far as a viewer saw them.
    scenes: Callable[[Sequence[Event]], Iterable[Scene]] = nothing
    # Its map, as far as a viewer's state shows it.
    regions: Callable[[Setting], Sequence[Region]] = nothing
    # How its orders are typed: see notation/.
    notation: Any = None
    # What decides it, what makes news in it, and its rules for players.
    reporting: Reporting = field(default_factory=Reporting)
    # What a player chooses on signing up, and what a country is given that has only a name.
    signup: Signup = field(default_factory=Signup)
    # What its things, rankings and reasons for void orders are called.
    words: Mapping[str, Text] = field(default_factory=dict)
    # Counted nouns: "tank|tanks", "танк|танка|танков". Where the accusative differs, it has a key like "farm.acc".
    nouns: Mapping[str, Text] = field(default_factory=dict)

    @cached_property
    def kinds(self) -> dict[str, type[Order]]:
        """Every order of the game, by name."""
        return {order.kind: order for order in self.orders}

    @cached_property
    def table(self) -> Figures:
        return Figures(*COMMON_FIGURES, *self.figures)

    @cached_property
    def glossary(self) -> dict[str, Text]:
        return {**glossary.WORDS, **self.words}

    @cached_property
    def counted(self) -> dict[str, Text]:
        return {**glossary.NOUNS, **self.nouns}

    def at_version(self, version: int) -> "Game[Any]":
        if version == self.version:
            return self
        if version not in self.versions:
            raise Invalid(NO_VERSION(name=self.name, version=version, newest=max(self.versions, default=self.version)))
        return self.versions[version]

    def under(self, rules: Json) -> "Game[Any]":
        """The game as it is played under these house rules."""
        return self if self.tailor is None else self.tailor(rules)

    def expenses(self, world: Setting, sheet: Sheet) -> list[Expense]:
        review: Review[Setting, Any] = Review(world, sheet)
        return [expense for order in sheet.orders for expense in order.cost(review)]

    def remarks(self, world: Setting, sheet: Sheet) -> list[Message]:
        review: Review[Setting, Any] = Review(world, sheet)
        return [remark for order in sheet.orders for remark in order.remarks(review)]
