"""Signing up by an invitation, before the game or during it. The site and a chat bot call the same functions."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from letopis.domain.common.orders import Join
from letopis.domain.core import limits
from letopis.domain.core.errors import Invalid, Refused, StoreError
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.models import Json
from letopis.domain.core.setup import folded
from letopis.domain.core.text import Language, Text, excerpt
from letopis.projections.forms.choices import Choices
from letopis.projections.forms.controls import Values

from .drafts import Draft, Names, new_country
from .folder import Entry, Home
from .papers import Applicant, Invitation, Papers, is_token

BAD_LIMIT = Text("the number of places must be from 1 to {most}", "число мест должно быть от 1 до {most}")
CLOSED = Text("signing up for this game is closed", "запись в эту игру закрыта")
FULL = Text("all the places are taken; ask the GM for another", "все места заняты; попросите мастера добавить ещё")
UNDER_WAY = Text(
    "the game has begun, and its rules let nobody join later", "игра уже началась, а вступить позже её правила не дают"
)
OVER = Text("the game is over", "игра окончена")
ANSWERED = Text("that application has been answered already", "на эту заявку уже дан ответ")
SIGNED_UP = Text("signed up by the invitation", "запись по приглашению")


@dataclass(frozen=True)
class Offer:
    """What an invitation leads to. It holds nothing that a stranger may not know."""

    title: str
    language: Language
    choices: Choices
    names: Names
    # The countries that the GM made ready and that nobody has asked for: names by id.
    vacant: dict[str, str]
    is_started: bool
    # Why the game itself can take nobody.
    obstacle: Text | None = None

    def refusal(self, invitation: Invitation) -> Text | None:
        return self.obstacle or (CLOSED if not invitation.is_open else None if invitation.places else FULL)


class Application(NamedTuple):
    entry: Entry
    applicant: Applicant


def offer(entry: Entry, language: Language | None = None) -> Offer:
    if not entry.is_started:
        papers = entry.papers()
        draft = Draft(papers.setup or {})
        asked = {folded(one.name) for one in _applicants(papers) if one.state == "waiting"}
        held = {one.country for one in _applicants(papers)} | {
            one["id"] for one in draft.setup["countries"] if one.get("npc")
        }
        vacant = {id: names[0] for id, names in draft.names.items() if id not in held and folded(names[0]) not in asked}
        spoken = language or draft.language
        return Offer(draft.setup["title"], spoken, draft.choices(spoken), draft.names, vacant, is_started=False)
    with entry.open(language) as table:
        reader = table._log_reader()
        formatter, world = reader.formatter(reader.state(PUBLIC)), reader.world(PUBLIC)
        assert formatter.game
        # The id of a country whose joining was rolled back stays its own.
        names: dict[str, list[str]] = {id: [] for id in reader.index.chains.countries}
        names |= {id: [one["name"], *one["aliases"]] for id, one in formatter.tree["countries"].items()}
        obstacle = OVER if world.finished else None if formatter.game.kinds[Join.kind].offered else UNDER_WAY
        return Offer(table.title(), table.language, Choices(formatter), names, {}, True, obstacle)


def invite(entry: Entry, limit: int) -> None:
    """Open the invitation, or change its limit. Its link stays the same."""
    if not 1 <= limit <= limits.COUNTRIES:
        raise Invalid(BAD_LIMIT(most=limits.COUNTRIES))
    if obstacle := offer(entry).obstacle:
        raise Refused(obstacle())
    with entry.changing() as papers:
        papers.invitation = papers.invitation or Invitation(limit=limit)
        papers.invitation.limit, papers.invitation.is_open = limit, True


def close(entry: Entry) -> None:
    with entry.changing() as papers:
        if papers.invitation:
            papers.invitation.is_open = False


def invited_to(home: Home, token: str) -> Entry | None:
    return next((entry for entry, invitation in _invitations(home) if is_token(token, invitation.token)), None)


def application(home: Home, token: str) -> Application | None:
    """Whose private link this is, as long as it opens no seat."""
    for entry, invitation in _invitations(home):
        for applicant in invitation.applicants:
            if is_token(token, applicant.token):
                return Application(entry, applicant)
    return None


def sign_up(
    entry: Entry,
    name: str,
    values: Values,
    *,
    player: str = "",
    ticket: str | None = None,
    language: Language | None = None,
) -> str:
    """It gives the token of the player's private link. `values` answer the inputs of the offer's choices."""
    with entry.changing() as papers:
        invitation, offered = papers.invitation, offer(entry, language)
        if not invitation:
            raise Refused(CLOSED())
        for earlier in invitation.applicants:
            if earlier.token and earlier.state != "declined" and is_token(ticket or "", earlier.ticket):
                return earlier.token
        if refusal := offered.refusal(invitation):
            raise Refused(refusal())
        asked = {f"«{one.name}»": [one.name] for one in invitation.waiting}
        vacant = next((one for one in offered.vacant.values() if folded(one) == folded(name)), None)
        name = vacant or new_country(name, {**offered.names, **asked})["name"]
        who = excerpt(" ".join(player.split()), 100)
        applicant = Applicant(name=name, player=who, choices=offered.choices.read(values), ticket=ticket)
        invitation.applicants.append(applicant)
    return str(applicant.token)


def admit(entry: Entry, number: int) -> None:
    """Into the setup, or by a `join` that is carried out at once."""
    with entry.changing() as papers:
        applicant = _waiting(papers, number)
        applicant.country = _join(entry, applicant) if entry.is_started else _seat(papers, applicant)
        applicant.state = "admitted"


def decline(entry: Entry, number: int) -> None:
    with entry.changing() as papers:
        _waiting(papers, number).state = "declined"


def _seat(papers: Papers, applicant: Applicant) -> str:
    draft, held = Draft(papers.setup or {}), {one.country for one in _applicants(papers)}
    countries: list[Json] = draft.setup["countries"]
    vacant = (one for one in countries if one["id"] not in held and draft.names[one["id"]][0] == applicant.name)
    if not (country := next(vacant, None)):
        countries.append(country := new_country(applicant.name, draft.names))
    country.update(applicant.choices)
    return str(country["id"])


def _join(entry: Entry, applicant: Applicant) -> str:
    offered = offer(entry)
    if offered.obstacle:
        raise Refused(offered.obstacle())
    say = offered.choices.formatter
    assert say.game
    country = new_country(applicant.name, offered.names) | applicant.choices
    order = {"order": Join.kind, "country": say.game.signup.equip(country, say.tree, say.language)}
    with entry.open() as table, table._store.writing():
        table.submit(GM, [order | {"reason": say(SIGNED_UP)}], now=True)
        table._store.seat(country["id"], applicant.token)
    applicant.token = None
    return str(country["id"])


def _waiting(papers: Papers, number: int) -> Applicant:
    applicant = dict(enumerate(_applicants(papers))).get(number)
    if not applicant or applicant.state != "waiting":
        raise Refused(ANSWERED())
    return applicant


def _applicants(papers: Papers) -> list[Applicant]:
    return papers.invitation.applicants if papers.invitation else []


def _invitations(home: Home) -> Iterator[tuple[Entry, Invitation]]:
    """One game's damaged papers shut nobody out of another."""
    for entry in home.entries():
        with suppress(StoreError):
            if invitation := entry.papers().invitation:
                yield entry, invitation
