"""One turn's papers: its standing sheets, its dice, and every attempt at it, undone ones too."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from letopis.domain.common.running.campaign import DeadlineSet, ResolutionBegan
from letopis.domain.common.running.pieces import SheetExtended, WholeSheets
from letopis.domain.common.running.proofs import DiceCommitted, DiceInherited, SecretRevealed
from letopis.domain.common.running.sheets import BETWEEN_TURNS, SheetAccepted, SheetCounted, SheetRetracted
from letopis.store.records import Record, topics

INPUT_TOPICS = (
    *topics(SheetAccepted, SheetExtended, SheetRetracted, SheetCounted, ResolutionBegan),
    *topics(DeadlineSet, DiceCommitted, DiceInherited, SecretRevealed),
)


class Filed(NamedTuple):
    """Sorted, these are in their order of sending."""

    sent: str
    number: int
    sheet: SheetAccepted


@dataclass(slots=True)
class Stage:
    """A stage of a resolution, as it was run."""

    number: int
    salt: str
    counted: list[Record] = field(default_factory=list)


class TurnInputs:
    def __init__(self, turn: int, records: Iterable[Record]) -> None:
        self.turn = turn
        # For each stage and author, the sheets not retracted. The last one stands.
        self.piles: dict[int, dict[str, list[Filed]]] = defaultdict(lambda: defaultdict(list))
        self.attempts: dict[int, list[Stage]] = {}
        self.deadlines: dict[tuple[int, int], str | None] = {}
        self.commitment: str | None = None
        self.inherited: str | None = None
        self.revealed: str | None = None
        self._sheets = WholeSheets()
        for record in records:
            self._file(record)

    def standing(self, stage: int) -> dict[str, SheetAccepted]:
        """By author, in their order of sending."""
        tops = sorted(pile[-1] for pile in self.piles[stage].values() if pile)
        return {filed.sheet.country: filed.sheet for filed in tops}

    def rulings(self) -> list[SheetAccepted]:
        """The GM's sheets after this turn and before the next. They do not replace each other."""
        return [filed.sheet for pile in self.piles[BETWEEN_TURNS].values() for filed in pile]

    def _file(self, record: Record) -> None:
        if record.kind is SheetCounted:
            if stages := self.attempts.get(record.attempt):
                stages[-1].counted.append(record)
            return
        match event := record.event:
            case SheetAccepted() | SheetExtended():
                filed = Filed(event.sent_at or record.time, record.number, self._sheets.take(event))
                self.piles[event.stage][event.country].append(filed)
            case SheetRetracted():
                del self.piles[event.stage][event.country][-1:]
            case ResolutionBegan():
                self.attempts.setdefault(record.attempt, []).append(Stage(record.number, event.salt))
            case DeadlineSet():
                self.deadlines[record.attempt, event.stage] = event.time
            case DiceCommitted():
                self.commitment = event.commitment
            case DiceInherited():
                self.inherited = event.secret
            case SecretRevealed():
                self.revealed = event.secret
