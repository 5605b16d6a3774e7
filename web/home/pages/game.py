"""A game's address, which leads to its draft until it is started, and then to its campaign."""

from typing import Any

from fastapi import APIRouter, Response

from letopis.replay.front.home import Entry, overview

from ...bodies import Fields
from ..door import Game, Master, Visit
from . import campaign, draft
from .steps import unknown

router = APIRouter()


@router.get("/games/{name}")
def look(visit: Master, entry: Game) -> Response:
    return _show(visit, entry)


@router.post("/games/{name}")
def act(visit: Master, entry: Game, form: Fields) -> Response:
    """A button may name whom its step is for, as in `admit 3`."""
    form["do"], _, form["whom"] = form.get("do", "").partition(" ")

    def step() -> Response:
        if "title" in form:
            draft.keep(visit, entry, form)
        steps = draft.STEPS if _is_draft(visit, entry) else campaign.STEPS
        done = steps.get(form["do"], unknown)(visit, entry, form)
        return visit.go(done) if isinstance(done, str) else _show(visit, entry, **done)

    return visit.attempt(step, lambda problem: _show(visit, entry, problem=problem, form=form), entry)


def _show(visit: Visit, entry: Entry, /, **values: Any) -> Response:
    show = draft.show if _is_draft(visit, entry) else campaign.show
    return show(visit, entry, **values)


def _is_draft(visit: Visit, entry: Entry) -> bool:
    return overview.glance(entry, visit.language).state == "draft"
