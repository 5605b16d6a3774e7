"""A game that runs itself: its schedule, the time given to late players, and turns that wait for the GM."""

from collections.abc import Iterator
from functools import reduce
from typing import Annotated, Literal

from pydantic import Field

from ...core.events import CountryEvent, Section
from ...core.models import Model
from ...core.text import Message, Text
from .campaign import Lasting

MINUTE, HOUR, DAY = 60, 3_600, 86_400
LONGEST = 366 * DAY
Seconds = Annotated[int, Field(ge=0, le=LONGEST)]
Hindrance = Literal["verdicts", "rollback", "rules", "beacon"]

WEEKDAYS = (
    Text("Mondays", "понедельникам"),
    Text("Tuesdays", "вторникам"),
    Text("Wednesdays", "средам"),
    Text("Thursdays", "четвергам"),
    Text("Fridays", "пятницам"),
    Text("Saturdays", "субботам"),
    Text("Sundays", "воскресеньям"),
)
LENGTHS = {
    DAY: Text("{count:#day}", "{count:#day}"),
    HOUR: Text("{count:#hour}", "{count:#hour}"),
    MINUTE: Text("{count} min", "{count} мин"),
    1: Text("{count} s", "{count} с"),
}
WEEKLY = Text("Turns are resolved on {days} at {clocks} ({zone}).", "Ходы считаются по {days} в {clocks} ({zone}).")
DAILY = Text("Turns are resolved every day at {clocks} ({zone}).", "Ходы считаются каждый день в {clocks} ({zone}).")
EVERY = Text("Each turn lasts {length}.", "На каждый ход даётся {length}.")
EARLY = Text("When all sheets are in, a turn is resolved early.", "Если все сдали приказы, ход считается досрочно.")
GRACE = Text("If anyone is late, {length} more is given.", "Если кто-то опаздывает, даётся ещё {length}.")
CLOSE = Text(
    "Where the game has a group chat, each turn is closed first, so that nobody knows its dice.",
    "Если у игры есть общий чат, ход сначала закрывается, чтобы его кубиков не знал никто.",
)
WAIT = Text("A turn waits for the GM for {length} at most.", "Мастера ход ждёт самое большее {length}.")
ON_HOLIDAY = Text("The schedule is paused.", "Расписание приостановлено.")
HOLIDAY_UNTIL = Text("The schedule is paused until {time:time}.", "Расписание приостановлено до {time:time}.")
OFF = Text("There is no schedule: the GM resolves each turn.", "Расписания нет: каждый ход считает мастер.")
SLEPT = Text(
    "The game was out of reach at the deadline, so sheets are taken until {until:time}.",
    "В срок сдачи игра была недоступна, поэтому приказы принимаются до {until:time}.",
)
HINDRANCES: dict[Hindrance, Text] = {
    "verdicts": Text("some actions have no verdict", "не на все действия есть вердикт"),
    "rollback": Text("it was rolled back, and awaits your corrections", "он отменён откатом и ждёт ваших исправлений"),
    "rules": Text("it cannot be resolved: {detail}", "посчитать его не удаётся: {detail}"),
    "beacon": Text("{detail}", "{detail}"),
}


def length(seconds: int) -> Message:
    """In the largest unit that it is a whole number of. Up to two days are told in hours."""
    unit = next(unit for unit in LENGTHS if seconds % unit == 0 and (unit < DAY or seconds > 2 * DAY))
    return LENGTHS[unit](count=seconds // unit)


class Schedule(Model):
    """Deadlines fall on these days at these times of day, or else one interval apart."""

    # Monday is 0.
    days: list[Annotated[int, Field(ge=0, le=6)]] = []
    clocks: list[Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d$")]] = []
    every: Seconds = 0
    zone: str
    early: bool = False
    grace: Seconds = 0
    close: bool = False
    # How long a turn waits for the GM; with None, until they come.
    wait: Seconds | None = None
    paused: bool = False
    paused_until: str | None = None

    def sentences(self) -> Iterator[Message]:
        if self.paused:
            yield HOLIDAY_UNTIL(time=self.paused_until) if self.paused_until else ON_HOLIDAY()
            return
        yield self._when()
        if self.early:
            yield EARLY()
        if self.grace:
            yield GRACE(length=length(self.grace))
        if self.close:
            yield CLOSE()
        if self.wait is not None:
            yield WAIT(length=length(self.wait))

    def _when(self) -> Message:
        if self.every:
            return EVERY(length=length(self.every))
        if len(self.days) == len(WEEKDAYS):
            return DAILY(clocks=self.clocks, zone=self.zone)
        return WEEKLY(days=[WEEKDAYS[day] for day in self.days], clocks=self.clocks, zone=self.zone)


class ScheduleSet(Lasting):
    since = 2

    schedule: Schedule | None

    section = Section.MASTER
    says = Text("{first} {rest}", "{first} {rest}")

    def sentence(self) -> Message:
        sentences = self.schedule.sentences() if self.schedule else iter([OFF()])
        return reduce(lambda first, rest: self.says(first=first, rest=rest), sentences)


class GraceGiven(Lasting):
    """A new deadline comes with it."""

    since = 2

    stage: int
    until: str
    # The deadline passed while nothing kept the schedule.
    slept: bool

    says = Text(
        "Not all sheets are in, so they are taken until {until:time}.",
        "Приказы сдали не все, поэтому они принимаются до {until:time}.",
    )

    def sentence(self) -> Message:
        return (SLEPT if self.slept else self.says)(until=self.until)


class TurnHeld(Lasting):
    """The schedule would have resolved the turn, but it needs the GM."""

    since = 2

    turn: int
    stage: int
    why: Hindrance
    # The refusal, in the campaign's language.
    detail: str

    says = Text("Turn {turn:plain} waits for you, as {why}.", "Ход {turn:plain} ждёт вас: {why}.")

    def sentence(self) -> Message:
        return self.says(turn=self.turn, why=HINDRANCES[self.why](detail=self.detail))


class PlayerChanged(CountryEvent, Lasting):
    since = 2

    player: str

    section = Section.MASTER
    says = Text("{country:name} has a new player: {player}.", "{country:name}: новый игрок — {player}.")
