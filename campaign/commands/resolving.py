"""Resolving the open turn."""

import secrets
from collections.abc import Iterator
from typing import NamedTuple

from letopis.domain.common.checking import FINISHED
from letopis.domain.common.running.closing import DiceForeseen, RoundDrawn
from letopis.domain.common.running.corrections import ChangesNamed, SheetLapsed
from letopis.domain.common.running.sheets import (
    BOT,
    SheetAccepted,
    SheetCounted,
    SheetsChanged,
    SheetSetAside,
    WholeSheet,
)
from letopis.domain.core.dice import Dice
from letopis.domain.core.errors import Refused, UsageError
from letopis.domain.core.events import GM, Fact
from letopis.domain.core.outcomes import Alarm
from letopis.domain.core.text import Text
from letopis.projections.results.rulings import SHORT_CODE
from letopis.projections.results.turns import Previewed, Resolved
from letopis.store.chains import receipt_code
from letopis.store.records import topics

from .. import closings, playing, rulings
from ..actions import require_verdicts
from ..bots import bot_sheet, routine_sheet
from ..inputs.parsing import whole_text
from ..playing import Checked, TurnAttempt
from ..reader import LogReader
from ..turn_inputs import TurnInputs
from . import scheduling
from .expecting import preview_token
from .fair_dice import choose_dice, sheets_changed
from .step import Step

AWAITED = Text(
    "turn {turn:plain} still awaits {countries:name}; wait for them, or go on {@:with --force|with “Go on without…” "
    "ticked}",
    "в ходу {turn:plain} ещё не сдали приказы: {countries:name}; дождитесь их или повторите {@:с --force|с отметкой "
    "«Считать без несданных…»}",
)
NO_LONGER_HOLDS = Text(
    "turn {turn:plain}: the sheet of {country:name} no longer holds ({problems}). Hand in a corrected one, or go on "
    "{@:with --force|with “Go on without…” ticked} to set it aside",
    "ход {turn:plain}: приказы {country:name.gen} больше не подходят: {problems}. Сдайте исправленные или повторите "
    "{@:с --force|с отметкой «Считать без несданных…»}, и они не будут учтены",
)
RULING_FAILS = Text(
    "the GM's orders {@:given with --now|that were applied at once} after turn {turn:plain} no longer hold "
    "({problems}). Take them back {@:with `retract GAME gm --receipt {code}`|with “Retract this ruling”}, or go on "
    "{@:with --force|with “Go on without…” ticked} to set them aside",
    "приказы мастера, {@:отданные с --now|исполненные сразу} после хода {turn:plain}, больше не подходят: {problems}. "
    "Отзовите их {@:командой `retract GAME gm --receipt {code}`|кнопкой «Отозвать это распоряжение»} или повторите "
    "{@:с --force|с отметкой «Считать без несданных…»}, и они не будут учтены",
)
SALT_OR_KEEP = Text(
    "a new salt gives new dice, so choose it {@:or --keep-dice|or the old dice}",
    "новая соль меняет кубики: выберите её {@:или --keep-dice|или прежние кубики}",
)
NEEDS_ROUND = Text(
    "the turn is closed, and needs its beacon's round: {@:run `resolve`, and then `redo`|press Resolve, and then "
    "Redo} for any later turns",
    "ход закрыт, и ему нужен раунд маяка: {@:запустите `resolve`|нажмите «Посчитать»}, а для следующих ходов, если "
    "нужно, {@:— `redo`|— «Пересчитать»}",
)

NOTEWORTHY = (ChangesNamed, SheetSetAside, SheetLapsed)


class Ready(NamedTuple):
    sheets: list[Checked]
    lapsed: dict[str, SheetAccepted]
    absent: list[str]


def resolve(step: Step, *, force: bool, salt: str | None, keep_dice: bool, drawn: RoundDrawn | None) -> Resolved:
    """Resolve the open turn, and on through those that are nobody's."""
    if step.present.world().finished:
        raise Refused(FINISHED())
    start, absent = step.index.chains.number, _awaited(step.reader)
    if drawn:
        # Closing made the checks, and nothing can be mended now. The round also serves the turns that are nobody's.
        step.add(drawn.to_all(), step.present.world().turn + 1)
        step.flush()
        force, salt, keep_dice = True, drawn.randomness, False
    turns = [resolve_once(step, wait=not force, strict=not force, salt=salt, keep_dice=keep_dice)]
    while (world := step.present.world()).idle() and not world.finished:
        turns.append(resolve_once(step, wait=False, strict=not force, salt=salt, keep_dice=keep_dice))
    scheduling.post_next(step)
    return resolved(step.reader, turns, noteworthy(step.reader, start), absent)


def resolved(reader: LogReader, turns: list[int], notes: list[Fact], absent: list[str]) -> Resolved:
    """How things stand, now that these turns are resolved."""
    attempt, world = reader.index.attempt(turns[-1]), reader.world(GM)
    again = [turn for turn in turns if reader.index.attempt(turn) > 1]
    return Resolved(turns, attempt, reader.index.fingerprint, world, _awaited(reader), absent, notes, again)


def noteworthy(reader: LogReader, start: int) -> list[Fact]:
    """What the GM must hear of the sheets, from the events after that one."""
    return [
        record.fact() for record in reader.log.records(after=start, topics=topics(*NOTEWORTHY, *Alarm.__subclasses__()))
    ]


def _awaited(reader: LogReader) -> list[str]:
    world = reader.world(GM)
    standing = reader.inputs(world.turn + 1).standing(world.paused)
    return [country for country in world.players_awaited() if country not in standing]


