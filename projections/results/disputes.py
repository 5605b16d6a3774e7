"""Disputes, as they are handed in, listed and answered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from letopis.domain.common.running.disputes import DisputeAnswered, DisputeRaised
from letopis.domain.common.running.sheets import SheetCounted
from letopis.domain.core.events import PUBLIC
from letopis.domain.core.text import Message, Text

from ..answers import Answer
from ..document import Block, Chapter, Paragraph, Verbatim
from ..formatter import Formatter
from .rulings import SHORT_CODE

if TYPE_CHECKING:
    from ..json_types import DisputeJson

TITLE = Text("Dispute: {path:figure}, turn {turn:plain}", "Жалоба: {path:figure}, ход {turn:plain}")
NOTE = Text("{country:name}: “{note}”", "{country:name}: «{note}»")
WAITS = Text("It awaits the GM's answer. Nobody else sees it.", "Она ждёт ответа мастера. Больше её никто не видит.")
RECEIPT = Text("The receipt's code:", "Код квитанции:")
WHAT_NEXT = Text(
    "No figure has changed yet. Correct it with a ruling, or roll turn {turn:plain} back.",
    "Показатели пока прежние. Исправьте их распоряжением или откатите ход {turn:plain}.",
)
LISTED = Text("{title}: disputes", "{title}: жалобы")
NONE = Text("There are none.", "Жалоб нет.")
NOT_PUBLIC = Text(
    "A dispute is seen only by its country and the GM, so none is shown here. Look as one of them{@: (--as)|}.",
    "Жалобу видят только её автор и мастер, поэтому здесь их нет. Посмотрите от имени одного из них{@: (--as)|}.",
)
CODED = Text("{title} ({code})", "{title} ({code})")
WORKING, SHEET = (
    Text("The figure's working", "Как посчитан показатель"),
    Text("The sheet as sent", "Приказы, как они сданы"),
)
REPLAY = Text("The turn, replayed", "Повторный расчёт хода")
NO_SHEET = Text("No sheet of this country counted in that turn.", "В этом ходу приказов этой страны не было.")
SINCE_UNDONE = Text(
    "That turn was rolled back after the dispute was raised. What follows is as it stands now.",
    "После подачи жалобы этот ход откатили. Ниже — как дело обстоит сейчас.",
)


@dataclass(frozen=True)
class Dispute:
    raised: DisputeRaised
    turn: int
    attempt: int
    answered: DisputeAnswered | None = None

    def answer(self, formatter: Formatter) -> Answer:
        return formatter.answer(self.data(formatter), self.title(), lambda: [self._receipt(formatter)])

    def title(self) -> Message:
        return TITLE(path=self.raised.path.split("."), turn=self.turn)

    def data(self, formatter: Formatter) -> "DisputeJson":
        raised, answered = self.raised, self.answered
        return {
            "code": raised.code,
            "country": raised.country,
            "turn": self.turn,
            "attempt": self.attempt,
            "path": raised.path,
            "figure": formatter.figure(tuple(raised.path.split("."))),
            "note": raised.note,
            "entered_by": raised.entered_by,
            "status": "disputed" if not answered else "upheld" if answered.upheld else "rejected",
            "reason": answered.reason if answered else None,
        }

    def told(self, formatter: Formatter) -> list[Paragraph]:
        note = NOTE(country=self.raised.country, note=self.raised.note)
        return formatter.paragraphs([note, self.answered.sentence() if self.answered else WAITS()])

    def _receipt(self, formatter: Formatter) -> Chapter:
        last: list[Block] = []
        if not self.answered:
            last = [Paragraph(formatter(RECEIPT)), Verbatim(self.raised.code)]
        elif self.answered.upheld:
            last = [Paragraph(formatter(WHAT_NEXT, turn=self.turn))]
        return formatter.chapter(None, *self.told(formatter), *last)


def listing(formatter: Formatter, title: str, viewer: str, disputes: Sequence[Dispute]) -> Answer:
    def chapters() -> Iterator[Chapter]:
        for one in disputes:
            yield formatter.chapter(CODED(title=one.title(), code=one.raised.code[:SHORT_CODE]), *one.told(formatter))
        if not disputes:
            yield formatter.chapter(None, Paragraph(formatter(NOT_PUBLIC if viewer == PUBLIC else NONE)))

    return formatter.answer({"disputes": [one.data(formatter) for one in disputes]}, LISTED(title=title), chapters)


@dataclass(frozen=True)
class Evidence:
    """All that the GM needs in order to answer. An explanation or a replay that failed gives its reason instead."""

    dispute: Dispute
    undone: bool
    explanation: Answer | Message
    sheets: list[SheetCounted]
    replay: Answer | Message

    def answer(self, formatter: Formatter) -> Answer:
        return formatter.answer(self.dispute.data(formatter), self.dispute.title(), lambda: self._chapters(formatter))

    def _chapters(self, formatter: Formatter) -> Iterator[Chapter]:
        yield formatter.chapter(None, *self.dispute.told(formatter))
        if self.undone:
            yield formatter.chapter(None, Paragraph(formatter(SINCE_UNDONE)))
        yield formatter.chapter(WORKING, *_blocks(formatter, self.explanation))
        yield formatter.chapter(SHEET, *self._as_sent(formatter))
        yield formatter.chapter(REPLAY, *_blocks(formatter, self.replay))

    def _as_sent(self, formatter: Formatter) -> Iterator[Block]:
        for sheet in self.sheets:
            yield from (Verbatim(text) for text in (*(piece.text for piece in sheet.earlier), sheet.text) if text)
            yield Paragraph(formatter(sheet.sentence()))
        if not self.sheets:
            yield Paragraph(formatter(NO_SHEET))


def _blocks(formatter: Formatter, told: Answer | Message) -> list[Block]:
    if isinstance(told, Message):
        return [Paragraph(formatter(told))]
    return [block for chapter in told.document().chapters for block in chapter.blocks]
