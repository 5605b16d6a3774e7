"""The GM's desk."""

from typing import Any

from fastapi import APIRouter, Request, Response

from letopis.replay import Campaign, Expected, Refused, UsageError
from letopis.replay.front import Answer

from ..bodies import Fields
from ..problems import BAD_PARAMETER, status_of
from ..seats import Master, Seat
from .frame import framed

router = APIRouter()


@router.get("/page/desk")
def desk(request: Request, seat: Master) -> Response:
    with seat.table() as table:
        return show(request, seat, table)


@router.post("/page/desk")
def act(request: Request, seat: Master, form: Fields) -> Response:
    with seat.table() as table:
        try:
            if form.get("do") == "deadline" and "sure" not in form and (doubts := table.time_warnings(_time(form))):
                return show(request, seat, table, doubts=doubts, form=form)
            outcome = _take_step(table, form)
        except (Refused, UsageError) as error:
            return show(request, seat, table, status_of(error), problem=table.say(error.message), form=form)
        # The turn is then resolved with the salt that it was previewed with.
        return show(request, seat, table, outcome=outcome, form=form if form["do"] == "preview" else {})


def show(request: Request, seat: Seat, table: Campaign, code: int = 200, **values: Any) -> Response:
    return framed(
        request, seat, table, "desk", code, **{"outcome": None, "problem": None, "doubts": [], "form": {}, **values}
    )


def _take_step(table: Campaign, form: Fields) -> Answer:
    seen = Expected(form.get("fingerprint", ""), form.get("receipt", ""))
    match form.get("do"):
        case "preview":
            return table.resolve(force=True, dry_run=True, **_dice(form), expected=seen)
        case "resolve":
            return table.resolve(force="force" in form, **_dice(form), expected=seen)
        case "redo":
            return table.redo(**_dice(form), expected=seen)
        case "rollback":
            return table.rollback(_turn(form), form.get("reason", ""), expected=seen)
        case "reveal":
            return table.reveal(_turn(form) if form.get("turn") else None, expected=seen)
        case "deadline":
            return table.set_deadline(_time(form), expected=seen)
        case "lift":
            return table.set_deadline(None, expected=seen)
        case "retract":
            return table.retract(form.get("who", ""), form.get("reason", ""), expected=seen)
    raise UsageError(BAD_PARAMETER(names="do"))


def _time(form: Fields) -> str:
    return f"{form.get('time', '')} {form.get('zone') or 'UTC'}"


def _dice(form: Fields) -> dict[str, Any]:
    return {"salt": form.get("salt") or None, "keep_dice": "keep_dice" in form}


def _turn(form: Fields) -> int:
    try:
        return int(form.get("turn", ""))
    except ValueError:
        raise UsageError(BAD_PARAMETER(names="turn")) from None
