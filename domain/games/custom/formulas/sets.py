"""Going over the members of a set: `for`, and count, any, all, sum, min, max, best and pick."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ....core.text import Text
from ..reading.model import FLAG, NUMBER, UNKNOWN, Step, Type
from ..reading.syntax import Node
from ..reading.words import key
from . import dice, names
from .faults import Fault
from .frame import ALL, NOBODY, Frame, Run
from .names import Build
from .operators import NOT_A_LIST, number
from .scope import Local, Loop, Scope, Term, arguments, called, cost_of, dice_in, present

WITH_A_FORMULA = ("sum", "min", "max", "all", "best")
FUNCTIONS = (*WITH_A_FORMULA, "count", "any", "pick")

OVER_A_SET = Text("write it as `{name}(x in table where condition)`", "пишите так: `{name}(x из таблица где условие)`")
OVER_A_SET_WITH = Text(
    "write it as `{name}(x in table where condition: formula)`; `where` may be left out",
    "пишите так: `{name}(x из таблица где условие: формула)`; `где` можно опустить",
)


class Members(NamedTuple):
    type: Type
    # Yields each member that passes `where`, with the loop's variable set to it.
    each: Callable[[Frame], Iterator[Any]]
    # None where no die stands inside.
    loop: Loop | None


class Addends(NamedTuple):
    """What a working shows for a sum."""

    member: Type
    terms: list[tuple[Any, Any]]


def members(scope: Scope, whole: Node, name: Node, over: Node, build: Build, *, cost: int) -> Members:
    """Declares the loop's variable, so it is called within a block of the scope."""
    where = whole.inside("where")
    type, source = _set(scope, over, build, name, where)
    variable = scope.declare(name, type)
    loop = Loop(variable, object()) if dice_in(whole) else None
    if loop:
        scope.loops.append(loop)
    source = watched(loop, source)
    holds = watched(loop, build(scope, where).run) if where else None
    cost += cost_of(where)

    def each(frame: Frame) -> Iterator[Any]:
        values = frame.values
        for member in source(frame):
            frame.left -= cost
            if frame.left < 0:
                raise Fault("operations")
            values[variable] = member
            if holds is None or holds(frame):
                yield member

    return Members(type, each, loop)


def watched(loop: Loop | None, run: Run) -> Run:
    """Notes who sees what a formula reads, for the dice of the loop that it steers."""
    if loop is None:
        return run

    def noted(frame: Frame) -> Any:
        outer, frame.seen = frame.seen, ALL
        value = run(frame)
        frame.values[loop.seen] &= frame.seen
        frame.seen &= outer
        return value

    return noted


def hiding_rolls(loop: Loop | None, run: Run) -> Run:
    """A roll for the first member is hidden too, if a secret was read for the last."""
    if loop is None:
        return run

    def hidden(frame: Frame) -> Any:
        frame.values[loop.seen], rolled = ALL, len(frame.rolls)
        value = run(frame)
        for roll in frame.rolls[rolled:]:
            roll.seen &= frame.values[loop.seen]
        return value

    return hidden


def is_over_a_set(node: Node) -> bool:
    """`min` and `max` take either a set or numbers."""
    return bool(node.part("each", "where")) or (len(given := arguments(node)) == 1 and _is_binding(given[0]))


def function(scope: Scope, node: Node, name: str, build: Build) -> Term:
    given, body = [part for part in arguments(node) if part.kind not in ("where", "each")], node.inside("each")
    inner = scope.untraced()
    if len(given) == 1 and _is_binding(given[0]) and bool(body) == (name in WITH_A_FORMULA):
        with inner.block():
            cost = cost_of(body) if body else 0
            found = members(inner, node, given[0].parts[0], given[0].parts[2], build, cost=cost)
            value = (build(inner, body).run if name == "all" else number(inner, body, build)) if body else None
    elif len(node.parts) == 2 and name not in WITH_A_FORMULA:
        type, source = _set(inner, given[0], build)
        found, value = Members(type, lambda frame: _counted(frame, source(frame)), None), None
    else:
        return scope.refuse(node, OVER_A_SET_WITH if name in WITH_A_FORMULA else OVER_A_SET, name=node.parts[0].text)
    if value is None:
        return _without_a_formula(inner, node, name, found)
    type, run = _with_a_formula(name, found, value, node.at if scope.leaves is not None else None)
    return Term(type, hiding_rolls(found.loop, run))


