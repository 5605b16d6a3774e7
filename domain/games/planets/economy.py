"""Step 5: taxes and production, upkeep, and the growth of population."""

from ...core.events import Events
from ...core.quantities import thousandths_of
from .events.countries import TaxCollected, UpkeepPaid
from .events.planets import PlanetCaptured, PopulationChanged, ProductionAdded, YieldWithheld
from .survey import output, sources
from .world import Galaxy, GalaxyTurn, Planet


def economy(turn: GalaxyTurn) -> Events:
    captured = {capture.planet for capture in turn.happened(PlanetCaptured)}
    for planet in turn.world.planets.values():
        if planet.owner and (planet.id in captured or planet.in_battle):
            yield YieldWithheld(planet=planet.id).to(planet.owner)
        elif planet.owner:
            yield from collect(planet, planet.owner)
    yield from pay_upkeep(turn.world)
    for planet in turn.world.planets.values():
        yield from grow(planet)


def collect(planet: Planet, owner: str) -> Events:
    if credits := planet.population * planet.tax:
        tax = TaxCollected(
            country=owner, planet=planet.id, population=planet.population, tax=planet.tax, credits=credits
        )
        yield tax.privately()
    if points := output(planet, "production"):
        yield ProductionAdded(planet=planet.id, sources=sources(planet, "production"), total=points).to(owner)


def pay_upkeep(world: Galaxy) -> Events:
    for squad in world.squads:
        if squad.ready and not squad.rebel and (upkeep := world.figures_of(squad)["upkeep"]):
            cost = squad.size * upkeep
            yield UpkeepPaid(country=squad.side, squad=squad.id, size=squad.size, upkeep=upkeep, cost=cost).privately()


def grow(planet: Planet) -> Events:
    """Growth stops at the cities' room, and a planet already above it just does not grow."""
    before = planet.population
    growth = planet.rules.diet(planet.food, before).growth
    after = min(thousandths_of([before], [before, growth]), max(planet.room, before))
    if after != before:
        working = {"before": before, "food": planet.food, "growth": growth, "room": planet.room}
        yield PopulationChanged(planet=planet.id, **working, after=after).to(*planet.insiders)
