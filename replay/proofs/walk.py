"""A walk through a log, step by step, keeping the ledger and every viewer's state as they were at the time."""

from collections import Counter
from collections.abc import Iterator, Sequence

from letopis.domain.chronicle.campaign import TurnRolledBack
from letopis.domain.events import Event
from letopis.domain.text import Text
from letopis.projections.folds import Folds

from ..book import FINGERPRINTS, Book, ledger_at
from ..format import snapshots
from ..format.ledger import Ledger
from ..format.records import Record, Unreadable, audience_of, topics
from ..store.tables import Store

ROLLBACKS = topics(TurnRolledBack)

DOES_NOT_FIT = Text("{place} does not fit the events before it", "{place} не согласуется с предыдущими событиями")


class Walk(Book):
    def __init__(self, store: Store, after: Record | None = None, until: int | None = None) -> None:
        """From the first event, or from just after a fingerprint."""
        super().__init__(store, ledger_at(store, after, after.number) if after else Ledger())
        self.until = until or store.head()[1]
        self.present = self.folds() if after else Folds()
        # Only the states that a rollback will return to are kept, so memory does not grow with the log.
        rollbacks = store.records(after=self.ledger.chains.number, until=self.until, topics=ROLLBACKS)
        self._wanted = Counter(record.turn - 1 for record in rollbacks)
        self._kept: dict[int, snapshots.Parts] = {}

    def steps(self) -> Iterator[Sequence[Record]]:
        """Each run of records up to a fingerprint, once it has been taken in."""
        for records in self.runs():
            self.take_in(records)
            if records[-1].topic in FINGERPRINTS:
                yield records

    def runs(self) -> Iterator[Sequence[Record]]:
        """Each run of records up to a fingerprint, and then those not yet sealed."""
        run = []
        for record in self.store.records(after=self.ledger.chains.number, until=self.until):
            run.append(record)
            if record.topic in FINGERPRINTS:
                yield run
                run = []
        if run:
            yield run

    def take_in(self, records: Sequence[Record]) -> None:
        for record in records:
            self.note(record)
            if record.kind.apply is not Event.apply:
                self.apply(record, record.event)

    def note(self, record: Record) -> None:
        """Take in all that a record says, but for its change to the figures."""
        if record.topic in ROLLBACKS:
            self._return_to(record.turn - 1)
        self.ledger.note(record)
        if record.topic in FINGERPRINTS and self._wanted[record.turn]:
            self._kept[record.turn] = self.snapshot()

    def apply(self, record: Record, event: Event) -> None:
        try:
            self.present.apply(event, audience_of(record.audience))
        except (LookupError, TypeError, AttributeError):
            raise Unreadable(DOES_NOT_FIT(place=record.place())) from None

    def snapshot(self) -> snapshots.Parts:
        return snapshots.take(self.ledger, self.present)

    def _return_to(self, turn: int) -> None:
        self.present = snapshots.folds_in(self._kept[turn]) if turn in self._kept else self.folds(turn)
        self._wanted[turn] -= 1
        if not self._wanted[turn]:
            self._kept.pop(turn, None)
