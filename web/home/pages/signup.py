"""The players' side of an invitation. Unlike the other pages here, these are offered wherever the games are."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from letopis.replay import Refused
from letopis.replay.front import LANGUAGES, Formatter, Language, Text
from letopis.replay.front.home import Entry, new_token, signup

from ...bodies import Fields
from ...problems import Problem
from ...rendering import page
from ...responses import refusal
from ..door import browser_language
from ..served import NoSeatYet

NO_INVITATION = Text(
    "there is no such invitation; check the link, or ask the GM",
    "такого приглашения нет; проверьте ссылку или спросите мастера",
)
NO_SEAT = Text("this link has no seat in a running game yet", "у этой ссылки пока нет места в идущей игре")

router = APIRouter()


def invited(request: Request, key: str) -> Entry:
    if not (entry := signup.invited_to(request.app.state.home, key)):
        request.state.language = browser_language(request)
        raise Problem(404, NO_INVITATION)
    return entry


Invited = Annotated[Entry, Depends(invited)]


@router.get("/join/{key}")
def invitation(request: Request, entry: Invited) -> Response:
    return _show(request, entry, {"ticket": new_token()})


@router.post("/join/{key}")
def apply(request: Request, entry: Invited, form: Fields) -> Response:
    language = _offer(request, entry).language
    try:
        who, ticket = form.get("player", ""), form.get("ticket", "")[:100]
        token = signup.sign_up(entry, form.get("name", ""), form, player=who, ticket=ticket, language=language)
    except Refused as error:
        return _show(request, entry, form, Formatter(language)(error.message))
    return RedirectResponse(f"../s/{token}" + (f"?lang={language}" if _asked(request) else ""), 303)


def waiting(request: Request, error: Exception) -> Response:
    """What a private link shows until it opens a seat."""
    assert isinstance(error, NoSeatYet)
    entry, applicant = error.application
    offer = _offer(request, entry)
    if request.method != "GET" or not request.url.path.rstrip("/").endswith(request.path_params["key"]):
        return refusal(request, Problem(409, NO_SEAT))
    return page(request, "home/waiting", offer=offer, applicant=applicant)


def _show(request: Request, entry: Entry, form: Fields, problem: str | None = None) -> Response:
    offer, invitation = _offer(request, entry), entry.papers().invitation
    assert invitation
    shut = offer.refusal(invitation)
    values: dict[str, Any] = {"offer": offer, "places": invitation.places, "shut": shut and shut.into(offer.language)}
    return page(request, "home/invitation", 422 if problem else 200, form=form, problem=problem, **values)


def _offer(request: Request, entry: Entry) -> signup.Offer:
    offer = signup.offer(entry, _asked(request))
    request.state.language = offer.language
    return offer


def _asked(request: Request) -> Language | None:
    return next((language for language in LANGUAGES if language == request.query_params.get("lang")), None)
