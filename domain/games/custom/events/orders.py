"""Orders, what a rulebook tells, its winners, and faults."""

from collections.abc import Hashable
from typing import Literal

from ....common.outcomes import VICTORY, GameFinished
from ....core.events import CountryEvent, Event, Section
from ....core.models import Json, Model
from ....core.outcomes import Alarm
from ....core.text import Message, Text
from ..formulas.faults import FAULTS
from ..formulas.phrases import Printed, said

FAULT = Text(
    "{step}{subject}, line {line:plain}: `{statement}`: {cause}{within}{values}",
    "{step}{subject}, строка {line:plain}: `{statement}`: {cause}{within}{values}",
)
FOR = Text(" ({subject})", " ({subject})")
WITHIN = Text(", in the formula of {name}, line {line:plain}", "; это в формуле показателя {name}, строка {line:plain}")
VALUES = Text(". The values: {filled}", ". Значения: {filled}")
GROUND = Text("“{step}”{conditions}", "«{step}»{conditions}")
CONDITIONS = Text(" (line {line:plain}: {conditions})", " (строка {line:plain}: {conditions})")


class OrderGiven(CountryEvent):
    """Its country may be `gm`."""

    since = 2

    order: Json

    says = Text("{country:name} {~orders}: {order:order}", "{country:name} {~отдаёт} приказ: {order:order}")


class OrderAnnounced(OrderGiven):
    section = Section.NEWS
    says = Text(
        "{country:name} openly {~orders}: “{order:order}”.", "{country:name} открыто {~отдаёт} приказ: «{order:order}»."
    )


class OrderVoidedByRule(OrderGiven):
    text: Printed

    section = Section.VOID
    says = Text(
        "{country:whose your order} “{order:order}” is void: {text}",
        "{country:whose ваш приказ} «{order:order}» не выполнен: {text}",
    )

    def sentence(self) -> Message:
        return self.says(country=self.country, order=self.order, text=said(self.text))


class TextTold(Event):
    since = 2

    text: Printed

    section = Section.INTELLIGENCE
    says = Text("{text}", "{text}")

    def sentence(self) -> Message:
        return said(self.text)


class TextAnnounced(TextTold):
    section = Section.NEWS
    says = Text("{text}", "{text}")


class Ground(Model):
    """A step that named a winner, and the `if`s that led there."""

    step: str
    line: int | None = None
    conditions: list[str] = []

    def sentence(self) -> Message:
        quoted = CONDITIONS(line=self.line, conditions=self.conditions) if self.conditions else ""
        return GROUND(step=self.step, conditions=quoted)


class GameWon(GameFinished):
    since = 2

    grounds: list[Ground]

    says = Text("The game is over. {victory} The grounds: {grounds}.", "Игра окончена. {victory} Основание: {grounds}.")

    def sentence(self) -> Message:
        return self.says(victory=VICTORY(winners=self.winners), grounds=[ground.sentence() for ground in self.grounds])


class Mishap(Model):
    """A fault, with all that the GM needs to find it."""

    step: str
    subject: Printed
    line: int
    statement: str
    cause: Literal[tuple(FAULTS)]  # type: ignore[valid-type]
    filled: Printed
    # The figure in whose own formula it arose, and that one's line.
    within: tuple[str, int] | None

    def gist(self) -> tuple[Hashable, Message]:
        return (self.line, self.cause), self.sentence()

    def sentence(self) -> Message:
        return FAULT(
            step=self.step,
            subject=FOR(subject=said(self.subject)) if self.subject else "",
            line=self.line,
            statement=self.statement,
            cause=FAULTS[self.cause],
            within=WITHIN(name=self.within[0], line=self.within[1]) if self.within else "",
            values=VALUES(filled=said(self.filled)) if self.filled else "",
        )


class RunFaulted(OrderGiven, Alarm):
    fault: Mishap

    section = Section.MASTER
    says = Text(
        "Warning: a fault in the rulebook voids “{order:order}”. {fault}.",
        "Внимание: из-за сбоя в правилах не выполнен приказ «{order:order}». {fault}.",
    )

    def sentence(self) -> Message:
        return self.says(order=self.order, fault=self.fault.sentence())

    def gist(self) -> tuple[Hashable, Message]:
        return self.fault.gist()


class DelayFaulted(CountryEvent, Alarm):
    since = 2

    fault: Mishap

    section = Section.MASTER
    says = Text(
        "Warning: a fault in the rulebook drops an order's delayed change. {fault}.",
        "Внимание: из-за сбоя в правилах пропало отложенное изменение по приказу. {fault}.",
    )

    def sentence(self) -> Message:
        return self.says(fault=self.fault.sentence())

    def gist(self) -> tuple[Hashable, Message]:
        return self.fault.gist()
