"""One chat's own task. It hears, speaks and sends in turn, so whatever delays this chat delays no other."""

import asyncio
import logging
import time
import zlib
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from letopis.replay import StoreError
from letopis.replay.front import GM, Text, away_from_a_terminal
from letopis.replay.front.chat import png

from .conversation import applying, router
from .conversation.exchange import Exchange, Voice
from .games import Site, seconds
from .mailbox import Mailbox
from .messenger import Blocked, Failure, Incoming, Moved, Outgoing, Rejected, Slower
from .notes import Kept, Letter

Result = TypeVar("Result")

# In seconds: the longest pause between tries in an outage and for a blocked chat, and when a delay is a trouble.
OUTAGE_PAUSE, BLOCKED_PAUSE, TROUBLE = 10, 300, 30
# With so many messages waiting, a chat is not listened to. A group's would delay its reports for long.
MOST_WAITING, MOST_IN_A_GROUP = 1_000, 40

BLOCKED = Text("The bot is blocked there, or may not write.", "Бот там заблокирован или не может писать.")
DELAYED = Text(
    "The messenger is not taking its messages; I keep trying.", "Мессенджер не принимает сообщения; пробую снова."
)
REJECTED = Text("The messenger refused one of its messages for good.", "Одно из сообщений мессенджер отверг совсем.")
FAULT = Text(
    "Something went wrong on my side. /status shows how things stand; if it happens again, tell the GM.",
    "У меня что-то сломалось. Как обстоят дела, покажет /status — а если это повторится, сообщите мастеру.",
)
TOO_OFTEN = Text(
    "You are sending too much, so I am not reading it. Wait for a minute, and send it again.",
    "Сообщений слишком много, и я их не читаю. Подождите минуту и пришлите снова.",
)

log = logging.getLogger("letopis")


class Workers(NamedTuple):
    """A hundred reports that are being written do not delay the answer to a message."""

    prompt: Executor
    bulk: Executor


