"""Step 7: bombing, and what it does to buildings."""

from typing import Literal

from ...core.events import Events
from ...core.orders import Order
from ...core.quantities import whole
from .events.war import BuildingsDestroyed, Cause, RaidFlown, SurvivorsLeft
from .orders import Bomb
from .rules import PLANTS, Building, Rules
from .world import Globe, Move, Power


def bomb(turn: Move) -> Events:
    world = turn.world
    # In each country, the interceptors that have not yet downed their one raider.
    ready: dict[str, int] = {}
    for order in turn.orders(Bomb):
        target = world.countries[order.target]
        if target.id not in ready:
            ready[target.id] = _interceptors(world, target)
        raid = _raid(world.rules, order, downed=min(ready[target.id], order.aircraft))
        ready[target.id] -= raid.downed
        yield raid.to_all().because(order)
        yield from destroy(target, order.building, raid.hits, "bombing", order)
        if survivors := order.aircraft - raid.downed:
            left = SurvivorsLeft(country=order.author, battlefield=target.id, units={"aircraft": survivors})
            yield left.to_all().because(order)


def _interceptors(world: Globe, target: Power) -> int:
    return sum(units["aircraft"] for units in (target.forces, target.recruits, *world.guests(target).values()))


def _raid(rules: Rules, order: Bomb, downed: int) -> RaidFlown:
    early = whole(downed, rules.downed_early)
    bombing = (order.aircraft - early) * rules.bombing["aircraft"] + order.missiles * rules.bombing["missiles"]
    return RaidFlown(
        country=order.author,
        target=order.target,
        building=order.building,
        units=order.units,
        downed=downed,
        downed_early=early,
        bombing=bombing,
        hits=whole(bombing),
    )


def destroy(country: Power, building: Building, most: int, cause: Cause, order: Order) -> Events:
    """Up to so many buildings. Working plants go first; the loss of new ones is as secret as they are."""
    if not most:
        return
    place: Literal["plants", "enterprises"] = "plants" if building in PLANTS else "enterprises"
    count = min(most, getattr(country, place)[building])
    loss = BuildingsDestroyed(
        country=country.id, by=order.author, cause=cause, building=building, place=place, most=most, count=count
    )
    yield loss.to_all().because(order)
    if new := min(most - count, country.new_plants.get(building, 0)):
        # It cites no order: a citation would tell the enemy that there was something more to hit.
        yield loss.model_copy(update={"place": "new_plants", "most": most - count, "count": new}).privately()
