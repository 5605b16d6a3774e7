"""The events of every game's turn."""

import re
from typing import Any, Self

from ..core.events import CountryEvent, Event, Events, Section
from ..core.models import Json
from ..core.quantities import Exact, exact, is_number
from ..core.setup import Named
from ..core.state import Path, State
from ..core.text import Gender, Message, Text

VICTORY = Text("{winners:name} {~wins}!", "Победу {~одерживает} {winners:name}!")
NEW_VERSION = Text(
    "From the next turn the rules are version {rules_version}. Reason: {reason}",
    "Со следующего хода действует {rules_version}-я версия правил. Причина: {reason}",
)
NO_VICTORY = Text("Nobody wins.", "Победителя нет.")


class GameBegan(Event):
    game: str
    turn: int
    rules_version: int
    rules: Json

    says = Text(
        "The game begins, under version {rules_version} of its rules.",
        "Игра начинается, версия правил — {rules_version}.",
    )

    def apply(self, state: State) -> None:
        opening = {"paused": 0, "finished": False, "winners": [], "countries": {}, "rankings": {}}
        state.show((), self.__dict__ | opening)


class CountryEntered(CountryEvent):
    name: str
    aliases: list[str]

    section = Section.NEWS
    says = Text("{country:name} {~enters} the game.", "В игру {~вступает} {country:name}.")

    def apply(self, state: State) -> None:
        state.show(self.own(), {"name": self.name, "aliases": self.aliases, "retired": False})


class NameDeclined(Event):
    """The Russian forms that the GM gave. They hold for as long as the thing has this name."""

    since = 2

    thing: Path
    name: str
    gender: Gender | None
    forms: list[str] | None

    says = Text(
        "The GM gives the Russian forms of “{name}”: {forms}.", "Мастер задаёт формы названия «{name}»: {forms}."
    )

    def apply(self, state: State) -> None:
        state.show(self.thing, {"declension": {"name": self.name, "gender": self.gender, "forms": self.forms}})


def declension(kind: str, named: Named) -> Events:
    if named.gender or named.forms:
        name = named.name or named.id
        yield NameDeclined(thing=(kind, named.id), name=name, gender=named.gender, forms=named.forms).to_all()


class CountryEliminated(CountryEvent):
    section = Section.NEWS
    says = Text("{country:name} {~is} eliminated.", "{country:name} {~выбывает} из игры.")

    def apply(self, state: State) -> None:
        state.set(self.own("eliminated"), True)


class OrderCited(Event):
    """The next event, which others see too, comes of this order."""

    says = Text("An order is carried out.", "Исполняется приказ.")


class StatementMade(Event):
    author: str
    text: str

    section = Section.STATEMENTS
    says = Text("{author:name} {~declares}: {text}", "{author:name} {~заявляет}: {text}")


class LetterSent(Event):
    author: str
    addressees: list[str]
    text: str

    section = Section.LETTERS
    says = Text(
        "{author:name} {~writes} to {addressees:name.dat}: {text}",
        "{author:name} {~пишет} {addressees:name.dat}: {text}",
    )


class StoryTold(Event):
    text: str

    section = Section.MASTER
    says = Text("{text}", "{text}")


class RankingsPublished(Event):
    rankings: dict[str, dict[str, int]]

    says = Text("The rankings are drawn up from this turn's figures.", "По итогам хода составлены рейтинги.")

    def apply(self, state: State) -> None:
        state.set(("rankings",), self.rankings)


class TurnPaused(Event):
    stage: int

    section = Section.NEWS
    says = Text(
        "The turn pauses for new orders (pause {stage}).", "Ход приостановлен для новых приказов ({stage}-я пауза)."
    )

    def apply(self, state: State) -> None:
        state.set(("paused",), self.stage)


class TurnEnded(Event):
    turn: int

    says = Text("Turn {turn:plain} ends.", "Ход {turn:plain} завершён.")

    def apply(self, state: State) -> None:
        state.set(("turn",), self.turn)
        state.set(("paused",), 0)


class GameFinished(Event):
    winners: list[str]

    section = Section.NEWS
    says = Text("The game is over. {victory}", "Игра окончена. {victory}")

    def apply(self, state: State) -> None:
        state.set(("finished",), True)
        state.set(("winners",), self.winners)

    def sentence(self) -> Message:
        return self.says(**self.__dict__, victory=(VICTORY if self.winners else NO_VICTORY)(winners=self.winners))


class GameEndedByGm(GameFinished):
    reason: str

    section = Section.MASTER
    says = Text(
        "The GM ends the game. {victory} Reason: {reason}", "Мастер завершает игру. {victory} Причина: {reason}"
    )


class GmSteppedIn(Event):
    section = Section.MASTER
    says = Text("The GM has stepped in.", "Мастер вмешался в ход событий.")


