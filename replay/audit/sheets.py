"""Checking that each sheet that got a receipt is accounted for, and that what was declassified is true."""

from collections import defaultdict
from typing import Any

import orjson

from letopis.campaign.declassified import Copy, copies
from letopis.campaign.findings import OUT_OF_ORDER, Finding, require
from letopis.campaign.scanner import LogScanner
from letopis.domain.common.running.campaign import Declassified, ResolutionBegan, SecretOpened
from letopis.domain.common.running.corrections import RulingRetracted, RulingsAnnulled
from letopis.domain.common.running.pieces import SheetExtended, WholeSheets
from letopis.domain.common.running.sheets import BETWEEN_TURNS, BOT, ReceiptIssued, SheetAccepted, SheetRetracted
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.text import Text
from letopis.store import chains
from letopis.store.records import Record, event_in

WRONG_CODE = Text("the sheet does not match its receipt's code", "приказы не сходятся с кодом квитанции")
UNPAIRED = Text("a sheet and its receipt must come together", "приказы и квитанция на них должны идти вместе")
NOT_STANDING = Text(
    "this is not the sheet that the standing receipt was given for", "это не те приказы, на которые выдана квитанция"
)
DROPPED = Text(
    "{country:name} holds a receipt for a sheet that this resolution left out",
    "{country:name}: выдана квитанция на приказы, которых в этом расчёте нет",
)
NOT_SEALED = Text(
    "the automatic sheets are not those that the closing sealed",
    "автоматические приказы не те, что скреплены закрытием",
)
FALSE_COPIES = Text(
    "the secrets opened before it are not those that the log holds",
    "раскрытые перед ним тайны не те, что записаны в журнале",
)


class SheetAudit:
    def __init__(self, scanner: LogScanner) -> None:
        self.scanner = scanner
        self.whole = scanner.store.viewer == GM
        # The codes of the receipts not retracted, by turn, and by stage and country.
        self._piles: dict[int, dict[tuple[int, str], list[str]]] = defaultdict(lambda: defaultdict(list))
        # The standing receipts that the resolution in hand has yet to account for.
        self._due: dict[str, str] = {}
        self._sheets: dict[int, WholeSheets] = defaultdict(WholeSheets)
        self._unreceipted: SheetAccepted | None = None
        self._opened: list[Copy] = []
        # In a closed turn's resolution: the codes of the automatic sheets that were sealed, and are yet to count.
        self._automatic: dict[str, str] | None = None
        # How many rulings the last retraction has to undo: one that was carried out, and all that came after it.
        self._to_annul = 0

    @property
    def expects_receipt(self) -> bool:
        return self._unreceipted is not None

    def accept(self, record: Record, sheet: SheetAccepted) -> None:
        self.check_code(record)
        self._unreceipted = self._sheets[record.turn].take(sheet)

    def extend(self, record: Record, piece: SheetExtended) -> None:
        require(self._piles[record.turn][piece.stage, piece.country][-1:] == [piece.extends], NOT_STANDING)
        self._unreceipted = whole = self._sheets[record.turn].take(piece)
        require(piece.code == chains.receipt_code(self.scanner.index.id, record.turn, whole.__dict__), WRONG_CODE)

    def issue(self, record: Record, receipt: ReceiptIssued) -> None:
        sheet, self._unreceipted = self._unreceipted, None
        # A country does not see a sheet that the GM entered for it.
        require(_names(sheet) == _names(receipt) if sheet else not self.whole, UNPAIRED)
        self._pile(record, receipt).append(receipt.code)

    def retract(self, record: Record, retraction: SheetRetracted) -> None:
        require(record.turn == self.scanner.present.public.tree["turn"] + 1, OUT_OF_ORDER)
        self._piles[record.turn][retraction.stage, retraction.country].pop()

    def retract_ruling(self, record: Record, retraction: RulingRetracted) -> None:
        resolved = self.scanner.present.public.tree["turn"]
        require(record.turn >= self.scanner.index.latest and not self._to_annul, OUT_OF_ORDER)
        pile = self._piles[record.turn][BETWEEN_TURNS, GM]
        require(retraction.code in pile, NOT_STANDING)
        self._to_annul = len(pile) - pile.index(retraction.code) if record.turn == resolved else 0
        pile.remove(retraction.code)

    def annul(self, record: Record, annulment: RulingsAnnulled) -> None:
        between_turns = record.turn == self.scanner.index.latest == self.scanner.present.public.tree["turn"]
        require(between_turns and record.audience == PUBLIC, OUT_OF_ORDER)
        require(annulment.count == self._to_annul or not self.whole, OUT_OF_ORDER)
        self._to_annul = 0

    def begin(self, record: Record, began: ResolutionBegan) -> None:
        self._due = self.standing(record.turn, began.stage)

    def standing(self, turn: int, stage: int) -> dict[str, str]:
        return {country: codes[-1] for (at, country), codes in self._piles[turn].items() if codes and at == stage}

    def expect_automatic(self, codes: dict[str, str]) -> None:
        self._automatic = dict(codes)

    def count(self, record: Record, sheet: Any) -> None:
        self.check_code(record)
        if sheet.entered_by == BOT:
            require(self._automatic is None or self._automatic.pop(sheet.country, None) == sheet.code, NOT_SEALED)
            return require(sheet.country not in self._due, NOT_STANDING)
        return self.set_aside(record, sheet)

    def set_aside(self, record: Record, sheet: Any) -> None:
        if sheet.stage == BETWEEN_TURNS:
            return require(sheet.code in self._piles[record.turn][BETWEEN_TURNS, GM], NOT_STANDING)
        return require(self._due.pop(sheet.country, None) == sheet.code, NOT_STANDING)

    def open(self, record: Record, copy: SecretOpened) -> None:
        self._opened.append(Copy(record.turn, copy.after, copy.audience, event_in(copy.body)))

    def declassify(self, record: Record, declassified: Declassified) -> None:
        scanner, opened, self._opened = self.scanner, self._opened, []
        wanted = {*declassified.sorts} - {*scanner.index.opened}
        turns = range(scanner.index.first, scanner.index.latest + 1) if self.whole else ()
        made = [copy for turn in turns for copy in copies(scanner.reader, turn, wanted)]
        require(not self.whole or made == opened, FALSE_COPIES)

    def seal(self, record: Record) -> None:
        for country in self._due:
            raise Finding(DROPPED(country=country))
        require(not self._automatic, NOT_SEALED)
        self._automatic = None
        require(not self._opened and not self._to_annul, OUT_OF_ORDER)
        # If the next turn is reopened, the rulings after this one can be taken back.
        for turn in [turn for turn in self._piles if turn < record.turn and not self.scanner.will_reopen(turn + 1)]:
            del self._piles[turn]
            self._sheets.pop(turn, None)

    def _pile(self, record: Record, receipt: ReceiptIssued) -> list[str]:
        """A receipt is given only for the stage that is open."""
        now = self.scanner.present.public.tree
        is_open = (record.turn, receipt.stage) in ((now["turn"] + 1, now["paused"]), (now["turn"], BETWEEN_TURNS))
        require(is_open, OUT_OF_ORDER)
        return self._piles[record.turn][receipt.stage, receipt.country]

    def check_code(self, record: Record) -> None:
        # Hashes are of the fields as they were written, before any upcast.
        fields = orjson.loads(record.body)["fields"]
        require(fields["code"] == chains.receipt_code(self.scanner.index.id, record.turn, fields), WRONG_CODE)


def _names(sheet: SheetAccepted | ReceiptIssued) -> tuple[object, ...]:
    return sheet.country, sheet.stage, sheet.code, sheet.entered_by
