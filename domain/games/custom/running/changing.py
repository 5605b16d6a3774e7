"""The statements that change a figure or a `let`: `=`, `+=`, `-=`, `*=` and `move`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ....core.text import Text
from ..formulas import arithmetic, names
from ..formulas.building import build, formula, leaf
from ..formulas.faults import Fault
from ..formulas.frame import Formula, Frame, Worked
from ..formulas.names import Place
from ..formulas.operators import SIGNS, number
from ..formulas.scope import BROKEN, Local, Scope, Term, called, common_type
from ..reading.model import FLAG, NUMBER, UNKNOWN, Figure, Key, Type
from ..reading.names import written_number
from ..reading.syntax import Node
from ..reading.words import TURNS
from ..reading.words import key as key_of_name
from .machine import Machine
from .telling import Why

# It returns True to stop the nearest loop, or else the run.
Action = Callable[[Machine], bool | None]

NOT_A_FIGURE = Text(
    "only a stored figure or a `let` can be changed; slots, loops' variables, settings and columns cannot",
    "менять можно только хранимый показатель или `пусть`; поля приказа, переменные циклов, параметры и столбцы — "
    "нельзя",
)
IS_DERIVED = Text(
    "`{name}` always equals its formula, so it cannot be changed; change what it is made from, or take `always` away",
    "`{name}` всегда равен своей формуле, менять его нельзя; меняйте то, из чего он сделан, или уберите `всегда`",
)
NOT_A_NUMBER = Text(
    "this is {found}, so it can only be set, with `=`", "это {found}: его можно только задать, знаком `=`"
)
ONLY_NUMBERS = Text("this is {found}, but a stored number is needed here", "это {found}, а здесь нужно хранимое число")
ROUNDS_TO_ZERO = Text(
    "`{name}` is kept in steps of {step}, so this number would be rounded to 0; give the figure a smaller `step`",
    "у `{name}` шаг {step}, поэтому это число округлится до 0; задайте показателю `шаг` поменьше",
)
LET_IS_PLAIN = Text(
    "a `let` changes at once and is told to nobody; take this away",
    "`пусть` меняется сразу, и об этом никому не сообщают; уберите это",
)
MOVES_AT_ONCE = Text("a `move` is made at once; take `after` away", "перенос делается сразу; уберите `через`")
UNEVEN_STEPS = Text(
    "the two figures have the steps {one} and {other}; make one a multiple of the other",
    "у этих показателей шаги {one} и {other}; один должен делиться на другой",
)
NOT_TURNS = Text("write `after 2 turns`", "пишите `через 2 хода`")


class Target(NamedTuple):
    figure: Figure
    key: Formula


def target(scope: Scope, statement: Node, node: Node, *, numeric: bool = False) -> Target | None:
    """The stored figure that a statement names, or None once the mistake is noted."""
    found: list[Place] = []

    def key_of(scope: Scope, node: Node) -> Term:
        named = node.kind in ("NAME", "field", "indexed")
        place = names.reference(scope, node, build) if named else build(scope, node)
        if not isinstance(place, Place):
            return BROKEN if place.type == UNKNOWN else scope.refuse(node, NOT_A_FIGURE)
        if place.figure.derived:
            return scope.refuse(node, IS_DERIVED, name=place.figure.name)
        if numeric and place.figure.type not in (NUMBER, UNKNOWN):
            return scope.refuse(node, ONLY_NUMBERS, found=called(place.figure.type))
        found.append(place)
        return Term(UNKNOWN, partial(_whole_key, place))

    key = formula(scope, node, statement=statement, make=key_of)
    return Target(found[0].figure, key) if found else None


def _whole_key(place: Place, frame: Frame) -> Key:
    if None in (key := place.key(frame)):
        raise Fault("nothing")
    return key


def change(scope: Scope, node: Node) -> tuple[Action, Target] | None:
    named, sign, operand = node.parts[:3]
    if (changed := target(scope, node, named)) is None:
        formula(scope, operand)
        return None
    figure, adds = changed.figure, sign.text in ("+=", "-=")
    if sign.text != "=" and figure.type.kind not in ("number", "unknown", "row" if adds else "flag"):
        scope.refuse(named, NOT_A_NUMBER, found=called(figure.type))
        return None
    at = object()
    if sign.text == "*=":
        current = names.read(scope, named, Place(figure, lambda frame: frame.values[at]))
        amount = _update(scope, node, current, figure.type)
    else:
        amount = formula(scope, operand, NUMBER if adds else figure.type, statement=node)
    if amount.type == NUMBER and sign.text != "*=":
        _require_felt(scope, figure, operand)
    return _changer(changed, at, amount, sign.text, _turns(scope, node), _reason(scope, node)), changed


def move(scope: Scope, node: Node) -> tuple[Action, Target, Target] | None:
    amount, why = formula(scope, node.parts[0], NUMBER, statement=node), _reason(scope, node)
    source, sink = (target(scope, node, end, numeric=True) for end in node.parts[1:3])
    if after := node.part("after"):
        scope.refuse(after, MOVES_AT_ONCE)
    if not (source and sink):
        return None
    small, large = sorted((source.figure.step or 1, sink.figure.step or 1))
    if large % small:
        scope.refuse(node, UNEVEN_STEPS, one=small, other=large)

    def run(machine: Machine) -> None:
        one, other = ((end.figure, end.key.value(machine)) for end in (source, sink))
        worked = amount.worked(machine)
        machine.move(one, other, worked.value, why(machine, worked))

    return run, source, sink


def assign(scope: Scope, node: Node, local: Local, widen: Callable[[Local, Type], None]) -> Action:
    """A change of a `let`. `widen` is told of a type that its first value did not show."""
    named, sign, operand = node.parts[:3]
    if clause := node.part("after", "because"):
        scope.refuse(clause, LET_IS_PLAIN)

    def fitted(scope: Scope, operand: Node) -> Term:
        term = build(scope, operand)
        wider = common_type(local.type, term.type)
        if wider and wider != UNKNOWN and (wider != local.type or wider.optional != local.type.optional):
            widen(local, wider)
        return scope.fitted(operand, term, local.type)

    if sign.text == "=":
        return setter(local, formula(scope, operand, statement=node, make=fitted))
    if local.type == FLAG:
        widen(local, NUMBER)
    elif local.type.kind not in ("number", "unknown") and (local.type.kind != "row" or sign.text == "*="):
        scope.refuse(named, NOT_A_NUMBER, found=called(local.type))
        return setter(local, formula(scope, operand))
    return setter(local, _update(scope, node, build(scope, named), local.type))


def setter(local: Local, value: Formula) -> Action:
    def run(machine: Machine) -> None:
        machine.spend(10)
        machine.lets[local] = value.worked(machine)

    return run


def _update(scope: Scope, node: Node, current: Term, type: Type) -> Formula:
    """`F *= X`, or a `let`'s `+=`, as the formula of its new value."""
    named, sign, operand = node.parts[:3]
    apply = SIGNS[sign.text[0]]

    def make(scope: Scope, _: Node) -> Term:
        now, by = leaf(scope, named, current), number(scope, operand, build)
        if type.kind == "row":
            return Term(type, lambda frame: frame.changed(type, now.run(frame), "+=", apply(0, by(frame))))
        was = scope.fitted(named, now, NUMBER).run
        return Term(NUMBER, lambda frame: frame.exact(apply(was(frame), by(frame))))

    update = Node("update", "", named.at, operand.end, (named, sign, operand))
    return formula(scope, update, replace(type, optional=False), statement=node, make=make)


