"""A rulebook's orders, as the engine takes them."""

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, Self

from ...core.errors import Invalid
from ...core.models import AT, Json, plain
from ...core.orders import Expense, Order, Review
from ...core.text import Message, Text, excerpt
from .reading.model import Step
from .reading.words import key, shown
from .running.sheets import Judgement
from .values import read_value

NO_SLOT = Text("there is no such key; the order has {slots}", "такого ключа нет; у приказа есть {slots}")
MISSING = Text("is missing", "не указано")
EMPTY = Text("must not be empty", "не может быть пустым")


class RulebookOrder(Order):
    """Its slots may bear any name, so they are kept in a table, by the keys of their names."""

    since = 2
    step: ClassVar[Step]

    slots: Json

    @classmethod
    def read(cls, written: Json, author: str, place: int, stage: int) -> Self | list[Message]:
        slots: Json = {}
        problems = []
        for name, value in written.items():
            try:
                if name != "order":
                    slots[key(name)] = cls._value(name, value, slots)
            except Invalid as error:
                problems.append(AT(place=f"{cls.kind}.{excerpt(name, 40)}", problem=error.message))
        given = set(map(key, written))
        missing = [slot.name for name, slot in cls.step.slots.items() if name not in given and not slot.optional]
        problems += [AT(place=f"{cls.kind}.{name}", problem=MISSING()) for name in missing]
        ordered = {name: slots[name] for name in cls.step.slots if name in slots}
        return problems or cls.model_construct(author=author, place=place, stage=stage, slots=ordered)

    @classmethod
    def _value(cls, name: str, value: Any, so_far: Json) -> Any:
        if key(name) not in cls.step.slots or key(name) in so_far:
            raise Invalid(NO_SLOT(slots=[slot.name for slot in cls.step.slots.values()]))
        if value == "":
            raise Invalid(EMPTY())
        return read_value(cls.step.slots[key(name)].type, value)

    def written(self) -> Json:
        return {"order": self.kind, **{self.step.slots[name].name: plain(value) for name, value in self.slots.items()}}

    def faults(self, review: Review[Any, Any]) -> Iterable[Message]:
        problem = review.once(_judged).problems.get(self.place)
        return [problem] if problem else []

    def cost(self, review: Review[Any, Any]) -> Iterator[Expense]:
        for charge in review.once(_judged).charges.get(self.place, ()):
            yield Expense(self, charge.figure.path(charge.key), charge.amount, charge.floor)


def kind_of(step: Step) -> type[RulebookOrder]:
    own = {"kind": step.name, "step": step, "for_countries": bool(step.subject), "for_gm": not step.subject}
    return type(RulebookOrder.__name__, (RulebookOrder,), {"__module__": __name__, "__doc__": shown(step.name), **own})


def _judged(review: Review[Any, Any]) -> Judgement:
    own = [order for order in review.sheet.orders if isinstance(order, RulebookOrder)]
    return Judgement(review.world.program, review.world.state.tree, review.sheet.author, own)
