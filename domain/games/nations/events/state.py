"""A country's founding, health, census and end."""

from ....core.events import CountryEvent, Event, Section
from ....core.state import State, Tree
from ....core.text import Text

RELATIONS: Tree = {"alliance": None, "allies": [], "wars": [], "embargoes": [], "quarantines": []}


class NationFounded(CountryEvent):
    territory: int
    population: int

    says = Text(
        "{country:name} starts with {territory} km² and {population:#inhabitant}.",
        "{country:name} на старте: {territory} км², {population:#inhabitant}.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"territory": self.territory, "population": self.population, "eliminated": False})
        state.show(self.own(), {"infected": False, "ill_until": 0, "immune": False})


class NationEndowed(CountryEvent):
    treasury: int
    soldiers: int
    research_points: int
    techs: dict[str, int]
    perk: str | None

    section = Section.ACCOUNTS
    says = Text(
        "{country:name} starts with {treasury} in the treasury, {soldiers:#soldier} and {research_points:#point}. "
        "Levels: {techs:word}. Perk: {perk:word}.",
        "{country:name} на старте: в казне {treasury}, {soldiers:#soldier}, {research_points:#point}. "
        "Уровни: {techs:word}. Особенность: {perk:word}.",
    )

    def apply(self, state: State) -> None:
        figures = {key: value for key, value in self.__dict__.items() if key != "country"}
        state.show(self.own(), {**figures, "income": 0, "research_queue": [], **RELATIONS})


class CensusTaken(Event):
    territory: dict[str, int]
    population: dict[str, int]

    summary = True
    says = Text(
        "The census. Territory: {territory:name}. Population: {population:name}.",
        "Перепись. Территория: {territory:name}. Население: {population:name}.",
    )

    def apply(self, state: State) -> None:
        for country, territory in self.territory.items():
            state.show(("countries", country), {"territory": territory, "population": self.population[country]})


class CountryInfected(CountryEvent):
    until: int

    section = Section.NEWS
    says = Text(
        "The epidemic reaches {country:name}, until the end of turn {until:plain}.",
        "{country:name}: эпидемия пришла в страну и продлится до конца хода {until:plain}.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"infected": True, "ill_until": self.until})


class EpidemicBegan(CountryInfected):
    says = Text(
        "An epidemic breaks out in {country:name}, until the end of turn {until:plain}.",
        "{country:name}: вспыхнула эпидемия, она продлится до конца хода {until:plain}.",
    )


class ImmunityLost(Event):
    countries: list[str]

    section = Section.NEWS
    says = Text(
        "The disease is a new one, so these are no longer immune: {countries:name}.",
        "Болезнь новая, поэтому иммунитет теряют: {countries:name}.",
    )

    def apply(self, state: State) -> None:
        for country in self.countries:
            state.set(("countries", country, "immune"), False)


class CountryRecovered(CountryEvent):
    section = Section.NEWS
    says = Text("{country:name} recovers, and is now immune.", "{country:name}: эпидемия прошла, у жителей иммунитет.")

    def apply(self, state: State) -> None:
        state.show(self.own(), {"infected": False, "immune": True})


class HealthCleared(CountryEvent):
    says = Text("Nobody is left in {country:name} to be ill or immune.", "{country:name}: болеть больше некому.")

    def apply(self, state: State) -> None:
        state.show(self.own(), {"infected": False, "immune": False})


class EstateCleared(CountryEvent):
    section = Section.ACCOUNTS
    says = Text(
        "{country:name} has no land left, and loses all else but its levels.",
        "{country:name} остаётся без земли и теряет всё, кроме уровней технологий.",
    )

    def apply(self, state: State) -> None:
        figures = dict.fromkeys(("population", "treasury", "income", "soldiers", "research_points"), 0)
        for key, value in {**figures, "research_queue": [], **RELATIONS}.items():
            state.set(self.own(key), value)
