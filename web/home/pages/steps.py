"""The steps that a game has both before its start and after: its invitation, and deleting it."""

from collections.abc import Callable
from typing import Any

from letopis.replay import UsageError
from letopis.replay.front import Text
from letopis.replay.front.home import Entry, overview, signup

from ...bodies import Fields
from ...problems import BAD_PARAMETER
from ..door import Visit

# It gives the address to go on to, or else what the page should show.
Step = Callable[[Visit, Entry, Fields], str | dict[str, Any]]

UNCONFIRMED = Text(
    "nothing was done: to confirm, type the game's title, “{title}”",
    "ничего не сделано: для подтверждения введите название игры, «{title}»",
)


def invitation_shown(visit: Visit, entry: Entry) -> dict[str, Any]:
    return {"invitation": entry.papers().invitation, "offer": signup.offer(entry, visit.language)}


def confirm(visit: Visit, entry: Entry, form: Fields) -> None:
    """Only its letters and digits count, as a title may hold signs that no keyboard has."""
    title = overview.glance(entry, visit.language).title
    typed, wanted = (
        "".join(filter(str.isalnum, text.casefold())) or text for text in (form.get("confirmation", ""), title)
    )
    if typed.replace("ё", "е") != wanted.replace("ё", "е"):
        raise UsageError(UNCONFIRMED(title=title))


def number(form: Fields, name: str) -> int:
    typed = form.get(name, "").strip()
    if not (typed.isdecimal() and len(typed) < 10):
        raise UsageError(BAD_PARAMETER(names=name))
    return int(typed)


def unknown(visit: Visit, entry: Entry, form: Fields) -> str:
    raise UsageError(BAD_PARAMETER(names="do"))


def _of_invitation(act: Callable[[Entry, Fields], None]) -> Step:
    def step(visit: Visit, entry: Entry, form: Fields) -> str:
        act(entry, form)
        return visit.of(entry, done=form["do"]) + "#signup"

    return step


def _delete(visit: Visit, entry: Entry, form: Fields) -> str:
    confirm(visit, entry, form)
    entry.delete()
    visit.request.app.state.served.refresh()
    return visit.url()


COMMON: dict[str, Step] = {
    "invite": _of_invitation(lambda entry, form: signup.invite(entry, number(form, "limit"))),
    "close": _of_invitation(lambda entry, form: signup.close(entry)),
    "admit": _of_invitation(lambda entry, form: signup.admit(entry, number(form, "whom"))),
    "decline": _of_invitation(lambda entry, form: signup.decline(entry, number(form, "whom"))),
    "look": _of_invitation(lambda entry, form: None),
    "delete": _delete,
}
