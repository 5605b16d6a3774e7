"""The bot at work: it receives for all chats, gives each a line, and watches the games."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterable, Sequence
from contextlib import suppress
from typing import Any

from letopis.replay import LetopisError, StoreError
from letopis.replay.front.chat import Duty, Shelf
from letopis.replay.front.home import signup

from .games import Game, Site
from .line import Line, Workers
from .messenger import Incoming
from .notes import Applying, Binding, Heard, Kept, Letter

# In seconds: how often the games are looked at, and how long after a store failed.
BEAT, PATIENCE = 0.3, 3
LOBBY = "chat.notes"


class Relieved(Exception):
    """Another process runs the bot for one of the games, or what is in memory can no longer be trusted."""


class Switchboard:
    def __init__(self, site: Site, addresses: Callable[[], Iterable[str]], workers: Workers, requests: int) -> None:
        self.site, self._addresses, self._workers, self._requests = site, addresses, workers, requests
        self._lines: dict[str, Line] = {}
        self._duties: dict[str, Duty] = {}
        self._watched: set[str] = set()
        self._opening, self._is_open = asyncio.Lock(), asyncio.Event()

    async def run(self, receive: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Nothing is sent or received until every game that can be reached is this process's to serve."""
        try:
            addresses = sorted(await asyncio.to_thread(lambda: list(self._addresses())))
            for address in addresses:
                with suppress(StoreError):
                    await self._claim(address)
            async with asyncio.TaskGroup() as self._tasks:
                if home := self.site.home:
                    self.site.lobby = await asyncio.to_thread(Shelf.apart, home.path / LOBBY, self.site.messenger.name)
                    self._unpack(self.site.lobby, await asyncio.to_thread(self.site.lobby.read), None)
                await self._find_games()
                self._is_open.set()
                self._tasks.create_task(self._keep_finding())
                self._tasks.create_task(receive())
        finally:
            for duty in self._duties.values():
                duty.give_up()

    @property
    def is_answering(self) -> bool:
        return any(line.is_answering for line in list(self._lines.values()))

    @property
    def is_sending(self) -> bool:
        return any(line.is_sending for line in list(self._lines.values()))

    @property
    def has_presses(self) -> bool:
        lines = (line for line in list(self._lines.values()) if line.is_answering)
        return any(kept.note.kind == "press" for line in lines for kept in line.mailbox.inbox[:2])

    async def deliver(self, batch: Sequence[Incoming]) -> None:
        if any(message.text.startswith("/start") for message in batch):
            await self._find_games()
        for message in batch:
            moved = self.site.bindings(lambda one: bool(one.moved_to))
            message.chat = next((one.chat for _, one in moved if one.moved_to == message.chat), message.chat)
            if (line := self._line(message.chat)).admits(message):
                await asyncio.to_thread(line.mailbox.put, message)
            line.bell.set()

    def _line(self, chat: str) -> Line:
        if chat not in self._lines:
            self._lines[chat] = Line(self.site, chat, self._workers, self._requests)
            self._tasks.create_task(self._serve(self._lines[chat]))
        return self._lines[chat]

    async def _serve(self, line: Line) -> None:
        """A chat's notes may lie with several games, so it waits until all are read."""
        await self._is_open.wait()
        line.mailbox.inbox.sort(key=lambda kept: kept.key)
        await line.run()
        del self._lines[line.chat]

    async def _claim(self, address: str) -> None:
        if address not in self._duties:
            if not (duty := await asyncio.to_thread(Duty.claim, address, self.site.messenger.name)):
                raise Relieved
            self._duties[address] = duty

    async def _keep_finding(self) -> None:
        while True:
            await asyncio.sleep(1)
            await self._find_games()
            with suppress(LetopisError):
                self.site.declined = await asyncio.to_thread(self._declined)

    async def _find_games(self) -> None:
        """A home's games come and go."""
        async with self._opening:
            addresses = set(await asyncio.to_thread(lambda: list(self._addresses())))
            if self._watched - addresses:
                raise Relieved
            for address in sorted(addresses - self._watched):
                self._watched.add(address)
                await self._open(address)
                self._tasks.create_task(self._watch(address))

    async def _open(self, address: str) -> None:
        shelf, home = Shelf(address, self.site.messenger.name), self.site.home
        self.site.unread.add(address)
        with suppress(LetopisError):
            await self._claim(address)
            entry = next((one for one in home.entries() if str(one.file) == address), None) if home else None
            game = await asyncio.to_thread(Game, shelf, entry)
            self._unpack(shelf, await asyncio.to_thread(shelf.read), game)
            self.site.games[address] = game
            self.site.unread.discard(address)

    def _unpack(self, shelf: Shelf, notes: dict[str, bytes], game: Game | None) -> None:
        for key, note in sorted(notes.items()):
            kind, chat, *_ = key.split("/")
            mailbox = self._line(chat).mailbox
            if kind == "seat" and game:
                game.bindings[key] = Binding.model_validate_json(note)
            elif kind == "applying":
                self.site.applying[key] = Applying.model_validate_json(note)
            elif kind == "heard":
                mailbox.heard = [*Heard.model_validate_json(note).ids, *mailbox.heard]
            elif kind == "in":
                mailbox.inbox.append(kept := Kept(shelf, key, Incoming.model_validate_json(note)))
                mailbox.heard.append(kept.note.id)
            elif kind == "out":
                mailbox.outbox.append(Kept(shelf, key, Letter.model_validate_json(note)))

    async def _watch(self, address: str) -> None:
        """Each game has its own task, so that a dead store delays no other."""
        while not (game := self.site.games.get(address)):
            await asyncio.sleep(PATIENCE)
            await self._open(address)
        while True:
            began, head = time.monotonic(), game.head
            try:
                changed = await asyncio.to_thread(game.look)
            except LetopisError:
                await asyncio.sleep(PATIENCE)
                continue
            # A log grows shorter only when a backup is put in its place.
            if game.head < head or not await asyncio.to_thread(self._duties[address].holds):
                raise Relieved
            for binding in list(game.bindings.values()) if changed else ():
                self._line(binding.chat).bell.set()
            await asyncio.sleep(max(BEAT, min(2 * (time.monotonic() - began), PATIENCE)))

    def _declined(self) -> set[str]:
        tokens = [form.token for form in list(self.site.applying.values()) if form.token]
        found = {token: signup.application(self.site.home, token) for token in tokens} if self.site.home else {}
        return {token for token, one in found.items() if one and one.applicant.state == "declined"}
