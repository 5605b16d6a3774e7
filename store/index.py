"""What the log says of the campaign itself, apart from the game's figures."""

from dataclasses import dataclass, field, fields
from typing import Self

from letopis.domain.common.orders import FULL
from letopis.domain.common.outcomes import CountryEntered
from letopis.domain.common.running.campaign import FORMAT, CampaignCreated, Declassified, TimeZoneNamed, TurnRolledBack
from letopis.domain.common.running.closing import RoundDrawn, TurnClosed, TurnReopened
from letopis.domain.common.running.corrections import CampaignRestored, RulingsAnnulled
from letopis.domain.common.running.disputes import DisputeRaised
from letopis.domain.common.running.proofs import DiceCommitted, DiceSeeded, FingerprintPosted
from letopis.domain.common.running.schedule import ScheduleSet
from letopis.domain.common.running.sheets import SheetsChanged
from letopis.domain.core import limits
from letopis.domain.core.errors import Refused, StoreError
from letopis.domain.core.models import Json
from letopis.domain.core.text import Language, Text
from letopis.domain.games import require_game

from .chains import START, Chains
from .records import Record, topics

NEWER = Text(
    "the file is in format {format}, and this Letopis reads formats up to {newest}; upgrade Letopis",
    "файл записан в формате {format}, а эта версия Letopis читает форматы до {newest}; обновите программу",
)

NOTED = frozenset(
    topics(CampaignCreated, CountryEntered, FingerprintPosted, TurnRolledBack)
    + topics(DiceSeeded, DiceCommitted, SheetsChanged, RulingsAnnulled, Declassified, TimeZoneNamed)
    + topics(CampaignRestored)
    + topics(TurnClosed, TurnReopened, RoundDrawn, DisputeRaised, ScheduleSet)
)
ALWAYS_SAVED = frozenset(
    {"id", "game", "title", "language", "forked_from", "chains", "fingerprint", "time", "first", "latest", "reached"}
    | {"committed", "rollbacks", "changes", "seeds", "opened"}
)


def require_known_format(format: int) -> None:
    if format > FORMAT:
        raise StoreError(NEWER(format=format, newest=FORMAT))


@dataclass(slots=True)
class CampaignIndex:
    id: str = ""
    game: str = ""
    title: str | None = None
    language: Language = "en"
    zone: str | None = None
    forked_from: str | None = None
    chains: Chains = field(default_factory=Chains)
    fingerprint: str = START
    time: str = ""
    # The turn that the game began after; the last that stands, or is paused; the last that was ever begun.
    first: int = 0
    latest: int = 0
    reached: int = 0
    # The last turn whose dice are committed to.
    committed: int = 0
    # [the event's number, the first turn undone, the last]
    rollbacks: list[list[int]] = field(default_factory=list)
    # [the event's number, its turn], for each reopened turn that was resolved with other sheets
    changes: list[list[int]] = field(default_factory=list)
    # The turn of each annulment of rulings
    annulments: list[int] = field(default_factory=list)
    # [the event's number, the last turn whose resolution was lost or 0], for each restore from a backup
    restores: list[list[int]] = field(default_factory=list)
    # The number of the closing that now holds, and the last turn for which a beacon's round was ever drawn.
    closed: int = 0
    drawn: int = 0
    disputed: bool = False
    # The number of the event that last set the schedule
    scheduled: int = 0
    # Each seed, under the first turn that it serves
    seeds: dict[str, str] = field(default_factory=dict)
    # What `declassify` has opened: "secrets", "letters", "messages"
    opened: list[str] = field(default_factory=list)

    @classmethod
    def restored(cls, saved: Json) -> Self:
        return cls(**{**saved, "chains": Chains(**saved["chains"])})

    def saved(self) -> Json:
        """What a later format added is left out while it is empty, so that older snapshots still match."""
        kept = {field.name: getattr(self, field.name) for field in fields(self)}
        return {key: value for key, value in kept.items() if value or key in ALWAYS_SAVED}

    def attempt(self, turn: int, as_of: int | None = None) -> int:
        """The attempt at a turn that stands, or is to come. All earlier ones are undone."""
        undoings = (number for number, first, last in self.rollbacks if first <= turn <= last)
        return 1 + sum(as_of is None or number <= as_of for number in undoings) if self.rollbacks else 1

    def seed(self, turn: int) -> str | None:
        serving = [int(first) for first in self.seeds if int(first) <= turn]
        return self.seeds[str(max(serving))] if serving else None

    def note(self, record: Record) -> None:
        self.chains.extend(record)
        self.skim(record)

    def skim(self, record: Record) -> None:
        """Like `note`, but it leaves the chains behind, for a reader that has no use for hashes."""
        self.chains.number, self.time = record.number, record.time
        if record.topic in NOTED:
            self._learn(record)

    def _learn(self, record: Record) -> None:
        match event := record.event:
            case FingerprintPosted():
                self.fingerprint, self.latest = event.fingerprint, record.turn
                self.reached = max(self.reached, record.turn)
            case DiceCommitted():
                self.committed = max(self.committed, record.turn)
            case CountryEntered():
                self.chains.countries.setdefault(event.country, START)
                if len(self.chains.countries) > limits.COUNTRIES:
                    raise Refused(FULL(most=limits.COUNTRIES))
            case TurnRolledBack():
                self.rollbacks.append([record.number, event.first, event.last])
            case SheetsChanged():
                self.changes.append([record.number, record.turn])
            case RulingsAnnulled():
                self.annulments.append(record.turn)
            case CampaignRestored():
                self.restores.append([record.number, event.reached or 0])
            case TurnClosed():
                self.closed = record.number
            case TurnReopened():
                self.closed = 0
            case RoundDrawn():
                self.closed, self.drawn = 0, max(self.drawn, record.turn)
            case DisputeRaised():
                self.disputed = True
            case ScheduleSet():
                self.scheduled = record.number
            case DiceSeeded():
                self.seeds[str(event.first_turn)] = event.seed
            case Declassified():
                self.opened = event.sorts
            case TimeZoneNamed():
                self.zone = event.zone
            case CampaignCreated():
                require_known_format(event.format)
                require_game(event.game)
                self.id, self.title, self.language = event.id, event.title, event.language
                self.game, self.forked_from, self.first = event.game, event.forked_from, record.turn
