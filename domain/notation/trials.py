"""What the rules say of an order on trial: whether it may be given, what it costs, and how much of it is affordable.

This is how the reader knows a game's purses and limits without being told. It sees only what the author knows.
"""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from ..common.checking import OVERSPENT, REPEATED, check, costs
from ..core.aggregates import World
from ..core.game import Game
from ..core.models import Json, plain
from ..core.orders import Problem, Sheet
from ..core.quantities import Number, simplest, thousandths
from ..core.state import Path
from ..core.text import Message

# Amounts to ask a price for. A large one comes first, since some things are sold only by the thousand.
PROBES = (100_000, 100, 1)
HIGHEST = 2**40


class Trials:
    def __init__(
        self,
        game: Game[Any],
        world: World[Any, Any],
        author: str,
        last_orders: Callable[[], Sequence[Json]],
        standing: Sequence[Json] = (),
    ) -> None:
        """`standing` holds the orders that the message adds to."""
        self.game, self.world, self.author = game, world, author
        self.last_orders, self.standing = last_orders, standing
        # Orders of the same sheet that a trial may depend on, such as the design of what is trained.
        self.company: Sequence[Json] = ()
        self._checked: dict[str, tuple[Sheet, list[Problem]]] = {}
        self._spent: dict[str, dict[Path, Number]] = {}

    def faults(self, order: Json) -> list[Message]:
        """Why the order is refused, whatever the author can afford."""
        if not (alone := self._faults([order])) or not (company := self._company(order)):
            return alone
        return self._faults([*company, order])

    def clash(self, first: Json, second: Json) -> bool:
        """Whether a sheet may hold only one of the two."""
        return any(message.text is REPEATED for message in self._faults([first, second]))

    def spent(self, orders: Sequence[Json]) -> dict[Path, Number]:
        if (key := repr(orders)) not in self._spent:
            self._spent[key] = {cost.purse: cost.spent for cost in costs(self.game, self.world, self._check(orders)[0])}
        return self._spent[key]

    def cost(self, order: Json) -> dict[Path, Number]:
        company = self._company(order)
        if (alone := self.spent([order])) or not company:
            return alone
        before, after = self.spent(company), self.spent([*company, order])
        return {purse: amount - before.get(purse, 0) for purse, amount in after.items() if amount != before.get(purse)}

    def held(self, purse: Path) -> Number:
        amount: Number = self.world.state.get(purse)
        return amount

    def is_affordable(self, order: Json) -> bool:
        return all(amount <= self.held(purse) for purse, amount in self.cost(order).items())

    def prices(self, order: Json, key: str) -> dict[Path, Fraction]:
        """What one more of an amount takes from each purse."""
        for probe in PROBES:
            low, high = (self.cost(order | {key: size}) for size in (probe, 2 * probe))
            found = {purse: Fraction(high[purse] - low.get(purse, 0), probe) for purse in high}
            if any(price > 0 for price in found.values()):
                return {purse: price for purse, price in found.items() if price > 0}
        return {}

    def share(
        self,
        order: Json,
        key: str,
        part: Fraction,
        others: Sequence[Json] = (),
        kept: Mapping[Path, Number] | None = None,
    ) -> Number | None:
        """That part of the most that the amount can be beside the other orders and what is kept, if it has a most."""
        if not (prices := self.prices(order, key)):
            most = self._highest(order, key, HIGHEST)
            return None if most in (0, HIGHEST) else int(most * part)
        spent = self.spent([*others, order | {key: 0}])
        spent = spent | {purse: spent.get(purse, 0) + amount for purse, amount in (kept or {}).items()}
        left = min((self.held(purse) - spent.get(purse, 0)) / price for purse, price in prices.items())
        return self.rounded(order, key, max(left, Fraction(0)) * part)

    def rounded(self, order: Json, key: str, amount: Number) -> Number:
        """The amount, or the nearest below it that the rules allow: a whole number, a full thousand, or their cap."""
        whole = int(amount)
        for size in dict.fromkeys([simplest(thousandths(amount)), *(whole - whole % 10**n for n in range(4))]):
            if size and not self.faults(order | {key: size}):
                return size
        return self._highest(order, key, whole) or whole

    def _highest(self, order: Json, key: str, ceiling: int) -> int:
        if ceiling < 1 or self.faults(order | {key: 1}):
            return 0
        low, high = 1, 2
        while high <= ceiling and not self.faults(order | {key: high}):
            low, high = high, high * 16
        if high > ceiling and not self.faults(order | {key: ceiling}):
            return ceiling
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (low, middle) if self.faults(order | {key: middle}) else (middle, high)
        return low

    def _company(self, order: Json) -> list[Json]:
        return [other for other in self.company if other["order"] != order["order"]]

    def _faults(self, orders: list[Json]) -> list[Message]:
        return [why for place, why, _ in self._check(orders)[1] if place == len(orders) and why.text is not OVERSPENT]

    def _check(self, orders: Sequence[Json]) -> tuple[Sheet, list[Problem]]:
        if (key := repr(orders)) not in self._checked:
            self._checked[key] = check(self.game, self.world, self.author, plain(list(orders)))
        return self._checked[key]
