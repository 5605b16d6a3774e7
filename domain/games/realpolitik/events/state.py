"""A country's founding, and the passing of moves and rounds."""

from ....core.events import CountryEvent, Event, Section
from ....core.quantities import Exact
from ....core.state import State
from ....core.text import Text
from ..rules import FIRST_ENTERPRISES, FIRST_GOODS, FIRST_PLANTS, UNITS, Building, Units


class TableSet(Event):
    says = Text(
        "The game starts with the opening, in which all countries build at once.",
        "Партия начинается с подготовки, в которой все страны строят одновременно.",
    )

    def apply(self, state: State) -> None:
        state.show((), {"round": 0, "mover": None, "order": [], "motions": {}})


class PowerFounded(CountryEvent):
    enterprises: dict[Building, int]
    plants: dict[Building, int]
    forces: Units

    says = Text(
        "{country:name} at the start. Enterprises: {enterprises:#}. Plants: {plants:#}. Forces: {forces:#}.",
        "{country:name} на старте. Предприятия: {enterprises:#}. Военные заводы: {plants:#}. Войска: {forces:#}.",
    )

    def apply(self, state: State) -> None:
        no_units, no_bans = dict.fromkeys(UNITS, 0), dict.fromkeys(FIRST_GOODS, 0)
        figures = {
            "enterprises": dict.fromkeys(FIRST_ENTERPRISES, 0) | self.enterprises,
            "plants": dict.fromkeys(FIRST_PLANTS, 0) | self.plants,
            "forces": no_units | self.forces,
            "away": no_units,
            "incoming": no_units,
            "abroad": {},
            "income": 0,
            "sanctions": no_bans,
            "blockades": no_bans,
            "banned": [],
            "occupied_by": None,
            "pinned": 0,
            "fallen": False,
            "fell_in": 0,
        }
        state.show(self.own(), figures)


class PowerEndowed(CountryEvent):
    treasury: Exact
    harsh_climate: bool
    no_oil: bool

    section = Section.WORKING
    says = Text(
        "{country:name} {~starts} with {treasury} bn. Harsh climate: {harsh_climate}. Lack of oil: {no_oil}.",
        "У {country:name.gen} на старте {treasury} млрд. Суровый климат: {harsh_climate}. Без нефти: {no_oil}.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"treasury": self.treasury, "harsh_climate": self.harsh_climate, "no_oil": self.no_oil})
        state.show(self.own(), {"recruits": dict.fromkeys(UNITS, 0), "new_plants": dict.fromkeys(FIRST_PLANTS, 0)})


class UndergroundFounded(CountryEvent):
    """Brings the count of rebels into the sight of the GM."""

    says = Text("{country:name} {~starts} with no rebels.", "{country:name.in} на старте нет повстанцев.")

    def apply(self, state: State) -> None:
        state.show(self.own(), {"rebels": 0})


class OrderFixed(Event):
    order: list[str]

    section = Section.NEWS
    says = Text("The setup fixes the order of play: {order:name}.", "Очерёдность ходов задана заранее: {order:name}.")

    def apply(self, state: State) -> None:
        state.set(("order",), self.order)


class OrderDrawn(OrderFixed):
    # In the order of play.
    rolls: list[int]

    brief = Text("The dice give the order of play: {order:name}.", "Жребий определяет очерёдность ходов: {order:name}.")
    says = Text(
        "The dice give the order of play: {order:name}. They rolled {rolls:plain}.",
        "Жребий определяет очерёдность ходов: {order:name}. Броски: {rolls:plain}.",
    )


class RoundBegan(Event):
    round: int

    says = Text("Round {round} begins.", "Начинается {round}-й круг.")

    def apply(self, state: State) -> None:
        state.set(("round",), self.round)


class MoveBegan(CountryEvent):
    round: int

    says = Text("{country:name} {~moves} next, in round {round}.", "Круг {round}: теперь {~ходит} {country:name}.")

    def apply(self, state: State) -> None:
        state.set(("mover",), self.country)


class MovesEnded(Event):
    says = Text("The game is over, so nobody moves next.", "Игра окончена, ходов больше не будет.")

    def apply(self, state: State) -> None:
        state.set(("mover",), None)
