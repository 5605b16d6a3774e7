"""Replay: running the rules again from the logged sheets and dice, and comparing every event with the log's."""

from collections.abc import Iterator, Sequence
from typing import Any

import orjson

from letopis.campaign import playing
from letopis.campaign.commands.fair_dice import choose_dice, sheets_changed
from letopis.campaign.findings import OUT_OF_ORDER, Finding
from letopis.campaign.reader import FINGERPRINTS, LogReader, Progress
from letopis.campaign.scanner import LogScanner
from letopis.domain.common.glossary import span
from letopis.domain.common.running.campaign import ResolutionBegan, RulingBegan, SetupFiled
from letopis.domain.common.running.proofs import PLAYED
from letopis.domain.common.running.sheets import BOT, SheetCounted
from letopis.domain.core.dice import Dice
from letopis.domain.core.errors import Refused
from letopis.domain.core.events import GM, TOPICS, Fact, Told
from letopis.domain.core.models import Json, plain
from letopis.domain.core.text import Message, Text, excerpt
from letopis.projections.answers import Answer
from letopis.store import snapshots
from letopis.store.chains import START
from letopis.store.recorder import Recorder
from letopis.store.records import Record, read_body, topics, write_body

NEEDS_WHOLE_LOG = Text(
    "{name} is one viewer's extract, and this needs the whole log; ask the GM for it when the game is over",
    "{name} — выписка одного читателя, а здесь нужен весь журнал; попросите его у мастера после игры",
)
NEVER_RESOLVED = Text("turn {turn:plain} was never resolved", "ход {turn:plain} ни разу не был посчитан")
DIFFERS = Text(
    "{field} is {logged} in the log, but the rules give {expected}",
    "в журнале {field} = {logged}, а по правилам — {expected}",
)
MISSING = Text(
    "the rules give a further event before it: {topic}", "по правилам перед ним должно быть ещё событие: {topic}"
)
EXTRA = Text("the rules give no such event here", "по правилам здесь такого события нет")
TITLE = Text("The log agrees with the rules", "Журнал сходится с правилами")
REPLAYED = Text(
    "Re-resolved: {resolutions:#resolution} ({undone} of them undone), of {turns}. "
    "All {events:#event} came out the same, in order and field by field.",
    "Пересчитано заново: {resolutions:#resolution} (из них отменённых — {undone}), {turns}. Всё совпало по порядку и "
    "в каждом поле: {events:#event}.",
)


def require_whole(store: Recorder) -> None:
    if store.viewer != GM:
        raise Refused(NEEDS_WHOLE_LOG(name=store.name))


def replay(store: Recorder, turn: int | None, progress: Progress | None) -> "Replayer":
    require_whole(store)
    replayer = Replayer(store, turn) if turn is None or store.is_file else _from_snapshot(store, turn)
    replayer.finish(progress)
    if turn is not None and not replayer.attempts:
        raise Refused(NEVER_RESOLVED(turn=turn))
    return replayer


def _from_snapshot(store: Recorder, turn: int) -> "Replayer":
    seals = [seal for seal in store.records(turn=turn, topics=FINGERPRINTS) if seal.event.step in PLAYED]
    if not seals:
        raise Refused(NEVER_RESOLVED(turn=turn))
    return Replayer(store, turn, store.last(FINGERPRINTS, until=seals[0].number - 1), seals[-1].number)


