"""Bots for RealPolitiK. Each sees only what its own country knows."""

from collections.abc import Iterator

from ....core.game import Chance, Style
from ....core.models import Json, plain
from ..world import Globe
from .player import Player
from .sensible import Minister
from .whims import Jester


def bot(world: Globe, id: str, style: Style, chance: Chance) -> Iterator[Json]:
    player = (Jester if style == "random" else Minister)(world, world.countries[id], style, chance)
    return map(plain, _sheet(world, player))


def _sheet(world: Globe, player: Player) -> Iterator[Json]:
    moves = player.me.id == world.mover
    if world.finished or (moves and player.me.fallen):
        return
    if world.mover is None:
        yield from () if player.me.occupied_by else player.opening()
        return
    if moves:
        yield from player.move()
    yield from player.any_turn()
