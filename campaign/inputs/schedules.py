"""A schedule, as a GM types it: "mon,thu 21:00", "every 48h", "пн, чт 21:00", "каждые 2 дня"."""

import re
from fractions import Fraction

from letopis.domain.common.running.schedule import DAY, HOUR, LONGEST, MINUTE
from letopis.domain.core.errors import UsageError
from letopis.domain.core.models import Json
from letopis.domain.core.setup import folded
from letopis.domain.core.text import Text, excerpt

OFF = ("off", "none", "no", "выкл", "нет", "выключить")
PAUSE = ("pause", "пауза", "каникулы")
RESUME = ("resume", "on", "продолжить", "вкл")

DAYS = (
    r"mon(days?)?|пн|понедельник\w*",
    r"tue(s|sdays?)?|вт|вторник\w*",
    r"wed(nesdays?)?|ср|сред\w+",
    r"thu(rs?|rsdays?)?|чт|четверг\w*",
    r"fri(days?)?|пт|пятниц\w+",
    r"sat(urdays?)?|сб|суббот\w+",
    r"sun(days?)?|вс|воскресень\w+",
)
UNITS = {
    7 * DAY: r"w|weeks?|нед\w*",
    DAY: r"d|days?|д|дн\w*|день|сут\w*",
    HOUR: r"h|hrs?|hours?|ч|час\w*",
    MINUTE: r"m|mins?|minutes?|м|мин\w*",
    1: r"s|secs?|seconds?|с|сек\w*",
}
AMOUNT = re.compile(r"([0-9]{1,9}(?:[.,][0-9]{1,3})?)? ?([^\W\d]+)\.? ?")
CLOCK = re.compile(r"\b([01]?[0-9]|2[0-3])[:.]([0-5][0-9])\b")
EVERY = re.compile(r"(every|each|кажд\w+|раз в) ")
FILLERS = re.compile(r"\b(every|each|day|daily|on|at|and|кажд\w+|день|ежедневно|по|во?|и)\b|[,;]")

NOT_A_SCHEDULE = Text(
    "{text} is not a schedule; write it like “mon,thu 21:00”, “daily 21:00” or “every 48h”, or else “off” or “pause”",
    "{text} — не расписание; пишите так: «пн,чт 21:00», «ежедневно 21:00» или «каждые 48 ч», либо «выкл» или «пауза»",
)
NOT_A_LENGTH = Text(
    "{text} is not a length of time, up to a year; write it like 30m, 2h or 3d",
    "{text} — не промежуток времени (до года); пишите так: 30 мин, 2 ч или 3 дня",
)


def read_when(text: str) -> Json:
    """The keys of a Schedule that say when its deadlines are."""
    typed = folded(text[:200])
    clocks = sorted({f"{hour:0>2}:{minute}" for hour, minute in CLOCK.findall(typed)})
    if (every := EVERY.match(typed)) and (seconds := _seconds(typed[every.end() :])):
        return {"days": [], "clocks": [], "every": seconds}
    words = re.sub(r" ?[-–—] ?", "-", FILLERS.sub(" ", CLOCK.sub(" ", typed))).split()
    spans = [_days(word) for word in words]
    if not clocks or not all(spans):
        raise UsageError(NOT_A_SCHEDULE(text=excerpt(repr(text))))
    return {"days": sorted({day for span in spans for day in span} or range(7)), "clocks": clocks, "every": 0}


def read_length(text: str) -> int | None:
    """In seconds, or None for "off"."""
    typed = folded(text[:200])
    if typed in OFF:
        return None
    if (seconds := 0 if typed == "0" else _seconds(typed)) is None:
        raise UsageError(NOT_A_LENGTH(text=excerpt(repr(text))))
    return seconds


def _seconds(typed: str) -> int | None:
    total = Fraction()
    for count, word in AMOUNT.findall(typed):
        if not (unit := next((unit for unit, names in UNITS.items() if re.fullmatch(names, word)), None)):
            return None
        total += unit * Fraction(count.replace(",", ".") or 1)
    return int(total) if typed and not AMOUNT.sub("", typed) and total <= LONGEST else None


def _days(word: str) -> list[int]:
    """One day, or a span such as fri-mon. It is empty if the word is neither."""
    parts = word.split("-")
    ends = [day for part in parts for day, names in enumerate(DAYS) if re.fullmatch(names, part.rstrip("."))]
    if len(ends) != len(parts) or len(ends) > 2:
        return []
    return [(ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1)]
