"""Setting the schedule, and posting deadlines."""

from dataclasses import dataclass
from datetime import datetime

from letopis.domain.common.checking import FINISHED
from letopis.domain.common.running.campaign import DeadlineSet, TimeZoneNamed
from letopis.domain.common.running.schedule import GraceGiven, Schedule, ScheduleSet
from letopis.domain.core.errors import Refused, UsageError
from letopis.domain.core.events import PUBLIC
from letopis.domain.core.models import Json
from letopis.domain.core.setup import folded
from letopis.domain.core.text import Message, Text
from letopis.projections.results.schedules import Scheduled
from letopis.projections.results.sheets import Deadline
from letopis.projections.times import Time, read_time, timestamp, zone_named
from letopis.store.records import topics

from .. import timetable
from ..inputs import schedules
from ..reader import LogReader
from .step import Step

NONE_YET = Text(
    "the game has no schedule yet; give one, such as “mon,thu 21:00”",
    "у игры ещё нет расписания; задайте его, например «пн,чт 21:00»",
)
UNTIL_NEEDS_PAUSE = Text("an end is given only for a pause", "время окончания указывают только для паузы")
PAUSE_IS_OVER = Text("the pause would end in the past, at {time:time}", "пауза кончилась бы в прошлом: {time:time}")
ZONE_ASSUMED = Text(
    "No time zone is given, so this computer's, {zone}, is taken, with no change of clocks. Name a zone, such as "
    "Europe/Moscow, to be sure.",
    "Часовой пояс не указан, поэтому взят пояс этого компьютера, {zone}, без перевода часов. Надёжнее назвать пояс, "
    "например Europe/Moscow.",
)


@dataclass(frozen=True)
class Wishes:
    """What the GM asks of the schedule. Whatever is None stays as it is."""

    when: str | None = None
    zone: str | None = None
    early: bool | None = None
    grace: str | None = None
    close: bool | None = None
    wait: str | None = None
    until: Time | None = None


def set_schedule(step: Step, wishes: Wishes) -> Scheduled:
    world, before = step.reader.world(PUBLIC), timetable.schedule_of(step.reader)
    if world.finished:
        raise Refused(FINISHED())
    warnings: list[Message] = []
    schedule = None if folded(wishes.when or "") in schedules.OFF else _wished(step, before, wishes, warnings)
    if schedule != before:
        if schedule and wishes.zone and schedule.zone != step.index.zone:
            step.add(TimeZoneNamed(zone=schedule.zone).to_all(), world.turn + 1)
        change(step, before, schedule)
    return scheduled(step.reader, warnings)


def set_deadline(step: Step, time: Time | None) -> Deadline:
    world = step.reader.world(PUBLIC)
    deadline, warnings = read_time(time, step.index.zone, "deadline") if time else (None, [])
    if world.finished:
        raise Refused(FINISHED())
    step.add(DeadlineSet(stage=world.paused, time=deadline).to_all(), world.turn + 1)
    return Deadline(world.turn + 1, deadline, warnings)


def scheduled(reader: LogReader, warnings: list[Message]) -> Scheduled:
    world = reader.world(PUBLIC)
    deadline = reader.inputs_of(PUBLIC, world.turn + 1).deadlines.get(world.paused)
    return Scheduled(world.turn + 1, timetable.schedule_of(reader), deadline, warnings)


def change(step: Step, before: Schedule | None, schedule: Schedule | None) -> None:
    """Other times move the open turn's deadline, unless the players have seen that turn or it is closed."""
    world = step.reader.world(PUBLIC)
    step.add(ScheduleSet(schedule=schedule).to_all(), world.turn + 1)
    if _times(schedule) != _times(before) and not step.reader.is_reopened() and not step.index.closed:
        now = datetime.fromisoformat(step.now)
        post(step, timetable.first_after(schedule, now) if schedule and not schedule.paused else None)
    step.flush()


def post_next(step: Step) -> None:
    """Give the turn that has just opened its deadline, if there is a schedule."""
    if not (schedule := timetable.schedule_of(step.reader)) or schedule.paused:
        return
    world = step.reader.world(PUBLIC)
    if world.finished or world.paused in step.reader.inputs(world.turn + 1).deadlines:
        return
    post(step, timetable.following(schedule, _last_regular(step.reader), datetime.fromisoformat(step.now)))


def post(step: Step, deadline: datetime | None) -> None:
    world = step.reader.world(PUBLIC)
    time = timestamp(deadline) if deadline else None
    step.add(DeadlineSet(stage=world.paused, time=time).to_all(), world.turn + 1)
    step.flush()


def _last_regular(reader: LogReader) -> datetime | None:
    """The last deadline but for a grace period, which is posted right after the event that gives it."""
    last = reader.store.last(topics(DeadlineSet), reader.index.chains.number)
    while last and any(reader.log.records(after=last.number - 2, until=last.number, topics=topics(GraceGiven))):
        last = reader.store.last(topics(DeadlineSet), last.number - 1)
    return datetime.fromisoformat(last.event.time) if last and last.event.time else None


def _times(schedule: Schedule | None) -> object:
    return schedule and (schedule.days, schedule.clocks, schedule.every or schedule.zone, schedule.paused)


def _wished(step: Step, before: Schedule | None, wishes: Wishes, warnings: list[Message]) -> Schedule:
    word = folded(wishes.when or "")
    keys: Json = dict(before or {})
    if word and word not in (*schedules.PAUSE, *schedules.RESUME):
        keys |= schedules.read_when(wishes.when or "")
    elif not before:
        raise UsageError(NONE_YET())
    keys["zone"] = str(zone_named(wishes.zone)) if wishes.zone else keys.get("zone") or step.index.zone
    if not keys["zone"]:
        keys["zone"] = str(zone_named(datetime.now().astimezone().strftime("%z")))
        if not keys["every"]:
            warnings.append(ZONE_ASSUMED(zone=keys["zone"]))
    if word:
        keys |= {"paused": word in schedules.PAUSE, "paused_until": None}
    if wishes.until:
        keys["paused_until"] = _end_of_pause(step, keys, wishes.until)
    if wishes.grace is not None:
        keys["grace"] = schedules.read_length(wishes.grace) or 0
    if wishes.wait is not None:
        keys["wait"] = schedules.read_length(wishes.wait)
    flags = {"early": wishes.early, "close": wishes.close}
    return Schedule.model_validate(keys | {key: flag for key, flag in flags.items() if flag is not None})


def _end_of_pause(step: Step, keys: Json, until: Time) -> str:
    if not keys["paused"]:
        raise UsageError(UNTIL_NEEDS_PAUSE())
    if (end := read_time(until, keys["zone"], "deadline").stamp) <= step.now:
        raise UsageError(PAUSE_IS_OVER(time=end))
    return end
