"""The campaigns that one site serves. Their addresses may hold passwords, and are never shown."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from letopis.replay import Campaign, LetopisError, StoreError, UsageError
from letopis.replay.front import PUBLIC, Answer, Language, Text

Found = TypeVar("Found")

# In seconds: how long a store may be silent, and how much longer than the first the list waits for the others.
SILENCE, STRAGGLING = 20, 1.5

SILENT = Text("the store of campaign {id} does not answer", "хранилище кампании {id} не отвечает")
TWICE = Text(
    "games {first:plain} and {second:plain} of the list are the same campaign; name each only once",
    "игры № {first:plain} и № {second:plain} в списке — одна и та же кампания; укажите её один раз",
)


@dataclass(frozen=True, repr=False)
class Served:
    id: str
    address: str
    language: Language
    # A request is let in by its campaign's own threads, so a dead store ties up none that the others need.
    doorkeepers: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(2))

    async def ask(self, question: Callable[[Campaign], Found], language: Language | None = None) -> Found:
        def answer() -> Found:
            with Campaign.open(self.address, language) as table:
                return question(table)

        try:
            return await asyncio.wait_for(asyncio.wrap_future(self.doorkeepers.submit(answer)), SILENCE)
        except TimeoutError:
            raise StoreError(SILENT(id=self.id)) from None


class ServedCampaigns:
    def __init__(self, addresses: Sequence[str], language: Language | None = None, site: str | None = None) -> None:
        self._site = site
        self.games: dict[str, Served] = {}
        for place, address in enumerate(addresses, 1):
            with Campaign.open(address, language) as table:
                game = Served(table.status(PUBLIC)["campaign"], address, table.language)
            if game.id in self.games:
                raise UsageError(TWICE(first=list(self.games).index(game.id) + 1, second=place))
            self.games[game.id] = game
        self.language: Language = next((game.language for game in self.games.values()), "en")
        # Only where to look: the campaign is asked every time, so a renewed link ends at once.
        self._found_in: dict[str, Served] = {}

    def players_site(self) -> str | None:
        """The address at which players open it, if the GM has said."""
        return self._site

    async def chronicle(self, id: str) -> tuple[Served, str] | None:
        """The campaign with that id, once its store has answered, and the seat that needs no link."""
        game = self.games.get(id)
        return await game.ask(lambda _: (game, PUBLIC)) if game else None

    async def find(self, token: str) -> tuple[Served, str] | None:
        """The campaign and the seat that a link opens. All are asked at once, and none waits for another."""
        games = [self._found_in[token]] if token in self._found_in else self.games.values()
        asked = [asyncio.create_task(_seat(game, token)) for game in games]
        failure = None
        try:
            for answer in asyncio.as_completed(asked):
                try:
                    if found := await answer:
                        self._found_in[token] = found[0]
                        return found
                except LetopisError as error:
                    failure = error
        finally:
            await _give_up(asked)
        if failure:
            raise failure
        return None

    async def listing(self, language: Language) -> list[tuple[str, Answer]]:
        """The title and public status of each campaign that can be opened now."""
        asked = [asyncio.create_task(_listed(game, language)) for game in self.games.values()]
        if asked:
            await asyncio.wait(asked, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.wait(asked, timeout=STRAGGLING)
        entries = [task.result() for task in asked if task.done()]
        await _give_up(asked)
        return [entry for entry in entries if entry]


async def _seat(game: Served, token: str) -> tuple[Served, str] | None:
    holder = await game.ask(lambda table: table.seat(token))
    return (game, holder) if holder else None


async def _listed(game: Served, language: Language) -> tuple[str, Answer] | None:
    with suppress(LetopisError):
        return await game.ask(lambda table: (table.title(), table.status(PUBLIC)), language)
    return None


async def _give_up(tasks: Sequence[asyncio.Task[Found]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
