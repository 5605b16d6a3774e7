"""A step of a campaign: the events that one command appends, inside one transaction."""

import secrets
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from letopis.domain.common.running.closing import CLOSED, breaks_the_seal
from letopis.domain.common.running.proofs import DiceCommitted, FingerprintPosted, SaltDealt, StepName
from letopis.domain.core import dice
from letopis.domain.core.errors import Invalid, Refused
from letopis.domain.core.events import EVERYONE, GM, GM_ALONE, Audience, Citation, Fact, Told
from letopis.projections.folds import Folds
from letopis.projections.formatter import Formatter
from letopis.projections.times import timestamp
from letopis.store import chains, snapshots
from letopis.store.records import Record

from ..application import CampaignApplication
from ..formats import format_for
from ..reader import FINGERPRINTS, LogReader, kept_folds
from ..scanner import LogScanner
from .digits import too_many_digits


class Step:
    def __init__(self, application: CampaignApplication, reader: LogReader) -> None:
        self._application = application
        # It sees the step's own events too, once they are flushed.
        self.reader = reader
        self.store, self.index = reader.store, reader.index
        self._pending: list[Record] = []
        self._format = 1
        # A clock that was set back must not reorder sheets.
        self.now = max(timestamp(datetime.now(UTC)), self.index.time)

    @cached_property
    def present(self) -> Folds:
        """Every viewer's state, which the step's events go on to change."""
        return self.restored()

    def restored(self, turn: int | None = None) -> Folds:
        """The folds after a turn. If their snapshot is damaged, all snapshots are made again from the log."""
        if folds := kept_folds(self.store, self.reader.seal(turn)):
            return folds
        self.store.drop_snapshots()
        scanner = LogScanner(self.reader.log)
        for run in scanner.runs():
            scanner.take_in(run, scanner.fold)
            if run[-1].topic in FINGERPRINTS:
                self.store.keep_snapshot(scanner.index.fingerprint, scanner.snapshot())
        return self.reader.folds(turn)

    def formatter(self, viewer: str = GM) -> Formatter:
        return self.reader.formatter(self.reader.state(viewer))

    def add(self, told: Told, turn: int) -> None:
        if self.index.closed and breaks_the_seal(told.event):
            raise Refused(CLOSED())
        order = next((Citation(order.author, order.place, order.stage) for order in told.orders), None)
        fact = Fact(told.event, told.audience, turn, self.index.attempt(turn), order)
        try:
            record = self.index.chains.link(self._application.mapper.to_stored_event(fact), self.now)
        except Invalid as error:
            raise too_many_digits(self.present, told.event) or error from None
        self.index.note(record)
        self._pending.append(record)
        self._format = max(self._format, format_for(told.event, self.index.game))

    def add_all(self, outcomes: Iterable[Told], turn: int) -> None:
        for told in outcomes:
            self.add(told, turn)

    def needs_commitment(self, turn: int) -> bool:
        """Whether this turn is over, and the next has dice that nobody is bound to yet."""
        world = self.present.world()
        return not world.paused and not world.finished and self.index.committed <= turn

    def commit_to_dice(self, turn: int) -> None:
        self.flush()
        self.add(DiceCommitted(commitment=dice.commitment(self.reader.secret(self.reader.inputs(turn)))).to_all(), turn)

    def post_fingerprint(self, step: StepName, turn: int | None = None) -> str:
        """Seal all that the log holds so far, and keep a snapshot of it."""
        turn = self.index.latest if turn is None else turn
        self.flush()
        folds, heads = self.present, self.index.chains
        sealed: dict[Audience, str] = {
            GM_ALONE: heads.whole,
            **{(id,): heads.countries[id] for id in sorted(heads.countries)},
        }
        salts = {viewer: secrets.token_hex(32) for viewer in (*sealed, EVERYONE)}
        hidden = {viewer: chains.commitment(salts[viewer], head) for viewer, head in sealed.items()}
        fields: dict[str, Any] = {
            "step": step,
            "previous": self.index.fingerprint,
            "log": hidden.pop(GM_ALONE),
            "public": chains.commitment(salts[EVERYONE], heads.public),
            "public_salt": salts[EVERYONE],
            "countries": {country: commitment for (country,), commitment in hidden.items()},
        }
        fingerprint = chains.fingerprint(self.index.id, turn, self.index.attempt(turn), fields)
        for viewer in sealed:
            self.add(Told(SaltDealt(salt=salts[viewer]), viewer), turn)
        self.add(FingerprintPosted(**fields, fingerprint=fingerprint).to_all(), turn)
        self.flush()
        try:
            self.store.keep_snapshot(fingerprint, snapshots.take(self.index, folds))
        except Invalid as error:
            raise too_many_digits(folds) or error from None
        return fingerprint

    def flush(self) -> None:
        if self._format > 1 and self._format > self.store.head()[0]:
            self.store.set_format(self._format)
        self._application.recorder.insert_events(self._pending)
        self._pending, self._format = [], 1
