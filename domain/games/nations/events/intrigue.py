"""Agents. A target never learns who sent them, and a sender never learns the guard."""

from ....core.events import CountryEvent, Section
from ....core.models import Json
from ....core.state import State
from ....core.text import Message, Text


class AgentsHired(CountryEvent):
    agents: int
    price: int
    cost: int

    section = Section.ACCOUNTS
    says = Text(
        "{country:name} hires agents: {agents} × {price} = {cost}.",
        "{country:name}, наём агентов: {agents} × {price} = {cost}.",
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

    says = Text(
        "{country:name} against {target:name} ({task:word}): strength {strength}, guard {guard}.",
        "{country:name} → {target:name} ({task:word}): сила агентов {strength}, контрразведка {guard}.",
    )


class MissionEnded(Intelligence):
    target: str
    task: str
    succeeded: bool

    says = Text(
        "{country:name}: the mission in {target:name} ({task:word}) {result}.",
        "{country:name}: задание ({task:word}, цель — {target:name}) {result}.",
    )

    def sentence(self) -> Message:
        result = Text("succeeds", "выполнено") if self.succeeded else Text("fails", "провалено")
        return self.says(**self.__dict__, result=result)


class AgentsCaught(Intelligence):
    agents: int

    says = Text(
        "{country:name} catches {agents:#agent} of unknown masters.",
        "{country:name}: поймано чужих агентов — {agents}.",
    )


class SabotageSuffered(Intelligence):
    money: int

    says = Text("{country:name} loses {money} to sabotage.", "{country:name}: ущерб от диверсий — {money}.")

    def apply(self, state: State) -> None:
        state.add(self.own("treasury"), -self.money)


class Findings(Intelligence):
    target: str


class AgentsReported(Findings):
    orders: list[Json]

    says = Text(
        "{country:name} learns the agents' orders of {target:name}: {orders:order}.",
        "{country:name}, донесение ({target:name}). Приказы агентам: {orders:order}.",
    )


class ArmyReported(Findings):
    orders: list[Json]
    soldiers: int
    strength: int

    says = Text(
        "{country:name} learns that {target:name} has {soldiers:#soldier} of strength {strength}. Its orders: "
        "{orders:order}.",
        "{country:name}, донесение ({target:name}). Армия: {soldiers:#soldier} силой {strength}. Приказы: "
        "{orders:order}.",
    )


class ScienceReported(Findings):
    techs: dict[str, int]
    points: int
    queue: list[str]

    says = Text(
        "{country:name} learns the science of {target:name}. Levels: {techs:word}. Points: {points}. Queue: "
        "{queue:word}.",
        "{country:name}, донесение ({target:name}). Уровни: {techs:word}. Очки науки: {points}. Очередь: {queue:word}.",
    )


class BudgetReported(Findings):
    budget: dict[str, int]
    income: int
    treasury: int

    says = Text(
        "{country:name} learns the finances of {target:name}. Budget: {budget:word}. Income: {income}. Treasury: "
        "{treasury}.",
        "{country:name}, донесение ({target:name}). Бюджет: {budget:word}. Доход: {income}. Казна: {treasury}.",
    )


class DiplomacyReported(Findings):
    alliance: str | None
    allies: list[str]
    wars: list[str]
    embargoes: list[str]
    quarantines: list[str]

    says = Text(
        "{country:name} learns the diplomacy of {target:name}. Alliance: {alliance}. Allies: {allies:name}. "
        "Wars: {wars:name}. Embargoes: {embargoes:name}. Quarantines: {quarantines:name}.",
        "{country:name}, донесение ({target:name}). Союз: {alliance}. Союзники: {allies:name}. "
        "Войны: {wars:name}. Эмбарго: {embargoes:name}. Карантины: {quarantines:name}.",
    )
