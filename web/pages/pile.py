"""A pasted thread: whose each message is, and all the reader's questions, on one page."""

import json
from dataclasses import dataclass, field
from typing import Any

from fastapi import APIRouter, Request, Response

from letopis.replay import Campaign, Expected, Refused
from letopis.replay.front import Answer
from letopis.replay.front.piles import ABOVE, SKIP, Bundle, bundles, parted

from ..bodies import Fields, digest
from ..seats import Master, Seat
from .frame import framed

router = APIRouter()


@dataclass
class Entry:
    """One country's part of the pile."""

    country: str
    messages: int
    # None until the GM says how its several messages count.
    text: str | None
    answers: dict[str, int] = field(default_factory=dict)
    receipt: Answer | None = None
    # The code of the sheet that stands, and whether that has these very orders.
    standing: str = ""
    is_in: bool = False

    @property
    def stamp(self) -> str:
        """Answers hold only for the text that they were given for."""
        return digest(self.country, self.text)

    @property
    def shown(self) -> str:
        """Only what the GM has seen under this country is handed in."""
        return digest(self.country, self.receipt and self.receipt["orders"], self.standing)

    @property
    def is_ready(self) -> bool:
        return bool(self.receipt and self.receipt["accepted"]) and not self.is_in


@router.get("/page/pile")
def blank(request: Request, seat: Master) -> Response:
    with seat.table() as table:
        return _show(request, seat, table, {})


@router.post("/page/pile")
def send(request: Request, seat: Master, fields: Fields) -> Response:
    """Whatever goes wrong, the page comes back with the text in it."""
    text = fields.get("thread", "")
    if fields.get("parted") != digest(text):
        fields = {name: fields[name] for name in ("thread", "remembered") if name in fields}
    with seat.table() as table:
        shown: dict[str, Any] = {}
        try:
            shown["matches"] = matches = parted(table, text, _chosen(fields), _remembered(fields))
            shown["entries"] = entries = [_entry(table, bundle, fields) for bundle in bundles(matches)]
            if fields.get("do") == "submit" and all(match.to for match in matches):
                _hand_in(table, entries, fields)
        except Refused as refusal:
            return _show(request, seat, table, fields, 409, **shown, problem=table.say(refusal.message))
        return _show(request, seat, table, fields, **shown)


def _show(request: Request, seat: Seat, table: Campaign, fields: Fields, code: int = 200, **shown: Any) -> Response:
    usual: dict[str, Any] = {"matches": [], "entries": [], "problem": None, "SKIP": SKIP, "ABOVE": ABOVE}
    parted = digest(fields.get("thread", ""))
    return framed(request, seat, table, "pile", code, fields=fields, parted=parted, **usual | shown)


def _chosen(fields: Fields) -> dict[int, str]:
    """A choice that the page made by itself is not the GM's."""
    lines = ((name.removeprefix("to."), to) for name, to in fields.items() if name.startswith("to."))
    return {int(line): to for line, to in lines if _is_number(line) and to != fields.get(f"guess.{line}")}


def _remembered(fields: Fields) -> dict[str, str]:
    """The GM's browser keeps whose each nickname is."""
    try:
        return {name: to for name, to in json.loads(fields.get("remembered", "")).items() if isinstance(to, str)}
    except (ValueError, AttributeError, RecursionError):
        return {}


def _entry(table: Campaign, bundle: Bundle, fields: Fields) -> Entry:
    country = bundle.country
    entry = Entry(country, len(bundle.messages), bundle.text(fields.get(f"several.{country}", "")))
    if entry.text is None:
        return entry
    if fields.get("do") != f"again {country}":
        prefix = f"answer.{entry.stamp}."
        given = ((name.removeprefix(prefix), n) for name, n in fields.items() if name.startswith(prefix))
        entry.answers = {id: int(n) for id, n in given if _is_number(n)}
    entry.receipt = table.check(country, entry.text.encode(), answers=entry.answers)
    if standing := table.standing(country):
        entry.standing = standing.receipt["code"]
        entry.is_in = entry.receipt["accepted"] and standing.receipt["orders"] == entry.receipt["orders"]
        entry.receipt = standing.receipt if entry.is_in else entry.receipt
    return entry


def _hand_in(table: Campaign, entries: list[Entry], fields: Fields) -> None:
    for entry in entries:
        may_replace = not entry.standing or f"replace.{entry.country}" in fields
        if entry.is_ready and may_replace and fields.get(f"shown.{entry.country}") == entry.shown:
            seen = Expected(fields.get("fingerprint", ""), entry.standing)
            entry.receipt = table.submit(
                entry.country, (entry.text or "").encode(), answers=entry.answers, expected=seen
            )
            entry.is_in = True


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 10
