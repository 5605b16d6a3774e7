"""Reading a request's body, and no more of it than a sheet can need."""

from hashlib import sha256
from typing import Annotated
from urllib.parse import parse_qsl

from fastapi import Depends, Request
from starlette.requests import ClientDisconnect

from letopis.replay.front import OVER_ALLOWANCE, limits

from .problems import BAD_PARAMETER, CUT_OFF, TOO_BIG, Problem
from .seats import Anyone

# A browser writes a byte as three characters, and a line's end as six.
FORM_BYTES = 6 * limits.FILE_BYTES + 10_000
# A form may have a box for every country, or an input for every house rule.
FORM_FIELDS = 2 * limits.COUNTRIES


async def sheet(request: Request, seat: Anyone) -> bytes:
    body = await _read(request, limits.FILE_BYTES)
    if seat.allowance and len(body) > seat.allowance.text:
        raise Problem(413, OVER_ALLOWANCE(most=seat.allowance.text))
    return body


async def fields(request: Request) -> dict[str, str]:
    """A page's form."""
    body = (await _read(request, FORM_BYTES)).decode(errors="replace")
    if body.count("&") >= FORM_FIELDS:
        raise Problem(400, BAD_PARAMETER(names="form"))
    return {name: value.replace("\r\n", "\n") for name, value in parse_qsl(body, keep_blank_values=True)}


async def _read(request: Request, most: int) -> bytes:
    if int(request.headers.get("content-length", 0)) > most:
        raise Problem(413, TOO_BIG)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise Problem(413, TOO_BIG)
    except ClientDisconnect:
        raise Problem(400, CUT_OFF) from None
    return bytes(body)


Sheet = Annotated[bytes, Depends(sheet)]
Fields = Annotated[dict[str, str], Depends(fields)]


def digest(*shown: object) -> str:
    """Stands in a form for what its page showed, since a browser would not send every text back as it was."""
    return sha256(repr(shown).encode()).hexdigest()[:16]
