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
from letopis.projections.results.sheets import Suggestion

from .last_sheets import last_opening
from .reader import LogReader

NOT_FOR_THE_GM = Text("bots play countries; name one", "боты играют за страны; укажите страну")


def bot_sheet(world: World[Any, Any], country: str, style: Style, seed: str = "") -> list[Json]:
    """The same view and seed give the same sheet."""
    whims = random.Random(f"{seed}/{world.turn}/{world.paused}/{country}")
    orders: list[Json] = plain(list(game_of(world.state.tree).bot(world, country, style, whims)))
    return orders


def routine_sheet(reader: LogReader, world: World[Any, Any], country: str) -> list[Json]:
    """Those orders of the country's last sheet that the game marks as routine, and that still hold."""
    from letopis.domain.notation import worth_repeating

    game, held = game_of(world.state.tree), list[Json]()
    for order in worth_repeating(game, last_opening(reader, country, world.turn)) if not world.paused else ():
        if not check(game, world, country, [*held, order])[1]:
            held.append(order)
    return held


def suggestion(world: World[Any, Any], country: str, style: Style) -> Suggestion:
    if country == GM:
        raise Refused(NOT_FOR_THE_GM())
    for problem in check(game_of(world.state.tree), world, country, [])[1]:
        raise Refused(problem.message)
    return Suggestion(country, world.turn + 1, bot_sheet(world, country, style))