class Replayer(LogScanner):
    """It compares bodies and audiences. Times, salts and hashes are `verify`'s to check."""

    hashes = False

    def __init__(
        self, store: Recorder, turn: int | None, after: Record | None = None, until: int | None = None
    ) -> None:
        super().__init__(store, after, until)
        self.only = turn
        self.attempts: set[tuple[int, int]] = set()
        # The outcomes of the step in hand, unless it is only to be folded; and the record at which the rules run.
        self._logged: list[Record] | None = None
        self._cue = 0

    def answer(self, reader: LogReader) -> Answer:
        """`reader` has the log to its end, which alone knows what was undone."""
        resolved = [(turn, attempt) for turn, attempt in self.attempts if turn != self.index.first]
        turns = sorted({turn for turn, _ in resolved or self.attempts})
        counts = {
            "resolutions": len(resolved),
            "undone": sum(attempt < reader.index.attempt(turn) for turn, attempt in resolved),
            "events": self.tally["compared"],
        }
        told = REPLAYED(**counts, turns=span(turns[0], turns[-1]))
        return reader.formatter().notice({"same": True, "turns": turns, **counts}, TITLE(), told)

    def take_in(self, run: Sequence[Record]) -> None:
        """The rules run at a step's first outcome, or at its fingerprint if it has none. All are compared then."""
        if self.only is not None and run[-1].turn != self.only:
            self._logged = None
            return super().take_in(run)
        lasting = {topic for topic in {record.topic for record in run} if topic in TOPICS and TOPICS[topic].lasting}
        self._logged = [record for record in run if record.topic not in lasting]
        first = self._logged[0] if self._logged else run[-1]
        self._cue = first.number
        return super().take_in([record for record in run if record.topic in lasting or record is first])

    def take(self, record: Record) -> None:
        if self._logged is None:
            return super().take(record)
        if record.number == self._cue:
            self._compare(self._logged, self._enact(record), record.turn)
        self.note(record)
        if record.topic in FINGERPRINTS and not self.store.is_file:
            self.check_snapshot(snapshots.of_folds(self.index.fingerprint, self.present))
        return None

    def _compare(self, logged: list[Record], outcomes: list[Told], turn: int) -> None:
        attempt = self.index.attempt(turn)
        for record, told in zip(logged, outcomes, strict=False):
            if record.body != (body := write_body(told, turn, attempt)) or record.audience != ",".join(told.audience):
                # The bytes may differ though the fields do not: in their order, or by an upcast.
                for difference in _differences(
                    _fields(record.fact()), _fields(read_body(orjson.loads(body), told.audience))
                ):
                    raise self.found(record, difference)
        if len(logged) > len(outcomes):
            raise self.found(logged[len(outcomes)], EXTRA())
        if len(logged) < len(outcomes):
            raise self.found(self.run[-1], MISSING(topic=outcomes[len(logged)].event.topic))
        self.tally["compared"] += len(logged)

    def _enact(self, first: Record) -> list[Told]:
        """What the rules give for the step that this record is the first outcome of."""
        step = self.run[-1].event.step if self.run[-1].topic in FINGERPRINTS else None
        if step in PLAYED:
            self.attempts.add((first.turn, first.attempt))
        if step == "creation" and self.index.fingerprint == START and first.turn == self.index.first:
            filed = next(self.records(topics=topics(SetupFiled)), first).event
            return playing.begin(self.present, filed.setup, filed.rules_version)
        if step == "resolution" and first.kind is ResolutionBegan:
            return self._resolution(first)
        if step == "ruling" and first.turn == self.index.latest and not self.present.world().paused:
            done = [r for r in self.records(first.turn, topics(RulingBegan)) if r.attempt == first.attempt]
            (sheet,) = playing.checked(self.present, [self.inputs(first.turn).rulings()[len(done)]])
            return playing.ruling(self.present, sheet)
        if step in PLAYED:
            raise Finding(OUT_OF_ORDER())
        return []

    def _resolution(self, record: Record) -> list[Told]:
        world, logged = self.present.world(), record.event
        inputs = self.inputs(record.turn)
        flagged = self.index.changes[-1:] == [[record.number - 1, record.turn]]
        if world.finished or record.turn != world.turn + 1 or flagged != sheets_changed(self, inputs, world.paused):
            raise Finding(OUT_OF_ORDER())
        began = choose_dice(self, inputs, world.paused, logged.salt, logged.dice_kept)
        standing = inputs.standing(world.paused)
        absent = set(world.awaited()) - set(standing) if world.rules.absent == "bot" else set()
        sheets = playing.checked(self.present, [*standing.values(), *self._bot_sheets(absent)])
        if not world.paused:
            self._attempt = playing.TurnAttempt(self.present)
        return [began.to_all(), *self._attempt.stage(sheets, Dice(self.secret(inputs), began.salt))]

    def _bot_sheets(self, absent: set[str]) -> list[SheetCounted]:
        """They are taken from the log, like any sheet, since a later release may have better bots."""
        counted = (record.event for record in self.run if record.kind is SheetCounted) if absent else ()
        return [sheet for sheet in counted if sheet.entered_by == BOT and sheet.country in absent]


def _fields(fact: Fact) -> Json:
    event, audience, turn, attempt, order, *_ = fact
    return {"topic": event.topic, "audience": audience, "order": order, "at": [turn, attempt], **plain(event)}


def _differences(logged: Any, expected: Any, field: str = "") -> Iterator[Message]:
    if isinstance(logged, list) and isinstance(expected, list) and len(logged) == len(expected):
        logged, expected = dict(enumerate(logged, 1)), dict(enumerate(expected, 1))
    if isinstance(logged, dict) and isinstance(expected, dict):
        for key in logged | expected:
            yield from _differences(logged.get(key), expected.get(key), f"{field}.{key}".lstrip("."))
    elif logged != expected:
        logged, expected = (excerpt(orjson.dumps(value, list).decode(), 2_100) for value in (logged, expected))
        yield DIFFERS(field=field, logged=logged, expected=expected)
