"""Who learns what of a change: the events that the machine's journal becomes."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ....common.outcomes import OrderCited
from ....core.events import GM, Event, Events, Told
from ....core.orders import Order
from ....core.quantities import Number, simplest
from ..events.changes import ChangeDelayed, ChangeQueued, NumberChanged, Reckoning, ValueChanged, WorkingShown
from ..events.state import apart, holder_of
from ..formulas.frame import ALL, NOBODY, Frame, Worked
from ..formulas.phrases import Phrase
from ..reading.model import NUMBER, Figure, Key
from . import workings


class Why(NamedTuple):
    """What lies behind a change."""

    step: str
    # Who sees the step: everyone, unless it is a secret order.
    step_seen: int
    order: Order | None = None
    because: Phrase | None = None
    worked: Worked | None = None
    # For a delayed change: the turn that fixed it, its working then, and who saw all of that.
    fixed: tuple[int, Sequence[Reckoning], int] | None = None

    def reason(self, figure: Figure, viewers: int) -> Phrase:
        """What all the figure's viewers may be told. Were it to hang on who is watching, it would show that."""
        if self.because is not None:
            return self.because
        known = self.step_seen == ALL or (not figure.watched and not viewers & ~self.step_seen)
        return [self.step] if known else []

    def working(self, frame: Frame) -> tuple[Sequence[Reckoning], int]:
        if self.worked:
            return workings.reckonings(frame.book.source, self.worked), self.worked.seen & self.step_seen
        return self.fixed[1:] if self.fixed else ((), NOBODY)


def change(
    kind: type[NumberChanged], figure: Figure, key: Key, before: Any, after: Any, why: Why, frame: Frame
) -> Events:
    viewers, path = frame.sight[figure.number][key], figure.path(key)
    fields = {"country": holder_of(path), "path": path, "reason": why.reason(figure, viewers), "after": after}
    event = (
        kind(**fields, amount=simplest(after - before))
        if figure.type == NUMBER
        else ValueChanged(**fields, before=before)
    )
    return _with_its_working(frame, figure, event, viewers, why, why.working(frame))


def delay(figure: Figure, key: Key, due: Number, sign: str, operand: Any, why: Why, frame: Frame) -> Iterator[Told]:
    viewers, path = frame.sight[figure.number][key], figure.path(key)
    fields: dict[str, Any] = {"country": holder_of(path), "path": path, "turn": due}
    reckonings, seen = working = why.working(frame)
    yield ChangeQueued(
        **fields,
        step=why.step,
        fixed_in=frame.turn,
        reckonings=list(reckonings),
        step_seen=list(frame.audience(why.step_seen)),
        working_seen=list(frame.audience(seen)),
    ).to_gm()
    event = ChangeDelayed(**fields, sign=sign, **apart(operand), reason=why.reason(figure, viewers))  # type: ignore[arg-type]
    yield from _with_its_working(frame, figure, event, viewers, why, working)


def plainly(event: Event, seen: int, order: Order | None, frame: Frame) -> Events:
    told = Told(event, frame.audience(seen))
    return [told.because(order) if order else told]


def _with_its_working(
    frame: Frame, figure: Figure, event: Any, viewers: int, why: Why, working: tuple[Sequence[Reckoning], int]
) -> Iterator[Told]:
    reckonings, seen = working
    fields = {"country": event.country, "path": event.path, "step": why.step, "turn": why.fixed and why.fixed[0]}
    if not event.reason and why.step_seen != ALL and (named_only := viewers & why.step_seen & ~seen):
        yield Told(WorkingShown(**fields, reckonings=[], rolls=[]), frame.audience(named_only))
    rolls = workings.rolls(why.worked) if why.worked else []
    yield Told(WorkingShown(**fields, reckonings=list(reckonings), rolls=rolls), frame.audience(viewers & seen))
    told = Told(event, frame.audience(viewers))
    if why.order and figure.watched:
        # The log cites an order in the event itself when only its author is told, which would show that nobody spies.
        author = NOBODY if why.order.author == GM else frame.bits[why.order.author]
        yield Told(OrderCited(), frame.audience(viewers & author)).because(why.order)
    elif why.order:
        told.because(why.order)
    yield told
