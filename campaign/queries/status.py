"""The open turn, and whose sheets are in."""

from typing import TYPE_CHECKING

from letopis.domain.core.events import GM, PUBLIC
from letopis.projections.results.status import Status

from .. import playing, rulings
from ..reader import LogReader

if TYPE_CHECKING:
    from letopis.projections.json_types import StatusJson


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
        if world.finished
        else [id for id in world.awaited() if id not in standing and viewer in (GM, id)],
        "no_longer_hold": sorted(problems),
        "set_aside": lapsed,
        "rulings": [ruling.data(formatter) for ruling in listed],
        "receipts": {id: standing[id].code for id in sorted(standing)},
        "entered_by": {id: standing[id].entered_by for id in sorted(standing)},
        "deadline": inputs.deadlines.get(world.paused),
        "timezone": index.zone,
        "commitment": inputs.commitment,
        "fingerprint": index.fingerprint,
    }
    sizes = {id: len(sheet.orders) for id, sheet in standing.items() if sheet.is_open_to(viewer)}
    # No report tells of a rollback until its turn is resolved again.
    rollbacks = [record.event.sentence() for record in reader.rollbacks(inputs.turn)]
    briefing = [] if world.finished else [*rollbacks[-1:], *public.briefing()]
    return Status(viewer, reader.title(formatter), data, public.status(), briefing, sizes, problems)
