"""The bot as a server runs it: a thread that outlasts outages, rivals and sleep."""

import asyncio
import logging
import threading
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Self, TypeVar

from letopis.replay import StoreError
from letopis.replay.front import Allowance, Formatter, Language, Text
from letopis.replay.front.home import Home

from .conversation.menu import COMMANDS, PLAYER
from .games import Site
from .line import Workers
from .messenger import BadToken, Failure, Incoming, Messenger, Rival, Slower
from .switchboard import Relieved, Switchboard

Result = TypeVar("Result")

# In seconds: a beat, the gap between two that shows that the machine slept, and the longest pause between tries.
BEAT, SLEPT, LONGEST_PAUSE = 0.2, 5, 5
# How long a schedule waits for a messenger that does not answer, and for answers to the backlog to go out.
OUTAGE, SENDING = 1_800, 30

STARTING = Text("The bot is starting.", "Бот запускается.")
WORKING = Text("The bot is working: {link}", "Бот работает: {link}")
STANDING_BY = Text(
    "Another Letopis runs the bot for these games. This one takes over if that stops.",
    "Бота для этих игр ведёт другой запущенный Letopis. Этот подхватит, если тот остановится.",
)
UNREACHABLE = Text(
    "The bot cannot reach its messenger, and keeps trying. Nothing is lost meanwhile.",
    "Бот не может связаться с мессенджером и пробует снова. За это время ничего не пропадёт.",
)
RIVAL = Text(
    "Another program receives this bot's messages. Stop that one, or make a new bot for Letopis.",
    "Сообщения этого бота получает другая программа. Остановите её или заведите для Letopis нового бота.",
)
BAD_TOKEN = Text(
    "The messenger does not know this bot's token, so the bot is off. Copy the token again.",
    "Мессенджер не знает такого токена, поэтому бот выключен. Скопируйте токен заново.",
)

log = logging.getLogger("letopis")


class Bot:
    """A context manager. It is also what a Timekeeper asks before it resolves a turn."""

    def __init__(
        self,
        load: Callable[[], Messenger],
        games: Callable[[], Iterable[str]],
        allowance: Allowance,
        requests: int,
        *,
        home: Home | None = None,
        language: Language = "en",
    ) -> None:
        self._load, self._games, self._allowance, self._requests = load, games, allowance, requests
        self._home, self._language = home, language
        self._stopped, self._thread = threading.Event(), threading.Thread(target=self._run, daemon=True)
        self._board: Switchboard | None = None
        # It gives a link to the bot, once the messenger has told the bot's name.
        self.link: Callable[[str], str] | None = None
        self.state = STARTING
        self._beat = self._woke = self._heard = time.time()
        self._drained: float | None = None
        self._is_answered = False

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        self._thread.join(LONGEST_PAUSE)

    @property
    def is_working(self) -> bool:
        return self.state == WORKING

    def told(self, language: Language) -> str:
        return Formatter(language)(self.state, link=self.link("").partition("?")[0] if self.link else "")

    def caught_up(self) -> bool:
        """Whether all that was sent while the bot was not listening has its answer."""
        now, board = time.time(), self._board
        if self.state == BAD_TOKEN or not self._thread.is_alive():
            return True
        if now - self._beat > SLEPT or self.state == STANDING_BY:
            return False
        if not board or self._drained is None:
            return now - max(self._woke, self._heard) > OUTAGE
        if not self._is_answered:
            self._is_answered = not board.is_answering and (not board.is_sending or now - self._drained > SENDING)
        return self._is_answered and not board.has_presses

    def has_group(self, address: str) -> bool:
        game = self._board.site.games.get(address) if self._board else None
        return bool(game and game.group and self.is_working)

    def _run(self) -> None:
        with ThreadPoolExecutor(4) as prompt, ThreadPoolExecutor(2) as bulk:
            asyncio.run(self._until_stopped(Workers(prompt, bulk)))

    async def _until_stopped(self, workers: Workers) -> None:
        messenger = self._load()
        work = asyncio.create_task(self._work(messenger, workers))
        while not self._stopped.is_set() and not work.done():
            if abs(time.time() - self._beat) > SLEPT:
                self._woke = time.time()
                self._fall_behind()
            self._beat = time.time()
            await asyncio.sleep(BEAT)
        work.cancel()
        await asyncio.gather(work, return_exceptions=True)
        await messenger.close()

    async def _work(self, messenger: Messenger, workers: Workers) -> None:
        menu = {name: command.about for name, command in COMMANDS.items() if PLAYER in command.roles}
        await self._patiently(partial(messenger.connect, menu))
        self.link = messenger.link
        while True:
            board = Switchboard(Site(messenger, self._allowance, self._home), self._games, workers, self._requests)
            try:
                await board.run(partial(self._receive, board))
            except* Relieved:
                self._become(self.state if self._board else STANDING_BY)
            except* Exception:
                log.exception("The bot failed, and starts again")
                await asyncio.sleep(LONGEST_PAUSE)
            self._board = None
            self._fall_behind()
            messenger.again()
            await asyncio.sleep(1)

    async def _receive(self, board: Switchboard) -> None:
        self._board, messenger = board, board.site.messenger
        while True:
            began, batch = await self._patiently(partial(self._poll, messenger))
            self._become(WORKING)
            try:
                await board.deliver(batch or ())
            except StoreError:
                messenger.again()
                await asyncio.sleep(LONGEST_PAUSE)
                continue
            self._heard = time.time()
            if batch is None and began >= self._woke and self._drained is None:
                self._drained = self._heard
            elif batch is None:
                # A server that answers a long poll at once must not be asked without a pause.
                await asyncio.sleep(max(0, min(BEAT, began + BEAT - self._heard)))

    async def _poll(self, messenger: Messenger) -> tuple[float, Sequence[Incoming] | None]:
        return time.time(), await messenger.receive(wait=self._drained is not None)

    async def _patiently(self, call: Callable[[], Awaitable[Result]]) -> Result:
        pause: float = BEAT
        while True:
            try:
                return await call()
            except Slower as failure:
                pause = failure.seconds
            except Failure as failure:
                self._become({BadToken: BAD_TOKEN, Rival: RIVAL}.get(type(failure), UNREACHABLE))
                pause = min(pause * 2, LONGEST_PAUSE) if self.state != BAD_TOKEN else 60
            self._fall_behind()
            await asyncio.sleep(pause)

    def _fall_behind(self) -> None:
        self._drained, self._is_answered = None, False

    def _become(self, state: Text) -> None:
        if state != self.state:
            self.state = state
            log.warning("%s", self.told(self._language))
