"""The key of a request that writes. Each seat has keys of its own, so none can take or probe another's."""

from typing import Annotated

from fastapi import Depends, Header, Query

from letopis.replay import Expected

from .bodies import Fields
from .seats import Anyone


async def request_key(
    seat: Anyone,
    query: Annotated[str | None, Query(alias="key")] = None,
    header: Annotated[str | None, Header(alias="Idempotency-Key")] = None,
) -> str | None:
    return f"{seat.holder}/{query or header}" if query or header else None


async def seen(seat: Anyone, form: Fields) -> Expected:
    """What the page of a form showed. The same page with the same fields is a retry, and with others it is not."""
    key = f"{seat.holder}/{sorted(form.items())}" if form.get("page") else None
    return Expected(form.get("fingerprint", ""), form.get("receipt"), key)


Key = Annotated[str | None, Depends(request_key)]
Seen = Annotated[Expected, Depends(seen)]
