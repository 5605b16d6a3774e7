"""A formula with its values put in."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from ....core.outcomes import DieRolled
from ....core.text import excerpt
from ..events.changes import Reckoning
from ..formulas.frame import Formula, Worked
from ..formulas.phrases import Phrase, spelt
from ..formulas.sets import Addends
from ..reading.model import NUMBER, Type
from ..reading.syntax import Node, Source, one_line

# A `let` that a long loop adds to has a history as long. A working keeps the end of it.
MOST_LINES = 30
MOST_ROLLS = 50
LONGEST = 2_000


def reckonings(source: Source, worked: Worked) -> list[Reckoning]:
    """The formula's own, and then those of the `let`s that it used."""
    return [reckoning(source, one.formula, one.trace, [one.value]) for one in _history(worked)]


def rolls(worked: Worked) -> list[DieRolled]:
    return [roll.event for one in reversed(_history(worked)) for roll in one.rolls[:MOST_ROLLS]][:MOST_ROLLS]


def reckoning(source: Source, formula: Formula, trace: Mapping[int, Any], result: list[Any]) -> Reckoning:
    """`result` is empty for a formula that faulted. One that is only a written number needs nothing put in."""
    shown = filled(source, formula, trace)
    if result and shown != (value := spelt(formula.type, result[0])):
        shown = [*shown, " = ", *value] if shown else value if formula.cost > 2 else []
    line, statement = _cited(source, formula)
    return Reckoning(line=line, statement=statement, filled=shown)


@lru_cache(maxsize=4096)
def _cited(source: Source, formula: Formula) -> tuple[int, str]:
    return source.line(formula.statement), excerpt(source.quote(formula.statement), LONGEST)


def filled(source: Source, formula: Formula, trace: Mapping[int, Any]) -> Phrase:
    """It is empty if no value is known."""
    node = formula.node
    if not trace or node.end - node.at > LONGEST:
        return []
    if node.kind != "update":
        return list(_put_in(source, node, formula, trace))
    current, sign, operand = node.parts
    right = list(_put_in(source, operand, formula, trace))
    bracketed = ["(", *right, ")"] if operand.kind in ("sum", "comparison", "both", "either") else right
    return [*_put_in(source, current, formula, trace), f" {sign.text[0]} ", *bracketed]


def _put_in(source: Source, node: Node, formula: Formula, trace: Mapping[int, Any]) -> Iterator[str | list[str]]:
    done = node.at
    for leaf, type in formula.leaves:
        if done <= leaf.at and leaf.end <= node.end and leaf.at in trace:
            if done < leaf.at:
                yield one_line(source.text[done : leaf.at])
            yield from _value(type, trace[leaf.at])
            done = leaf.end
    if done < node.end:
        yield one_line(source.text[done : node.end])


def _value(type: Type, value: Any) -> Phrase:
    if type.kind == "list" or type.kind == "text":
        return ["[", *spelt(type, value and value[:12]), "]"] if type.kind == "list" else [f'"{excerpt(value or "")}"']
    if not isinstance(value, Addends):
        return spelt(type, value)
    terms = [[" + ", *spelt(value.member, member), ": ", *spelt(NUMBER, term)] for member, term in value.terms]
    return ["(", *[piece for term in terms for piece in term][1:], ")"]


def _history(worked: Worked) -> list[Worked]:
    found = [worked]
    for one in found if worked.lets else ():
        found += [used for used in one.lets.values() if all(used is not known for known in found)]
        del found[MOST_LINES:]
    return found
