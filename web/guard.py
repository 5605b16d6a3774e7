"""What holds for every request: no change from another site, the same headers, no flag on a page, no link in a log."""

import logging
import traceback

from fastapi import Request
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from letopis.replay import LetopisError
from letopis.replay.front import away_from_a_terminal

from .problems import BROKE, CROSS_SITE, UNAVAILABLE, Problem
from .responses import refusal

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "X-Robots-Tag": "noindex",
    "Cross-Origin-Resource-Policy": "same-origin",
}

log = logging.getLogger("letopis.web")


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        if scope["method"] == "HEAD":
            # The server keeps its own scope, and so still leaves the body out.
            scope = {**scope, "method": "GET"}
        begun = False

        async def send_with_headers(message: Message) -> None:
            nonlocal begun
            if message["type"] == "http.response.start":
                begun = True
                headers = MutableHeaders(scope=message)
                headers.update({name: value for name, value in HEADERS.items() if name not in headers})
            await send(message)

        request = Request(scope)
        try:
            if request.method != "GET" and is_from_elsewhere(request.headers):
                raise Problem(403, CROSS_SITE)
            with away_from_a_terminal():
                return await self.app(scope, receive, send_with_headers)
        except Exception as error:
            problem = _problem(request, error)
            # A download that is left unfinished is cut off, so that it cannot pass for a whole one.
            if not begun:
                await refusal(request, problem)(scope, receive, send_with_headers)


def is_from_elsewhere(headers: Headers) -> bool:
    """A browser's own word comes first, as a proxy may rewrite the host. A program sends neither header."""
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = headers.get("origin")
    return origin is not None and origin.partition("://")[2] not in (
        headers.get("host"),
        headers.get("x-forwarded-host"),
    )


def _problem(request: Request, error: Exception) -> Problem:
    """A store's failure names its file or host, so only the terminal is told of it."""
    if isinstance(error, Problem):
        return error
    known = isinstance(error, LetopisError)
    details = str(error) if known else "".join(traceback.format_exception(error))
    log.error("letopis: %s", details.replace(request.path_params.get("key", "<link>"), "<link>"))
    return Problem(503, UNAVAILABLE) if known else Problem(500, BROKE)
