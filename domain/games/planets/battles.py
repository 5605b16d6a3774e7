"""Step 4: a battle on each planet with two or more sides. fighting.py has the rounds, and conquest.py the end."""

from collections.abc import Sequence
from itertools import groupby

from ...common.outcomes import TurnPaused
from ...core.events import Events
from .conquest import settle
from .events.battles import BattleBegan, BattleResumed, SidesDrawnUp, SquadDeployed, SquadFoughtOn
from .fighting import Battle, BattleOrders
from .orders import Maneuver, Tactics
from .world import Galaxy, GalaxyTurn, Planet, Squad, squad_id


def battles(turn: GalaxyTurn) -> Events:
    world, garrisons = turn.world, turn.world.garrisons()
    raging = []
    for id, planet in world.planets.items():
        squads = in_order_of_acting(planet, garrisons[id])
        if len({squad.side for squad in squads}) > 1:
            yield from draw_up(world, planet, squads)
            raging.append(Battle(turn, planet, squads))
        else:
            yield from settle(world, planet, garrisons[id])
    for rounds in stretches(world):
        if raging and world.rules.battle_pause:
            yield TurnPaused(stage=world.paused + 1).to_all()
        orders = battle_orders(turn)
        for battle in raging:
            yield from battle.fight(rounds, orders)
            if battle.over:
                yield from settle(world, battle.planet, [squad for squad in garrisons[battle.planet.id] if squad.size])
        raging = [battle for battle in raging if not battle.over]


def in_order_of_acting(planet: Planet, garrison: Sequence[Squad]) -> list[Squad]:
    """The ready squads: sides by id, the defender last, and within a side by id."""
    ready = [squad for squad in garrison if squad.ready]
    return sorted(ready, key=lambda squad: (squad.side == planet.defender, squad.side, squad.id))


def draw_up(world: Galaxy, planet: Planet, squads: Sequence[Squad]) -> Events:
    size = world.rules.field_size
    armies = {side: list(army) for side, army in groupby(squads, lambda squad: squad.side)}
    yield (BattleResumed if planet.in_battle else BattleBegan)(planet=planet.id).to_all()
    yield SidesDrawnUp(planet=planet.id, sides=list(armies), width=size, height=size).to(*armies)
    for side, army in armies.items():
        entering = [squad for squad in army if not squad.position]
        for squad in army:
            if squad.position:
                yield SquadFoughtOn.of(squad, soldier=world.soldier(squad)).to(*armies)
        for row, squad in enumerate(entering):
            position = [size - 1 if side == planet.defender else 0, row % size]
            yield SquadDeployed.of(squad, soldier=world.soldier(squad), position=position).to(*armies)


def stretches(world: Galaxy) -> list[range]:
    """The turn's rounds, from pause to pause."""
    rounds = range(1, world.rules.battle_rounds + 1)
    length = world.rules.battle_pause or len(rounds)
    return [rounds[start : start + length] for start in range(0, len(rounds), length)]


def battle_orders(turn: GalaxyTurn) -> BattleOrders:
    """An order given in a pause comes later, and so takes the place of the earlier one."""
    return {
        **{(order.author, squad_id(order.author, order.squad), None): order for order in turn.orders(Tactics)},
        **{(order.author, squad_id(order.author, order.squad), order.round): order for order in turn.orders(Maneuver)},
    }
