"""The GM's orders as small forms, a verdict among them; and the verdicts that were given."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from letopis.replay import Campaign, Expected, Refused, SheetRefused
from letopis.replay.front import GM, Answer, Invalid, Text
from letopis.replay.front.desk import dossiers, formatter_for
from letopis.replay.front.pages import OrderForm, forms_for

from ..bodies import Fields, digest
from ..problems import UNKNOWN, Problem
from ..rendering import page
from ..retries import Seen
from ..seats import Anyone, Master, Seat, Viewer
from . import desk
from .frame import framed

ACTION_CHANGED = Text(
    "the player has changed this action meanwhile, so nothing is saved; read it again, and then save your verdict",
    "игрок тем временем изменил это действие, поэтому ничего не сохранено; перечитайте его и сохраните вердикт заново",
)
ACTION_GONE = Text(
    "there is no such action now: the player has dropped it, or the turn is resolved",
    "такого действия сейчас нет: игрок его снял или ход уже посчитан",
)

router = APIRouter()


@router.get("/page/verdicts")
def verdicts(request: Request, seat: Anyone, viewer: Viewer, find: str = "") -> Response:
    with seat.table() as table:
        listed = table.verdicts(viewer, find).document()
        return framed(request, seat, table, "verdicts", listed=listed, find=find, viewer=viewer)


@router.get("/page/form")
def blank(
    request: Request, seat: Master, order: str = "adjust", now: bool = False, country: str = "", action: str = ""
) -> Response:
    """A verdict that was saved comes filled in."""
    fields = {"order": order, "country": country, "action": action} | ({"now": "on"} if now else {})
    with seat.table() as table:
        form, judged = _form(table, fields), _action(table, fields)
        if order == "verdict" and not judged:
            return desk.show(request, seat, table, 409, problem=table.say(ACTION_GONE()))
        filled = form.values(judged["verdict"]) if judged and "verdict" in judged else {}
        return _show(request, seat, table, form, fields | filled)


@router.post("/page/form")
def send(request: Request, seat: Master, fields: Fields, seen: Seen) -> Response:
    """Whatever goes wrong, the form comes back with all that was typed."""
    with seat.table() as table:
        form, do = _form(table, fields), fields.get("do")
        if do == "more":
            return _show(request, seat, table, form, fields)
        code, told = 200, dict[str, Any]()
        try:
            told["receipt"] = receipt = (_save if do == "save" else _check)(table, form, fields, seen)
            if do == "save" and "now" in fields:
                return desk.show(request, seat, table, outcome=receipt)
            if do == "save":
                anchor = "#actions" if fields["order"] == "verdict" else "#own"
                return RedirectResponse(seat.url("/page/desk") + anchor, 303)
        except SheetRefused as refusal:
            code, told["receipt"] = 422, refusal.verdict
        except Refused as refusal:
            code, told["problem"] = 422 if isinstance(refusal, Invalid) else 409, table.say(refusal.message)
        if do == "peek":
            return page(request, "desk/foreseen", form=form, fields=fields, **{"receipt": None, "problem": None} | told)
        return _show(request, seat, table, form, fields, code, **told)


def _show(
    request: Request, seat: Seat, table: Campaign, form: OrderForm, fields: Fields, code: int = 200, **told: Any
) -> Response:
    action = _action(table, fields)
    values = {
        "form": form,
        "fields": fields,
        "inputs": form.inputs(fields),
        "action": action,
        "read": action and digest(action["text"]),
        "dossier": action and dossiers(table, [action["country"]])[action["country"]],
    }
    return framed(request, seat, table, "form", code, **values, **{"receipt": None, "problem": None} | told)


def _check(table: Campaign, form: OrderForm, fields: Fields, seen: Expected) -> Answer:
    now = "now" in fields
    return table.check(GM, [_order(table, form, fields)], add=not now, now=now, expected=Expected(seen.fingerprint))


def _save(table: Campaign, form: OrderForm, fields: Fields, seen: Expected) -> Answer:
    """It is added to whatever stands by then, so it disturbs no order that was saved from another page."""
    now, order = "now" in fields, _order(table, form, fields)
    return table.submit(GM, [order], add=not now, now=now, repeat="repeat" in fields, expected=seen)


def _order(table: Campaign, form: OrderForm, fields: Fields) -> dict[str, Any]:
    if fields["order"] != "verdict":
        return form.order(fields)
    if not (action := _action(table, fields)):
        raise Refused(ACTION_GONE())
    if fields.get("read") != digest(action["text"]):
        raise Refused(ACTION_CHANGED())
    answers = {"country": action["country"], "action": action["number"], "action_text": action["text"]}
    return form.order(fields) | answers


def _form(table: Campaign, fields: Fields) -> OrderForm:
    if (form := forms_for(formatter_for(table, GM), GM).get(fields.get("order", ""))) is None:
        raise Problem(404, UNKNOWN)
    return form


def _action(table: Campaign, fields: Fields) -> Any:
    actions = table.status()["actions"] if fields["order"] == "verdict" else ()
    asked = (fields.get("country"), fields.get("action"))
    return next((one for one in actions if (one["country"], str(one["number"])) == asked), None)
