"""Where a formula stands: the names that it can use, and what it may not do there."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ....core.text import Message, Text
from ..reading.model import FLAG, NOTHING, NUMBER, UNKNOWN, Column, Figure, Holder, Rulebook, Step, Table, Type
from ..reading.syntax import Node
from ..reading.words import FUNCTIONS, key
from .faults import Fault
from .frame import Frame, Run, Variable

COUNTED = frozenset(
    [
        "NAME",
        "NUMBER",
        "TEXT",
        "DICE",
        "YES",
        "NO",
        "NOTHING",
        "ME",
        "THIS",
        "TURN",
        "COUNTRIES",
        "not",
        "minus",
        "call",
    ]
)

_CALLED = {
    "number": Text("a number", "число"),
    "flag": Text("a flag", "флаг"),
    "text": Text("a text", "текст"),
    "country": Text("a country", "страна"),
    "nothing": Text("`nothing`", "`ничто`"),
    "row": Text("a row of {name}", "строка таблицы {name}"),
    "order": Text("an order {name}", "приказ {name}"),
    "list": Text("a list", "список"),
    "unknown": Text("something else", "что-то другое"),
}
WRONG_TYPE = Text(
    "this is {found}, but {wanted} is needed here; change the formula, or the type of what it goes into",
    "это {found}, а здесь требуется {wanted}; исправьте формулу или тип того, куда она записывается",
)
HIDES = Text(
    "the name `{name}` already means something else here; choose another",
    "имя `{name}` здесь уже означает другое; выберите новое",
)


class Term(NamedTuple):
    type: Type
    run: Run


def variable(type: Type, name: Variable) -> Term:
    """Most reads go through a variable, so those who build on this term look it up themselves, to spare a call."""

    def run(frame: Frame) -> Any:
        return frame.values[name]

    run.variable = name  # type: ignore[attr-defined]
    return Term(type, run)


def variable_of(run: Run) -> Variable | None:
    return getattr(run, "variable", None)


def constant(type: Type, value: Any) -> Term:
    return Term(type, lambda frame: value)


# Stands for a formula whose mistake is noted. A rulebook that has one is never run.
BROKEN = constant(UNKNOWN, 0)


@dataclass(eq=False)
class Local:
    """A slot, a `let` or a loop's variable. It is its own key among a frame's values."""

    type: Type
    node: Node
    is_let: bool = False


class Setting(NamedTuple):
    key: str


class Loop(NamedTuple):
    """What a die needs of a loop around it: its member, for the label, and who sees all that chose the members."""

    member: Variable
    seen: Variable


@dataclass
class Scope:
    book: Rulebook
    subject: Holder | None = None
    # Why a die, an order's set or a figure may not be read here, if so.
    no_dice: Text | None = None
    no_orders: Text | None = None
    no_figures: Text | None = None
    # Why a figure that no country ever sees may not be.
    no_hidden: Text | None = None
    # Whether it matters who sees what is read: it does not for a figure's own formulas.
    keeps_secrets: bool = True
    # Each die's number in its step, by its place in the text.
    dice: Mapping[int, int] = field(default_factory=dict)
    this: Variable = field(default_factory=object)
    locals: dict[str, Local] = field(default_factory=dict)
    loops: list[Loop] = field(default_factory=list)
    # Of the formula that is being built: the figures that it reads, and the parts whose values its working shows.
    reads: set[Figure] = field(default_factory=set)
    leaves: list[tuple[Node, Type]] | None = None

    def refuse(self, node: Node, problem: Text, /, **values: Any) -> Term:
        self.book.source.refuse(node, problem, **values)
        return BROKEN

    def meaning(self, name: str) -> Local | Figure | Column | Setting | Table | Step | None:
        """What a bare name is, rows aside. They give way to every other name."""
        book, name = self.book, key(name)
        own = self.subject and (self.subject.figures.get(name) or self.subject.columns.get(name))
        found = self.locals.get(name) or own or book.world.figures.get(name) or book.tables.get(name)
        return found or (Setting(name) if name in book.settings else book.orders.get(name))

    def known(self) -> Iterator[str]:
        book, subject = self.book, self.subject or self.book.world
        for names in (self.locals, subject.columns, book.settings, book.tables, book.orders, book.rows):
            yield from names
        yield from (figure.name for holder in (subject, book.world) for figure in holder.figures.values())

    def declare(self, name: Node, type: Type, *, is_let: bool = False) -> Local:
        if self.meaning(name.text):
            self.refuse(name, HIDES, name=name.text)
        local = self.locals[key(name.text)] = Local(type, name, is_let)
        return local

    @contextmanager
    def block(self) -> Iterator[None]:
        """Names and loops that are declared within it end with it."""
        names, loops = len(self.locals), len(self.loops)
        yield
        while len(self.locals) > names:
            self.locals.popitem()
        del self.loops[loops:]

    def untraced(self) -> "Scope":
        return self if self.leaves is None else replace(self, leaves=None)

    def fitted(self, node: Node, term: Term, wanted: Type) -> Term:
        """The term as a value of that type. A flag counts as a number, and a number as a condition."""
        found, run = term
        if UNKNOWN in (found, wanted):
            return Term(wanted, run)
        if found == NOTHING and (wanted.optional or wanted.kind in ("row", "country", "order")):
            return Term(wanted, run)
        if found != wanted and {found, wanted} != {NUMBER, FLAG}:
            return self.refuse(node, WRONG_TYPE, found=called(found), wanted=called(wanted))
        if found.optional and not wanted.optional:
            run = present(run)
        if found == wanted:
            return Term(wanted, run)
        convert = int if wanted == NUMBER else bool
        if not (found.optional and wanted.optional):
            return Term(wanted, lambda frame: convert(run(frame)))
        return Term(wanted, lambda frame: None if (value := run(frame)) is None else convert(value))


def present(run: Run) -> Run:
    def checked(frame: Frame) -> Any:
        if (value := run(frame)) is None:
            raise Fault("nothing")
        return value

    return checked


def common_type(a: Type, b: Type) -> Type | None:
    """The type that can hold both, if there is one."""
    if UNKNOWN in (a, b):
        return UNKNOWN
    if a != b and NOTHING in (a, b):
        other = b if a == NOTHING else a
        return replace(other, optional=other.kind not in ("row", "country", "order"))
    if a != b and {a, b} != {NUMBER, FLAG}:
        return None
    return replace(a if a == b else NUMBER, optional=a.optional or b.optional)


def called(type: Type) -> Message:
    return _CALLED[type.kind](name=getattr(type.of, "name", ""))


def arguments(node: Node) -> list[Node]:
    """Those of a call or of an index."""
    return [part for part in node.parts[1:] if part.kind != "COMMA"]


def function_of(node: Node) -> str | None:
    return FUNCTIONS.get(key(node.parts[0].text)) if node.kind == "call" else None


def dice_in(node: Node) -> list[Node]:
    return [part for part in node.walk() if part.kind == "DICE" or function_of(part) in ("roll", "pick")]


def cost_of(*nodes: Node | None) -> int:
    """An operation for each name, value, die, call, `not` and leading minus that is written, and one more."""
    return 1 + sum(part.kind in COUNTED for node in nodes if node for part in node.walk())
