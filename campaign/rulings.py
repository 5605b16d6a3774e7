"""The rulings that the GM can still take back, and what they mean for the sheets of the open turn."""

from collections.abc import Iterator
from typing import Any

from letopis.domain.common.running.sheets import BETWEEN_TURNS, SheetAccepted, SheetSetAside
from letopis.domain.core.aggregates import World
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.models import Json
from letopis.projections.results.rulings import Ruling, RulingState
from letopis.store.records import topics

from .reader import FINGERPRINTS, LogReader
from .turn_inputs import TurnInputs


def listed(reader: LogReader) -> list[Ruling]:
    """Those made since the last resolution, and those that wait for a redo. They are in the order of their turns."""
    return list(_listed(reader, reader.world(PUBLIC).turn))


def _listed(reader: LogReader, resolved: int) -> Iterator[Ruling]:
    for turn in range(reader.index.latest, reader.index.reached + 1):
        pile = reader.inputs_of(GM, turn).piles[BETWEEN_TURNS][GM]
        asides = reader.records(turn, topics(SheetSetAside)) if pile else ()
        failed = {record.event.code for record in asides if reader.stands(record)}
        for _, number, sheet in pile:
            state: RulingState = "waiting" if turn > resolved else "set_aside" if sheet.code in failed else "in_effect"
            yield Ruling(turn, number, sheet, state)


def repeated(reader: LogReader, orders: list[Json], *, now: bool) -> list[Json]:
    """Those of the GM's orders that would be carried out twice, between the last turn and the next."""
    turn = reader.world(PUBLIC).turn + 1
    sheets = [ruling.sheet for ruling in listed(reader) if ruling.turn <= turn and ruling.state != "set_aside"]
    if now and (standing := reader.standing(GM)):
        sheets.append(standing)
    given = {repr(order) for sheet in sheets for order in sheet.orders}
    return [order for order in orders if repr(order) in given]


def lapsed(reader: LogReader, inputs: TurnInputs, world: World[Any, Any]) -> dict[str, SheetAccepted]:
    """The sheets of countries that retired after handing them in. One handed in since is meant to count."""
    retired = sorted(country.id for country in world.countries.values() if country.retired)
    tops = [pile[-1] for id in retired if (pile := inputs.piles[world.paused].get(id))]
    return {sheet.country: sheet for _, number, sheet in tops if not _had_retired(reader, sheet.country, number)}


def _had_retired(reader: LogReader, country: str, number: int) -> bool:
    seal = reader.store.last(FINGERPRINTS, number)
    return bool(seal and reader.state_at(PUBLIC, seal).tree["countries"][country]["retired"])
