"""The two events that the engine itself makes for a rule: a roll, and an order that is void."""

from .events import Event, Section
from .models import Json
from .text import Text

TOPIC_PREFIX = "common"


class DieRolled(Event):
    label: str
    sides: int
    value: int

    says = Text("The d{sides:plain} for {label} shows {value}.", "Бросок d{sides:plain} ({label}): {value}.")


class OrderVoided(Event):
    author: str
    order: Json
    reason: str

    section = Section.VOID
    says = Text(
        "{author:whose your order} “{order:order}” is void: {reason:word}.",
        "{author:whose ваш приказ} «{order:order}» не выполнен: {reason:word}.",
    )
