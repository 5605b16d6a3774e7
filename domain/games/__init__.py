"""The registry of games. Only the game in play is imported.

A game is one of those in `GAMES`, a GM's own, or a package with an entry point in the group `letopis.games`.
A game's package lists every version of its rules in `VERSIONS`, oldest first. A version is never changed once it is
released, so that old turns still replay: see docs/correcting-rules.md.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import Any

from ..common.orders import ORDERS
from ..core.errors import Invalid, StoreError
from ..core.events import TOPICS, Event
from ..core.game import Game
from ..core.text import Text, excerpt

GAMES = {
    "nations": ".nations",
    "realpolitik": ".realpolitik",
    "planets": ".planets",
}
# Those are ready to play. This one needs a GM's rulebook.
_OURS = GAMES | {"custom": ".custom"}

ENTRY_POINTS = "letopis.games"

NO_GAME = Text(
    "there is no game {name}; the games are {names}. Any other is a Python package, which must be installed first",
    "игры {name} нет; есть {names}. Любая другая игра — это пакет Python, и сначала его нужно установить",
)
NOT_INSTALLED = Text(
    "this campaign is played by the rules of {name}, and that game is not installed here; "
    "ask the GM for its package, and install it with pip",
    "эта партия идёт по правилам игры {name}, а она здесь не установлена; "
    "попросите у мастера её пакет и установите его через pip",
)
BROKEN = Text(
    "the game {name} is installed, but its package {package} does not load ({error}); upgrade it, or tell its author",
    "игра {name} установлена, но её пакет {package} не загружается ({error}); обновите его или сообщите автору",
)


class GameMissing(StoreError):
    """The log may well be sound, but the rules to read it by are not here."""


def game_names() -> list[str]:
    return list({**_OURS, **_installed()})


def game_named(name: object, version: int | None = None) -> Game[Any]:
    """That version of a game's rules, by default the newest."""
    if not isinstance(name, str) or not _is_known(name):
        raise Invalid(NO_GAME(name=excerpt(repr(name)), names=game_names()))
    newest = _newest(tuple(_package(name).VERSIONS))
    return newest if version is None else newest.at_version(version)


def game_of(tree: dict[str, Any]) -> Game[Any]:
    """The rules that a state is now played under."""
    if tree["game"] not in _OURS:
        require_game(tree["game"])
    return game_named(tree["game"], tree["rules_version"]).under(tree["rules"])


def require_game(name: str) -> None:
    """Load the game that a log names, and so the events that the log may hold."""
    if not _is_known(name):
        raise GameMissing(NOT_INSTALLED(name=excerpt(repr(name))))
    _package(name)


def event_kind(topic: str) -> type[Event] | None:
    """A stored topic can make Letopis load an installed game, and nothing else."""
    prefix = topic.partition(".")[0]
    for name in [prefix] if _is_known(prefix) else _installed():
        if topic not in TOPICS:
            _package(name)
    return TOPICS.get(topic)


def _is_known(name: str) -> bool:
    return name in _OURS or name in _installed()


@cache
def _installed() -> Mapping[str, str]:
    """The modules of the games that other packages add. Finding them is slow, so our own games never ask."""
    from importlib.metadata import entry_points

    return {
        point.name: point.module for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name)
    }


@cache
def _newest(released: tuple[Game[Any], ...]) -> Game[Any]:
    """Each version is given the others, for the GM's `amend`."""
    versions: dict[int, Game[Any]] = {}
    versions.update({game.version: replace(_typable(game), versions=versions) for game in released})
    return versions[max(versions)]


def _typable(game: Game[Any]) -> Game[Any]:
    if game.name in _OURS:
        return game
    from .keyed import typable

    return replace(game, notation=typable(game))


@cache
def _package(name: str) -> Any:
    if name in _OURS:
        return import_module(_OURS[name], __name__)
    try:
        package = import_module(_installed()[name])
        _vet(name, package.VERSIONS)
    except Exception as error:
        said = excerpt(f"{type(error).__name__}: {error}", 300)
        raise GameMissing(BROKEN(name=name, package=_installed()[name], error=said)) from error
    return package


def _vet(name: str, versions: tuple[Game[Any], ...]) -> None:
    if {game.name for game in versions} != {name}:
        raise ValueError(f"VERSIONS must list games whose name is that of the entry point, {name!r}")
    for game in versions:
        if lacking := [order.kind for order in ORDERS if order.kind not in game.kinds]:
            raise ValueError(f"its orders lack {', '.join(lacking)}: begin them with *COMMON_ORDERS")
