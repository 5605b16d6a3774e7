"""The GM's desk. Each step is a function here, and a form in templates/desk/."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response

from letopis.replay import Campaign, Expected, Refused, SheetRefused, UsageError
from letopis.replay.front import GM, Answer, PreviewOutdated
from letopis.replay.front.desk import dossiers, formatter_for, own_orders, tells_of_lost_dice
from letopis.replay.front.pages import forms_for

from ..bodies import Fields
from ..problems import BAD_PARAMETER, status_of
from ..retries import Seen
from ..seats import Master, Seat
from . import closing
from .frame import framed

# These were chosen for one resolution, and must not pass to another.
FOR_ONE_STEP = ("force", "salt", "keep_dice", "preview", "beacon")

router = APIRouter()


@router.get("/page/desk")
def desk(request: Request, seat: Master) -> Response:
    with seat.table() as table:
        return show(request, seat, table)


@router.post("/page/desk")
def act(request: Request, seat: Master, form: Fields, seen: Seen) -> Response:
    with seat.table() as table:
        try:
            if doubts := _doubts(table, form):
                return show(request, seat, table, 200, form, doubts=doubts)
            outcome = STEPS.get(form.get("do", ""), _unknown)(table, form, seen)
        except PreviewOutdated as error:
            problem = table.say(error.message)
            return show(request, seat, table, 409, form | {"preview": ""}, problem=problem, outdated=True)
        except SheetRefused as refusal:
            return show(request, seat, table, 422, form, problem=refusal.verdict["problems"][0]["message"])
        except (Refused, UsageError) as error:
            problem, dice_lost = table.say(error.message), tells_of_lost_dice(error.message)
            return show(request, seat, table, status_of(error), form, problem=problem, dice_lost=dice_lost)
        # The turn is then resolved with the salt and the sheets that it was previewed with.
        kept = form | {"preview": outcome["preview"]} if "preview" in outcome else {}
        return show(request, seat, table, 200, kept, outcome=outcome)


def show(
    request: Request, seat: Seat, table: Campaign, code: int = 200, form: Fields | None = None, **values: Any
) -> Response:
    """A form that was sent comes back filled in."""
    status, form = table.status(), form or {}
    if form.get("fingerprint") != status["fingerprint"]:
        form = {name: value for name, value in form.items() if name not in FOR_ONE_STEP}
    shown: dict[str, Any] = {"doubts": [], "outdated": False, "dice_lost": False}
    return framed(request, seat, table, "desk", code, status=status, form=form, **_own(table, status) | shown | values)


def _own(table: Campaign, status: Answer) -> dict[str, Any]:
    """What the GM has to judge, has ordered, and may order."""
    formatter, stale = formatter_for(table, GM), status["stale_verdicts"]
    return {
        "dossiers": dossiers(table, {action["country"] for action in status["actions"]}),
        "own": [{"text": formatter.order(order), "stale": order in stale} for order in own_orders(table)],
        "closing": table.closing(),
        "disputes": table.disputes(GM, waiting=True)["disputes"],
        "order_forms": forms_for(formatter, GM),
    }


def _preview(table: Campaign, form: Fields, seen: Expected) -> Answer:
    return table.resolve(
        force=True, dry_run=True, **_dice(form), beacon=closing.pasted(form.get("beacon")), expected=seen
    )


def _resolve(table: Campaign, form: Fields, seen: Expected) -> Answer:
    beacon = closing.pasted(form.get("beacon"))
    return table.resolve(force="force" in form, **_dice(form), beacon=beacon, expected=_as_previewed(form, seen))


def _redo(table: Campaign, form: Fields, seen: Expected) -> Answer:
    return table.redo(force="force" in form, **_dice(form), expected=_as_previewed(form, seen))


def _rollback(table: Campaign, form: Fields, seen: Expected) -> Answer:
    return table.rollback(_turn(form), form.get("reason", ""), expected=seen)


def _reveal(table: Campaign, form: Fields, seen: Expected) -> Answer:
    return table.reveal(_turn(form) if form.get("turn") else None, expected=seen)


def _deadline(table: Campaign, form: Fields, seen: Expected) -> Answer:
    return table.set_deadline(_time(form), expected=seen)


def _lift(table: Campaign, form: Fields, seen: Expected) -> Answer:
    return table.set_deadline(None, expected=seen)


def _retract(table: Campaign, form: Fields, seen: Expected) -> Answer:
    code = form.get("receipt") or form.get("code", "")
    return table.retract(form.get("who", ""), form.get("reason", ""), receipt=code, expected=seen)


def _drop(table: Campaign, form: Fields, seen: Expected) -> Answer:
    """The form names the sheet that it showed, so a place means the same order."""
    kept = [order for place, order in enumerate(own_orders(table), 1) if str(place) != form.get("place")]
    return table.submit(GM, kept, expected=replace(seen, receipt=form.get("receipt", "")))


def _unknown(table: Campaign, form: Fields, seen: Expected) -> Answer:
    raise UsageError(BAD_PARAMETER(names="do"))


STEPS: dict[str, Callable[[Campaign, Fields, Expected], Answer]] = {
    "preview": _preview,
    "resolve": _resolve,
    "close": closing.close,
    "reopen": closing.reopen,
    "redo": _redo,
    "rollback": _rollback,
    "reveal": _reveal,
    "deadline": _deadline,
    "lift": _lift,
    "retract": _retract,
    "drop": _drop,
}


def _as_previewed(form: Fields, seen: Expected) -> Expected:
    return replace(seen, preview=form.get("preview") or None)


def _doubts(table: Campaign, form: Fields) -> list[str]:
    """A stale form is not asked about: the answer would be sent for the turn that is open now."""
    asks = form.get("do") == "deadline" and "sure" not in form
    return table.time_warnings(_time(form)) if asks and form.get("fingerprint") == table.status()["fingerprint"] else []


def _time(form: Fields) -> str:
    return f"{form.get('time', '')} {form.get('zone') or 'UTC'}"


def _dice(form: Fields) -> dict[str, Any]:
    return {"salt": form.get("salt") or None, "keep_dice": "keep_dice" in form}


def _turn(form: Fields) -> int:
    try:
        return int(form.get("turn", ""))
    except ValueError:
        raise UsageError(BAD_PARAMETER(names="turn")) from None
