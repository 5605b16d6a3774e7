"""The site under a path, as at https://example.org/letopis. A proxy may pass that path on, or cut it off."""

from collections.abc import Callable
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from .reach import PREFIX


class Prefix:
    """The path is the one that the proxy names, or else that of the site's stated address."""

    def __init__(self, app: ASGIApp, site: Callable[[], str | None]) -> None:
        self.app, self.site = app, site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            named = Headers(scope=scope).get("x-forwarded-prefix", "").rstrip("/")
            root = named if named and PREFIX.fullmatch(named) else urlsplit(self.site() or "").path
            path = scope["path"].removeprefix(root) if f"{scope['path']}/".startswith(f"{root}/") else scope["path"]
            scope = {**scope, "path": path or "/", "state": {**scope.get("state", {}), "root": root}}
        await self.app(scope, receive, send)
