"""From any formula's syntax to its closure."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from ....core.text import Text
from ..reading import words
from ..reading.model import COUNTRY, FLAG, NOTHING, NUMBER, TEXT, Type
from ..reading.syntax import Node
from . import dice, functions, names, operators
from .frame import Formula, Frame, Variable
from .names import Build, Place
from .phrases import Phrase, length, spelt
from .scope import BROKEN, Scope, Term, constant, cost_of, function_of

_CONSTANTS = {"YES": constant(FLAG, True), "NO": constant(FLAG, False), "NOTHING": constant(NOTHING, None)}
# A working shows the values of these, and leaves the rest of a formula as it is written.
_LEAVES = ("NAME", "field", "indexed", "DICE", "ME", "THIS", "TURN")

DIE_IN_A_TEXT = Text(
    "no die may stand in a printed text; roll it first, with `let`",
    "в печатаемом тексте кубик бросать нельзя; бросьте его заранее, через `пусть`",
)


def formula(
    scope: Scope,
    node: Node,
    wanted: Type | None = None,
    *,
    statement: Node | None = None,
    variables: Sequence[Variable] = (),
    traced: bool = True,
    make: Build | None = None,
) -> Formula:
    """A whole formula. Only one that is traced can show its working."""
    scope = replace(scope, reads=set(), leaves=[] if traced else None)
    term = (make or build)(scope, node)
    type, run = scope.fitted(node, term, wanted) if wanted else term
    leaves = sorted(scope.leaves or (), key=lambda leaf: leaf[0].at)
    return Formula(node, type, run, cost_of(node), leaves, variables, scope.reads, statement or node)


def build(scope: Scope, node: Node) -> Term:
    if node.kind in _CONSTANTS:
        return _CONSTANTS[node.kind]
    if scope.leaves is None or not _is_a_leaf(node):
        return _KINDS[node.kind](scope, node, build)
    # A sum puts its addends in the trace itself.
    return leaf(scope, node, _KINDS[node.kind](scope if node.kind == "call" else scope.untraced(), node, build))


def leaf(scope: Scope, node: Node, term: Term) -> Term:
    """A working will show this term's value in the place of that node."""
    assert scope.leaves is not None
    (type, run), at = term, node.at
    scope.leaves.append((node, type))

    def noted(frame: Frame) -> Any:
        value = run(frame)
        frame.trace.setdefault(at, value)
        return value

    return Term(type, noted)


def _is_a_leaf(node: Node) -> bool:
    if name := function_of(node):
        return name != "if" and (name not in functions.OF_NUMBERS or node.part("each") is not None)
    return node.kind in _LEAVES


def _reference(scope: Scope, node: Node, build: Build) -> Term:
    found = names.reference(scope, node, build)
    return names.read(scope, node, found) if isinstance(found, Place) else found


def _number(scope: Scope, node: Node, _: Build) -> Term:
    value = words.number(node.text)
    return scope.refuse(node, value) if isinstance(value, Text) else constant(NUMBER, value)


def _of_the_game(scope: Scope, node: Node, _: Build) -> Term:
    if scope.no_figures:
        return scope.refuse(node, scope.no_figures)
    if node.kind == "TURN":
        return Term(NUMBER, lambda frame: frame.turn)
    return Term(Type("list", COUNTRY), lambda frame: frame.living)


def _printed(scope: Scope, node: Node, build: Build) -> Term:
    inner = replace(scope, no_dice=DIE_IN_A_TEXT)
    terms = [constant(TEXT, part.text) if part.kind == "WORDS" else build(inner, part) for part in node.parts]

    def run(frame: Frame) -> Phrase:
        phrase = [piece for type, value in terms for piece in spelt(type, value(frame))]
        frame.spend(5 * len(phrase) + length(phrase))
        return phrase

    return Term(TEXT, run)


_KINDS: dict[str, Callable[[Scope, Node, Build], Term]] = {
    "NUMBER": _number,
    "TEXT": lambda scope, node, _: constant(TEXT, node.text),
    "DICE": lambda scope, node, _: dice.written(scope, node),
    "group": lambda scope, node, build: build(scope, node.parts[0]),
    "broken": lambda *_: BROKEN,
    "printed": _printed,
    "call": functions.call,
    "comparison": operators.comparison,
    "minus": operators.minus,
    "power": operators.power,
    **dict.fromkeys(("sum", "product"), operators.chain),
    **dict.fromkeys(("either", "both", "not"), operators.logic),
    **dict.fromkeys(("NAME", "field", "indexed"), _reference),
    **dict.fromkeys(("ME", "THIS"), lambda scope, node, _: names.subject(scope, node)),
    **dict.fromkeys(("TURN", "COUNTRIES"), _of_the_game),
}
