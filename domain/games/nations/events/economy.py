"""Money, people, soldiers and research."""

from ....core.events import CountryEvent, Section
from ....core.quantities import Exact
from ....core.state import ABSENT, State
from ....core.text import Text


class Entry(CountryEvent):
    """A line in a country's accounts."""

    section = Section.ACCOUNTS


class BudgetFunded(Entry):
    medicine: int
    industry: int
    science: int
    army: int

    says = Text(
        "{country:name} spends {medicine} on medicine, {industry} on industry, "
        "{science} on science and {army} on the army.",
        "{country:name}, бюджет: медицина {medicine}, промышленность {industry}, наука {science}, армия {army}.",
    )

    @property
    def lines(self) -> dict[str, int]:
        return {"medicine": self.medicine, "industry": self.industry, "science": self.science, "army": self.army}

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), -(self.medicine + self.industry + self.science + self.army))


class MoneyGiven(Entry):
    receiver: str
    money: int

    says = Text(
        "{country:name} gives {money} to {receiver:name}.", "Перевод {country:name} → {receiver:name}: {money}."
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), -self.money)
        state.add(("countries", self.receiver, "treasury"), self.money)


class LandGiven(Entry):
    receiver: str
    km: int
    people: int
    territory: int
    population: int

    says = Text(
        "{country:name} gives {km} of its {territory} km² to {receiver:name}, "
        "with {people} of its {population} people.",
        "{country:name} → {receiver:name}: передано {km} км² из {territory}, "
        "с ними {people:#inhabitant} из {population}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("territory"), -self.km)
        state.add(self.own("population"), -self.people)


class LandReceived(Entry):
    giver: str
    km: int
    people: int

    says = Text(
        "{country:name} receives {km} km² and {people:#inhabitant} from {giver:name}.",
        "{giver:name} → {country:name}: получено {km} км², с ними {people:#inhabitant}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("territory"), self.km)
        state.add(self.own("population"), self.people)


class TechnologySold(Entry):
    buyer: str
    tech: str
    level: int
    price: int

    says = Text(
        "{country:name} sells {tech:word} level {level} to {buyer:name} for {price}.",
        "{country:name} → {buyer:name}: продана технология «{tech:word}» уровня {level} за {price}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), self.price)
        state.add(("countries", self.buyer, "treasury"), -self.price)
        state.set(("countries", self.buyer, "techs", self.tech), self.level)


class PeopleBorn(Entry):
    money: int
    rate: Exact
    bonus: Exact
    people: int

    says = Text(
        "{country:name}, births: {money} for medicine × {rate} × bonus {bonus} = {people}.",
        "{country:name}, рождения: {money} на медицину × {rate} × бонус {bonus} = {people}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("population"), self.people)


class PeopleDied(Entry):
    population: int
    rate: Exact
    people: int

    says = Text(
        "{country:name}, deaths: {population:#inhabitant} × {rate:%} = {people}.",
        "{country:name}, смертность: {population:#inhabitant} × {rate:%} = {people}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("population"), -self.people)


class PopulationCapped(Entry):
    territory: int
    density: int
    people: int

    says = Text(
        "{country:name}: {territory} km² hold {density} people each, so there is no room for {people}.",
        "{country:name}: на {territory} км² помещается по {density} жителей, не хватило места для {people}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("population"), -self.people)


class IncomeEarned(Entry):
    money: int
    rate: Exact
    bonus: Exact
    trade: Exact
    income: int

    says = Text(
        "{country:name}, income: {money} for industry × {rate} × bonus {bonus} × trade {trade:%} = {income}.",
        "{country:name}, доход: {money} на промышленность × {rate} × бонус {bonus} × торговля {trade:%} = {income}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), self.income)
        state.set(self.own("income"), self.income)


class SoldiersDrafted(Entry):
    money: int
    rate: Exact
    fit: int
    soldiers: int

    says = Text(
        "{country:name}, a new army replaces the old: {money} for the army × {rate}, and at most {fit}, "
        "gives {soldiers:#soldier}.",
        "{country:name}, новый призыв вместо прежнего: {money} на армию × {rate}, "
        "но не больше {fit} — {soldiers:#soldier}.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("soldiers"), self.soldiers)


class PointsEarned(Entry):
    money: int
    rate: Exact
    bonus: Exact
    points: int

    says = Text(
        "{country:name}, science: {money} × {rate} × bonus {bonus} = {points:#point}.",
        "{country:name}, наука: {money} × {rate} × бонус {bonus} = {points:#point}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("research_points"), self.points)


class ResearchPlanned(Entry):
    queue: list[str]

    says = Text("{country:name} will research: {queue:word}.", "{country:name}, очередь исследований: {queue:word}.")

    def apply(self, state: State) -> None:
        state.set(self.own("research_queue"), self.queue)


class LevelResearched(Entry):
    tech: str
    level: int
    cost: int

    says = Text(
        "{country:name} reaches {tech:word} level {level}, for {cost:#point}.",
        "{country:name}: изучен уровень {level} технологии «{tech:word}» за {cost:#point}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("research_points"), -self.cost)
        state.set(self.own("techs", self.tech), self.level)
        if (queue := state.get(self.own("research_queue"))) is not ABSENT:
            state.set(self.own("research_queue"), queue[1:])
