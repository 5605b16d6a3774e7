"""From a message to a receipt. Nothing is handed in but by a button of a draft's latest answer."""

import secrets
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from letopis.replay import Expected, Refused, SheetRefused
from letopis.replay.front import GM, OVER_ALLOWANCE, Answer, Chapter, Document, Paragraph, Text, excerpt
from letopis.replay.front.chat import Items

from ..games import seconds
from ..messenger import Button
from ..notes import Draft, Part
from . import menu
from .exchange import Seat

# In seconds: how long the rest of a paste is waited for, after a short message and after one that looks cut.
QUIET, QUIET_AFTER_A_CUT = 1.0, 2.0
# A message that comes later than this is no part of the same paste.
SAME_PASTE = 5
MOST_PROBLEMS, MOST_SKIPS = 15, 3

HAND_IN, REPLACE = Text("Hand in", "Сдать"), Text("Hand in, in place of the earlier sheet", "Сдать вместо прежних")
ADD = Text("Add to the earlier sheet", "Добавить к прежним")
AT_ONCE = Text("Carry out at once", "Исполнить сразу")
CANCEL = Text("Cancel", "Отмена")
JOIN = Text("Join to my message before it", "Склеить с прошлым сообщением")
ELSEWHERE = Text("It is for {title}", "Это для игры {title}")
SKIP = Text("Line {line:plain} is not an order", "Строка {line:plain} — не приказ")
AT_LINE = Text("Line {line:plain}: {problem}", "Строка {line:plain}: {problem}")
CHOICE = Text("{number:plain}. {label}", "{number:plain}. {label}")
QUESTION = Text("A question before the sheet is handed in", "Вопрос перед сдачей приказов")
MORE = Text("And more: {count}.", "И ещё: {count}.")
MEND = Text("Edit your message, or send the sheet again.", "Исправьте сообщение или пришлите приказы заново.")
KEPT = Text(
    "The deadline has passed, so this is not handed in. I keep your message, and will come back to it if more time "
    "is given.",
    "Срок сдачи прошёл, поэтому приказы не сданы. Я сохранил сообщение и вернусь к нему, если срок продлят.",
)
CHANGED = Text(
    "Nothing was handed in, as things have changed since I read your message. I have read it again.",
    "Ничего не сдано: с тех пор как я прочёл сообщение, обстановка изменилась. Я прочёл его заново.",
)
CANCELLED = Text("That message is not handed in.", "Это сообщение не сдано.")
OLD_BUTTON = Text(
    "That button is out of date, so it did nothing. /status shows how things stand.",
    "Эта кнопка устарела и ничего не сделала. Как обстоят дела, покажет /status",
)


def write(seat: Seat, part: Part, *, is_edit: bool = False) -> None:
    draft = seat.binding.draft
    parts, before = [part], draft.parts if draft and draft.ticket and not is_edit else []
    if draft and draft.has(part):
        parts, before = [_edited(one, part) for one in draft.parts], draft.before
    elif draft and not is_edit and _goes_on(draft, part):
        parts, before = [*draft.parts, part], draft.before
    _begin(seat, parts, before, QUIET if part.cut is None or is_edit else QUIET_AFTER_A_CUT)


def _edited(old: Part, new: Part) -> Part:
    return old.model_copy(update={"text": new.text}) if old.message == new.message else old


def _goes_on(draft: Draft, part: Part) -> bool:
    last = draft.parts[-1]
    if last.cut is not None:
        return part.date - last.date <= SAME_PASTE and bool(draft.answer_at or draft.ticket)
    return part.date - last.date <= 1 and draft.answer_at is not None


def _begin(seat: Seat, parts: list[Part], before: list[Part], quiet: float = 0) -> None:
    """Of a paste that is too long, only enough is kept to refuse it."""
    most = seat.exchange.site.allowance.text
    while seat.is_player and len(parts) > 1 and sum(len(one.text) for one in parts[:-1]) > most:
        parts = [*parts[:-2], parts[-2].model_copy(update={"date": parts[-1].date, "cut": parts[-1].cut})]
    seat.binding.draft = Draft(parts=parts, before=before, answer_at=time.time() + quiet)


