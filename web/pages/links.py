"""The seats' links, for the GM to pass on."""

from fastapi import APIRouter, Request, Response

from letopis.replay.front import GM

from ..reach import is_this_machine
from ..seats import Master
from .frame import NAME, framed

router = APIRouter()


@router.get("/page/links")
def ways(request: Request, seat: Master) -> Response:
    """No page holds another seat's link merely by being opened, as one that is saved or shown might."""
    with seat.table() as table:
        return framed(request, seat, table, "links", seats=[], site=_players_site(request))


@router.post("/page/links")
def links(request: Request, seat: Master) -> Response:
    with seat.table() as table:
        seats = [(who, table.say(NAME(who=who)), path) for who, path in table.links().items() if who != GM]
        return framed(request, seat, table, "links", seats=seats, site=_players_site(request))


def _players_site(request: Request) -> str | None:
    """An address by which the GM came from another machine will do for the players too."""
    host = request.headers.get("x-forwarded-host", request.url.netloc)
    site: str = request.app.state.served.players_site() or f"{request.url.scheme}://{host}{request.state.root}"
    return None if is_this_machine(site) else site
