"""Closing the open turn, so that nobody knows its dice while its sheets can change, and opening it again."""

from letopis.domain.common.checking import FINISHED
from letopis.domain.common.running.closing import Chain, RoundDrawn, SheetAutomated, TurnClosed, TurnReopened
from letopis.domain.core.errors import Refused
from letopis.domain.core.events import PUBLIC
from letopis.domain.core.text import Text
from letopis.projections.results.closings import Closed, Reopened

from .. import closings
from ..beacon import rounds
from ..beacon.chains import due_time, first_round
from ..reader import LogReader
from . import resolving
from .expecting import MOVED_ON
from .step import Step

ALREADY = Text(
    "turn {turn:plain} is already closed; resolve it once its round is due, at {due:moment}, or {@:`reopen` it|reopen "
    "it}",
    "ход {turn:plain} уже закрыт; посчитайте его после {due:moment} или откройте снова{@: (`reopen`)|}",
)
NOT_CLOSED = Text("the turn is not closed, so it already takes sheets", "ход не закрыт: приказы и так принимаются")
NO_SALT = Text(
    "the turn is closed, so its salt comes from the beacon; resolve it {@:without --salt|with no salt of yours}",
    "ход закрыт, и соль для него даёт маяк; посчитайте его {@:без --salt|без своей соли}",
)
NEEDS_NO_ROUND = Text(
    "the turn is not closed, so it needs no round; {@:`close` it|close it} first, or resolve it without one",
    "ход не закрыт, и раунд маяка ему не нужен; сначала закройте его{@: (`close`)|} или посчитайте без раунда",
)


def close(step: Step, chain: Chain, minutes: float, *, force: bool) -> Closed:
    world = step.present.world()
    if world.finished:
        raise Refused(FINISHED())
    if closed := closings.current(step.reader):
        raise Refused(ALREADY(turn=closed.turn, due=closed.due))
    turn, round = world.turn + 1, first_round(chain, step.now, minutes)
    ready = resolving.ready(step, step.reader.inputs(turn), wait=not force, strict=not force)
    for one in resolving.automatic(step, ready.absent):
        step.add(SheetAutomated(**one.filed.__dict__).privately(), turn)
    closed = TurnClosed(turn=turn, stage=world.paused, chain=chain, round=round, due=due_time(chain, round))
    step.add(closed.to_all(), turn)
    return Closed(step.reader.title(step.formatter(PUBLIC)), closed, step.post_fingerprint("closing"))


def reopen(step: Step, reason: str) -> Reopened:
    if not (closed := closings.current(step.reader)):
        raise Refused(NOT_CLOSED())
    reopened = TurnReopened(turn=closed.turn, reason=reason, due=closed.due, late=step.now >= closed.due)
    step.add(reopened.to_all(), closed.turn)
    return Reopened(reopened, step.post_fingerprint("reopening"))


def require_same(reader: LogReader, before: LogReader) -> None:
    """The round was drawn for that closing, and serves no other."""
    if reader.index.closed != before.index.closed:
        raise Refused(MOVED_ON())


def draw(reader: LogReader, source: rounds.RoundSource | None, *, salt: str | None, preview: bool) -> RoundDrawn | None:
    """It is done before the campaign is locked, as a relay may be slow. A rolled-back turn has its round already."""
    if not (closed := closings.current(reader)):
        if source is not None and not closings.drawn(reader, reader.world(PUBLIC).turn + 1):
            raise Refused(NEEDS_NO_ROUND())
        return None
    if salt is not None:
        raise Refused(NO_SALT())
    if preview:
        rounds.require_due(closed)
    return rounds.obtain(closed, source)
