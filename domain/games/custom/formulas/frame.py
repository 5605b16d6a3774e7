"""A state as formulas read it, with what a formula needs while it runs. The state itself is never changed here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from ....core.dice import Dice
from ....core.events import EVERYONE, Audience, Events, Told
from ....core.orders import Order
from ....core.outcomes import DieRolled
from ....core.quantities import Number, simplest
from ....core.setup import folded
from ....core.state import Path, Tree
from .. import limits
from ..reading.model import Figure, Key, Rulebook, Step, Type
from ..reading.syntax import Node
from . import arithmetic
from .faults import Fault, Unseen

# Those who see a thing are a whole number, with a bit for each country. The GM sees all, and needs none.
ALL, NOBODY = -1, 0
FAR = 1_000_000
# Arithmetic on whole numbers below this costs nothing more.
SHORT = 2**63

Run = Callable[["Frame"], Any]
Variable = object
# Makes the events of something that was done, once it can no longer be undone.
Entry = Callable[["Frame"], Events]


def cell(path: Path) -> str:
    """A value's key in the state's books of sight and of delayed changes. No name or id has a slash."""
    return "/".join(path)


@dataclass(eq=False, slots=True)
class Given:
    """An order of a sheet, with its defaults filled in."""

    order: Order
    step: Step
    author: str | None
    label: str
    slots: dict[str, Any]
    seen: int


@dataclass(slots=True)
class Roll:
    event: DieRolled
    seen: int

    def told(self, frame: "Frame") -> Events:
        return [Told(self.event, frame.audience(self.seen))]


@dataclass(eq=False, slots=True)
class Formula:
    node: Node
    type: Type
    run: Run
    cost: int
    # The parts whose values a working puts in.
    leaves: Sequence[tuple[Node, Type]]
    # A figure's formula finds its holder and its indexes in these.
    variables: Sequence[Variable]
    reads: set[Figure]
    # The text that a working quotes.
    statement: Node

    def at(self, frame: "Frame", key: Key) -> Any:
        frame.spend(self.cost)
        frame.values.update(zip(self.variables, key, strict=False))
        return self.run(frame)

    def worked(self, frame: "Frame") -> "Worked":
        frame.formula, frame.trace, frame.used, frame.seen, rolled = self, {}, {}, ALL, len(frame.rolls)
        frame.spend(self.cost)
        value = self.run(frame)
        return Worked(self, frame.trace, value, frame.seen, frame.used, frame.rolls[rolled:])

    def value(self, frame: "Frame") -> Any:
        """The same, where no working is kept. A fault can still show the values, and `frame.seen` who sees them."""
        frame.formula, frame.trace, frame.used, frame.seen = self, {}, {}, ALL
        frame.spend(self.cost)
        return self.run(frame)


class Worked(NamedTuple):
    """A formula's value, all that went into it, and those who see all of that."""

    formula: Formula
    trace: Mapping[int, Any]
    value: Any
    seen: int
    lets: Mapping[Variable, "Worked"]
    rolls: Sequence[Roll]


class Lazy(dict[Any, Any]):
    """Works each value out when it is first asked for."""

    def __init__(self, find: Callable[[Any], Any]) -> None:
        self.find = find

    def __missing__(self, key: Any) -> Any:
        # A server's threads share a rulebook's closures, and must all get the same ones.
        return self.setdefault(key, self.find(key))


