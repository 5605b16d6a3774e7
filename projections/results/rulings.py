"""The GM's rulings between turns: one in a list, and one that was taken back."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from letopis.domain.common.running.sheets import SheetAccepted
from letopis.domain.core.events import GM
from letopis.domain.core.text import Message, Text

from ..answers import Answer
from ..document import Chapter
from ..formatter import Formatter
from ..receipts import BROKEN, BROKEN_SHEET

if TYPE_CHECKING:
    from ..json_types import RetractionJson, RulingJson

RulingState = Literal["in_effect", "set_aside", "waiting"]

# So much of its code is enough to name a ruling.
SHORT_CODE = 8

STATES = {
    "in_effect": Text("{orders:order} (carried out)", "{orders:order} (исполнено)"),
    "set_aside": Text("{orders:order} (set aside)", "{orders:order} (не исполнено)"),
    "waiting": Text(
        "{orders:order} (rolled back; it will be made again after turn {turn:plain})",
        "{orders:order} (отменено откатом; повторится после хода {turn:plain})",
    ),
}
RETRACTED = Text("The ruling is taken back", "Распоряжение отозвано")
TAKEN_BACK = Text("Taken back: {orders:order}", "Отозвано: {orders:order}")
NOT_AGAIN = Text("It will not be made again after turn {turn:plain}.", "После хода {turn:plain} оно не повторится.")
UNDONE = Text(
    "All that it changed is as it was, and other rulings stay. Everyone sees that a ruling was taken back, but not "
    "why. If you posted a report with it, post that of turn {turn:plain} again. The new fingerprint: {fingerprint}",
    "Всё, что оно изменило, возвращено; остальные распоряжения в силе. Саму отмену видят все, причину — только вы. "
    "Если отчёт с ним уже опубликован, опубликуйте отчёт за ход {turn:plain} заново. Новый отпечаток: {fingerprint}",
)


class Ruling(NamedTuple):
    # It comes after this turn.
    turn: int
    number: int
    sheet: SheetAccepted
    state: RulingState

    def sentence(self) -> Message:
        return STATES[self.state](orders=self.sheet.orders, turn=self.turn)

    def data(self, formatter: Formatter) -> "RulingJson":
        return {
            "code": self.sheet.code,
            "after": self.turn,
            "state": self.state,
            "orders": self.sheet.orders,
            "text": formatter(self.sentence()),
        }


@dataclass(frozen=True)
class RulingTakenBack:
    ruling: Ruling
    # The code of the last that is left after the same turn.
    last_left: str | None
    # If it had been carried out: the new fingerprint, and the standing sheets that needed it.
    fingerprint: str | None
    broken: dict[str, list[Message]]

    def answer(self, formatter: Formatter) -> Answer:
        data: RetractionJson = {
            "country": GM,
            "turn": self.ruling.turn,
            "retracted": self.ruling.sheet.code,
            "standing": self.last_left,
            "fingerprint": self.fingerprint,
            "no_longer_hold": sorted(self.broken),
        }
        return formatter.answer(data, RETRACTED(), lambda: self._chapters(formatter))

    def _chapters(self, formatter: Formatter) -> Iterator[Chapter]:
        turn = self.ruling.turn
        outcome = UNDONE(turn=turn, fingerprint=self.fingerprint) if self.fingerprint else NOT_AGAIN(turn=turn)
        yield formatter.chapter(None, *formatter.paragraphs([TAKEN_BACK(orders=self.ruling.sheet.orders), outcome]))
        broken = (BROKEN_SHEET(country=id, problems=problems) for id, problems in self.broken.items())
        yield formatter.chapter(BROKEN, formatter.items(broken))
