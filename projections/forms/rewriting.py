"""Taps and text are one sheet: a tapped change is made in the text."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from letopis.domain.common.checking import check
from letopis.domain.core.models import Json
from letopis.domain.core.state import State
from letopis.domain.notation.writing import inline

from ..formatter import Formatter

_BLOCK_END = re.compile(r"\s*#(end|конец)\b", re.I)


class Rewritten(NamedTuple):
    text: str
    # The player's own wording could not be kept.
    anew: bool


class SheetText(NamedTuple):
    formatter: Formatter
    text: str
    orders: Sequence[Json]
    # Nothing in it is unread, or open to a question.
    is_clear: bool

    @classmethod
    def of(cls, formatter: Formatter, author: str, text: str, orders: Sequence[Json], problems: int) -> "SheetText":
        """Of the problems that its receipt has, those that are not the rules' own are the reading's."""
        assert formatter.game
        refusals = check(formatter.game, formatter.game.world(State(formatter.tree)), author, orders)[1]
        return cls(formatter, text, orders, problems <= len(refusals))

    def can_change(self, at: int) -> bool:
        return self.is_clear or self._line_of(at) is not None

    def changed(self, at: int | None, order: Json | None, read: Callable[[str], "SheetText"]) -> Rewritten:
        """With an order added, replaced or dropped. One line is changed, if the text then reads as it should."""
        orders = [*self.orders]
        orders[slice(len(orders), None) if at is None else slice(at, at + 1)] = [order] if order else []
        by_line = self._with_line(at, order)
        if by_line is not None and (not self.is_clear or not (by_line.strip() or orders) or read(by_line)._is(orders)):
            return Rewritten(by_line, False)
        *wordings, as_data = self._wordings(orders)
        return Rewritten(next((text for text in wordings if not orders or read(text)._is(orders)), as_data), True)

    def _is(self, orders: Sequence[Json]) -> bool:
        return self.is_clear and sorted(map(self.formatter.typed, self.orders)) == sorted(
            map(self.formatter.typed, orders)
        )

    def _line_of(self, at: int) -> int | None:
        lines, written = [line.strip() for line in self.text.split("\n")], self.formatter.typed(self.orders[at])
        return lines.index(written) if written in lines else None

    def _with_line(self, at: int | None, order: Json | None) -> str | None:
        lines = self.text.rstrip().split("\n") if self.text.strip() else []
        new = [self.formatter.typed(order)] if order else []
        if at is None:
            end = next((number for number, line in enumerate(lines) if _BLOCK_END.match(line)), len(lines))
            return "\n".join([*lines[:end], *new, *lines[end:]])
        number = self._line_of(at)
        return None if number is None else "\n".join([*lines[:number], *new, *lines[number + 1 :]])

    def _wordings(self, orders: Sequence[Json]) -> Iterator[str]:
        """A letter might take the lines under it for its own."""
        yield "\n".join(map(self.formatter.typed, orders))
        yield "\n".join(map(self.formatter.typed, sorted(orders, key=lambda order: "text" in order)))
        yield "[" + ",\n".join(map(inline, orders)) + "]"
