"""The order form: a player's own, any country's for the GM, or the GM's own, for the turn's end or for now."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from letopis.replay import Campaign, Expected, Refused, SheetRefused
from letopis.replay.front import GM, Answer, Repeated, limits
from letopis.replay.front.pages import cards

from ..bodies import Fields
from ..rendering import page
from ..retries import Seen
from ..seats import Anyone, Author, Seat
from . import desk, turns
from .frame import framed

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
            if fields.get("do") == "check":
                return show(request, seat, table, author, typed=fields, verdict=_check(seat, table, author, fields))
            receipt = _hand_in(seat, table, author, fields, seen)
        except SheetRefused as refusal:
            code = 413 if len(text.encode()) > (seat.allowance.text if seat.allowance else limits.FILE_BYTES) else 422
            return show(request, seat, table, author, code, typed=fields, verdict=refusal.verdict)
        except Refused as refusal:
            return show(request, seat, table, author, 409, typed=fields, problem=table.say(refusal.message))
        if "fingerprint" in receipt:
            return desk.show(request, seat, table, outcome=receipt)
        if isinstance(receipt, Repeated) and receipt["code"] != table.status(seat.holder)["receipts"].get(author):
            return show(request, seat, table, author, first_answer=receipt)
    return RedirectResponse(seat.url("/page/orders", who=author if seat.holder == GM else None) + "#receipt", 303)


@router.post("/page/verdict")
def verdict(request: Request, seat: Anyone, author: Author, fields: Fields) -> Response:
    """The part of the page that the script renews as the player types."""
    with seat.table() as table:
        return page(request, "verdict", verdict=_check(seat, table, author, fields), text=fields.get("sheet", ""))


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
    blank, standing = told.form(), None if now else table.standing(author, seat.holder)
    stored = standing.text if standing and standing.text is not None else blank
    values = {
        "status": status,
        "author": author,
        "blank": blank,
        "standing": standing and standing.receipt,
        "stored": stored,
        "text": stored if typed is None else typed.get("sheet", ""),
        "typed": typed,
        "headline": cards.headline(told.formatter, author),
        "verdict": None,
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
        now="now" in fields,
        by_player=seat.holder != GM,
        allowance=seat.allowance,
        expected=seen,
    )


def _hand_in(seat: Seat, table: Campaign, author: str, fields: Fields, seen: Expected) -> Answer:
    return table.submit(
        author,
        fields.get("sheet", "").encode(),
        now="now" in fields,
        repeat="repeat" in fields,
        by_player=seat.holder != GM,
        allowance=seat.allowance,
        expected=seen,
    )
