"""Gifts, building and the payout. Treasuries are secret, so what is public is paid for in an event of its own."""

from ....core.events import CountryEvent, Section
from ....core.models import Model
from ....core.quantities import Exact
from ....core.state import State
from ....core.text import Message, Text
from ..rules import Building, Good

SALE = Text("{good:word} {pool} × {own}/{market}", "{good:word} {pool} × {own}/{market}")
PENALISED = Text(
    ": {total} less {penalty:%} for the bans on others", " — это {total} минус {penalty:%} из-за чужих запретов"
)


class Entry(CountryEvent):
    section = Section.ACCOUNTS


class MoneyGiven(Entry):
    receiver: str
    money: Exact

    says = Text(
        "{country:name} gives {receiver:name} {money} bn.",
        "{country:name} переводит {money} млрд, получатель — {receiver:name}.",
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

    says = Text(
        "{country:name} pays for {buildings:#}: {count} × {price} = {cost} bn.",
        "{country:name} оплачивает стройку ({buildings:#}): {count} × {price} = {cost} млрд.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), -self.cost)


class EnterprisesBuilt(Construction):
    says = Text("{country:name} builds {buildings:#}.", "{country:name}, построено: {buildings:#}.")

    def apply(self, state: State) -> None:
        state.add(self.own("enterprises", self.building), self.count)


class PlantsBuilt(Construction):
    says = Text(
        "{country:name} builds {buildings:#}, secret and idle until the next round.",
        "{country:name}, построено: {buildings:#}. Заводы засекречены и заработают в следующем раунде.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("new_plants", self.building), self.count)


class PlantsCompleted(CountryEvent):
    """The secret half of PlantsOpened."""

    plants: dict[Building, int]

    says = Text(
        "{country:name}: a round has begun, so these are new no longer: {plants:#}.",
        "{country:name}: начался раунд, и новые заводы вводятся в строй: {plants:#}.",
    )

    def apply(self, state: State) -> None:
        for plant, count in self.plants.items():
            state.add(self.own("new_plants", plant), -count)


class PlantsOpened(Entry):
    plants: dict[Building, int]

    says = Text(
        "{country:name} opens {plants:#}, built last round.",
        "{country:name}, заработали заводы, построенные в прошлом раунде: {plants:#}.",
    )

    def apply(self, state: State) -> None:
        for plant, count in self.plants.items():
            state.add(self.own("plants", plant), count)


class BansApplied(Entry):
    goods: list[Good]

    says = Text(
        "{country:name}, goods under a sanction or a blockade at this payout: {goods:word}.",
        "{country:name}, товары под санкциями или блокадой при этой выплате: {goods:word}.",
    )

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

    says = Text(
        "{country:name} earns {earnings} bn{penalised}. Sales: {sales}.",
        "{country:name}: выручка {earnings} млрд{penalised}. Продажи: {sales}.",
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
        "{country:name} earns nothing, as its government fell in round {fell_in}. A new one takes office.",
        "{country:name} остаётся без выручки: в раунде {fell_in} пало правительство. К власти приходит новое.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"income": 0, "fallen": False, "fell_in": self.fell_in})


class TributePaid(Entry):
    occupier: str
    earnings: Exact
    share: Exact
    money: Exact

    says = Text(
        "{country:name} pays tribute to {occupier:name}: {earnings} × {share:%} = {money} bn.",
        "{country:name} платит дань (оккупант — {occupier:name}): {earnings} × {share:%} = {money} млрд.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("income"), -self.money)
        state.add(("countries", self.occupier, "income"), self.money)


class IncomeBanked(Entry):
    income: Exact

    says = Text(
        "{country:name} adds its income of {income} bn to the treasury.",
        "{country:name}: доход {income} млрд поступает в казну.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), self.income)
