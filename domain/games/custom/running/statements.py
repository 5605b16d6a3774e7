"""A step's statements, checked and built into one closure."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ....core.text import Text
from ..events.orders import TextAnnounced, TextTold
from ..formulas import sets
from ..formulas.building import build, formula
from ..formulas.frame import ALL, NOBODY, Formula, Frame
from ..formulas.operators import number
from ..formulas.scope import Local, Loop, Scope, Term, called, cost_of, dice_in
from ..reading.headings import GUARDS
from ..reading.model import COUNTRY, NOTHING, NUMBER, UNKNOWN, Figure, Rulebook, Step, Type
from ..reading.syntax import Node
from ..reading.words import key
from . import changing
from .changing import Action
from .machine import Machine

# A `let` that starts as `nothing` gets its type from a later line, so a step may be built again.
MOST_BUILDS = 8

NO_IF = Text(
    "this `else` follows no `if`; put it right after the block of its `if`, indented as that is",
    "перед этим `иначе` нет `если`; поставьте его сразу после блока `если`, с тем же отступом",
)
GUARD_COMES_FIRST = Text(
    "also, limit, require, cost and reserve stand only at the top of an order; move this line there",
    "также, лимит, требуется, стоит и занимает пишут только в начале приказа; перенесите строку туда",
)
WHICH_ORDER = Text(
    'a rule has no order of its own; name one, as in `void o "text"`',
    "у правила нет своего приказа; укажите, какой отменить: `отменить п «текст»`",
)
NOT_AN_ORDER = Text("this is {found}, but an order is needed here", "это {found}, а здесь нужен приказ")


def scope_of(book: Rulebook, step: Step, **bans: Any) -> Scope:
    scope = Scope(book, step.subject, **bans)
    for slot in step.slots.values():
        scope.declare(slot.node.parts[0], slot.type)
    return scope


class Body:
    def __init__(self, book: Rulebook, step: Step) -> None:
        self.step, self.source = step, book.source
        self._types: dict[int, Type] = {}
        terms = sorted(die.at for statement in step.statements for die in dice_in(statement))
        mistakes, slips = len(self.source.mistakes), len(self.source.slips)
        for _ in range(MOST_BUILDS):
            del self.source.mistakes[mistakes:], self.source.slips[slips:]
            self.scope = scope_of(book, step, dice={at: term for term, at in enumerate(terms, 1)})
            self.slots = dict(self.scope.locals)
            # Each statement that changes figures, with those figures.
            self.changes: list[tuple[Node, Figure]] = []
            self._assigned: list[Local] = []
            self._widened = False
            self.run = self._block(step.statements)
            if not self._widened:
                break

    def _block(self, nodes: Sequence[Node]) -> Action:
        with self.scope.block():
            actions = [action for group in _with_their_elses(nodes) if (action := self._statement(group))]

        def run(machine: Machine) -> bool | None:
            for action in actions:
                if action(machine):
                    return True
            return None

        return run

    def _statement(self, group: Sequence[Node]) -> Action | None:
        node = group[0]
        if node.kind in GUARDS:
            self.source.refuse(node, GUARD_COMES_FIRST)
            return None
        if node.kind in ("else", "else_if"):
            self.source.refuse(node, NO_IF)
        if node.kind in ("if", "else", "else_if"):
            return self._if(group)
        action: Action | None = getattr(self, f"_{node.kind}")(node)
        return action

    def _broken(self, node: Node) -> None:
        self.scope.book.doubtful.add(key(node.text))
        if block := node.part("block"):
            self._block(block.parts)

    def _let(self, node: Node) -> Action:
        name = node.parts[0]
        value = formula(self.scope, node.parts[-1], self._types.get(name.at), statement=node)
        return changing.setter(self.scope.declare(name, value.type, is_let=True), value)

    def _change(self, node: Node) -> Action | None:
        local = self.scope.locals.get(key(node.parts[0].text)) if node.parts[0].kind == "NAME" else None
        if local and local.is_let:
            self._assigned.append(local)
            return changing.assign(self.scope, node, local, self._widen)
        return self._noted(node, changing.change(self.scope, node))

    def _move(self, node: Node) -> Action | None:
        return self._noted(node, changing.move(self.scope, node))

    def _noted(self, node: Node, built: tuple[Any, ...] | None) -> Action | None:
        self.changes += [(node, target.figure) for target in built[1:]] if built else []
        return built[0] if built else None

    def _widen(self, local: Local, type: Type) -> None:
        self._types[local.node.at], self._widened = type, True

    def _if(self, group: Sequence[Node]) -> Action:
        first = len(self._assigned)
        branches = [
            (self._formula(node) if node.kind != "else" else None, self._block(node.parts[-1].parts)) for node in group
        ]
        steered = self._steered(first)

        def run(machine: Machine) -> bool | None:
            seen, stopped = ALL, None
            for condition, block in branches:
                holds = condition is None or condition.value(machine)
                seen &= machine.seen
                if holds:
                    stopped = block(machine)
                    break
            if steered:
                _veil(machine, steered, seen)
            return stopped

        return run

    def _for(self, node: Node) -> Action:
        name, _, over = node.parts[:3]
        scope, by, first = self.scope, node.inside("by"), len(self._assigned)
        with scope.block():
            found = sets.members(scope, node, name, over, build, cost=cost_of(by))
            weight = sets.watched(found.loop, number(scope, by, build)) if by else None

            def listed(frame: Frame) -> list[Any]:
                if weight is None:
                    return list(found.each(frame))
                weighed = [(frame.exact(weight(frame)), member) for member in found.each(frame)]
                return [member for _, member in sorted(weighed, key=lambda pair: pair[0], reverse=True)]

            members = formula(scope, over, statement=node, make=lambda *_: Term(UNKNOWN, listed))
            variable, block = scope.locals[key(name.text)], self._block(node.parts[-1].parts)
        members.run = sets.hiding_rolls(found.loop, listed)
        return _loop(members, variable, block, self._steered(first))

    def _repeat(self, node: Node) -> Action:
        count, first, loop = self._formula(node, NUMBER), len(self._assigned), Loop(object(), object())
        times = count.run
        count.run = sets.hiding_rolls(loop, sets.watched(loop, lambda frame: range(1, times(frame) // 1 + 1)))
        with self.scope.block():
            self.scope.loops.append(loop)
            block = self._block(node.parts[-1].parts)
        return _loop(count, loop.member, block, self._steered(first))

    def _stop(self, node: Node) -> Action:
        return lambda machine: True

    def _tell(self, node: Node) -> Action:
        *named, printed = (part for part in node.parts if part.kind != "COMMA")
        hearers = [self._hearers(node, part) for part in named if part.kind not in ("EVERYONE", "GM")]
        text = formula(self.scope, printed, statement=node)
        to_all, to_gm = bool(node.part("EVERYONE")), bool(node.part("GM"))

        def run(machine: Machine) -> None:
            ids = {id for hearer in hearers for id in hearer.value(machine) if id}
            phrase = text.value(machine)
            machine.spend(len(ids))
            if to_all:
                machine.tell(TextAnnounced(text=phrase), ALL)
            elif ids or to_gm:
                machine.tell(TextTold(text=phrase), machine.mask(ids) or NOBODY)

        return run

    def _hearers(self, statement: Node, node: Node) -> Formula:
        def make(scope: Scope, node: Node) -> Term:
            term = build(scope, node)
            if term.type == Type("list", COUNTRY):
                return Term(term.type, lambda frame: term.run(frame) or ())
            one = scope.fitted(node, term, COUNTRY).run
            return Term(UNKNOWN, lambda frame: [one(frame)])

        return formula(self.scope, node, statement=statement, make=make)

    def _void(self, node: Node) -> Action:
        text = formula(self.scope, node.parts[-1], statement=node)
        named = self._formula(node) if len(node.parts) > 1 else None
        if named is None and not self.step.is_order:
            self.source.refuse(node, WHICH_ORDER)
        elif named and named.type.kind != "order" and named.type not in (NOTHING, UNKNOWN):
            self.source.refuse(node.parts[0], NOT_AN_ORDER, found=called(named.type))

        def run(machine: Machine) -> None:
            order = named.value(machine) if named else machine.order
            phrase = text.value(machine)
            if order:
                machine.void(order, phrase)

        return run

    def _eliminate(self, node: Node) -> Action:
        named = self._formula(node, COUNTRY)
        return lambda machine: machine.eliminate(who) if (who := named.value(machine)) else None

    def _win(self, node: Node) -> Action:
        named = self._formula(node, COUNTRY)
        return lambda machine: machine.win(who, self.step) if (who := named.value(machine)) else None

    def _formula(self, node: Node, wanted: Type | None = None) -> Formula:
        return formula(self.scope, node.parts[0], wanted, statement=node)

    def _steered(self, first: int) -> list[Local]:
        """The `let`s from outside a block that are changed within it."""
        return [local for local in dict.fromkeys(self._assigned[first:]) if local in self.scope.locals.values()]


def _with_their_elses(nodes: Iterable[Node]) -> Iterator[list[Node]]:
    group: list[Node] = []
    for node in nodes:
        if group and not (node.kind in ("else", "else_if") and group[-1].kind in ("if", "else_if", "broken")):
            yield group
            group = []
        group.append(node)
    if group:
        yield group


def _loop(members: Formula, variable: object, block: Action, steered: Sequence[Local]) -> Action:
    def run(machine: Machine) -> None:
        worked = members.worked(machine)
        for member in worked.value:
            machine.formula, machine.values[variable] = members, member
            machine.spend(3)
            if block(machine):
                break
        _veil(machine, steered, worked.seen)

    return run


def _veil(machine: Machine, lets: Sequence[Local], seen: int) -> None:
    """Whether a `let` was changed tells of the condition, so that has gone into it too."""
    machine.spend(len(lets))
    for local in lets if seen != ALL else ():
        machine.lets[local] = machine.lets[local]._replace(seen=machine.lets[local].seen & seen)
