"""Step 1: everything ordered is paid for, gifts arrive, tax rates change, types are designed, squads disband."""

from ...core.events import Events
from .events.countries import CreditsGiven, ResearchFunded, TypeDesigned
from .events.planets import BuildingsOrdered, TaxSet
from .events.squads import SquadDisbanded, SquadRecruited
from .orders import Build, Design, Disband, Give, Research, Tax, Train
from .sight import minding_sight, watchers
from .survey import reckon
from .troops import design
from .world import GalaxyTurn, squad_id


def payments(turn: GalaxyTurn) -> Events:
    yield from give(turn)
    yield from fund_research(turn)
    yield from order_buildings(turn)
    yield from design_types(turn)
    yield from train(turn)
    yield from set_taxes(turn)
    if turn.orders(Disband):
        yield from minding_sight(turn.world, disband(turn))


def give(turn: GalaxyTurn) -> Events:
    for gift in turn.orders(Give):
        given = CreditsGiven(country=gift.author, receiver=gift.to, credits=gift.credits)
        yield given.to(gift.author, gift.to).because(gift)


def fund_research(turn: GalaxyTurn) -> Events:
    for order in turn.orders(Research):
        level = turn.world.countries[order.author].next_level(order.tech)
        cost = turn.world.rules.cost_of_level(order.tech, level)
        yield ResearchFunded(country=order.author, tech=order.tech, level=level, cost=cost).privately().because(order)


def order_buildings(turn: GalaxyTurn) -> Events:
    for order in turn.orders(Build):
        level = order.level_for(turn.world.countries[order.author])
        cost = turn.world.rules.cost_of_buildings(order.building, level, order.count)
        works = BuildingsOrdered(
            planet=order.planet, building=order.building, level=level, count=order.count, cost=cost
        )
        yield works.to(order.author).because(order)


def design_types(turn: GalaxyTurn) -> Events:
    rules = turn.world.rules
    for order in turn.orders(Design):
        type = design(rules, order, turn.world.countries[order.author].techs)
        designed = TypeDesigned(country=order.author, name=order.name, type=type, cost=rules.design_price)
        yield designed.privately().because(order)


def train(turn: GalaxyTurn) -> Events:
    for order in turn.orders(Train):
        type = turn.world.countries[order.author].troop_type(order.type)
        recruited = SquadRecruited(
            squad=squad_id(order.author, order.name),
            country=order.author,
            planet=order.planet,
            type=order.type,
            size=order.size,
            shots=type.shots,
            price=type.price,
            cost=order.size * type.price,
            production=type.production,
            points=order.size * type.production,
            ready_at=turn.number + type.turns - 1,
        )
        yield recruited.to(order.author).because(order)


def set_taxes(turn: GalaxyTurn) -> Events:
    for order in turn.orders(Tax):
        yield TaxSet(planet=order.planet, rate=order.rate).to(order.author).because(order)
    # Every planet, since house rules that were amended last turn hold from now.
    for planet in turn.world.planets.values():
        yield from reckon(planet)


def disband(turn: GalaxyTurn) -> Events:
    seen_by = watchers(turn.world)
    for order in turn.orders(Disband):
        squad = squad_id(order.author, order.squad)
        yield SquadDisbanded(squad=squad).to(*seen_by[squad]).because(order)
