"""What the GM is told when turns have been resolved."""

from collections.abc import Iterator
from typing import Any

from letopis.domain.common.glossary import span
from letopis.domain.core.aggregates import World
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.models import Json, plain
from letopis.domain.core.text import Message, Text
from letopis.projections.answers import Answer
from letopis.projections.views import OVER, listed

from ..reader import LogReader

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


def resolved(reader: LogReader, turns: list[int], trial: bool) -> Answer:
    world = reader.world(GM)
    formatter, data = reader.formatter(world.state), _data(reader, world, turns)
    if not trial:
        title = PAUSED(turn=turns[-1]) if world.paused else RESOLVED(turns=span(turns[0], turns[-1]))
        return formatter.notice(data, title, *_what_next(reader, world))

    from ..queries import reading

    # The events are gone once the trial's transaction ends, so they are read now.
    report = reading.report(reader, GM, turns[-1])
    preview = {"fingerprint": None, "dry_run": True, "view": plain(listed(world.state.tree))}
    return formatter.answer(data | preview, TRIAL(turn=turns[-1]), report.preview)


def redone(reader: LogReader, turns: list[int], stopped: Message | None) -> Answer:
    world = reader.world(PUBLIC)
    formatter, turns = reader.formatter(world.state), sorted(set(turns))
    data = _data(reader, world, turns) | {"stopped": formatter(stopped) if stopped else None}
    last = STOPPED(cause=stopped) if stopped else SEE_DIFF()
    return formatter.notice(
        data, REDONE(turns=span(turns[0], turns[-1])), FINGERPRINT(fingerprint=reader.index.fingerprint), last
    )


def _data(reader: LogReader, world: World[Any, Any], turns: list[int]) -> Json:
    return {
        "turn": turns[-1],
        "turns": turns,
        "attempt": reader.index.attempt(turns[-1]),
        "fingerprint": reader.index.fingerprint,
        "paused": world.paused,
        "finished": world.finished,
        "winners": list(world.winners),
    }


def _what_next(reader: LogReader, world: World[Any, Any]) -> Iterator[Message]:
    yield FINGERPRINT(fingerprint=reader.index.fingerprint)
    if world.finished:
        yield OVER(winners=world.winners)
        return
    yield from world.briefing()
    standing = reader.inputs(world.turn + 1).standing(world.paused)
    if awaited := [country for country in world.awaited() if country not in standing]:
        yield AWAITED(turn=world.turn + 1, countries=awaited)
