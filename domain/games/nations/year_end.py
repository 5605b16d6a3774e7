"""Step 8: the eliminated are struck off, the sick recover, and the game may end. Then the census."""

from ...common.outcomes import CountryEliminated, GameFinished, RankingsPublished
from ...core.events import Events
from ...core.quantities import places
from .diplomacy import dissolve_lone_alliances, leave_alliance
from .events.diplomacy import RelationsStruck
from .events.economy import PopulationCapped
from .events.state import CensusTaken, CountryRecovered, EstateCleared, HealthCleared
from .world import Nations, Year


def year_end(turn: Year) -> Events:
    yield from strike_off_the_eliminated(turn)
    for country in turn.world.living:
        if country.infected and country.ill_until <= turn.number:
            yield CountryRecovered(country=country.id).to_all()
    yield from find_winners(turn)


def strike_off_the_eliminated(turn: Year) -> Events:
    fallen = [event.country for event in turn.happened(CountryEliminated)]
    if not fallen:
        return
    for id in fallen:
        yield from leave_alliance(turn.world.countries[id])
        yield EstateCleared(country=id).privately()
        yield HealthCleared(country=id).to_all()
    yield from dissolve_lone_alliances(turn.world)
    for country in turn.world.living:
        if struck := {*country.wars, *country.embargoes, *country.quarantines}.intersection(fallen):
            yield RelationsStruck(country=country.id, fallen=sorted(struck)).privately()


def find_winners(turn: Year) -> Events:
    world = turn.world
    last_one_standing = len(world.living) <= 1 < len(world.countries)
    out_of_time = world.rules.turns is not None and turn.number >= world.rules.turns
    if last_one_standing or out_of_time:
        yield GameFinished(winners=world.leaders()).to_all()


def publish(world: Nations) -> Events:
    living, density = world.living, world.rules.density
    for country in living:
        # Only the GM's adjustments can have left a country overfull.
        if (excess := country.population - density * country.territory) > 0:
            yield PopulationCapped(
                country=country.id, territory=country.territory, density=density, people=excess
            ).privately()
    yield CensusTaken(
        territory={id: country.territory for id, country in world.countries.items()},
        population={id: country.population for id, country in world.countries.items()},
    ).to_all()
    rankings = {
        "population": places({country.id: country.population for country in living}),
        "territory": places({country.id: country.territory for country in living}),
        "army": places({country.id: country.soldiers * country.soldier_strength for country in living}),
        "economy": places({country.id: country.income for country in living}),
        "science": places({country.id: sum(country.techs.values()) for country in living}),
    }
    yield RankingsPublished(rankings=rankings).to_all()
