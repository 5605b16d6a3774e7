"""A bot's sheet. A bot sees one country's view, and nothing else."""

import random
from typing import Any

from letopis.domain.aggregates import World
from letopis.domain.checking import check
from letopis.domain.errors import Refused
from letopis.domain.events import GM
from letopis.domain.game import Style
from letopis.domain.games import game_of
from letopis.domain.models import Json, plain
from letopis.domain.text import Text
from letopis.projections.answers import Answer

from ..book import Book

NOT_FOR_THE_GM = Text("bots play countries; name one", "боты играют за страны; укажите страну")
TITLE = Text("{country:name}, turn {turn:plain}: a bot's sheet", "{country:name}, ход {turn:plain}: приказы бота")


def bot_sheet(world: World[Any, Any], country: str, style: Style, seed: str = "") -> list[Json]:
    """The same view and seed give the same sheet."""
    whims = random.Random(f"{seed}/{world.turn}/{world.paused}/{country}")
    orders: list[Json] = plain(list(game_of(world.state.tree).bot(world, country, style, whims)))
    return orders


def suggestion(book: Book, country: str, style: Style) -> Answer:
    from letopis.domain.notation import write_order
    from letopis.domain.notation.blank import BEGIN, END

    if country == GM:
        raise Refused(NOT_FOR_THE_GM())
    world = book.world(country)
    game, voice = game_of(world.state.tree), book.voice(world.state)
    for fault in check(game, world, country, [])[1]:
        raise Refused(fault.message)
    orders = bot_sheet(world, country, style)
    title = TITLE(country=country, turn=world.turn + 1)
    begin, end = BEGIN.into(voice.language), END.into(voice.language)
    lines = [write_order(game, world, order, voice.language) for order in orders]
    text = "\n".join([begin, f"// {' '.join(voice.marked(voice(title)).split())}", *lines, end])
    return voice.notice({"orders": orders, "text": text}, title)
