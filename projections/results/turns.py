"""Turns that were resolved, tried, or resolved again."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from letopis.domain.common.glossary import span
from letopis.domain.common.running.corrections import ChangesNamed
from letopis.domain.common.running.sheets import SheetSetAside
from letopis.domain.core.aggregates import World
from letopis.domain.core.events import Fact
from letopis.domain.core.models import plain
from letopis.domain.core.outcomes import Alarm
from letopis.domain.core.text import Message, Text

from ..answers import Answer
from ..document import Chapter
from ..formatter import Formatter, capitalised
from ..views import OVER, listed

if TYPE_CHECKING:
    from ..json_types import ResolutionJson, SheetOfTurnJson
    from ..reports import Report

RESOLVED = Text("Resolved: {turns}", "Посчитано: {turns}")
PAUSED = Text("Turn {turn:plain} is paused for new orders", "Ход {turn:plain} приостановлен для новых приказов")
TRIAL = Text("{turns}, a trial: nothing is stored", "{turns}, проба: ничего не сохранено")
REDONE = Text("Resolved again: {turns}", "Пересчитано заново: {turns}")
FINGERPRINT = Text(
    "Fingerprint, to post with the report: {fingerprint}", "Отпечаток, опубликуйте его с отчётом: {fingerprint}"
)
AWAITED = Text(
    "Turn {turn:plain} now awaits: {countries:name}.", "В ходу {turn:plain} ожидаются приказы: {countries:name}."
)
STOPPED = Text("It stopped there, because {cause}.", "На этом пересчёт остановлен: {cause}.")
LEFT_OUT = Text("Left out, or changed", "Что не учтено или изменилось")
ABSENT = Text("No sheet came from: {countries:name}.", "Приказы не сданы: {countries:name}.")
IN_TURN = Text("Turn {turn:plain}. {text}", "Ход {turn:plain}. {text}")
REPOST = Text(
    "Post the reports of {turns} again, the public one and each player's: the old ones are no longer true.",
    "Опубликуйте заново общий отчёт и отчёты игроков за {turns}: прежние больше не верны.",
)
SEE_DIFF = Text(
    "{@:`letopis diff` shows|The Corrections tab shows} what changed.",
    "Что изменилось, {@:покажет `letopis diff`|покажет вкладка «Исправления»}.",
)


@dataclass(frozen=True)
class Resolved:
    turns: list[int]
    attempt: int
    fingerprint: str
    # As the GM knows it afterwards.
    world: World[Any, Any]
    awaited: list[str]
    # Who was awaited and sent no sheet, and the events that set a sheet aside or name the changed ones.
    absent: list[str]
    notes: list[Fact]
    # The turns that had been resolved before.
    again: list[int]

    def answer(self, formatter: Formatter) -> Answer:
        title = PAUSED(turn=self.turns[-1]) if self.world.paused else RESOLVED(turns=self.span())
        return formatter.notice(self.data(formatter), title, *self.of_sheets(), *self.reposts(), *self._what_next())

    def span(self) -> Message:
        return span(self.turns[0], self.turns[-1])

    def data(self, formatter: Formatter) -> "ResolutionJson":
        alarms = [formatter(fact.event.sentence()) for fact in self.notes if isinstance(fact.event, Alarm)]
        data: ResolutionJson = {
            "turn": self.turns[-1],
            "turns": self.turns,
            "attempt": self.attempt,
            "fingerprint": self.fingerprint,
            "paused": self.world.paused,
            "finished": self.world.finished,
            "winners": list(self.world.winners),
            "absent": self.absent,
            "set_aside": list(self._set_aside()),
            "changed": list(self._changed()),
            "repost": self.again,
        }
        return {**data, "warnings": alarms} if alarms else data

    def of_sheets(self) -> Iterator[Message]:
        if self.absent:
            yield ABSENT(countries=self.absent)
        for event, _, turn, *_ in self.notes:
            yield event.sentence() if isinstance(event, ChangesNamed) else IN_TURN(turn=turn, text=event.sentence())

    def reposts(self) -> Iterator[Message]:
        if self.again:
            yield REPOST(turns=span(self.again[0], self.again[-1]))

    def _set_aside(self) -> Iterator["SheetOfTurnJson"]:
        for event, _, turn, *_ in self.notes:
            if isinstance(event, SheetSetAside):
                yield {"turn": turn, "country": event.country}

    def _changed(self) -> Iterator["SheetOfTurnJson"]:
        for event, _, turn, *_ in self.notes:
            if isinstance(event, ChangesNamed):
                for author in event.authors:
                    yield {"turn": turn, "country": author}

    def _what_next(self) -> Iterator[Message]:
        yield FINGERPRINT(fingerprint=self.fingerprint)
        if self.world.finished:
            yield OVER(winners=self.world.winners)
            return
        yield from self.world.briefing()
        if self.awaited:
            yield AWAITED(turn=self.world.turn + 1, countries=self.awaited)


@dataclass(frozen=True)
class Previewed:
    """A dry run."""

    resolved: Resolved
    report: "Report"
    token: str

    def answer(self, formatter: Formatter) -> Answer:
        view = plain(listed(self.resolved.world.state.tree))
        data: ResolutionJson = {**self.resolved.data(formatter), "fingerprint": None, "dry_run": True, "view": view}
        title = TRIAL(turns=capitalised(formatter(self.resolved.span())))
        return formatter.answer({**data, "preview": self.token}, title, lambda: self._chapters(formatter))

    def _chapters(self, formatter: Formatter) -> Iterator[Chapter]:
        yield formatter.chapter(LEFT_OUT, formatter.items(self.resolved.of_sheets()))
        yield from self.report.preview()


@dataclass(frozen=True)
class Redone:
    resolved: Resolved
    # Why it could not go on to the last undone turn.
    stopped: Message | None

    def answer(self, formatter: Formatter) -> Answer:
        resolved, stopped = self.resolved, self.stopped
        data: ResolutionJson = {**resolved.data(formatter), "stopped": formatter(stopped) if stopped else None}
        last = STOPPED(cause=stopped) if stopped else SEE_DIFF()
        told = [*resolved.of_sheets(), *resolved.reposts(), FINGERPRINT(fingerprint=resolved.fingerprint), last]
        return formatter.notice(data, REDONE(turns=resolved.span()), *told)
