"""Doing, once, what the schedule has made due."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import UTC, datetime

from letopis.domain.common.running.schedule import GraceGiven, Hindrance, TurnHeld
from letopis.domain.core.errors import Refused
from letopis.domain.core.text import Message
from letopis.projections.formatter import Formatter, away_from_a_terminal
from letopis.projections.results.schedules import Ticked
from letopis.projections.times import timestamp

from ..beacon.chains import read_chain
from ..open_turn import Due, OpenTurn
from ..reader import LogReader
from . import closing, resolving, scheduling
from .step import Step

CLOSING_MINUTES = 10

NewStep = Callable[[], AbstractContextManager[Step]]


def tick(reader: LogReader, new_step: NewStep, *, can_post: bool) -> Ticked:
    """What is due is worked out again under the lock, so of two who keep one schedule, one acts."""
    seen = OpenTurn.of(reader, datetime.now(UTC))
    if not seen or (due := seen.due(can_post)).deed == "nothing":
        return Ticked("nothing", scheduling.scheduled(reader, []), seen.held() if seen else None)
    try:
        drawn = closing.draw(reader, None, salt=None, preview=False) if due.deed == "resolved" else None
    except Refused as refusal:
        return _hold(new_step, seen, "beacon", refusal.message)
    try:
        with new_step() as step:
            now = OpenTurn.of(step.reader, datetime.fromisoformat(step.now))
            if not now or now.place != seen.place or now.due(can_post) != due:
                return Ticked("nothing", scheduling.scheduled(step.reader, []))
            if due.deed == "resolved":
                done = resolving.resolve(step, force=True, salt=None, keep_dice=False, drawn=drawn)
                return Ticked("resolved", scheduling.scheduled(step.reader, []), result=done)
            return _carry_out(step, now, due)
    except Refused as refusal:
        return _hold(new_step, seen, "rules", refusal.message)


def _carry_out(step: Step, turn: OpenTurn, due: Due) -> Ticked:
    match due.deed:
        case "closed":
            closed = closing.close(step, read_chain(None), CLOSING_MINUTES, force=True)
            return Ticked("closed", scheduling.scheduled(step.reader, []), result=closed)
        case "resumed":
            resumed = turn.schedule.model_copy(update={"paused": False, "paused_until": None})
            scheduling.change(step, turn.schedule, resumed)
        case "posted":
            scheduling.post_next(step)
        case "grace":
            until = turn.now.replace(microsecond=0) + due.grace
            step.add(GraceGiven(stage=turn.stage, until=timestamp(until), slept=due.slept).to_all(), turn.turn)
            scheduling.post(step, until)
        case "held" if due.why:
            return _held(step, turn, due.why, "")
    return Ticked(due.deed, scheduling.scheduled(step.reader, []))


@away_from_a_terminal()
def _hold(new_step: NewStep, seen: OpenTurn, why: Hindrance, refusal: Message) -> Ticked:
    """A relay is asked again and again, but the GM hears of it once, on a page or in a chat."""
    with new_step() as step:
        now = OpenTurn.of(step.reader, datetime.fromisoformat(step.now))
        if not now or now.place != seen.place:
            return Ticked("nothing", scheduling.scheduled(step.reader, []))
        if (held := now.held()) and held.why == why:
            return Ticked("held", scheduling.scheduled(step.reader, []), held)
        return _held(step, now, why, Formatter(step.index.language, now.world.state.tree)(refusal))


def _held(step: Step, turn: OpenTurn, why: Hindrance, detail: str) -> Ticked:
    held = TurnHeld(turn=turn.turn, stage=turn.stage, why=why, detail=detail)
    step.add(held.to_gm(), turn.turn)
    return Ticked("held", scheduling.scheduled(step.reader, []), held)
