"""Step 2: squads move and invade."""

from ...core.events import Events, Told
from .events.squads import SquadLanded, SquadShipped
from .orders import Invade, Move
from .world import Galaxy, GalaxyTurn, squad_id


def landings(turn: GalaxyTurn) -> Events:
    for move in turn.orders(Move):
        yield _travel(turn.world, SquadShipped, move, move.squad)
    for invasion in turn.orders(Invade):
        yield from (_travel(turn.world, SquadLanded, invasion, name) for name in invasion.squads)


def _travel(world: Galaxy, journey: type[SquadShipped], order: Move | Invade, name: str) -> Told:
    squad = world.squad(squad_id(order.author, name))
    return journey(squad=squad.id, origin=squad.planet, planet=order.planet).to(order.author).because(order)
