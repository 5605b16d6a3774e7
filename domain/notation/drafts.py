"""What a clause may mean, before the questions are answered and the shares worked out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from ..core.models import Json
from ..core.text import Message, Text
from .reader import Passage
from .scan import Bind

WORKED_OUT = Text("“{typed}” comes to {amount}.", "«{typed}» — это {amount}.")


@dataclass(frozen=True)
class Share:
    """An amount as a part of what the author has, or of what the other orders leave."""

    part: Fraction
    of_rest: bool
    typed: str


@dataclass(eq=False)
class Plan:
    order: Json
    # The amounts that wait for all the other orders. Until then the order holds the most that they could be.
    rests: dict[str, Share] = field(default_factory=dict)
    # For the receipt: how an amount was worked out, and what was taken for granted.
    notes: list[Message] = field(default_factory=list)
    # It is copied from the last turn, so a line that the author wrote beats it.
    is_copy: bool = False


@dataclass(eq=False)
class Option:
    plans: list[Plan]
    # The earlier clauses that it adds to, corrects or calls off.
    replaces: tuple["Draft", ...] = ()
    # The lower, the likelier.
    cost: float = 0
    # Why it cannot be taken unasked.
    doubt: Message | None = None
    # The rules would refuse it; and something that it needs was not said.
    is_faulty: bool = False
    is_filled_in: bool = False
    # It was filled in with the one thing, of several, that the rules happen to allow now.
    is_by_elimination: bool = False

    @property
    def orders(self) -> list[Json]:
        return [plan.order for plan in self.plans]


@dataclass(eq=False)
class Draft:
    """One clause. With no doubt it is its first option, or talk if it has none."""

    line: int
    typed: str
    options: list[Option]
    doubt: Message | None = None
    # More likely talk than an order.
    is_unlikely: bool = False
    # It comes after "no, wait" or the like.
    is_second_thought: bool = False
    # It ends in the author's own words, which may go on below.
    ends_in_text: bool = False
    # It is only a verb, so a later sentence has nothing to add to.
    is_vague: bool = False
    # Its doubt is only that something is left out, which a later sentence may supply.
    is_incomplete: bool = False
    scan: Passage | None = None
    id: str = ""
    # What was said, for a later sentence to add to; by default, its first order.
    said: tuple[Bind, ...] | None = None

    @property
    def orders(self) -> list[Json]:
        return self.options[0].orders if self.options else []

    @property
    def binds(self) -> tuple[Bind, ...]:
        return tuple(binds_of(self.orders[0]) if self.orders else ()) if self.said is None else self.said

    @property
    def kind(self) -> str:
        return next((str(value) for key, value in self.binds if key == "order"), "")

    @property
    def lineage(self) -> tuple["Draft", ...]:
        """Itself, and those that it took the place of."""
        return (self, *(self.options[0].replaces if self.options else ()))


def binds_of(order: Json, prefix: str = "") -> Iterator[Bind]:
    for key, value in order.items():
        if isinstance(value, dict):
            yield from binds_of(value, f"{prefix}{key}.")
        elif isinstance(value, list):
            yield from ((f"{prefix}{key}+", item) for item in value if not isinstance(item, list | dict))
        else:
            yield prefix + key, value
