"""Rolling a mistaken resolution back, and playing forward again."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager

from letopis.campaign.commands import resolving
from letopis.campaign.commands.expecting import ANYTHING, Expected
from letopis.campaign.commands.retracting import DECLASSIFIED
from letopis.campaign.commands.step import Step
from letopis.campaign.reader import Progress
from letopis.domain.common.outcomes import OrderCited
from letopis.domain.common.running.campaign import TurnRolledBack
from letopis.domain.common.running.sheets import BOT
from letopis.domain.common.verdicts.events import VerdictCited
from letopis.domain.core.errors import Refused
from letopis.domain.core.events import EVERYONE, Fact
from letopis.domain.core.text import Text
from letopis.projections.results.rollbacks import RolledBack
from letopis.projections.results.turns import Redone
from letopis.store.records import audience_of

NOTES = (OrderCited, VerdictCited)

CANNOT_REOPEN = Text(
    "turn {turn:plain} cannot be reopened: the resolved turns are {first:plain} to {latest:plain}",
    "ход {turn:plain} нельзя открыть заново: посчитаны ходы с {first:plain} по {latest:plain}",
)
NOTHING_RESOLVED = Text(
    "no turn is resolved, so there is nothing to roll back", "посчитанных ходов нет, откатывать нечего"
)
NOTHING_TO_REDO = Text(
    "no turn was rolled back, so there is nothing to redo", "отменённых ходов нет, пересчитывать нечего"
)


def rollback(step: Step, turn: int, reason: str) -> RolledBack:
    index = step.index
    if index.opened:
        raise Refused(DECLASSIFIED())
    if index.latest == index.first:
        raise Refused(NOTHING_RESOLVED())
    if not index.first < turn <= index.latest:
        raise Refused(CANNOT_REOPEN(turn=turn, first=index.first + 1, latest=index.latest))
    last, shown = index.latest, _shown(step, turn)
    return RolledBack(turn, last, reopen(step, turn, reason), shown)


def reopen(step: Step, turn: int, reason: str) -> str:
    step.present = step.restored(turn - 1)
    step.add(TurnRolledBack(first=turn, last=step.index.latest, reason=reason).to_all(), turn)
    return step.post_fingerprint("rollback", turn - 1)


def redo(
    new_step: Callable[[Expected], AbstractContextManager[Step]],
    expected: Expected,
    force: bool,
    salt: str | None,
    keep_dice: bool,
    progress: Progress | None,
) -> Redone:
    turns: list[int] = []
    notes: list[Fact] = []
    try:
        while True:
            with new_step(ANYTHING if turns else expected) as step:
                if not step.reader.is_reopened():
                    break
                start = step.index.chains.number
                turn = _redo_once(step, force, salt, keep_dice)
                done = resolving.resolved(
                    step.reader, sorted({*turns, turn}), notes + resolving.noteworthy(step.reader, start), []
                )
            turns, notes = done.turns, done.notes
            if progress:
                progress(len(turns), step.index.reached - turns[0] + 1)
    except Refused as refusal:
        if not turns:
            raise
        return Redone(done, refusal.message)
    if not turns:
        raise Refused(NOTHING_TO_REDO())
    return Redone(done, None)


def _redo_once(step: Step, force: bool, salt: str | None, keep_dice: bool) -> int:
    """A country that passed the first time passes again. One whose sheet was retracted since is awaited."""
    world = step.present.world()
    inputs = step.reader.inputs(world.turn + 1)
    last = step.reader.undone(inputs)[-1]
    counted = [record.event for run in last[world.paused : world.paused + 1] for record in run.counted]
    gone = {sheet.country for sheet in counted if sheet.entered_by != BOT} - inputs.standing(world.paused).keys()
    if not force and (awaited := [country for country in world.players_awaited() if country in gone]):
        raise Refused(resolving.AWAITED(turn=inputs.turn, countries=awaited))
    return resolving.resolve_once(step, wait=False, strict=not force, salt=salt, keep_dice=keep_dice)


def _shown(step: Step, first: int) -> dict[str, list[Fact]]:
    """The secret events that each country saw in the turns to be undone."""
    shown = defaultdict(list)
    for turn in range(first, step.index.latest + 1):
        for record in step.reader.records(turn):
            secret = audience_of(record.audience) not in (EVERYONE, ())
            if secret and step.reader.stands(record) and not record.kind.lasting and record.kind not in NOTES:
                for country in audience_of(record.audience):
                    shown[country].append(record.fact())
    return dict(sorted(shown.items()))
