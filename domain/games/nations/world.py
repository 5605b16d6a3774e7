"""A country of Nations, its bonuses, and the world of such countries."""

from collections.abc import Iterator

from ...core.aggregates import Country, World
from ...core.quantities import Number
from ...core.state import Path
from ...core.text import Message, Text
from ...core.turn import Turn
from .rules import TECHS, Perk, Rules, Tech

NO_LAND = Text("{country:name} must have some territory", "у страны {country:name} должна быть территория")
CROWDED = Text(
    "{country:name} has more than {density} people to a km²", "в стране {country:name} больше {density} жителей на км²"
)
LONE_ALLY = Text("the alliance {name} has only one member", "в союзе «{name}» только один участник")
ALLIES_AT_WAR = Text("{country:name} is at war with its own ally", "страна {country:name} воюет со своим союзником")
FALLEN = Text("{country:name} has been eliminated", "страна {country:name} выбыла из игры")


class Nation(Country[Rules]):
    territory: int
    population: int
    treasury: int
    income: int
    soldiers: int
    research_points: int
    research_queue: list[Tech]
    techs: dict[Tech, int]
    perk: Perk | None
    infected: bool
    ill_until: int
    immune: bool
    alliance: str | None
    allies: list[str]
    wars: list[str]
    embargoes: list[str]
    quarantines: list[str]

    @property
    def bloc(self) -> frozenset[str]:
        """Its alliance, or itself alone."""
        return frozenset([self.id, *self.allies])

    @property
    def medicine_bonus(self) -> Number:
        return self._bonus("medicine", 0)

    @property
    def industry_bonus(self) -> Number:
        return self._bonus("industry", self.rules.economist_bonus if self.perk == "economist" else 0)

    @property
    def education_bonus(self) -> Number:
        return self._bonus("education", self.rules.scientist_bonus if self.perk == "scientist" else 0)

    @property
    def soldier_strength(self) -> int:
        perk = self.rules.militarist_bonus if self.perk == "militarist" else 0
        return self.rules.soldier_strength + self.rules.weapons_bonus * self.techs["weapons"] + perk

    @property
    def agent_strength(self) -> int:
        perk = self.rules.spy_bonus if self.perk == "spy" else 0
        return self.rules.agent_strength + self.rules.espionage_bonus * self.techs["espionage"] + perk

    def _bonus(self, tech: Tech, perk: Number) -> Number:
        level = self.techs[tech]
        return 1 + perk + self.rules.level_bonus * level if level else 1 + perk


class Nations(World[Rules, Nation]):
    house_rules = Rules
    member = Nation

    @property
    def techs(self) -> list[Tech]:
        """Those of this campaign's version of the rules."""
        return [tech for tech, version in TECHS.items() if self.since(version)]

    def added_figures(self) -> list[Path]:
        return [("techs", tech) for tech in self.techs]

    def sealed_off(self, one: str, other: str) -> bool:
        return other in self.countries[one].quarantines or one in self.countries[other].quarantines

    def out_of_reach(self, country: str) -> bool:
        return self.countries[country].eliminated

    def scores(self) -> dict[str, int]:
        return {country.id: country.population for country in self.living}

    def faults(self) -> Iterator[Message]:
        for country in self.countries.values():
            yield from self._faults_of_fallen(country) if country.eliminated else self._faults_of_living(country)

    def _faults_of_living(self, country: Nation) -> Iterator[Message]:
        if not country.territory:
            yield NO_LAND(country=country.id)
        elif country.population > self.rules.density * country.territory:
            yield CROWDED(country=country.id, density=self.rules.density)
        if country.alliance and not country.allies:
            yield LONE_ALLY(name=country.alliance)
        if not country.bloc.isdisjoint(country.wars):
            yield ALLIES_AT_WAR(country=country.id)

    def _faults_of_fallen(self, country: Nation) -> Iterator[Message]:
        figures = (country.territory, country.population, country.treasury, country.soldiers, country.research_points)
        if any(figures) or country.income or country.research_queue:
            yield FALLEN(country=country.id)


Year = Turn[Nations]
