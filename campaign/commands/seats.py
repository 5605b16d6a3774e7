"""Seats at the web table. A link is no event, so no export holds it, and `import` issues new ones."""

import secrets
from collections.abc import Collection
from hmac import compare_digest

from letopis.domain.common.checking import FINISHED
from letopis.domain.common.running.schedule import PlayerChanged
from letopis.domain.core.errors import Refused, UsageError
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.text import Text
from letopis.projections.results.schedules import NewPlayer

from ..inputs.parsing import whole_text
from ..reader import LogReader
from .step import Step

TOKEN_BYTES = 24
NAME_LENGTH = 200

NO_NAME = Text("give the new player's name, in up to {most} characters", "укажите имя нового игрока, до {most} знаков")
NOT_A_COUNTRY = Text(
    "a new GM takes over {@:with `handover`|by a handover}",
    "новый мастер принимает игру {@:командой `handover`|через передачу дел}",
)


def links(reader: LogReader, renew: Collection[str]) -> dict[str, str]:
    store, seats = reader.store, _seats(reader)
    if renew or not set(seats) <= store.seats().keys():
        with store.writing():
            issued = store.seats()
            for seat in seats:
                if seat in renew or seat not in issued:
                    store.seat(seat, secrets.token_urlsafe(TOKEN_BYTES))
    tokens = store.seats()
    return {seat: f"/s/{tokens[seat]}" for seat in seats}


def change_player(step: Step, country: str, player: str) -> NewPlayer:
    """The standing sheet stays, and so does all that the country knows."""
    world = step.reader.world(PUBLIC)
    if world.finished:
        raise Refused(FINISHED())
    if country == GM:
        raise UsageError(NOT_A_COUNTRY())
    if not 0 < len(name := " ".join(whole_text(player).split())) <= NAME_LENGTH:
        raise UsageError(NO_NAME(most=NAME_LENGTH))
    change = PlayerChanged(country=country, player=name)
    step.add(change.to_all(), world.turn + 1)
    return NewPlayer(change, links(step.reader, [country])[country])


def holder(reader: LogReader, token: str) -> str | None:
    """A country whose joining was rolled back has no seat, though its link is kept."""
    typed = token.encode(errors="replace")
    holders = [seat for seat, issued in reader.store.seats().items() if compare_digest(issued.encode(), typed)]
    return holders[0] if holders and holders[0] in _seats(reader) else None


def _seats(reader: LogReader) -> list[str]:
    return [GM, PUBLIC, *reader.world(PUBLIC).countries]
