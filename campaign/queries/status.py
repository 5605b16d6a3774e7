"""The open turn, and whose sheets are in."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING

from letopis.domain.common.running.schedule import TurnHeld
from letopis.domain.common.running.sheets import SheetAccepted
from letopis.domain.common.verdicts.cases import Case, cases, filed_in, stale
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.models import plain
from letopis.domain.core.orders import Order
from letopis.projections.folds import Folds
from letopis.projections.results.closings import Closed
from letopis.projections.results.status import Status

from .. import closings, playing, rulings, timetable
from ..open_turn import OpenTurn
from ..reader import LogReader

if TYPE_CHECKING:
    from letopis.projections.json_types import ActionJson, StatusJson


def status(reader: LogReader, viewer: str) -> Status:
    """A country learns only of its own sheet: who else is awaited may be a secret."""
    folds, index = reader.folds(), reader.index
    world, public = folds.world(), folds.world(PUBLIC)
    inputs = reader.inputs(world.turn + 1) if viewer == GM else reader.inputs_of(viewer, world.turn + 1)
    standing = {id: sheet for id, sheet in inputs.standing(world.paused).items() if viewer in (GM, id)}
    lapsed = [id for id in rulings.lapsed(reader, inputs, world) if id in standing]
    to_count = [sheet for id, sheet in standing.items() if id not in lapsed]
    problems = playing.broken(folds, to_count) if viewer == GM else {}
    listed = rulings.listed(reader) if viewer == GM else []
    formatter = reader.formatter(folds.world(viewer).state if listed else None)
    orders = _actions_and_verdicts(reader, folds, viewer, [one for one in to_count if one.country not in problems])
    closed = closing(reader)
    schedule = timetable.schedule_of(reader)
    held = _held(reader) if schedule and viewer == GM else None
    data: StatusJson = {
        "campaign": index.id,
        "title": index.title,
        "game": world.game,
        "turn": inputs.turn,
        "stage": world.paused,
        "attempt": index.attempt(inputs.turn),
        "first": index.first,
        "latest": index.latest,
        "reached": index.reached,
        "finished": world.finished,
        "winners": world.winners,
        "in": sorted(standing),
        "awaited": []
        if world.finished or closed
        else [id for id in world.players_awaited() if id not in standing and viewer in (GM, id)],
        "no_longer_hold": sorted(problems),
        "set_aside": lapsed,
        "actions": [_action(case, viewer) for case in cases(orders)],
        "stale_verdicts": [verdict.written() for verdict in stale(orders)] if viewer == GM else [],
        "rulings": [ruling.data(formatter) for ruling in listed],
        "receipts": {id: standing[id].code for id in sorted(standing)},
        "entered_by": {id: standing[id].entered_by for id in sorted(standing)},
        "deadline": inputs.deadlines.get(world.paused),
        "schedule": plain(schedule),
        "held": formatter(held.sentence()) if held else None,
        "timezone": index.zone,
        "closed": closed.data() if closed else None,
        "commitment": inputs.commitment,
        "fingerprint": index.fingerprint,
    }
    sizes = {id: len(sheet.orders) for id, sheet in standing.items() if sheet.is_open_to(viewer)}
    # No report tells of a rollback until its turn is resolved again.
    rollbacks = [record.event.sentence() for record in reader.rollbacks(inputs.turn)]
    briefing = [] if world.finished else [*rollbacks[-1:], *([closed.note()] if closed else public.briefing())]
    if schedule and not world.finished:
        briefing += [*schedule.sentences(), *([held.sentence()] if held else [])]
    return Status(viewer, reader.title(formatter), data, public.status(), briefing, sizes, problems)


def closing(reader: LogReader) -> Closed | None:
    closed = closings.current(reader)
    return Closed(reader.title(reader.formatter()), closed, closings.current_fingerprint(reader)) if closed else None


def _held(reader: LogReader) -> TurnHeld | None:
    open_turn = OpenTurn.of(reader, datetime.now(UTC))
    return open_turn.held() if open_turn else None


def _actions_and_verdicts(reader: LogReader, folds: Folds, viewer: str, sheets: list[SheetAccepted]) -> list[Order]:
    """A sheet that the GM entered may be another's, so its country does not see its actions yet."""
    orders = list(filed_in(folds.game, (sheet for sheet in sheets if sheet.is_open_to(viewer))))
    if orders and viewer != GM and (answers := reader.standing(GM)):
        orders += filed_in(folds.game, [answers])
    return orders


def _action(case: Case, viewer: str) -> "ActionJson":
    action, number, verdict = case
    data: ActionJson = {
        "country": action.author,
        "number": number,
        "text": action.text,
        "public": action.public,
        "answered": verdict is not None,
    }
    if verdict and viewer == GM:
        data["verdict"] = verdict.written()
    return data
