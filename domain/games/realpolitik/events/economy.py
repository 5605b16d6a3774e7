"""Gifts, building and the payout. Treasuries are secret, so what is public is paid for in an event of its own."""

from typing import ClassVar

from ....core.events import CountryEvent, Section
from ....core.models import Model
from ....core.quantities import Exact
from ....core.state import State
from ....core.text import Message, Text
from ..rules import Building, Good

SALE = Text("{good:word} {pool} × {own}/{market}", "{good:word} {pool} × {own}/{market}")
UNBANNED = Text("{country:name} {~sells} all {~its} goods again.", "{country:name} снова {~продаёт} все свои товары.")
PENALISED = Text(
    ": {total} less {penalty:%} for the bans on others", " — это {total} минус {penalty:%} из-за чужих запретов"
)


class Entry(CountryEvent):
    section: ClassVar[Section | None] = Section.ACCOUNTS


class MoneyGiven(Entry):
    receiver: str
    money: Exact

    says = Text(
        "{country:name} {~gives} {receiver:name.dat} {money} bn.",
        "{country:name} {~переводит} {receiver:name.dat} {money} млрд.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), -self.money)
        state.add(("countries", self.receiver, "treasury"), self.money)


class Construction(Entry):
    building: Building
    count: int

    def sentence(self) -> Message:
        return self.says(**self.__dict__, buildings={self.building: self.count})


class BuildingPaidFor(Construction):
    price: Exact
    cost: Exact

    section = Section.WORKING
    says = Text(
        "{country:name} {~pays} for {buildings:#}: {count} × {price} = {cost} bn.",
        "{country:name} {~платит} за {buildings:#.acc}: {count} × {price} = {cost} млрд.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), -self.cost)


class EnterprisesBuilt(Construction):
    # The news sums these up.
    section = None
    says = Text("{country:name} {~builds} {buildings:#}.", "{country:name} {~строит} {buildings:#.acc}.")

    def apply(self, state: State) -> None:
        state.add(self.own("enterprises", self.building), self.count)


class PlantsBuilt(Construction):
    says = Text(
        "{country:name} secretly {~builds} {buildings:#}, to open in the next round.",
        "{country:name} тайно {~строит} {buildings:#.acc}. Производство начнётся в следующем круге.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("new_plants", self.building), self.count)


class PlantsCompleted(CountryEvent):
    """The secret half of PlantsOpened."""

    plants: dict[Building, int]

    says = Text(
        "A round has begun, so {country:name} {~completes} {plants:#}.",
        "Начался новый круг, и {country:name} {~достраивает} {plants:#.acc}.",
    )

    def apply(self, state: State) -> None:
        for plant, count in self.plants.items():
            state.add(self.own("new_plants", plant), -count)


class PlantsOpened(Entry):
    plants: dict[Building, int]

    says = Text("{country:name} {~opens} {plants:#}, built last round.", "{country:name} {~запускает} {plants:#.acc}.")

    def apply(self, state: State) -> None:
        for plant, count in self.plants.items():
            state.add(self.own("plants", plant), count)


class BansApplied(Entry):
    goods: list[Good]

    section = Section.WORKING
    says = Text(
        "Under a sanction or a blockade, {country:name} {~earns} nothing from these this round: {goods:word}.",
        "Из-за санкций или блокады {country:name} в этом круге не {~продаёт}: {goods:word}.",
    )

    def sentence(self) -> Message:
        return (self.says if self.goods else UNBANNED)(country=self.country, goods=self.goods)

    def apply(self, state: State) -> None:
        state.set(self.own("banned"), self.goods)


class Sale(Model):
    good: Good
    pool: Exact
    # The country's enterprises, and all those that share the pool.
    own: int
    market: int


class EarningsReckoned(Entry):
    sales: list[Sale]
    total: Exact
    penalty: Exact
    earnings: Exact

    section = Section.WORKING
    says = Text(
        "{country:name} {~earns} {earnings} bn{penalised}. Sales: {sales}.",
        "{country:name} {~выручает} {earnings} млрд{penalised}. Продажи: {sales}.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("income"), self.earnings)

    def sentence(self) -> Message:
        penalised = PENALISED(total=self.total, penalty=self.penalty) if self.penalty and self.total else ""
        sales = [SALE(**sale.__dict__) for sale in self.sales]
        return self.says(country=self.country, earnings=self.earnings, penalised=penalised, sales=sales)


class EarningsForfeited(Entry):
    fell_in: int

    says = Text(
        "{country:name} {~earns} nothing, as {~its} government fell in round {fell_in}. A new one takes office.",
        "{country:name} {~остаётся} без выручки: в {fell_in}-м круге пало правительство. К власти приходит новое.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"income": 0, "fallen": False, "fell_in": self.fell_in})


class TributePaid(Entry):
    occupier: str
    earnings: Exact
    share: Exact
    money: Exact

    brief = Text(
        "{country:name} {~pays} {occupier:name.dat} a tribute of {money} bn.",
        "{country:name} {~платит} {occupier:name.dat} дань: {money} млрд.",
    )
    says = Text(
        "{country:about}tribute to {occupier:name.dat}: {earnings} × {share:%} = {money} bn.",
        "{country:about}дань {occupier:name.dat}: {earnings} × {share:%} = {money} млрд.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("income"), -self.money)
        state.add(("countries", self.occupier, "income"), self.money)


class IncomeBanked(Entry):
    income: Exact

    section = Section.WORKING
    says = Text(
        "{country:name} {~adds} {~its} income of {income} bn to the treasury.",
        "{country:name} {~зачисляет} в казну доход: {income} млрд.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), self.income)
