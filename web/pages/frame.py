"""What every page of a campaign has round it: the title, the seat, the open turn and the tabs."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from fastapi import Request, Response

from letopis.replay import Campaign, Refused, UsageError
from letopis.replay.front import Answer, Text

from ..problems import status_of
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
        # What became of the step that was just asked for, if one was.
        "outcome": None,
        "problem": None,
        # It changes with each of the seat's writes, so a form that is sent again is told from a new one.
        "page_id": table.bookmark(seat.holder),
    }
    return page(request, template, code, **frame | values)


def acted(table: Campaign, step: Callable[[], Answer], show: Callable[..., Response], **typed: Any) -> Response:
    """The page after a step: with its outcome, or with its refusal and what was typed."""
    try:
        outcome = step()
    except (Refused, UsageError) as error:
        return show(status_of(error), problem=table.say(error.message), **typed)
    return show(outcome=outcome)
