"""A GM's own game, which a rulebook file describes.

    reading/ (text → declarations) → formulas/ (syntax → closures) → running/ (sheets, steps, sight) → events/

The rulebook is one of the game's house rules, and `tailored` makes a Game of it.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ...common.orders import ORDERS
from ...core.game import Game
from ...core.models import Json
from ...core.reporting import Article, Reporting
from ...core.text import Text
from . import figures, phases
from .amending import Amend
from .bots import bot
from .figures import Adjust, verbatim
from .notation import notation_of
from .orders import kind_of
from .reading.model import NUMBER
from .reading.words import shown
from .reporting import die, summaries
from .running.program import Program, program_of
from .world import CustomSetup, CustomWorld, Entrant

WORDS = {
    "world": Text("the world", "мир"),
    "tables": Text("tables", "таблицы"),
    "rulebook_fault": Text(
        "the rulebook could not carry it out, so nothing was done and nothing is paid; the GM has been told",
        "правила не смогли его исполнить; ничего не сделано и не потрачено, мастер предупреждён",
    ),
}


def rules_for_players(world: CustomWorld) -> Iterator[Article]:
    from .handbook import Handbook

    return Handbook(world).articles()


def tailored(rules: Json) -> Game[CustomWorld]:
    program = program_of(rules)
    game: Game[CustomWorld] = program.made.get("game") or program.made.setdefault("game", _game(program))
    return game


def _game(program: Program) -> Game[CustomWorld]:
    book = program.book
    kinds = [kind_of(program, step) for step in book.orders.values()]
    names = [*book.rankings, *(name for table in book.all_tables for name in (table.name, *table.rows))]
    purses = (
        one.name for one in book.countries.figures.values() if one.type == NUMBER and not (one.indexes or one.derived)
    )
    return replace(
        CUSTOM,
        title=verbatim(book.title) if book.title else CUSTOM.title,
        orders=(*CUSTOM.orders, *kinds),
        figures=tuple(figures.listed(book)),
        phases=(partial(phases.steps, kinds),),
        wealth=next(purses, ""),
        notation=notation_of(book),
        words=WORDS | {name: verbatim(shown(name)) for name in names if "_" in name},
    )


CUSTOM: Game[CustomWorld] = Game(
    name="custom",
    title=Text("A game of one's own", "Своя игра"),
    world=CustomWorld,
    setup=CustomSetup,
    country=Entrant,
    example=Text("", ""),
    tailor=tailored,
    admit=phases.admit,
    found=phases.found,
    orders=(*ORDERS, Adjust, Amend),
    phases=(),
    publish=phases.publish,
    figures=(),
    wealth="",
    regions=CustomWorld.regions,
    bot=bot,
    reporting=Reporting(summaries=summaries, die=die, rules=rules_for_players),
)

VERSIONS = (CUSTOM,)
