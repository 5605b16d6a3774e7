"""Verifying a log or an extract, event by event: its chains here, and the rest in seals, rolls and papers."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import orjson

from letopis.campaign.findings import OUT_OF_ORDER, Finding, require
from letopis.campaign.reader import NO_BEGINNING, Progress
from letopis.campaign.scanner import WRONG_END, LogScanner
from letopis.domain.common.running.campaign import (
    CampaignCreated,
    Declassified,
    HandedOver,
    ResolutionBegan,
    SecretOpened,
    TurnRolledBack,
)
from letopis.domain.common.running.closing import DiceForeseen, RoundDrawn, SheetAutomated, TurnClosed, TurnReopened
from letopis.domain.common.running.corrections import RulingRetracted, RulingsAnnulled, SheetLapsed
from letopis.domain.common.running.disputes import DisputeAnswered, DisputeRaised
from letopis.domain.common.running.pieces import SheetExtended
from letopis.domain.common.running.proofs import DiceCommitted, DiceSeeded, FingerprintPosted, SaltDealt, SecretRevealed
from letopis.domain.common.running.sheets import (
    ReceiptIssued,
    SheetAccepted,
    SheetCounted,
    SheetRetracted,
    SheetSetAside,
)
from letopis.domain.core import limits
from letopis.domain.core.errors import AuditFailed
from letopis.domain.core.events import GM, PUBLIC, Event
from letopis.domain.core.models import plain
from letopis.domain.core.outcomes import DieRolled
from letopis.domain.core.text import Text
from letopis.store import chains
from letopis.store.notifications import NotificationLog
from letopis.store.records import Record, aggregate_of, audience_of, read_body

from .closings import ClosingAudit
from .disputes import DisputeAudit
from .rolls import Rolls
from .seals import Seals
from .sheets import UNPAIRED, SheetAudit

# A body wraps a sheet's orders in so many tables and lists of its own.
WRAPPING = 4

GAP = Text(
    "event {number:plain} should stand here, and is missing", "здесь должно стоять событие {number:plain}, а его нет"
)
BROKEN_CHAIN = Text(
    "its hash does not match; it was edited, or an event before it was dropped, added or moved",
    "хеш не сходится: событие изменено либо перед ним что-то удалено, добавлено или переставлено",
)
TOO_DEEP = Text("it is nested deeper than any event may be", "в нём превышен предел вложенности")
WRONG_ENVELOPE = Text("its envelope does not match its body", "его конверт не соответствует содержимому")
UNSEALED = Text("no fingerprint follows it; the log is cut short", "за ним нет отпечатка; журнал оборван")


class Audit:
    def __init__(self, log: NotificationLog, until: int | None = None) -> None:
        self.scanner = scanner = LogScanner(log, until=until)
        self.store, self.index = store, index = scanner.store, scanner.index
        self.whole = store.viewer == GM
        self.fingerprints = 0
        self._link = chains.digest("", store.header)
        # The turn that the next fingerprint must be of, once the step has an outcome.
        self._unsealed: int | None = None
        self.rolls, self._seals, self._sheets = Rolls(scanner), Seals(index, store.viewer), SheetAudit(scanner)
        self.closings, self.disputes = ClosingAudit(scanner, self._sheets), DisputeAudit(index)
        self._checks: dict[type[Event], Callable[[Record, Any], None]] = {
            SheetAccepted: self._sheets.accept,
            SheetExtended: self._sheets.extend,
            ReceiptIssued: self._sheets.issue,
            SheetRetracted: self._sheets.retract,
            SheetCounted: self._sheets.count,
            SheetSetAside: self._sheets.set_aside,
            SheetLapsed: self._sheets.set_aside,
            RulingRetracted: self._sheets.retract_ruling,
            RulingsAnnulled: self._sheets.annul,
            SecretOpened: self._sheets.open,
            Declassified: self._sheets.declassify,
            HandedOver: self.rolls.hand_over,
            DiceSeeded: self.rolls.seed,
            DiceCommitted: self.rolls.commit,
            SecretRevealed: self.rolls.reveal,
            DieRolled: self.rolls.roll,
            SheetAutomated: self.closings.automate,
            TurnClosed: self.closings.close,
            TurnReopened: self.closings.reopen,
            RoundDrawn: self.closings.draw,
            DiceForeseen: self.closings.mark,
            DisputeRaised: self.disputes.receive,
            DisputeAnswered: self.disputes.answer,
            SaltDealt: self._seals.deal,
            ResolutionBegan: self._check_beginning,
            FingerprintPosted: self._check_ending,
        }

    def runs(self, progress: Progress | None = None) -> Iterator[Sequence[Record]]:
        """Each run of records up to a fingerprint, once it is checked."""
        for run in self.scanner.runs(progress):
            self.scanner.take_in(run, self._take)
            unfinished = self._unsealed is not None or self._sheets.expects_receipt or self.closings.expected
            if run[-1].number == self.scanner.until and unfinished:
                raise self.scanner.found(run[-1], UNSEALED())
            yield run
        if not self.fingerprints:
            raise AuditFailed(NO_BEGINNING(name=self.store.name))
        if (last := self.store.unlisted_end()) is not None:
            raise AuditFailed(WRONG_END(name=self.store.name, number=last))

    def finish(self, progress: Progress | None = None) -> None:
        for _ in self.runs(progress):
            pass

    def _take(self, record: Record) -> None:
        self._check_link(record)
        event = self._read(record)
        self._check_envelope(record, event)
        self._check_order(record, event)
        self.closings.admit(event)
        if check := self._checks.get(type(event)):
            check(record, event)
        self.scanner.present.apply(event, audience_of(record.audience))
        self.scanner.note(record)
        if type(event) is FingerprintPosted:
            self.fingerprints += 1
            if not self.store.is_file:
                self.scanner.check_snapshot(self.scanner.snapshot())

    def _read(self, record: Record) -> Event:
        body = orjson.loads(record.body)
        event = read_body(body, ()).event
        labels = (record.topic, record.turn, record.attempt)
        require((body["topic"], body["turn"], body["attempt"]) == labels, WRONG_ENVELOPE)
        if len(record.body) > limits.DIGITS:
            # It refuses a number of too many digits.
            plain(event)
        if record.body.count(b"[") + record.body.count(b"{") > limits.NESTING:
            require(_depth(body) <= limits.NESTING + WRAPPING, TOO_DEEP)
        return event

    def _check_link(self, record: Record) -> None:
        heads = self.index.chains
        if record.number != heads.number + 1:
            raise Finding(GAP(number=heads.number + 1))
        if self.whole:
            link = chains.whole_link(heads.whole, record)
        else:
            link = self._link = chains.extract_link(self._link, record.audience, record.body)
        require(link == record.hash, BROKEN_CHAIN)

    def _check_envelope(self, record: Record, event: Event) -> None:
        heads = self.index.chains
        if not self.whole:
            return require(record.audience in (PUBLIC, self.store.viewer), WRONG_ENVELOPE)
        known = record.audience == PUBLIC or heads.countries.keys() >= set(audience_of(record.audience))
        in_stream = record.version == heads.versions.get(record.aggregate, 0) + 1
        return require(known and in_stream and record.aggregate == aggregate_of(event), WRONG_ENVELOPE)

    def _check_order(self, record: Record, event: Event) -> None:
        """A step's outcomes are all of one turn, and end in its salts and its fingerprint."""
        kind = type(event)
        sound = record.attempt == self.index.attempt(record.turn) and (kind is CampaignCreated) == (record.number == 1)
        is_seal = kind is SaltDealt or kind is FingerprintPosted
        if not event.lasting or is_seal or kind is TurnRolledBack or kind is RulingsAnnulled:
            turn = record.turn - (kind is TurnRolledBack)
            sound = sound and self._unsealed in (None, turn)
            self._unsealed = None if kind is FingerprintPosted else turn
        require(sound and (is_seal or not self._seals.salts), OUT_OF_ORDER)
        require(kind is ReceiptIssued or not self._sheets.expects_receipt, UNPAIRED)

    def _check_beginning(self, record: Record, began: ResolutionBegan) -> None:
        self.rolls.begin(record, began)
        self._sheets.begin(record, began)
        self.closings.begin(record, began)

    def _check_ending(self, record: Record, seal: FingerprintPosted) -> None:
        self._seals.check(record, seal)
        self.rolls.seal()
        self._sheets.seal(record)
        self.closings.seal(seal)


def _depth(data: object) -> int:
    level: list[Any] = [data]
    depth = 0
    while level := [node for node in level if type(node) is dict or type(node) is list]:
        level = [item for node in level for item in (node.values() if type(node) is dict else node)]
        depth += 1
    return depth
