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
    "won": Text("The attackers win.", "Победа нападающих."),
    "lost": Text("The defence holds.", "Оборона устояла."),
    "tied": Text("It is a tie: both sides are destroyed.", "Силы равны: обе стороны уничтожены."),
}
WHOSE = {
    "forces": Text("{country:name}", "{country:name}"),
    "recruits": Text("{country:name} (recruits)", "{country:name} (новобранцы)"),
    "abroad": Text("{country:name} (units abroad)", "{country:name} (войска за рубежом)"),
}
CONTINGENT = Text("{whose}, {units:#}", "{whose} — {units:#}")
LOSSES = Text("{whose} loses {units:#} in {battlefield:name}", "{whose}, потери в бою ({battlefield:name}): {units:#}")
INTERCEPTED = Text(
    " Interceptors down {downed:#aircraft}, {early} of them before the target.",
    " Перехватчики сбивают самолётов: {downed}, из них до цели — {early}.",
)
SPENT = Text(" The missiles are spent.", " Ракеты израсходованы.")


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
        "{country:name} bombs {target:name} ({building:word}) with {units:#}.{intercepted}{spent} "
        "The bombing comes to {bombing:%}, enough for {hits:#building}.",
        "{country:name} наносит удар ({units:#}), цель — {target:name}, {building:word}.{intercepted}{spent} "
        "Сила бомбардировки — {bombing:%}, то есть {hits:#building}.",
    )

    def apply(self, state: State) -> None:
        take(state, self.own("forces"), {"aircraft": self.downed, "missiles": self.units.get("missiles", 0)})

    def sentence(self) -> Message:
        intercepted = INTERCEPTED(downed=self.downed, early=self.downed_early) if self.downed else ""
        return self.says(**self.__dict__, intercepted=intercepted, spent=SPENT() if "missiles" in self.units else "")


class BuildingsDestroyed(Dispatch):
    by: str
    cause: Cause
    building: Building
    place: Literal["enterprises", "plants", "new_plants"]
    most: int
    count: int

    says = Text(
        "{country:name} loses {lost} to {cause:word} by {by:name}, which could destroy up to {most}.",
        "{country:name}, разрушено: {lost} из {most} возможных. Причина — {cause:word}, противник — {by:name}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own(self.place, self.building), -self.count)

    def sentence(self) -> Message:
        lost = f"{{count:#{self.building}}}"
        return self.says(**self.__dict__, lost=Text(lost, lost)(count=self.count))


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
        return self.says(**self.__dict__ | {"defenders": defenders, "result": RESULTS[self.result]})


class AttackMade(Battle):
    attacker: str
    units: Units

    says = Text(
        "{attacker:name} attacks {country:name} with {units:#}: strength {attack} against {defence}. "
        "Defenders: {defenders}. {result}",
        "{attacker:name} атакует ({units:#}), цель — {country:name}: сила {attack} против {defence}. "
        "В обороне: {defenders}. {result}",
    )


class UprisingMade(Battle):
    units: Units

    says = Text(
        "{country:name} rises against the garrison with {units:#}: strength {attack} against {defence}. "
        "The garrison: {defenders}. {result}",
        "{country:name} восстаёт против оккупантов ({units:#}): сила {attack} против {defence}. "
        "Гарнизон: {defenders}. {result}",
    )


class Casualties(Dispatch):
    place: Place
    battlefield: str
    units: Units

    def apply(self, state: State) -> None:
        take(state, path_of(self.country, self.place, self.battlefield), self.units)

    def sentence(self) -> Message:
        losses = LOSSES(whose=WHOSE[self.place](country=self.country), battlefield=self.battlefield, units=self.units)
        return self.says(**self.__dict__, losses=losses)


class ArmyDestroyed(Casualties):
    strength: int
    enemy: int

    says = Text(
        "{losses}: its side, of strength {strength} against {enemy}, is destroyed.",
        "{losses}. Сторона силой {strength} против {enemy} уничтожена целиком.",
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
        "{losses}: it chose these to fall first, towards losses of strength {owed}.",
        "{losses}. По приказу они гибнут первыми, в счёт потерь силой {owed}.",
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
        "{country:name}: the survivors leave {battlefield:name}, to be home at its next move: {units:#}.",
        "{country:name}, уцелевшие в операции ({battlefield:name}) вернутся к следующему ходу страны: {units:#}.",
    )

    def apply(self, state: State) -> None:
        move(state, self.own("forces"), self.own("away"), self.units)


class CountryOccupied(Dispatch):
    occupier: str
    garrison: Units
    strength: int

    says = Text(
        "{occupier:name} occupies {country:name}, with a garrison of {garrison:#}, of strength {strength}.",
        "{country:name} под оккупацией, оккупант — {occupier:name}. Гарнизон силой {strength}: {garrison:#}.",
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
        "{occupier:name} cannot occupy {country:name}: its surviving ground strength is {strength}, "
        "and a garrison needs {needed}.",
        "{occupier:name} не может начать оккупацию ({country:name}): сила уцелевших наземных войск — {strength}, "
        "а гарнизону нужно {needed}.",
    )


class OccupationEnded(Dispatch):
    occupier: str
    strength: int
    needed: int

    says = Text(
        "{country:name} is free of {occupier:name}: the garrison's strength is {strength}, and it needs {needed}.",
        "{country:name}: оккупация окончена. Сила гарнизона ({occupier:name}) — {strength}, а нужно {needed}.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("occupied_by"), None)


class GarrisonLeft(UnitsWithdrawn):
    says = Text(
        "{country:name}: a garrison too weak to hold {host:name} leaves, to be home at its next move: {units:#}.",
        "{country:name}, ослабевший гарнизон ({host:name}) уходит и вернётся к следующему ходу страны: {units:#}.",
    )
