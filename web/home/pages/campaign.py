"""The page of a started game: its links, its files, its audits and its backups. The desk plays its turns."""

from typing import Any

from fastapi import APIRouter, Response

from letopis.replay import Expected
from letopis.replay.front import Formatter, Text
from letopis.replay.front.home import Entry, amending, overview, restoring, transfers

from ...bodies import Fields
from ...responses import download
from ...seats import Turn
from ..door import Game, Master, Visit
from .steps import COMMON, Step, confirm, invitation_shown, number

NAME = Text("{who:name}", "{who:name}")

router = APIRouter()


def show(visit: Visit, entry: Entry, /, **values: Any) -> Response:
    glance = overview.glance(entry, visit.language)
    values |= {"entry": entry, "glance": glance, "backups": overview.backup_times(entry)}
    if not glance.desk:
        return visit.show("damaged", **values)
    with entry.open(visit.language) as table:
        seats = [(who, table.say(NAME(who=who)), path) for who, path in table.links().items()]
        values |= {"status": table.status(), "seats": seats, "has_rulebook": bool(amending.rulebook_of(table))}
        return visit.show("campaign", page_id=table.bookmark("gm"), **invitation_shown(visit, entry), **values)


@router.get("/games/{name}/download")
def fetch(visit: Master, entry: Game, what: str = "log", viewer: str = "public", turn: Turn = None) -> Response:
    def step() -> Response:
        with entry.open() as table:
            who = table.viewer(viewer)
            name = "-".join(
                filter(None, (entry.name if entry.name.isidentifier() and entry.name.isascii() else "", who))
            )
            if what == "zip":
                return download(transfers.published(entry, who, turn), f"{name}.zip", "application/zip")
            return download(b"".join(table.lines(who)), f"{name}.jsonl", "application/x-ndjson")

    return visit.attempt(step, lambda problem: show(visit, entry, problem=problem), entry)


def _renew(visit: Visit, entry: Entry, form: Fields) -> str:
    with entry.open() as table:
        table.links(renew=[form["whom"]])
    return visit.of(entry, done="renew") + "#links"


def _verify(visit: Visit, entry: Entry, form: Fields) -> dict[str, Any]:
    with entry.open(visit.language) as table:
        fingerprint, receipt = (form.get(name, "").strip() or None for name in ("fingerprint", "receipt"))
        return {"outcome": table.verify(fingerprint, receipt).document()}


def _replay(visit: Visit, entry: Entry, form: Fields) -> dict[str, Any]:
    with entry.open(visit.language) as table:
        return {"outcome": table.replay().document()}


def _fork(visit: Visit, entry: Entry, form: Fields) -> str:
    return visit.of(transfers.fork(entry, number(form, "turn")), done="fork")


def _hand_over(visit: Visit, entry: Entry, form: Fields) -> dict[str, Any]:
    """A form that is sent again must not take the game over twice."""
    with entry.open(visit.language) as table:
        master = form.get("master", "")
        handed = table.hand_over(master, expected=Expected(key=f"home/{form.get('page')}/{master}"))
        return {"outcome": handed.document()}


def _declassify(visit: Visit, entry: Entry, form: Fields) -> dict[str, Any]:
    if not (is_trial := form["whom"] == "trial"):
        confirm(visit, entry, form)
    with entry.open(visit.language) as table:
        opened = table.declassify(letters="letters" in form, messages="messages" in form, dry_run=is_trial)
        return {"outcome": opened.document(), "form": form if is_trial else {}}


def _restore(visit: Visit, entry: Entry, form: Fields) -> dict[str, Any]:
    confirm(visit, entry, form)
    return {"restored": Formatter(visit.language)(restoring.restore(entry).sentence())}


STEPS: dict[str, Step] = COMMON | {
    "renew": _renew,
    "verify": _verify,
    "replay": _replay,
    "fork": _fork,
    "hand_over": _hand_over,
    "declassify": _declassify,
    "restore": _restore,
}
