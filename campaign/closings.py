"""A turn's closings, and what a rollback leaves of them."""

from dataclasses import dataclass

from letopis.domain.common.running.closing import DiceForeseen, RoundDrawn, SheetAutomated, TurnClosed
from letopis.domain.common.running.corrections import ChangesNamed
from letopis.domain.core.events import GM
from letopis.domain.core.state import Tree
from letopis.store.records import Record, topics

from .reader import FINGERPRINTS, LogReader
from .turn_inputs import INPUT_TOPICS, TurnInputs


@dataclass(frozen=True)
class Closing:
    """One whose round was drawn."""

    record: Record
    stage: int
    automatic: list[SheetAutomated]
    salt: str


def current(reader: LogReader) -> TurnClosed | None:
    """The closing that now holds."""
    last = reader.store.last(topics(TurnClosed), reader.index.closed) if reader.index.closed else None
    return last.event if last else None


def current_fingerprint(reader: LogReader) -> str:
    fingerprint: str = next(reader.log.records(after=reader.index.closed, topics=FINGERPRINTS)).event.fingerprint
    return fingerprint


def drawn(reader: LogReader, turn: int) -> list[Closing]:
    """Oldest first, undone ones too."""
    found, pending = [], list[SheetAutomated]()
    kinds = topics(SheetAutomated, TurnClosed, RoundDrawn)
    for record in reader.records(turn, kinds) if turn <= reader.index.drawn else ():
        match event := record.event:
            case SheetAutomated():
                pending.append(event)
            case TurnClosed():
                closed, sealed, pending = record, pending, []
            case RoundDrawn():
                found.append(Closing(closed, closed.event.stage, sealed, event.randomness))
    return found


def binding(reader: LogReader, inputs: TurnInputs, stage: int, tree: Tree) -> Closing | None:
    """The closing that a resolution goes by: its own, or an undone one's if all is still as that sealed it."""
    closing = next((one for one in reversed(drawn(reader, inputs.turn)) if one.stage == stage), None)
    if not closing or closing.record.attempt == reader.index.attempt(inputs.turn):
        return closing
    number = closing.record.number
    then = TurnInputs(inputs.turn, reader.log.records(until=number, turn=inputs.turn, topics=INPUT_TOPICS))
    seal = reader.store.last(FINGERPRINTS, number)
    same = seal and _codes(then, stage) == _codes(inputs, stage) and reader.state_at(GM, seal).tree == tree
    return closing if same else None


def needs_mark(reader: LogReader, turn: int, stage: int, closing: Closing | None, salt: str) -> bool:
    """Whether a turn whose round is known now goes otherwise than that round had it, and nobody is told so yet."""
    undone = [one for one in drawn(reader, turn) if one.record.attempt < reader.index.attempt(turn)]
    if not undone or any(reader.records(turn, topics(DiceForeseen))):
        return False
    rollback = min(number for number, _, _ in reader.index.rollbacks if number > undone[0].record.number)
    changes = reader.log.records(after=rollback, until=reader.index.chains.number, topics=topics(ChangesNamed))
    known = [one for one in undone if one.stage == stage][-1:]
    return any(named.turn <= turn for named in changes) or any((closing, salt) != (one, one.salt) for one in known)


def _codes(inputs: TurnInputs, stage: int) -> set[str]:
    return {sheet.code for sheet in inputs.standing(stage).values()}
