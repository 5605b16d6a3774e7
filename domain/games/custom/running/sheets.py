"""Judging a sheet by the rulebook, on the turn's start and only by what its author sees."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from ....common.checking import AT_ONESELF, ELIMINATED, NO_COUNTRY
from ....core.errors import Invalid
from ....core.events import GM
from ....core.quantities import Number
from ....core.state import Tree
from ....core.text import Message, Text, excerpt
from ..formulas import arithmetic
from ..formulas.faults import FAULTS, Fault, Unseen
from ..formulas.frame import ALL, NOBODY, Frame, Given
from ..formulas.phrases import said
from ..reading.model import COUNTRY, NUMBER, Slot, Step
from ..reading.words import shown
from .guards import Guards, Price, SlotRule
from .machine import Charge
from .program import Program

UNSEEN = Text(
    "this order depends on a figure that you do not see, so it cannot be given",
    "этот приказ зависит от показателя, которого вы не видите, поэтому отдать его нельзя",
)
FAULTED = Text(
    "the rulebook cannot judge this order: {cause} (line {line:plain}: `{statement}`)",
    "правила не могут проверить этот приказ: {cause} (строка {line:plain}: `{statement}`)",
)
UNMET = Text(
    "the rulebook requires `{condition}` (line {line:plain}), and that does not hold",
    "по правилам требуется `{condition}` (строка {line:plain}), а это не так",
)
TOO_MANY = Text("a sheet may have at most {most} of this order", "таких приказов за ход может быть не больше {most}")
TOO_MANY_PER = Text(
    "a sheet may have at most {most} of this order with the same {slot}",
    "таких приказов с одним и тем же значением «{slot}» за ход может быть не больше {most}",
)
TOO_SMALL = Text("{slot} must be {least} or more", "{slot}: нужно не меньше {least}")
TOO_LARGE = Text("{slot} must be {most} or less", "{slot}: нужно не больше {most}")
NOT_WHOLE = Text("{slot} must be a whole number", "{slot}: нужно целое число")
OFF_STEP = Text("{slot} must be a multiple of {step}", "{slot}: число должно делиться на {step}")
NOT_YOURS = Text("{path:figure} is not yours to spend", "{path:figure}: это не ваше, тратить нельзя")
NEGATIVE = Text(
    "this order's cost would be negative (line {line:plain})",
    "цена этого приказа вышла отрицательной (строка {line:plain})",
)


class Judgement:
    def __init__(self, program: Program, tree: Tree, author: str, orders: Sequence[Any], *, held: bool = False) -> None:
        """Of a sheet that is known to have `held`, only the defaults and the costs are worked out."""
        self.program, self.author, self.held = program, author, held
        self.frame = Frame(program.book, tree)
        # These go by an order's place in the sheet.
        self.given: dict[int, Given] = {}
        self.problems: dict[int, Message] = {}
        self.charges: dict[int, list[Charge]] = {}
        self._counts: Counter[Any] = Counter()
        for order in orders:
            self._attempt(order, self._fill_in)
        for order in [order for order in orders if order.place in self.given]:
            self._attempt(order, self._judge)

    def _attempt(self, order: Any, judge: Any) -> None:
        step = order.step
        guards = self.program.guards[step]
        self.frame.values[guards.scope.this] = self.author
        try:
            judge(order, step, guards)
        except Invalid as refusal:
            self.problems[order.place] = refusal.message
        except Unseen:
            self.problems[order.place] = UNSEEN()
        except Fault as fault:
            source, statement = self.program.book.source, (self.frame.formula or step).node
            quoted = excerpt(source.quote(statement), 100)
            self.problems[order.place] = FAULTED(
                cause=FAULTS[fault.cause], line=source.line(statement), statement=quoted
            )

    def _fill_in(self, order: Any, step: Step, guards: Guards) -> None:
        author = None if self.author == GM else self.author
        slots = {"author": author, **order.slots}
        for name, rule in guards.slots.items():
            if name not in slots and rule.default:
                slots[name] = rule.default.value(self.frame)
        kind = self.frame.given.setdefault(step, [])
        seen = ALL if step.mark == "public" else self.frame.bits.get(self.author, NOBODY)
        kind.append(Given(order, step, author, f"{self.author}#{len(kind) + 1}", slots, seen))
        self.given[order.place] = kind[-1]

    def _judge(self, order: Any, step: Step, guards: Guards) -> None:
        given = self.given[order.place]
        self.frame.values.update({local: given.slots[name] for name, local in guards.scope.locals.items()})
        if not self.held:
            self._check(order, given, guards)
        self.charges[order.place] = [self._charge(price) for price in guards.prices]

    def _check(self, order: Any, given: Given, guards: Guards) -> None:
        frame = self.frame
        for name, value in order.slots.items():
            self._check_slot(given.step.slots[name], guards.slots[name], value)
        self._check_limits(given, guards)
        for condition, otherwise in guards.requirements:
            if not condition.value(frame):
                source = self.program.book.source
                plain = UNMET(condition=excerpt(source.quote(condition.node), 200), line=source.line(condition.node))
                raise Invalid(said(otherwise.value(frame)) if otherwise else plain)

    def _check_slot(self, slot: Slot, rule: SlotRule, value: Any) -> None:
        problems = self._misfits(slot, rule, value) if slot.type == NUMBER else self._strangers(slot, value)
        for problem in problems:
            raise Invalid(problem)

    def _misfits(self, slot: Slot, rule: SlotRule, value: Number) -> Iterator[Message]:
        least = rule.least.value(self.frame) if rule.least else slot.step
        most = rule.most.value(self.frame) if rule.most else value
        if value % slot.step:
            yield (NOT_WHOLE if slot.step == 1 else OFF_STEP)(slot=shown(slot.name), step=slot.step)
        if not least <= value <= most:
            yield (TOO_SMALL if value < least else TOO_LARGE)(slot=shown(slot.name), least=least, most=most)

    def _strangers(self, slot: Slot, id: Any) -> Iterator[Message]:
        if slot.type != COUNTRY:
            return
        if id not in self.frame.bits:
            yield NO_COUNTRY(id=excerpt(id))
        if id not in self.frame.living:
            yield ELIMINATED(country=id)
        if id == self.author and not slot.or_me:
            yield AT_ONESELF()

    def _check_limits(self, given: Given, guards: Guards) -> None:
        self._counts.update({(given.step, per, given.slots.get(per or "")) for _, per in [*guards.limits, (0, None)]})
        if guards.once and self._counts[given.step, None, None] > 1:
            raise Invalid(TOO_MANY(most=1))
        for limit, per in guards.limits:
            most = limit.value(self.frame)
            if self._counts[given.step, per, given.slots.get(per or "")] > most:
                problem = TOO_MANY_PER if per else TOO_MANY
                raise Invalid(problem(most=max(0, most // 1), slot=per and shown(given.step.slots[per].name)))

    def _charge(self, price: Price) -> Charge:
        frame, figure = self.frame, price.purse.figure
        key = price.purse.key.value(frame)
        if frame.belongs_to(figure, key) != self.author:
            raise Invalid(NOT_YOURS(path=figure.path(key)))
        frame.stored(figure, key)
        floor = self.program.formulas.floor(frame, figure, key)
        worked = price.amount.worked(frame)
        if worked.value < 0:
            raise Invalid(NEGATIVE(line=self.program.book.source.line(price.amount.node)))
        return Charge(
            figure, key, frame.exact(arithmetic.up(worked.value, figure.step or 1)), floor or 0, price.taken, worked
        )
