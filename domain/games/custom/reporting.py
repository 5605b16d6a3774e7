"""What a report says of a turn's changes: a line for each figure, and the workings after."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ...core.events import Event, Section
from ...core.outcomes import DieRolled
from ...core.reporting import Passage
from ...core.state import Path
from ...core.text import Message, Text
from .events.changes import ChangeDelayed, NumberChanged, Reasoned, ValueChanged, WorkingShown
from .events.state import FiguresLostFromSight, FiguresSighted, some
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
    totals = [_total(changes) for changes in numbers.values()]
    yield from ((Section.ACCOUNTS, line) for line in (*totals, *others))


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
