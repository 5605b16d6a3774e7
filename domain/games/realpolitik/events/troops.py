"""Units that are bought, sold and moved in peace."""

from ....core.events import CountryEvent, Section
from ....core.quantities import Exact
from ....core.state import State
from ....core.text import Message, Text
from ..rules import UNITS, Unit, Units
from .places import move, put, take


class UnitsRecruited(CountryEvent):
    unit: Unit
    count: int
    price: Exact
    cost: Exact

    section = Section.ACCOUNTS
    says = Text(
        "{country:name} recruits {units:#}: {count} × {price} = {cost} bn.",
        "{country:name}, набор войск ({units:#}): {count} × {price} = {cost} млрд.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), -self.cost)
        state.add(self.own("recruits", self.unit), self.count)

    def sentence(self) -> Message:
        return self.says(**self.__dict__, units={self.unit: self.count})


class Movement(CountryEvent):
    units: Units

    section = Section.WAR


class TrainingEnded(CountryEvent):
    """The secret half of RecruitsMustered."""

    units: Units

    says = Text(
        "{country:name}: a round has begun, so these are recruits no longer: {units:#}.",
        "{country:name}: начался раунд, и новобранцы заканчивают подготовку: {units:#}.",
    )

    def apply(self, state: State) -> None:
        take(state, self.own("recruits"), self.units)


class RecruitsMustered(Movement):
    says = Text(
        "{country:name}: last round's recruits join the forces: {units:#}.",
        "{country:name}, в строй встаёт пополнение прошлого раунда: {units:#}.",
    )

    def apply(self, state: State) -> None:
        put(state, self.own("forces"), self.units)


class UnitsReturned(Movement):
    says = Text(
        "{country:name}: back home for its move: {units:#}.",
        "{country:name}, к началу хода вернулись домой: {units:#}.",
    )

    def apply(self, state: State) -> None:
        move(state, self.own("away"), self.own("forces"), self.units)


class ArmsDelivered(Movement):
    says = Text(
        "{country:name} takes delivery of {units:#}.", "{country:name} получает закупленную технику: {units:#}."
    )

    def apply(self, state: State) -> None:
        move(state, self.own("incoming"), self.own("forces"), self.units)


class ArmsSold(Movement):
    buyer: str
    price: Exact

    section = Section.DIPLOMACY
    says = Text(
        "{country:name} sells {buyer:name} {units:#} for {price} bn, to arrive at the buyer's next move.",
        "{country:name} продаёт за {price} млрд технику: {units:#}. Покупатель — {buyer:name}, доставка к его ходу.",
    )

    def apply(self, state: State) -> None:
        move(state, self.own("forces"), ("countries", self.buyer, "incoming"), self.units)


class ArmsPaidFor(CountryEvent):
    seller: str
    price: Exact

    section = Section.ACCOUNTS
    says = Text(
        "{country:name} pays {seller:name} {price} bn for arms.",
        "{country:name} платит за технику {price} млрд, продавец — {seller:name}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), -self.price)
        state.add(("countries", self.seller, "treasury"), self.price)


class UnitsStationed(Movement):
    host: str

    says = Text(
        "{country:name} stations {units:#} in {host:name}.",
        "{country:name} размещает войска за рубежом ({host:name}): {units:#}.",
    )

    def apply(self, state: State) -> None:
        move(state, self.own("forces"), self.own("abroad", self.host), self.units)


class UnitsWithdrawn(Movement):
    host: str

    says = Text(
        "{country:name} withdraws {units:#} from {host:name}, to be home at its next move.",
        "{country:name} выводит войска из-за рубежа ({host:name}): {units:#}. Дома они будут к следующему ходу страны.",
    )

    def apply(self, state: State) -> None:
        move(state, self.own("abroad", self.host), self.own("away"), self.units)


class BaseOpened(CountryEvent):
    """Makes room for the units that the GM is about to decree."""

    host: str

    says = Text(
        "The GM gives {country:name} a base in {host:name}.",
        "{country:name}: мастер открывает базу за рубежом ({host:name}).",
    )

    def apply(self, state: State) -> None:
        state.show(self.own("abroad", self.host), dict.fromkeys(UNITS, 0))


class BaseClosed(CountryEvent):
    host: str

    says = Text(
        "The GM leaves {country:name} no units in {host:name}.",
        "{country:name}: по решению мастера войск за рубежом ({host:name}) не осталось.",
    )

    def apply(self, state: State) -> None:
        state.remove(self.own("abroad", self.host))
