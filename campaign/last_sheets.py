"""What an author ordered before: for a message that refers to it, for "repeat last turn", and for an absent player."""

from letopis.domain.common.running.sheets import SheetCounted
from letopis.domain.core.events import PUBLIC
from letopis.domain.core.models import Json
from letopis.store.records import aggregate_for, topics

from .reader import LogReader

# In a game where countries move in turn, so many turns may have passed since an author's last sheet.
LOOK_BACK = 30


def last_turn(reader: LogReader, author: str) -> list[Json]:
    """All the orders of the latest turn in which a sheet of that author's counted, those of its pauses too."""
    latest = reader.world(PUBLIC).turn
    turns = (_counted(reader, author, turn) for turn in range(latest, max(latest - LOOK_BACK, 0), -1))
    return [order for sheet in next(filter(None, turns), ()) for order in sheet.orders]


def last_opening(reader: LogReader, author: str, latest: int) -> list[Json]:
    """The last sheet that began a turn, however long ago."""
    sheets = (sheet for turn in range(latest, reader.index.first, -1) for sheet in _counted(reader, author, turn))
    return next((list(sheet.orders) for sheet in sheets if not sheet.stage), [])


def last_alike(reader: LogReader, author: str, stage: int, circle: int) -> list[Json]:
    """The turn before's, for a pause or not. Where countries move in a circle, it is the last move, and not a vote."""
    latest = reader.index.latest
    if circle and author not in reader.world(author).awaited():
        return []
    for turn in range(latest, max(reader.index.first, latest - circle - 2), -1):
        if not circle or author in reader.world(author, turn - 1).awaited():
            alike = [sheet for sheet in _counted(reader, author, turn) if bool(sheet.stage) == bool(stage)]
            return alike[-1].orders if alike else []
    return []


def _counted(reader: LogReader, author: str, turn: int) -> list[SheetCounted]:
    records = reader.log.records(turn=turn, topics=topics(SheetCounted), aggregates=[aggregate_for(author)])
    return [record.event for record in records if reader.stands(record) and record.event.country == author]
