"""What an author needs to be told before writing orders for the open turn."""

from typing import NamedTuple

from letopis.domain.common.checking import check
from letopis.domain.common.running.sheets import ReceiptIssued, SheetCounted, SheetRetracted
from letopis.domain.core.events import GM
from letopis.domain.core.models import Json
from letopis.domain.games import game_of
from letopis.domain.notation import order_writer
from letopis.store.records import topics

from ..reader import LogReader


class Prompt(NamedTuple):
    may_order: bool
    # The GM took a sheet back, and none was handed in since.
    retracted: bool
    # The orders of the author's last such turn, as they can be typed again.
    last_orders: str


def prompt(reader: LogReader, author: str) -> Prompt:
    world = reader.world(author)
    if author == GM or world.finished:
        return Prompt(not world.finished, False, "")
    game, say = game_of(world.state.tree), reader.formatter(world.state)
    news = [record.event for record in reader.seen_by(author, world.turn + 1, topics(ReceiptIssued, SheetRetracted))]
    own = [type(event) for event in news if (event.country, event.stage) == (author, world.paused)]
    orders = _last_orders(reader, author, world.paused, len(world.countries) if game.reporting.in_turns else 0)
    return Prompt(
        not check(game, world, author, [])[1],
        own[-1:] == [SheetRetracted],
        "\n".join(map(order_writer(game, world, say.language, say.inflection), orders)),
    )


def _last_orders(reader: LogReader, author: str, stage: int, circle: int) -> list[Json]:
    """Where countries move one after another, it is the last move, and not a vote cast during a rival's."""
    latest = reader.index.latest
    if circle and author not in reader.world(author).awaited():
        return []
    for turn in range(latest, max(reader.index.first, latest - circle - 2), -1):
        if circle and author not in reader.world(author, turn - 1).awaited():
            continue
        counted = [
            record.event for record in reader.seen_by(author, turn, topics(SheetCounted)) if reader.stands(record)
        ]
        alike = [sheet for sheet in counted if sheet.country == author and bool(sheet.stage) == bool(stage)]
        return alike[-1].orders if alike else []
    return []
