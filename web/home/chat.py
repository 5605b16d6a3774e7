"""A home's bot, which the GM turns on and off while the site runs."""

import logging
import threading
from collections.abc import Callable
from contextlib import ExitStack
from typing import Self

from letopis.chat import telegram
from letopis.chat.bot import Bot
from letopis.chat.messenger import Messenger
from letopis.replay import UsageError
from letopis.replay.front.home import Home

from ..limits import USUAL

log = logging.getLogger("letopis")


class HomeChat:
    def __init__(self, home: Home) -> None:
        self._home, self._running, self._lock = home, ExitStack(), threading.Lock()
        self.bot: Bot | None = None

    def __enter__(self) -> Self:
        """The page must open though the bot's settings are wrong, as it is there that they are mended."""
        try:
            token = self._home.settings.telegram
            self._run(telegram.telegram(token) if token else telegram.from_environment())
        except UsageError as error:
            log.warning("The bot is off: %s", error)
        return self

    def __exit__(self, *_: object) -> None:
        self._run(None)

    def turn_on(self, typed: str) -> None:
        messenger = telegram.telegram(typed)
        self._home.change_settings(telegram=telegram.token_in(typed))
        self._run(messenger)

    def turn_off(self) -> None:
        self._home.change_settings(telegram=None)
        self._run(None)

    @property
    def link(self) -> Callable[[str], str] | None:
        return self.bot.link if self.bot else None

    def caught_up(self) -> bool:
        return not (bot := self.bot) or bot.caught_up()

    def has_group(self, address: str) -> bool:
        return bool((bot := self.bot) and bot.has_group(address))

    def _run(self, messenger: Callable[[], Messenger] | None) -> None:
        with self._lock:
            self._running.close()
            self.bot = messenger and Bot(messenger, self._home.campaigns, USUAL, USUAL.requests, home=self._home)
            if self.bot:
                self._running.enter_context(self.bot)
