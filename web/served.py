"""The campaigns that one site serves. Their addresses may hold passwords, and are never shown."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from letopis.replay import Campaign, LetopisError, UsageError
from letopis.replay.front import PUBLIC, Answer, Language, Text

TWICE = Text(
    "games {first:plain} and {second:plain} of the list are the same campaign; name each only once",
    "игры № {first:plain} и № {second:plain} в списке — одна и та же кампания; укажите её один раз",
)


class Served(NamedTuple):
    id: str
    address: str
    language: Language


class ServedCampaigns:
    def __init__(self, addresses: Sequence[str], language: Language | None = None) -> None:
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

    def find(self, token: str) -> tuple[Served, str] | None:
        """The campaign and the seat that a link opens. One campaign's failure does not close the others."""
        failure = None
        for game in [self._found_in[token]] if token in self._found_in else self.games.values():
            try:
                with Campaign.open(game.address) as table:
                    if viewer := table.seat(token):
                        self._found_in[token] = game
                        return game, viewer
            except LetopisError as error:
                failure = error
        if failure:
            raise failure
        return None

    def listing(self, language: Language) -> Iterator[tuple[str, Answer]]:
        """The title and public status of each campaign that can be opened now."""
        for game in self.games.values():
            with suppress(LetopisError), Campaign.open(game.address, language) as table:
                yield table.title(), table.status(PUBLIC)