def _without_a_formula(scope: Scope, node: Node, name: str, found: Members) -> Term:
    each = found.each
    if name == "any":
        return Term(FLAG, hiding_rolls(found.loop, lambda frame: next(each(frame), None) is not None))
    listed = hiding_rolls(found.loop, lambda frame: list(each(frame)))
    if name == "count":
        return Term(NUMBER, lambda frame: len(listed(frame)))
    return Term(found.type, dice.pick(scope, node, listed))


def _with_a_formula(name: str, found: Members, value: Run, traced_at: int | None) -> Term:
    each = found.each
    if name == "all":
        holds = watched(found.loop, value)
        return Term(FLAG, lambda frame: all(holds(frame) for _ in each(frame)))
    if name == "best":
        return Term(found.type, lambda frame: max(each(frame), key=lambda _: frame.exact(value(frame)), default=None))
    if name != "sum":
        extreme = min if name == "min" else max
        return Term(NUMBER, lambda frame: extreme((frame.exact(value(frame)) for _ in each(frame)), default=0))

    def total(frame: Frame) -> Any:
        terms, result = [(member, value(frame)) for member in each(frame)], 0
        for _, term in terms:
            result = frame.exact(result + term)  # type: ignore[assignment]
        if traced_at is not None and 0 < len(terms := [pair for pair in terms if pair[1]]) <= 12:
            frame.trace[traced_at] = Addends(found.type, terms)
        return result

    return Term(NUMBER, total)


def _counted(frame: Frame, members: Sequence[Any]) -> Iterator[Any]:
    frame.spend(len(members) // 8)
    return iter(members)


def _is_binding(node: Node) -> bool:
    return node.kind == "comparison" and [part.kind for part in node.parts[:-1]] == ["NAME", "IN"]


def _set(scope: Scope, node: Node, build: Build, name: Node | None = None, where: Node | None = None) -> Term:
    """The type of its members, and how to list them."""
    step = scope.book.orders.get(key(node.text)) if node.kind == "NAME" else None
    # An order may share its name with a figure. Where only a set can stand, it is the order that is meant.
    if step and not _is_a_list(scope.meaning(node.text)):
        every = names.orders(scope, node, step)
        wanted = dict(_matches(scope, step, name, where, build)) if name and where else {}
        return Term(every.type.of or UNKNOWN, _narrowed(step, wanted) if wanted else every.run)
    type, run = build(scope, node)
    if type.kind not in ("list", "unknown"):
        return scope.refuse(node, NOT_A_LIST, found=called(type))
    return Term(type.of or UNKNOWN, present(run))


def _is_a_list(meaning: Any) -> bool:
    return hasattr(meaning, "rows") or getattr(meaning, "type", UNKNOWN).kind == "list"


def _matches(scope: Scope, step: Step, name: Node, where: Node, build: Build) -> Iterator[tuple[str, Run]]:
    """The slots that `where` begins by matching, as in `o.land = this and o.author = c`."""
    for test in where.parts if where.kind == "both" else [where]:
        if test.kind != "comparison" or len(test.parts) != 3 or test.parts[1].kind != "EQUALS":
            return
        field, other = test.parts[::2] if test.parts[0].kind == "field" else test.parts[::-2]
        is_own = field.kind == "field" and field.parts[0].kind == "NAME" and key(field.parts[0].text) == key(name.text)
        is_fixed = other.kind in ("ME", "THIS") or (
            other.kind == "NAME" and isinstance(scope.meaning(other.text), Local)
        )
        if not (is_own and is_fixed and key(field.parts[1].text) in (*step.slots, "author")):
            return
        yield key(field.parts[1].text), build(scope, other).run


def _narrowed(step: Step, wanted: dict[str, Run]) -> Run:
    """Only the matching orders are gone over, which keeps a large map fast. A country sees the set of its own."""
    slots, runs = tuple(wanted), tuple(wanted.values())

    def run(frame: Frame) -> Any:
        values = tuple([find(frame) for find in runs])
        if step.mark != "public":
            frame.seen &= frame.bits.get(values[slots.index("author")], NOBODY) if "author" in slots else NOBODY
        return frame.standing(step, slots, values)

    return run
