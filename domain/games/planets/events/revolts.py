"""Revolts and rebels."""

from ....core.events import Section
from ....core.quantities import Exact
from ....core.state import State
from ....core.text import Text
from ..troops import Soldier
from .planets import PlanetEvent
from .squads import FRESH


class RevoltIncited(PlanetEvent):
    country: str

    section = Section.INTELLIGENCE
    says = Text(
        "{country:name} incites a revolt on {planet:place}.",
        "{country:name} подстрекает к восстанию планету {planet:place}.",
    )


class RevoltChecked(PlanetEvent):
    roll: int
    unrest: Exact
    revolt: bool

    section = Section.INTELLIGENCE
    says = Text(
        "The revolt check on {planet:place}: a roll of {roll} against unrest {unrest}. A revolt: {revolt}.",
        "{planet:place}, проверка на восстание: выпало {roll} при недовольстве {unrest}. Восстание: {revolt}.",
    )


class RevoltBrokeOut(PlanetEvent):
    section = Section.NEWS
    says = Text("A revolt breaks out on {planet:place}.", "{planet:place}: вспыхнуло восстание.")


class IncitementFailed(PlanetEvent):
    section = Section.INTELLIGENCE
    says = Text("No revolt breaks out on {planet:place}.", "{planet:place}: поднять восстание не удалось.")


class Rising(PlanetEvent):
    """Its working holds the owner's secrets, so it is for the GM alone."""

    side: str
    squads: list[str]
    size: int
    weapon: str
    level: int
    arms: Soldier

    section = Section.WAR

    def apply(self, state: State) -> None:
        figures = {"side": self.side, "planet": self.planet, "size": self.size, "shots": self.arms.shots, **FRESH}
        for squad in self.squads:
            state.show(("squads", squad), {**figures, "arms": self.arms.__dict__})


class RebelsRose(Rising):
    unrest: Exact
    share: Exact

    says = Text(
        "On {planet:place}, unrest {unrest} × {share} raises {squads}: "
        "each {size:#soldier} with {weapon:word} of level "
        "{level}, damage {arms.damage}. Side: {side:name}.",
        "{planet:place}: недовольство {unrest} × {share} поднимает отряды {squads}; в каждом {size:#soldier}, "
        "{weapon:word} уровня {level}, урон {arms.damage}. Сторона: {side:name}.",
    )


class RebelsPosted(Rising):
    says = Text(
        "The GM places {squads} on {planet:place}: each {size:#soldier} with {weapon:word} of level {level}.",
        "{planet:place}: мастер ставит отряды {squads}; в каждом {size:#soldier}, {weapon:word} уровня {level}.",
    )


class RebelsRallied(PlanetEvent):
    country: str
    count: int

    section = Section.WAR
    says = Text(
        "{country:name} calls the people of {planet:place} to arms, and raises {count:#squad}.",
        "{country:name} призывает к оружию планету {planet:place}. Повстанцы: {count:#squad}.",
    )


class RebelsClaimed(PlanetEvent):
    side: str
    squads: list[str]

    section = Section.WAR
    says = Text(
        "{side:name} takes command of the rebels on {planet:place}: {squads}.",
        "{side:name} берёт под командование повстанцев на планете {planet:place}: {squads}.",
    )

    def apply(self, state: State) -> None:
        for squad in self.squads:
            state.set(("squads", squad, "side"), self.side)


class CommanderLost(RebelsClaimed):
    former: str

    says = Text(
        "{former:name} is out of the game, so its rebels on {planet:place} have no commander: {squads}.",
        "{former:name} выбывает из игры, и повстанцы на планете {planet:place} остаются без командира: {squads}.",
    )


class RebelsWentHome(PlanetEvent):
    squads: list[str]

    section = Section.WAR
    says = Text(
        "With no enemy left on {planet:place}, its rebels disband: {squads}.",
        "{planet:place}: врагов не осталось, и повстанцы расходятся по домам: {squads}.",
    )

    def apply(self, state: State) -> None:
        for squad in self.squads:
            state.remove(("squads", squad))
