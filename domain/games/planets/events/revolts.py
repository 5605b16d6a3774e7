"""Revolts and rebels."""

from ....core.events import Section
from ....core.quantities import Exact
from ....core.state import State
from ....core.text import Message, Text
from ..troops import Soldier
from .planets import PlanetEvent
from .squads import FRESH


class RevoltIncited(PlanetEvent):
    country: str

    section = Section.INTELLIGENCE
    says = Text(
        "{country:name} {~incites} a revolt {planet:place.in}.",
        "{country:name} {~подстрекает} к восстанию жителей {planet:place.gen}.",
    )


class RevoltChecked(PlanetEvent):
    roll: int
    unrest: Exact
    revolt: bool

    section = Section.WORKING
    says = Text(
        "The revolt check {planet:place.in}: a roll of {roll} against unrest {unrest}. A revolt: {revolt}.",
        "Проверка на восстание {planet:place.in}: выпало {roll} при недовольстве {unrest}. Восстание: {revolt}.",
    )


class RevoltBrokeOut(PlanetEvent):
    says = Text("A revolt breaks out {planet:place.in}.", "{planet:place.in} вспыхивает восстание.")


class IncitementFailed(PlanetEvent):
    section = Section.INTELLIGENCE
    says = Text("No revolt breaks out {planet:place.in}.", "Поднять восстание {planet:place.in} не удаётся.")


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

    def sentence(self) -> Message:
        return self.says(**self.__dict__, count=len(self.squads))


class RebelsRose(Rising):
    unrest: Exact
    share: Exact

    section = Section.WORKING
    says = Text(
        "Unrest {planet:place.in}, {unrest} × {share}, raises {count:#squad} for {side:name.acc}: each "
        "{size:#soldier} with a {weapon:word} of level {level}, damage {arms.damage}.",
        "Недовольство {planet:place.in}, {unrest} × {share}, поднимает {count:#squad} воевать за {side:name.acc}. "
        "В каждом {size:#soldier}, оружие — {weapon:word} {level}-го уровня, урон {arms.damage}.",
    )


class RebelsPosted(Rising):
    says = Text(
        "The GM places {count:#squad} of rebels {planet:place.in}: each {size:#soldier} with a {weapon:word} of "
        "level {level}.",
        "Мастер ставит {planet:place.in} {count:#squad} повстанцев; в каждом {size:#soldier}, оружие — "
        "{weapon:word} {level}-го уровня.",
    )


class RebelsRallied(PlanetEvent):
    country: str
    count: int

    section = Section.WAR
    says = Text(
        "{country:name} {~calls} the people of {planet:place.gen} to arms, and {~raises} {count:#squad}.",
        "{country:name} {~призывает} к оружию жителей {planet:place.gen} и {~поднимает} {count:#squad} повстанцев.",
    )


class RebelsClaimed(PlanetEvent):
    side: str
    squads: list[str]

    section = Section.WAR
    says = Text(
        "{side:name} {~takes} command of {count:#squad} of rebels {planet:place.in}.",
        "{side:name} {~берёт} под командование {count:#squad} повстанцев {planet:place.in}.",
    )

    def apply(self, state: State) -> None:
        for squad in self.squads:
            state.set(("squads", squad, "side"), self.side)

    def sentence(self) -> Message:
        return self.says(**self.__dict__, count=len(self.squads))


class CommanderLost(RebelsClaimed):
    former: str

    says = Text(
        "{former:name} {~is} out of the game, so the rebels {planet:place.in} have no commander.",
        "{former:name} {~выбывает} из игры, и повстанцы {planet:place.in} остаются без командира.",
    )


class RebelsWentHome(PlanetEvent):
    squads: list[str]

    section = Section.WAR
    says = Text(
        "With no enemy left {planet:place.in}, the rebels go home.",
        "Врагов {planet:place.in} не осталось, и повстанцы расходятся по домам.",
    )

    def apply(self, state: State) -> None:
        for squad in self.squads:
            state.remove(("squads", squad))
