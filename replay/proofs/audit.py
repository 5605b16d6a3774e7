"""Verifying a log or an extract from its first event: chains, fingerprints, receipts, commitments and rolls."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import orjson

from letopis.domain import dice, limits
from letopis.domain.chronicle.campaign import CampaignCreated, ResolutionBegan, TurnRolledBack
from letopis.domain.chronicle.proofs import DiceCommitted, FingerprintPosted, SaltDealt, SecretRevealed
from letopis.domain.chronicle.sheets import SheetAccepted, SheetCounted
from letopis.domain.common.outcomes import DieRolled
from letopis.domain.errors import AuditFailed, LetopisError, StoreError
from letopis.domain.events import GM, PUBLIC, Event
from letopis.domain.models import plain
from letopis.domain.text import Message, Text

from ..book import FINGERPRINTS, NO_BEGINNING, Progress
from ..format import chains, snapshots
from ..format.docket import Docket
from ..format.records import Record, Unreadable, aggregate_of, audience_of, read_body, topics, write_body
from ..store.tables import Store
from .walk import Walk

AT_LINE = Text(
    "{name}, line {line:plain} ({topic}, turn {turn:plain}): {fault}",
    "{name}, строка {line:plain} ({topic}, ход {turn:plain}): {fault}",
)
AT_EVENT = Text("{name}, {place}: {fault}", "{name}, {place}: {fault}")
GAP = Text(
    "event {number:plain} should stand here, and is missing", "здесь должно стоять событие {number:plain}, а его нет"
)
BROKEN_CHAIN = Text(
    "its hash does not match; it was edited, or an event before it was dropped, added or moved",
    "хеш не сходится: событие изменено либо перед ним что-то удалено, добавлено или переставлено",
)
ILL_FORMED = Text("it is not a well-formed event", "это не правильно составленное событие")
PAST_LIMITS = Text("it passes a limit on digits or nesting", "в нём превышен предел длины числа или вложенности")
WRONG_ENVELOPE = Text("its envelope does not match its body", "его конверт не соответствует содержимому")
OUT_OF_ORDER = Text("it cannot stand at this point of a campaign", "в этом месте кампании оно стоять не может")
UNSEALED = Text("no fingerprint follows it; the log is cut short", "за ним нет отпечатка; журнал оборван")
WRONG_SEAL = Text(
    "the fingerprint does not match the events that {viewer:name} saw before it; they were changed after it was made",
    "отпечаток не сходится с событиями перед ним (читатель: {viewer:name}); их изменили после того, как он был сделан",
)
WRONG_FINGERPRINT = Text("the fingerprint does not match its own parts", "отпечаток не сходится со своими частями")
WRONG_CODE = Text("the sheet does not match its receipt's code", "приказы не сходятся с кодом квитанции")
WRONG_SECRET = Text("the turn's dice are not those that were committed to", "кубики хода не те, чей хеш был объявлен")
WRONG_ROLL = Text(
    "the log has {logged} for the roll {label}, but the dice give {rolled}",
    "в журнале у броска {label} значение {logged}, а кубики дают {rolled}",
)
WRONG_SNAPSHOT = Text(
    "the snapshot kept here differs from the log; export the log and import it to make a sound campaign",
    "сохранённый здесь снимок расходится с журналом; выгрузите журнал и импортируйте его заново",
)
WRONG_END = Text(
    "{name} should end at event {number:plain}, and does not; events were dropped or added",
    "{name} должен кончаться событием {number:plain}, но это не так; события удалены или добавлены",
)


class Audit(Walk):
    def __init__(self, store: Store, after: Record | None = None, until: int | None = None) -> None:
        super().__init__(store, after, until)
        self.whole = store.viewer == GM
        self.tally: Counter[str] = Counter()
        self._link = chains.digest("", store.header)
        self._salts: dict[str, str] = {}
        self._sealed_head = chains.START
        self._dice: dice.Dice | None = None
        self._run: Sequence[Record] = ()
        # An extract's rolls can be checked only by a secret that comes later in it.
        self._reveals = {} if self.whole else {r.turn: r for r in store.records(topics=topics(SecretRevealed))}

    def run(self, progress: Progress | None = None) -> Iterator[Sequence[Record]]:
        """Each run of records, once it has been found sound."""
        for records in self.runs():
            self._run = records
            for record in records:
                self._inspect(record)
            if progress:
                progress(self.ledger.chains.number, self.until)
            yield records
        if not self.tally["fingerprints"]:
            raise AuditFailed(NO_BEGINNING(name=self.store.name))
        if self.ledger.chains.number != self.until:
            raise AuditFailed(WRONG_END(name=self.store.name, number=self.until))
        if self.store.flaw:
            raise self.store.flaw

    def finish(self, progress: Progress | None = None) -> None:
        """Go through the whole log, to the very end of its table."""
        for _ in self.run(progress):
            pass
        with self.store.transaction(commit=False):
            if (last := self.store.head()[1]) != self.store.count() and last == self.store.head()[1]:
                raise AuditFailed(WRONG_END(name=self.store.name, number=last))

    def fault(self, record: Record, fault: Message) -> AuditFailed:
        if self.store.header:
            place = {"line": record.number + 1, "topic": record.topic[:60], "turn": record.turn}
            return AuditFailed(AT_LINE(name=self.store.name, **place, fault=fault))
        return AuditFailed(AT_EVENT(name=self.store.name, place=record.place(), fault=fault))

    def read(self, record: Record) -> Event:
        """The record's event, applied to the folds."""
        self.check_link(record)
        body = orjson.loads(record.body)
        event = read_body(body, ()).event
        if (body["topic"], body["turn"], body["attempt"]) != (record.topic, record.turn, record.attempt):
            raise self.fault(record, WRONG_ENVELOPE())
        if len(record.body) > limits.DIGITS or record.body.count(b"[") + record.body.count(b"{") > limits.NESTING:
            self._require(record, _depth(body) <= limits.NESTING + 4, PAST_LIMITS)
            plain(event)
        if type(event).apply is not Event.apply:
            self.apply(record, event)
        return event

    def check_link(self, record: Record) -> None:
        heads = self.ledger.chains
        if record.number != heads.number + 1:
            raise self.fault(record, GAP(number=heads.number + 1))
        if self.whole:
            link = chains.whole_link(heads.whole, *record[:5], record.body)
        else:
            link = self._link = chains.extract_link(self._link, record.audience, record.body)
        self._require(record, link == record.hash, BROKEN_CHAIN)

    def _inspect(self, record: Record) -> None:
        try:
            event = self.read(record)
            self._check_place(record, event)
            if check := CHECKS.get(type(event)):
                check(self, record, event)
            self.note(record)
            if record.topic in FINGERPRINTS and not self.store.header:
                self._check_snapshot(record)
        except AuditFailed:
            raise
        except LetopisError as error:
            if isinstance(error, StoreError) and not isinstance(error, Unreadable):
                raise
            raise self.fault(record, error.message) from None
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
            raise self.fault(record, ILL_FORMED()) from None

    def _require(self, record: Record, condition: object, fault: Text) -> None:
        if not condition:
            raise self.fault(record, fault())

    def _check_place(self, record: Record, event: Event) -> None:
        heads, seal = self.ledger.chains, self._run[-1]
        if self.whole:
            stream = (aggregate_of(event), heads.versions.get(record.aggregate, 0) + 1)
            known = record.audience == PUBLIC or all(id in heads.countries for id in audience_of(record.audience))
            self._require(record, known and stream == (record.aggregate, record.version), WRONG_ENVELOPE)
        else:
            self._require(record, record.audience in (PUBLIC, self.store.viewer), WRONG_ENVELOPE)
        in_order = (type(event) is CampaignCreated) == (record.number == 1)
        self._require(record, in_order and record.attempt == self.ledger.attempt(record.turn), OUT_OF_ORDER)
        if not event.lasting or type(event) in (SaltDealt, TurnRolledBack):
            self._require(record, seal.topic in FINGERPRINTS, UNSEALED)
            self._require(record, record.turn == seal.turn + (type(event) is TurnRolledBack), OUT_OF_ORDER)
        self._require(record, not self._salts or record.topic in chains.SEALS, OUT_OF_ORDER)

    def _check_sheet(self, record: Record, sheet: Any) -> None:
        self._require(
            record, sheet.code == chains.receipt_code(self.ledger.id, record.turn, sheet.__dict__), WRONG_CODE
        )

    def _check_commitment(self, record: Record, _: DiceCommitted) -> None:
        """Dice are committed to before their turn is begun, and again only by a new GM."""
        fresh = record.turn > self.ledger.committed or self._run[-1].event.step == "handover"
        self._require(record, fresh and record.turn > self.ledger.reached, OUT_OF_ORDER)

    def _check_dice(self, record: Record, began: ResolutionBegan) -> None:
        docket = self.papers(record.turn)
        revealed = self._reveals.get(record.turn)
        secret = self.secret(docket) if self.whole else revealed.event.secret if revealed else None
        sound = docket.commitment and (secret is None or dice.commitment(secret) == docket.commitment)
        self._require(revealed or record, sound, WRONG_SECRET)
        self._dice = dice.Dice(secret, began.salt) if secret else None
        self.tally["commitments"] += bool(secret)

    def papers(self, turn: int) -> Docket:
        return self.docket(turn)

    def _check_reveal(self, record: Record, revealed: SecretRevealed) -> None:
        self._require(record, dice.commitment(revealed.secret) == self.docket(record.turn).commitment, WRONG_SECRET)

    def _check_roll(self, record: Record, roll: DieRolled) -> None:
        self.tally["rolls" if self._dice else "unchecked_rolls"] += 1
        if self._dice and (rolled := self._dice.roll(roll.label, roll.sides).value) != roll.value:
            raise self.fault(record, WRONG_ROLL(label=roll.label, logged=roll.value, rolled=rolled))

    def _check_salt(self, record: Record, dealt: SaltDealt) -> None:
        self._require_as_written(record, dealt)
        self._require(record, record.audience not in self._salts, OUT_OF_ORDER)
        self._salts[record.audience] = dealt.salt
        if not record.audience and len(self._salts) == 1:
            self._sealed_head = self.ledger.chains.whole

    def _check_fingerprint(self, record: Record, seal: FingerprintPosted) -> None:
        heads, salts, self._salts = self.ledger.chains, self._salts, {}
        self._require_as_written(record, seal)
        made = chains.fingerprint(self.ledger.id, record.turn, record.attempt, seal.__dict__)
        whole = (made, self.ledger.fingerprint, heads.countries.keys(), PUBLIC)
        self._require(
            record,
            whole == (seal.fingerprint, seal.previous, seal.countries.keys(), record.audience),
            WRONG_FINGERPRINT,
        )
        openings = [(PUBLIC, seal.public_salt, heads.public, seal.public)]
        for id in heads.countries if self.whole else heads.countries.keys() & {self.store.viewer}:
            openings.append((id, salts.pop(id, ""), heads.countries[id], seal.countries[id]))
        if self.whole:
            openings.append((GM, salts.pop("", ""), self._sealed_head, seal.log))
        for viewer, salt, head, commitment in openings:
            if chains.commitment(salt, head) != commitment:
                raise self.fault(record, WRONG_SEAL(viewer=viewer))
        self._require(record, not salts, WRONG_FINGERPRINT)
        self.tally["fingerprints"] += 1

    def _require_as_written(self, record: Record, event: Event) -> None:
        """No viewer's chain covers a fingerprint's own record, so nothing may hide in it."""
        self._require(record, record.body == write_body(event, record.turn, record.attempt), ILL_FORMED)

    def _check_snapshot(self, record: Record) -> None:
        kept, fingerprint = self.store.snapshot(self.ledger.fingerprint), self.ledger.fingerprint
        differing = [name for name, part in self.snapshot().items() if kept.get(name) != part]
        self._require(
            record, not any(snapshots.intact(fingerprint, name, kept.get(name)) for name in differing), WRONG_SNAPSHOT
        )
        self.tally["damaged_snapshots"] += bool(differing)


CHECKS: dict[type[Event], Callable[[Audit, Record, Any], None]] = {
    SheetAccepted: Audit._check_sheet,
    SheetCounted: Audit._check_sheet,
    DiceCommitted: Audit._check_commitment,
    ResolutionBegan: Audit._check_dice,
    SecretRevealed: Audit._check_reveal,
    DieRolled: Audit._check_roll,
    SaltDealt: Audit._check_salt,
    FingerprintPosted: Audit._check_fingerprint,
}


def _depth(data: object) -> int:
    level: list[Any] = [data]
    depth = 0
    while level := [node for node in level if type(node) is dict or type(node) is list]:
        level = [item for node in level for item in (node.values() if type(node) is dict else node)]
        depth += 1
    return depth
