"""A frame whose figures can change. It keeps a journal of what was done, and can undo a run."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from ....common.outcomes import CountryEliminated
from ....core.events import Event
from ....core.orders import Order
from ....core.quantities import Number, simplest
from ....core.state import ABSENT, Tree
from .. import limits
from ..events.changes import AmountMovedIn, AmountMovedOut, CostReturned, NumberChanged
from ..events.orders import OrderVoidedByRule
from ..formulas import arithmetic
from ..formulas.figures import Formulas
from ..formulas.frame import ALL, NOBODY, Frame, Given, Lazy, Worked, cell
from ..formulas.phrases import Phrase
from ..reading.model import NUMBER, Figure, Key, Step
from ..reading.words import shown
from . import telling
from .telling import Why


class Charge(NamedTuple):
    """One `cost` or `reserve` of an order."""

    figure: Figure
    key: Key
    amount: Number
    floor: Number
    taken: bool
    worked: Worked


class RunEnded(Exception):
    """The order that was being carried out is void."""


class Machine(Frame):
    def __init__(self, formulas: Formulas, tree: Tree) -> None:
        super().__init__(formulas.book, tree, formulas.derived)
        self.formulas = formulas
        # `cells` stands for `earlier` within before(…); this is always the present.
        self.present = self.cells
        self.charges: Mapping[Given, Sequence[Charge]] = {}
        self.eliminated: dict[str, bool] = {}
        # Each who was named, with the first step that did so.
        self.winners: dict[str, Step] = {}
        # The present run: its order, if it is one's, and what its changes are put down to.
        self.order: Given | None = None
        self.why = Why("", ALL)
        self._undo: list[tuple[dict[Any, Any], Any, Any]] = []
        self._journalled = 0
        self._living = self.living

    def begin_step(self) -> None:
        self._forget_derived()
        self.earlier = Lazy(self._earlier)

    def begin_run(self, operations: int) -> None:
        self.left, self.rolls, self.formula, self._undo, self._journalled = operations, [], None, [], len(self.journal)

    def undo_run(self) -> None:
        for mapping, key, was in reversed(self._undo):
            if was is ABSENT:
                del mapping[key]
            else:
                mapping[key] = was
        del self.journal[self._journalled :]
        self._count_the_living()

    def change(self, figure: Figure, key: Key, sign: str, operand: Any, why: Why) -> None:
        """`=` or `+=`, with an operand that is already rounded."""
        after = self.changed(figure.type, self.cells[figure.number][key], sign, operand)
        if figure.type == NUMBER:
            after = arithmetic.within(after, *self.formulas.bounds(self, figure, key))
        self.write(figure, key, after, why)

    def write(self, figure: Figure, key: Key, after: Any, why: Why, kind: type[NumberChanged] = NumberChanged) -> None:
        before = self.cells[figure.number][key]
        if after != before:
            self.spend(2 * limits.EVENT)
            # Reading it keeps the value that it had as the step began.
            self.earlier[figure.number][key]
            self._put(self.cells[figure.number], key, after)
            self._forget(figure, self.present)
            self.journal.append(partial(telling.change, kind, figure, key, before, after, why))

    def delay(self, figure: Figure, key: Key, due: int, sign: str, operand: Any, why: Why) -> None:
        # Adding 0 is a change of nothing, unless it may bring the figure back within bounds.
        if sign == "=" or operand or figure.node.part("least", "most"):
            waiting = self.delayed[name := cell(figure.path(key))]
            self.spend(3 * limits.EVENT + len(waiting))
            self.put_off(figure, name, [*waiting, [due, sign, operand, []]])
            self.journal.append(partial(telling.delay, figure, key, due, sign, operand, why))

    def put_off(self, figure: Figure, name: str, waiting: list[Any]) -> None:
        self._put(self.delayed, name, waiting)
        self._forget(figure, self.present)
        self._forget(figure, self.earlier)

    def move(self, source: tuple[Figure, Key], target: tuple[Figure, Key], wanted: Number, why: Why) -> None:
        has, holds = (self.cells[figure.number][key] for figure, key in (source, target))
        least, most = self.formulas.bounds(self, *source)[0], self.formulas.bounds(self, *target)[1]
        amount = min(wanted, has - (least or 0), wanted if most is None else most - holds)
        amount = self.exact(arithmetic.down(amount, max(source[0].step or 1, target[0].step or 1)))
        if amount > 0 and source != target:
            self.write(*source, self.exact(has - amount), why, AmountMovedOut)
            self.write(*target, self.exact(holds + amount), why, AmountMovedIn)

    def void(self, order: Given, text: Phrase) -> None:
        if order not in self.fallen:
            self.give_back(order)
            event = OrderVoidedByRule(country=order.order.author, order=order.order.written(), text=text)
            self.tell(event, self.bits.get(order.order.author, NOBODY), order.order)
        if order is self.order:
            raise RunEnded

    def give_back(self, order: Given) -> None:
        """It no longer stands, and its costs go back whatever the bounds."""
        self._put(self.fallen, order, True)
        for figure, key, amount, _, taken, worked in self.charges.get(order, ()):
            if taken:
                why = because_of(order)._replace(worked=worked)
                self.write(figure, key, simplest(self.cells[figure.number][key] + amount), why, CostReturned)

    def eliminate(self, country: str) -> None:
        if country in self.living:
            self.spend(len(self.ids) + sum(map(len, self.given.values())))
            self._put(self.eliminated, country, True)
            self._count_the_living()
            for order in (order for orders in self.given.values() for order in orders if order.author == country):
                self._put(self.fallen, order, True)
            self.tell(CountryEliminated(country=country), ALL)

    def win(self, country: str, step: Step) -> None:
        self._put(self.winners, country, self.winners.get(country, step))

    def tell(self, event: Event, seen: int, order: Order | None = None) -> None:
        self.spend(limits.EVENT)
        self.journal.append(partial(telling.plainly, event, seen, order))

    def _put(self, mapping: dict[Any, Any], key: Any, value: Any) -> None:
        self._undo.append((mapping, key, mapping.get(key, ABSENT)))
        mapping[key] = value

    def _count_the_living(self) -> None:
        self.living = [id for id in self._living if id not in self.eliminated]
        self._forget_derived()

    def _forget(self, figure: Figure, cells: Lazy) -> None:
        """The derived figures that are made from it will be worked out again."""
        self.spend(len(dependents := self.formulas.dependents[figure]))
        for number in dependents:
            cells.pop(number, None)

    def _forget_derived(self) -> None:
        for cells in (self.present, self.earlier):
            for number in [number for number in cells if self.book.figures[number].derived]:
                del cells[number]

    def _earlier(self, number: int) -> Lazy:
        return self._cells(number) if self.book.figures[number].derived else Lazy(self.present[number].__getitem__)


def because_of(order: Given) -> Why:
    return Why(shown(order.step.name), order.seen, order.order)
