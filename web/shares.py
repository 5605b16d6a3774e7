"""Each link's share of the site, so that one player cannot stall the rest. The GM's link has no limits."""

import asyncio
import math
from collections import deque
from dataclasses import dataclass, field
from time import monotonic

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from letopis.replay.front import GM, PUBLIC, Text

from .limits import SeatLimits
from .problems import Problem
from .responses import refusal
from .seats import Seat

# In seconds: the span in which requests are counted, and how long one may wait for its link's earlier ones.
MINUTE, PATIENCE = 60, 30

TOO_OFTEN = Text(
    "this link has sent too many requests, so this one was not carried out; try again in {seconds:plain} s",
    "по этой ссылке слишком много запросов, поэтому этот не выполнен; повторите через {seconds:plain} с",
)


class Overdrawn(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = max(1, math.ceil(seconds))


@dataclass
class Share:
    workers: asyncio.Semaphore
    # It is known once one request has been let in.
    seat: Seat | None = None
    visitors: int = 0
    times: deque[float] = field(default_factory=deque)

    def count(self, most: int) -> None:
        """The public's link is everyone's, so a count would let one visitor shut the others out."""
        if self.seat and self.seat.holder == PUBLIC:
            return
        now = monotonic()
        while self.times and self.times[0] <= now - MINUTE:
            self.times.popleft()
        if len(self.times) >= most:
            raise Overdrawn(self.times[0] + MINUTE - now)
        self.times.append(now)


class Visit:
    """One request. It holds a worker only while the site works on it, so a slow connection holds none."""

    def __init__(self, workers: asyncio.Semaphore, receive: Receive, send: Send) -> None:
        self._workers, self._receive, self._send = workers, receive, send
        self._working = False

    async def begin(self, patience: float | None = None) -> None:
        try:
            async with asyncio.timeout(patience):
                self._working = await self._workers.acquire()
        except TimeoutError:
            raise Overdrawn(PATIENCE) from None

    def end(self) -> None:
        if self._working:
            self._working = False
            self._workers.release()

    async def receive(self) -> Message:
        was_working = self._working
        self.end()
        message = await self._receive()
        if was_working:
            await self.begin()
        return message

    async def send(self, message: Message) -> None:
        self.end()
        await self._send(message)


class Shares:
    """It comes before the link is looked up, so a refusal costs the campaign nothing."""

    def __init__(self, app: ASGIApp, limits: SeatLimits) -> None:
        self.app, self.limits = app, limits
        self._shares: dict[str, Share] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not scope.get("path", "").startswith(("/s/", "/c/")):
            return await self.app(scope, receive, send)
        request, link = Request(scope), "/".join(scope["path"].split("/")[:3])
        share = self._shares.setdefault(link, Share(asyncio.Semaphore(self.limits.workers)))
        if share.seat and share.seat.holder == GM:
            return await self.app(scope, receive, send)
        state, visit = request.state, Visit(share.workers, receive, send)
        share.visitors += 1
        try:
            share.count(self.limits.requests)
            await visit.begin(PATIENCE)
            await self.app(scope, visit.receive, visit.send)
        except Overdrawn as overdrawn:
            if share.seat:
                state.language = share.seat.game.language
            response = refusal(request, Problem(429, TOO_OFTEN(seconds=overdrawn.seconds)))
            response.headers["Retry-After"] = str(overdrawn.seconds)
            await response(scope, receive, send)
        finally:
            visit.end()
            share.visitors -= 1
            share.seat = share.seat or getattr(state, "seat", None)
            if not share.seat and not share.visitors:
                del self._shares[link]
