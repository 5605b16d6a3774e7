"""Changes of figures, made now or put off, and their workings."""

from collections.abc import Iterator
from typing import Any, Literal

from ....core.events import CountryEvent
from ....core.models import Model
from ....core.outcomes import DieRolled, Unrolled, Working
from ....core.quantities import Exact
from ....core.state import ABSENT, Path, State
from ....core.text import Message, Text
from ..formulas.frame import cell
from ..formulas.phrases import Printed, said
from ..reading.words import shown
from .state import Delay, Other

MOST_RECENT = 12

WITH_A_REASON = Text(" ({reason})", " ({reason})")
RECKONED = Text("Line {line:plain}: {statement}", "Строка {line:plain}: {statement}")
RECKONED_TO = Text("Line {line:plain}: {statement}  →  {filled}", "Строка {line:plain}: {statement}  →  {filled}")
SET_IN = Text("Set going in turn {turn:plain}", "Начато на ходу {turn:plain}")


class Reckoning(Model):
    """A line of the rulebook, and its formula with the values put in."""

    line: int
    statement: str
    filled: Printed

    def sentence(self) -> Message:
        return (RECKONED_TO if self.filled else RECKONED)(**self.__dict__ | {"filled": said(self.filled)})


class FigureEvent(CountryEvent, Unrolled):
    """Its country is `gm` for a figure of the world or of a row."""

    since = 2

    path: Path


class WorkingShown(FigureEvent, Working):
    """What lies behind the next change of this figure. Fewer may know that than see the change itself."""

    since = 2

    step: str
    reckonings: list[Reckoning]
    rolls: list[DieRolled]
    # For a delayed change, the turn that fixed it.
    turn: int | None

    says = Text("{path:figure}, by {step}. {reckonings}", "{path:figure}; причина: {step}. {reckonings}")

    def lines(self) -> Iterator[Message]:
        if self.turn is not None:
            yield SET_IN(turn=self.turn)
        yield from (reckoning.sentence() for reckoning in self.reckonings)

    def dice(self, recent: list[DieRolled]) -> list[DieRolled]:
        """Its own, and before them those of the same step that may have led to it."""
        same = [roll for roll in recent if shown(roll.label).startswith(f"{shown(self.step)}/")]
        return [roll for roll in same[-MOST_RECENT:] if roll not in self.rolls] + self.rolls

    def completed(self, event: Any) -> Any:
        if isinstance(event, Reasoned) and event.path == self.path:
            return event if event.reason else event.model_copy(update={"reason": [self.step]})
        return None

    def sentence(self) -> Message:
        return self.says(path=self.path, step=self.step, reckonings=list(self.lines()) or "")


class Reasoned(FigureEvent):
    """Its reason is empty where that would name an order which not all of its viewers see."""

    reason: Printed

    def why(self) -> Message | str:
        return WITH_A_REASON(reason=said(self.reason)) if self.reason else ""


class NumberChanged(Reasoned):
    amount: Exact
    after: Exact

    says = Text(
        "{path:figure}: {before:value} → {after:value}{why}.", "{path:figure}: {before:value} → {after:value}{why}."
    )

    def apply(self, state: State) -> None:
        state.set(self.path, self.after)

    def sentence(self) -> Message:
        before, after = (self.path, self.after - self.amount), (self.path, self.after)
        return self.says(path=self.path, before=before, after=after, why=self.why())


class CostPaid(NumberChanged):
    says = Text(
        "{path:figure}: paid, {before:value} → {after:value}{why}.",
        "{path:figure}: оплата, {before:value} → {after:value}{why}.",
    )


class CostReturned(NumberChanged):
    says = Text(
        "{path:figure}: given back, {before:value} → {after:value}{why}.",
        "{path:figure}: возврат, {before:value} → {after:value}{why}.",
    )


class AmountMovedOut(NumberChanged):
    """A move is two events, since those who see one end need not see the other."""

    says = Text(
        "{path:figure}: moved out, {before:value} → {after:value}{why}.",
        "{path:figure}: убыло, {before:value} → {after:value}{why}.",
    )


