"""Times: as the log keeps them, as people type them, and as they read them in the campaign's zone."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from typing import Literal, NamedTuple

from letopis.domain.core.errors import UsageError
from letopis.domain.core.regex import regex
from letopis.domain.core.text import Message, Text, excerpt

Time = datetime | str
# What a time is for: a deadline should lie ahead, and a message's sending behind.
Purpose = Literal["deadline", "sent_at"]

# Two clocks may differ by so much.
SLACK = timedelta(minutes=2)
SHORT_NAMES = {"z": "UTC", "msk": "Europe/Moscow", "мск": "Europe/Moscow"}
OFFSET = regex(r"(?:utc|gmt)?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?")
TRAILING_ZONE = regex(r"(?: |(?<=\d)(?=UTC$)|(?<=^.{10})(?=\+))([^\W\d_][\w/+:-]*|[+-][\d:]+)$")
DAY_FIRST = regex(r"^(\d\d?)\.(\d\d?)\.(\d{4}),?")

BAD_TIME = Text(
    "{time} is not a time; write it like 2026-12-25 18:30 or 25.12.2026 18:30, "
    "and for another zone add its name or offset: Europe/Moscow, or +03:00",
    "{time} — не время; пишите так: 25.12.2026 18:30 или 2026-12-25 18:30, "
    "а чужой часовой пояс добавьте в виде Europe/Moscow или +03:00",
)
NO_ZONE = Text(
    "there is no time zone {zone}; write its name, such as Europe/Moscow, or its offset, such as +03:00",
    "часового пояса {zone} нет; укажите его название, например Europe/Moscow, или сдвиг, например +03:00",
)
SKIPPED = Text(
    "There is no {clock} that day, as the clocks go forward. It is taken as {time}.",
    "В этот день не бывает {clock}: часы переводят вперёд. Время понято как {time}.",
)
REPEATED = Text(
    "{clock} comes twice that day, as the clocks go back. It is taken as the first, {time}; "
    "for the second, add {offset}.",
    "В этот день {clock} бывает дважды: часы переводят назад. Время понято как первое из двух, {time}; "
    "если нужно второе, допишите {offset}.",
)
NO_HOUR = Text(
    "No hour is given, so it is taken as the very start of that day, {time}. For the day's end, add 23:59.",
    "Час не указан, поэтому время понято как самое начало дня, {time}. Если нужен конец дня, допишите 23:59.",
)
PAST = Text(
    "{time} has already passed, so with this deadline players can hand in no more sheets.",
    "Время {time} уже прошло: с таким сроком игроки больше не смогут сдать приказы.",
)
FUTURE = Text(
    "{time} has not come yet, so this sheet counts as sent after all that arrive until then.",
    "Время {time} ещё не наступило: эти приказы считаются отправленными позже всех, что придут до него.",
)


class Reading(NamedTuple):
    stamp: str
    warnings: list[Message]


def timestamp(moment: datetime) -> str:
    """In UTC and of one length, so that times sort as text."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


def shown(stamp: str, zone: str | None, *, seconds: bool = False) -> str:
    """In UTC if there is no zone, or this machine does not know it."""
    with suppress(UsageError, ValueError, OverflowError):
        if zone:
            return _written(datetime.fromisoformat(stamp).astimezone(zone_named(zone)), seconds=seconds)
    return f"{stamp[:10]} {stamp[11 : 19 if seconds else 16]} UTC"


def zone_named(name: str) -> tzinfo:
    """By its name in any letter case, or by its offset. `str` of it gives the name to keep."""
    import zoneinfo

    typed = name.strip().lower()
    if offset := OFFSET.fullmatch(typed):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(ahead if offset[1] == "+" else -ahead)
    if (known := SHORT_NAMES.get(typed) or _zones().get(typed)) is None:
        raise UsageError(NO_ZONE(zone=excerpt(repr(name))))
    return zoneinfo.ZoneInfo(known)


@cache
def _zones() -> dict[str, str]:
    """The names that tzdata lists are the same on every system."""
    from importlib.resources import files

    return {name.lower(): name for name in files("tzdata").joinpath("zones").read_text(encoding="ascii").split()}


def read_time(time: Time, zone: str | None, purpose: Purpose) -> Reading:
    """A time that names no zone is in that one, or else in this machine's."""
    try:
        moment, has_hour = (time, True) if isinstance(time, datetime) else _parsed(time)
        if zone and not moment.tzinfo:
            moment = moment.replace(tzinfo=zone_named(zone))
        meant = datetime.fromtimestamp(moment.timestamp(), UTC).astimezone(moment.tzinfo)
        return Reading(timestamp(meant), list(_doubts(moment, meant, has_hour, purpose)))
    except (ValueError, OverflowError, OSError):
        raise UsageError(BAD_TIME(time=excerpt(repr(time)))) from None


def _parsed(typed: str) -> tuple[datetime, bool]:
    written = DAY_FIRST.sub(lambda day: f"{day[3]}-{day[2]:0>2}-{day[1]:0>2}", " ".join(typed.split()))
    written, *named = TRAILING_ZONE.split(written)
    written = re.sub(r" (\d):", r" 0\1:", written)
    moment = datetime.fromisoformat(written)
    if named and moment.tzinfo:
        raise ValueError("two zones")
    return moment.replace(tzinfo=zone_named(named[0])) if named else moment, len(written) > len("2026-12-25")


def _doubts(moment: datetime, meant: datetime, has_hour: bool, purpose: Purpose) -> Iterator[Message]:
    time, clock, now = _written(meant), f"{moment:%H:%M}", datetime.now(UTC)
    first, second = (moment.replace(fold=fold).timestamp() for fold in (0, 1))
    if not has_hour:
        yield NO_HOUR(time=time)
    if first > second:
        yield SKIPPED(clock=clock, time=time)
    if first < second and not moment.fold:
        later = datetime.fromtimestamp(second, UTC).astimezone(moment.tzinfo)
        yield REPEATED(clock=clock, time=time, offset=_offset(later))
    if purpose == "deadline" and meant < now:
        yield PAST(time=time)
    if purpose == "sent_at" and meant > now + SLACK:
        yield FUTURE(time=time)


def _written(moment: datetime, *, seconds: bool = False) -> str:
    offset = f"UTC{_offset(moment)}" if moment.utcoffset() else "UTC"
    clock, name = moment.isoformat(" ")[: 19 if seconds else 16], getattr(moment.tzinfo, "key", "UTC")
    return f"{clock} {offset}" if name == "UTC" else f"{clock} ({name}, {offset})"


def _offset(moment: datetime) -> str:
    return moment.isoformat(timespec="minutes")[16:]
