"""Each game of a home at a glance: how it stands, and what it is waiting for."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from letopis.domain.core.errors import LetopisError
from letopis.domain.core.events import GM
from letopis.domain.core.models import Json
from letopis.domain.core.text import Language, Message, Text
from letopis.domain.games import game_named
from letopis.projections.formatter import Formatter
from letopis.projections.results.status import DEADLINE, READY, REOPENED, TO_JUDGE
from letopis.projections.views import OVER
from letopis.store import backups

from .folder import Entry
from .papers import Papers
from .restoring import damage

UNSTARTED = Text("Not started yet. Countries: {count}.", "Ещё не начата. Стран: {count}.")
PLACES = Text("Signing up is open. Places left: {count}.", "Идёт запись. Свободных мест: {count}.")
APPLICANTS = Text("Waiting for your answer: {names}.", "Ждут вашего ответа: {names}.")
TURN = Text("Turn {turn:plain}.", "Ход {turn:plain}.")
AWAITED = Text("Sheets are awaited from: {countries:name}.", "Ещё не сдали приказы: {countries:name}.")
NO_LONGER_HOLD = Text("These sheets no longer hold: {countries:name}.", "Приказы больше не подходят: {countries:name}.")
CLOSED = Text("The turn is closed, and waits for its dice.", "Ход закрыт и ждёт своих кубиков.")
DISPUTES = Text("Disputes that wait for your answer: {count}.", "Споров, которые ждут вашего ответа: {count}.")
TWIN = Text(
    "this file is a copy of {file}, and only that one is played", "этот файл — копия {file}, и игра идёт только в том"
)

State = Literal["draft", "players", "gm", "over", "damaged", "unavailable"]


@dataclass(frozen=True)
class Glance:
    entry: Entry
    title: str
    # "players" and "gm" say whom a running game is waiting for.
    state: State
    lines: list[str]
    game: str = ""
    # The path of the GM's own seat.
    desk: str | None = None


def glance(entry: Entry, language: Language) -> Glance:
    say = Formatter(language)
    try:
        if not entry.is_started:
            return _of_draft(entry, say)
        if fault := damage(entry):
            return Glance(entry, _last_title(entry), "damaged", [say(fault)])
        entry.keep_backups()
        if played := entry.home.twins().get(entry.name):
            return Glance(entry, entry.name, "unavailable", [say(TWIN, file=played.file.name)])
        return _of_campaign(entry, language)
    except LetopisError as error:
        return Glance(entry, _last_title(entry), "unavailable", [say(error.message)])


def backup_times(entry: Entry) -> list[datetime]:
    """Newest first."""
    with suppress(OSError):
        return [datetime.fromtimestamp(copy.stat().st_mtime, UTC) for copy in backups.copies(entry.file)]
    return []


def _of_draft(entry: Entry, say: Formatter) -> Glance:
    papers = entry.papers()
    setup = papers.setup or {}
    lines = [UNSTARTED(count=len(setup["countries"])), *_signups(papers)]
    return Glance(entry, setup["title"], "draft", list(map(say, lines)), say(game_named(setup["game"]).title))


def _of_campaign(entry: Entry, language: Language) -> Glance:
    with entry.open(language) as table:
        status, papers = table.status(), entry.papers()
        disputes = len(table.disputes(GM, waiting=True)["disputes"])
        own = [DISPUTES(count=disputes)] if disputes else []
        if status["finished"]:
            state: State = "over"
            lines = [OVER(winners=status["winners"]), *own]
        else:
            needs_gm = own or not status["awaited"] or (papers.invitation and papers.invitation.waiting)
            state = "gm" if needs_gm else "players"
            lines = [TURN(turn=status["turn"]), *_waits(status), *own, *_signups(papers)]
        game = table.say(game_named(status["game"]).title())
        return Glance(entry, table.title(), state, list(map(table.say, lines)), game, table.links()[GM])


def _waits(status: Json) -> Iterator[Message]:
    unjudged = sum(not action["answered"] for action in status["actions"])
    if status["attempt"] > 1 and not status["stage"]:
        yield REOPENED(reached=status["reached"])
    elif status["closed"]:
        yield CLOSED()
    elif status["no_longer_hold"]:
        yield NO_LONGER_HOLD(countries=status["no_longer_hold"])
    elif status["awaited"]:
        yield AWAITED(countries=status["awaited"])
    else:
        yield TO_JUDGE(count=unjudged) if unjudged else READY()
    if status["deadline"]:
        yield DEADLINE(time=status["deadline"])


def _signups(papers: Papers) -> Iterator[Message]:
    if (invitation := papers.invitation) and invitation.is_open and papers.setup:
        yield PLACES(count=invitation.places)
    if invitation and invitation.waiting:
        yield APPLICANTS(names=[one.name for one in invitation.waiting])


def _last_title(entry: Entry) -> str:
    mark = entry.mark
    return mark.title if mark and mark.title else entry.name
