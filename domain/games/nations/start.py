"""The setup, and a country's starting figures."""

from ...core.events import Events
from ...core.quantities import Whole, whole
from ...core.setup import CountrySetup, Setup
from ...core.text import Text
from .events.state import NationEndowed, NationFounded
from .rules import Perk, Tech
from .world import Nations


class NationSetup(CountrySetup):
    territory: Whole | None = None
    population: Whole | None = None
    treasury: Whole | None = None
    soldiers: Whole | None = None
    research_points: Whole = 0
    techs: dict[Tech, Whole] = {}
    perk: Perk | None = None


class NationsSetup(Setup):
    countries: list[NationSetup]


def admit(world: Nations, setup: NationSetup) -> Events:
    rules = world.rules
    territory = rules.start_territory if setup.territory is None else setup.territory
    population = rules.start_population if setup.population is None else setup.population
    yield NationFounded(country=setup.id, territory=territory, population=population).to_all()
    yield NationEndowed(
        country=setup.id,
        treasury=whole(population, rules.start_treasury) if setup.treasury is None else setup.treasury,
        soldiers=rules.start_soldiers if setup.soldiers is None else setup.soldiers,
        research_points=setup.research_points,
        techs={tech: setup.techs.get(tech, 0) for tech in world.techs},
        perk=setup.perk,
    ).privately()


EXAMPLE = Text(
    """\
# One block for each country. Only `id` is needed: small Latin letters.
[[countries]]
id = "mexico"
name = "Mexico"
aliases = ["Mex"]    # other names that players may type
perk = "economist"   # or "militarist", "spy", "scientist"
# territory = 10000  # population, treasury, soldiers and research_points can be set likewise
# techs = { medicine = 1 }

[[countries]]
id = "china"
name = "China"
""",
    """\
# По блоку на каждую страну. Обязателен только `id`: строчные латинские буквы.
[[countries]]
id = "mexico"
name = "Мексика"
aliases = ["Mexico"]  # другие названия, которые могут написать игроки
perk = "economist"    # экономист; ещё есть "militarist", "spy", "scientist"
# territory = 10000   # так же задаются population, treasury, soldiers и research_points
# techs = { medicine = 1 }

[[countries]]
id = "china"
name = "Китай"
""",
)
