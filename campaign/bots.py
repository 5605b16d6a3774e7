"""A bot's sheet. A bot sees one country's view, and nothing else."""

import random
from typing import Any

from letopis.domain.common.checking import check
from letopis.domain.core.aggregates import World
from letopis.domain.core.errors import Refused
from letopis.domain.core.events import GM
from letopis.domain.core.game import Style
from letopis.domain.core.models import Json, plain
from letopis.domain.core.text import Text
from letopis.domain.games import game_of
from letopis.projections.answers import Answer

from .reader import LogReader

NOT_FOR_THE_GM = Text("bots play countries; name one", "боты играют за страны; укажите страну")
TITLE = Text("{country:name}, turn {turn:plain}: a bot's sheet", "{country:name}, ход {turn:plain}: приказы бота")


def bot_sheet(world: World[Any, Any], country: str, style: Style, seed: str = "") -> list[Json]:
    """The same view and seed give the same sheet."""
    whims = random.Random(f"{seed}/{world.turn}/{world.paused}/{country}")
    orders: list[Json] = plain(list(game_of(world.state.tree).bot(world, country, style, whims)))
    return orders


def suggestion(reader: LogReader, country: str, style: Style) -> Answer:
    from letopis.domain.notation import write_order
    from letopis.domain.notation.blank import BEGIN, END

    if country == GM:
        raise Refused(NOT_FOR_THE_GM())
    world = reader.world(country)
    game, formatter = game_of(world.state.tree), reader.formatter(world.state)
    for problem in check(game, world, country, [])[1]:
        raise Refused(problem.message)
    orders = bot_sheet(world, country, style)
    title = TITLE(country=country, turn=world.turn + 1)
    begin, end = BEGIN.into(formatter.language), END.into(formatter.language)
    lines = [write_order(game, world, order, formatter.language) for order in orders]
    text = "\n".join([begin, f"// {' '.join(formatter.marked(formatter(title)).split())}", *lines, end])
    return formatter.notice({"orders": orders, "text": text}, title)
