"""Replay: running the rules again from the logged sheets and dice, and comparing every event with the log's."""

from collections.abc import Iterator, Sequence
from typing import Any

import orjson

from letopis.campaign import closings, playing, rulings
from letopis.campaign.commands.fair_dice import choose_dice, sheets_changed
from letopis.campaign.findings import OUT_OF_ORDER, Finding, require
from letopis.campaign.reader import FINGERPRINTS, Progress
from letopis.campaign.scanner import LogScanner
from letopis.domain.common.running.campaign import ResolutionBegan, SetupFiled
from letopis.domain.common.running.corrections import ChangesNamed, SheetLapsed
from letopis.domain.common.running.proofs import PLAYED
from letopis.domain.common.running.sheets import BOT, SheetCounted
from letopis.domain.core.dice import Dice
from letopis.domain.core.errors import Refused
from letopis.domain.core.events import GM, TOPICS, Event, Fact, Told
from letopis.domain.core.models import Json, plain
from letopis.domain.core.text import Message, Text, excerpt
from letopis.store import snapshots
from letopis.store.chains import START
from letopis.store.recorder import Recorder
from letopis.store.records import MAPPER, Record, read_body, topics

NEEDS_WHOLE_LOG = Text(
    "{name} is one viewer's extract, and this needs the whole log; ask the GM for it when the game is over",
    "{name} — выписка одного читателя, а здесь нужен весь журнал; попросите его у мастера после игры",
)
DIFFERS = Text(
    "{field} is {logged} in the log, but the rules give {expected}",
    "в журнале {field} = {logged}, а по правилам — {expected}",
)
MISSING = Text(
    "the rules give a further event before it: {topic}", "по правилам перед ним должно быть ещё событие: {topic}"
)
WRONG_NAMES = Text(
    "the sheets that it names as changed are not those that changed", "изменились не те приказы, что в нём названы"
)
NOT_BY_ROUND = Text(
    "a closed turn's dice or sheets are not those of its round, and the players were not told",
    "кубики или приказы закрытого хода не те, что даёт его раунд, а игрокам об этом не сказано",
)
EXTRA = Text("the rules give no such event here", "по правилам здесь такого события нет")


def require_whole(store: Recorder) -> None:
    if store.viewer != GM:
        raise Refused(NEEDS_WHOLE_LOG(name=store.name))


