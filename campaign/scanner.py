"""Reads a log from step to step, keeping its index and every viewer's state as they were at the time."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from letopis.domain.common.running.campaign import TurnRolledBack
from letopis.domain.common.running.corrections import RulingsAnnulled
from letopis.domain.core.errors import AuditFailed, Refused
from letopis.domain.core.events import Event
from letopis.domain.core.text import Message, Text, excerpt
from letopis.projections.folds import Folds
from letopis.store import snapshots
from letopis.store.index import CampaignIndex
from letopis.store.notifications import NotificationLog
from letopis.store.records import Record, Unreadable, audience_of, topics

from .findings import AT_EVENT, AT_LINE, ILL_FORMED, Finding, require
from .reader import FINGERPRINTS, NO_BEGINNING, LogReader, Progress, index_at
from .turn_inputs import INPUT_TOPICS, TurnInputs

ROLLBACKS, ANNULMENTS = topics(TurnRolledBack), topics(RulingsAnnulled)

WRONG_SNAPSHOT = Text(
    "the snapshot kept here differs from the log; export the log and import it to make a sound campaign",
    "сохранённый здесь снимок расходится с журналом; выгрузите журнал и импортируйте его заново",
)
WRONG_END = Text(
    "{name} should end at event {number:plain}, and does not; events were dropped or added",
    "{name} должен кончаться событием {number:plain}, но это не так; события удалены или добавлены",
)


class LogScanner:
    """It only folds. An `Audit` uses one to check the hashes on the way, and a `Replayer` to check the rules."""

    def __init__(
        self, log: NotificationLog, after: Record | None = None, until: int | None = None, *, hashes: bool = True
    ) -> None:
        """From the first event, or from just after a fingerprint."""
        self.store = log.recorder
        self.index = index_at(log, after, after.number) if after else CampaignIndex()
        # The log as far as it has been taken in.
        self.reader = LogReader(log, self.index)
        self.present = self.reader.folds() if after else Folds()
        self.until = until or self.store.head()[1]
        self.damaged_snapshots = 0
        self._learn = self.index.note if hashes else self.index.skim
        # Only the states that a rollback will return to are kept, so memory does not grow with the log.
        rollbacks = log.records(after=self.index.chains.number, until=self.until, topics=ROLLBACKS)
        self._wanted = Counter(record.turn - 1 for record in rollbacks)
        self._kept: dict[int, snapshots.Parts] = {}
        # The inputs of each turn that is not yet begun, which spare asking the store for them.
        self._fresh: dict[int, list[Record]] = {}

    def runs(self, progress: Progress | None = None) -> Iterator[Sequence[Record]]:
        """Each run of records up to a fingerprint, and then those not yet sealed. Take each in before the next."""
        for run in self._read_ahead():
            yield run
            if progress:
                progress(run[-1].number, self.until)
        if self.index.chains.number != self.until:
            raise AuditFailed(WRONG_END(name=self.store.name, number=self.until))
        if not self.index.id:
            raise AuditFailed(NO_BEGINNING(name=self.store.name))
        if self.store.flaw:
            raise self.store.flaw

    def take_in(self, run: Iterable[Record], take: Callable[[Record], None]) -> None:
        """Whatever goes wrong with a record is a finding at that record."""
        for record in run:
            try:
                take(record)
            except Finding as finding:
                raise self.found(record, finding.fault) from None
            except (Unreadable, Refused) as error:
                raise self.found(record, error.message) from None
            except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
                raise self.found(record, ILL_FORMED()) from None

    def fold(self, record: Record) -> None:
        if record.kind.apply is not Event.apply:
            self.present.apply(record.event, audience_of(record.audience))
        self.note(record)

    def note(self, record: Record) -> None:
        """Take in all that a record says, but for its change to the figures."""
        if record.topic in ROLLBACKS:
            self._return_to(record.turn - 1)
        elif record.topic in ANNULMENTS:
            self.present = self.reader.folds_before(record.event)
        if record.topic in INPUT_TOPICS and (record.turn in self._fresh or record.turn > self.index.committed):
            self._fresh.setdefault(record.turn, []).append(record)
        elif record.topic in FINGERPRINTS:
            self._fresh.pop(record.turn, None)
        self._learn(record)
        if record.topic in FINGERPRINTS and self._wanted[record.turn]:
            self._kept[record.turn] = snapshots.of_folds(self.index.fingerprint, self.present)

    def inputs(self, turn: int) -> TurnInputs:
        return TurnInputs(turn, self._fresh[turn]) if turn in self._fresh else self.reader.inputs(turn)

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
        self.damaged_snapshots += len(whole) < len(differing)

    def found(self, record: Record, fault: Message) -> AuditFailed:
        if self.store.is_file:
            place = {"line": record.number + 1, "topic": excerpt(record.topic), "turn": record.turn}
            return AuditFailed(AT_LINE(name=self.store.name, **place, fault=fault))
        return AuditFailed(AT_EVENT(name=self.store.name, place=record.place(), fault=fault))

    def _read_ahead(self) -> Iterator[list[Record]]:
        run = []
        for record in self.reader.log.records(after=self.index.chains.number, until=self.until):
            run.append(record)
            if record.topic in FINGERPRINTS:
                yield run
                run = []
        if run:
            yield run

    def _return_to(self, turn: int) -> None:
        self.present = snapshots.folds_in(self._kept[turn]) if turn in self._kept else self.reader.folds(turn)
        self._wanted[turn] -= 1
        if not self._wanted[turn]:
            self._kept.pop(turn, None)
