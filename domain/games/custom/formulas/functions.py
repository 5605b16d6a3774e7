"""Calls of functions."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ....core.text import Text
from ..reading.model import NUMBER, UNKNOWN
from ..reading.syntax import Node
from ..reading.words import FUNCTIONS
from . import arithmetic, dice, names, sets
from .frame import Frame
from .names import Build, Place
from .operators import number
from .scope import BROKEN, Scope, Term, arguments, called, common_type, function_of, present

OF_NUMBERS: dict[str, Callable[..., Any]] = {
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "abs": abs,
    "mod": arithmetic.mod,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": arithmetic.rounded,
    "sqrt": arithmetic.root,
}
# How many arguments each takes, where that is not one.
COUNTS = {"if": 3, "mod": 2, "distance": 2, "roll": 2, "min": 2, "max": 2}

NO_FUNCTION = Text(
    "there is no function `{name}`. To multiply, write * before the bracket.{hint}",
    "функции `{name}` нет. Для умножения поставьте * перед скобкой.{hint}",
)
WRONG_COUNT = Text(
    "`{name}` takes {wanted}, but is given {given}. Part them with `;`, or with a comma and a space",
    "аргументов у `{name}`: {wanted}, а указано {given}. Разделяйте их знаком `;` или запятой с пробелом",
)
OR_MORE = Text("{count} or more", "{count} или больше")
TWO_COMMAS = Text(
    "one comma here parts the arguments, and another stands in a number; part them with `;`",
    "одна запятая здесь разделяет аргументы, а другая стоит в числе; разделяйте аргументы знаком `;`",
)
UNLIKE_BRANCHES = Text(
    "one branch gives {one} and the other {other}; both must be of one type",
    "в одной ветви {one}, а в другой {other}; обе должны быть одного типа",
)
NOT_A_ROW = Text("this is {found}, but a table's row is needed here", "это {found}, а здесь нужна строка таблицы")
NO_MAP = Text("distances need a `map`; declare one", "для расстояний нужна `карта`; объявите её")
NOT_STORED = Text(
    "only a stored figure has delayed changes; name one",
    "отложенные изменения есть только у хранимого показателя; укажите его",
)


def call(scope: Scope, node: Node, build: Build) -> Term:
    name, written, given = function_of(node), node.parts[0].text, arguments(node)
    if name is None:
        return scope.refuse(node, NO_FUNCTION, name=written, hint=scope.book.source.nearest(written, FUNCTIONS))
    if node.part("COMMA") and any("," in found.text for part in given for found in _own_numbers(part)):
        return scope.refuse(node, TWO_COMMAS)
    if name in sets.FUNCTIONS and (name not in OF_NUMBERS or sets.is_over_a_set(node)):
        return sets.function(scope, node, name, build)
    wanted, open_ended = COUNTS.get(name, 1), name in ("min", "max")
    if node.part("where", "each") or len(given) < wanted or (len(given) > wanted and not open_ended):
        counted = OR_MORE(count=wanted) if open_ended else wanted
        return scope.refuse(node, WRONG_COUNT, name=written, wanted=counted, given=len(given))
    if name in OF_NUMBERS:
        apply, runs = OF_NUMBERS[name], [number(scope, part, build) for part in given]
        return Term(NUMBER, lambda frame: frame.exact(apply(*[frame.exact(run(frame)) for run in runs])))
    return _OTHERS[name](scope if name == "if" else scope.untraced(), node, given, build)


def _own_numbers(node: Node) -> Iterator[Node]:
    """Those that stand in no call of their own."""
    if node.kind == "NUMBER":
        yield node
    for part in node.parts if node.kind != "call" else ():
        yield from _own_numbers(part)


def _if(scope: Scope, node: Node, given: Sequence[Node], build: Build) -> Term:
    condition, one, other = (build(scope, part) for part in given)
    if (type := common_type(one.type, other.type)) is None:
        return scope.refuse(node, UNLIKE_BRANCHES, one=called(one.type), other=called(other.type))
    holds, then, otherwise = condition.run, scope.fitted(node, one, type).run, scope.fitted(node, other, type).run
    return Term(type, lambda frame: then(frame) if holds(frame) else otherwise(frame))


def _rank(scope: Scope, node: Node, given: Sequence[Node], build: Build) -> Term:
    type, run = build(scope, given[0])
    if type.kind != "row":
        return BROKEN if type == UNKNOWN else scope.refuse(given[0], NOT_A_ROW, found=called(type))
    row = present(run)
    return Term(NUMBER, lambda frame: type.of.places[row(frame)] + 1)


def _distance(scope: Scope, node: Node, given: Sequence[Node], build: Build) -> Term:
    if scope.book.map is None:
        return scope.refuse(node, NO_MAP)
    a, b = (present(scope.fitted(part, build(scope, part), scope.book.map.member).run) for part in given)
    return Term(NUMBER, lambda frame: frame.distance(a(frame), b(frame)))


def _before(scope: Scope, node: Node, given: Sequence[Node], build: Build) -> Term:
    type, run = build(scope, given[0])

    def earlier(frame: Frame) -> Any:
        cells, frame.cells = frame.cells, frame.earlier
        try:
            return run(frame)
        finally:
            frame.cells = cells

    return Term(type, earlier)


def _planned(scope: Scope, node: Node, given: Sequence[Node], build: Build) -> Term:
    named = given[0].kind in ("NAME", "field", "indexed")
    place = names.reference(scope, given[0], build) if named else build(scope, given[0])
    if not isinstance(place, Place) or place.figure.derived:
        return BROKEN if place is BROKEN else scope.refuse(given[0], NOT_STORED)
    figure, key_of, _ = place
    names.note_read(scope, given[0], figure)

    def run(frame: Frame) -> Any:
        value = frame.planned(figure, key := key_of(frame))
        frame.seen &= frame.sight[figure.number][key]
        return value

    return Term(figure.type, run)


def _roll(scope: Scope, node: Node, given: Sequence[Node], build: Build) -> Term:
    count, sides = (number(scope, part, build) for part in given)
    return dice.roll(scope, node, count, sides)


_OTHERS = {"if": _if, "rank": _rank, "distance": _distance, "before": _before, "planned": _planned, "roll": _roll}
