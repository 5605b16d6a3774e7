"""Step 6: buildings stand, research takes effect and squads are ready. Then countries fall, and the game may end."""

from collections.abc import Collection

from ...common.outcomes import CountryEliminated, GameFinished
from ...core.events import Events
from .events.countries import LevelReached
from .events.planets import BuildingsCompleted
from .events.revolts import CommanderLost
from .events.squads import SquadTrained
from .orders import Build, Research
from .sight import minding_sight, watchers
from .world import REBELS, Galaxy, GalaxyTurn


def completion(turn: GalaxyTurn) -> Events:
    yield from complete_buildings(turn)
    for order in turn.orders(Research):
        level = turn.world.countries[order.author].next_level(order.tech)
        yield LevelReached(country=order.author, tech=order.tech, level=level).privately().because(order)
    for squad in turn.world.squads:
        if not squad.ready and (squad.ready_at or 0) <= turn.number:
            yield SquadTrained(squad=squad.id).to(squad.side)


def complete_buildings(turn: GalaxyTurn) -> Events:
    """They stand whoever owns the planet now, and only that owner hears of it."""
    for order in turn.orders(Build):
        planet, level = turn.world.planets[order.planet], order.level_for(turn.world.countries[order.author])
        built = BuildingsCompleted(planet=planet.id, building=order.building, level=level, count=order.count)
        yield built.to(*planet.insiders).because(order)


def elimination(turn: GalaxyTurn) -> Events:
    world = turn.world
    holders = {planet.owner for planet in world.planets.values()}
    holders |= {squad.side for squad in world.squads if not squad.rebel}
    if fallen := [country.id for country in world.living if country.id not in holders]:
        yield from (CountryEliminated(country=country).to_all() for country in fallen)
        yield from minding_sight(world, orphan_rebels(world, fallen))


def orphan_rebels(world: Galaxy, fallen: Collection[str]) -> Events:
    seen_by = watchers(world)
    for planet, garrison in sorted(world.garrisons().items()):
        for country in sorted({squad.side for squad in garrison}.intersection(fallen)):
            squads = [squad.id for squad in garrison if squad.side == country]
            yield CommanderLost(planet=planet, side=REBELS, former=country, squads=squads).to(*seen_by[squads[0]])


def victory(turn: GalaxyTurn) -> Events:
    world = turn.world
    last_one_standing = len(world.living) <= 1 < len(world.countries)
    if last_one_standing or (world.rules.turns is not None and turn.number >= world.rules.turns):
        yield GameFinished(winners=world.leaders()).to_all()
