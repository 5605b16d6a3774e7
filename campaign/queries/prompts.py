"""What an author needs to be told before writing orders for the open turn."""

from typing import NamedTuple

from letopis.domain.common.checking import check
from letopis.domain.common.running.sheets import ReceiptIssued, SheetRetracted
from letopis.domain.core.events import GM
from letopis.domain.games import game_of
from letopis.domain.notation import order_writer
from letopis.store.records import topics

from ..last_sheets import last_alike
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
    orders = last_alike(reader, author, world.paused, len(world.countries) if game.reporting.in_turns else 0)
    return Prompt(
        not check(game, world, author, [])[1],
        own[-1:] == [SheetRetracted],
        "\n".join(map(order_writer(game, world, say.language, say.inflection), orders)),
    )
