"""How much a sheet may hold: for anyone, with all its pieces; and less for a player who hands it in unaided."""

from collections.abc import Sequence
from dataclasses import dataclass

import orjson

from letopis.domain.common.running.sheets import SheetAccepted
from letopis.domain.core import limits
from letopis.domain.core.errors import Invalid
from letopis.domain.core.models import Json, plain
from letopis.domain.core.text import Text

# A player may hand in so many sheets of the greatest size in a turn, or so many of the least.
LONGEST_SHEETS, SHORTEST_SHEETS = 20, 1_000

TOO_BIG_IN_ALL = Text(
    "with the messages that it adds to, the sheet has {size} bytes, and may have at most {most}; "
    "shorten it, and hand it in whole",
    "вместе с прежними сообщениями в приказах {size} байт, а можно не больше {most}; сократите их и сдайте целиком",
)
OVER_ALLOWANCE = Text(
    "your link takes sheets of at most {most} bytes; shorten this one, or ask the GM to enter it or raise the limit",
    "по вашей ссылке принимаются приказы не длиннее {most} байт; сократите их или попросите мастера внести их "
    "либо поднять предел",
)
TOO_MANY = Text(
    "your link takes at most {most:#order} in a sheet; give fewer, or ask the GM to enter them or raise the limit",
    "по вашей ссылке принимается не больше {most} приказов за ход; уберите лишние или попросите мастера внести их "
    "либо поднять предел",
)
TOO_OFTEN = Text(
    "your link has handed in all that it may in one turn, and its last sheet stands; ask the GM to enter this one",
    "по вашей ссылке в этом ходу больше ничего сдать нельзя, в силе последние приказы; попросите мастера внести эти",
)


@dataclass(frozen=True)
class Allowance:
    """The defaults lie above any real play: some fifty pages of Russian, and more orders than a person types."""

    text: int = 200_000
    orders: int = 2_000

    def require_room(self, size: int, handed_in: Sequence[SheetAccepted]) -> None:
        """Replaced sheets count, as every reader of the open turn reads them. Each counts whole, like its receipt."""
        if size > self.text:
            raise Invalid(OVER_ALLOWANCE(most=self.text))
        used = sum(len(text.encode()) for sheet in handed_in for text in _texts(sheet))
        if len(handed_in) >= SHORTEST_SHEETS or used >= LONGEST_SHEETS * self.text:
            raise Invalid(TOO_OFTEN())

    def require_few(self, orders: int) -> None:
        if orders > self.orders:
            raise Invalid(TOO_MANY(most=self.orders))


def size_of(message: str | Sequence[Json], adds_to: SheetAccepted | None) -> int:
    """In bytes. A sheet that a program gave has no text, so its JSON is measured."""
    size = len(message.encode() if isinstance(message, str) else orjson.dumps(plain(message)))
    if adds_to is None:
        return size
    texts = _texts(adds_to)
    size += max(sum(len(text.encode()) for text in texts), 0 if all(texts) else size_of(adds_to.orders, None))
    if size > limits.FILE_BYTES:
        raise Invalid(TOO_BIG_IN_ALL(size=size, most=limits.FILE_BYTES))
    return size


def _texts(sheet: SheetAccepted) -> list[str]:
    return [*(piece.text for piece in sheet.earlier), sheet.text]
