"""The GM's desk."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response

from letopis.domain.core.errors import Refused, UsageError
from letopis.projections.answers import Answer

from ..bodies import Fields
from ..problems import BAD_PARAMETER, status_of
from ..seats import Master, Seat
from ..table import Table
from .frame import framed

STEPS: dict[str, Callable[[Table, Fields], Answer]] = {
    "preview": lambda table, form: table.resolve(force=True, dry_run=True, **_dice(form)),
    "resolve": lambda table, form: table.resolve(force="force" in form, **_dice(form)),
    "redo": lambda table, form: table.redo(**_dice(form)),
    "rollback": lambda table, form: table.rollback(_turn(form), form.get("reason", "")),
    "reveal": lambda table, form: table.reveal(_turn(form) if form.get("turn") else None),
    "deadline": lambda table, form: table.set_deadline(form.get("time", "") + (form.get("zone") or "Z")),
    "lift": lambda table, form: table.set_deadline(None),
    "retract": lambda table, form: table.retract(form.get("who", ""), form.get("reason", "")),
}

router = APIRouter()


@router.get("/page/desk")
def desk(request: Request, seat: Master) -> Response:
    with seat.table() as table:
        return show(request, seat, table)


@router.post("/page/desk")
def act(request: Request, seat: Master, form: Fields) -> Response:
    with seat.table() as table:
        try:
            outcome = _take_step(table, form)
        except (Refused, UsageError) as error:
            return show(request, seat, table, status_of(error), problem=table.say(error.message), form=form)
        # The turn is then resolved with the salt that it was previewed with.
        return show(request, seat, table, outcome=outcome, form=form if form["do"] == "preview" else {})


def show(request: Request, seat: Seat, table: Table, code: int = 200, **values: Any) -> Response:
    return framed(request, seat, table, "desk", code, **{"outcome": None, "problem": None, "form": {}, **values})


def _take_step(table: Table, form: Fields) -> Answer:
    if not (step := STEPS.get(form.get("do", ""))):
        raise UsageError(BAD_PARAMETER(names="do"))
    author = table.author(form.get("who", "")) if form["do"] == "retract" else None
    return step(table.pinned(form.get("fingerprint", ""), author, form.get("receipt", "")), form)


def _dice(form: Fields) -> dict[str, Any]:
    return {"salt": form.get("salt") or None, "keep_dice": "keep_dice" in form}


def _turn(form: Fields) -> int:
    try:
        return int(form.get("turn", ""))
    except ValueError:
        raise UsageError(BAD_PARAMETER(names="turn")) from None
