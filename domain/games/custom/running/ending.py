"""Who has won, and on what grounds."""

from collections.abc import Iterator

from ....common.outcomes import GameFinished
from ....core.text import excerpt
from ..events.orders import GameWon, Ground
from ..reading.model import Step
from ..reading.syntax import Node, Source
from ..reading.words import shown
from .machine import Machine


def ending(machine: Machine) -> GameFinished:
    """A secret order stays secret, even if it wins the game."""
    winners = [id for id in machine.living if id in machine.winners and not machine.tree["countries"][id]["retired"]]
    steps = dict.fromkeys(machine.winners[id] for id in winners)
    grounds = [_ground(machine.book.source, step) for step in steps if not step.is_order or step.mark == "public"]
    return GameWon(winners=winners, grounds=grounds) if grounds else GameFinished(winners=winners)


def _ground(source: Source, step: Step) -> Ground:
    """Which of several `win`s was reached may be a secret. The way to the only one is in the rulebook anyway."""
    way, *others = (way for statement in step.statements for way in _ways_to_win(statement))
    conditions = [node.parts[0] for node in way if node.kind in ("if", "else_if")]
    if others or not conditions:
        return Ground(step=shown(step.name))
    quoted = [excerpt(source.quote(condition), 200) for condition in conditions]
    return Ground(step=shown(step.name), line=source.line(conditions[0]), conditions=quoted)


def _ways_to_win(statement: Node) -> Iterator[list[Node]]:
    """For each `win`, the statements whose blocks it stands in."""
    if statement.kind == "win":
        yield []
    elif block := statement.part("block"):
        yield from ([statement, *way] for inner in block.parts for way in _ways_to_win(inner))
