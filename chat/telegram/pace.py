"""Telegram's limits on sending. Each span is counted from a request's end, so no delay on the way can break one."""

import asyncio
from collections import defaultdict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

# Tests shorten it.
SECOND = 1.0
IN_A_SECOND, TO_A_GROUP_IN_A_MINUTE = 28, 20
MARGIN = 1.02


class Pace:
    def __init__(self) -> None:
        self._slots = asyncio.Semaphore(IN_A_SECOND)
        self._sent: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=TO_A_GROUP_IN_A_MINUTE))

    def rest(self, chat: str) -> float:
        if not (sent := self._sent.get(chat)):
            return 0
        free = sent[-1] + SECOND * MARGIN
        if chat.startswith("-") and len(sent) == sent.maxlen:
            free = max(free, sent[0] + 60 * SECOND * MARGIN)
        return max(0, free - monotonic())

    @asynccontextmanager
    async def sending(self, chat: str) -> AsyncIterator[None]:
        await asyncio.sleep(self.rest(chat))
        await self._slots.acquire()
        try:
            yield
        finally:
            self._sent[chat].append(monotonic())
            asyncio.get_running_loop().call_later(SECOND * MARGIN, self._slots.release)
