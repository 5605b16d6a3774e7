"""The editor of a rulebook. A draft's is saved; a running game's is amended, after the GM has seen what will change."""

from contextlib import suppress
from hashlib import sha256
from typing import Any

from fastapi import APIRouter, Response

from letopis.replay import Expected, Refused, SheetRefused
from letopis.replay.front import Text
from letopis.replay.front.home import Entry, amending, check_rulebook, drafts, overview

from ...bodies import Fields
from ...responses import download
from ..door import Game, Master, Visit

NO_RULEBOOK = Text(
    "this game is built in, and has house rules but no rulebook",
    "это встроенная игра: у неё есть настройки партии, но нет текста правил",
)

router = APIRouter(prefix="/games/{name}/rulebook")


@router.get("")
def editor(visit: Master, entry: Game) -> Response:
    return visit.attempt(
        lambda: _show(visit, entry, {"rulebook": _present(entry)}), lambda _: visit.go(visit.of(entry))
    )


@router.post("/check")
def check(visit: Master, entry: Game, form: Fields) -> Response:
    return visit.show("findings", checked=check_rulebook(form.get("rulebook", ""), None, visit.language))


@router.post("")
def act(visit: Master, entry: Game, form: Fields) -> Response:
    form.setdefault("rulebook", "")
    step = STEPS.get(form.get("do", ""), _show)
    return visit.attempt(lambda: step(visit, entry, form), lambda told: _show(visit, entry, form, problem=told), entry)


def _show(visit: Visit, entry: Entry, form: Fields, **values: Any) -> Response:
    glance, checked = overview.glance(entry, visit.language), check_rulebook(form["rulebook"], None, visit.language)
    return visit.show("rulebook", entry=entry, glance=glance, form=form, checked=checked, **{"changes": None} | values)


def _present(entry: Entry) -> str:
    if entry.is_started:
        with entry.open() as table:
            rulebook = amending.rulebook_of(table)
    else:
        rulebook = drafts.draft_of(entry).setup.get("rulebook")
    if rulebook is None:
        raise Refused(NO_RULEBOOK())
    return rulebook


def _save(visit: Visit, entry: Entry, form: Fields) -> Response:
    _present(entry)
    with drafts.editing(entry) as draft:
        drafts.set_rulebook(draft, form["rulebook"])
    return visit.go(visit.of(entry, done="save"))


def _try(visit: Visit, entry: Entry, form: Fields) -> Response:
    if entry.is_started:
        with entry.open() as table:
            draft = amending.as_draft(table)
    else:
        draft = drafts.draft_of(entry)
    drafts.set_rulebook(draft, form["rulebook"])
    return _show(visit, entry, form, outcome=draft.tried(visit.language).document())


def _download(visit: Visit, entry: Entry, form: Fields) -> Response:
    return download(form["rulebook"].encode(errors="replace"), "rulebook.txt", "text/plain")


def _amend(visit: Visit, entry: Entry, form: Fields) -> Response:
    """Only the very amendment that was shown is given, and only to the game as it then stood."""
    amendment = amending.Amendment(form["rulebook"], form.get("reason", ""), "now" in form)
    with entry.open(visit.language) as table:
        fingerprint = table.status()["fingerprint"]
        shown = sha256(ascii((amendment, fingerprint)).encode()).hexdigest()
        if form["do"] == "amend" and form.get("shown") == shown:
            with suppress(SheetRefused):
                amendment.give(table, Expected(fingerprint, key=f"home/{shown}/{form.get('page')}"))
                return visit.go(visit.of(entry, done="amend_now" if amendment.now else "amend"))
        receipt = amendment.foreseen(table)
        changes = {"lines": amendment.lines(table), "receipt": receipt, "shown": shown, "page": table.bookmark("gm")}
        changes["told"] = amendment.effects(table) if receipt["accepted"] else []
    return _show(visit, entry, form, changes=changes)


STEPS = {"save": _save, "try": _try, "download": _download, "foresee": _amend, "amend": _amend}
