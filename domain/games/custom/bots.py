"""Bots for any rulebook. They try orders at random, and keep those that the sheet's check lets through."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from ...common.checking import check
from ...core.events import GM
from ...core.game import Chance, Item, Style
from ...core.models import Json, plain
from ...core.quantities import Number, simplest
from .. import game_of
from .formulas import arithmetic
from .formulas.faults import Fault, Unseen
from .formulas.frame import Frame
from .reading.model import COUNTRY, Slot, Step, Table
from .world import CustomWorld

# How many orders each style sets out to give, and how often it tries each.
ORDERS = {"cautious": 2, "builder": 5, "raider": 5, "schemer": 5, "random": 6}
TRIES = 12
TEXTS = ("So be it", "Peace", "Glory")


def bot(world: CustomWorld, country: str, style: Style, chance: Chance) -> list[Json]:
    return _Bot(world, country, style, chance).sheet()


def examples(world: CustomWorld, author: str) -> Iterator[Json]:
    """One order of each kind that the author has: one that holds now, if that is soon found."""
    for step in world.program.book.orders.values():
        if bool(step.subject) == (author != GM):
            yield _Bot(world, author, "cautious", _InTurn()).example(step)


class _InTurn:
    """Stands in for chance where the result must be the same every time."""

    def __init__(self) -> None:
        self.asked = Counter[int]()

    def random(self) -> float:
        return 0.4

    def randint(self, a: int, b: int, /) -> int:
        return a

    def choice(self, seq: Sequence[Item], /) -> Item:
        self.asked[id(seq)] += 1
        return seq[(self.asked[id(seq)] - 1) % len(seq)]

    def sample(self, population: Sequence[Item], /, k: int) -> list[Item]:
        return list(population[:k])


class _Bot:
    def __init__(self, world: CustomWorld, country: str, style: Style, chance: Chance) -> None:
        self.world, self.country, self.style, self.chance = world, country, style, chance
        self.game, self.frame = game_of(world.state.tree), Frame(world.program.book, world.state.tree)
        self._others = [id for id in self.frame.living if id != country] or [country]
        self._near: dict[Table, list[Sequence[str]]] = {}

    def sheet(self) -> list[Json]:
        kinds = [step for step in self.frame.book.orders.values() if step.subject]
        pool = [step for step in kinds for _ in range(self._liking(step))]
        orders: list[Json] = []
        for _ in range(ORDERS[self.style] if pool else 0):
            tried = self._tries(self.chance.choice(pool))
            orders += [order] if (order := next((one for one in tried if self._holds([*orders, one])), None)) else []
        return orders

    def example(self, step: Step) -> Json:
        tried = list(self._tries(step))
        return next((order for order in tried if self.country and self._holds([order])), tried[0])

    def _liking(self, step: Step) -> int:
        """An order that names another country may be hostile, and a cautious bot gives none."""
        outward = any(slot.type == COUNTRY and not slot.or_me for slot in step.slots.values())
        on_the_map = any(
            slot.type.kind == "row" and slot.type.of is self.frame.book.map for slot in step.slots.values()
        )
        if self.style == "cautious":
            return int(not (outward or on_the_map or step.mark == "public"))
        liked = {"builder": not (outward or on_the_map), "raider": outward or on_the_map, "schemer": outward}
        return 3 if liked.get(self.style) else 1

    def _holds(self, orders: list[Json]) -> bool:
        return not check(self.game, self.world, self.country, orders)[1]

    def _tries(self, step: Step) -> Iterator[Json]:
        """Amounts shrink with each try, as they are what most often does not fit."""
        scale = 1 if self.style == "cautious" else self._scale()
        for left in range(TRIES if step.slots else 1, 0, -1):
            size = max(1, round(scale ** ((left - 1) / TRIES)))
            slots = {slot.name: self._value(step, name, slot, size) for name, slot in step.slots.items()}
            yield {"order": step.name, **plain({name: value for name, value in slots.items() if value is not None})}

    def _scale(self) -> int:
        own = self.frame.tree["countries"][self.country].values()
        return min(10**15, max([10, *(abs(value) for value in own if type(value) is int)]))

    def _value(self, step: Step, name: str, slot: Slot, size: int) -> Any:
        chance = self.chance
        if slot.optional and chance.random() < 0.25:
            return None
        match slot.type.kind:
            case "number":
                return self._number(step, name, slot, size)
            case "flag":
                return chance.random() < 0.5
            case "text":
                return chance.choice(TEXTS)
            case "country":
                return chance.choice(self.frame.living if slot.or_me and self.frame.living else self._others)
        return chance.choice(chance.choice(self._rows(slot.type.of)))

    def _number(self, step: Step, name: str, slot: Slot, size: int) -> Number:
        guards = self.world.program.guards[step]
        self.frame.values[guards.scope.this] = self.country
        try:
            least, most = (bound and bound.value(self.frame) for bound in guards.slots[name][:2])
        except (Fault, Unseen):
            return slot.step
        least = arithmetic.up(slot.step if least is None else least, slot.step)
        steps = size - 1 if most is None else max(0, (most - least) // slot.step)
        return simplest(least + slot.step * self.chance.randint(0, steps if steps < 100 else min(steps, size)))

    def _rows(self, table: Table) -> list[Sequence[str]]:
        """On a large map an order seldom fits any but one's own lands and their neighbours."""
        if table not in self._near:
            owner, borders = table.figures.get("owner"), table.columns.get("neighbours")
            own = [row for row in table.rows if owner and self.frame.stored(owner, (row,)) == self.country]
            is_map = borders and table is self.frame.book.map
            near = [other for row in own for other in borders.cells[row]] if borders and is_map else []
            self._near[table] = [rows for rows in (table.rows, own, near) if rows]
        return self._near[table]
