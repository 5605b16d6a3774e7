"""The schedule, what keeping it did, and who comes to their turns."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import TYPE_CHECKING, Literal, NamedTuple

from letopis.domain.common.running.schedule import OFF, PlayerChanged, Schedule, TurnHeld
from letopis.domain.core.models import plain
from letopis.domain.core.text import Message, Text

from ..answers import Answer
from ..document import Table
from ..formatter import Formatter

if TYPE_CHECKING:
    from ..json_types import AttendanceJson, NewPlayerJson, ScheduleJson, TickJson
    from .closings import Closed
    from .turns import Resolved

Deed = Literal["nothing", "posted", "grace", "held", "closed", "resolved", "resumed"]

SCHEDULE = Text("The schedule", "Расписание")
DEADLINE = Text("The deadline of turn {turn:plain}: {time:time}.", "Срок сдачи в ходу {turn:plain}: {time:time}.")
KEPT_BY = Text(
    "It is kept only while Letopis runs: its home page, its site, or a timer on a server.",
    "Расписание выполняется, только пока Letopis работает: открыта домашняя страница, сайт или таймер на сервере.",
)
DEEDS = {
    "nothing": Text("Nothing is due", "Пока делать нечего"),
    "posted": Text("The deadline is posted", "Срок сдачи назначен"),
    "grace": Text("The players are given more time", "Игрокам дано дополнительное время"),
    "held": Text("The turn waits for the GM", "Ход ждёт мастера"),
    "resumed": Text("The pause is over", "Пауза окончена"),
}
PLAYERS = Text("Players", "Игроки")
COLUMNS = (Text("player", "игрок"), Text("turns missed", "пропущено ходов"), Text("in a row, now", "сейчас подряд"))
NEW_LINK = Text(
    "The old link has ended. Send the new player this one, after the site's address: {link}",
    "Прежняя ссылка больше не действует. Новому игроку отправьте эту, после адреса сайта: {link}",
)


@dataclass(frozen=True)
class Scheduled:
    turn: int
    schedule: Schedule | None
    deadline: str | None
    warnings: list[Message]

    def answer(self, formatter: Formatter) -> Answer:
        told = [*self.sentences(), *self.warnings]
        if self.schedule:
            told.append(KEPT_BY())
        return formatter.notice(self.data(formatter), SCHEDULE(), *told)

    def data(self, formatter: Formatter) -> "ScheduleJson":
        return {
            "turn": self.turn,
            "schedule": plain(self.schedule),
            "deadline": self.deadline,
            "warnings": [formatter(warning) for warning in self.warnings],
        }

    def sentences(self) -> Iterator[Message]:
        yield from self.schedule.sentences() if self.schedule else [OFF()]
        yield from self.when_due()

    def when_due(self) -> list[Message]:
        return [DEADLINE(turn=self.turn, time=self.deadline)] if self.deadline else []


@dataclass(frozen=True)
class Ticked:
    deed: Deed
    # How things stand afterwards.
    after: Scheduled
    held: TurnHeld | None = None
    result: "Resolved | Closed | None" = None

    def answer(self, formatter: Formatter) -> Answer:
        done = self.result.answer(formatter) if self.result else None
        data: TickJson = {
            **self.after.data(formatter),
            "did": self.deed,
            "held": formatter(self.held.sentence()) if self.held else None,
            "why": self.held.why if self.held else None,
            "result": done,
        }
        if done is not None:
            told, next_turn = done.document(), formatter.chapter(None, *formatter.paragraphs(self.after.when_due()))
            return Answer(data, lambda: replace(told, chapters=[*told.chapters, next_turn]))
        notes = [self.held.sentence()] if self.held else self.after.sentences()
        return formatter.notice(data, DEEDS["held" if self.held else self.deed](), *notes)


class Player(NamedTuple):
    # It is known only if the GM logged a change of player.
    name: str | None
    # For each turn in which they were awaited.
    missed: list[bool]


@dataclass(frozen=True)
class Attendance:
    players: dict[str, Player]

    def answer(self, formatter: Formatter) -> Answer:
        data: AttendanceJson = {
            "players": {
                id: {"player": name, "missed": sum(missed), "in_a_row": sum(takewhile(bool, reversed(missed)))}
                for id, (name, missed) in self.players.items()
            }
        }
        rows = [
            [formatter.name(id), one["player"] or "—", str(one["missed"]), str(one["in_a_row"])]
            for id, one in data["players"].items()
        ]
        table = Table(["", *map(formatter, COLUMNS)], rows, names=2)
        return formatter.answer(data, PLAYERS(), lambda: [formatter.chapter(None, table)])


@dataclass(frozen=True)
class NewPlayer:
    change: PlayerChanged
    link: str

    def answer(self, formatter: Formatter) -> Answer:
        data: NewPlayerJson = {"country": self.change.country, "player": self.change.player, "link": self.link}
        return formatter.notice(data, self.change.sentence(), NEW_LINK(link=self.link))
