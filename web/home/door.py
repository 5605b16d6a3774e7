"""Who may use the home page: a browser on this very machine, with the private link."""

from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any
from urllib.parse import quote, urlencode

from fastapi import Depends, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import FormData

from letopis.replay import LetopisError, Refused
from letopis.replay.front import Formatter, Language, Message, Text
from letopis.replay.front.home import Entry, Home, is_token

from ..problems import Problem
from ..reach import is_this_machine
from ..rendering import page
from ..seats import language_of

LINK = "/home/{key}"
# A proxy on this machine would bring the whole world here.
RELAYED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via")
UPLOAD_BYTES = 1_000_000_000

SHUT = Text(
    "there is nothing here. The home page opens only on the GM's own computer, by the link that Letopis gives when it "
    "starts",
    "здесь ничего нет. Домашняя страница открывается только на компьютере мастера, по ссылке, которую Letopis даёт при "
    "запуске",
)
TOO_BIG = Text("that file is too big", "этот файл слишком велик")


@dataclass(frozen=True, repr=False)
class Visit:
    request: Request
    home: Home
    language: Language

    def url(self, path: str = "", /, **query: object) -> str:
        query = {"lang": self.request.query_params.get("lang") and self.language, **query}
        given = {key: value for key, value in query.items() if value}
        return LINK.format(key=self.home.settings.key) + path + (f"?{urlencode(given)}" if given else "")

    def of(self, entry: Entry, path: str = "", /, **query: object) -> str:
        return self.url(f"/games/{quote(entry.name, errors='replace')}{path}", **query)

    def go(self, url: str) -> Response:
        return RedirectResponse(url, 303)

    @property
    def site(self) -> str | None:
        """The address that players can open, if there is one."""
        site: str | None = self.request.app.state.served.players_site()
        return site

    def show(self, template: str, /, **values: Any) -> Response:
        values = {"visit": self, "site": self.site, "problem": None, "outcome": None, "form": {}} | values
        return page(self.request, f"home/{template}", 422 if values["problem"] else 200, **values)

    def attempt(
        self, step: Callable[[], Response], otherwise: Callable[[str], Response], entry: Entry | None = None
    ) -> Response:
        """The GM is the folder's owner, so even a failure that names a file is told."""
        try:
            return step()
        except LetopisError as error:
            return otherwise(self._told(error.message, entry))

    def _told(self, message: Message, entry: Entry | None) -> str:
        with suppress(LetopisError):
            if entry and entry.file.exists():
                with entry.open(self.language) as table:
                    return table.say(message)
        return Formatter(self.language)(message)


def visit_of(request: Request) -> Visit:
    """A page that has pointed its own name at this machine gives itself away by that name."""
    request.state.language = browser_language(request)
    home: Home = request.app.state.home
    is_direct = is_this_machine(request.headers.get("host", "?")) and not any(one in request.headers for one in RELAYED)
    if not (is_direct and is_token(request.path_params["key"], home.settings.key)):
        raise Problem(404, SHUT)
    return Visit(request, home, language_of(request))


Master = Annotated[Visit, Depends(visit_of)]


def browser_language(request: Request) -> Language:
    return "ru" if "ru" in request.headers.get("accept-language", "") else "en"


def entry_of(visit: Master, name: str) -> Entry:
    try:
        return visit.home.entry(name)
    except Refused as error:
        raise Problem(404, error.message) from None


async def upload(visit: Master) -> AsyncIterator[FormData]:
    if int(visit.request.headers.get("content-length", 0)) > UPLOAD_BYTES:
        raise Problem(413, TOO_BIG)
    async with visit.request.form(max_files=10) as form:
        yield form


Game = Annotated[Entry, Depends(entry_of)]
Upload = Annotated[FormData, Depends(upload)]
