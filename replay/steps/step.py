"""A step of a campaign: the events that one command appends, inside one transaction."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from letopis.domain import dice
from letopis.domain.chronicle.proofs import DiceCommitted, FingerprintPosted, SaltDealt, StepName
from letopis.domain.events import EVERYONE, GM_ALONE, Audience, Citation, Event
from letopis.domain.resolution import Outcome
from letopis.projections.folds import Folds

from ..book import FINGERPRINTS, Book, kept_folds
from ..format import chains, snapshots
from ..format.ledger import Ledger
from ..format.records import Record, aggregate_of, write_body
from ..proofs.walk import Walk
from ..store.tables import Store


def timestamp(moment: datetime) -> str:
    """In UTC and of one length, so that times sort as text."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


class Step(Book):
    def __init__(self, store: Store, put: Callable[[Sequence[Any]], object], ledger: Ledger | None = None) -> None:
        super().__init__(store, ledger)
        self._put = put
        self._pending: list[Record] = []
        # A clock that was set back must not reorder sheets.
        self.now = max(timestamp(datetime.now(UTC)), self.ledger.time)

    @cached_property
    def present(self) -> Folds:
        """Every viewer's state, which the step's events go on to change."""
        return self.restored()

    def restored(self, turn: int | None = None) -> Folds:
        """The folds after a turn. If their snapshot is damaged, all snapshots are made again from the log."""
        if folds := kept_folds(self.store, self.seal(turn)):
            return folds
        self.store.drop_snapshots()
        walk = Walk(self.store)
        for run in walk.runs():
            if run[-1].topic in FINGERPRINTS:
                self.store.keep_snapshot(walk.ledger.fingerprint, walk.snapshot())
        return self.folds(turn)

    def add(self, event: Event, audience: Audience, turn: int, order: Citation | None = None) -> None:
        heads, attempt = self.ledger.chains, self.ledger.attempt(turn)
        aggregate, body = aggregate_of(event), write_body(event, turn, attempt, order)
        envelope = (heads.number + 1, aggregate, heads.versions.get(aggregate, 0) + 1, self.now, ",".join(audience))
        record = Record(*envelope, chains.whole_link(heads.whole, *envelope, body), event.topic, turn, attempt, body)
        self.ledger.note(record)
        self._pending.append(record)

    def add_all(self, outcomes: Iterable[Outcome], turn: int) -> None:
        for event, audience, order in outcomes:
            self.add(event, audience, turn, order)

    def needs_commitment(self, turn: int) -> bool:
        """Whether this turn is over, and the next has dice that nobody is bound to yet."""
        world = self.present.world()
        return not world.paused and not world.finished and self.ledger.committed <= turn

    def commit_to_dice(self, turn: int) -> None:
        self.flush()
        self.add(DiceCommitted(commitment=dice.commitment(self.secret(self.docket(turn)))), EVERYONE, turn)

    def post_fingerprint(self, step: StepName, turn: int | None = None) -> str:
        """Seal all that the log holds so far, and keep a snapshot of it."""
        turn = self.ledger.latest if turn is None else turn
        self.flush()
        folds, heads = self.present, self.ledger.chains
        sealed: dict[Audience, str] = {
            GM_ALONE: heads.whole,
            **{(id,): heads.countries[id] for id in sorted(heads.countries)},
        }
        salts = {viewer: secrets.token_hex(32) for viewer in (*sealed, EVERYONE)}
        hidden = {viewer: chains.commitment(salts[viewer], head) for viewer, head in sealed.items()}
        fields: dict[str, Any] = {
            "step": step,
            "previous": self.ledger.fingerprint,
            "log": hidden.pop(GM_ALONE),
            "public": chains.commitment(salts[EVERYONE], heads.public),
            "public_salt": salts[EVERYONE],
            "countries": {country: commitment for (country,), commitment in hidden.items()},
        }
        fingerprint = chains.fingerprint(self.ledger.id, turn, self.ledger.attempt(turn), fields)
        for viewer in sealed:
            self.add(SaltDealt(salt=salts[viewer]), viewer, turn)
        self.add(FingerprintPosted(**fields, fingerprint=fingerprint), EVERYONE, turn)
        self.flush()
        self.store.keep_snapshot(fingerprint, snapshots.take(self.ledger, folds))
        return fingerprint

    def flush(self) -> None:
        self._put(self._pending)
        self._pending = []
