"""The orders that a game's own forms cannot print: some of the GM's, and texts of several lines."""

from collections.abc import Callable
from typing import Any

from ...core.aggregates import World
from ...core.game import Game
from ...core.models import Json
from ...core.text import Language, Text
from ..reader import Reader
from ..words import no_lemmas
from ..writing import Inflection, order_writer
from .changes import write_change
from .naming import Naming
from .verdicts import write_verdict

HEADS = {"adjust": Text("Adjust", "Поправка:"), "decree": Text("Decree", "Указ:")}


def any_order_writer(
    game: Game[Any], world: World[Any, Any], language: Language, inflection: Inflection | None = None
) -> Callable[[Json], str]:
    """It is for reading: a text is not kept from passing for further lines of a sheet."""
    usual = order_writer(game, world, language, inflection)

    def write(order: Json) -> str:
        text, kind = usual(order), order.get("order")
        if text.startswith("{") and kind in ("action", "narrate"):
            heading = usual(order | {"text": "x"})
            return text if heading.startswith("{") else heading.removesuffix("x") + str(order["text"])
        # The form of a decree names its figure by its keys.
        if not (text.startswith("{") or kind == "decree") or kind not in ("verdict", *HEADS):
            return text
        naming = Naming(Reader(game, world, "", no_lemmas))
        if kind == "verdict":
            return write_verdict(naming, order, language) or text
        change = write_change(naming, order, language)
        return f"{HEADS[kind].into(language)} {change}: {order['reason']}" if change else text

    return write
