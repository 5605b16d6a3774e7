"""The events of every game's turn."""

from typing import Any, Self

from ..core.events import CountryEvent, Event, Section
from ..core.models import Json
from ..core.outcomes import DieRolled as DieRolled
from ..core.quantities import Exact, is_number
from ..core.state import Path, State
from ..core.text import Message, Text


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
    says = Text("{country:name} enters the game.", "В игру вступает {country:name}.")

    def apply(self, state: State) -> None:
        state.show(self.own(), {"name": self.name, "aliases": self.aliases, "retired": False})


class CountryEliminated(CountryEvent):
    section = Section.NEWS
    says = Text("{country:name} is eliminated.", "{country:name} выбывает из игры.")

    def apply(self, state: State) -> None:
        state.set(self.own("eliminated"), True)


class OrderCited(Event):
    """The next event, which others see too, comes of this order."""

    says = Text("An order is carried out.", "Исполняется приказ.")


class StatementMade(Event):
    author: str
    text: str

    section = Section.STATEMENTS
    says = Text("{author:name}: {text}", "{author:name}: {text}")


class LetterSent(Event):
    author: str
    addressees: list[str]
    text: str

    section = Section.LETTERS
    says = Text("{author:name} to {addressees:name}: {text}", "{author:name} → {addressees:name}: {text}")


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
        "The turn pauses for new orders (pause {stage}).", "Ход приостановлен для новых приказов (пауза {stage})."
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
    says = Text("The game is over. Victory: {winners:name}.", "Игра окончена. Победа: {winners:name}.")

    def apply(self, state: State) -> None:
        state.set(("finished",), True)
        state.set(("winners",), self.winners)


class GameEndedByGm(GameFinished):
    reason: str

    section = Section.MASTER
    says = Text(
        "The GM ends the game. Victory: {winners:name}. Reason: {reason}",
        "Мастер завершает игру. Победа: {winners:name}. Причина: {reason}",
    )


class GmSteppedIn(Event):
    section = Section.MASTER
    says = Text("The GM has stepped in.", "Было вмешательство мастера.")


class StartDeclared(Event):
    section = Section.MASTER
    says = Text(
        "This game began elsewhere: its starting state is as the GM declares it.",
        "Игра началась в другом месте: её начальное состояние задано мастером.",
    )


class FigureAdjusted(Event):
    path: Path
    before: Exact
    after: Exact
    reason: str

    section = Section.MASTER
    says = Text(
        "The GM changes {path:figure} from {before} to {after}. Reason: {reason}",
        "Мастер меняет показатель «{path:figure}»: было {before}, стало {after}. Причина: {reason}",
    )

    def apply(self, state: State) -> None:
        state.set(self.path, self.after)


class HiddenFigureChanged(Event):
    """Tells a country of a change to a figure of its own that it may not see."""

    path: Path
    reason: str

    section = Section.MASTER
    says = Text(
        "The GM changes {path:figure}. Reason: {reason}", "Мастер меняет показатель «{path:figure}». Причина: {reason}"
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
        "By the GM's decree, {path:figure} becomes {value:value}. Reason: {reason}",
        "Указ мастера: «{path:figure}» — {value:value}. Причина: {reason}",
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
        "From the next turn the rules are version {rules_version}, with these changes: {changes}. Reason: {reason}",
        "Со следующего хода действует версия правил {rules_version}, изменения: {changes}. Причина: {reason}",
    )

    def apply(self, state: State) -> None:
        state.set(("rules",), self.rules)
        state.set(("rules_version",), self.rules_version)

    def sentence(self) -> Message:
        changes = [
            Text("{rule} = {value}", "{rule} = {value}")(rule=rule, value=value) for rule, value in self.changes.items()
        ]
        return self.says(rules_version=self.rules_version, changes=changes, reason=self.reason)


class CountryInvited(CountryEvent):
    reason: str

    section = Section.MASTER
    says = Text(
        "The GM admits {country:name}. Reason: {reason}", "Мастер принимает в игру: {country:name}. Причина: {reason}"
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
        "{country:name} retires from play. Reason: {reason}", "{country:name} отходит от игры. Причина: {reason}"
    )

    def apply(self, state: State) -> None:
        state.set(self.own("retired"), True)


class CountryReturned(CountryEvent):
    reason: str

    section = Section.MASTER
    says = Text("{country:name} is back in play. Reason: {reason}", "{country:name} снова в игре. Причина: {reason}")

    def apply(self, state: State) -> None:
        state.set(self.own("retired"), False)
