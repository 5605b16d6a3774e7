"""Who is asking. It is the link that says so, and nothing else."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlencode

from fastapi import Depends, Query, Request

from letopis.replay import Campaign, Refused, UsageError
from letopis.replay.front import GM, LANGUAGES, PUBLIC, Allowance, Language

from .problems import GM_ONLY, NAME_WHOSE, NO_SHEETS, UNKNOWN, Problem, status_of
from .served import Served, ServedCampaigns

# `/s/<token>` is a seat's link, and `/c/<id>` a campaign's public chronicle.
LINK = "/{door}/{key}"


@dataclass(frozen=True, repr=False)
class Seat:
    game: Served
    holder: str
    link: str
    language: Language
    # A GET that is refused asked for something that is not there.
    only_reads: bool
    # The GM has none but the limits of any sheet.
    allowance: Allowance | None

    @contextmanager
    def table(self) -> Iterator[Campaign]:
        with Campaign.open(self.game.address, self.language) as table:
            try:
                yield table
            except (UsageError, Refused) as error:
                status = 404 if self.only_reads and isinstance(error, Refused) else status_of(error)
                raise Problem(status, table.say(error.message)) from None

    def url(self, path: str = "", /, **query: object) -> str:
        """The language rides in the address, so the site needs no cookie."""
        query = {"lang": self.language if self.language != self.game.language else None, **query}
        given = {key: value for key, value in query.items() if value is not None}
        return self.link + path + (f"?{urlencode(given)}" if given else "")

    def acting_as(self, name: str | None) -> str:
        """Anyone but the GM is refused before the name is looked up, so the answer tells nothing of it."""
        if not name or name == self.holder:
            return self.holder
        if self.holder != GM:
            raise Problem(403, GM_ONLY)
        with self.table() as table:
            return table.viewer(name)


def language_of(request: Request) -> Language:
    """The one asked for; else the campaign's, once the link is known; else the site's."""
    default: Language = getattr(request.state, "language", request.app.state.served.language)
    return next((language for language in LANGUAGES if language == request.query_params.get("lang")), default)


async def seat_of(request: Request) -> Seat:
    served: ServedCampaigns = request.app.state.served
    door, key = request.path_params["door"], request.path_params["key"]
    found = await served.find(key) if door == "s" else await served.chronicle(key) if door == "c" else None
    if not found:
        raise Problem(404, UNKNOWN)
    game, holder = found
    request.state.language = game.language
    allowance = None if holder == GM else request.app.state.limits
    link = f"{request.state.root}/{door}/{key}"
    seat = Seat(game, holder, link, language_of(request), request.method == "GET", allowance)
    request.state.seat = seat
    return seat


Anyone = Annotated[Seat, Depends(seat_of)]


async def master(seat: Anyone) -> Seat:
    if seat.holder != GM:
        raise Problem(403, GM_ONLY)
    return seat


def viewer(seat: Anyone, name: Annotated[str | None, Query(alias="as")] = None) -> str:
    return seat.acting_as(name)


def author(seat: Anyone, who: str | None = None) -> str:
    """The GM must name one, lest a player's message be taken for the GM's own orders."""
    if seat.holder == GM and not who:
        raise Problem(400, NAME_WHOSE)
    if (found := seat.acting_as(who)) == PUBLIC:
        raise Problem(403, NO_SHEETS)
    return found


Master = Annotated[Seat, Depends(master)]
Viewer = Annotated[str, Depends(viewer)]
Author = Annotated[str, Depends(author)]
# A store cannot be asked about a number of any size.
Turn = Annotated[int | None, Query(ge=0, lt=2**31)]
