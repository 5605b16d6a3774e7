"""Battles, captures and plunder. A battle is known to those who fought in it."""

from ....core.events import CountryEvent, Section
from ....core.models import Model
from ....core.quantities import Exact
from ....core.state import State
from ....core.text import Message, Text

AT_HOME, ABROAD = Text("at home", "на своей земле"), Text("{battlefield:name.in}", "{battlefield:name.in}")
CONTINGENT = Text(
    "{country:name} {~fields} {soldiers:#soldier} of strength {each} and {~loses} {dead}",
    "{country:name} {~выставляет} {soldiers:#soldier.acc} силой {each} и {~теряет} {dead}",
)
SIDE = Text(
    "strength {strength}, losses {loss_rate:%} ({contingents})", "сила {strength}, потери {loss_rate:%} ({contingents})"
)
HELPED = Text(" On the defenders' side {~fights} {allies:name}.", " На стороне обороны {~сражается} {allies:name}.")
WON = Text("The attackers win.", "Нападающие побеждают.")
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

    @property
    def soldiers(self) -> int:
        return sum(contingent.soldiers for contingent in self.contingents)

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

    brief = Text(
        "{attackers:name} {~attacks} {country:name.acc}: {attacking:#soldier} against {defending}.{helped} {result}",
        "{attackers:name} {~нападает} на {country:name.acc}: {attacking:#soldier} против {defending}.{helped} {result}",
    )
    says = Text(
        "The battle {country:name.in}. Attack: {attack}. Defence: {defence}. {result}",
        "Битва {country:name.in}. Нападение: {attack}. Оборона: {defence}. {result}",
    )

    def opposed(self, one: str, other: str) -> bool:
        return any(self.attack.has(a) and self.defence.has(b) for a, b in ((one, other), (other, one)))

    def sentence(self) -> Message:
        allies = [helper.country for helper in self.defence.contingents if helper.country != self.country]
        return self.says(
            country=self.country,
            attack=self.attack.described(),
            defence=self.defence.described(),
            attackers=[contingent.country for contingent in self.attack.contingents],
            attacking=self.attack.soldiers,
            defending=self.defence.soldiers,
            helped=HELPED(allies=allies) if allies else "",
            result=WON if self.attackers_won else HELD,
        )


class SoldiersFell(Dispatch):
    battlefield: str
    soldiers: int
    loss_rate: Exact
    dead: int
    people: int

    brief = Text(
        "{country:name} {~loses} {dead:#soldier} in the battle {where}.",
        "{country:name} {~теряет} в битве {where} {dead:#soldier.acc}.",
    )
    says = Text(
        "{country:about}losses in the battle {battlefield:name.in}: {soldiers:#soldier} × {loss_rate:%} = {dead}.",
        "{country:about}потери в битве {battlefield:name.in}: {soldiers:#soldier} × {loss_rate:%} = {dead}.",
    )

    def sentence(self) -> Message:
        where = AT_HOME if self.battlefield == self.country else ABROAD
        return self.says(**self.__dict__, where=where(battlefield=self.battlefield))

    def apply(self, state: State) -> None:
        state.add(self.own("soldiers"), -self.dead)
        state.add(self.own("population"), -self.people)


class LandLost(Dispatch):
    takers: dict[str, int]
    km: int
    share: Exact
    population: int
    people: int

    brief = Text(
        "{country:name} {~loses} {km} km² to {victors:name.dat}, and {people:#inhabitant} with them.",
        "{country:name} {~уступает} {victors:name.dat} {km} км² земли и {~теряет} с ней {people:#inhabitant.acc}.",
    )
    says = Text(
        "{country:name} {~loses} {km} km², or {share:%} of {~its} land, with {people} of {~its} {population} "
        "people. Taken by: {takers:name}.",
        "{country:name} {~теряет} {km} км², то есть {share:%} земли, а с ней и жителей: {people} из {population}. "
        "Кому сколько отошло: {takers:name}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("territory"), -self.km)
        state.add(self.own("population"), -self.people)

    def sentence(self) -> Message:
        return self.says(**self.__dict__, victors=list(self.takers))


class LandCaptured(Dispatch):
    loser: str
    survivors: int
    claim: int
    km: int
    people: int

    brief = Text(
        "{country:name} {~takes} {km} km² and {people:#inhabitant} from {loser:name.gen}.",
        "{country:name} {~захватывает} у {loser:name.gen} {km} км² земли и {~получает} с ней {people:#inhabitant.acc}.",
    )
    says = Text(
        "{country:about}land taken from {loser:name.gen}: {survivors} survivors claimed {claim} km², and got {km} "
        "km² and {people:#inhabitant}.",
        "{country:about}захват земли у {loser:name.gen}: выжившим ({survivors}) причиталось {claim} км², досталось "
        "{km} км² и {people:#inhabitant}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("territory"), self.km)
        state.add(self.own("population"), self.people)


class PlunderPaid(Dispatch):
    treasury: int
    share: Exact
    money: int

    brief = Text(
        "The victors plunder {money:#coin} from {country:whose your treasury}.",
        "Победители грабят {country:whose вашу казну} и уносят {money:#coin.acc}.",
    )
    says = Text(
        "{country:about}plundered: treasury {treasury} × {share:%} of the land lost = {money}.",
        "{country:about}разграблено: казна {treasury} × {share:%} потерянной земли = {money}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), -self.money)


class PlunderTaken(Dispatch):
    loser: str
    km: int
    money: int

    says = Text(
        "{country:name} {~plunders} {money:#coin} from the {km} km² taken from {loser:name.gen}.",
        "{country:name} {~вывозит} {money:#coin.acc} с {km} км², захваченных у {loser:name.gen}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), self.money)
