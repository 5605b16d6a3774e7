"""Which secret events `declassify` copies into public. An audit makes the copies again, and compares."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from letopis.domain.common.orders import Narrate, Say
from letopis.domain.common.outcomes import LetterSent, OrderCited, StoryTold
from letopis.domain.common.running.sheets import OrdersOpened, SheetCounted
from letopis.domain.core.events import PUBLIC, Event
from letopis.store.records import audience_of

from .reader import LogReader

LETTERS = (LetterSent, StoryTold)


class Copy(NamedTuple):
    turn: int
    # How many of its turn's public outcomes came before it.
    after: int
    audience: list[str]
    event: Event


def copies(reader: LogReader, turn: int, wanted: Collection[str]) -> Iterator[Copy]:
    """`wanted` has any of "secrets", "letters" and "messages"."""
    public = 0
    for record in reader.records(turn):
        if not reader.stands(record) or record.kind.lasting or record.kind is OrderCited:
            continue
        public += record.audience == PUBLIC
        as_sent = record.kind is SheetCounted and "messages" in wanted
        if record.audience != PUBLIC and (as_sent or ("letters" if record.kind in LETTERS else "secrets") in wanted):
            event = _without_letters(record.event, as_sent) if record.kind is SheetCounted else record.event
            yield Copy(record.turn, public, list(audience_of(record.audience)), event)


def _without_letters(sheet: SheetCounted, as_sent: bool) -> OrdersOpened:
    """Its nonce stays closed too: with it, a short letter could be guessed from the receipt's code."""
    orders = [order for order in sheet.orders if not (order["order"] in (Say.kind, Narrate.kind) and order.get("to"))]
    messages = "\n".join([*(piece.text for piece in sheet.earlier), sheet.text])
    return OrdersOpened(country=sheet.country, orders=orders, text=messages if as_sent else None)
