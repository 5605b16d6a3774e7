"""Checks a rulebook whole, and finds its likely slips."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ...core.text import Text
from . import limits, slips
from .formulas.figures import Formulas
from .reading import parsed
from .reading.declarations import TOO_MANY_VALUES, too_large
from .reading.model import Figure
from .reading.syntax import Finding, Mistaken
from .running.program import Program, remember

TOO_LONG = Text(
    "a rulebook may have at most 1 MB of text; shorten it", "в правилах может быть не больше 1 МБ текста; сократите их"
)
CIRCLE = Text(
    "`{name}` depends on itself, directly or through other figures; store one of them, and change it in a rule",
    "`{name}` зависит от самого себя, прямо или через другие показатели; сделайте один из них хранимым и меняйте "
    "в правиле",
)
TOO_DEEP = Text(
    "`{name}` stands on too long a chain of derived figures; store one of them",
    "`{name}` стоит на слишком длинной цепочке вычисляемых показателей; сделайте один из них хранимым",
)


class Review(NamedTuple):
    problems: list[Finding]
    warnings: list[Finding]


@lru_cache(maxsize=8)
def review(text: str) -> Review:
    """All that can be found with no setup: every formula is built, and none is run."""
    if len(text.encode(errors="replace")) > limits.TEXT_BYTES:
        return Review([Finding(1, TOO_LONG())], [])
    syntax, unread = parsed(text)
    program = Program(text, syntax)
    book, formulas, source = program.book, program.formulas, program.book.source
    for figure in book.figures:
        for clauses in (formulas.derived, formulas.initial, formulas.least, formulas.most, formulas.seen):
            clauses[figure]
    for step in book.steps:
        program.bodies[step]
        if step.is_order:
            program.guards[step].require_visible_floors(formulas)
    _check_chains(formulas)
    _ = formulas.rankings
    if figure_too_many := too_large(book, 1):
        source.refuse(figure_too_many.node, TOO_MANY_VALUES, most=limits.VALUES)
    if problems := _in_order([*unread, *source.mistakes]):
        return Review(problems, [])
    slips.find(program)
    remember(program)
    return Review([], _in_order(source.slips))


def require_valid(text: str) -> None:
    if problems := review(text).problems:
        raise Mistaken(problems)


def _in_order(findings: Iterable[Finding]) -> list[Finding]:
    """A formula may be built twice, but its mistake is told once."""
    distinct = {(finding.line, str(finding.message)): finding for finding in findings}
    return sorted(distinct.values(), key=lambda finding: finding.line)


def _check_chains(formulas: Formulas) -> None:
    source = formulas.book.source
    reads = {
        one: {read for read in formulas.derived[one].reads if read.derived}
        for one in formulas.book.figures
        if one.derived
    }
    readers = {figure: set(formulas.readers[figure]) for figure in reads}
    depths: dict[Figure, int] = {}
    for figure in _peeled(reads, readers):
        below = max((depths[read] for read in reads[figure]), default=0)
        depths[figure] = below + 3 + formulas.derived[figure].node.depth()
        if below <= limits.DERIVED_DEPTH < depths[figure]:
            source.refuse(figure.node, TOO_DEEP, name=figure.name)
    # What is left is in a circle, or only reads one. The second kind peels off from the other side.
    blameless = {*depths, *_peeled(readers, reads)}
    for figure in reads:
        if figure not in blameless:
            source.refuse(figure.node, CIRCLE, name=figure.name)


def _peeled(needs: dict[Figure, set[Figure]], needed_by: dict[Figure, set[Figure]]) -> Iterator[Figure]:
    """Each figure after all that it needs. Those that lead to a circle never come."""
    waiting = {figure: len(others) for figure, others in needs.items()}
    ready = [figure for figure, count in waiting.items() if not count]
    for figure in ready:
        yield figure
        for other in needed_by[figure]:
            waiting[other] -= 1
            if not waiting[other]:
                ready.append(other)
