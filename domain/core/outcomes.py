"""The events that the engine itself knows of a rule: a roll, a working, and an order that is void."""

from collections.abc import Hashable, Iterable

from .errors import Refused
from .events import Event, Section
from .models import Json
from .text import Message, Text

TOPIC_PREFIX = "common"


class DieRolled(Event):
    label: str
    sides: int
    value: int

    says = Text("The d{sides:plain} ({label:die}) shows {value}.", "Бросок d{sides:plain} ({label:die}): {value}.")


class Working(Event):
    """A base for an event that tells what lies behind the next one, to those of its viewers who may know that too."""

    def lines(self) -> Iterable[Message]:
        raise NotImplementedError

    def dice(self, recent: list[DieRolled]) -> list[DieRolled]:
        """The rolls behind the next event, given those that the viewer was told of just before."""
        raise NotImplementedError

    def completed(self, event: Event) -> Event | None:
        """The next event as this viewer may be told it; None if it is not the one that this explains."""
        raise NotImplementedError


class Unrolled(Event):
    """A base for an event that the rolls just before it need not have decided. Only its Working can say which did."""


class Alarm(Event):
    """A base for an event that the GM must hear of at once: `resolve` prints it, and `simulate` counts it."""

    def gist(self) -> tuple[Hashable, Message]:
        """What makes it the same trouble as another, and what to say of that."""
        raise NotImplementedError


class TurnHalted(Refused):
    """The rules themselves cannot go on. It has the gist of an Alarm."""

    def __init__(self, message: Message, gist: tuple[Hashable, Message]) -> None:
        super().__init__(message)
        self.gist = gist


class OrderVoided(Event):
    author: str
    order: Json
    reason: str

    section = Section.VOID
    says = Text(
        "{author:whose your order} “{order:order}” is void: {reason:word}.",
        "{author:whose ваш приказ} «{order:order}» не выполнен: {reason:word}.",
    )
