"""The GM's page for the schedule, and for the players who keep to it or do not."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from letopis.replay import Campaign, Expected, UsageError
from letopis.replay.front import Answer, Formatter, Language
from letopis.replay.front.timekeeping import length

from ..bodies import Fields
from ..problems import BAD_PARAMETER
from ..retries import Seen
from ..seats import Master, Seat
from .frame import acted, framed

DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

router = APIRouter()


@router.get("/page/schedule")
def schedule(request: Request, seat: Master) -> Response:
    with seat.table() as table:
        return _show(request, seat, table)


@router.post("/page/schedule")
def act(request: Request, seat: Master, form: Fields, seen: Seen) -> Response:
    with seat.table() as table:
        step = partial(_take_step, table, form, Expected(key=seen.key))
        typed = {"form": form} if form.get("do") == "set" else {}
        return acted(table, step, partial(_show, request, seat, table), **typed)


def _show(request: Request, seat: Seat, table: Campaign, code: int = 200, **values: Any) -> Response:
    status = table.status()
    usual = {
        "form": _as_form(status["schedule"], status["timezone"], table.language),
        "days": DAYS,
        "plan": table.schedule().document(),
        "attendance": table.attendance(),
    }
    return framed(request, seat, table, "schedule", code, status=status, **usual | values)


def _take_step(table: Campaign, form: Fields, seen: Expected) -> Answer:
    match form.get("do"):
        case "set":
            grace, wait = (form.get(key, "").strip() or "off" for key in ("grace", "wait"))
            early, close, zone = "early" in form, "close" in form, form.get("zone", "").strip() or None
            return table.set_schedule(
                _when(form), zone=zone, early=early, grace=grace, close=close, wait=wait, expected=seen
            )
        case "pause":
            return table.set_schedule("pause", until=form.get("until") or None, expected=seen)
        case "resume" | "off":
            return table.set_schedule(form["do"], expected=seen)
        case "replace":
            return table.change_player(form.get("who", ""), form.get("player", ""), expected=seen)
    raise UsageError(BAD_PARAMETER(names="do"))


def _when(form: Fields) -> str:
    if form.get("kind") == "every":
        return f"every {form.get('every', '')}"
    return " ".join([*(day for day in DAYS if day in form), form.get("clocks", "")]).strip() or "?"


def _as_form(plan: dict[str, Any] | None, zone: str | None, language: Language) -> Fields:
    if not plan:
        return {"kind": "weekly", "clocks": "21:00", "zone": zone or ""}
    ticked = [*(DAYS[day] for day in plan["days"]), *(key for key in ("early", "close") if plan[key])]
    return {
        **dict.fromkeys(ticked, "on"),
        "kind": "every" if plan["every"] else "weekly",
        "clocks": ", ".join(plan["clocks"]),
        "zone": plan["zone"],
        "every": _typed(plan["every"] or None, language),
        "grace": _typed(plan["grace"] or None, language),
        "wait": _typed(plan["wait"], language),
    }


def _typed(seconds: int | None, language: Language) -> str:
    return "" if seconds is None else Formatter(language)(length(seconds))
