"""Bots for Planets. Each sees only what its own country knows."""

from ....common.checking import check
from ....core.game import Chance, Style
from ....core.models import Json
from ... import game_of
from ..world import Galaxy
from .strategy import Strategist
from .whims import whims


def bot(world: Galaxy, id: str, style: Style, chance: Chance) -> list[Json]:
    if style == "random":
        return _lawful(world, id, list(whims(world, world.countries[id], chance)))
    return _lawful(world, id, list(Strategist(world, id, style, chance).orders()))


def _lawful(world: Galaxy, id: str, draft: list[Json]) -> list[Json]:
    """House rules can forbid anything that a bot has in mind, so it strikes out what the check would refuse."""
    game = game_of(world.state.tree)
    while draft and (places := {fault.place for fault in check(game, world, id, draft)[1]}):
        draft = [] if None in places else [order for place, order in enumerate(draft, 1) if place not in places]
    return draft