class Replayer:
    """It compares bodies and audiences. Times, salts and hashes are `verify`'s to check."""

    def __init__(self, scanner: LogScanner, only: int | None) -> None:
        self.scanner, self.reader, self.index = scanner, scanner.reader, scanner.index
        # Any other turn is only folded.
        self.only = only
        self.attempts: set[tuple[int, int]] = set()
        self.compared = 0
        # The step in hand: its records, its outcomes, and the record at which the rules run.
        self._run: Sequence[Record] = ()
        self._logged: list[Record] = []
        self._kinds: set[type[Event]] = set()
        self._cue = 0
        # The salt of a closed turn that was just resolved, while the turns after it are nobody's.
        self._carried: str | None = None

    def run(self, progress: Progress | None) -> None:
        for run in self.scanner.runs(progress):
            if self.only in (None, run[-1].turn):
                self._replay(run)
            else:
                self.scanner.take_in(run, self.scanner.fold)

    def _replay(self, run: Sequence[Record]) -> None:
        """The rules run at a step's first outcome, or at its fingerprint if it has none. All are compared then."""
        kinds = {topic: TOPICS[topic] for topic in {record.topic for record in run} if topic in TOPICS}
        lasting = {topic for topic, kind in kinds.items() if kind.lasting}
        self._kinds = set(kinds.values())
        self._run, self._logged = run, [record for record in run if record.topic not in lasting]
        first = self._logged[0] if self._logged else run[-1]
        self._cue = first.number
        self.scanner.take_in([record for record in run if record.topic in lasting or record is first], self._take)

    def _take(self, record: Record) -> None:
        if record.number == self._cue:
            self._compare(self._logged, self._enact(record), record.turn)
        self.scanner.note(record)
        if record.topic in FINGERPRINTS and not self.reader.store.is_file:
            self.scanner.check_snapshot(snapshots.of_folds(self.index.fingerprint, self.scanner.present))

    def _compare(self, logged: list[Record], outcomes: list[Told], turn: int) -> None:
        attempt = self.index.attempt(turn)
        for record, told in zip(logged, outcomes, strict=False):
            body = MAPPER.body(told.event, turn, attempt, *told.orders)
            if record.body != body or record.audience != ",".join(told.audience):
                # The bytes may differ though the fields do not: in their order, or by an upcast.
                expected = read_body(orjson.loads(body), told.audience)
                for difference in _differences(_fields(record.fact()), _fields(expected)):
                    raise self.scanner.found(record, difference)
        if len(logged) > len(outcomes):
            raise self.scanner.found(logged[len(outcomes)], EXTRA())
        if len(logged) < len(outcomes):
            raise self.scanner.found(self._run[-1], MISSING(topic=outcomes[len(logged)].event.topic))
        self.compared += len(logged)

    def _enact(self, first: Record) -> list[Told]:
        """What the rules give for the step that this record is the first outcome of."""
        step = self._run[-1].event.step if self._run[-1].topic in FINGERPRINTS else None
        carried, self._carried = self._carried, None
        if step in PLAYED:
            self.attempts.add((first.turn, first.attempt))
        if step == "creation" and self.index.fingerprint == START and first.turn == self.index.first:
            filed = next(self.reader.records(topics=topics(SetupFiled)), first).event
            return playing.begin(self.scanner.present, filed.setup, filed.rules_version)
        if step == "resolution" and first.kind is ResolutionBegan:
            return self._resolution(first, carried)
        if step == "ruling" and first.turn == self.index.latest and not self.scanner.present.world().paused:
            done = self.reader.rulings_made(first.turn)
            (sheet,) = playing.checked(self.scanner.present, [self.scanner.inputs(first.turn).rulings()[len(done)]])
            return playing.ruling(self.scanner.present, sheet)
        if step in PLAYED and step != "annulment":
            raise Finding(OUT_OF_ORDER())
        return []

    def _resolution(self, record: Record, carried: str | None) -> list[Told]:
        world, logged = self.scanner.present.world(), record.event
        inputs = self.scanner.inputs(record.turn)
        flagged = self.index.changes[-1:] == [[record.number - 1, record.turn]]
        if (
            world.finished
            or record.turn != world.turn + 1
            or flagged != sheets_changed(self.reader, inputs, world.paused)
        ):
            raise Finding(OUT_OF_ORDER())
        began = choose_dice(self.reader, inputs, world.paused, logged.salt, logged.dice_kept)
        closing = closings.binding(self.reader, inputs, world.paused, world.state.tree)
        salt = closing.salt if closing and closing.record.attempt == record.attempt else carried
        require(salt in (None, began.salt), NOT_BY_ROUND)
        require(not closings.needs_mark(self.reader, record.turn, world.paused, closing, began.salt), NOT_BY_ROUND)
        # A log of format 1 names no changed sheets, and lets a retired country's count.
        for named in self._in_run(ChangesNamed):
            require(named == inputs.changes(world.paused, self.reader.undone(inputs)), WRONG_NAMES)
        lapsed = rulings.lapsed(self.reader, inputs, world) if SheetLapsed in self._kinds else {}
        standing = {id: sheet for id, sheet in inputs.standing(world.paused).items() if id not in lapsed}
        absent = set(world.awaited()) - set(standing) if world.rules.absent != "pass" else set()
        sheets = playing.checked(self.scanner.present, [*standing.values(), *self._bot_sheets(absent)])
        if not world.paused:
            self._attempt = playing.TurnAttempt(self.scanner.present)
        dice = Dice(self.reader.secret(inputs), began.salt)
        outcomes = self._attempt.stage(sheets, dice, lapsed.values())
        self._carried = salt if salt and self.scanner.present.world().idle() else None
        return [began.to_all(), *outcomes]

    def _bot_sheets(self, absent: set[str]) -> list[SheetCounted]:
        """They are taken from the log, like any sheet, since a later release may have better bots."""
        counted = self._in_run(SheetCounted) if absent else ()
        return [sheet for sheet in counted if sheet.entered_by == BOT and sheet.country in absent]

    def _in_run(self, kind: type[Event]) -> list[Any]:
        return [record.event for record in self._run if record.kind is kind] if kind in self._kinds else []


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
