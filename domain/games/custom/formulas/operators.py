"""Signs and comparisons."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from ....core.text import Text
from ..reading.model import FLAG, NOTHING, NUMBER, UNKNOWN, Table
from ..reading.syntax import Node
from . import arithmetic
from .faults import Fault
from .frame import SHORT, Frame, Run
from .names import Build
from .scope import Scope, Term, called, common_type, present, variable_of

SIGNS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": arithmetic.divided,
}
ORDERINGS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}

CHAINED = Text(
    "comparisons do not chain; join two with `and`, as in `0 < x and x < 9`",
    "сравнения не пишутся цепочкой; соедините два словом `и`, например `0 < x и x < 9`",
)
NEEDS_BRACKETS = Text(
    "this can be read in two ways; add brackets, as in -(a^b), (-a)^b or (a^b)^c",
    "это можно прочесть двояко; поставьте скобки, например -(a^b), (-a)^b или (a^b)^c",
)
UNLIKE = Text(
    "{left} cannot be compared with {right}; put values of one type on both sides",
    "слева {left}, а справа {right}: их нельзя сравнить; с обеих сторон нужен один тип",
)
UNORDERED = Text(
    "only numbers and the rows of one table are greater or less; use = or <>",
    "больше или меньше бывают только числа и строки одной таблицы; используйте = или <>",
)
NOT_A_LIST = Text(
    "this is {found}, but a table, a list, countries or an order's name is needed here",
    "это {found}, а здесь нужна таблица, список, страны или имя приказа",
)


def number(scope: Scope, node: Node, build: Build) -> Run:
    return scope.fitted(node, build(scope, node), NUMBER).run


def logic(scope: Scope, node: Node, build: Build) -> Term:
    runs = [build(scope, part).run for part in node.parts]
    if node.kind == "not":
        return Term(FLAG, lambda frame: not runs[0](frame))

    if node.kind == "both" and len(runs) == 2:
        first, second = runs
        return Term(FLAG, lambda frame: bool(first(frame) and second(frame)))

    def either(frame: Frame) -> bool:
        for run in runs:  # noqa: SIM110  (a generator would take twice as long)
            if run(frame):
                return True
        return False

    def both(frame: Frame) -> bool:
        for run in runs:  # noqa: SIM110
            if not run(frame):
                return False
        return True

    return Term(FLAG, either if node.kind == "either" else both)


def chain(scope: Scope, node: Node, build: Build) -> Term:
    """A sum or a product, from the left."""
    first = build(scope, node.parts[0])
    pairs = zip(node.parts[1::2], node.parts[2::2], strict=True)
    rest = [(SIGNS[sign.text], number(scope, operand, build)) for sign, operand in pairs]
    if first.type.kind == "row" and node.kind == "sum":
        return Term(first.type, _along(first.type.of, present(first.run), rest))
    start = scope.fitted(node.parts[0], first, NUMBER).run

    def run(frame: Frame) -> Any:
        value = start(frame)
        for apply, operand in rest:
            value = apply(value, operand(frame))
            if type(value) is not int or not -SHORT < value < SHORT:
                value = frame.exact(value)
        return value

    return Term(UNKNOWN if first.type == UNKNOWN else NUMBER, run)


def _along(table: Table, start: Run, rest: Sequence[tuple[Callable[[Any, Any], Any], Run]]) -> Run:
    def run(frame: Frame) -> str:
        row: str = start(frame)
        for apply, operand in rest:
            row = table.along(row, frame.exact(apply(0, operand(frame))))
        return row

    return run


def minus(scope: Scope, node: Node, build: Build) -> Term:
    if node.parts[-1].kind == "power":
        scope.refuse(node, NEEDS_BRACKETS)
    run = number(scope, node.parts[-1], build)
    return Term(NUMBER, lambda frame: frame.exact(-run(frame)))


def power(scope: Scope, node: Node, build: Build) -> Term:
    if node.parts[1].kind == "power":
        scope.refuse(node, NEEDS_BRACKETS)
    base, exponent = (number(scope, part, build) for part in node.parts)
    return Term(NUMBER, lambda frame: frame.exact(arithmetic.power(frame.exact(base(frame)), exponent(frame))))


def comparison(scope: Scope, node: Node, build: Build) -> Term:
    (left, a), (right, b), *more = (build(scope, part) for part in node.parts[::2])
    sign = node.parts[1]
    if more:
        return scope.refuse(node, CHAINED)
    if sign.kind == "IN" and right.kind not in ("list", "unknown"):
        return scope.refuse(node.parts[2], NOT_A_LIST, found=called(right))
    other = (right.of or UNKNOWN) if sign.kind == "IN" else right
    type = common_type(left, other)
    if type is None or (type.kind == "list" and NOTHING not in (left, other)):
        return scope.refuse(node, UNLIKE, left=called(left), right=called(other))
    if sign.kind == "IN":
        members = present(b)
        return Term(FLAG, lambda frame: _holds(frame, a(frame), members(frame)))
    if sign.text in ("=", "<>"):
        return Term(FLAG, _equality(a, b, equal=sign.text == "="))
    if type.kind not in ("number", "flag", "row", "unknown"):
        return scope.refuse(node, UNORDERED)
    compare = ORDERINGS[sign.text]
    if type.kind == "row":
        return Term(FLAG, _row_ordering(a, b, compare, type.of))
    if type.optional:
        a, b = present(a), present(b)
    return Term(FLAG, _ordering(a, b, compare))


def _equality(a: Run, b: Run, *, equal: bool) -> Run:
    if name := variable_of(b):
        return lambda frame: (a(frame) == frame.values[name]) is equal
    return lambda frame: (a(frame) == b(frame)) is equal


def _ordering(a: Run, b: Run, compare: Callable[[Any, Any], Any]) -> Run:
    def run(frame: Frame) -> Any:
        left, right = a(frame), b(frame)
        if type(left) is int and type(right) is int:
            return compare(left, right)
        return compare(frame.exact(left), frame.exact(right))

    return run


def _row_ordering(a: Run, b: Run, compare: Callable[[Any, Any], Any], table: Table) -> Run:
    def run(frame: Frame) -> Any:
        left, right = a(frame), b(frame)
        if left is None or right is None:
            raise Fault("nothing")
        return compare(table.places[left], table.places[right])

    return run


def _holds(frame: Frame, value: Any, members: Sequence[Any]) -> bool:
    frame.spend(len(members) // 4)
    return value in members
