"""Raids, battles, their losses, and occupations. Only the loss of recruits and of new plants is secret."""

from typing import Literal

from ....core.events import CountryEvent, Section
from ....core.models import Model
from ....core.quantities import Exact
from ....core.state import State
from ....core.text import Message, Text
from ..rules import Building, Units
from .places import Place, move, path_of, take
from .troops import Movement, UnitsWithdrawn

Result = Literal["won", "lost", "tied"]
Cause = Literal["bombing", "demolition"]

RESULTS = {
    "won": Text("The attackers win.", "Нападающие побеждают."),
    "lost": Text("The defence holds.", "Оборона устояла."),
    "tied": Text("It is a tie: both sides are destroyed.", "Силы равны: обе стороны уничтожены."),
}
WHOSE = {
    "forces": Text("{country:whose your forces}", "{country:whose ваши войска}"),
    "recruits": Text("{country:whose your recruits}", "{country:whose ваши новобранцы}"),
    "abroad": Text("{country:whose your units} there", "{country:whose ваши части} за рубежом"),
}
CONTINGENT = Text("{whose}, {units:#}", "{whose} — {units:#}")
LOSSES = Text(
    "{whose} lose {units:#} {battlefield:name.in}", "{whose} теряют в бою {battlefield:name.in} {units:#.acc}"
)
INTERCEPTED = Text(
    " Interceptors down {downed:#aircraft}, {early} of them before the target.",
    " Перехватчики сбивают {downed:#aircraft}, из них {early} — ещё до цели.",
)
SPENT = Text(" The missiles are spent.", " Ракеты израсходованы.")
NOTHING_TO_DESTROY = Text(
    "{by:name} {~destroys} no {targets:word} {country:name.in}.",
    "Разрушить {targets:word} {country:name.in} {by:name.dat} не удаётся.",
)
NOBODY = Text("nobody", "никого")


class Dispatch(CountryEvent):
    section = Section.WAR


class RaidFlown(Dispatch):
    target: str
    building: Building
    units: Units
    downed: int
    downed_early: int
    bombing: Exact
    hits: int

    says = Text(
        "{country:name} {~bombs} {target:name.acc} with {units:#}, aiming at {targets:word}.{intercepted}{spent} "
        "The bombing comes to {bombing:%}, enough for {hits:#building}.",
        "{country:name} {~наносит} удар по {target:name.dat}: {units:#}, цель — "
        "{targets:word}.{intercepted}{spent} Сила бомбардировки — {bombing:%}: этого хватает на "
        "{hits:#building.acc}.",
    )

    def apply(self, state: State) -> None:
        take(state, self.own("forces"), {"aircraft": self.downed, "missiles": self.units.get("missiles", 0)})

    def sentence(self) -> Message:
        intercepted = INTERCEPTED(downed=self.downed, early=self.downed_early) if self.downed else ""
        spent = SPENT() if "missiles" in self.units else ""
        return self.says(**self.__dict__, targets=f"{self.building}.all", intercepted=intercepted, spent=spent)


