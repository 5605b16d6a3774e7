"""What a game may tell its reports, beyond its events' sentences. All of it is optional."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from .events import Event, Section
from .models import Json
from .text import Message, Text

Seen = TypeVar("Seen")
Line = Message | Text


@dataclass(frozen=True)
class Passage(Generic[Seen]):
    """The world before and after some turns, and what happened between, as far as one viewer knows."""

    before: Seen
    after: Seen
    events: Sequence[Event]


class Goal(NamedTuple):
    """What decides the game. `World.scores` counts it, and must need only public figures."""

    # The ranking that goes with it. Its word in the glossary names the score.
    ranking: str
    # "The most populous country wins."
    rule: Text
    # A score with its unit: "{score:#inhabitant}".
    score: Text


class Article(NamedTuple):
    """A part of the rules, as players read them. Its table's first row is the header.

    A line that is a bare Text finds the house rules in `r`: "An agent costs {r.agent_price}."
    """

    title: Line
    lines: Sequence[Line] = ()
    table: Sequence[Sequence[Any]] = ()
    verbatim: str = ""


ORDERS_TITLE = Text("Orders", "Приказы")
RULINGS_TITLE = Text("Rulings, where the rule post is silent or unclear", "Уточнения к посту с правилами")


def how_to_order(meanings: Mapping[str, Text], examples: Mapping[str, Json]) -> Article:
    """Each kind of order as a player would type it, and what it does."""
    line = Text("{order:order}\n{meaning}", "{order:order}\n{meaning}")
    return Article(
        ORDERS_TITLE, [line(order={"order": kind, **examples[kind]}, meaning=meanings[kind]) for kind in meanings]
    )


def word(key: str | list[str]) -> Message:
    """A key of the glossary, for a cell of a table."""
    return Text("{key:word}", "{key:word}")(key=key)


def _nothing(*_: Any) -> tuple[()]:
    return ()


@dataclass(frozen=True)
class Reporting:
    goal: Goal | None = None
    # What a world's open turn is called, if not "turn 5".
    heading: Callable[[Any], Message] | None = None
    # Countries move one after another, so each is told all that happened since its own move.
    in_turns: bool = False
    # What matters most, first to last. With none, a report tells the greatest changes of the countries' figures.
    headlines: Callable[[Passage[Any]], Iterable[Message]] | None = None
    # Sentences that no single event can say, such as sums.
    summaries: Callable[[Passage[Any]], Iterable[tuple[Section, Message]]] = _nothing
    # What to call things that have only an id, by their key in a view: "squads". A template says {squad:squads}.
    called: Mapping[str, Callable[[str], Message]] = field(default_factory=dict)
    # What a die was for, from the parts of its label. With none, the label itself is shown.
    die: Callable[[Sequence[str]], Message] | None = None
    # Whether a thing is over and done with, by its key in a view. A report then lists it only when it changes.
    settled: Mapping[str, Callable[[Json], bool]] = field(default_factory=dict)
    # What a receipt says of a sheet as a whole, the GM's too.
    warnings: Callable[[Any, Any], Iterable[Message]] = _nothing
    # Its rules for players, with a world's house rules put in.
    rules: Callable[[Any], Iterable[Article]] = _nothing
