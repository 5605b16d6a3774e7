"""Names, `.name` and `[index]`: everything by which a formula reads the game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from ....core.setup import folded
from ....core.text import Text
from ..reading.model import COUNTRY, EMPTY, FLAG, NUMBER, TEXT, UNKNOWN, Column, Figure, Holder, Key, Step, Table, Type
from ..reading.syntax import Node
from ..reading.words import key
from .faults import Fault
from .frame import NOBODY, Frame, Run, Variable
from .scope import (
    BROKEN,
    WRONG_TYPE,
    Local,
    Scope,
    Setting,
    Term,
    arguments,
    called,
    constant,
    present,
    variable,
    variable_of,
)

# Builds the term of any formula. It is passed down, since formulas stand within one another.
Build = Callable[[Scope, Node], Term]

UNKNOWN_NAME = Text("nothing is called `{name}` here.{hint}", "имени `{name}` здесь нет.{hint}")
DECLARE_IT = Text(" Declare it, or check its spelling.", " Объявите его или проверьте написание.")
WHOSE = Text(
    "`{name}` belongs to each of {holder}; say whose it is, as in `x.{name}`, or make this a rule `for {holder}`",
    "`{name}` есть у каждого из {holder}; укажите, у кого именно (`x.{name}`), или сделайте правило `для {holder}`",
)
WHICH_TABLE = Text(
    'several tables have a row `{name}`; write {table}["{name}"]',
    'строка `{name}` есть в разных таблицах; пишите {table}["{name}"]',
)
NO_PART = Text("{what} has no `{name}`.{hint}", "у этого значения ({what}) нет `{name}`.{hint}")
NO_SUBJECT = Text(
    "there is no subject here; only a country's order, a rule `for` something, and a country's or row's figure "
    "have one",
    "здесь нет того, о ком речь; он есть у приказа страны, у правила `для` кого-то и у показателя страны или строки",
)
NOT_A_COUNTRY = Text(
    "`me` is only for a country; for a row, write `this`", "`я` — только для страны; для строки пишите `это`"
)
INDEXES = Text(
    "`{name}` takes {wanted} in square brackets, but is given {given}; write it as `{sample}`",
    "индексов у `{name}`: {wanted}, а указано {given}; пишите так: `{sample}`",
)
NOT_INDEXED = Text(
    "square brackets follow a figure with indexes, a table, or countries; take them away",
    "квадратные скобки ставят после показателя с индексами, таблицы или слова страны; уберите их",
)
BRACKETS_TWICE = Text(
    "two indexes share one pair of square brackets; write them as `[a, b]`",
    "два индекса пишут в одних квадратных скобках: `[а, б]`",
)
NO_SUCH_ROW = Text("the table has no such row, so this will fault", "такой строки в таблице нет, здесь будет сбой")


class Place(NamedTuple):
    """One value of a figure, as a formula names it."""

    figure: Figure
    # A key that holds `nothing` faults when it is looked up.
    key: Callable[[Frame], Key]
    # The variable that is the whole key, if one is.
    variable: Variable | None = None


def subject(scope: Scope, node: Node) -> Term:
    if scope.subject is None:
        return scope.refuse(node, NO_SUBJECT)
    if node.kind == "ME" and scope.subject is not scope.book.countries:
        return scope.refuse(node, NOT_A_COUNTRY)
    return variable(scope.subject.member, scope.this)


def reference(scope: Scope, node: Node, build: Build) -> Term | Place:
    """What a name, a field or an index stands for."""
    named = node.parts[0] if node.kind == "indexed" else node
    if node.kind == "indexed" and (holder := _looked_up(scope, named)):
        return _member(scope, node, holder, build)
    if named.kind not in ("NAME", "field"):
        return scope.refuse(node, BRACKETS_TWICE if named.kind == "indexed" else NOT_INDEXED)
    found, whose = _bare(scope, named) if named.kind == "NAME" else _field(scope, named, build)
    if isinstance(found, Figure):
        return _place(scope, node, found, whose, build)
    term = _column(found, whose) if isinstance(found, Column) else found
    return term if node is named or term.type == UNKNOWN else scope.refuse(node, NOT_INDEXED)


def read(scope: Scope, node: Node, place: Place) -> Term:
    figure, key_of, holder = place
    number = figure.number
    note_read(scope, node, figure)

    def secret(frame: Frame) -> Any:
        value = frame.cells[number][at := key_of(frame)]
        frame.seen &= frame.sight[number][at]
        return value

    # A derived figure's formula may give `nothing`.
    type = replace(figure.type, optional=figure.derived and figure.type.kind in EMPTY)
    if figure.mark != "public" and scope.keeps_secrets:
        return Term(type, secret)
    if holder:
        return Term(type, lambda frame: frame.cells[number][frame.values[holder],])
    return Term(type, lambda frame: frame.cells[number][key_of(frame)])


def note_read(scope: Scope, node: Node, figure: Figure) -> None:
    scope.reads.add(figure)
    if scope.no_figures:
        scope.refuse(node, scope.no_figures)
    elif scope.no_hidden and figure.mark == "hidden" and not figure.watched:
        scope.refuse(node, scope.no_hidden, name=figure.name)


def cell_of(frame: Frame, column: Column, row: str) -> Any:
    value = column.cells.get(row)
    return frame.named.get(folded(value)) if value and column.type == COUNTRY else value


def orders(scope: Scope, node: Node, step: Step) -> Term:
    """Which secret orders there are, and that there are no others, only the GM sees."""
    if scope.no_orders:
        return scope.refuse(node, scope.no_orders)

    def run(frame: Frame) -> Any:
        if step.mark != "public":
            frame.seen = NOBODY
        return frame.standing(step)

    return Term(Type("list", Type("order", step)), run)


def _bare(scope: Scope, node: Node) -> tuple[Term | Figure | Column, Run]:
    match found := scope.meaning(node.text):
        case Figure() | Column():
            return found, variable(UNKNOWN, scope.this).run
        case Local():
            term = _local(found)
        case Setting(name):
            term = Term(NUMBER, lambda frame: frame.settings[name])
        case Table():
            term = constant(Type("list", found.member), found.rows)
        case Step():
            term = orders(scope, node, found)
        case _:
            term = _row(scope, node)
    return term, term.run


def _local(local: Local) -> Term:
    def let(frame: Frame) -> Any:
        worked = frame.used[local] = frame.lets[local]
        frame.seen &= worked.seen
        return worked.value

    return Term(local.type, let) if local.is_let else variable(local.type, local)


def _row(scope: Scope, node: Node) -> Term:
    book, name = scope.book, key(node.text)
    if name in book.doubtful:
        return BROKEN
    if tables := book.rows.get(name):
        row = constant(tables[0].member, tables[0].named[name])
        return row if len(tables) == 1 else scope.refuse(node, WHICH_TABLE, name=node.text, table=tables[0].name)
    for holder in (book.countries, *book.all_tables[:100]):
        if name in holder.figures or name in holder.columns:
            return scope.refuse(node, WHOSE, name=node.text, holder=holder.name)
    hint = book.source.nearest(node.text, scope.known()) or DECLARE_IT
    return scope.refuse(node, UNKNOWN_NAME, name=node.text, hint=hint)


def _field(scope: Scope, node: Node, build: Build) -> tuple[Term | Figure | Column, Run]:
    (type, whose), name = build(scope, node.parts[0]), key(node.parts[1].text)
    holder = scope.book.holder_of(type)
    if holder and (found := holder.figures.get(name) or holder.columns.get(name)):
        return found, whose
    if type.kind == "order" and (name in type.of.slots or name == "author"):
        return _slot(type.of, name, whose), whose
    if type == UNKNOWN or name in scope.book.doubtful:
        return BROKEN, whose
    known = [*holder.figures, *holder.columns] if holder else [*getattr(type.of, "slots", ()), "author", "автор"]
    hint = scope.book.source.nearest(name, known) or DECLARE_IT
    return scope.refuse(node, NO_PART, what=called(type), name=node.parts[1].text, hint=hint), whose


def _slot(step: Step, name: str, whose: Run) -> Term:
    def run(frame: Frame) -> Any:
        if (order := whose(frame)) is None:
            raise Fault("nothing")
        frame.seen &= order.seen
        return order.slots[name]

    return Term(COUNTRY if name == "author" else step.slots[name].type, run)


def _column(column: Column, whose: Run) -> Term:
    cells, empty = column.cells, EMPTY.get(column.type.kind)

    def run(frame: Frame) -> Any:
        if (row := whose(frame)) is None:
            raise Fault("nothing")
        return cells.get(row, empty)

    return Term(
        column.type, (lambda frame: cell_of(frame, column, present(whose)(frame))) if column.type == COUNTRY else run
    )


def _place(scope: Scope, node: Node, figure: Figure, whose: Run, build: Build) -> Term | Place:
    given = arguments(node) if node.kind == "indexed" else []
    if len(given) != len(figure.indexes):
        sample = figure.name + (f"[{', '.join('…' for _ in figure.indexes)}]" if figure.indexes else "")
        return scope.refuse(
            node, INDEXES, name=figure.name, wanted=len(figure.indexes), given=len(given), sample=sample
        )
    indexes = (
        scope.fitted(one, build(scope, one), axis.member) for one, axis in zip(given, figure.indexes, strict=True)
    )
    parts = [*([] if figure.holder is scope.book.world else [whose]), *(index.run for index in indexes)]
    match parts:
        case [only]:
            return Place(figure, lambda frame: (only(frame),), variable_of(only))
        case [first, second] if (one := variable_of(first)) and (other := variable_of(second)):
            return Place(figure, lambda frame: (frame.values[one], frame.values[other]))
        case [first, second]:
            return Place(figure, lambda frame: (first(frame), second(frame)))
    return Place(figure, lambda frame: tuple([part(frame) for part in parts]))


def _looked_up(scope: Scope, named: Node) -> Holder | None:
    if named.kind == "COUNTRIES":
        return scope.book.countries
    return table if named.kind == "NAME" and isinstance(table := scope.meaning(named.text), Table) else None


def _member(scope: Scope, node: Node, holder: Holder, build: Build) -> Term:
    """`techs["Medicine"]`, `techs[3]` or `countries["peru"]`."""
    if len(given := arguments(node)) != 1:
        return scope.refuse(node, INDEXES, name=holder.name, wanted=1, given=len(given), sample=f"{holder.name}[…]")
    if scope.no_figures and not isinstance(holder, Table):
        return scope.refuse(node, scope.no_figures)
    type, run = term = build(scope, given[0])
    if type in (holder.member, UNKNOWN):
        return Term(holder.member, run)
    if type == TEXT:
        if isinstance(holder, Table) and given[0].kind == "TEXT" and key(given[0].text) not in holder.named:
            scope.book.source.warn(node, NO_SUCH_ROW)
        return Term(holder.member, lambda frame: _by_name(frame, holder, present(run)(frame)))
    if isinstance(holder, Table) and type in (NUMBER, FLAG):
        place = scope.fitted(node, term, NUMBER).run
        return Term(holder.member, lambda frame: _by_place(holder, place(frame)))
    return scope.refuse(given[0], WRONG_TYPE, found=called(type), wanted=called(TEXT))


def _by_name(frame: Frame, holder: Holder, name: str) -> str:
    frame.spend(5 + len(name) // 8)
    found = holder.named.get(key(name)) if isinstance(holder, Table) else name.lower()
    if found is None or not (isinstance(holder, Table) or found in frame.bits):
        raise Fault("no_row")
    return found


def _by_place(table: Table, place: Any) -> str:
    if not (isinstance(place, int) and 1 <= place <= len(table.rows)):
        raise Fault("no_row")
    return table.rows[place - 1]
