"""Telegram, as a messenger. Its library takes seconds to load, so that waits until there is a token."""

import os
import re
from collections.abc import Callable
from importlib.util import find_spec
from urllib.parse import urlsplit

from letopis.replay import UsageError
from letopis.replay.front import Text

from ..messenger import Messenger

TOKEN_VARIABLE, API_VARIABLE = "LETOPIS_TELEGRAM_TOKEN", "LETOPIS_TELEGRAM_API"
API = "https://api.telegram.org"

NOT_A_TOKEN = Text(
    "that is not a Telegram bot's token. Copy the whole line from @BotFather: digits, a colon, and then letters",
    "это не токен бота Telegram. Скопируйте у @BotFather всю строку: цифры, двоеточие, затем буквы",
)
NO_LIBRARY = Text(
    "the bot needs the library aiogram, which does not support this Python; install Letopis on Python 3.11 to 3.14",
    "боту нужна библиотека aiogram, а она не работает с этим Python; установите Letopis на Python от 3.11 до 3.14",
)
NOT_AN_ADDRESS = Text(
    "{variable} must be an address that begins with http:// or https://",
    "в {variable} должен быть адрес, который начинается с http:// или https://",
)


def token_in(typed: str) -> str:
    """BotFather's whole message will do."""
    if not (found := re.search(r"(?<![0-9])[0-9]{1,20}:[A-Za-z0-9_-]{2,200}", typed)):
        raise UsageError(NOT_A_TOKEN())
    return found[0]


def telegram(typed: str) -> Callable[[], Messenger]:
    """The settings are checked at once. The library is loaded by the function that this returns."""
    if not find_spec("aiogram"):
        raise UsageError(NO_LIBRARY())
    token, api = token_in(typed), _api()

    def load() -> Messenger:
        from .calls import Telegram

        return Telegram(token, api)

    return load


def from_environment() -> Callable[[], Messenger] | None:
    typed = os.environ.get(TOKEN_VARIABLE, "").strip()
    return telegram(typed) if typed else None


def _api() -> str:
    api = os.environ.get(API_VARIABLE, "").strip().rstrip("/") or API
    try:
        parts = urlsplit(api)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and "{" not in api:
            return api
    except ValueError:
        pass
    raise UsageError(NOT_AN_ADDRESS(variable=API_VARIABLE))
