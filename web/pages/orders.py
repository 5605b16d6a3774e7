"""The order form: a player's own, any country's for the GM, or the GM's own, for the turn's end or for now."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from letopis.replay import Campaign, Expected, Refused, SheetRefused
from letopis.replay.front import GM, Answer, Repeated, Text, limits
from letopis.replay.front.pages import cards, gallery

from ..bodies import Fields
from ..rendering import page
from ..retries import Seen
from ..seats import Anyone, Author, Seat
from . import desk, turns
from .answers import Answers
from .frame import framed

GM_ENTERED = Text(
    "the GM has already entered orders for you; to replace them, tick the box above the button",
    "мастер уже внёс за вас приказы; чтобы заменить их, поставьте галочку над кнопкой",
)

router = APIRouter()


@router.get("/page/orders")
def form(request: Request, seat: Anyone, author: Author, now: bool = False) -> Response:
    with seat.table() as table:
        return show(request, seat, table, author, now=now)


@router.post("/page/orders")
def send(request: Request, seat: Anyone, author: Author, fields: Fields, seen: Seen) -> Response:
    """Whatever goes wrong, the page comes back with the text in it."""
    text = fields.get("sheet", "")
    with seat.table() as table:
        try:
            if fields.get("do") == "again":
                fields = fields | {"sheet": table.prompt(author).last_orders}
            if fields.get("do") in ("check", "again") or "answer" in fields:
                return show(request, seat, table, author, typed=fields, checked=_check(seat, table, author, fields))
            receipt = _hand_in(seat, table, author, fields, seen)
        except SheetRefused as refusal:
            code = 413 if len(text.encode()) > (seat.allowance.text if seat.allowance else limits.FILE_BYTES) else 422
            return show(request, seat, table, author, code, typed=fields, checked=refusal.verdict)
        except Refused as refusal:
            return show(request, seat, table, author, 409, typed=fields, problem=table.say(refusal.message))
        if "fingerprint" in receipt:
            return desk.show(request, seat, table, outcome=receipt)
        if isinstance(receipt, Repeated) and receipt["code"] != table.status(seat.holder)["receipts"].get(author):
            return show(request, seat, table, author, first_answer=receipt)
    return RedirectResponse(seat.url("/page/orders", who=author if seat.holder == GM else None) + "#receipt", 303)


@router.post("/page/verdict")
def checked(request: Request, seat: Anyone, author: Author, fields: Fields) -> Response:
    """The part of the page that the script renews as the player types."""
    with seat.table() as table:
        found = _check(seat, table, author, fields)
        return page(
            request,
            "orders/checked",
            checked=found,
            text=fields.get("sheet", ""),
            typed=fields,
            answers=Answers.of(fields),
        )


def show(
    request: Request,
    seat: Seat,
    table: Campaign,
    author: str,
    code: int = 200,
    typed: Fields | None = None,
    now: bool = False,
    **more: Any,
) -> Response:
    status, told = table.status(seat.holder), table.report_parts(author)
    now = author == GM and (now or "now" in (typed or {}))
    prompt, standing = table.prompt(author), None if now else table.standing(author, seat.holder)
    stored = (standing and standing.text) or ""
    values = {
        "status": status,
        "author": author,
        "prompt": prompt,
        "open_turn": told.formatter(told.next_heading()),
        "examples": told.examples(),
        "fields": gallery.unfinished_fields(told),
        # It was entered by the GM, and the player may not read it yet.
        "unseen": standing is not None and standing.text is None,
        "standing": standing and standing.receipt,
        "stored": stored,
        "text": stored if typed is None else typed.get("sheet", ""),
        "typed": typed,
        "answers": Answers.of(typed or {}),
        "headline": cards.headline(told.formatter, author),
        "checked": None,
        "problem": None,
        "now": now,
        "first_answer": None,
    }
    return framed(request, seat, table, "orders", code, **values | turns.news(told) | more)


def _check(seat: Seat, table: Campaign, author: str, fields: Fields) -> Answer:
    seen = Expected(fields.get("fingerprint", ""))
    return table.check(
        author,
        fields.get("sheet", "").encode(),
        answers=Answers.of(fields).given,
        now="now" in fields,
        by_player=seat.holder != GM,
        allowance=seat.allowance,
        expected=seen,
    )


def _hand_in(seat: Seat, table: Campaign, author: str, fields: Fields, seen: Expected) -> Answer:
    if seat.holder != GM and "replace" not in fields:
        status = table.status(author)
        # If the page showed another sheet, the submission itself is refused as stale.
        if status["entered_by"].get(author) == GM and seen.receipt in (None, status["receipts"][author]):
            raise Refused(GM_ENTERED())
    return table.submit(
        author,
        fields.get("sheet", "").encode(),
        answers=Answers.of(fields).given,
        now="now" in fields,
        repeat="repeat" in fields,
        by_player=seat.holder != GM,
        allowance=seat.allowance,
        expected=seen,
    )
