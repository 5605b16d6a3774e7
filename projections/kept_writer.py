"""Writing one viewer's orders turn after turn, as a replay page does."""

from collections.abc import Callable
from typing import Any

from letopis.domain.core.aggregates import World
from letopis.domain.core.game import Game
from letopis.domain.core.models import Json
from letopis.domain.notation.tables import named

Writer = Callable[[Json], str]


class KeptWriter:
    """A writer reads each shape of order back once, which is slow. So it is kept for as long as the names last."""

    def __init__(self) -> None:
        self._kept: tuple[object, Writer] | None = None

    def for_turn(self, game: Game[Any], world: World[Any, Any], own: Callable[[], Writer]) -> Writer:
        """`own` gives that turn's own writer, which takes the GM's orders and whatever has no form."""
        if not game.notation or game.notation.inflected:
            return own()
        names = game, named(world.state.tree["countries"]), game.notation.names(world, "", ())
        if not self._kept or self._kept[0] != names:
            self._kept = names, own()
        kept = self._kept[1]

        def write(order: Json) -> str:
            kind = game.kinds.get(str(order.get("order")))
            if kind and kind.for_countries and not (text := kept(order)).startswith("{"):
                return text
            return own()(order)

        return write
