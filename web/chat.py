"""The chat bot that runs beside the site, under the same limits for each seat."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from letopis.chat.messenger import Messenger
from letopis.replay.front import Language

from .limits import SeatLimits

if TYPE_CHECKING:
    from letopis.chat.bot import Bot


def chatting(
    messenger: Callable[[], Messenger] | None,
    games: Callable[[], Iterable[str]],
    limits: SeatLimits,
    language: Language,
) -> AbstractContextManager["Bot | None"]:
    if not messenger:
        return nullcontext()
    from letopis.chat.bot import Bot

    return Bot(messenger, games, limits, limits.requests, language=language)
