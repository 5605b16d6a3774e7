"""Money, people, soldiers and research."""

from typing import Any

from ....core.events import CountryEvent, Section
from ....core.quantities import Exact
from ....core.state import ABSENT, State
from ....core.text import Message, Text

BONUS = Text(" × bonus {bonus}", " × бонус {bonus}")
TRADE = Text(" × trade {trade:%}", " × торговля {trade:%}")
NO_INCOME = Text(
    "{country:about}income: none, as industry got no money.",
    "{country:about}дохода нет: промышленность не получила денег.",
)
NO_ARMY = Text(
    "{country:about}the soldiers go home: the army got no money.",
    "{country:about}солдаты расходятся по домам: армия не получила денег.",
)
CAPPED = Text(", but only {fit} are fit to serve, so", ", но годных к службе только {fit}, поэтому")
NO_PLANS = Text("{country:name} {~empties} the research queue.", "{country:name} {~очищает} очередь исследований.")


def factor(text: Text, **value: Any) -> Message | str:
    """A factor of 1 did not count, so it is left out."""
    return "" if 1 in value.values() else text(**value)


class Entry(CountryEvent):
    """A line in a country's accounts."""

    section = Section.ACCOUNTS


class BudgetFunded(Entry):
    medicine: int
    industry: int
    science: int
    army: int

    section = Section.WORKING
    says = Text(
        "{country:name} {~spends} {medicine} on medicine, {industry} on industry, {science} on science and {army} "
        "on the army.",
        "{country:name} {~тратит} {medicine} на медицину, {industry} на промышленность, {science} на науку и "
        "{army} на армию.",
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
        "{country:name} {~gives} {money:#coin} to {receiver:name.dat}.",
        "{country:name} {~переводит} {receiver:name.dat} {money:#coin.acc}.",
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
        "{country:name} {~gives} {km} of {~its} {territory} km² to {receiver:name.dat}, with {people} of {~its} "
        "{population} people.",
        "{country:name} {~отдаёт} {receiver:name.dat} {km} км² из {territory}; с землёй уходят жители: {people} из "
        "{population}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("territory"), -self.km)
        state.add(self.own("population"), -self.people)


class LandReceived(Entry):
    giver: str
    km: int
    people: int

    says = Text(
        "{country:name} {~receives} {km} km² and {people:#inhabitant} from {giver:name.gen}.",
        "{country:name} {~получает} от {giver:name.gen} {km} км² земли и {people:#inhabitant.acc}.",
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
        "{country:name} {~sells} level {level} of {tech:word} to {buyer:name.dat} for {price:#coin}.",
        "{country:name} {~продаёт} {buyer:name.dat} технологию «{tech:word}» {level}-го уровня за {price:#coin.acc}.",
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

    section = Section.WORKING
    says = Text(
        "{country:about}births: {money} for medicine × {rate}{bonus} = {people}.",
        "{country:about}рождения: {money} на медицину × {rate}{bonus} = {people}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("population"), self.people)

    def sentence(self) -> Message:
        return self.says(**self.__dict__ | {"bonus": factor(BONUS, bonus=self.bonus)})


class PeopleDied(Entry):
    population: int
    rate: Exact
    people: int

    section = Section.WORKING
    says = Text(
        "{country:about}deaths: {population:#inhabitant} × {rate:%} = {people}.",
        "{country:about}смертность: {population:#inhabitant} × {rate:%} = {people}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("population"), -self.people)


class PopulationCapped(Entry):
    territory: int
    density: int
    people: int

    says = Text(
        "{country:name} {~loses} {people:#inhabitant} for want of room: {territory} km² hold {density} people each.",
        "{country:name} {~теряет} {people:#inhabitant.acc} из-за тесноты: земли {territory} км², а на каждом "
        "помещается {density:#inhabitant}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("population"), -self.people)


class IncomeEarned(Entry):
    money: int
    rate: Exact
    bonus: Exact
    trade: Exact
    income: int

    section = Section.WORKING
    says = Text(
        "{country:about}income: {money} for industry × {rate}{bonus}{trade} = {income}.",
        "{country:about}доход: {money} на промышленность × {rate}{bonus}{trade} = {income}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), self.income)
        state.set(self.own("income"), self.income)

    def sentence(self) -> Message:
        factors = {"bonus": factor(BONUS, bonus=self.bonus), "trade": factor(TRADE, trade=self.trade)}
        return (self.says if self.money else NO_INCOME)(**self.__dict__ | factors)


class SoldiersDrafted(Entry):
    money: int
    rate: Exact
    fit: int
    soldiers: int

    section = Section.WORKING
    says = Text(
        "{country:about}the new draft, in place of the old: {money} for the army × {rate}{capped} {soldiers:#soldier}.",
        "{country:about}новый призыв взамен прежнего: {money} на армию × {rate}{capped} {soldiers:#soldier}.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("soldiers"), self.soldiers)

    def sentence(self) -> Message:
        capped = CAPPED(fit=self.fit) if self.soldiers == self.fit else " ="
        return (self.says if self.money else NO_ARMY)(**self.__dict__, capped=capped)


class PointsEarned(Entry):
    money: int
    rate: Exact
    bonus: Exact
    points: int

    section = Section.WORKING
    says = Text(
        "{country:about}science: {money} × {rate}{bonus} = {points:#point}.",
        "{country:about}наука: {money} × {rate}{bonus} = {points:#point}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("research_points"), self.points)

    def sentence(self) -> Message:
        return self.says(**self.__dict__ | {"bonus": factor(BONUS, bonus=self.bonus)})


class ResearchPlanned(Entry):
    queue: list[str]

    section = Section.WORKING
    says = Text(
        "{country:name} {~queues} this research: {queue:word}.",
        "{country:name} {~ставит} в очередь исследования: {queue:word}.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("research_queue"), self.queue)

    def sentence(self) -> Message:
        return (self.says if self.queue else NO_PLANS)(**self.__dict__)


class LevelResearched(Entry):
    tech: str
    level: int
    cost: int

    says = Text(
        "{country:name} {~reaches} level {level} of {tech:word}, for {cost:#point}.",
        "{country:name} {~осваивает} {level}-й уровень технологии «{tech:word}» за {cost:#point}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("research_points"), -self.cost)
        state.set(self.own("techs", self.tech), self.level)
        if (queue := state.get(self.own("research_queue"))) is not ABSENT:
            state.set(self.own("research_queue"), queue[1:])
