"""A home's two sites: one for this machine, with the home page, and one for the network, without it."""

from fastapi import APIRouter, Depends, FastAPI

from letopis.replay.front.home import Home

from ..app import create_app
from ..server import server_for
from . import door
from .chat import HomeChat
from .network import Network
from .pages import campaign, game, games, rulebook, settings, signup
from .served import HomeCampaigns, NoSeatYet


def home_site(home: Home, port: int) -> FastAPI:
    served, own = HomeCampaigns(home), APIRouter(dependencies=[Depends(door.visit_of)])
    for part in (games, game, campaign, rulebook, settings):
        own.include_router(part.router, prefix=door.LINK)
    app = _players_site(served, own)
    # Each site runs in its own thread, so it has its own list of campaigns too.
    app.state.network = served.network = Network(home, port, lambda: server_for(_players_site(HomeCampaigns(home))))
    app.state.chat = HomeChat(home)
    return app


def _players_site(served: HomeCampaigns, *own: APIRouter) -> FastAPI:
    app = create_app(served, first=(*own, signup.router))
    app.state.home = served.home
    app.add_exception_handler(NoSeatYet, signup.waiting)
    return app