class StartDeclared(Event):
    section = Section.MASTER
    says = Text("The game starts from a position that the GM has set.", "Начальное положение в игре задано мастером.")


class FigureAdjusted(Event):
    path: Path
    before: Exact
    after: Exact
    reason: str

    section = Section.MASTER
    says = Text(
        "The GM changes {path:figure} from {before:value} to {after:value}. Reason: {reason:reason}",
        "Мастер меняет показатель «{path:figure}»: было {before:value}, стало {after:value}. Причина: {reason:reason}",
    )

    def sentence(self) -> Message:
        return self.says(**self.__dict__ | {"before": (self.path, self.before), "after": (self.path, self.after)})

    def apply(self, state: State) -> None:
        state.set(self.path, self.after)


class HiddenFigureChanged(Event):
    """Tells a country of a change to a figure of its own that it may not see."""

    path: Path
    reason: str

    section = Section.MASTER
    says = Text(
        "The GM changes {path:figure}. Reason: {reason:reason}",
        "Мастер меняет показатель «{path:figure}». Причина: {reason:reason}",
    )


class _FigureSet(Event):
    """JSON cannot tell the number "12.5" from the text, so a number has a field of its own."""

    path: Path
    number: Exact | None
    other: Any

    @classmethod
    def of(cls, path: Path, value: Any, **fields: Any) -> Self:
        if is_number(value):
            return cls(path=path, number=value, other=None, **fields)
        return cls(path=path, number=None, other=value, **fields)

    @property
    def value(self) -> Any:
        return self.other if self.number is None else self.number

    def apply(self, state: State) -> None:
        state.set(self.path, self.value)

    def sentence(self) -> Message:
        return self.says(**self.__dict__, value=(self.path, self.value))


class FigureDecreed(_FigureSet):
    reason: str

    section = Section.MASTER
    says = Text(
        "By the GM's decree, {path:figure} becomes {value:value}. Reason: {reason:reason}",
        "По указу мастера показатель «{path:figure}» теперь такой: {value:value}. Причина: {reason:reason}",
    )


class FigureDeclared(_FigureSet):
    says = Text("The GM declares {path:figure} to be {value:value}.", "Мастер задаёт: «{path:figure}» — {value:value}.")


class FigurePublished(_FigureSet):
    summary = True
    says = Text("{path:figure} is now {value:value}.", "{path:figure}: теперь {value:value}.")


class RulesAmended(Event):
    changes: Json
    rules: Json
    rules_version: int
    reason: str

    section = Section.MASTER
    says = Text(
        "The GM changes the rules from the next turn: {changes:rules}. They are of version {rules_version}. "
        "Reason: {reason}",
        "Со следующего хода мастер меняет правила: {changes:rules}. Версия правил — {rules_version}. Причина: {reason}",
    )

    def apply(self, state: State) -> None:
        state.set(("rules",), self.rules)
        state.set(("rules_version",), self.rules_version)

    def sentence(self) -> Message:
        return (self.says if self.changes else NEW_VERSION)(**self.__dict__ | {"changes": _as_numbers(self.changes)})


def _as_numbers(stored: Any) -> Any:
    """The log keeps a decimal as text."""
    if type(stored) is dict:
        return {key: _as_numbers(value) for key, value in stored.items()}
    return exact(stored) if type(stored) is str and re.fullmatch(r"-?[0-9]+\.[0-9]+", stored) else stored


class CountryInvited(CountryEvent):
    reason: str

    section = Section.MASTER
    says = Text(
        "The GM admits {country:name.acc}. Reason: {reason}",
        "Мастер принимает {country:name.acc} в игру. Причина: {reason}",
    )


class CountryRenamed(CountryEvent):
    since = 2

    before: str
    name: str
    aliases: list[str]
    reason: str

    section = Section.MASTER
    says = Text(
        "“{before}” is now called “{name}”. Reason: {reason}",
        "Страна «{before}» теперь называется «{name}». Причина: {reason}",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("name"), self.name)
        state.set(self.own("aliases"), self.aliases)

    def sentence(self) -> Message:
        if self.name != self.before:
            return super().sentence()
        also = Text(
            "“{name}” is also known as: {aliases}. Reason: {reason}",
            "Другие названия страны «{name}»: {aliases}. Причина: {reason}",
        )
        return also(name=self.name, aliases=self.aliases, reason=self.reason)


class CountryRetired(CountryEvent):
    reason: str

    section = Section.MASTER
    says = Text(
        "{country:name} {~retires} from play. Reason: {reason}", "{country:name} {~покидает} игру. Причина: {reason}"
    )

    def apply(self, state: State) -> None:
        state.set(self.own("retired"), True)


class CountryReturned(CountryEvent):
    reason: str

    section = Section.MASTER
    says = Text(
        "{country:name} {~is} back in play. Reason: {reason}",
        "{country:name} {~возвращается} в игру. Причина: {reason}",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("retired"), False)
