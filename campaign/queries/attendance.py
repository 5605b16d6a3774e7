"""Who has missed how many turns."""

from collections import defaultdict

from letopis.domain.common.running.schedule import PlayerChanged
from letopis.domain.common.running.sheets import BOT, SheetCounted, SheetSetAside
from letopis.domain.core.events import GM
from letopis.domain.games import game_of
from letopis.projections.results.schedules import Attendance, Player
from letopis.store.records import topics

from ..reader import LogReader


def attendance(reader: LogReader) -> Attendance:
    """A turn is missed by a player who was awaited at its start, and sent nothing. A new player starts afresh."""
    changes = {record.event.country: record for record in reader.records(topics=topics(PlayerChanged))}
    sent = {
        (record.turn, record.event.country)
        for record in reader.records(topics=topics(SheetCounted, SheetSetAside))
        if reader.stands(record) and getattr(record.event, "entered_by", None) != BOT
    }
    missed: dict[str, list[bool]] = defaultdict(list)
    for before, state in reader.states(GM, reader.index.latest):
        for id in game_of(state.tree).world(state).players_awaited() if before < reader.index.latest else ():
            if id not in changes or before + 1 >= changes[id].turn:
                missed[id].append((before + 1, id) not in sent)
    playing = [country.id for country in reader.world(GM).living if not country.npc]
    return Attendance({id: Player(changes[id].event.player if id in changes else None, missed[id]) for id in playing})
