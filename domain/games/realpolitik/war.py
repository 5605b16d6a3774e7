"""Step 8: attacks, uprisings and occupation."""

from ...core.events import Events
from .battle import Army, attackers_losses, defenders_losses, muster, odds
from .events.war import AttackMade, CountryOccupied, OccupationFailed, SurvivorsLeft, UprisingMade
from .garrisons import check_garrison
from .orders import Attack
from .raids import destroy
from .rules import BUILDINGS, GROUND, UNITS, Units, some
from .world import Globe, Move


def war(turn: Move) -> Events:
    for order in turn.orders(Attack):
        yield from attack(turn.world, order)


def attack(world: Globe, order: Attack) -> Events:
    """The attackers count among their country's forces until it is known where the survivors go."""
    rules, target = world.rules, world.countries[order.target]
    attackers = Army(order.author, "forces", target.id, order.units)
    defenders = muster(world, target, ["forces", "recruits"])
    figures = {"country": target.id, "units": order.units, **odds(rules, rules.strength(order.units), defenders)}
    battle = UprisingMade(**figures) if order.uprising else AttackMade(attacker=order.author, **figures)
    yield battle.to_all().because(order)
    yield from (loss.because(order) for loss in attackers_losses(rules, attackers, battle.defence, order.expendable))
    yield from defenders_losses(rules, defenders, battle.attack)
    yield from check_garrison(world, target)
    if battle.result == "won" and not order.uprising:
        yield from _after_victory(world, order, attackers.units)


def _after_victory(world: Globe, order: Attack, survivors: Units) -> Events:
    victor, target, needed = order.author, world.countries[order.target], world.rules.garrison
    ground = some(survivors, GROUND)
    strength = world.rules.strength(ground)
    if order.occupy and strength >= needed:
        occupied = CountryOccupied(country=target.id, occupier=victor, garrison=ground, strength=strength)
        yield occupied.to_all().because(order)
        for building in BUILDINGS:
            yield from destroy(target, building, order.raze.get(building, 0), "demolition", order)
        survivors = some(survivors, [kind for kind in UNITS if kind not in GROUND])
    elif order.occupy:
        failed = OccupationFailed(country=target.id, occupier=victor, strength=strength, needed=needed)
        yield failed.to_all().because(order)
    if survivors:
        yield SurvivorsLeft(country=victor, battlefield=target.id, units=survivors).to_all().because(order)
