"""Seats at the web table. A link is no event, so no export holds it, and `import` issues new ones."""

import secrets
from collections.abc import Collection
from hmac import compare_digest

from letopis.domain.core.events import GM, PUBLIC

from ..reader import LogReader

TOKEN_BYTES = 24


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


def holder(reader: LogReader, token: str) -> str | None:
    """A country whose joining was rolled back has no seat, though its link is kept."""
    typed = token.encode(errors="replace")
    holders = [seat for seat, issued in reader.store.seats().items() if compare_digest(issued.encode(), typed)]
    return holders[0] if holders and holders[0] in _seats(reader) else None


def _seats(reader: LogReader) -> list[str]:
    return [GM, PUBLIC, *reader.world(PUBLIC).countries]