class BuildingsDestroyed(Dispatch):
    by: str
    cause: Cause
    building: Building
    place: Literal["enterprises", "plants", "new_plants"]
    most: int
    count: int

    says = Text(
        "{by:name} {~destroys} {lost:#} {country:name.in} by {cause:word}, of at most {most}.",
        "{by:name} {~разрушает} {country:name.in} {lost:#.acc} ({cause:word}); сил хватало на {most}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own(self.place, self.building), -self.count)

    def sentence(self) -> Message:
        told = self.says if self.count else NOTHING_TO_DESTROY
        return told(**self.__dict__, lost={self.building: self.count}, targets=f"{self.building}.all")


class Contingent(Model):
    country: str
    place: Place
    units: Units


class Battle(Dispatch):
    """It is fought in `country`. The losses are events of their own."""

    attack: int
    defenders: list[Contingent]
    defence: int
    result: Result

    def sentence(self) -> Message:
        defenders = [
            CONTINGENT(whose=WHOSE[army.place](country=army.country), units=army.units) for army in self.defenders
        ]
        return self.says(**self.__dict__ | {"defenders": defenders or NOBODY, "result": RESULTS[self.result]})


class AttackMade(Battle):
    attacker: str
    units: Units

    brief = Text(
        "{attacker:name} {~attacks} {country:name.acc} with {units:#}: strength {attack} against {defence}. {result}",
        "{attacker:name} {~нападает} на {country:name.acc} и {~бросает} в бой {units:#.acc}: сила {attack} против "
        "{defence}. {result}",
    )
    says = Text(
        "The battle {country:name.in}: {attacker:name} {~attacks} with {units:#}, of strength {attack}. Defenders, "
        "of strength {defence}: {defenders}. {result}",
        "Бой {country:name.in}: {attacker:name} {~бросает} в атаку {units:#.acc} общей силой {attack}. В обороне, "
        "общей силой {defence}: {defenders}. {result}",
    )


class UprisingMade(Battle):
    units: Units

    brief = Text(
        "{country:name} {~rises} against the garrison with {units:#}: strength {attack} against {defence}. {result}",
        "{country:name} {~восстаёт} против оккупантов и {~бросает} в бой {units:#.acc}: сила {attack} против "
        "{defence}. {result}",
    )
    says = Text(
        "The uprising {country:name.in}: {units:#}, of strength {attack}. The garrison, of strength {defence}: "
        "{defenders}. {result}",
        "Восстание {country:name.in}: {units:#} общей силой {attack}. Гарнизон силой {defence}: {defenders}. {result}",
    )


class Casualties(Dispatch):
    place: Place
    battlefield: str
    units: Units

    section = Section.WORKING

    def apply(self, state: State) -> None:
        take(state, path_of(self.country, self.place, self.battlefield), self.units)

    def sentence(self) -> Message:
        losses = LOSSES(whose=WHOSE[self.place](country=self.country), battlefield=self.battlefield, units=self.units)
        return self.says(**self.__dict__, losses=losses)


class ArmyDestroyed(Casualties):
    strength: int
    enemy: int

    says = Text(
        "{losses}: their side, of strength {strength} against {enemy}, is destroyed.",
        "{losses}: при силе {strength} против {enemy} их сторона уничтожена целиком.",
    )


class MissilesSpent(Casualties):
    # The strength that the winner has yet to lose.
    owed: int

    says = Text(
        "{losses}: a winning attacker's missiles all go first, towards losses of strength {owed}.",
        "{losses}. Ракеты победителя расходуются первыми и полностью, в счёт потерь силой {owed}.",
    )


class ChosenUnitsFell(Casualties):
    owed: int

    says = Text(
        "{losses}: these were chosen to fall first, towards losses of strength {owed}.",
        "{losses}: по приказу эти части гибнут первыми, в счёт потерь силой {owed}.",
    )


class LossesShared(Casualties):
    owed: int
    # Of all the winner's stacks that are left.
    strength: int

    says = Text(
        "{losses}: {owed}/{strength} of each of the winner's stacks, rounded down.",
        "{losses}. Это {owed}/{strength} каждого отряда победителя, с округлением вниз.",
    )


class RemainderFell(Casualties):
    owed: int

    says = Text(
        "{losses}: the weakest units make up the last {owed} of the winner's losses in strength.",
        "{losses}. Остаток потерь победителя, силой {owed}, покрывают слабейшие части.",
    )


class SurvivorsLeft(Movement):
    battlefield: str

    says = Text(
        "{country:whose your survivors} leave {battlefield:name.acc}, to be home in a round: {units:#}.",
        "{country:whose ваши войска} уходят {battlefield:name.from} и будут дома через круг: {units:#}.",
    )

    def apply(self, state: State) -> None:
        move(state, self.own("forces"), self.own("away"), self.units)


class CountryOccupied(Dispatch):
    occupier: str
    garrison: Units
    strength: int

    section = Section.NEWS
    says = Text(
        "{occupier:name} {~occupies} {country:name.acc}, with a garrison of {garrison:#}, of strength {strength}. "
        "An occupied country cannot win.",
        "{occupier:name} {~оккупирует} {country:name.acc} и {~оставляет} гарнизон: {garrison:#} (сила {strength}). "
        "Оккупированная страна победить не может.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("occupied_by"), self.occupier)
        occupier = ("countries", self.occupier)
        move(state, (*occupier, "forces"), (*occupier, "abroad", self.country), self.garrison)


class OccupationFailed(Dispatch):
    occupier: str
    strength: int
    needed: int

    says = Text(
        "{occupier:name} {~fails} to occupy {country:name.acc}: the surviving ground strength is {strength}, and a "
        "garrison needs {needed}.",
        "{occupier:name.dat} не удаётся оккупировать {country:name.acc}: сила уцелевших наземных войск — "
        "{strength}, а гарнизону нужно {needed}.",
    )


class OccupationEnded(Dispatch):
    occupier: str
    strength: int
    needed: int

    section = Section.NEWS
    says = Text(
        "{country:name} {~is} free again: {occupier:whose your garrison} has a strength of {strength}, and needs "
        "{needed}.",
        "{country:name} {~освобождается} от оккупации: у {occupier:whose вашего гарнизона} осталась сила "
        "{strength}, а нужно {needed}.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("occupied_by"), None)


class GarrisonLeft(UnitsWithdrawn):
    says = Text(
        "{country:whose your garrison} is too weak to hold {host:name.acc}, and leaves, to be home in a round: "
        "{units:#}.",
        "{country:whose ваш гарнизон} слишком слаб и уходит {host:name.from}: {units:#}. Дома войска будут через круг.",
    )
