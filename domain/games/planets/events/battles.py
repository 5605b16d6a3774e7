"""A battle, move by move and blow by blow. Everyone learns that there is one; the rest is for those who fight."""

from ....core.events import Section
from ....core.quantities import Exact
from ....core.state import State
from ....core.text import Message, Text
from ..troops import Soldier
from .planets import PlanetEvent
from .squads import SquadEvent, SquadSighted

AT_RANGE, IN_MELEE = Text("fights at range", "дальний бой"), Text("fights in melee", "ближний бой")
FLY_BY, UNARMED = Text("fights at range, with fly-by", "атака на проходе"), Text("unarmed", "без оружия")
UNCOUNTED = Text("not counted", "не считаются")
ROLL_CALL = Text(
    "It has {size:#soldier}; wounds: {wounds}; shots: {shots}. One soldier: attack {soldier.attack}, damage "
    "{soldier.damage}, hp {soldier.hp}, speed {soldier.speed}, range {soldier.range}; {way}.",
    "В нём {size:#soldier}; ранения: {wounds}; выстрелы: {shots}. Один боец: атака {soldier.attack}, урон "
    "{soldier.damage}, здоровье {soldier.hp}, скорость {soldier.speed}, дальность {soldier.range}; {way}.",
)
SHOT = Text(
    "Round {round}: {squad:squads} fires at {target:squads} from distance {distance}: roll {roll} × attack "
    "{attack} × {size:#soldier} × damage {damage} = {harm}.",
    "Раунд {round}: отряд {squad:squads} стреляет по отряду {target:squads} с расстояния {distance}: бросок "
    "{roll} × атака {attack} × {size:#soldier} × урон {damage} = {harm}.",
)
MELEE = Text(
    "Round {round}: {squad:squads} attacks {target:squads} in melee: roll {roll} × attack {attack} against "
    "roll {target_roll} × attack {target_attack}.",
    "Раунд {round}: отряд {squad:squads} атакует отряд {target:squads} в ближнем бою: бросок {roll} × атака "
    "{attack} против {target_roll} × {target_attack}.",
)


class BattleBegan(PlanetEvent):
    says = Text("A battle begins {planet:place.in}.", "{planet:place.in} начинается бой.")

    def apply(self, state: State) -> None:
        state.set(self.own("in_battle"), True)


class BattleResumed(PlanetEvent):
    says = Text("The battle {planet:place.in} goes on.", "Бой {planet:place.in} продолжается.")


class BattleEnded(PlanetEvent):
    says = Text("The battle {planet:place.in} is over.", "Бой {planet:place.in} окончен.")

    def apply(self, state: State) -> None:
        state.set(self.own("in_battle"), False)


class SidesDrawnUp(PlanetEvent):
    """Opens each turn's fighting. A roll call of the squads follows, so a turn's events tell its battles whole."""

    sides: list[str]
    width: int
    height: int

    section = Section.WORKING
    says = Text(
        "The sides {planet:place.in}, in their order of acting: {sides:name}. The field is {width} × {height}.",
        "Стороны {planet:place.in}, в порядке хода: {sides:name}. Поле — {width} × {height}.",
    )


class SquadDeployed(SquadSighted):
    position: list[int]
    soldier: Soldier

    says = Text(
        "Squad {squad:squads} enters the field {planet:place.in} at ({position}), for {side:name.acc}. " + ROLL_CALL.en,
        "{planet:place.in} отряд {squad:squads} выходит в клетку ({position}) и воюет за {side:name.acc}. "
        + ROLL_CALL.ru,
    )

    def sentence(self) -> Message:
        soldier = self.soldier
        way = FLY_BY if soldier.fly_by else AT_RANGE if soldier.ranged else IN_MELEE
        shots = UNCOUNTED if self.shots is None else self.shots
        return self.says(**self.__dict__ | {"shots": shots, "way": way if soldier.armed else UNARMED})


class SquadFoughtOn(SquadDeployed):
    says = Text(
        "Squad {squad:squads} is still at ({position}) {planet:place.in}, for {side:name.acc}. " + ROLL_CALL.en,
        "{planet:place.in} отряд {squad:squads} стоит в клетке ({position}) и воюет за {side:name.acc}. "
        + ROLL_CALL.ru,
    )


class RoundBegan(PlanetEvent):
    round: int

    says = Text("Round {round} begins {planet:place.in}.", "{planet:place.in} начинается раунд {round}.")


class RoundEvent(SquadEvent):
    planet: str
    round: int


class SquadMoved(RoundEvent):
    start: list[int]
    end: list[int]

    says = Text(
        "Round {round}: {squad:squads} moves from ({start}) to ({end}).",
        "Раунд {round}: отряд {squad:squads} переходит из ({start}) в ({end}).",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("position"), self.end)


class TargetStruck(RoundEvent):
    """An attack at range."""

    target: str
    distance: int
    roll: int
    attack: Exact
    size: int
    damage: Exact
    harm: Exact

    says = SHOT


class GunsFired(TargetStruck):
    shots: int

    says = Text(SHOT.en + " Shots left: {shots}.", SHOT.ru + " Осталось выстрелов: {shots}.")

    def apply(self, state: State) -> None:
        state.set(self.own("shots"), self.shots)


class Melee(RoundEvent):
    target: str
    roll: int
    attack: Exact
    target_roll: int
    target_attack: Exact


class MeleeTied(Melee):
    says = Text(MELEE.en + " A tie.", MELEE.ru + " Ничья.")


class MeleeWon(Melee):
    winner: str
    margin: Exact
    size: int
    damage: Exact
    harm: Exact

    says = Text(
        MELEE.en + " {winner:squads} deals the difference {margin} × {size:#soldier} × damage {damage} = {harm}.",
        MELEE.ru + " Верх берёт отряд {winner:squads}: разница {margin} × {size:#soldier} × урон {damage} = {harm}.",
    )


class SquadHit(RoundEvent):
    harm: Exact
    old_wounds: Exact
    hp: Exact
    killed: int
    size: int
    wounds: Exact

    says = Text(
        "Round {round}: {squad:squads} takes {harm} on top of {old_wounds} wounds, and at hp {hp} loses "
        "{killed:#soldier}. Left: {size}, with {wounds} wounds.",
        "Раунд {round}: отряд {squad:squads} получает урон {harm} сверх прежних ранений ({old_wounds}) и при "
        "здоровье {hp} теряет {killed:#soldier.acc}. Осталось: {size}, ранения: {wounds}.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("size"), self.size)
        state.set(self.own("wounds"), self.wounds)


class SquadDestroyed(RoundEvent):
    says = Text("Round {round}: {squad:squads} is destroyed.", "Раунд {round}: отряд {squad:squads} уничтожен.")

    def apply(self, state: State) -> None:
        state.remove(self.own())


class LossesCounted(RoundEvent):
    before: int
    lost: int

    section = Section.WORKING
    summary = True
    says = Text(
        "By round {round} {planet:place.in}, squad {squad:squads} has lost {lost} of {before:#soldier}.",
        "К концу раунда {round} {planet:place.in} отряд {squad:squads} теряет {lost:#soldier.acc} из {before}.",
    )


class SideDefeated(PlanetEvent):
    side: str
    round: int

    section = Section.WAR
    says = Text(
        "{side:name} {~loses} {~its} last squad {planet:place.in} in round {round}.",
        "В раунде {round} {side:name} {~теряет} {planet:place.in} последний отряд.",
    )
