"""Dice in formulas, and their labels."""

import re
from collections.abc import Callable
from typing import Any

from ....core.text import Text
from .. import limits
from ..reading.model import NUMBER
from ..reading.syntax import Node
from ..reading.words import TOO_LONG
from .frame import ALL, Frame, Given, Run
from .scope import Scope, Term

TOO_MANY = Text("at most {most} dice are rolled at once", "за раз бросают не больше {most} кубиков")


def written(scope: Scope, node: Node) -> Term:
    """`d6` or `3d10`."""
    if len(node.text) > limits.DIGITS:
        return scope.refuse(node, TOO_LONG)
    count, sides = (int(digits or 1) for digits in re.split("[^0-9]", node.text))
    if count > limits.DICE:
        return scope.refuse(node, TOO_MANY, most=limits.DICE)
    throw = _thrower(scope, node)
    return Term(NUMBER, lambda frame: throw(frame, count, sides, ALL))


def roll(scope: Scope, node: Node, count: Run, sides: Run) -> Term:
    throw, both = _thrower(scope, node), _with_sight(lambda frame: (count(frame), sides(frame)))

    def run(frame: Frame) -> int:
        (how_many, how_large), seen = both(frame)
        return throw(frame, how_many, how_large, seen)

    return Term(NUMBER, run)


def pick(scope: Scope, node: Node, listed: Run) -> Run:
    throw, choices = _thrower(scope, node), _with_sight(listed)

    def run(frame: Frame) -> Any:
        members, seen = choices(frame)
        return members[throw(frame, 1, len(members), seen) - 1] if members else None

    return run


def _with_sight(run: Run) -> Callable[[Frame], tuple[Any, int]]:
    """A value, and who sees all that went into it."""

    def measured(frame: Frame) -> tuple[Any, int]:
        outer, frame.seen = frame.seen, ALL
        value, seen = run(frame), frame.seen
        frame.seen &= outer
        return value, seen

    return measured


def _thrower(scope: Scope, node: Node) -> Callable[[Frame, Any, Any, int], int]:
    if scope.no_dice:
        scope.refuse(node, scope.no_dice)
    loops, term = tuple(scope.loops), scope.dice.get(node.at)

    def throw(frame: Frame, count: Any, sides: Any, seen: int) -> int:
        label = ""
        for loop in loops:
            member = frame.values[loop.member]
            label += f"/{member.label if type(member) is Given else member}"
            seen &= frame.values[loop.seen]
        return frame.roll(f"{label}/{term}", count, sides, seen)

    return throw
