"""Battles, captures and plunder. A battle is known to those who fought in it."""

from ....core.events import CountryEvent, Section
from ....core.models import Model
from ....core.quantities import Exact
from ....core.state import State
from ....core.text import Message, Text

CONTINGENT = Text(
    "{country:name}, {soldiers:#soldier} of strength {each}, {dead} dead",
    "{country:name} — {soldiers:#soldier} силой {each}, погибло {dead}",
)
SIDE = Text(
    "strength {strength}, losses {loss_rate:%} ({contingents})", "сила {strength}, потери {loss_rate:%} ({contingents})"
)
WON = Text("The attackers win.", "Победа нападающих.")
HELD = Text("The defence holds.", "Оборона устояла.")


class Contingent(Model):
    country: str
    soldiers: int
    each: int
    dead: int


class Side(Model):
    contingents: list[Contingent]
    strength: int
    loss_rate: Exact

    def has(self, country: str) -> bool:
        return any(contingent.country == country for contingent in self.contingents)

    def described(self) -> Message:
        contingents = [CONTINGENT(**contingent.__dict__) for contingent in self.contingents]
        return SIDE(strength=self.strength, loss_rate=self.loss_rate, contingents=contingents)


class Dispatch(CountryEvent):
    section = Section.WAR


class BattleFought(Dispatch):
    attack: Side
    defence: Side
    attackers_won: bool

    says = Text(
        "Battle in {country:name}. Attack: {attack}. Defence: {defence}. {result}",
        "Битва, поле боя — {country:name}. Нападение: {attack}. Оборона: {defence}. {result}",
    )

    def opposed(self, one: str, other: str) -> bool:
        return any(self.attack.has(a) and self.defence.has(b) for a, b in ((one, other), (other, one)))

    def sentence(self) -> Message:
        attack, defence = self.attack.described(), self.defence.described()
        return self.says(
            country=self.country, attack=attack, defence=defence, result=WON if self.attackers_won else HELD
        )


class SoldiersFell(Dispatch):
    battlefield: str
    soldiers: int
    loss_rate: Exact
    dead: int
    people: int

    says = Text(
        "{country:name}, losses in {battlefield:name}: {soldiers:#soldier} × {loss_rate:%} = {dead}.",
        "{country:name}, потери в битве ({battlefield:name}): {soldiers:#soldier} × {loss_rate:%} = {dead}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("soldiers"), -self.dead)
        state.add(self.own("population"), -self.people)


class LandLost(Dispatch):
    takers: dict[str, int]
    km: int
    share: Exact
    population: int
    people: int

    says = Text(
        "{country:name} loses {km} km² ({takers:name}), or {share:%} of its land, "
        "with {people} of its {population} people.",
        "{country:name} теряет {km} км² ({takers:name}), то есть {share:%} земли, "
        "с ними {people:#inhabitant} из {population}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("territory"), -self.km)
        state.add(self.own("population"), -self.people)


class LandCaptured(Dispatch):
    loser: str
    survivors: int
    claim: int
    km: int
    people: int

    says = Text(
        "{country:name} takes {km} km² and {people:#inhabitant} from {loser:name}: "
        "its {survivors} survivors claimed {claim} km².",
        "{country:name} захватывает {km} км², с ними {people:#inhabitant} (противник — {loser:name}): "
        "выживших {survivors}, им причиталось {claim} км².",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("territory"), self.km)
        state.add(self.own("population"), self.people)


class PlunderPaid(Dispatch):
    treasury: int
    share: Exact
    money: int

    says = Text(
        "{country:name} is plundered: treasury {treasury} × {share:%} of the land lost = {money}.",
        "{country:name}, разграблено: казна {treasury} × {share:%} потерянной земли = {money}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), -self.money)


class PlunderTaken(Dispatch):
    loser: str
    km: int
    money: int

    says = Text(
        "{country:name} plunders {money} from the {km} km² taken from {loser:name}.",
        "{country:name}, добыча с захваченных {km} км² (противник — {loser:name}): {money}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), self.money)
