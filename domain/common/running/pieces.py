"""A message that adds to a standing sheet. The log keeps only what it adds, and the whole is put together again."""

from typing import Self

from ...core.text import Message, Text
from .campaign import Lasting
from .sheets import PASS, Orders, Piece, SheetAccepted, SheetEvent, entered

# What a piece and its whole sheet have in common.
SHARED = ("country", "stage", "text", "skipped_lines", "sent_at", "entered_by", "nonce", "code")


def pieces_of(sheet: SheetAccepted) -> list[Piece]:
    last = Piece(code=sheet.code, text=sheet.text, skipped_lines=sheet.skipped_lines, sent_at=sheet.sent_at)
    return [*sheet.earlier, last]


class SheetExtended(SheetEvent, Lasting):
    """Its code is that of the whole sheet."""

    since = 2

    # The code of the sheet that it adds to, and the places there of the orders that were merged into these.
    extends: str
    without: list[int]
    orders: Orders
    text: str
    skipped_lines: list[int]
    sent_at: str | None
    entered_by: str
    nonce: str
    code: str

    says = Text(
        "{country:name}: the sheet is added to ({entered}): {orders:order}",
        "{country:name}: приказы дополнены ({entered}): {orders:order}",
    )

    @classmethod
    def between(cls, before: SheetAccepted, whole: SheetAccepted) -> Self:
        kept, without = 0, []
        for place, order in enumerate(before.orders, 1):
            if whole.orders[kept : kept + 1] == [order]:
                kept += 1
            else:
                without.append(place)
        shared = {key: getattr(whole, key) for key in SHARED}
        return cls(extends=before.code, without=without, orders=whole.orders[kept:], **shared)

    def onto(self, before: SheetAccepted) -> SheetAccepted:
        merged, kept = set(self.without), before.orders
        if merged:
            kept = [order for place, order in enumerate(kept, 1) if place not in merged]
        shared = {key: getattr(self, key) for key in SHARED}
        # Both parts were validated as they were read.
        return SheetAccepted.model_construct(orders=kept + self.orders, earlier=pieces_of(before), **shared)

    def sentence(self) -> Message:
        return self.says(country=self.country, orders=self.orders or PASS, entered=entered(self.entered_by))


class WholeSheets(dict[str, SheetAccepted]):
    """The sheets of a log, by code, as it is read in order."""

    def take(self, event: SheetAccepted | SheetExtended) -> SheetAccepted:
        self[event.code] = whole = event.onto(self[event.extends]) if isinstance(event, SheetExtended) else event
        return whole
