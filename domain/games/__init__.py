"""The registry of games. Only the game in play is imported.

A game's package lists every version of its rules in `VERSIONS`, oldest first. A version is never changed once it is
released: to correct a rule, add `dataclasses.replace(old, version=2, phases=…)`, so that old turns still replay.
"""

from functools import cache
from importlib import import_module
from typing import Any

from ..core.errors import Invalid
from ..core.game import Game
from ..core.text import Text, excerpt

GAMES = {
    "nations": ".nations",
    "realpolitik": ".realpolitik",
    "planets": ".planets",
}

NO_GAME = Text("there is no game {name}; the games are {names}", "игры {name} нет; есть {names}")
NO_VERSION = Text(
    "this Letopis has no version {version} of the rules of {name}; its newest is {newest}",
    "в этой версии Letopis нет версии {version} правил игры {name}; последняя — {newest}",
)


def game_named(name: object, version: int | None = None) -> Game[Any]:
    """That version of a game's rules, by default the newest."""
    if not isinstance(name, str) or name not in GAMES:
        raise Invalid(NO_GAME(name=excerpt(repr(name)), names=list(GAMES)))
    versions: dict[int, Game[Any]] = {game.version: game for game in _package(GAMES[name]).VERSIONS}
    if version is not None and version not in versions:
        raise Invalid(NO_VERSION(name=name, version=version, newest=max(versions)))
    return versions[version or max(versions)]


@cache
def _package(name: str) -> Any:
    return import_module(name, __name__)


def game_of(tree: dict[str, Any]) -> Game[Any]:
    """The rules that a state is now played under."""
    return game_named(tree["game"], tree["rules_version"])
