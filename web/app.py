"""The site, put together."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

from anyio import to_thread
from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from letopis.replay.front import AT_A_TERMINAL

from . import api, schema
from .guard import Guard
from .limits import USUAL, SeatLimits
from .pages import checker, desk, disputes, forms, front, links, orders, pile, schedule, taps, turns
from .prefix import Prefix
from .problems import BAD_PARAMETER, UNKNOWN, WRONG_METHOD, Problem
from .responses import refusal
from .seats import LINK
from .served import ServedCampaigns
from .shares import Shares

# A campaign takes one writer at a time, and Python runs one thread: more would only get in each other's way.
THREADS = 8
# Telemetry would record each path, and a path holds a link.
NO_TELEMETRY: dict[str, Any] = {
    "telemetry": dict.fromkeys(("tracing", "metrics", "logs", "operation_spans", "auto_configure"), False)
}


def create_app(served: ServedCampaigns, limits: SeatLimits = USUAL, first: Sequence[APIRouter] = ()) -> FastAPI:
    # FastAPI's own page of the API fetches scripts from elsewhere, and its redirects drop a proxy's HTTPS.
    app = FastAPI(openapi_url=None, redirect_slashes=False, lifespan=_lifespan, **NO_TELEMETRY)
    app.state.served, app.state.limits = served, limits
    for router in (*first, front.site, checker.site):
        app.include_router(router)
    for part in (front, orders, taps, turns, desk, pile, disputes, forms, links, schedule):
        app.include_router(part.router, prefix=LINK)
    app.include_router(api.router, prefix=LINK, dependencies=[Depends(_for_a_program)])
    app.include_router(schema.router, prefix=LINK)
    app.add_exception_handler(HTTPException, _no_route)
    app.add_exception_handler(RequestValidationError, _bad_parameter)
    app.add_middleware(Shares, limits)
    app.add_middleware(Guard)
    app.add_middleware(Prefix, served.players_site)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    to_thread.current_default_thread_limiter().total_tokens = THREADS
    yield


async def _for_a_program(request: Request) -> None:
    """The API's parameters are named after the flags, so its errors may name those. A browser gets a page."""
    AT_A_TERMINAL.set("text/html" not in request.headers.get("accept", ""))


async def _no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    response = refusal(request, Problem(error.status_code, WRONG_METHOD if error.status_code == 405 else UNKNOWN))
    response.headers.update(error.headers or {})
    return response


async def _bad_parameter(request: Request, error: Exception) -> Response:
    """It is 400, so that 422 always means a refused sheet."""
    assert isinstance(error, RequestValidationError)
    return refusal(request, Problem(400, BAD_PARAMETER(names=[str(fault["loc"][1]) for fault in error.errors()])))
