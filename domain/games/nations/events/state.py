"""A country's founding, health, census and end."""

from ....core.events import CountryEvent, Event, Section
from ....core.state import State, Tree
from ....core.text import Text

RELATIONS: Tree = {"alliance": None, "allies": [], "wars": [], "embargoes": [], "quarantines": []}


class NationFounded(CountryEvent):
    territory: int
    population: int

    says = Text(
        "{country:name} {~starts} with {territory} km² and {population:#inhabitant}.",
        "У {country:name.gen} на старте {territory} км² земли и {population:#inhabitant}.",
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

    section = Section.WORKING
    says = Text(
        "{country:name} {~starts} with {treasury:#coin}, {soldiers:#soldier} and {research_points:#point}. Levels: "
        "{techs:word}. Perk: {perk:word}.",
        "У {country:name.gen} на старте {treasury:#coin}, {soldiers:#soldier} и {research_points:#point}. Уровни: "
        "{techs:word}. Особенность: {perk:word}.",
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
        "The epidemic reaches {country:name.acc}, and will last to the end of turn {until:plain}.",
        "Эпидемия приходит {country:name.into} и продлится до конца {until:plain}-го хода.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"infected": True, "ill_until": self.until})


class EpidemicBegan(CountryInfected):
    says = Text(
        "An epidemic breaks out {country:name.in}, and will last to the end of turn {until:plain}.",
        "{country:name.in} вспыхивает эпидемия. Она продлится до конца {until:plain}-го хода.",
    )


class ImmunityLost(Event):
    countries: list[str]

    section = Section.NEWS
    says = Text(
        "The disease is a new one, so {countries:name} {~is} no longer immune.",
        "Болезнь новая, поэтому {countries:name} {~теряет} иммунитет.",
    )

    def apply(self, state: State) -> None:
        for country in self.countries:
            state.set(("countries", country, "immune"), False)


class CountryRecovered(CountryEvent):
    section = Section.NEWS
    says = Text(
        "{country:name} {~recovers} from the epidemic, and {~is} now immune.",
        "{country:name.in} заканчивается эпидемия: у жителей теперь иммунитет.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"infected": False, "immune": True})


class HealthCleared(CountryEvent):
    says = Text("Nobody is left {country:name.in} to be ill or immune.", "{country:name.in} больше некому болеть.")

    def apply(self, state: State) -> None:
        state.show(self.own(), {"infected": False, "immune": False})


class EstateCleared(CountryEvent):
    section = Section.ACCOUNTS
    says = Text(
        "{country:name} {~has} no land left, and {~loses} all else but {~its} levels.",
        "{country:name} {~остаётся} без земли и {~теряет} всё, кроме уровней технологий.",
    )

    def apply(self, state: State) -> None:
        figures = dict.fromkeys(("population", "treasury", "income", "soldiers", "research_points"), 0)
        for key, value in {**figures, "research_queue": [], **RELATIONS}.items():
            state.set(self.own(key), value)
