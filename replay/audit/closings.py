"""Checking that a closed turn was resolved with the sheets that were sealed, and the dice of the round it named."""

from dataclasses import dataclass, field

from letopis.campaign.beacon.chains import due_time
from letopis.campaign.beacon.signatures import is_genuine
from letopis.campaign.findings import OUT_OF_ORDER, require
from letopis.campaign.scanner import LogScanner
from letopis.domain.common.running.campaign import ResolutionBegan
from letopis.domain.common.running.closing import (
    DiceForeseen,
    RoundDrawn,
    SheetAutomated,
    TurnClosed,
    TurnReopened,
    breaks_the_seal,
)
from letopis.domain.common.running.corrections import ChangesNamed
from letopis.domain.common.running.proofs import FingerprintPosted, SaltDealt
from letopis.domain.common.running.sheets import BOT, SheetsChanged
from letopis.domain.core.events import PUBLIC, Event
from letopis.domain.core.text import Text
from letopis.projections.results.closings import AuditedClosing
from letopis.store.records import Record

from .sheets import SheetAudit

# What may come next, once a step of a closing is begun.
SEAL = (SaltDealt, FingerprintPosted)
FOLLOWS: dict[type[Event], tuple[type[Event], ...]] = {
    SheetAutomated: (SheetAutomated, TurnClosed),
    TurnClosed: SEAL,
    TurnReopened: SEAL,
    RoundDrawn: (ChangesNamed, DiceForeseen, SheetsChanged, ResolutionBegan),
}

AFTER_CLOSING = Text(
    "the turn was closed, and nothing in it could be changed", "ход был закрыт, и менять в нём ничего было нельзя"
)
WRONG_TIME = Text("its time does not fit that of the beacon's round", "его время не сходится со временем раунда маяка")
FALSE_ROUND = Text(
    "this is not the beacon's signature of the round that the closing named",
    "это не подпись маяка для того раунда, который назван при закрытии",
)
WRONG_SALT = Text("the closed turn's salt is not that of its round", "соль закрытого хода взята не из его раунда")
UNMARKED = Text(
    "the closed turn's sheets or dice were changed after a rollback, and the players were not told",
    "приказы или кубики закрытого хода изменены после отката, а игрокам об этом не сказано",
)


@dataclass
class Sealed(AuditedClosing):
    """With the codes of the sheets that it sealed, as far as this viewer sees them, and its round's salt."""

    codes: dict[str, str] = field(default_factory=dict)
    automatic: dict[str, str] = field(default_factory=dict)
    salt: str = ""
    # The attempt that last went by it.
    attempt: int = 0


class ClosingAudit:
    def __init__(self, scanner: LogScanner, sheets: SheetAudit) -> None:
        self.scanner, self._sheets = scanner, sheets
        self._all: list[Sealed] = []
        self._closed: Sealed | None = None
        self._automatic: dict[str, str] = {}
        self._foreseen: set[int] = set()
        self._marked: set[int] = set()
        self.expected: tuple[type[Event], ...] = ()

    def found(self) -> list[AuditedClosing]:
        for one in self._all:
            one.foreseen = one.event.turn in self._foreseen
            if one.salt:
                one.state = "resolved" if one.attempt == self.scanner.index.attempt(one.event.turn) else "undone"
        return list(self._all)

    def admit(self, event: Event) -> None:
        """Every event comes here first."""
        kind = type(event)
        if self.expected:
            require(kind in self.expected, OUT_OF_ORDER)
        elif self._closed:
            require(not breaks_the_seal(event), AFTER_CLOSING)
        self.expected = () if kind in (FingerprintPosted, ResolutionBegan) else FOLLOWS.get(kind, self.expected)

    def automate(self, record: Record, sheet: SheetAutomated) -> None:
        self._sheets.check_code(record)
        require(sheet.entered_by == BOT and sheet.country not in self._automatic, OUT_OF_ORDER)
        self._automatic[sheet.country] = sheet.code

    def close(self, record: Record, closed: TurnClosed) -> None:
        now = self.scanner.present.public.tree
        is_open = (record.turn, closed.turn, closed.stage) == (now["turn"] + 1, now["turn"] + 1, now["paused"])
        require(is_open and record.audience == PUBLIC, OUT_OF_ORDER)
        require(closed.due == due_time(closed.chain, closed.round) and record.time < closed.due, WRONG_TIME)
        codes = self._sheets.standing(closed.turn, closed.stage)
        self._closed, self._automatic = Sealed(closed, codes=codes, automatic=self._automatic), {}
        self._all.append(self._closed)

    def reopen(self, record: Record, reopened: TurnReopened) -> None:
        closed = self._in_hand(record)
        require(reopened.turn == record.turn, OUT_OF_ORDER)
        require(reopened.due == closed.event.due and (reopened.late or record.time < reopened.due), WRONG_TIME)
        if reopened.late:
            self._foreseen.add(record.turn)
        closed.state, self._closed = "reopened", None

    def draw(self, record: Record, drawn: RoundDrawn) -> None:
        closed = self._in_hand(record)
        chain, round = closed.event.chain, closed.event.round
        require(drawn.round == round and is_genuine(chain.public_key, round, drawn.signature), FALSE_ROUND)
        closed.salt = drawn.randomness

    def mark(self, record: Record, mark: DiceForeseen) -> None:
        require(record.audience == PUBLIC and mark.turn == record.turn, OUT_OF_ORDER)
        self._marked.add(record.turn)
        self._foreseen.add(record.turn)

    def begin(self, record: Record, began: ResolutionBegan) -> None:
        own, self._closed = self._closed, None
        place, codes = (record.turn, began.stage), self._sheets.standing(record.turn, began.stage)
        if own:
            require((own.event.turn, own.event.stage) == place and began.salt == own.salt, WRONG_SALT)
        undone = [
            one for one in self._all if one.salt and one is not own and (one.event.turn, one.event.stage) == place
        ]
        kept = next((one for one in undone[-1:] if not own and (one.salt, one.codes) == (began.salt, codes)), None)
        marked = record.turn in self._marked
        require(kept or marked or not undone, UNMARKED)
        if closing := own or kept:
            closing.attempt, closing.ran_on = record.attempt, False
            if own or not marked:
                self._sheets.expect_automatic(closing.automatic)
        elif earlier := [one for one in self._all if (one.event.turn, one.attempt) == (record.turn, record.attempt)]:
            earlier[-1].ran_on = True

    def seal(self, seal: FingerprintPosted) -> None:
        if self._closed and not self._closed.fingerprint:
            self._closed.fingerprint = seal.fingerprint

    def _in_hand(self, record: Record) -> Sealed:
        closed = self._closed
        require(closed and closed.event.turn == record.turn and record.audience == PUBLIC, OUT_OF_ORDER)
        assert closed
        return closed
