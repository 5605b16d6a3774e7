"""What a viewer who follows the log has not been told yet."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from letopis.domain.common.running.campaign import (
    DeadlineSet,
    Declassified,
    HandedOver,
    RulingBegan,
    TurnRolledBack,
)
from letopis.domain.common.running.closing import TurnClosed, TurnReopened
from letopis.domain.common.running.corrections import RulingsAnnulled
from letopis.domain.common.running.disputes import DisputeAnswered
from letopis.domain.common.running.proofs import FingerprintPosted
from letopis.domain.common.running.schedule import GraceGiven, PlayerChanged, ScheduleSet, TurnHeld
from letopis.domain.common.running.sheets import SheetRetracted
from letopis.domain.core.events import GM, PUBLIC, Event
from letopis.domain.core.text import Message
from letopis.projections import battles, gallery
from letopis.projections.answers import Answer
from letopis.projections.history import History
from letopis.projections.results.closings import Closed
from letopis.projections.sight import may_see
from letopis.store.records import Record, topics

from ..reader import FINGERPRINTS, LogReader
from . import reading

# Each is told in its own sentence.
NOTICES = (
    DeadlineSet,
    Declassified,
    DisputeAnswered,
    GraceGiven,
    HandedOver,
    PlayerChanged,
    RulingsAnnulled,
    ScheduleSet,
    SheetRetracted,
    TurnHeld,
    TurnReopened,
    TurnRolledBack,
)
FOLLOWED = topics(*NOTICES, TurnClosed, FingerprintPosted)
# The GM did these, and needs no word of them.
GMS_OWN = (DisputeAnswered, SheetRetracted)


class Resolution(NamedTuple):
    turn: int


class Closing(NamedTuple):
    post: Answer
    # When its round is due.
    due: str


class Notice(NamedTuple):
    sentences: list[Message]


News = Resolution | Closing | Notice


def last_news(reader: LogReader) -> int:
    """A follower that has got so far has nothing to be told."""
    last = reader.store.last(FOLLOWED, reader.index.chains.number)
    return last.number if last else 0


def news(reader: LogReader, viewer: str, after: int) -> Iterator[News]:
    """What was overtaken meanwhile is left out: a report that was undone, a deadline that was moved."""
    found = reader.log.records(after=after, until=reader.index.chains.number, topics=FOLLOWED)
    records = [record for record in found if may_see(viewer, record.fact().audience)]
    reports = {record.turn: record for record in records if _ends(record, "resolution") and reader.stands(record)}
    dated = bool(reports) or any(record.kind is GraceGiven for record in records)
    deadline = next((record for record in reversed(records) if record.kind is DeadlineSet), None)
    for record in records:
        if record is reports.get(record.turn):
            if not (record.turn + 1 in reports and _is_told_with_the_next(reader, record.turn)):
                yield Resolution(record.turn)
        elif record.kind is TurnClosed:
            yield _closing(reader, record)
        elif _ends(record, "ruling") and record.turn not in reports and reader.stands(record):
            yield Notice([event.sentence() for event in _ruling(reader, viewer, record)])
        elif record.kind is DeadlineSet:
            if record is deadline and not dated:
                yield Notice([record.event.sentence()])
        elif record.kind in NOTICES and not (viewer == GM and record.kind in GMS_OWN):
            yield Notice([record.event.sentence()])


def illustrations(reader: LogReader, viewer: str, turn: int) -> Iterator[gallery.Picture]:
    """The few pictures that go with a report: the map, the diagrams, each battle's end, and the first chart."""
    report = reading.report(reader, viewer, turn)
    ends = {scene.place: scene for scene in battles.scenes(report.formatter, reader.facts(viewer, turn))}
    yield from gallery.maps(report)
    yield from gallery.diagrams(report)
    yield from gallery.fields(report, list(ends.values()))
    yield from islice(gallery.charts(report, History(reader.states(viewer, turn))), 1)


def _ends(record: Record, step: str) -> bool:
    return record.kind is FingerprintPosted and record.event.step == step


def _is_told_with_the_next(reader: LogReader, turn: int) -> bool:
    return reader.world(PUBLIC, turn).idle() and not reader.rulings_made(turn)


def _closing(reader: LogReader, closed: Record) -> Closing:
    seal, formatter = next(reader.log.records(after=closed.number, topics=FINGERPRINTS)), reader.formatter()
    post = Closed(reader.title(formatter), closed.event, seal.event.fingerprint).answer(formatter)
    return Closing(post, closed.event.due)


def _ruling(reader: LogReader, viewer: str, seal: Record) -> Iterator[Event]:
    began = reader.store.last(topics(RulingBegan), seal.number)
    for record in reader.log.records(after=began.number if began else seal.number, until=seal.number):
        if record.kind.section and may_see(viewer, record.fact().audience):
            yield record.event
    yield seal.event