class AmountMovedIn(NumberChanged):
    says = Text(
        "{path:figure}: moved in, {before:value} → {after:value}{why}.",
        "{path:figure}: прибыло, {before:value} → {after:value}{why}.",
    )


class ValueChanged(Reasoned):
    before: Other
    after: Other

    says = Text(
        "{path:figure}: {before:value} → {after:value}{why}.", "{path:figure}: {before:value} → {after:value}{why}."
    )

    def apply(self, state: State) -> None:
        state.set(self.path, self.after)

    def sentence(self) -> Message:
        return self.says(path=self.path, before=(self.path, self.before), after=(self.path, self.after), why=self.why())


class ChangeDelayed(Reasoned):
    turn: Exact
    sign: Literal["=", "+="]
    number: Exact | None
    other: Other

    says = Text(
        "{path:figure}: {change} in turn {turn:plain}{why}.", "{path:figure}: {change} на ходу {turn:plain}{why}."
    )

    def apply(self, state: State) -> None:
        entry = Delay.entry(self)  # type: ignore[arg-type]
        state.show(("delayed",), {cell(self.path): [*_waiting(state, self.path), entry]})

    def sentence(self) -> Message:
        becomes, moves = Text("becomes {value:value}", "станет {value:value}"), Text("{value:change}", "{value:change}")
        value = (self.path, self.other if self.number is None else self.number)
        change = (becomes if self.sign == "=" else moves)(value=value)
        return self.says(path=self.path, change=change, turn=self.turn, why=self.why())


class ChangeQueued(FigureEvent):
    """The GM's record of a delayed change: its place among all that are due with it, and what to say of it then."""

    turn: Exact
    step: str
    fixed_in: int
    reckonings: list[Reckoning]
    # Who sees the step, and who all that went into the working: ids, or "public".
    step_seen: list[str]
    working_seen: list[str]

    says = Text(
        "{path:figure}: a change is queued for turn {turn:plain}.", "{path:figure}: изменение ждёт хода {turn:plain}."
    )

    def apply(self, state: State) -> None:
        queue = state.get(("queue", str(self.turn)))
        reckonings = [[one.line, one.statement, one.filled] for one in self.reckonings]
        entry = [list(self.path), self.step, self.fixed_in, reckonings, self.step_seen, self.working_seen]
        state.show(("queue", str(self.turn)), {str(0 if queue is ABSENT else len(queue)): entry})


class DelayEnded(FigureEvent):
    """The oldest change of this figure that waited for this turn. If it changes anything, that event comes next."""

    turn: Exact

    says = Text("{path:figure}: a delayed change is due.", "{path:figure}: подошёл срок отложенного изменения.")

    def apply(self, state: State) -> None:
        waiting = list(_waiting(state, self.path))
        for place in [place for place, entry in enumerate(waiting) if entry[0] == self.turn][:1]:
            del waiting[place]
        if waiting:
            state.set(("delayed", cell(self.path)), waiting)
        else:
            state.remove(("delayed", cell(self.path)))
        state.remove(("queue", str(self.turn)))


class FigureDerived(FigureEvent):
    number: Exact | None
    other: Other
    # Its formula faults, so it has no value.
    faulty: bool

    says = Text(
        "{path:figure} is now {value:value}, by its formula.", "{path:figure}: теперь {value:value}, по своей формуле."
    )

    @property
    def value(self) -> Any:
        return self.other if self.number is None else self.number

    def apply(self, state: State) -> None:
        state.set(self.path, self.value)
        if self.faulty:
            state.show(("faulty",), {cell(self.path): True})
        else:
            state.remove(("faulty", cell(self.path)))

    def sentence(self) -> Message:
        return self.says(path=self.path, value=(self.path, self.value))


def _waiting(state: State, path: Path) -> list[Any]:
    waiting: list[Any] = state.tree.get("delayed", {}).get(cell(path), [])
    return waiting
