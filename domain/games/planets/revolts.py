"""Step 3: revolts break out, invaders raise rebels, and rebels find commanders."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, TypeVar

from ...core.events import Events
from ...core.quantities import Number, whole
from .events.revolts import (
    IncitementFailed,
    RebelsClaimed,
    RebelsRallied,
    RebelsRose,
    RevoltBrokeOut,
    RevoltChecked,
    RevoltIncited,
)
from .orders import CommandRebels, Incite, Invade, OnPlanet
from .sight import minding_sight, watchers
from .troops import level_of, soldier
from .world import REBELS, Galaxy, GalaxyTurn, Planet

Aimed = TypeVar("Aimed", bound=OnPlanet)


def revolts(turn: GalaxyTurn) -> Events:
    incitements = _by_planet(turn, turn.orders(Incite))
    calls = _by_planet(turn, [invasion for invasion in turn.orders(Invade) if invasion.raise_rebels])
    if incitements or calls:
        yield from minding_sight(turn.world, stir_up(turn, incitements, calls))
    if claims := _by_planet(turn, turn.orders(CommandRebels)):
        yield from minding_sight(turn.world, claim_rebels(turn, claims))


def stir_up(turn: GalaxyTurn, incitements: dict[str, list[Incite]], calls: dict[str, list[Invade]]) -> Events:
    world = turn.world
    has_rebels = {squad.planet for squad in world.squads if squad.rebel}
    for id in sorted({*incitements, *calls}):
        planet = world.planets[id]
        may_rise = planet.owner is not None and id not in has_rebels
        if incitements[id]:
            yield from incite(turn, planet, incitements[id], may_rise)
        for place, call in enumerate(calls[id]):
            yield from raise_rebels(world, planet, call, may_rise and place == 0)


def incite(turn: GalaxyTurn, planet: Planet, orders: Sequence[Incite], may_rise: bool) -> Events:
    """The die is the GM's alone: with the outcome, it would tell an inciter of the unrest."""
    for order in sorted(orders, key=lambda order: order.author):
        yield RevoltIncited(planet=planet.id, country=order.author).to(order.author).because(order)
    revolt = False
    if may_rise:
        die = turn.dice.roll(f"revolt/{planet.id}", turn.world.rules.revolt_die)
        revolt = die.value <= planet.unrest
        yield die.to_gm()
        yield RevoltChecked(planet=planet.id, roll=die.value, unrest=planet.unrest, revolt=revolt).to_gm()
    if revolt:
        yield RevoltBrokeOut(planet=planet.id).to_all()
        yield _rising(turn.world, planet, REBELS, share=1).to_gm()
    else:
        yield IncitementFailed(planet=planet.id).to(*(order.author for order in orders))


def raise_rebels(world: Galaxy, planet: Planet, call: Invade, heard: bool) -> Events:
    """An invader learns how many rose, and not why none did."""
    count = 0
    if heard and (rising := _rising(world, planet, call.author, world.rules.raised_share)).squads:
        count = len(rising.squads)
        yield rising.to_gm()
    yield RebelsRallied(planet=planet.id, country=call.author, count=count).to(call.author).because(call)


def claim_rebels(turn: GalaxyTurn, claims: dict[str, list[CommandRebels]]) -> Events:
    garrisons, seen_by = turn.world.garrisons(), watchers(turn.world)
    for planet, orders in sorted(claims.items()):
        if leaderless := [squad.id for squad in garrisons[planet] if squad.side == REBELS]:
            first, *orders = orders
            onlookers = {country for squad in leaderless for country in seen_by[squad]}
            claimed = RebelsClaimed(planet=planet, side=first.author, squads=leaderless)
            yield claimed.to(first.author, *onlookers).because(first)
        yield from (turn.void(order, "no_rebels") for order in sorted(orders, key=lambda order: order.author))


def rebels(world: Galaxy, planet: Planet, count: int) -> dict[str, Any]:
    """The ids, size and arms of so many new squads. Past `max_rebels`, as many people form fewer, larger squads."""
    rules, weapon = world.rules, world.rules.weapons[world.rules.rebel_weapon]
    techs = world.countries[planet.owner].techs if planet.owner else {}
    level = max(level_of(weapon.tech, techs) - rules.rebel_lag, 0)
    first = 1
    while world.has_squad(f"{REBELS}/{planet.id}-{first}"):
        first += 1
    squads = min(count, rules.max_rebels)
    return {
        "planet": planet.id,
        "squads": [f"{REBELS}/{planet.id}-{number}" for number in range(first, first + squads)],
        "size": rules.rebel_size * count // max(squads, 1),
        "weapon": rules.rebel_weapon,
        "level": level,
        "arms": soldier(rules, weapon, level, vehicle=None, bonuses={}),
    }


def _rising(world: Galaxy, planet: Planet, side: str, share: Number) -> RebelsRose:
    risen = rebels(world, planet, whole(planet.unrest, share))
    return RebelsRose(side=side, unrest=planet.unrest, share=share, **risen)


def _by_planet(turn: GalaxyTurn, orders: Sequence[Aimed]) -> dict[str, list[Aimed]]:
    """The orders aimed at each planet, the first handed in first."""
    place = {author: place for place, author in enumerate(turn.arrival)}
    aimed = defaultdict(list)
    for order in sorted(orders, key=lambda order: place[order.author]):
        aimed[order.planet].append(order)
    return aimed
