"""A turn: the costs, the delayed changes, and then each step from the top of the rulebook.

Nothing becomes an event until every step has run, so a fault in a rule leaves no trace.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ....core.dice import Dice
from ....core.events import PUBLIC, Events
from ....core.outcomes import OrderVoided, TurnHalted
from ....core.quantities import simplest
from ....core.state import Path, Tree
from ....core.text import Text, excerpt
from .. import limits
from ..events.changes import CostPaid, DelayEnded, Reckoning
from ..events.orders import DelayFaulted, Mishap, OrderAnnounced, OrderGiven, RunFaulted
from ..events.state import holder_of
from ..formulas.faults import Fault
from ..formulas.frame import ALL, NOBODY, Given, cell
from ..formulas.phrases import Phrase, spelt
from ..reading.model import Step
from ..reading.words import key as key_of
from ..reading.words import shown
from . import workings
from .ending import ending
from .machine import Machine, RunEnded, because_of
from .program import Program
from .sheets import Judgement
from .telling import Why

# The engine's own work, such as paying costs, is bounded by the sheets' limits.
UNCOUNTED = 10**18

RULE_FAULTS = Text(
    "a fault in the rulebook stops the turn. {fault}. Nothing is stored; correct the rulebook, {@:and give it with "
    "`letopis amend GAME FILE --reason … --now`|and let the new one apply at once}",
    "сбой в правилах не даёт посчитать ход. {fault}. Ничего не записано; исправьте правила и {@:передайте их командой "
    "`letopis amend GAME FILE --reason … --now`|введите новые в действие сразу}",
)


class RuleFaulted(TurnHalted):
    def __init__(self, fault: Mishap) -> None:
        super().__init__(RULE_FAULTS(fault=fault.sentence()), fault.gist())


def play(program: Program, tree: Tree, sheets: Mapping[str, Sequence[Any]], dice: Dice) -> Events:
    """`sheets` has the rulebook's own orders, by author and as written."""
    turn = _Turn(program, tree, dice)
    turn.take(sheets)
    turn.make_delayed_changes()
    for step in program.book.steps:
        turn.run(step)
    machine = turn.machine
    for entry in machine.journal:
        yield from entry(machine)
    if machine.winners or not machine.living:
        yield ending(machine).to_all()


