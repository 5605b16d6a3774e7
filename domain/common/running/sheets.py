"""What becomes of a sheet. Its content reaches its country only when it counts, so a wrong paste never does."""

from typing import Annotated

from pydantic import Field

from ...core import limits
from ...core.events import GM, CountryEvent, Section
from ...core.models import Json, Model
from ...core.text import Message, Text
from .campaign import Lasting

# The stage of the GM's orders between turns. They are an appendix to the turn before.
BETWEEN_TURNS = -1
# Who enters the sheet of an absent country.
BOT = "(bot)"

Orders = Annotated[list[Json], Field(max_length=limits.ORDERS)]

PASS = Text("a pass", "пас")
BY_GM = Text("entered by the GM", "внесены мастером")
BY_ITSELF = Text("entered by the player", "внесены игроком")
BY_BOT = Text("automatic, as no sheet came", "составлены автоматически: игрок приказов не прислал")
LINES_SKIPPED = Text("{entered}; lines marked as prose: {lines}", "{entered}; строки, помеченные как текст: {lines}")


def entered(by: str) -> Text:
    return {"gm": BY_GM, BOT: BY_BOT}.get(by, BY_ITSELF)


class SheetEvent(CountryEvent):
    """Its country may be `gm`."""

    stage: int


class Piece(Model):
    """A message that a later one added to."""

    code: str
    text: str
    skipped_lines: list[int]
    sent_at: str | None


class WholeSheet(SheetEvent):
    """Its orders are those of all its pieces. Its text is the last piece's."""

    orders: Orders
    earlier: list[Piece]
    text: str
    skipped_lines: list[int]
    sent_at: str | None
    entered_by: str
    nonce: str
    code: str

    def sentence(self) -> Message:
        how = entered(self.entered_by)
        marked = LINES_SKIPPED(entered=how, lines=self.skipped_lines) if self.skipped_lines else how
        return self.says(country=self.country, orders=self.orders or PASS, entered=marked)


class SheetAccepted(WholeSheet, Lasting):
    says = Text(
        "{country:name}: a sheet is accepted ({entered}): {orders:order}",
        "{country:name}: приказы приняты ({entered}): {orders:order}",
    )

    def is_open_to(self, viewer: str) -> bool:
        """What the GM entered may be another player's message, pasted by mistake."""
        return viewer in (GM, self.entered_by)


class ReceiptIssued(SheetEvent, Lasting):
    code: str
    entered_by: str
    # The sheet holds the orders of the one before it too.
    adds: bool

    says = Text("{country:name}: receipt {code} ({entered}).", "{country:name}: квитанция {code} (приказы {entered}).")

    def sentence(self) -> Message:
        return self.says(**self.__dict__, entered=entered(self.entered_by))


class QuestionsAnswered(SheetEvent, Lasting):
    """The answers that a sheet was read by: for each question's id, the number of its choice."""

    since = 2

    code: str
    answers: dict[str, int]
    answered_by: str

    says = Text(
        "{country:name}: the questions on sheet {code} were answered by {who}: {answers}.",
        "{country:name}: на вопросы к приказам {code} ответил {who}: {answers}.",
    )

    def sentence(self) -> Message:
        answers = [f"{id}={choice}" for id, choice in self.answers.items()]
        who = Text("the GM", "мастер") if self.answered_by == GM else Text("the player", "игрок")
        return self.says(country=self.country, code=self.code, who=who, answers=answers)


class SheetRetracted(SheetEvent, Lasting):
    says = Text(
        "The GM retracts {country:whose your last sheet}.", "Мастер отзывает {country:whose ваши последние приказы}."
    )


class RetractionExplained(SheetEvent, Lasting):
    code: str
    reason: str

    says = Text("Sheet {code} was retracted. Reason: {reason}", "Приказы {code} отозваны. Причина: {reason}")


class SheetCounted(WholeSheet):
    section = Section.ORDERS
    says = Text(
        "{country:whose your orders} ({entered}): {orders:order}",
        "{country:whose ваши приказы} ({entered}): {orders:order}",
    )


class SheetSetAside(SheetEvent):
    code: str

    section = Section.VOID
    says = Text(
        "{country:whose your whole sheet} is set aside, as it no longer holds.",
        "{country:whose ваши приказы} не учтены: они больше не подходят к положению в игре.",
    )


class SheetsChanged(Lasting):
    """A reopened turn was resolved with other sheets, so whoever saw the dice of later turns may gain by it."""

    says = Text("The sheets differ from the last resolution's.", "Приказы не те, что были при прошлом расчёте.")


class OrdersOpened(CountryEvent):
    """A counted sheet, as `declassify` shows it."""

    orders: Orders
    text: str | None

    section = Section.INTELLIGENCE
    says = Text(
        "{country:name} had ordered: {orders:order}.{text}", "{country:whose ваши приказы}: {orders:order}.{text}"
    )

    def sentence(self) -> Message:
        sent = Text(" As sent: {text}", " Исходное сообщение: {text}")(text=self.text) if self.text else ""
        return self.says(country=self.country, orders=self.orders, text=sent)