def is_due(draft: Draft | None, status: dict[str, Any]) -> bool:
    """Whether it waits for an answer now."""
    if not draft or draft.answer_at:
        return bool(draft and draft.answer_at and draft.answer_at <= time.time())
    return bool(draft.missed) and draft.missed != status["deadline"]


def answer(seat: Seat) -> None:
    draft, status = seat.binding.draft, seat.table.status(seat.holder)
    assert draft
    if draft.missed and draft.missed == status["deadline"]:
        return
    if draft.missed and (draft.turn, draft.stage) != (status["turn"], status["stage"]):
        seat.binding.draft = None
    elif draft.missed and draft.wanted:
        _hand_in(seat, draft, draft.wanted)
    else:
        _read(seat, draft, status)


def _read(seat: Seat, draft: Draft, status: Answer) -> None:
    draft.answer_at, draft.ticket, draft.missed, draft.wanted = None, secrets.token_hex(6), None, None
    draft.turn, draft.stage, draft.fingerprint = status["turn"], status["stage"], status["fingerprint"]
    draft.standing = status["receipts"].get(seat.holder, "")
    if seat.is_player and len(draft.text.encode()) > (most := seat.exchange.site.allowance.text):
        return seat.tell(OVER_ALLOWANCE(most=most))
    receipt = seat.table.check(seat.holder, draft.text, add=seat.holder == GM, **_reading(seat, draft))
    if receipt["accepted"]:
        return seat.show(receipt.document(), [*_ways_in(seat, draft), *_ways_out(seat, draft)])
    if _is_late(seat, status):
        draft.missed = status["deadline"]
        return seat.tell(KEPT)
    if question := next((one for one in receipt["problems"] if "choices" in one), None):
        return _ask(seat, draft, question)
    return _refuse(seat, draft, receipt)


def _reading(seat: Seat, draft: Draft) -> dict[str, Any]:
    allowance = seat.exchange.site.allowance if seat.is_player else None
    return {"skip_lines": draft.skipped, "answers": draft.answers, "by_player": seat.is_player, "allowance": allowance}


def _is_late(seat: Seat, status: Answer) -> bool:
    deadline = status["deadline"]
    return seat.is_player and not status["closed"] and bool(deadline) and seconds(deadline) < time.time()


def _ways_in(seat: Seat, draft: Draft) -> Iterator[Button]:
    """The GM's message adds to their sheet, so that one verdict does not drop the others."""
    if seat.holder == GM:
        yield seat.button(HAND_IN, "draft", draft.ticket, "add")
        if seat.table.check(GM, draft.text, now=True, **_reading(seat, draft))["accepted"]:
            yield seat.button(AT_ONCE, "draft", draft.ticket, "now")
        return
    yield seat.button(REPLACE if draft.standing else HAND_IN, "draft", draft.ticket, "whole")
    if draft.standing and seat.table.check(seat.holder, draft.text, add=True, **_reading(seat, draft))["accepted"]:
        yield seat.button(ADD, "draft", draft.ticket, "add")


def _ways_out(seat: Seat, draft: Draft) -> Iterator[Button]:
    if draft.before:
        yield seat.button(JOIN, "draft", draft.ticket, "join")
    for other in seat.exchange.seats:
        if other is not seat and other.is_player:
            yield seat.button(ELSEWHERE(title=other.title), "draft", draft.ticket, "move", other.tag)
    yield seat.button(CANCEL, "draft", draft.ticket, "cancel")


