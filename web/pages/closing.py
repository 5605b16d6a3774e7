"""The desk's steps for dice that nobody knew. What a form gives is passed on as bytes, which name no file or URL."""

from letopis.replay import Campaign, Expected, UsageError
from letopis.replay.front import Answer

from ..bodies import Fields
from ..problems import BAD_PARAMETER


def close(table: Campaign, form: Fields, seen: Expected) -> Answer:
    chain, force = pasted(form.get("chain")), "force" in form
    return table.close_turn(minutes=_minutes(form), chain=chain, force=force, expected=seen)


def reopen(table: Campaign, form: Fields, seen: Expected) -> Answer:
    return table.reopen(form.get("reason", ""), expected=seen)


def pasted(text: str | None) -> bytes | None:
    return text.encode(errors="replace") if text and text.strip() else None


def _minutes(form: Fields) -> float:
    try:
        return float(form.get("minutes", "").replace(",", ".") or 10)
    except ValueError:
        raise UsageError(BAD_PARAMETER(names="minutes")) from None
