"""Keeping the schedules of the campaigns that a server holds."""

import logging
import threading
from collections.abc import Callable, Iterable
from typing import Protocol, Self

from letopis.domain.common.running.schedule import length
from letopis.domain.core.errors import LetopisError

from ..campaign import Campaign

__all__ = ["Chat", "Timekeeper", "length"]

# In seconds: how often a schedule is looked at, and how long after a turn was held or a store failed.
BEAT, PATIENCE = 1.0, 30.0

log = logging.getLogger("letopis")


class Chat(Protocol):
    def caught_up(self) -> bool:
        """Whether all that players sent while nothing was running has been answered."""

    def has_group(self, game: str, /) -> bool:
        """Whether that campaign has a place in which to post a closed turn's fingerprint."""


class Timekeeper:
    """A context manager. Each campaign has its own thread, so that a dead store delays no other."""

    def __init__(self, games: Callable[[], Iterable[str]], chat: Chat | None = None) -> None:
        self._games, self._chat = games, chat
        self._stopped = threading.Event()
        self._keepers: dict[str, threading.Thread] = {}
        self._foreman = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        self._foreman.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        self._foreman.join()
        for keeper in self._keepers.values():
            keeper.join(BEAT)

    def _watch(self) -> None:
        while not self._stopped.is_set():
            for game in self._games():
                if game not in self._keepers or not self._keepers[game].is_alive():
                    self._keepers[game] = threading.Thread(target=self._keep, args=[game], daemon=True)
                    self._keepers[game].start()
            self._stopped.wait(BEAT)

    def _keep(self, game: str) -> None:
        while game in self._games() and not self._stopped.wait(self._tick(game)):
            pass

    def _tick(self, game: str) -> float:
        """It returns how long to rest. The file is not kept open, so that Windows can replace it."""
        if self._chat and not self._chat.caught_up():
            return BEAT
        try:
            with Campaign.open(game) as campaign:
                done = campaign.tick(can_post=bool(self._chat and self._chat.has_group(game)))
        except LetopisError as error:
            log.warning("The schedule could not be kept: %s", error)
            return PATIENCE
        except Exception:
            log.exception("The schedule could not be kept")
            return PATIENCE
        return PATIENCE if done["did"] == "held" and done["why"] == "beacon" else BEAT
