"""What could be added to a sheet. It is found by trying orders on the sheet's own check, in its author's own world.

So a form offers what the rules allow without knowing them, and no secret can shape it.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from letopis.domain.common.checking import check
from letopis.domain.core.models import Json, plain
from letopis.domain.core.orders import Expense, Order, Prompt, Review, Sheet
from letopis.domain.core.quantities import Number, simplest
from letopis.domain.core.state import State
from letopis.domain.core.text import Message

from ..formatter import Formatter
from .blanks import Blank, nested

# One form checks so many orders in all. What is still untried then is offered, and judged when it is chosen.
PATIENCE = 4000
# An amount that may be so many steps has no bound.
BOUNDLESS = 10**60


class Draft:
    """A sheet in the making. Its faulty orders are left out, so that they hide no other."""

    def __init__(self, formatter: Formatter, author: str, orders: Sequence[Json]) -> None:
        assert formatter.game
        self.formatter, self.game, self.author = formatter, formatter.game, author
        self.world = self.game.world(State(formatter.tree))
        self.faults: dict[int, Message] = {}
        places = list(range(len(orders)))
        while True:
            self.orders = [orders[at] for at in places]
            self.sheet, problems = check(self.game, self.world, author, self.orders)
            if not (found := {places[one.place - 1]: one.message for one in reversed(problems) if one.place}):
                break
            self.faults |= found
            places = [at for at in places if at not in found]

    def review(self) -> Review[Any, Any]:
        return Review(self.world, self.sheet)

    def tried(self, order: Json) -> tuple[Sheet, list[Message]]:
        sheet, problems = check(self.game, self.world, self.author, [*self.orders, order])
        return sheet, [problem.message for problem in problems]


class Trials:
    def __init__(self, draft: Draft, kind: type[Order], prompt: Prompt, blanks: Sequence[Blank]) -> None:
        self.draft, self.kind, self.prompt, self.blanks = draft, kind, prompt, blanks
        self._patience = PATIENCE

    def order(self, keys: Json) -> Json:
        given = nested({one.key: keys[one.key] for one in self.blanks if one.key in keys and one.is_asked(keys)})
        whole = self.prompt.complete(self.draft.review(), given) if self.prompt.complete else given
        said = {key: self.draft.formatter(one) if isinstance(one, Message) else one for key, one in whole.items()}
        return {"order": self.kind.kind, **plain(said)}

    def sound(self, keys: Json) -> Iterator[tuple[Json, list[Expense]]]:
        """The smallest sound orders that have these keys, each with its cost."""
        for tried in self._completions(keys):
            if self._patience <= 0:
                yield tried, []
                return
            self._patience -= 1 + len(self.draft.orders)
            sheet, faults = self.draft.tried(self.order(tried))
            if not faults:
                expenses = self.draft.game.expenses(self.draft.world, sheet)
                yield tried, [one for one in expenses if one.amount and one.order is sheet.orders[-1]]

    def price(self, keys: Json) -> list[Expense] | None:
        """None if no order can have these keys."""
        return next((cost for _, cost in self.sound(keys)), None)

    def most(self, blank: Blank, keys: Json) -> Number | None:
        """The most that an amount can be beside these keys; None if nothing bounds it."""
        start = next((tried for tried, _ in self.sound(keys | {blank.key: blank.least})), None)

        def fits(steps: int) -> bool:
            return not self.draft.tried(self.order({**(start or {}), blank.key: blank.least + steps * blank.step}))[1]

        if start is None:
            return 0
        if fits(BOUNDLESS):
            return None
        low, high = 0, 1
        while fits(high):
            low, high = high, high * 16
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if fits(middle) else (low, middle)
        return simplest(blank.least + low * blank.step)

    def _completions(self, keys: Json) -> Iterator[Json]:
        """Each way to fill the blanks that must be filled, with one of the amounts if it needs one."""
        needed = [one for one in self.blanks if one.required and one.key not in keys]
        amounts = [{one.key: one.least} for one in self.blanks if one.key in self.kind.amounts]
        if not amounts or any(keys.get(key) for key in self.kind.amounts):
            amounts = [{}]
        for values in product(*(self._samples(one) for one in needed)):
            filled = {one.key: value for one, value in zip(needed, values, strict=True) if value is not None}
            yield from (amount | filled | keys for amount in amounts)

    def _samples(self, blank: Blank) -> list[Any]:
        """The prompt may fill it in by itself."""
        return [None, *blank.samples()] if self.prompt.complete else blank.samples()
