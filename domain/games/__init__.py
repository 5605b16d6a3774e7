"""The registry of games. Only the game in play is imported.

A game's package lists every version of its rules in `VERSIONS`, oldest first. A version is never changed once it is
released: to correct a rule, add `dataclasses.replace(old, version=2, phases=…)`, so that old turns still replay.
"""

from dataclasses import replace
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


def game_named(name: object, version: int | None = None) -> Game[Any]:
    """That version of a game's rules, by default the newest."""
    if not isinstance(name, str) or name not in GAMES:
        raise Invalid(NO_GAME(name=excerpt(repr(name)), names=list(GAMES)))
    newest = _newest(_package(GAMES[name]).VERSIONS)
    return newest if version is None else newest.at_version(version)


@cache
def _newest(released: tuple[Game[Any], ...]) -> Game[Any]:
    """Each version is given the others, for the GM's `amend`."""
    versions: dict[int, Game[Any]] = {}
    versions.update({game.version: replace(game, versions=versions) for game in released})
    return versions[max(versions)]


@cache
def _package(name: str) -> Any:
    return import_module(name, __name__)


def game_of(tree: dict[str, Any]) -> Game[Any]:
    """The rules that a state is now played under."""
    return game_named(tree["game"], tree["rules_version"]).under(tree["rules"])
