"""One turn's papers: its standing sheets, its dice, and every attempt at it, undone ones too."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from letopis.domain.common.running.campaign import DeadlineSet, ResolutionBegan
from letopis.domain.common.running.corrections import ChangesNamed, RulingRetracted, SheetLapsed
from letopis.domain.common.running.pieces import SheetExtended, WholeSheets
from letopis.domain.common.running.proofs import DiceCommitted, DiceInherited, SecretRevealed
from letopis.domain.common.running.sheets import BETWEEN_TURNS, SheetAccepted, SheetCounted, SheetRetracted
from letopis.domain.core.events import GM
from letopis.store.records import Record, topics

INPUT_TOPICS = (
    *topics(SheetAccepted, SheetExtended, SheetRetracted, SheetCounted, ResolutionBegan),
    *topics(RulingRetracted, SheetLapsed),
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
    # The sheets that stood when it began, whether or not they counted.
    sheets: dict[str, SheetAccepted]
    counted: list[Record] = field(default_factory=list)
    # The codes of those that were set aside as their countries had retired.
    lapsed: set[str] = field(default_factory=set)


class TurnInputs:
    def __init__(self, turn: int, records: Iterable[Record]) -> None:
        self.turn = turn
        # For each stage and author, the sheets not retracted. The last one stands.
        self.piles: dict[int, dict[str, list[Filed]]] = defaultdict(lambda: defaultdict(list))
        self.attempts: dict[int, list[Stage]] = {}
        # By stage. A deadline outlives a rollback, since the players have by then seen the turn.
        self.deadlines: dict[int, str | None] = {}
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

    def basis(self, stage: int) -> dict[str, list[str]]:
        """The codes of all that a resolution would take from each author. If they are the same, so is the outcome."""
        codes = {author: [sheet.code] for author, sheet in self.standing(stage).items()}
        return codes | {GM: [*codes.get(GM, []), *(ruling.code for ruling in self.rulings())]}

    def changes(self, stage: int, undone: list[list[Stage]]) -> ChangesNamed | None:
        """Whose orders differ from those that the last undone attempt had. No sheet is as good as a pass."""
        if not undone or stage >= len(undone[-1]):
            return None
        standing = self.standing(stage)
        then, now = (
            {author: sheet.orders for author, sheet in sheets.items() if sheet.orders}
            for sheets in (undone[-1][stage].sheets, standing)
        )
        authors = sorted(author for author in then | now if then.get(author) != now.get(author))
        own = [author for author in authors if author in standing and standing[author].entered_by != GM]
        return ChangesNamed(turn=self.turn, stage=stage, authors=authors, by_players=own) if authors else None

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
            case RulingRetracted():
                pile = self.piles[BETWEEN_TURNS][GM]
                pile[:] = [filed for filed in pile if filed.sheet.code != event.code]
            case SheetLapsed():
                self.attempts[record.attempt][-1].lapsed.add(event.code)
            case ResolutionBegan():
                begun = Stage(record.number, event.salt, self.standing(event.stage))
                self.attempts.setdefault(record.attempt, []).append(begun)
            case DeadlineSet():
                self.deadlines[event.stage] = event.time
            case DiceCommitted():
                self.commitment = event.commitment
            case DiceInherited():
                self.inherited = event.secret
            case SecretRevealed():
                self.revealed = event.secret
