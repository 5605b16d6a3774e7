"""What is allowed in a rulebook, but is seldom what its writer meant."""

from itertools import pairwise

from ...core.text import Text
from .reading.model import NUMBER, Figure, Rulebook
from .reading.syntax import Node
from .reading.words import key
from .running.program import Program
from .running.statements import Body

NEVER_CHANGED = Text(
    "no order or rule changes `{name}`. That is fine if only the GM will; else add a rule, or make it a setting "
    "or a column",
    "`{name}` не меняет ни один приказ и ни одно правило. Если его будет менять только мастер, всё в порядке; иначе "
    "добавьте правило или сделайте его параметром либо столбцом",
)
DOES_NOTHING = Text(
    "the order `{name}` does nothing: it has no statements, and no other step reads it; add what it should do",
    "приказ `{name}` ничего не делает: в нём нет действий, и никакой другой шаг его не читает; допишите, что он делает",
)
EMPTY_RULE = Text(
    "the rule does nothing; indent its lines under it", "правило ничего не делает; поставьте под ним строки с отступом"
)
SHOULD_MOVE = Text(
    "this and the line before it take an amount from one figure and add it to another. If either meets a bound, "
    "something is made or lost; write `move {amount}: {source} -> {target}`",
    "эта строка и предыдущая вычитают сумму из одного показателя и прибавляют к другому. Если один упрётся в границу, "
    "что-то возникнет или пропадёт; пишите `перенести {amount}: {source} -> {target}`",
)
UNUSED_SETTING = Text("no formula uses the setting `{name}`", "параметр `{name}` не используется ни в одной формуле")
OWNER_IS_A_COLUMN = Text(
    "this column never changes, and shows nobody the row's figures; add `public owner: country` under `figures "
    "for {table}`",
    "этот столбец не меняется и никому не открывает показатели строки; добавьте `открыто владелец: страна` в "
    "`показатели для {table}`",
)


def find(program: Program) -> None:
    book, source = program.book, program.book.source
    bodies = [program.bodies[step] for step in book.steps]
    changed = {figure for body in bodies for _, figure in body.changes}
    changed |= {price.purse.figure for step in book.orders.values() for price in program.guards[step].prices}
    for figure in book.figures:
        if not figure.derived and figure not in changed:
            source.warn(figure.node, NEVER_CHANGED, name=figure.name)
    named = _names_in_formulas(book)
    for step in book.steps:
        if not step.statements and not (step.is_order and (key(step.name) in named or step.mark == "public")):
            source.warn(step.node, DOES_NOTHING if step.is_order else EMPTY_RULE, name=step.name)
    for name, node in book.declared_at.items():
        if name in book.settings and name not in named:
            source.warn(node, UNUSED_SETTING, name=book.settings[name][0])
    for table in book.all_tables:
        if "owner" in table.columns and "owner" not in table.figures:
            source.warn(table.columns["owner"].node, OWNER_IS_A_COLUMN, table=table.name)
    for body in bodies:
        _pairs(body)


def _names_in_formulas(book: Rulebook) -> set[str]:
    nodes = [*(part for step in book.steps for part in step.node.parts[1:]), *book.rankings.values()]
    nodes += [part for figure in book.figures for part in figure.node.parts[1:]]
    return {key(part.text) for node in nodes for part in node.walk() if part.kind == "NAME"}


def _pairs(body: Body) -> None:
    source = body.source
    figures: dict[int, Figure] = {node.at: figure for node, figure in body.changes if node.kind == "change"}
    for block in (node for node in body.step.node.walk() if node.kind == "block"):
        for one, other in pairwise(block.parts):
            if all(node.at in figures and figures[node.at].type == NUMBER for node in (one, other)):
                by_sign: dict[str, Node] = {node.parts[1].text: node for node in (one, other) if not node.part("after")}
                if by_sign.keys() == {"+=", "-="}:
                    (taken, amount), (given, same) = (
                        map(source.quote, by_sign[sign].parts[:3:2]) for sign in ("-=", "+=")
                    )
                    if key(amount) == key(same) and taken != given:
                        source.warn(other, SHOULD_MOVE, amount=amount, source=taken, target=given)
