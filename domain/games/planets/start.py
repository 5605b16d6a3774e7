"""The setup, and the entry of a late country."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from ...common.outcomes import declension
from ...core.errors import Invalid
from ...core.events import Events
from ...core.models import AT, Distinct, Model, Words
from ...core.quantities import Positive
from ...core.setup import CountrySetup, Named, Setup, require_distinct_names
from ...core.text import Message, Text, excerpt
from . import limits
from .answers import NAME_TAKEN, NO_PLANET, NO_TYPE, NOT_OWNED, above_the_top, excessive_tax
from .conquest import change_hands
from .events.countries import EmpireEndowed, EmpireFounded, TypeDesigned
from .events.planets import GalaxyCharted, PlanetCeded, PlanetCharted, PlanetSurveyed
from .events.squads import SquadMustered
from .limits import Count, Credits, Level, Measure, Size, Stock
from .rules import Rules, unlisted
from .survey import reckon, survey
from .tables import Title
from .troops import Blueprint, design, flaws
from .world import Empire, Galaxy, squad_id

NO_OWNER = Text("there is no country {id} in play", "страны {id} в игре нет")


class BuildingSetup(Model):
    building: Words
    level: Positive = 1
    count: Count = 1


class PlanetSetup(Named):
    owner: Words | None = None
    population: Measure | None = None
    tax: Count | None = None
    metal: Count | None = None
    production: Stock | None = None
    buildings: list[BuildingSetup] | None = None


class SquadSetup(Model):
    name: Title
    type: Words
    size: Size
    planet: Words


Squads = Annotated[list[SquadSetup], Field(max_length=limits.SQUADS)]
Planets = Annotated[list[PlanetSetup], Field(max_length=limits.PLANETS)]


class EmpireSetup(CountrySetup):
    credits: Credits | None = None
    techs: dict[Words, Level] = {}
    troop_types: list[Blueprint] = []
    squads: Squads = []


class Latecomer(EmpireSetup):
    """With no planet and no squad it would fall at the end of its first turn, so its entry can bring it planets."""

    # The ids of planets that pass to it, and planets that come onto the map with it.
    planets: Annotated[list[Words], Distinct] = []
    new_planets: Planets = []


class GalaxySetup(Setup):
    countries: list[EmpireSetup]
    planets: Planets = []

    @model_validator(mode="after")
    def _planets_differ(self) -> Self:
        require_distinct_names(self.planets)
        return self


def admit(world: Galaxy, setup: EmpireSetup) -> Events:
    rules = world.rules
    for tech, level in setup.techs.items():
        refuse(f"{setup.id}.techs", wrong_level(rules, tech, level))
    levels = rules.start_techs | setup.techs
    yield EmpireFounded(country=setup.id).to_all()
    yield EmpireEndowed(
        country=setup.id,
        credits=rules.start_credits if setup.credits is None else setup.credits,
        techs={tech: levels.get(tech, 0) for tech in rules.techs},
    ).privately()
    yield from grant_types(Empire(setup.id, world.state.get(("countries", setup.id)), rules), setup.troop_types)
    if isinstance(setup, Latecomer):
        yield from settle_latecomer(world, setup)


def found(world: Galaxy, setup: GalaxySetup) -> Events:
    yield GalaxyCharted().to_all()
    yield from chart(world, setup.planets)
    for country in setup.countries:
        yield from muster(world, country.id, country.squads)
        strays = [squad.planet for squad in country.squads if world.planets[squad.planet].owner != country.id]
        refuse(f"{country.id}.squads", (NOT_OWNED(planet=planet, country=country.id) for planet in strays))


def settle_latecomer(world: Galaxy, setup: Latecomer) -> Events:
    present = [Named(id=id, name=planet.name, aliases=planet.aliases) for id, planet in world.planets.items()]
    require_distinct_names([*present, *setup.new_planets])
    refuse("planets", (NO_PLANET(id=excerpt(id)) for id in setup.planets if id not in world.planets))
    garrisons = world.garrisons()
    for id in sorted(setup.planets):
        planet = world.planets[id]
        yield PlanetCeded(planet=id, owner=setup.id, former=(former := planet.owner)).to_all()
        yield from change_hands(planet, former, garrisons[id], world.rules.capture_tax)
    yield from chart(
        world, [planet.model_copy(update={"owner": planet.owner or setup.id}) for planet in setup.new_planets]
    )
    yield from muster(world, setup.id, setup.squads)


def chart(world: Galaxy, planets: Sequence[PlanetSetup]) -> Events:
    planets = sorted(planets, key=lambda planet: planet.id)
    for planet in planets:
        refuse(f"planets.{planet.id}", _planet_faults(world, planet))
        population = world.rules.start_population if planet.population is None else planet.population
        yield PlanetCharted(
            planet=planet.id,
            name=planet.name or planet.id,
            aliases=planet.aliases,
            owner=planet.owner,
            population=population,
        ).to_all()
        yield from declension("planets", planet)
    for setup in planets:
        yield _survey(world.rules, setup).to(*world.planets[setup.id].insiders)
        yield from reckon(world.planets[setup.id])


def grant_types(country: Empire, plans: Sequence[Blueprint]) -> Events:
    """Free, and checked like a design."""
    for plan in plans:
        taken = [NAME_TAKEN(name=plan.name)] if plan.name in country.troop_types else []
        refuse(f"{country.id}.troop_types.{plan.name}", [*taken, *flaws(country.rules, plan, country.techs)])
        type = design(country.rules, plan, country.techs)
        yield TypeDesigned(country=country.id, name=plan.name, type=type, cost=0).privately()


def muster(world: Galaxy, country: str, squads: Sequence[SquadSetup]) -> Events:
    """Ready squads, which need no technology, metal or factory."""
    types = world.countries[country].troop_types
    for squad in squads:
        refuse(f"{country}.squads.{squad.name}", _squad_faults(world, country, squad))
        figures = {"planet": squad.planet, "type": squad.type, "size": squad.size, "shots": types[squad.type]["shots"]}
        yield SquadMustered(squad=squad_id(country, squad.name), country=country, **figures).to(country)


def refuse(place: str, faults: Iterable[Message]) -> None:
    for fault in faults:
        raise Invalid(AT(place=place, problem=fault))


def wrong_level(rules: Rules, tech: str, level: int) -> Iterator[Message]:
    yield from above_the_top(rules, tech, tech, level) if tech in rules.techs else [unlisted(tech, rules.techs)]


def wrong_building(rules: Rules, building: str, level: int) -> Iterator[Message]:
    row = rules.buildings.get(building)
    yield from above_the_top(rules, building, row.tech, level) if row else [unlisted(building, rules.buildings)]


def wrong_owner(world: Galaxy, id: str | None) -> Iterator[Message]:
    if id is not None and (id not in world.countries or world.countries[id].eliminated):
        yield NO_OWNER(id=excerpt(id))


def _planet_faults(world: Galaxy, planet: PlanetSetup) -> Iterator[Message]:
    yield from wrong_owner(world, planet.owner)
    yield from excessive_tax(world.rules, planet.tax or 0)
    for row in planet.buildings or ():
        yield from wrong_building(world.rules, row.building, row.level)


def _squad_faults(world: Galaxy, country: str, squad: SquadSetup) -> Iterator[Message]:
    if world.has_squad(squad_id(country, squad.name)):
        yield NAME_TAKEN(name=squad.name)
    if squad.type not in (types := world.countries[country].troop_types):
        yield NO_TYPE(name=excerpt(squad.type), names=sorted(types))
    if squad.planet not in world.planets:
        yield NO_PLANET(id=excerpt(squad.planet))


def _survey(rules: Rules, planet: PlanetSetup) -> PlanetSurveyed:
    standard = [(building, 1, count) for building, count in rules.start_buildings.items()]
    return survey(
        rules,
        planet.id,
        tax=0 if not planet.owner else rules.start_tax if planet.tax is None else planet.tax,
        metal=rules.start_metal if planet.metal is None else planet.metal,
        production=rules.start_production if planet.production is None else planet.production,
        standing=standard
        if planet.buildings is None
        else [(row.building, row.level, row.count) for row in planet.buildings],
    )