def preview(step: Step, *, force: bool, salt: str | None, keep_dice: bool, drawn: RoundDrawn | None) -> Previewed:
    """The events are gone once a dry run's transaction ends, so they are read now."""
    from ..queries.reading import report

    token = preview_token(step.reader)
    done = resolve(step, force=force, salt=salt, keep_dice=keep_dice, drawn=drawn)
    return Previewed(done, report(step.reader, GM, done.turns[-1]), token)


def resolve_once(step: Step, *, wait: bool, strict: bool, salt: str | None, keep_dice: bool) -> int:
    """To the turn's end or its next pause. If it is not strict, it sets aside the sheets that no longer hold."""
    if salt and keep_dice:
        raise UsageError(SALT_OR_KEEP())
    if step.index.closed:
        raise Refused(NEEDS_ROUND())
    world = step.present.world()
    turn, stage = world.turn + 1, world.paused
    inputs = step.reader.inputs(turn)
    sheets, lapsed, absent = ready(step, inputs, wait=wait, strict=strict)
    closing = closings.binding(step.reader, inputs, stage, world.state.tree)
    sheets += playing.checked(step.present, closing.automatic) if closing else automatic(step, absent)
    began = choose_dice(step.reader, inputs, stage, salt and whole_text(salt), keep_dice)
    attempt = _resumed(step, inputs) if stage else TurnAttempt(step.present)

    if changes := inputs.changes(stage, step.reader.undone(inputs)):
        step.add(changes.to_all(), turn)
        step.flush()
    if closings.needs_mark(step.reader, turn, stage, closing, began.salt):
        step.add(DiceForeseen(turn=turn).to_all(), turn)
    if sheets_changed(step.reader, inputs, stage):
        step.add(SheetsChanged().to_gm(), turn)
    step.add(began.to_all(), turn)
    step.add_all(attempt.stage(sheets, Dice(step.reader.secret(inputs), began.salt), lapsed.values()), turn)
    if step.needs_commitment(turn):
        step.commit_to_dice(turn + 1)
    step.post_fingerprint("resolution", turn)
    for sheet in inputs.rulings() if not step.present.world().paused else ():
        rule(step, sheet, strict=strict)
    return turn


def ready(step: Step, inputs: TurnInputs, *, wait: bool, strict: bool) -> Ready:
    """The standing sheets, once they have passed the checks that resolving and closing share."""
    world = step.present.world()
    turn, stage = inputs.turn, world.paused
    standing = inputs.standing(stage)
    absent = [country for country in world.awaited() if country not in standing]
    if wait and (late := [country for country in world.players_awaited() if country in absent]):
        raise Refused(AWAITED(turn=turn, countries=late))
    lapsed = rulings.lapsed(step.reader, inputs, world)
    sheets = playing.checked(step.present, (sheet for id, sheet in standing.items() if id not in lapsed))
    for one in sheets if strict else ():
        _require_holds(one, NO_LONGER_HOLDS, turn)
    if strict:
        redone = [] if wait else [run for runs in step.reader.undone(inputs)[-1:] for run in runs[stage : stage + 1]]
        require_verdicts(step.present.game, turn, (one.filed for one in sheets), redone)
    return Ready(sheets, lapsed, absent)


def automatic(step: Step, absent: list[str]) -> list[Checked]:
    played = absent if step.present.world().rules.absent != "pass" else []
    return [one for one in playing.checked(step.present, _automatic_sheets(step, played)) if not one.problems]


def rule(step: Step, sheet: SheetAccepted, *, strict: bool = True) -> str:
    """Carry out a sheet that the GM gave between turns."""
    (one,) = playing.checked(step.present, [sheet])
    if strict:
        _require_holds(one, RULING_FAILS, step.index.latest)
    step.add_all(playing.ruling(step.present, one), step.index.latest)
    return step.post_fingerprint("ruling")


def _require_holds(one: Checked, refusal: Text, turn: int) -> None:
    if one.problems:
        problems = [problem.message for problem in one.problems[:5]]
        raise Refused(
            refusal(turn=turn, country=one.filed.country, problems=problems, code=one.filed.code[:SHORT_CODE])
        )


def _resumed(step: Step, inputs: TurnInputs) -> TurnAttempt:
    """A paused turn's rules cannot be stored midway, so they are run again up to the pause."""
    step.present = step.restored(inputs.turn - 1)
    attempt = TurnAttempt(step.present)
    for stage, run in enumerate(inputs.attempts[step.index.attempt(inputs.turn)]):
        counted = {sheet.country: sheet for sheet in (record.event for record in run.counted)}
        as_sent = [counted.pop(author) for author in inputs.standing(stage) if author in counted]
        sheets = playing.checked(step.present, [*as_sent, *counted.values()])
        attempt.stage(sheets, Dice(step.reader.secret(inputs), run.salt))
    return attempt


def _automatic_sheets(step: Step, countries: list[str]) -> Iterator[WholeSheet]:
    for country in countries:
        world = step.present.world(country)
        if world.rules.absent == "bot":
            orders = bot_sheet(world, country, "cautious")
        elif not (orders := routine_sheet(step.reader, world, country)):
            continue
        sheet = {"country": country, "orders": orders, "text": "", "entered_by": BOT, "nonce": secrets.token_hex(16)}
        code = receipt_code(step.index.id, world.turn + 1, sheet)
        yield SheetCounted.model_validate(
            {**sheet, "stage": world.paused, "earlier": [], "skipped_lines": [], "sent_at": None, "code": code}
        )
