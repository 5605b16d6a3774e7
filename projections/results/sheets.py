"""A sheet that stands, was retracted or was suggested, and the deadline for sheets."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from letopis.domain.common.running.sheets import SheetAccepted
from letopis.domain.core.events import GM
from letopis.domain.core.models import Json
from letopis.domain.core.text import Message, Text

from ..answers import Answer
from ..document import Document
from ..formatter import Formatter
from ..receipts import Receipt, receipt

if TYPE_CHECKING:
    from ..json_types import DeadlineJson, RetractionJson, SuggestionJson

RETRACTED = Text(
    "{country:name}, turn {turn:plain}: the last sheet is retracted",
    "{country:name}, ход {turn:plain}: последние приказы отозваны",
)
TAKEN_BACK = Text(
    "Taken back (do not pass this on): {orders:order}", "Отозвано (игроку не пересылайте): {orders:order}"
)
RESTORED = Text("The sheet before it stands again: {orders:order}", "Снова в силе предыдущие приказы: {orders:order}")
NONE_LEFT = Text("No sheet stands now; one is awaited.", "Теперь приказов нет; они ожидаются.")
DEADLINE = Text("Turn {turn:plain}, the deadline: {time:time}", "Ход {turn:plain}, срок сдачи: {time:time}")
SUGGESTED = Text("{country:name}, turn {turn:plain}: a bot's sheet", "{country:name}, ход {turn:plain}: приказы бота")


@dataclass
class StandingSheet:
    receipt: Receipt
    # Its orders as they can be handed in again, or None if the viewer may not read them.
    text: str | None
    # A long sheet's page is loaded again and again, so it is put into words once.
    _document: Document | None = None

    def answer(self, formatter: Formatter) -> Answer:
        told = receipt(formatter, self.receipt)

        def written_once() -> Document:
            self._document = self._document or told.document()
            return self._document

        if self.text is not None:
            return Answer(told, written_once)
        # Only the last chapter, with the code: an empty list of orders would read as a pass.
        document = told.document()
        return Answer(told | {"orders": None}, lambda: replace(document, chapters=document.chapters[-1:]))


@dataclass(frozen=True)
class Retraction:
    turn: int
    sheet: SheetAccepted
    # The one that stands again.
    earlier: SheetAccepted | None

    def answer(self, formatter: Formatter) -> Answer:
        author = self.sheet.country
        data: RetractionJson = {
            "country": author,
            "turn": self.turn,
            "retracted": self.sheet.code,
            "standing": self.earlier.code if self.earlier else None,
        }
        return formatter.notice(data, RETRACTED(country=author, turn=self.turn), *self._sentences())

    def _sentences(self) -> Iterator[Message]:
        yield TAKEN_BACK(orders=self.sheet.orders)
        if self.earlier:
            yield RESTORED(orders=self.earlier.orders)
        elif self.sheet.country != GM:
            yield NONE_LEFT()


@dataclass(frozen=True)
class Deadline:
    turn: int
    time: str | None
    warnings: list[Message]

    def answer(self, formatter: Formatter) -> Answer:
        warnings = [formatter(warning) for warning in self.warnings]
        data: DeadlineJson = {"turn": self.turn, "deadline": self.time, "warnings": warnings}
        return formatter.notice(data, DEADLINE(turn=self.turn, time=self.time), *self.warnings)


@dataclass(frozen=True)
class Suggestion:
    country: str
    turn: int
    orders: list[Json]

    def answer(self, formatter: Formatter) -> Answer:
        from letopis.domain.notation.blank import BEGIN, END

        title = SUGGESTED(country=self.country, turn=self.turn)
        remark = " ".join(formatter.marked(formatter(title)).split())
        lines = [formatter(BEGIN), f"// {remark}", *map(formatter.order, self.orders), formatter(END)]
        data: SuggestionJson = {"orders": self.orders, "text": "\n".join(lines)}
        return formatter.notice(data, title)
