"""Turns that were resolved, tried, or resolved again."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from letopis.domain.common.glossary import span
from letopis.domain.core.aggregates import World
from letopis.domain.core.models import plain
from letopis.domain.core.text import Message, Text

from ..answers import Answer
from ..formatter import Formatter
from ..views import OVER, listed

if TYPE_CHECKING:
    from ..json_types import ResolutionJson
    from ..reports import Report

RESOLVED = Text("Resolved: {turns}", "Посчитано: {turns}")
PAUSED = Text("Turn {turn:plain} is paused for new orders", "Ход {turn:plain} приостановлен для новых приказов")
TRIAL = Text("Turn {turn:plain}, a trial: nothing is stored", "Ход {turn:plain}, проба: ничего не сохранено")
REDONE = Text("Resolved again: {turns}", "Пересчитано заново: {turns}")
FINGERPRINT = Text(
    "Fingerprint, to post with the report: {fingerprint}", "Отпечаток, опубликуйте его с отчётом: {fingerprint}"
)
AWAITED = Text(
    "Turn {turn:plain} now awaits: {countries:name}.", "В ходу {turn:plain} ожидаются приказы: {countries:name}."
)
STOPPED = Text("It stopped there, because {cause}.", "На этом пересчёт остановлен: {cause}.")
SEE_DIFF = Text("`letopis diff` shows what changed.", "Что изменилось, покажет `letopis diff`.")


@dataclass(frozen=True)
class Resolved:
    turns: list[int]
    attempt: int
    fingerprint: str
    # As the GM knows it afterwards.
    world: World[Any, Any]
    awaited: list[str]

    def answer(self, formatter: Formatter) -> Answer:
        title = PAUSED(turn=self.turns[-1]) if self.world.paused else RESOLVED(turns=self.span())
        return formatter.notice(self.data(), title, *self._what_next())

    def span(self) -> Message:
        return span(self.turns[0], self.turns[-1])

    def data(self) -> "ResolutionJson":
        return {
            "turn": self.turns[-1],
            "turns": self.turns,
            "attempt": self.attempt,
            "fingerprint": self.fingerprint,
            "paused": self.world.paused,
            "finished": self.world.finished,
            "winners": list(self.world.winners),
        }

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

    def answer(self, formatter: Formatter) -> Answer:
        view = plain(listed(self.resolved.world.state.tree))
        data: ResolutionJson = {**self.resolved.data(), "fingerprint": None, "dry_run": True, "view": view}
        return formatter.answer(data, TRIAL(turn=self.resolved.turns[-1]), self.report.preview)


@dataclass(frozen=True)
class Redone:
    resolved: Resolved
    # Why it could not go on to the last undone turn.
    stopped: Message | None

    def answer(self, formatter: Formatter) -> Answer:
        resolved, stopped = self.resolved, self.stopped
        data: ResolutionJson = {**resolved.data(), "stopped": formatter(stopped) if stopped else None}
        last = STOPPED(cause=stopped) if stopped else SEE_DIFF()
        return formatter.notice(
            data, REDONE(turns=resolved.span()), FINGERPRINT(fingerprint=resolved.fingerprint), last
        )
