"""Squads out of battle: their training, travels and end, and who sees them."""

from typing import Any, Self

from ....core.events import Event, Section
from ....core.quantities import Exact
from ....core.state import Path, State
from ....core.text import Text
from ..world import Squad

FRESH = {"ready": True, "wounds": 0, "position": None}


class SquadEvent(Event):
    squad: str

    def own(self, *keys: str) -> Path:
        return ("squads", self.squad, *keys)


class SquadMustered(SquadEvent):
    """By the setup, or by the GM."""

    country: str
    planet: str
    type: str
    size: int
    shots: int | None

    section = Section.ACCOUNTS
    says = Text(
        "Squad {squad:squads} stands ready {planet:place.in}: {size:#soldier} of the type “{type}”.",
        "{planet:place.in} встаёт в строй отряд {squad:squads}: {size:#soldier}, род войск — «{type}».",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"side": self.country, "planet": self.planet, "type": self.type, "size": self.size})
        state.show(self.own(), {**FRESH, "shots": self.shots, "ready_at": None})


class SquadRecruited(SquadMustered):
    price: Exact
    cost: Exact
    production: Exact
    points: Exact
    ready_at: int

    brief = Text(
        "Squad {squad:squads}, of {size:#soldier}, trains {planet:place.in} until the end of turn {ready_at:plain}.",
        "{planet:place.in} набран отряд {squad:squads}: {size:#soldier}. Он будет готов к концу "
        "{ready_at:plain}-го хода.",
    )
    says = Text(
        "Squad {squad:squads} trains {planet:place.in} until the end of turn {ready_at:plain}: {size:#soldier} of "
        "the type “{type}”, for {size} × {price} = {cost:#credit} and {size} × {production} = {points:#point}.",
        "Отряд {squad:squads} обучается {planet:place.in} до конца {ready_at:plain}-го хода: {size:#soldier}, род "
        "войск — «{type}». Цена: {size} × {price} = {cost:#credit} и {size} × {production} = {points:#point}.",
    )

    def apply(self, state: State) -> None:
        super().apply(state)
        state.show(self.own(), {"ready": False, "ready_at": self.ready_at})
        state.add(("countries", self.country, "credits"), -self.cost)
        state.add(("planets", self.planet, "production"), -self.points)


class SquadTrained(SquadEvent):
    section = Section.ACCOUNTS
    says = Text(
        "Squad {squad:squads} has finished its training, and is ready.",
        "Отряд {squad:squads} закончил обучение и готов к бою.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"ready": True, "ready_at": None})


class SquadDisbanded(SquadEvent):
    section = Section.WAR
    says = Text("Squad {squad:squads} disbands.", "Отряд {squad:squads} распущен.")

    def apply(self, state: State) -> None:
        state.remove(self.own())


class RecruitsLost(SquadDisbanded):
    planet: str

    says = Text(
        "Squad {squad:squads} was still in training, and is lost {planet:place.with}.",
        "Отряд {squad:squads} не закончил обучение и потерян вместе {planet:place.with}.",
    )


class SquadShipped(SquadEvent):
    origin: str
    planet: str

    section = Section.WAR
    says = Text(
        "Squad {squad:squads} moves {origin:place.from} {planet:place.into}.",
        "Отряд {squad:squads} перелетает {origin:place.from} {planet:place.into}.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("planet"), self.planet)


class SquadLanded(SquadShipped):
    says = Text(
        "Squad {squad:squads} sets out {origin:place.from} and lands {planet:place.in}.",
        "Отряд {squad:squads} вылетает {origin:place.from} и высаживается {planet:place.in}.",
    )


class SquadRested(SquadEvent):
    shots: int | None

    says = Text(
        "Squad {squad:squads} leaves the field, heals its wounds and makes up any shots it has spent.",
        "Отряд {squad:squads} покидает поле боя, залечивает раны и пополняет боезапас.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"position": None, "wounds": 0, "shots": self.shots})


class SquadSighted(SquadEvent):
    side: str
    planet: str
    size: int
    wounds: Exact
    position: list[int] | None
    shots: int | None

    says = Text(
        "Squad {squad:squads} is in sight {planet:place.in}, fighting for {side:name.acc}: {size:#soldier}; "
        "wounds: {wounds}; cell: {position}; shots: {shots}.",
        "{planet:place.in} замечен отряд {squad:squads}. Он воюет за {side:name.acc}: {size:#soldier}; ранения: "
        "{wounds}; клетка: {position}; выстрелы: {shots}.",
    )

    @classmethod
    def of(cls, squad: Squad, **fields: Any) -> Self:
        seen = {key: getattr(squad, key) for key in SquadSighted.model_fields if key != "squad"}
        return cls(squad=squad.id, **seen | fields)

    def apply(self, state: State) -> None:
        state.show(self.own(), {"side": self.side, "planet": self.planet, "size": self.size, "ready": True})
        state.show(self.own(), {"wounds": self.wounds, "position": self.position, "shots": self.shots})


class SightLost(Event):
    country: str
    squads: list[str]

    says = Text(
        "{country:name} {~loses} sight of {squads:squads}.", "{country:name} {~теряет} из виду отряды {squads:squads}."
    )

    def apply(self, state: State) -> None:
        for squad in self.squads:
            state.forget(("squads", squad))