def _ask(seat: Seat, draft: Draft, question: dict[str, Any]) -> None:
    """A button is too small for a long choice, so the message lists them too."""
    choices = [seat.say(CHOICE, number=n, label=one["label"]) for n, one in enumerate(question["choices"], 1)]
    keys = [
        seat.button(excerpt(one), "draft", draft.ticket, "answer", question["id"], n)
        for n, one in enumerate(choices, 1)
    ]
    chapter = Chapter(seat.say(QUESTION), [Paragraph(_worded(seat, question)), *map(Paragraph, choices)])
    seat.show(Document(seat.heading(), seat.language, [chapter]), [*keys, *_ways_out(seat, draft)])


def _refuse(seat: Seat, draft: Draft, receipt: Answer) -> None:
    problems, say = receipt["problems"], seat.say
    more = [say(MORE, count=len(problems) - MOST_PROBLEMS)] if len(problems) > MOST_PROBLEMS else []
    told = Items([*(_worded(seat, one) for one in problems[:MOST_PROBLEMS]), *more])
    lines = sorted({one["line"] for one in problems if one["line"]})
    is_worth_skipping = len(lines) <= MOST_SKIPS and len(lines) < len(draft.text.strip().splitlines())
    skips = [seat.button(SKIP(line=line), "draft", draft.ticket, "skip", line) for line in lines if is_worth_skipping]
    document = replace(receipt.document(), chapters=[Chapter("", [told, Paragraph(say(MEND))])])
    seat.show(document, [*skips, *list(_ways_out(seat, draft))[:-1]])


def _worded(seat: Seat, problem: dict[str, Any]) -> str:
    message: str = problem["message"]
    return seat.say(AT_LINE, line=problem["line"], problem=message) if problem["line"] else message


def press(seat: Seat, words: str) -> None:
    ticket, *wish = words.split() or [""]
    draft = seat.binding.draft
    if not draft or not ticket or ticket != draft.ticket:
        return seat.tell(OLD_BUTTON)
    match wish:
        case ["whole" | "add" | "now" as way]:
            _hand_in(seat, draft, way)
        case ["answer", id, number] if number.isdecimal():
            draft.answers[id] = int(number)
            _read_again(seat, draft)
        case ["skip", line] if line.isdecimal():
            draft.skipped, draft.answers = [*draft.skipped, int(line)], {}
            _read_again(seat, draft)
        case ["join"]:
            _begin(seat, [*draft.before, *draft.parts], [])
        case ["move", tag]:
            for other in (other for other in seat.exchange.seats if other.tag == tag and other.is_player):
                seat.binding.draft, other.binding.chosen = None, time.time()
                _begin(other, draft.parts, [])
        case _:
            draft.ticket, draft.missed = "", None
            seat.tell(CANCELLED)
    return None


def _read_again(seat: Seat, draft: Draft, *preface: Text) -> None:
    status = seat.table.status(seat.holder)
    if (draft.turn, draft.stage) != (status["turn"], status["stage"]):
        draft.ticket, draft.missed = "", None
        return seat.tell(OLD_BUTTON)
    if preface:
        seat.tell(*preface)
    return _read(seat, draft, status)


def _hand_in(seat: Seat, draft: Draft, way: str) -> None:
    """Its ticket is the write's key, so a press that is heard again after a crash gets the first receipt."""
    try:
        receipt = seat.table.submit(
            seat.holder,
            draft.text,
            add=way == "add",
            now=way == "now",
            sent_at=datetime.fromtimestamp(draft.parts[0].date, UTC),
            turn=draft.turn,
            stage=draft.stage,
            expected=Expected(draft.fingerprint, draft.standing, f"chat/{seat.tag}/{draft.ticket}"),
            **_reading(seat, draft),
        )
    except Refused as refusal:
        if isinstance(refusal, SheetRefused) and _is_late(seat, status := seat.table.status(seat.holder)):
            draft.missed, draft.wanted = status["deadline"], way
            return seat.tell(KEPT)
        return _read_again(seat, draft, CHANGED)
    draft.ticket, draft.missed, draft.wanted = "", None, None
    return seat.show(receipt.document(), menu.buttons(seat, "status") if seat.holder == GM else [])