class Frame:
    """With no formulas for the derived figures it reads their published values, which is all that a viewer has."""

    def __init__(self, book: Rulebook, tree: Tree, derived: Mapping[Figure, Formula] | None = None) -> None:
        self.book, self.tree, self.derived = book, tree, derived
        self.turn: int = tree["turn"] + 1
        self.ids = sorted(tree["countries"])
        self.living = [id for id in self.ids if not tree["countries"][id].get("eliminated")]
        self.bits = {id: 1 << place for place, id in enumerate(self.ids)}
        self.audiences = Lazy(self._audience)
        # These go by a figure's number, and then by the value's key. `earlier` is the figures as the step began.
        self.cells: Lazy = Lazy(self._cells)
        self.earlier = self.cells
        self.sight = Lazy(self._sight)
        self.delayed = Lazy(lambda name: tree["delayed"].get(name, []))
        self.given: dict[Step, list[Given]] = {}
        self.fallen: dict[Given, bool] = {}
        self._matching = Lazy(self._sorted_orders)
        self._distances: dict[str, list[int]] = {}

        # The present run: the operations left to it, its variables, and its dice.
        self.left = limits.RUN
        self.values: dict[Variable, Any] = {}
        self.lets: dict[Variable, Worked] = {}
        self.dice, self.label, self.roll_seen = Dice(""), "", NOBODY
        self.rolls: list[Roll] = []
        self.journal: list[Entry] = []
        # The present formula: the values of its leaves so far, the `let`s it used, and who sees all that it has read.
        self.formula: Formula | None = None
        self.trace: dict[int, Any] = {}
        self.used: dict[Variable, Worked] = {}
        self.seen = ALL

    @cached_property
    def settings(self) -> dict[str, Number]:
        changed = self.tree["rules"].get("settings", {})
        return {key: simplest(Fraction(changed.get(name, value))) for key, (name, value) in self.book.settings.items()}

    @cached_property
    def named(self) -> dict[str, str]:
        """Each country under each of its names, for the cells of tables."""
        countries = self.tree["countries"]
        return {folded(name): id for id, own in countries.items() for name in (own["name"], *own["aliases"], id)}

    def spend(self, operations: int) -> None:
        self.left -= operations
        if self.left < 0:
            raise Fault("operations")

    def exact(self, value: Number) -> Number:
        """A result of arithmetic, within the limit. A fraction or a long number takes more work."""
        if type(value) is int and -SHORT < value < SHORT:
            return value
        top, bottom = value.as_integer_ratio()
        self.spend(limits.FRACTION + (top.bit_length() + bottom.bit_length()) // 8)
        if abs(top) >= arithmetic.TOO_LARGE or bottom >= arithmetic.TOO_LARGE:
            raise Fault("digits")
        return top if bottom == 1 else value

    def mask(self, ids: Iterable[str]) -> int:
        return sum(self.bits[id] for id in ids)

    def audience(self, seen: int) -> Audience:
        return self.audiences[seen]  # type: ignore[no-any-return]

    def belongs_to(self, figure: Figure, key: Key) -> str | None:
        """The country whose figure it is, however it is marked."""
        if figure.country_at is not None:
            return key[figure.country_at]
        return self.cells[figure.owner.number][key[:1]] if figure.owner else None

    def always_seen(self, figure: Figure, key: Key) -> int:
        """Those who see a value whatever happens."""
        if figure.mark:
            return ALL if figure.mark == "public" else NOBODY
        return NOBODY if figure.country_at is None else self.bits[key[figure.country_at]]

    def stored(self, figure: Figure, key: Key) -> Any:
        """The value that the state holds."""
        node: Any = self.tree
        try:
            for step in figure.path(key):
                node = node[step]
        except KeyError:
            raise Fault("nothing") if None in key else Unseen from None
        return node

    def planned(self, figure: Figure, key: Key) -> Any:
        value, waiting = self.cells[figure.number][key], self.delayed[cell(figure.path(key))]
        self.spend(limits.CALL * (1 + len(waiting)))
        for _, sign, operand, _ in sorted(waiting, key=lambda change: change[0]):
            value = self.changed(figure.type, value, sign, operand)
        return value

    def changed(self, type: Type, value: Any, sign: str, operand: Any) -> Any:
        """What `=` or `+=` makes of a value, bounds aside."""
        if sign == "=":
            return operand
        if type.kind == "row":
            return value and type.of.along(value, operand)
        return self.exact(value + operand)

    def standing(self, step: Step, slots: tuple[str, ...] = (), values: tuple[Any, ...] = ()) -> list[Given]:
        """The standing orders of a kind; or only those whose slots have these values."""
        orders = self._matching[step, slots].get(values, ())
        self.spend(1 + len(orders))
        return [order for order in orders if order not in self.fallen]

    def roll(self, label: str, count: Number, sides: Number, seen: int) -> int:
        if not (isinstance(count, int) and isinstance(sides, int) and 0 <= count <= limits.DICE and sides >= 1):
            raise Fault("dice")
        self.spend(count * (limits.EVENT + (len(self.label) + len(label) + sides.bit_length()) // 8))
        seen &= self.roll_seen
        rolls = [Roll(self.dice.roll(f"{self.label}{label}/{die}", sides), seen) for die in range(1, count + 1)]
        self.rolls += rolls
        self.journal += [roll.told for roll in rolls]
        self.seen &= seen
        return sum(roll.event.value for roll in rolls)

    def distance(self, a: str, b: str) -> int:
        assert self.book.map
        if a not in self._distances and b not in self._distances:
            # One of the two is likely to be asked about again, but there is no telling which.
            self._distances |= {row: self._spread(row) for row in (a, b)}
        a, b = (a, b) if a in self._distances else (b, a)
        return self._distances[a][self.book.map.places[b]]

    def _spread(self, start: str) -> list[int]:
        table = self.book.map
        assert table
        borders = table.columns["neighbours"].cells if "neighbours" in table.columns else {}
        steps, queue = {start: 0}, [start]
        self.spend(len(table.rows))
        for row in queue:
            self.spend(1 + len(near := borders.get(row, ())))
            for other in near:
                if other not in steps:
                    steps[other] = steps[row] + 1
                    queue.append(other)
        return [steps.get(row, FAR) for row in table.rows]

    def _cells(self, number: int) -> Lazy:
        figure = self.book.figures[number]
        if not figure.derived:
            return Lazy(lambda key: self.stored(figure, key))
        return Lazy(lambda key: self._published(figure, key) if self.derived is None else self._derive(figure, key))

    def _published(self, figure: Figure, key: Key) -> Any:
        value = self.stored(figure, key)
        if value is None and cell(figure.path(key)) in self.tree["faulty"]:
            raise Fault("derived")
        return value

    def _derive(self, figure: Figure, key: Key) -> Any:
        assert self.derived is not None
        if None in key:
            raise Fault("nothing")
        seen = self.seen
        try:
            value = self.derived[figure].at(self, key)
        except Fault as fault:
            fault.within = fault.within or figure
            raise
        # It is seen as it is marked, whatever it is made from.
        self.seen = seen
        return self.exact(arithmetic.toward_zero(value, figure.step)) if figure.step and value else value

    def _sight(self, number: int) -> Lazy:
        figure, watchers = self.book.figures[number], self.tree.get("sight", {})
        if not figure.watched:
            return Lazy(lambda key: self.always_seen(figure, key))
        return Lazy(lambda key: self.always_seen(figure, key) | self.mask(watchers.get(cell(figure.path(key)), ())))

    def _audience(self, seen: int) -> Audience:
        if seen == ALL:
            return EVERYONE
        ids = []
        while seen:
            ids.append(self.ids[(lowest := seen & -seen).bit_length() - 1])
            seen ^= lowest
        return tuple(ids)

    def _sorted_orders(self, asked: tuple[Step, tuple[str, ...]]) -> dict[tuple[Any, ...], list[Given]]:
        step, slots = asked
        piles: dict[tuple[Any, ...], list[Given]] = {}
        for order in self.given.get(step, ()):
            piles.setdefault(tuple(order.slots[slot] for slot in slots), []).append(order)
        return piles
