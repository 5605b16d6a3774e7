"""A campaign's rules, as its players read them."""

from collections.abc import Iterator
from typing import Any

from letopis.domain.core.aggregates import World
from letopis.domain.core.game import Game
from letopis.domain.core.orders import ORIGIN, Order, country_fields
from letopis.domain.core.reporting import ORDERS_TITLE, Article
from letopis.domain.core.state import State
from letopis.domain.core.text import Message, Text
from letopis.domain.games import game_of

from .answers import Answer
from .document import Block, Chapter, Table, Verbatim
from .formats import as_data
from .formatter import Formatter

TITLE = Text("{title}: the rules", "{title}: правила")
GOAL = Text("The goal", "Цель игры")
HOUSE_RULES = Text("House rules", "Настройки этой партии")
CHANGED = Text("How this campaign differs from the usual game", "Чем эта партия отличается от обычной")
USUAL, HERE = Text("usually", "обычно"), Text("here", "здесь")
SHEETS = Article(
    Text("Handing in orders", "Как сдавать приказы"),
    [
        Text(
            "Write one order to a line, in your own words or as in the examples. Your last message replaces the "
            "earlier ones, and its receipt shows how it was understood.",
            "Пишите по одному приказу в строке, своими словами или по образцам. Последнее сообщение заменяет прежние, "
            "а в квитанции видно, как оно понято.",
        ),
    ],
)
TALK = Text(
    "For a public statement, write “{statement:order}”; for a letter, “{letter:order}”.",
    "Заявление для всех пишут так: «{statement:order}», а письмо — так: «{letter:order}».",
)
ACTIONS = Text(
    "To try what no rule covers, write “Action: …”, and the GM will give a verdict. A sheet may have {most:#action}. "
    "Only the GM is told, unless you write “Public action: …”.",
    "Чтобы сделать то, чего нет в правилах, напишите «Действие: …», и мастер вынесет вердикт. За ход можно заявить "
    "{most:#action}. О них узнает только мастер, если не написать «Открытое действие: …».",
)
ABSENT = {
    "pass": Text("A country that sends no orders passes.", "Страна, не приславшая приказов, пропускает ход."),
    "bot": Text(
        "A bot moves cautiously for a country that sends no orders.",
        "За страну, не приславшую приказов, осторожно ходит бот.",
    ),
    "repeat": Text(
        "A country that sends no orders repeats its last routine ones.",
        "Страна, не приславшая приказов, повторяет прошлые повседневные.",
    ),
}
EXAMPLE = Text("{order:typed}", "{order:typed}")
SETTING = Text("{value:word}", "{value:word}")


def handbook(formatter: Formatter, title: str) -> Answer:
    """The formatter has the public state."""
    formatter, game = formatter.declining(), game_of(formatter.tree)
    world = game.world(State(formatter.tree))
    chapters = [_chapter(formatter, article, world.rules) for article in _articles(game, world)]
    document = formatter.document(TITLE(title=title), chapters)
    data = {"game": game.name, **as_data(document)}
    return formatter.answer(data, TITLE(title=title), lambda: chapters)


def _articles(game: Game[Any], world: World[Any, Any]) -> Iterator[Article]:
    if goal := game.reporting.goal:
        yield Article(GOAL, [goal.rule])
    if own := list(game.reporting.rules(world)):
        yield Article(CHANGED, table=_changed(world))
        yield from own
    else:
        yield Article(HOUSE_RULES, table=[["", ""], *([about, now] for about, _, now in _settings(world))])
        kinds = [kind for kind in game.kinds.values() if kind.for_countries and kind.kind not in ("say", "action")]
        yield Article(ORDERS_TITLE, [_example(kind, max(world.countries)) for kind in kinds])
    say = {"order": "say", "text": "…"}
    yield SHEETS._replace(
        lines=[
            *SHEETS.lines,
            ABSENT[world.rules.absent],
            TALK(statement=say, letter=say | {"to": [max(world.countries)]}),
            *([ACTIONS(most=world.rules.actions)] if world.rules.actions else []),
        ]
    )


def _settings(world: World[Any, Any]) -> Iterator[tuple[Text, Message, Message]]:
    """Each house rule, as it usually is and as it is here."""
    usual, here = type(world.rules).model_construct(), world.rules
    for key, about in world.rules.about().items():
        if key != "absent" and not isinstance(getattr(here, key), dict | list):
            yield about.text, SETTING(value=getattr(usual, key, None)), SETTING(value=getattr(here, key))


def _changed(world: World[Any, Any]) -> list[list[Any]]:
    rows = [list(setting) for setting in _settings(world) if setting[1] != setting[2]]
    return [["", USUAL, HERE], *rows]


def _example(kind: type[Order], other: str) -> Message:
    """An example of an order of which nothing is known but its fields."""
    needed = [key for key, field in kind.model_fields.items() if field.is_required() or key in kind.amounts]
    values = {key: other if key in country_fields(kind) else 1 for key in needed if key not in ORIGIN}
    return EXAMPLE(order={"order": kind.kind, **values})


def _chapter(formatter: Formatter, article: Article, rules: Any) -> Chapter:
    lines = [line if isinstance(line, Message) else line(r=rules) for line in article.lines]
    header, *rows = [[formatter.format_field(cell) for cell in row] for row in article.table] or [[]]
    blocks: list[Block] = [formatter.items(lines)]
    if rows:
        blocks.append(Table(header, rows))
    if article.verbatim:
        blocks.append(Verbatim(article.verbatim))
    return formatter.chapter(article.title, *blocks)
