"""Orders as players type them."""

from typing import Any

from ..aggregates import World
from ..game import Game
from ..models import Json
from ..text import Language


def write_order(game: Game[Any], world: World[Any, Any], order: Json, language: Language) -> str:
    return str(order)