class Line:
    def __init__(self, site: Site, chat: str, workers: Workers, requests: int) -> None:
        self.site, self.chat, self.mailbox = site, chat, Mailbox(site, chat)
        self.bell = asyncio.Event()
        self._workers, self._requests = workers, requests
        self._arrivals: deque[float] = deque()
        self._dropped: Incoming | None = None
        self._told_of_dropping = -float("inf")
        self._failures, self._failing_since = 0, 0.0
        self._send_at = self._think_at = 0.0

    @property
    def is_answering(self) -> bool:
        """Whether something that was heard has no answer yet, and can get one."""
        drafts = (binding.draft for _, binding in self.site.seats_of(self.chat))
        unread = self.mailbox.inbox or any(draft and draft.answer_at for draft in drafts)
        return bool(unread) and self._can_think

    @property
    def is_sending(self) -> bool:
        return bool(self.mailbox.outbox) and not self._failures and not self.chat_is_a_group

    @property
    def chat_is_a_group(self) -> bool:
        return any(binding.is_group for _, binding in self.site.seats_of(self.chat))

    def admits(self, message: Incoming) -> bool:
        """A seat's share of requests holds here as on the site. The GM has no limit."""
        if message.id in self.mailbox.heard:
            return False
        if any(binding.seat == GM for _, binding in self.site.seats_of(self.chat)):
            return True
        now = time.monotonic()
        while self._arrivals and self._arrivals[0] <= now - 60:
            self._arrivals.popleft()
        room = (MOST_IN_A_GROUP if message.in_group else MOST_WAITING) - len(self.mailbox.inbox + self.mailbox.outbox)
        if len(self._arrivals) < self._requests and room > 0:
            self._arrivals.append(now)
            return True
        if self._told_of_dropping <= now - 60:
            self._dropped, self._told_of_dropping = message, now
        return False

    @property
    def _is_needed(self) -> bool:
        is_recent = self._arrivals and self._arrivals[-1] > time.monotonic() - 60
        return bool(is_recent or self._is_known or self.mailbox.inbox or self.mailbox.outbox)

    @property
    def _is_known(self) -> bool:
        return bool(self.site.seats_of(self.chat) or applying.of(self.site, self.chat))

    @property
    def _can_think(self) -> bool:
        """A stranger may be a player of a game whose store is down, so their message waits for it."""
        joins = (kept.note.text.startswith("/start") for kept in list(self.mailbox.inbox))
        return self._think_at <= time.monotonic() and (not self.site.unread or self._is_known or any(joins))

    async def run(self) -> None:
        while self._is_needed:
            self.bell.clear()
            try:
                if await self._think() or await self._send():
                    continue
            except Exception as error:
                # A store is down, or the log is damaged. All is kept for the next try.
                log.warning(
                    "The bot could not serve a chat: %s", error, exc_info=not isinstance(error, StoreError | Failure)
                )
                self._think_at = self._send_at = time.monotonic() + OUTAGE_PAUSE
            with suppress(TimeoutError):
                async with asyncio.timeout(self._pause()):
                    await self.bell.wait()

    def _pause(self) -> float:
        if self.mailbox.outbox:
            return min(max(self._rest(), 0.01), 0.25)
        return 0.1 if self.is_answering else 1

    def _rest(self) -> float:
        return max(self._send_at - time.monotonic(), self.site.messenger.rest(self.chat))

    async def _think(self) -> bool:
        if not self._can_think:
            return False
        if self.mailbox.inbox:
            await self._hear(self.mailbox.inbox[0])
        elif dropped := self._dropped:
            self._dropped = None
            await self._run(self._workers.prompt, partial(self._take, partial(_tell, dropped, TOO_OFTEN)))
        elif step := router.unasked(self.site, self.chat, is_reachable=self.site.troubles.get(self.chat) != BLOCKED):
            is_urgent = self.is_answering or self.chat_is_a_group
            await self._run(self._workers.prompt if is_urgent else self._workers.bulk, partial(self._take, step))
        else:
            return False
        return True

    async def _hear(self, kept: Kept[Incoming]) -> None:
        heard, file = kept.note, None
        if self.site.troubles.get(self.chat) in (BLOCKED, REJECTED):
            del self.site.troubles[self.chat]
            self._send_at, self._failures = 0, 0
        if heard.file and heard.file_size < (most := router.most_bytes(self.site, self.chat)):
            with suppress(Rejected):
                file = await self.site.messenger.download(heard.file, most)
        try:
            await self._run(self._workers.prompt, partial(self._take, lambda one: router.hear(one, heard, file), kept))
        except StoreError:
            raise
        except Exception:
            # It would fail in the same way for ever, and nothing after it would be heard.
            log.exception("The bot could not answer a message")
            await self._run(self._workers.prompt, partial(self._take, partial(_tell, heard, FAULT), kept))

    def _take(self, step: router.Step, answered: Kept[Incoming] | None = None) -> None:
        exchange = Exchange(self.site, self.chat)
        with exchange.opened:
            step(exchange)
        self.mailbox.commit(exchange, answered)

    async def _send(self) -> bool:
        if not self.mailbox.outbox or self._rest() > 0:
            return False
        kept = self.mailbox.next_letter()
        message = await self._run(self._workers.bulk if kept.note.message.file_name else None, partial(_ready, kept))
        try:
            if message:
                await self.site.messenger.send(self._address(), message)
        except Rejected:
            self.site.troubles[self.chat] = REJECTED
        except Moved as moved:
            await self._run(None, partial(self._take, partial(_amend_group, None, moved_to=moved.chat)))
            if self._address() == moved.chat:
                return True
        except Failure as failure:
            self._put_off(failure)
            return True
        else:
            await self._delivered(kept.note)
        await self._run(None, partial(self.mailbox.discard, kept))
        return True

    def _address(self) -> str:
        moves = (binding.moved_to for _, binding in self.site.seats_of(self.chat))
        return next(filter(None, moves), self.chat)

    async def _delivered(self, letter: Letter) -> None:
        self._failures = 0
        if self.site.troubles.get(self.chat) != REJECTED:
            self.site.troubles.pop(self.chat, None)
        if letter.due and time.time() < seconds(letter.due) and self.chat_is_a_group:
            await self._run(None, partial(self._take, partial(_amend_group, letter.token, posted=letter.due)))

    def _put_off(self, failure: Failure) -> None:
        now = time.monotonic()
        self._failing_since = self._failing_since if self._failures else now
        self._failures += 1
        longest = BLOCKED_PAUSE if isinstance(failure, Blocked) else OUTAGE_PAUSE
        pause = failure.seconds if isinstance(failure, Slower) else min(2 ** min(self._failures - 1, 10), longest)
        self._send_at = now + pause
        if isinstance(failure, Blocked):
            self.site.troubles[self.chat] = BLOCKED
        elif self._send_at - self._failing_since >= TROUBLE:
            self.site.troubles[self.chat] = DELAYED

    async def _run(self, workers: Executor | None, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(workers, away_from_a_terminal()(work))


def _ready(kept: Kept[Letter]) -> Outgoing | None:
    """None if it is no longer for this chat to read."""
    letter, message = kept.note, kept.note.message
    if (letter.expires and letter.expires < time.time()) or (
        letter.token and letter.token not in kept.shelf.glance()[1].values()
    ):
        return None
    if not message.file_name:
        return message
    content = zlib.decompress(message.content)
    try:
        return message.model_copy(update={"content": png(content.decode()) if message.is_picture else content})
    except ValueError:
        log.exception("A picture could not be drawn, and is not sent")
        return None


def _tell(heard: Incoming, text: Text, exchange: Exchange) -> None:
    Voice(exchange, exchange.seats[0].language if exchange.seats else heard.language).tell(text)


def _amend_group(token: str | None, exchange: Exchange, **changes: str) -> None:
    for seat in exchange.seats:
        if token in (None, seat.token):
            seat.binding = seat.binding.model_copy(update=changes)