def _changer(
    changed: Target, at: object, amount: Formula, sign: str, turns: Formula | None, why: Callable[..., Why]
) -> Action:
    figure, kept_as = changed.figure, "+=" if sign in ("+=", "-=") else "="
    step = figure.step if amount.type == NUMBER else None

    def run(machine: Machine) -> None:
        key = machine.values[at] = changed.key.value(machine)
        wait = turns.value(machine) // 1 if turns else 0
        worked = amount.worked(machine)
        operand = -worked.value if sign == "-=" else worked.value
        operand = machine.exact(arithmetic.toward_zero(operand, step)) if step else operand
        if wait >= 1:
            machine.delay(figure, key, machine.turn + wait, kept_as, operand, why(machine, worked))
        else:
            machine.change(figure, key, kept_as, operand, why(machine, worked))

    return run


def _require_felt(scope: Scope, figure: Figure, operand: Node) -> None:
    written: Any = written_number(operand)
    if not isinstance(written, Text) and 0 < abs(written) < (figure.step or 1):
        scope.refuse(operand, ROUNDS_TO_ZERO, name=figure.name, step=figure.step)


def _turns(scope: Scope, node: Node) -> Formula | None:
    if (after := node.part("after")) is None:
        return None
    if key_of_name(after.parts[1].text) not in TURNS:
        scope.refuse(after, NOT_TURNS)
    return formula(scope, after.parts[0], NUMBER, statement=node)


def _reason(scope: Scope, node: Node) -> Callable[[Machine, Worked], Why]:
    text = formula(scope, printed, statement=node) if (printed := node.inside("because")) else None

    def why(machine: Machine, worked: Worked) -> Why:
        return Why(*machine.why[:3], text.value(machine) if text else None, worked)

    return why
