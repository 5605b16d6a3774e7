"""Agents. A target never learns who sent them, and a sender never learns the guard."""

from ....core.events import CountryEvent, Section
from ....core.models import Json
from ....core.state import State
from ....core.text import Message, Text


class AgentsHired(CountryEvent):
    agents: int
    price: int
    cost: int

    section = Section.WORKING
    says = Text(
        "{country:name} {~hires} agents: {agents} × {price} = {cost}.",
        "{country:name} {~нанимает} агентов: {agents} × {price} = {cost}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), -self.cost)


class Intelligence(CountryEvent):
    section = Section.INTELLIGENCE


class MissionWeighed(Intelligence):
    target: str
    task: str
    strength: int
    guard: int

    section = Section.WORKING
    says = Text(
        "{country:whose your agents} {target:name.in} ({task:word}): strength {strength} against a guard of {guard}.",
        "{country:whose ваши агенты} {target:name.in} ({task:word}): сила {strength} против {guard} у контрразведки.",
    )


class MissionEnded(Intelligence):
    target: str
    task: str
    succeeded: bool

    says = Text(
        "{country:whose your mission} {target:name.in} ({task:word}) {result}.",
        "{country:whose ваши агенты} {result} задание {target:name.in} ({task:word}).",
    )

    def sentence(self) -> Message:
        result = Text("succeeds", "выполняют") if self.succeeded else Text("fails", "проваливают")
        return self.says(**self.__dict__, result=result)


class AgentsCaught(Intelligence):
    agents: int

    says = Text(
        "{country:name} {~catches} {agents:#agent}. Who sent them is not known.",
        "{country:name} {~ловит} {agents:#agent.acc}. Кто за этим стоит, неизвестно.",
    )


class SabotageSuffered(Intelligence):
    money: int

    says = Text(
        "{country:name} {~loses} {money:#coin} to sabotage.",
        "{country:name} {~теряет} из-за диверсий {money:#coin.acc}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), -self.money)


class Findings(Intelligence):
    target: str


class AgentsReported(Findings):
    orders: list[Json]

    says = Text(
        "{country:name} {~learns} the orders of {target:whose your agents}: {orders:order}.",
        "{country:name} {~узнаёт} приказы агентам {target:name.gen}: {orders:order}.",
    )


class ArmyReported(Findings):
    orders: list[Json]
    soldiers: int
    strength: int

    says = Text(
        "{country:name} {~learns} that {target:name} {~has} {soldiers:#soldier} of strength {strength}. Their "
        "orders: {orders:order}.",
        "{country:name} {~узнаёт}, что у {target:name.gen} {soldiers:#soldier} силой {strength}. Приказы армии: "
        "{orders:order}.",
    )


class ScienceReported(Findings):
    techs: dict[str, int]
    points: int
    queue: list[str]

    says = Text(
        "{country:name} {~learns} about {target:whose your science}. Levels: {techs:word}. Points: {points}. "
        "Queue: {queue:word}.",
        "{country:name} {~получает} донесение о науке {target:name.gen}. Уровни: {techs:word}. Очки науки: "
        "{points}. Очередь: {queue:word}.",
    )


class BudgetReported(Findings):
    budget: dict[str, int]
    income: int
    treasury: int

    says = Text(
        "{country:name} {~learns} about {target:whose your finances}. Budget: {budget:word}. Income: {income}. "
        "Treasury: {treasury}.",
        "{country:name} {~получает} донесение о финансах {target:name.gen}. Бюджет: {budget:word}. Доход: "
        "{income}. Казна: {treasury}.",
    )


class DiplomacyReported(Findings):
    alliance: str | None
    allies: list[str]
    wars: list[str]
    embargoes: list[str]
    quarantines: list[str]

    says = Text(
        "{country:name} {~learns} about {target:whose your diplomacy}. Alliance: {alliance}. Allies: "
        "{allies:name}. Wars: {wars:name}. Embargoes: {embargoes:name}. Quarantines: {quarantines:name}.",
        "{country:name} {~получает} донесение о дипломатии {target:name.gen}. Союз: {alliance}. Союзники: "
        "{allies:name}. Войны: {wars:name}. Эмбарго: {embargoes:name}. Карантины: {quarantines:name}.",
    )
