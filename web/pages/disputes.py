"""“This figure is wrong.” A player raises a dispute and reads the answer; the GM weighs it and answers."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from letopis.replay import Campaign, Expected, UsageError
from letopis.replay.front import GM, PUBLIC, Answer

from ..bodies import Fields
from ..problems import BAD_PARAMETER, GM_ONLY, NO_DISPUTES, Problem
from ..retries import Seen
from ..seats import Anyone, Seat
from .frame import acted, framed

router = APIRouter()


@router.get("/page/disputes")
def disputes(request: Request, seat: Anyone, code: str | None = None) -> Response:
    with seat.table() as table:
        return _show(request, seat, table, weighed=table.evidence(code) if code and seat.holder == GM else None)


@router.post("/page/disputes")
def act(request: Request, seat: Anyone, form: Fields, seen: Seen) -> Response:
    """A dispute names its turn, so it holds though the game has moved on."""
    step = _raise if form.get("do") == "dispute" else _answer
    with seat.table() as table:
        taken = partial(step, seat, table, form, Expected(key=seen.key))
        return acted(table, taken, partial(_show, request, seat, table), form=form)


def complainant(seat: Seat, who: str | None) -> str:
    if (country := seat.acting_as(who)) == PUBLIC:
        raise Problem(403, NO_DISPUTES)
    return country


def _raise(seat: Seat, table: Campaign, form: Fields, key: Expected) -> Answer:
    country, turn = complainant(seat, form.get("who")), form.get("turn", "")
    if not (turn.isdecimal() and len(turn) < 10):
        raise UsageError(BAD_PARAMETER(names="turn"))
    path, note = form.get("path", ""), form.get("note", "")
    return table.dispute(country, path, note, turn=int(turn), by_player=seat.holder != GM, expected=key)


def _answer(seat: Seat, table: Campaign, form: Fields, key: Expected) -> Answer:
    if seat.holder != GM:
        raise Problem(403, GM_ONLY)
    if form.get("do") not in ("uphold", "reject"):
        raise UsageError(BAD_PARAMETER(names="do"))
    return table.answer_dispute(
        form.get("code", ""), form.get("reason", ""), upheld=form["do"] == "uphold", expected=key
    )


def _show(request: Request, seat: Seat, table: Campaign, code: int = 200, **values: Any) -> Response:
    shown: dict[str, Any] = {"weighed": None, "form": {}}
    listed = table.disputes(seat.holder)["disputes"]
    return framed(request, seat, table, "disputes", code, disputes=listed, **shown | values)
