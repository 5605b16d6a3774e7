"""What a report says of a turn's changes: a line for each figure, and the workings after."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ...core.events import Event, Section
from ...core.outcomes import DieRolled
from ...core.reporting import Passage
from ...core.state import Path
from ...core.text import Message, Text
from .events.changes import ChangeDelayed, NumberChanged, Reasoned, ValueChanged, WorkingShown
from .events.state import FiguresLostFromSight, FiguresSighted, apart, holder_of, some
from .formulas.frame import cell
from .formulas.phrases import said

TOTAL = Text("{path:figure}: {before} → {after}{parts}", "{path:figure}: {before} → {after}{parts}")
PARTS = Text(" ({parts})", " ({parts})")
PART = Text("{reason} {amount:+}", "{reason} {amount:+}")
UNNAMED = Text("someone's secret order", "чей-то тайный приказ")
WORKED = Text("{change} {working}", "{change} {working}")


def summaries(passage: Passage[Any]) -> Iterator[tuple[Section, Message]]:
    numbers: dict[Path, list[NumberChanged]] = defaultdict(list)
    others = []
    for event, working in _explained(passage.events):
        if isinstance(event, NumberChanged):
            numbers[event.path].append(event)
        elif isinstance(event, ValueChanged | ChangeDelayed):
            others.append(event.sentence())
        if isinstance(event, FiguresSighted | FiguresLostFromSight | DieRolled):
            yield Section.WORKING, event.sentence()
        elif working:
            yield Section.WORKING, WORKED(change=event.sentence(), working=working)
    # A holder's figures stand together, and the reader's own, of which most is known, come first.
    known = Counter(path[:2] for path in numbers)
    totals = [_total(numbers[path]) for path in sorted(numbers, key=lambda path: (-known[path[:2]], path[:2]))]
    yield from ((Section.ACCOUNTS, line) for line in (*totals, *others, *_still_to_come(passage)))


def _still_to_come(passage: Passage[Any]) -> Iterator[Message]:
    """The delayed changes of earlier turns, which may have only now come into sight."""
    new = Counter(cell(event.path) for event in passage.events if isinstance(event, ChangeDelayed))
    for name, waiting in sorted(passage.after.state.tree["delayed"].items()):
        path = tuple(name.split("/"))
        for turn, sign, operand, reason in waiting[: max(0, len(waiting) - new[name])]:
            fields = {"turn": turn, "sign": sign, "reason": reason, **apart(operand)}
            yield ChangeDelayed(country=holder_of(path), path=path, **fields).sentence()


def _explained(events: Iterable[Event]) -> Iterator[tuple[Event, list[Message]]]:
    """Each change with the reason and the working that this viewer was told before it."""
    shown = None
    for event in events:
        if isinstance(event, WorkingShown):
            shown = event
        elif isinstance(event, Reasoned):
            completed = shown and shown.completed(event)
            yield completed or event, list(shown.lines()) if shown and completed else []
            shown = None
        else:
            yield event, []


def _total(changes: Sequence[NumberChanged]) -> Message:
    by_reason: dict[str, list[NumberChanged]] = defaultdict(list)
    for change in changes:
        by_reason[repr(change.reason)].append(change)
    parts = [
        PART(reason=said(same[0].reason) if same[0].reason else UNNAMED, amount=sum(one.amount for one in same))
        for same in by_reason.values()
    ]
    first, last = changes[0], changes[-1]
    told = PARTS(parts=some(parts, len(parts)))
    return TOTAL(path=first.path, before=first.after - first.amount, after=last.after, parts=told)
