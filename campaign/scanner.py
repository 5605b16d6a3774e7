"""Reads a log from step to step, keeping its index and every viewer's state as they were at the time."""

from collections import Counter
from collections.abc import Iterator, Sequence

from letopis.domain.common.running.campaign import TurnRolledBack
from letopis.domain.core.errors import AuditFailed, Refused
from letopis.domain.core.events import Event
from letopis.domain.core.text import Message, Text, excerpt
from letopis.projections.folds import Folds
from letopis.store import snapshots
from letopis.store.index import CampaignIndex
from letopis.store.recorder import Recorder
from letopis.store.records import Record, Unreadable, audience_of, topics

from .findings import AT_EVENT, AT_LINE, ILL_FORMED, Finding, require
from .reader import FINGERPRINTS, NO_BEGINNING, LogReader, Progress, index_at
from .turn_inputs import INPUT_TOPICS, TurnInputs

ROLLBACKS = topics(TurnRolledBack)

WRONG_SNAPSHOT = Text(
    "the snapshot kept here differs from the log; export the log and import it to make a sound campaign",
    "сохранённый здесь снимок расходится с журналом; выгрузите журнал и импортируйте его заново",
)
WRONG_END = Text(
    "{name} should end at event {number:plain}, and does not; events were dropped or added",
    "{name} должен кончаться событием {number:plain}, но это не так; события удалены или добавлены",
)


class LogScanner(LogReader):
    """By itself it only folds. `Audit` checks the hashes on the way, and `Replayer` the rules."""

    hashes = True

    def __init__(self, store: Recorder, after: Record | None = None, until: int | None = None) -> None:
        """From the first event, or from just after a fingerprint."""
        super().__init__(store, index_at(store, after, after.number) if after else CampaignIndex())
        self.until = until or store.head()[1]
        self.present = self.folds() if after else Folds()
        self.tally: Counter[str] = Counter()
        # The records up to the next fingerprint, which are being taken in.
        self.run: Sequence[Record] = ()
        # Only the states that a rollback will return to are kept, so memory does not grow with the log.
        rollbacks = store.records(after=self.index.chains.number, until=self.until, topics=ROLLBACKS)
        self._wanted = Counter(record.turn - 1 for record in rollbacks)
        # The inputs of each turn that is not yet begun, which spare asking the store for them.
        self._fresh: dict[int, list[Record]] = {}
        self._kept: dict[int, snapshots.Parts] = {}

    def runs(self, progress: Progress | None = None) -> Iterator[Sequence[Record]]:
        """Each run of records up to a fingerprint, and then those not yet sealed, once it has been taken in."""
        for run in self._read_ahead():
            self.run = run
            self.take_in(run)
            if progress:
                progress(run[-1].number, self.until)
            yield run
        if self.index.chains.number != self.until:
            raise AuditFailed(WRONG_END(name=self.store.name, number=self.until))
        if not self.index.id:
            raise AuditFailed(NO_BEGINNING(name=self.store.name))
        if self.store.flaw:
            raise self.store.flaw

    def finish(self, progress: Progress | None = None) -> None:
        for _ in self.runs(progress):
            pass

    def take(self, record: Record) -> None:
        if record.kind.apply is not Event.apply:
            self.present.apply(record.event, audience_of(record.audience))
        self.note(record)

    def note(self, record: Record) -> None:
        """Take in all that a record says, but for its change to the figures."""
        if record.topic in ROLLBACKS:
            self._return_to(record.turn - 1)
        if record.topic in INPUT_TOPICS and (record.turn in self._fresh or record.turn > self.index.committed):
            self._fresh.setdefault(record.turn, []).append(record)
        elif record.topic in FINGERPRINTS:
            self._fresh.pop(record.turn, None)
        (self.index.note if self.hashes else self.index.skim)(record)
        if record.topic in FINGERPRINTS and self._wanted[record.turn]:
            self._kept[record.turn] = snapshots.of_folds(self.index.fingerprint, self.present)

    def inputs(self, turn: int) -> TurnInputs:
        return TurnInputs(turn, self._fresh[turn]) if turn in self._fresh else super().inputs(turn)

    def will_reopen(self, turn: int) -> bool:
        """Whether a rollback further on in the log goes back to this turn, or beyond it."""
        return any(count and kept < turn for kept, count in self._wanted.items())

    def snapshot(self) -> snapshots.Parts:
        return snapshots.take(self.index, self.present)

    def check_snapshot(self, made: snapshots.Parts) -> None:
        """One that is damaged harms nobody, as it is never read. One that is whole and false would be believed."""
        fingerprint = self.index.fingerprint
        kept = self.store.snapshot(fingerprint)
        differing = [name for name, part in made.items() if kept.get(name) != part]
        whole = [name for name in differing if snapshots.intact(fingerprint, name, kept.get(name))]
        require(all(snapshots.read(kept[name]) == snapshots.read(made[name]) for name in whole), WRONG_SNAPSHOT)
        self.tally["damaged_snapshots"] += len(whole) < len(differing)

    def found(self, record: Record, fault: Message) -> AuditFailed:
        if self.store.is_file:
            place = {"line": record.number + 1, "topic": excerpt(record.topic), "turn": record.turn}
            return AuditFailed(AT_LINE(name=self.store.name, **place, fault=fault))
        return AuditFailed(AT_EVENT(name=self.store.name, place=record.place(), fault=fault))

    def _read_ahead(self) -> Iterator[list[Record]]:
        run = []
        for record in self.store.records(after=self.index.chains.number, until=self.until):
            run.append(record)
            if record.topic in FINGERPRINTS:
                yield run
                run = []
        if run:
            yield run

    def take_in(self, run: Sequence[Record]) -> None:
        for record in run:
            try:
                self.take(record)
            except Finding as finding:
                raise self.found(record, finding.fault) from None
            except (Unreadable, Refused) as error:
                raise self.found(record, error.message) from None
            except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
                raise self.found(record, ILL_FORMED()) from None

    def _return_to(self, turn: int) -> None:
        self.present = snapshots.folds_in(self._kept[turn]) if turn in self._kept else self.folds(turn)
        self._wanted[turn] -= 1
        if not self._wanted[turn]:
            self._kept.pop(turn, None)
