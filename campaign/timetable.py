"""When a schedule's deadlines fall."""

from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from itertools import count, islice, pairwise

from letopis.domain.common.running.schedule import Schedule, ScheduleSet
from letopis.projections.times import zone_named
from letopis.store.records import topics

from .reader import LogReader

# A turn that opens just before one of the week's deadlines lasts until the one after.
FAIR_TURN = timedelta(hours=12)


def schedule_of(reader: LogReader) -> Schedule | None:
    last = reader.store.last(topics(ScheduleSet), reader.index.scheduled) if reader.index.scheduled else None
    return last.event.schedule if last else None


def first_after(schedule: Schedule, moment: datetime) -> datetime:
    return next(_deadlines(schedule, moment))


def following(schedule: Schedule, last: datetime | None, now: datetime) -> datetime:
    """The deadline of a turn that opens now. If the last was kept, an interval counts from it, and so never drifts."""
    if not schedule.every:
        return first_after(schedule, now + min(shortest(schedule, now) / 2, FAIR_TURN))
    kept = last is not None and last <= now < last + shortest(schedule, now) / 2
    return first_after(schedule, last if last and kept else now)


def shortest(schedule: Schedule, now: datetime) -> timedelta:
    """The least time between two deadlines."""
    a_week = islice(_deadlines(schedule, now), len(schedule.days) * len(schedule.clocks) + 2)
    return min(later - earlier for earlier, later in pairwise(a_week))


def _deadlines(schedule: Schedule, after: datetime) -> Iterator[datetime]:
    """A time that the clocks skip comes as much later as they jump; one that they repeat comes once, the first time."""
    if schedule.every:
        yield from (after.replace(microsecond=0) + timedelta(seconds=schedule.every * nth) for nth in count(1))
    zone = zone_named(schedule.zone)
    for day in (after.astimezone(zone).date() + timedelta(days) for days in count(-1)):
        local = (datetime.combine(day, time.fromisoformat(clock), zone) for clock in schedule.clocks)
        for moment in sorted(moment.astimezone(UTC) for moment in local) if day.weekday() in schedule.days else ():
            if moment > after:
                after = moment
                yield moment
