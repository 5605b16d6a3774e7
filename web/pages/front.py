"""The ways in: the list of campaigns, the page that a link opens, and the files that pages use."""

from functools import cache
from importlib.resources import files

from fastapi import APIRouter, Request, Response

from letopis.replay.front import GM, PUBLIC
from letopis.replay.front.pages import STYLESHEET

from ..problems import UNKNOWN, Problem
from ..rendering import page
from ..seats import Anyone, language_of
from . import desk, orders, turns

FILES = {"table.css": "text/css", "table.js": "text/javascript", "icon.svg": "image/svg+xml"}

site, router = APIRouter(), APIRouter()


@site.get("/")
async def campaigns(request: Request) -> Response:
    return page(request, "campaigns", games=await request.app.state.served.listing(language_of(request)))


@site.get("/static/{name}")
async def static(name: str) -> Response:
    if name not in FILES:
        raise Problem(404, UNKNOWN)
    return Response(_content(name), media_type=FILES[name])


@router.get("")
@router.get("/")
def home(request: Request, seat: Anyone) -> Response:
    if seat.holder == PUBLIC:
        return turns.report(request, seat, PUBLIC)
    with seat.table() as table:
        return desk.show(request, seat, table) if seat.holder == GM else orders.show(request, seat, table, seat.holder)


@cache
def _content(name: str) -> str:
    """The site's script and its stylesheet each come with every other file of their kind, so a page loads but two."""
    folder = files("letopis.web") / "static"
    stem, _, kind = name.partition(".")
    others = sorted(file.name for file in folder.iterdir() if file.name.endswith(f".{kind}") and file.name != name)
    parts = [(folder / part).read_text(encoding="utf-8") for part in [name, *(others if stem == "table" else [])]]
    return "\n".join([STYLESHEET, *parts] if kind == "css" else parts)
