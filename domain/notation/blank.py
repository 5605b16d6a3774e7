"""The order form at the end of a report, ready to edit and hand in."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..common.checking import check
from ..core.aggregates import World
from ..core.game import Game
from ..core.models import Json
from ..core.text import Language, Text
from .grammar import grammar_of
from .reader import Reader
from .sheets import read_sheet
from .words import no_lemmas
from .writing import Inflection, order_writer

BEGIN, END = Text("#orders", "#приказы"), Text("#end", "#конец")
HINT = Text("// Examples. To use one, take away its // and edit it.", "// Образцы. Уберите // и поправьте нужный.")


def worth_repeating(game: Game[Any], orders: Iterable[Json]) -> list[Json]:
    """Those of a turn's orders that a player is likely to give again."""
    return [order for order in orders if order["order"] in grammar_of(game).notation.repeated]


def order_form(
    game: Game[Any],
    world: World[Any, Any],
    author: str,
    language: Language,
    standing: Sequence[Json] = (),
    inflection: Inflection | None = None,
) -> str:
    """The standing orders as live lines, and as remarks one example of each other order that the author may give."""
    write, examples = order_writer(game, world, language, inflection), dict[str, str]()
    for order in Reader(game, world, author, no_lemmas).examples:
        is_new = order["order"] not in examples and all(order["order"] != given["order"] for given in standing)
        if is_new and not check(game, world, author, [order])[1]:
            examples[order["order"]] = f"// {write(order)}"
    # A name may hold a word that no remark can, such as "if".
    remarks = [
        line
        for line in examples.values()
        if not read_sheet(game, world, author, f"#orders\n{line}", no_lemmas).problems
    ]
    live = [write(order) for order in standing]
    return "\n".join(
        [BEGIN.into(language), *live, *([HINT.into(language)] if remarks else []), *remarks, END.into(language)]
    )
