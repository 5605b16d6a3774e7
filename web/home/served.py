"""The campaigns of a home, which come and go while the site runs."""

from contextlib import suppress

from anyio import to_thread

from letopis.replay import LetopisError
from letopis.replay.front import PUBLIC, Answer, Language
from letopis.replay.front.home import Entry, Home, signup

from ..served import Served, ServedCampaigns
from .network import Network


class NoSeatYet(Exception):
    """The link is that of a player who has signed up."""

    def __init__(self, application: signup.Application) -> None:
        self.application = application


class HomeCampaigns(ServedCampaigns):
    def __init__(self, home: Home) -> None:
        super().__init__(())
        self.home = home
        self.network: Network | None = None
        self.refresh()

    def players_site(self) -> str | None:
        return self.home.settings.site or (self.network.site if self.network else None)

    def refresh(self) -> None:
        """One that cannot be opened is left out, and shuts nobody out of the others."""
        known, found = {(game.id, game.address): game for game in self.games.values()}, list[Served]()
        for entry in (entry for entry in self.home.entries() if entry.file.exists()):
            with suppress(LetopisError):
                found.append(known.get((entry.mark.campaign if entry.mark else "", str(entry.file))) or _served(entry))
        played = self.home.campaigns()
        self.games = games = {game.id: game for game in found if game.address in played}
        self.language = next((game.language for game in games.values()), "en")
        self._found_in = {token: game for token, game in list(self._found_in.items()) if games.get(game.id) is game}

    async def chronicle(self, id: str) -> tuple[Served, str] | None:
        await to_thread.run_sync(self.refresh)
        return await super().chronicle(id)

    async def find(self, token: str) -> tuple[Served, str] | None:
        if token not in self._found_in:
            if application := await to_thread.run_sync(signup.application, self.home, token):
                raise NoSeatYet(application)
            await to_thread.run_sync(self.refresh)
        return await super().find(token)

    async def listing(self, language: Language) -> list[tuple[str, Answer]]:
        """A what-if shows how the real game's sheets and dice might fall, so it is the GM's alone."""
        await to_thread.run_sync(self.refresh)
        return [(title, status) for title, status in await super().listing(language) if "what_if" not in status]


def _served(entry: Entry) -> Served:
    entry.keep_backups()
    with entry.open() as table:
        return Served(table.status(PUBLIC)["campaign"], str(entry.file), table.language)
