"""What a sentence may lean on: all that the message said above it, and the author's orders of the last turn."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from ...core.models import Json
from ...core.quantities import Number
from ..drafts import Draft, Share
from ..layout import Line
from ..trials import Trials

REMEMBERED = 8


@dataclass
class Total:
    """A sum that the author shows or keeps back, and how many clauses came before it."""

    line: int
    typed: str
    amount: Number | Share
    after: int


@dataclass
class Context:
    trials: Trials
    last_orders: Callable[[], Sequence[Json]]
    # The names in quotes anywhere in the message, in what it quotes too.
    titles: Sequence[str]
    drafts: list[Draft] = field(default_factory=list)
    totals: list[Total] = field(default_factory=list)
    # The amounts that the author says are kept back or left at home.
    kept: list[Total] = field(default_factory=list)
    # The heading of the list that is being read, and the last sentence that gave an order.
    heading: Line | None = None
    last: Line | None = None
    # The things that were named, the latest last.
    named: deque[Hashable] = field(default_factory=lambda: deque(maxlen=4 * REMEMBERED))
    # The last sentence was only "no, wait".
    is_correcting: bool = False

    @property
    def latest(self) -> list[Draft]:
        """The last few clauses that may be orders and that no later one has replaced."""
        recent = self.drafts[-4 * REMEMBERED :]
        gone = {old for draft in recent if draft.options and not draft.is_unlikely for old in draft.lineage[1:]}
        return [draft for draft in recent if draft.kind and not draft.is_vague and draft not in gone][-REMEMBERED:]
