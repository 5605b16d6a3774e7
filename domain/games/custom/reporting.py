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
from .reading.model import COUNTRY
from .reading.words import shown

TOTAL = Text(
    "{path:figure}: {before:value} → {after:value}{parts}.", "{path:figure}: {before:value} → {after:value}{parts}."
)
PARTS = Text(" ({parts})", " ({parts})")
PART = Text("{reason} {amount:change}", "{reason} {amount:change}")
UNNAMED = Text("someone's secret order", "чей-то тайный приказ")
WORKED = Text("{change} {working}", "{change} {working}")
PASSES = Text(
    "{row:quoted} passes from {former:name.gen} to {owner:name.dat}{why}.",
    "Владение {row:quoted} переходит от {former:name.gen} к {owner:name.dat}{why}.",
)
GAINED = Text("{owner:name} {~gains} {row:quoted}{why}.", "{owner:name} {~получает} владение {row:quoted}{why}.")
LOST = Text("{former:name} {~loses} {row:quoted}{why}.", "{former:name} {~теряет} владение {row:quoted}{why}.")
DIE = Text("{step}{whose}", "{step}{whose}")
WHOSE = Text(": {subjects:name}", ": {subjects:name}")


def die(label: Sequence[str]) -> Message:
    """Its last two parts only number the dice, as does what follows # in an order's."""
    step, *subjects = label[:-2] or label
    named = [part.partition("#")[0] for part in subjects]
    return DIE(step=shown(step), whose=WHOSE(subjects=named) if named else "")


def summaries(passage: Passage[Any]) -> Iterator[tuple[Section, Message]]:
    numbers: dict[Path, list[NumberChanged]] = defaultdict(list)
    others = []
    for event, working in _explained(passage.events):
        if isinstance(event, NumberChanged):
            numbers[event.path].append(event)
        elif isinstance(event, ValueChanged) and _changes_hands(passage.after, event):
            text = PASSES if event.before and event.after else GAINED if event.after else LOST
            yield Section.NEWS, text(row=event.path[2], former=event.before, owner=event.after, why=event.why())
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


def _changes_hands(world: Any, event: ValueChanged) -> bool:
    """An amendment may have dropped the figure since."""
    tables = (table for table in world.program.book.all_tables if event.path[:2] == table.root)
    owners = (table.figures.get("owner") for table in tables)
    return any(owner and owner.type == COUNTRY and event.path[3:] == (owner.name,) for owner in owners)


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
        PART(
            reason=said(same[0].reason) if same[0].reason else UNNAMED,
            amount=(same[0].path, sum(one.amount for one in same)),
        )
        for same in by_reason.values()
    ]
    first, last = changes[0], changes[-1]
    told = PARTS(parts=some(parts, len(parts)))
    return TOTAL(
        path=first.path, before=(first.path, first.after - first.amount), after=(first.path, last.after), parts=told
    )
