"""What an event is, and who is told of it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cache, wraps
from importlib import import_module
from typing import Any, ClassVar, NamedTuple, ParamSpec

from .deferred import Deferring
from .models import Json, Model, much_subclassed
from .orders import Order
from .state import Path, State
from .text import Message, Text

GM = "gm"
PUBLIC = "public"
RESERVED = frozenset({GM, PUBLIC, "rebels"})

Audience = tuple[str, ...]
EVERYONE: Audience = (PUBLIC,)
GM_ALONE: Audience = ()

# The closed registry: a stored topic can name nothing but one of these.
TOPICS: dict[str, type["Event"]] = {}


class Section(Enum):
    """Where a report tells of an event."""

    MASTER = Text("From the game master", "От мастера")
    NEWS = Text("News", "Главное")
    VERDICTS = Text("Actions and verdicts", "Действия и вердикты")
    STATEMENTS = Text("Statements", "Заявления")
    VOTES = Text("Votes", "Голосования")
    DIPLOMACY = Text("Diplomacy", "Дипломатия")
    WAR = Text("War", "Война")
    ACCOUNTS = Text("Accounts", "Хозяйство")
    INTELLIGENCE = Text("Intelligence", "Разведка")
    LETTERS = Text("Letters", "Письма")
    ORDERS = Text("Orders that counted", "Учтённые приказы")
    VOID = Text("Void orders", "Невыполненные приказы")
    WORKING = Text("The working", "Расчёты")


@much_subclassed
class Event(Model, metaclass=Deferring):
    """Something that happened to the World. Its name and fields are stored, so a change needs a new `revision`."""

    topic: ClassVar[str]
    revision: ClassVar[int] = 1
    # The first format of the log that has this revision.
    since: ClassVar[int] = 1
    says: ClassVar[Text]
    # With no section, the log tells of the event but a report does not.
    section: ClassVar[Section | None] = None
    # The gist, from the values of `says`. A report then tells this, and keeps `says` for the working.
    brief: ClassVar[Text | None] = None
    # It outlives a rollback.
    lasting: ClassVar[bool] = False
    # It only publishes figures that other events changed, so it explains no change itself.
    summary: ClassVar[bool] = False

    def __init_subclass__(cls, **kwargs: Any) -> None:
        """An event with a sentence of its own gets a topic of its own. One with none is only a base for others."""
        if "says" not in vars(cls):
            if hasattr(cls, "topic"):
                raise TypeError(f"{cls.__name__} would be stored as {cls.topic}: give it a `says` of its own")
            return
        name = f"{_prefix(cls.__module__)}.{cls.__name__}"
        if (taken := TOPICS.get(f"{name}.v1", cls)).__module__ != cls.__module__:
            raise TypeError(f"{cls.__module__} and {taken.__module__} both have an event that is stored as {name}")
        cls.topic = f"{name}.v{cls.revision}"
        TOPICS.update({f"{name}.v{number}": cls for number in range(1, cls.revision + 1)})

    @classmethod
    def upcast(cls, fields: Json, revision: int) -> Json:
        """The fields of an earlier revision, as this one has them. Stored bytes and their hashes never change."""
        return fields

    def needs_format(self) -> int:
        """The format that a log with this event has at least, so that an older Letopis refuses it plainly."""
        return self.since

    def apply(self, state: State) -> None:
        """Change the figures. This checks no rule and rolls no die."""

    def sentence(self) -> Message:
        return self.says(**self.__dict__)

    def to(self, *countries: str) -> "Told":
        """Tell these countries. The GM is always told."""
        return Told(self, tuple(sorted(set(countries) - RESERVED)))

    def to_all(self) -> "Told":
        return Told(self, EVERYONE)

    def to_gm(self) -> "Told":
        return Told(self)


@cache
def _prefix(module: str) -> str:
    """The TOPIC_PREFIX of that module, or of the nearest package around it."""
    if not module:
        raise TypeError("declare TOPIC_PREFIX in the module of these events, or in their package")
    return getattr(import_module(module), "TOPIC_PREFIX", None) or _prefix(module.rpartition(".")[0])


class CountryEvent(Event):
    """Something that happened to one Country."""

    country: str

    def own(self, *keys: str) -> Path:
        return ("countries", self.country, *keys)

    def privately(self) -> "Told":
        return Told(self, (self.country,))


class Citation(NamedTuple):
    """An order, by its author and its place in the sheet. A turn that pauses takes a sheet at each stage."""

    author: str
    place: int
    stage: int = 0


@dataclass(slots=True)
class Told:
    """An event as a rule decides it: with its audience, and the orders that caused it."""

    event: Event
    audience: Audience = GM_ALONE
    # The log takes one at most: see resolution.py.
    orders: tuple[Order | Citation, ...] = ()

    def because(self, *orders: Order) -> "Told":
        self.orders = orders
        return self


class Fact(NamedTuple):
    """An event as it is read from the log."""

    event: Event
    audience: Audience
    turn: int
    attempt: int
    order: Citation | None = None
    undone: bool = False
    # Its place in the whole log, which only the GM may learn.
    number: int | None = None

    def told(self) -> Told:
        return Told(self.event, self.audience, (self.order,) if self.order else ())


Events = Iterable[Told]
Arguments = ParamSpec("Arguments")


def at_once(rule: Callable[Arguments, Events]) -> Callable[Arguments, Events]:
    """Decide all of a rule's events from the figures at its start. Otherwise each is applied as it is yielded."""

    @wraps(rule)
    def decided(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Events:
        return list(rule(*args, **kwargs))

    return decided
