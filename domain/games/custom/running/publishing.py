"""Between turns: derived figures, rankings, and who sees what."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from ....common.outcomes import RankingsPublished
from ....core.events import Events, Told
from ....core.quantities import is_number, places
from ....core.state import Path, Tree
from ....core.text import Text
from .. import limits
from ..events.changes import FigureDerived
from ..events.state import Delay, FiguresLostFromSight, FiguresSighted, FiguresStarted, apart, holder_of
from ..formulas.faults import Fault, Unseen
from ..formulas.figures import indexes_of
from ..formulas.frame import NOBODY, Frame, cell
from ..reading.model import Figure, Key
from ..reading.syntax import Finding, Mistaken, Node
from .program import Program

# The most values in one event, which keeps it far below the size that a log allows.
BATCH = 1_000
FAULTY: Any = object()

TOO_MUCH = Text(
    "the derived figures, rankings and `seen by` take more than {most} operations in all; "
    "simplify them, or store what they add up",
    "вычисляемые показатели, рейтинги и `видно` требуют больше {most} операций; упростите их или храните готовые суммы",
)


class Value(NamedTuple):
    """One value of a figure, with the changes that wait for it."""

    path: Path
    value: Any
    waiting: Iterable[list[Any]] = ()


class Reckoner(Frame):
    """Works out formulas outside any step. Each is a run, and all share one limit."""

    def __init__(self, program: Program, tree: Tree) -> None:
        super().__init__(program.book, tree, program.formulas.derived)
        self.formulas = program.formulas
        self.pool = limits.RESOLUTION

    def attempt(self, node: Node, work: Callable[..., Any], *arguments: Any) -> Any:
        """The result, or FAULTY."""
        self.left = allowed = min(limits.RUN, self.pool)
        try:
            return work(*arguments)
        except Fault as fault:
            if fault.cause == "operations" and allowed < limits.RUN:
                raise Mistaken([Finding(self.book.source.line(node), TOO_MUCH(most=limits.RESOLUTION))]) from None
            self.pool -= limits.EVENT
            return FAULTY
        finally:
            self.pool -= allowed - self.left

    def value(self, figure: Figure, key: Key) -> Any:
        return self.attempt(figure.node, self.cells[figure.number].__getitem__, key)


def publish(program: Program, tree: Tree) -> Events:
    """Those who lose sight of a derived figure do not learn its new value, and those who gain it not its old one."""
    frame = Reckoner(program, tree)
    figures = program.book.figures
    derived = {(one, key): frame.value(one, key) for one in figures if one.derived for key in one.keys(frame.ids)}
    rankings = {name: _places(frame, formula) for name, formula in program.formulas.rankings.items()}
    before = {name: frame.mask(ids) for name, ids in tree["sight"].items()}
    watched = [(one, key, seen) for one in figures if one.watched for key, seen in _watchers(frame, one) if seen]
    after = {cell(figure.path(key)): seen for figure, key, seen in watched}

    yield from _losses(frame, before, after)
    yield from _derivations(frame, derived, lambda name: before.get(name, NOBODY) & after.get(name, NOBODY))
    gains: dict[str, list[Value]] = defaultdict(list)
    for figure, key, seen in watched:
        name = cell(path := figure.path(key))
        for id in frame.audience(seen & ~before.get(name, NOBODY)):
            value = derived[figure, key] if figure.derived else frame.stored(figure, key)
            gains[id].append(Value(path, value, frame.delayed[name]))
    for id in sorted(gains):
        yield from (event.to(id) for event in shown(FiguresSighted, id, gains[id]))
    if rankings != tree["rankings"]:
        yield RankingsPublished(rankings=rankings).to_all()


def bring_in(frame: Frame, kind: Any, values: Iterable[tuple[int, Value]]) -> Iterator[Told]:
    """Values that come into being, each with those who see it."""
    piles: dict[tuple[int, str], list[Value]] = defaultdict(list)
    for seen, value in values:
        piles[seen, holder_of(value.path)].append(value)
    for (seen, holder), pile in piles.items():
        yield from (Told(event, frame.audience(seen)) for event in shown(kind, holder, pile))


def shown(kind: Any, country: str, values: Iterable[Value]) -> Iterator[Any]:
    rest = iter(values)
    while batch := list(islice(rest, BATCH)):
        yield kind(
            country=country,
            numbers=[(path, value) for path, value, _ in batch if is_number(value)],
            others=[(path, None if value is FAULTY else value) for path, value, _ in batch if not is_number(value)],
            delayed=[
                Delay(path=path, turn=turn, sign=sign, **apart(operand), reason=reason)
                for path, _, waiting in batch
                for turn, sign, operand, reason in waiting
            ],
            faulty=[path for path, value, _ in batch if value is FAULTY],
        )


def _places(frame: Reckoner, formula: Any) -> dict[str, int]:
    scores = {id: frame.attempt(formula.node, formula.at, frame, (id,)) for id in frame.living}
    return places({id: score for id, score in scores.items() if score is not FAULTY})


def _watchers(frame: Reckoner, figure: Figure) -> Iterator[tuple[Key, int]]:
    """Those who see each value as its row's owner, or by `seen by`."""
    condition, known = frame.formulas.seen[figure], dict[Key, int]()
    # Unless its indexes have names, the condition is the same for all the values of one holder.
    named = any(len(index.parts) > 1 for index in indexes_of(figure))
    told_apart = len(figure.axes) - (0 if named else len(figure.indexes))
    for key in figure.keys(frame.ids):
        if (seen := known.get(key[:told_apart])) is None:
            owner = frame.belongs_to(figure, key) if figure.owner and not figure.mark else None
            seen = frame.bits[owner] if owner else NOBODY
            for id in frame.living if condition else ():
                if (holds := frame.attempt(figure.node, condition.at, frame, (*key, id))) and holds is not FAULTY:
                    seen |= frame.bits[id]
            known[key[:told_apart]] = seen
        yield key, seen & ~frame.always_seen(figure, key)


def _losses(frame: Frame, before: dict[str, int], after: dict[str, int]) -> Iterator[Told]:
    lost: dict[str, list[Path]] = defaultdict(list)
    for name in sorted(before):
        for id in frame.audience(before[name] & ~after.get(name, NOBODY)):
            lost[id].append(tuple(name.split("/")))
    for id, paths in sorted(lost.items()):
        for start in range(0, len(paths), BATCH):
            yield FiguresLostFromSight(country=id, paths=paths[start : start + BATCH]).to(id)


def _derivations(frame: Frame, derived: dict[tuple[Figure, Key], Any], watching: Callable[[str], int]) -> Events:
    new = []
    for (figure, key), value in derived.items():
        name, seen = cell(path := figure.path(key)), frame.always_seen(figure, key)
        try:
            was = FAULTY if name in frame.tree["faulty"] else frame.stored(figure, key)
        except Unseen:
            new.append((seen, Value(path, value)))
            continue
        if value != was:
            fields = apart(None if value is FAULTY else value)
            event = FigureDerived(country=holder_of(path), path=path, **fields, faulty=value is FAULTY)
            yield Told(event, frame.audience(seen | watching(name)))
    yield from bring_in(frame, FiguresStarted, new)