class _Turn:
    def __init__(self, program: Program, tree: Tree, dice: Dice) -> None:
        self.program, self.machine = program, Machine(program.formulas, tree)
        self.machine.dice = dice
        self.for_rules = limits.RESOLUTION
        # Half of the orders' operations are for whoever comes first, and half are shared out, so that one author's
        # orders can leave none for another's.
        self.for_orders = limits.RESOLUTION // 2
        self.shares: dict[str, int] = {}

    def take(self, sheets: Mapping[str, Sequence[Any]]) -> None:
        machine, charges = self.machine, {}
        machine.begin_run(UNCOUNTED)
        for author in sorted(sheets):
            self.shares[author] = limits.RESOLUTION // 2 // len(sheets)
            judgement = Judgement(self.program, machine.tree, author, sheets[author], held=True)
            for place, given in judgement.given.items():
                machine.given.setdefault(given.step, []).append(given)
                charges[given] = judgement.charges.get(place, [])
        machine.charges = charges
        for given in charges:
            kind = OrderAnnounced if given.seen == ALL else OrderGiven
            machine.tell(kind(country=given.order.author, order=given.order.written()), given.seen, given.order)
            for figure, key, amount, _, taken, worked in charges[given]:
                if taken:
                    left = simplest(machine.cells[figure.number][key] - amount)
                    machine.write(figure, key, left, because_of(given)._replace(worked=worked), CostPaid)

    def make_delayed_changes(self) -> None:
        machine = self.machine
        for path, why in self._due():
            waiting = list(machine.delayed[name := cell(path)])
            if (place := next((at for at, entry in enumerate(waiting) if entry[0] == machine.turn), None)) is None:
                continue
            figure = self.program.book.figure_at(path)
            key, (_, sign, operand, reason) = figure.key(path), waiting.pop(place)
            machine.begin_run(limits.RUN)
            try:
                machine.put_off(figure, name, waiting)
                ended = DelayEnded(country=holder_of(path), path=path, turn=machine.turn)
                machine.tell(ended, machine.sight[figure.number][key])
                machine.change(figure, key, sign, operand, why._replace(because=reason or None))
            except Fault as fault:
                self._drop(path, mishap(machine, fault, why.step, [".".join(path)], figure.node))

    def _drop(self, path: Path, fault: Mishap) -> None:
        """A delayed change that faults. An order's is dropped, so that no player can hold a turn up."""
        if key_of(fault.step) not in self.program.book.orders:
            raise RuleFaulted(fault) from None
        self.machine.begin_run(UNCOUNTED)
        self.machine.tell(DelayFaulted(country=holder_of(path), fault=fault), NOBODY)

    def _due(self) -> Iterator[tuple[Path, Why]]:
        """Oldest first. Those whose figures an amendment has renamed are not in the queue, and come last."""
        machine = self.machine
        queue = machine.tree["queue"].get(str(machine.turn), {})
        for place in sorted(queue, key=int):
            path, step, turn, lines, step_seen, seen = queue[place]
            working = [Reckoning(line=line, statement=statement, filled=filled) for line, statement, filled in lines]
            yield tuple(path), Why(step, self._mask(step_seen), fixed=(turn, working, self._mask(seen)))
        for name, waiting in sorted(machine.tree["delayed"].items()):
            yield from ((tuple(name.split("/")), Why("", NOBODY)) for entry in waiting if entry[0] == machine.turn)

    def _mask(self, ids: Sequence[str]) -> int:
        return ALL if PUBLIC in ids else self.machine.mask(ids)

    def run(self, step: Step) -> None:
        machine = self.machine
        machine.begin_step()
        if step.is_order:
            for given in machine.given.get(step, ()):
                if given not in machine.fallen:
                    self._run_order(step, given)
        else:
            for subject in step.subject.members(machine.living) if step.subject else [None]:
                if step.subject is not self.program.book.countries or subject not in machine.eliminated:
                    self._run_rule(step, subject)

    def _run_rule(self, step: Step, subject: str | None) -> None:
        machine, allowed = self.machine, min(limits.RUN, self.for_rules)
        machine.order, machine.why = None, Why(step.name, ALL)
        try:
            self._run(step, subject, subject, allowed)
        except Fault as fault:
            named = spelt(step.subject.member, subject) if step.subject else []
            raise RuleFaulted(mishap(machine, fault, step.name, named, step.node)) from None
        self.for_rules -= allowed - machine.left

    def _run_order(self, step: Step, given: Given) -> None:
        machine, author = self.machine, given.order.author
        allowed = min(limits.RUN, self.for_orders + self.shares[author])
        machine.order, machine.why = given, because_of(given)
        if step.statements:
            machine.values.update({local: given.slots[name] for name, local in self.program.bodies[step].slots.items()})
        fault = None
        try:
            with suppress(RunEnded):
                self._run(step, given.author, given.label, allowed)
        except Fault as error:
            fault = mishap(machine, error, step.name, [["country", author]], step.node)
        spent = allowed - max(0, machine.left)
        self.shares[author] -= (own := min(spent, self.shares[author]))
        self.for_orders -= spent - own
        if fault:
            self._void_for(given, fault)

    def _run(self, step: Step, subject: str | None, label: str | None, operations: int) -> None:
        machine = self.machine
        machine.begin_run(operations)
        if not step.statements:
            return
        body = self.program.bodies[step]
        machine.values[body.scope.this] = subject
        machine.label = step.name if label is None else f"{step.name}/{label}"
        own = machine.bits[subject] if subject and step.subject is self.program.book.countries else NOBODY
        machine.roll_seen = {"public": ALL, "hidden": NOBODY}.get(step.mark, own)
        machine.spend(limits.CALL)
        body.run(machine)

    def _void_for(self, given: Given, fault: Mishap) -> None:
        """Its author is told no more than that, as the fault may be made of secrets."""
        machine, order = self.machine, given.order
        machine.undo_run()
        machine.begin_run(UNCOUNTED)
        machine.give_back(given)
        voided = OrderVoided(author=order.author, order=order.written(), reason="rulebook_fault")
        machine.tell(voided, machine.bits.get(order.author, NOBODY), order)
        machine.tell(RunFaulted(country=order.author, order=order.written(), fault=fault), NOBODY, order)


def mishap(machine: Machine, fault: Fault, step: str, subject: Phrase, heading: Any) -> Mishap:
    source, formula = machine.book.source, machine.formula
    statement = formula.statement if formula else heading
    return Mishap(
        step=shown(step),
        subject=subject,
        line=source.line(statement),
        statement=excerpt(source.quote(statement), 300),
        cause=fault.cause,
        filled=workings.filled(source, formula, machine.trace) if formula else [],
        within=(fault.within.name, source.line(fault.within.node)) if fault.within else None,
    )
