"""How players reach the games. Each way is a card in templates/home/ways/, and its steps are here."""

from collections.abc import Callable

from fastapi import APIRouter, Response

from letopis.replay import UsageError
from letopis.replay.front import Text

from ... import reach
from ...bodies import Fields
from ...problems import BAD_PARAMETER
from ..door import Master, Visit

OWN_ADDRESS = Text(
    "that address leads each player to their own device, and not to you; give the server's name",
    "этот адрес приведёт каждого игрока на его же устройство, а не к вам; укажите имя сервера",
)

router = APIRouter()


@router.get("/settings")
def settings(visit: Master) -> Response:
    return _show(visit)


@router.post("/settings")
def act(visit: Master, form: Fields) -> Response:
    def step() -> Response:
        if form.get("do") not in STEPS:
            raise UsageError(BAD_PARAMETER(names="do"))
        STEPS[form["do"]](visit, form)
        return visit.go(visit.url("/settings"))

    return visit.attempt(step, lambda problem: _show(visit, problem=problem, form=form))


def _show(visit: Visit, **values: object) -> Response:
    return visit.show(
        "settings", network=visit.request.app.state.network, addresses=reach.network_addresses(), **values
    )


def _name_site(visit: Visit, form: Fields) -> None:
    site = reach.site_named(form["site"]) if form.get("site", "").strip() else None
    if site and reach.is_this_machine(site):
        raise UsageError(OWN_ADDRESS())
    visit.home.change_settings(site=site)


STEPS: dict[str, Callable[[Visit, Fields], None]] = {
    "network_on": lambda visit, form: visit.request.app.state.network.turn_on(form.get("address", "")),
    "network_off": lambda visit, form: visit.request.app.state.network.turn_off(),
    "site": _name_site,
    "telegram_on": lambda visit, form: visit.request.app.state.chat.turn_on(form.get("token", "")),
    "telegram_off": lambda visit, form: visit.request.app.state.chat.turn_off(),
}
