"""What a schedule makes due in the open turn. It only reads."""

from datetime import datetime, timedelta
from typing import NamedTuple

from letopis.domain.common.running.campaign import TurnRolledBack
from letopis.domain.common.running.schedule import GraceGiven, Hindrance, Schedule, TurnHeld
from letopis.domain.core.events import GM
from letopis.domain.games import game_of
from letopis.projections.results.schedules import Deed
from letopis.projections.times import timestamp
from letopis.store.records import Record, topics

from . import closings, timetable
from .actions import cases_in
from .reader import LogReader

# A deadline that is found this long after its time was slept through.
ASLEEP = timedelta(minutes=15)
# What players then get, unless the schedule has a grace period of its own or its turns are short.
AFTER_SLEEP = timedelta(hours=1)


class Due(NamedTuple):
    deed: Deed
    grace: timedelta = timedelta()
    slept: bool = False
    why: Hindrance | None = None


class OpenTurn:
    """The open turn of a game with a schedule, at some moment."""

    def __init__(self, reader: LogReader, schedule: Schedule, now: datetime) -> None:
        self.reader, self.schedule, self.now = reader, schedule, now
        self.world = reader.world(GM)
        self.turn, self.stage = self.world.turn + 1, self.world.paused
        self.place = (reader.index.fingerprint, reader.index.closed)
        self.inputs = reader.inputs(self.turn)
        self.sheets = self.inputs.standing(self.stage)

    @classmethod
    def of(cls, reader: LogReader, now: datetime) -> "OpenTurn | None":
        schedule = timetable.schedule_of(reader)
        turn = cls(reader, schedule, now) if schedule else None
        return turn if turn and not turn.world.finished else None

    def due(self, can_post: bool) -> Due:
        if self.schedule.paused:
            return Due("resumed" if self._has_come(self.schedule.paused_until) else "nothing")
        if self._was_refused():
            return Due("nothing")
        if closed := closings.current(self.reader):
            return Due("resolved" if self._has_come(closed.due) else "nothing")
        if self.reader.is_reopened():
            rollback = self.reader.store.last(topics(TurnRolledBack), self.reader.index.chains.number)
            return self._waiting("rollback", rollback) or Due("resolved")
        if self.stage not in self.inputs.deadlines:
            return Due("posted")
        go_on = Due("closed" if self.schedule.close and can_post else "resolved")
        if not self._has_come(deadline := self.inputs.deadlines[self.stage]):
            return go_on if self.schedule.early and self._all_in() and not self._unjudged() else Due("nothing")
        if grace := self._grace(datetime.fromisoformat(deadline or "")):
            return grace
        return (self._unjudged() and self._waiting("verdicts", self._hold("verdicts"))) or go_on

    def held(self) -> TurnHeld | None:
        """Why the turn waits, if it still does."""
        still: dict[Hindrance, bool] = {
            "rules": self._was_refused(),
            "beacon": bool(self.reader.index.closed),
            "rollback": self.reader.is_reopened(),
            "verdicts": self._has_come(self.inputs.deadlines.get(self.stage)) and self._unjudged(),
        }
        return next((hold.event for why, holds in still.items() if holds and (hold := self._hold(why))), None)

    def _grace(self, deadline: datetime) -> Due | None:
        """Each kind is given once. After a sleep it is for all, as anyone's message may have been waiting."""
        given = {record.event.slept for record in self._logged(GraceGiven)}
        own, turn = timedelta(seconds=self.schedule.grace), timetable.shortest(self.schedule, self.now)
        if self.now - deadline > min(ASLEEP, turn) and True not in given and not self._logged(TurnHeld):
            return Due("grace", own or min(AFTER_SLEEP, turn), slept=True)
        return Due("grace", own) if own and not given and self._awaited() else None

    def _waiting(self, why: Hindrance, since: Record | None) -> Due | None:
        """The GM is told once, and waited for as long as they chose."""
        if not since or not self._hold(why):
            return Due("held", why=why)
        if (wait := self.schedule.wait) is None or (
            self.now - datetime.fromisoformat(since.time)
        ).total_seconds() < wait:
            return Due("nothing")
        return None

    def _was_refused(self) -> bool:
        """If nothing has happened since, the rules would refuse again."""
        return (hold := self._hold("rules")) is not None and hold.number == self.reader.index.chains.number

    def _hold(self, why: Hindrance) -> Record | None:
        return next((record for record in reversed(self._logged(TurnHeld)) if record.event.why == why), None)

    def _logged(self, kind: type[GraceGiven | TurnHeld]) -> list[Record]:
        records, attempt = self.reader.records(self.turn, topics(kind)), self.reader.index.attempt(self.turn)
        return [record for record in records if (record.attempt, record.event.stage) == (attempt, self.stage)]

    def _has_come(self, time: str | None) -> bool:
        return time is not None and time <= timestamp(self.now)

    def _awaited(self) -> list[str]:
        return [country for country in self.world.players_awaited() if country not in self.sheets]

    def _all_in(self) -> bool:
        """A game that awaits nobody must not race through its turns."""
        return bool(self.world.players_awaited()) and not self._awaited()

    def _unjudged(self) -> bool:
        return any(not case.verdict for case in cases_in(game_of(self.world.state.tree), self.sheets.values()))
