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
        "{squad} stands ready on {planet:place}: {size:#soldier} of the type {type}.",
        "{planet:place}: в строю отряд {squad} — {size:#soldier}, род войск {type}.",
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

    says = Text(
        "{squad} trains on {planet:place} until the end of turn {ready_at:plain}: {size:#soldier} of the type {type}, "
        "for {size} × {price} = {cost:#credit} and {size} × {production} = {points:#point}.",
        "{planet:place}: отряд {squad} обучается до конца хода {ready_at:plain} — {size:#soldier}, род войск {type}. "
        "Цена: {size} × {price} = {cost:#credit} и {size} × {production} = {points:#point}.",
    )

    def apply(self, state: State) -> None:
        super().apply(state)
        state.show(self.own(), {"ready": False, "ready_at": self.ready_at})
        state.add(("countries", self.country, "credits"), -self.cost)
        state.add(("planets", self.planet, "production"), -self.points)


class SquadTrained(SquadEvent):
    section = Section.ACCOUNTS
    says = Text("{squad} has finished its training, and is ready.", "Отряд {squad} закончил обучение и готов к бою.")

    def apply(self, state: State) -> None:
        state.show(self.own(), {"ready": True, "ready_at": None})


class SquadDisbanded(SquadEvent):
    section = Section.WAR
    says = Text("{squad} disbands.", "Отряд {squad} распущен.")

    def apply(self, state: State) -> None:
        state.remove(self.own())


class RecruitsLost(SquadDisbanded):
    planet: str

    says = Text(
        "{squad} was still in training, and is lost with {planet:place}.",
        "Отряд {squad} не закончил обучение и потерян вместе с планетой {planet:place}.",
    )


class SquadShipped(SquadEvent):
    origin: str
    planet: str

    section = Section.WAR
    says = Text(
        "{squad} moves from {origin:place} to {planet:place}.",
        "Отряд {squad} переброшен: {origin:place} → {planet:place}.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("planet"), self.planet)


class SquadLanded(SquadShipped):
    says = Text(
        "{squad} invades {planet:place} from {origin:place}.",
        "Отряд {squad} идёт на высадку: {origin:place} → {planet:place}.",
    )


class SquadRested(SquadEvent):
    shots: int | None

    says = Text(
        "{squad} leaves the field, heals its wounds and makes up any shots it has spent.",
        "Отряд {squad} покидает поле боя, залечивает раны и пополняет боезапас.",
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
        "{squad} is in sight on {planet:place}. Side: {side:name}; {size:#soldier}; wounds: {wounds}; cell: "
        "{position}; "
        "shots: {shots}.",
        "{planet:place}: виден отряд {squad}. Сторона: {side:name}; {size:#soldier}; ранения: {wounds}; клетка: "
        "{position}; выстрелы: {shots}.",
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

    says = Text("{country:name} loses sight of {squads}.", "{country:name} теряет из виду отряды: {squads}.")

    def apply(self, state: State) -> None:
        for squad in self.squads:
            state.forget(("squads", squad))
