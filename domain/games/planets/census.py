"""After every step and the GM's orders: derived figures, the census and the rankings."""

from collections.abc import Iterable

from ...common.outcomes import RankingsPublished
from ...core.events import Events
from ...core.quantities import Number, places
from .events.battles import BattleBegan, BattleEnded
from .events.countries import TechnologyListed
from .events.planets import BuildingsRecounted, CensusTaken
from .survey import reckon
from .world import Galaxy


def publish(world: Galaxy) -> Events:
    yield from list_new_rows(world)
    contested = {squad.planet for squad in world.squads if squad.position}
    for id, planet in world.planets.items():
        yield from reckon(planet)
        # Only a decree can have put squads on a field, or taken the last ones off it, without the news of it.
        if planet.in_battle != (id in contested):
            yield (BattleEnded if planet.in_battle else BattleBegan)(planet=id).to_all()
    yield CensusTaken(population={id: planet.population for id, planet in world.planets.items()}).to_all()
    yield RankingsPublished(rankings=rankings(world)).to_all()


def list_new_rows(world: Galaxy) -> Events:
    """A table of counts has every key, so one that the GM has added to the rules enters at 0."""
    techs = set(world.rules.techs)
    for country in world.countries.values():
        for tech in sorted(techs.difference(country.techs)):
            yield TechnologyListed(country=country.id, tech=tech).privately()
    for planet in world.planets.values():
        for building in sorted(world.rules.buildings.keys() - planet.buildings.keys()):
            yield BuildingsRecounted(planet=planet.id, building=building, counts={}).to(*planet.insiders)


def rankings(world: Galaxy) -> dict[str, dict[str, int]]:
    army = [squad for squad in world.squads if squad.ready and not squad.rebel]
    figures: dict[str, dict[str, Number]] = {
        "population": world.scores(),
        "planets": _totals(world, ((planet.owner, 1) for planet in world.planets.values())),
        "army": _totals(world, ((squad.side, squad.size * world.figures_of(squad)["damage"]) for squad in army)),
        "science": {country.id: sum(country.techs.values()) for country in world.living},
    }
    return {ranking: places(totals) for ranking, totals in figures.items()}


def _totals(world: Galaxy, shares: Iterable[tuple[str | None, Number]]) -> dict[str, Number]:
    totals: dict[str, Number] = {country.id: 0 for country in world.living}
    for country, share in shares:
        if country:
            totals[country] += share
    return totals
