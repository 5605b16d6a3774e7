"""What a clause may mean, before the questions are answered and the shares worked out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from ..core.models import Json
from ..core.quantities import Number
from ..core.text import Message, Text
from .layout import Line
from .reader import Passage
from .scan import Bind

WORKED_OUT = Text("“{typed}” comes to {amount}.", "«{typed}» — это {amount}.")


@dataclass(frozen=True)
class Share:
    """An amount as a part of what the author has, or of what the other orders leave."""

    part: Fraction
    of_rest: bool
    typed: str
    # What is kept back from it: "all but 200,000".
    but: Number = 0

    @property
    def is_all(self) -> bool:
        return self.part == 1 and not self.of_rest


@dataclass(eq=False)
class Plan:
    order: Json
    # The amounts that wait for all the other orders. Until then the order holds the most that they could be.
    rests: dict[str, Share] = field(default_factory=dict)
    # For the receipt: how an amount was worked out, and what was taken for granted.
    notes: list[Message] = field(default_factory=list)
    # It is copied from the last turn, so a line that the author wrote beats it.
    is_copy: bool = False
    # Its name was made up for it, so another will do.
    is_unnamed: bool = False


@dataclass(eq=False)
class Draft:
    """A part of the message. With no doubt it is its first option, or talk if it has none."""

    line: int
    typed: str
    # The likeliest first.
    options: list[list[Plan]]
    doubt: Message | None = None
    # Where "it is not an order" stands among the options; by default, last.
    talk_at: int | None = None
    # It was read loosely, or it ends in the author's own words, which may go on below.
    is_loose: bool = False
    ends_in_text: bool = False
    scan: Passage | None = None
    id: str = ""

    @property
    def orders(self) -> list[Json]:
        return [plan.order for plan in self.options[0]] if self.options else []


class Total(NamedTuple):
    """A sum that the author shows, or keeps back."""

    line: int
    typed: str
    amount: Number | Share
    # It is plainly put by before "the rest" is spoken of; and it is of men, not of money.
    is_put_by: bool = False
    is_at_home: bool = False


def binds_of(order: Json, prefix: str = "") -> Iterator[Bind]:
    for key, value in order.items():
        if isinstance(value, dict):
            yield from binds_of(value, f"{prefix}{key}.")
        elif isinstance(value, list):
            yield from ((f"{prefix}{key}+", item) for item in value if not isinstance(item, list | dict))
        else:
            yield prefix + key, value


@dataclass(eq=False)
class Block:
    """A line, or a heading with its list, and what the exact forms make of it."""

    lines: list[Line]
    drafts: list[Draft] = field(default_factory=list)
    skipped: list[tuple[int, str]] = field(default_factory=list)
    # The loose reading must look at it; or must not, as at the text of a letter.
    is_open: bool = False
    is_closed: bool = False
    # Why it fits no form.
    problem: Message | None = None
    # The orders that stand before that.
    begun: Sequence[Json] = ()
