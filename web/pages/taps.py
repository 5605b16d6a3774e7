"""Orders by tapping. The sheet's text rides in the form, and nothing is stored until the order page hands it in."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from fastapi import APIRouter, Request, Response

from letopis.replay import Campaign
from letopis.replay.front import GM
from letopis.replay.front.desk import formatter_for
from letopis.replay.front.pages import forms_for, gallery
from letopis.replay.front.taps import Draft, SheetText, TapForm, forecast, offers, purses

from ..bodies import Fields
from ..problems import UNKNOWN, Problem
from ..rendering import page
from ..seats import Anyone, Author, Seat
from .answers import Answers
from .frame import framed

router = APIRouter()


@router.get("/page/taps")
def start(request: Request, seat: Anyone, author: Author, order: str = "") -> Response:
    with seat.table() as table:
        standing = table.standing(author, seat.holder)
        fields = {"sheet": (standing and standing.text) or "", "tap": f"open {order}"}
        return framed(request, seat, table, "taps", **Tapping(seat, table, author, fields).shown())


@router.post("/page/taps")
def tap(request: Request, seat: Anyone, author: Author, fields: Fields) -> Response:
    with seat.table() as table:
        values = Tapping(seat, table, author, fields).shown()
        if "scripted" in fields:
            return page(request, "taps/panel", **values)
        return framed(request, seat, table, "taps", **values)


@dataclass
class Tapping:
    """One press of a button, whose value is what to do and to what."""

    seat: Seat
    table: Campaign
    author: str
    fields: Fields

    def shown(self) -> dict[str, Any]:
        if self.author == GM:
            raise Problem(404, UNKNOWN)
        do, _, what = self.fields.get("tap", "").partition(" ")
        kind, at = self.fields.get("kind", ""), self._place_of(self.fields.get("at", ""))
        if do == "open":
            return self._form(what, None, {}, "place", self.fields.get("place", ""))
        if do in ("edit", "drop") and (at := self._place_of(what)) is not None:
            order = self.sheet.orders[at]
            return self._changed(at, None) if do == "drop" else self._form(order["order"], at, None)
        if do == "undo":
            return self._overview(self._read(self.fields.get("before", "")))
        if do == "back" or not kind:
            return self._overview(self.sheet, place=what if do == "place" else "")
        return self._form(kind, at, self.fields, do, what)

    @cached_property
    def formatter(self) -> Any:
        return formatter_for(self.table, self.author)

    @cached_property
    def sheet(self) -> SheetText:
        return self._read(self.fields.get("sheet", ""), Answers.of(self.fields).given)

    def _read(self, text: str, answers: dict[str, int] | None = None) -> SheetText:
        if not text.strip():
            return SheetText(self.formatter, "", [], True)
        by_player, allowance = self.seat.holder != GM, self.seat.allowance
        read = self.table.check(self.author, text.encode(), answers=answers, by_player=by_player, allowance=allowance)
        return SheetText.of(self.formatter, self.author, text, read["orders"], len(read["problems"]))

    def _place_of(self, number: str) -> int | None:
        return next(
            (at for at in range(len(self.sheet.orders)) if str(at) == number and self.sheet.can_change(at)), None
        )

    def _changed(self, at: int | None, order: Any) -> dict[str, Any]:
        text, anew = self.sheet.changed(at, order, self._read)
        return self._overview(self._read(text)) | {"before": self.sheet.text, "anew": anew}

    def _overview(self, sheet: SheetText, place: str = "") -> dict[str, Any]:
        draft = Draft(self.formatter, self.author, sheet.orders)
        return self._common(sheet) | {
            "faults": {at: self.formatter(fault) for at, fault in draft.faults.items()},
            "purses": purses(draft, draft.sheet),
            "forecast": forecast(draft, draft.sheet),
            "offers": list(offers(draft, place)),
            "place": place,
        }

    def _form(self, kind: str, at: int | None, values: Fields | None, do: str = "", what: str = "") -> dict[str, Any]:
        """With no values, it is filled from the order that it changes."""
        if (asked := forms_for(self.formatter, self.author).get(kind)) is None:
            return self._overview(self.sheet)
        others = [order for place, order in enumerate(self.sheet.orders) if place != at]
        form = TapForm(asked, Draft(self.formatter, self.author, others))
        if values is None:
            values = form.values(self.sheet.orders[at or 0])
        if do == "place":
            values = form.with_place(values, what)
        elif what:
            values = form.with_amount(values, what, do)
        values, inputs = form.settled(values)
        outcome = form.outcome(values)
        if do == "add" and outcome.order:
            return self._changed(at, outcome.order)
        shown = {"form": asked, "at": at, "inputs": inputs, "outcome": outcome, "refused": do == "add"}
        return self._common(self.sheet) | shown | {"purses": outcome.purses, "picture": self._picture(form, values)}

    def _picture(self, form: TapForm, values: Fields) -> str:
        if scene := form.field(values):
            return gallery.field(self.table.report_parts(self.author), scene, form.form.title)
        return gallery.map_panel(self.table.report_parts(self.author)) if form.takes_regions() else ""

    def _common(self, sheet: SheetText) -> dict[str, Any]:
        carried = {name: self.fields[name] for name in ("fingerprint", "answers") if name in self.fields}
        who = self.author if self.seat.holder == GM else None
        return {"sheet": sheet, "carried": carried, "who": who, "form": None, "before": None, "anew": False}
