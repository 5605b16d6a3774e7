"""What every page of a campaign has round it: the title, the seat, the open turn and the tabs."""

from datetime import UTC, datetime
from typing import Any

from fastapi import Request, Response

from letopis.replay import Campaign
from letopis.replay.front import Text

from ..rendering import page
from ..seats import Seat

NAME = Text("{who:name}", "{who:name}")


def framed(request: Request, seat: Seat, table: Campaign, template: str, code: int = 200, /, **values: Any) -> Response:
    """A page with a form gives the status that it read first: if the game moves meanwhile, the form is stale."""
    status = values.pop("status", None) or table.status(seat.holder)
    frame = {
        "status": status,
        "campaign": table.title(),
        "holder": table.say(NAME(who=seat.holder)),
        "names": table.names(),
        "rolled_back": table.was_rolled_back(),
        "corrected": table.was_corrected(),
        "disputed": bool(table.disputes(seat.holder)["disputes"]),
        "late": bool(status["deadline"]) and datetime.fromisoformat(status["deadline"]) < datetime.now(UTC),
        "here": template,
        # It changes with each of the seat's writes, so a form that is sent again is told from a new one.
        "page_id": table.bookmark(seat.holder),
    }
    return page(request, template, code, **frame, **values)
