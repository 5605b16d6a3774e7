"""What an order is judged by when it is handed in: its slots' bounds and defaults, and its first lines."""

from dataclasses import replace
from typing import NamedTuple

from ....core.text import Text
from ..formulas import names
from ..formulas.building import formula
from ..formulas.figures import Formulas
from ..formulas.frame import Formula
from ..formulas.scope import Scope
from ..reading.headings import NO_SLOT
from ..reading.model import NUMBER, Rulebook, Slot, Step, Type
from ..reading.syntax import Node
from ..reading.words import key
from .changing import Target, target
from .statements import scope_of

NO_DICE = Text(
    "this is judged when the sheet is handed in, so it rolls no die; roll it in the lines below",
    "это проверяется при сдаче приказов, поэтому кубиков здесь нет; бросайте их в строках ниже",
)
NO_ORDERS = Text("a slot's default reads no orders", "значение по умолчанию не может читать приказы")
READS_HIDDEN = Text(
    "no country sees `{name}`, so every sheet with this order would be refused; test it with `if` in the lines below, "
    "or let it be seen",
    "`{name}` не видит ни одна страна, и любой такой приказ был бы отклонён; проверьте это через `если` в строках "
    "ниже или откройте показатель",
)
NOBODYS = Text(
    "`{name}` belongs to no country, so none can pay from it; give it a `countries` index or its table an owner, or "
    "use `move` in the lines below",
    "`{name}` не принадлежит ни одной стране, платить из него нельзя; добавьте индекс `страны` или владельца таблице "
    "либо используйте `перенести` в строках ниже",
)


class Limit(NamedTuple):
    most: Formula
    per: str | None


class Requirement(NamedTuple):
    condition: Formula
    otherwise: Formula | None


class Price(NamedTuple):
    purse: Target
    amount: Formula
    taken: bool


class SlotRule(NamedTuple):
    least: Formula | None
    most: Formula | None
    default: Formula | None


class Guards:
    def __init__(self, book: Rulebook, step: Step) -> None:
        self.scope = scope_of(book, step, no_dice=NO_DICE, no_hidden=READS_HIDDEN if step.subject else None)
        self._slotless = replace(self.scope, locals={})
        self.slots = {name: self._slot(slot) for name, slot in step.slots.items()}
        self.limits = [self._limit(step, line) for line in step.guards if line.kind == "limit"]
        self.requirements = [self._requirement(line) for line in step.guards if line.kind == "require"]
        lines = [line for line in step.guards if line.kind in ("cost", "reserve")]
        self.prices = [price for line in lines if (price := self._price(line))]
        # An order with no limit, cost or reserve has `limit 1`.
        self.once = bool(step.subject) and not (self.limits or lines)

    def require_visible_floors(self, formulas: Formulas) -> None:
        """A cost reads its figure's `from` too."""
        for price in self.prices:
            least = formulas.least[price.purse.figure]
            for figure in sorted(least.reads if least else (), key=lambda figure: figure.number):
                names.note_read(self.scope, price.purse.key.node, figure)

    def _slot(self, slot: Slot) -> SlotRule:
        def clause(scope: Scope, kind: str, wanted: Type) -> Formula | None:
            node = slot.node.inside(kind)
            return node and formula(scope, node, wanted, statement=slot.node)

        default = clause(replace(self._slotless, no_orders=NO_ORDERS), "initial", slot.type)
        return SlotRule(clause(self._slotless, "least", NUMBER), clause(self._slotless, "most", NUMBER), default)

    def _limit(self, step: Step, line: Node) -> Limit:
        per, source = line.inside("per"), self.scope.book.source
        if per and key(per.text) not in step.slots and key(per.text) not in self.scope.book.doubtful:
            source.refuse(per, NO_SLOT, name=per.text, hint=source.nearest(per.text, step.slots))
        return Limit(formula(self._slotless, line.parts[0], NUMBER, statement=line), per and key(per.text))

    def _requirement(self, line: Node) -> Requirement:
        text = line.inside("otherwise")
        otherwise = text and formula(replace(self.scope, no_hidden=None), text, statement=line)
        return Requirement(formula(self.scope, line.parts[0], statement=line), otherwise)

    def _price(self, line: Node) -> Price | None:
        amount = formula(self.scope, line.parts[1], NUMBER, statement=line)
        if (purse := target(self.scope, line, line.parts[0], numeric=True)) is None:
            return None
        names.note_read(self.scope, line.parts[0], purse.figure)
        if purse.figure.country_at is None and not purse.figure.owner:
            self.scope.book.source.warn(line.parts[0], NOBODYS, name=purse.figure.name)
        return Price(purse, amount, line.kind == "cost")
