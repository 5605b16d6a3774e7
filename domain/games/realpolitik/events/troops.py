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
    brief = Text(
        "{country:name} secretly {~recruits} {units:#}.", "{country:name} тайно {~набирает} в армию {units:#.acc}."
    )
    says = Text(
        "{country:name} {~pays} for {units:#}: {count} × {price} = {cost} bn.",
        "{country:name} {~платит} за {units:#.acc}: {count} × {price} = {cost} млрд.",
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
        "A round has begun, so {country:whose your recruits} finish their training: {units:#}.",
        "Начался новый круг, и {country:whose ваши новобранцы} заканчивают подготовку: {units:#}.",
    )

    def apply(self, state: State) -> None:
        take(state, self.own("recruits"), self.units)


class RecruitsMustered(Movement):
    section = Section.ACCOUNTS
    says = Text("{country:name} {~adds} {units:#} to {~its} forces.", "{country:name} {~ставит} в строй {units:#.acc}.")

    def apply(self, state: State) -> None:
        put(state, self.own("forces"), self.units)


class UnitsReturned(Movement):
    says = Text(
        "{country:whose your troops} are back home: {units:#}.",
        "{country:whose ваши войска} возвращаются домой: {units:#}.",
    )

    def apply(self, state: State) -> None:
        move(state, self.own("away"), self.own("forces"), self.units)


class ArmsDelivered(Movement):
    says = Text(
        "{country:name} {~takes} delivery of {units:#}.",
        "{country:name} {~получает} закупленную технику: {units:#.acc}.",
    )

    def apply(self, state: State) -> None:
        move(state, self.own("incoming"), self.own("forces"), self.units)


class ArmsSold(Movement):
    buyer: str
    price: Exact

    section = Section.DIPLOMACY
    says = Text(
        "{country:name} {~sells} {buyer:name.dat} {units:#} for {price} bn, to arrive at the buyer's next move.",
        "{country:name} {~продаёт} {buyer:name.dat} {units:#.acc} за {price} млрд. Техника прибудет к ходу покупателя.",
    )

    def apply(self, state: State) -> None:
        move(state, self.own("forces"), ("countries", self.buyer, "incoming"), self.units)


class ArmsPaidFor(CountryEvent):
    seller: str
    price: Exact

    section = Section.WORKING
    says = Text(
        "{country:name} {~pays} {seller:name.dat} {price} bn for arms.",
        "{country:name} {~платит} {seller:name.dat} за технику {price} млрд.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), -self.price)
        state.add(("countries", self.seller, "treasury"), self.price)


class UnitsStationed(Movement):
    host: str

    says = Text(
        "{country:name} {~stations} {units:#} {host:name.in}.",
        "{country:name} {~размещает} {host:name.in} {units:#.acc}.",
    )

    def apply(self, state: State) -> None:
        move(state, self.own("forces"), self.own("abroad", self.host), self.units)


class UnitsWithdrawn(Movement):
    host: str

    says = Text(
        "{country:name} {~withdraws} {units:#} {host:name.from}, to be home at {~its} next move.",
        "{country:name} {~выводит} {host:name.from} {units:#.acc}. Дома войска будут через круг.",
    )

    def apply(self, state: State) -> None:
        move(state, self.own("abroad", self.host), self.own("away"), self.units)


class BaseOpened(CountryEvent):
    """Makes room for the units that the GM is about to decree."""

    host: str

    says = Text(
        "The GM gives {country:name.dat} a base {host:name.in}.", "Мастер даёт {country:name.dat} базу {host:name.in}."
    )

    def apply(self, state: State) -> None:
        state.show(self.own("abroad", self.host), dict.fromkeys(UNITS, 0))


class BaseClosed(CountryEvent):
    host: str

    says = Text(
        "The GM leaves {country:name.dat} no units {host:name.in}.",
        "По решению мастера у {country:name.gen} не остаётся войск {host:name.in}.",
    )

    def apply(self, state: State) -> None:
        state.remove(self.own("abroad", self.host))
