"""A rulebook's orders, as the engine takes them."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache, partial
from typing import Any, ClassVar, Literal, Self

from pydantic.fields import FieldInfo

from ...core.aggregates import keep
from ...core.errors import Invalid
from ...core.models import AT, Json, plain
from ...core.orders import AnyCountry, Ask, Expense, Order, Prompt, Review
from ...core.quantities import Number
from ...core.text import Message, Text, excerpt
from .figures import verbatim
from .formulas import arithmetic
from .formulas.faults import Fault, Unseen
from .formulas.frame import Frame
from .reading.model import NUMBER, Slot, Step
from .reading.words import key, shown
from .running.program import Program
from .running.sheets import Judgement
from .values import read_value

NO_SLOT = Text("there is no such key; the order has {slots}", "такого ключа нет; у приказа есть {slots}")
RESERVED = Text(
    "{path:label}: {amount} is only set aside for this turn, and is not spent.",
    "{path:label}: {amount} — не тратится, а только занято на этот ход.",
)
MISSING = Text("is missing", "не указано")
EMPTY = Text("must not be empty", "не может быть пустым")


class RulebookOrder(Order):
    """Its slots may bear any name, so they are kept in a table, by the keys of their names."""

    since = 2
    step: ClassVar[Step]
    # It keeps its program in being, so that the same one judges the order and carries it out.
    program: ClassVar[Program]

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

    @classmethod
    @cache
    def asked_as(cls) -> Any:
        fields = {slot.name: _field(slot) for slot in cls.step.slots.values()}
        return type("Slots", (), {"model_fields": fields})

    def written(self) -> Json:
        return {"order": self.kind, **{self.step.slots[name].name: plain(value) for name, value in self.slots.items()}}

    def faults(self, review: Review[Any, Any]) -> Iterable[Message]:
        problem = review.once(_judged).problems.get(self.place)
        return [problem] if problem else []

    def remarks(self, review: Review[Any, Any]) -> Iterator[Message]:
        for charge in review.once(_judged).charges.get(self.place, ()):
            if charge.amount and not charge.taken:
                yield RESERVED(path=charge.figure.path(charge.key), amount=charge.amount)

    def cost(self, review: Review[Any, Any]) -> Iterator[Expense]:
        for charge in review.once(_judged).charges.get(self.place, ()):
            yield Expense(self, charge.figure.path(charge.key), charge.amount, charge.floor)


def kind_of(program: Program, step: Step) -> type[RulebookOrder]:
    own = {
        "kind": step.name,
        "step": step,
        "prompt": _prompt(program, step) if step.subject else None,
        "program": program,
        "for_countries": bool(step.subject),
        "for_gm": not step.subject,
    }
    return type(RulebookOrder.__name__, (RulebookOrder,), {"__module__": __name__, "__doc__": shown(step.name), **own})


def _prompt(program: Program, step: Step) -> Prompt:
    def title(name: str) -> Text:
        return verbatim(shown(name)[:1].upper() + shown(name)[1:])

    slots = step.slots.items()
    heading = "".join(piece if isinstance(piece, str) else f"‹{shown(piece.name)}›" for piece in step.headings[0])
    asks = {slot.name: Ask(scale=partial(_scale, program, step, name)) for name, slot in slots if slot.type == NUMBER}
    return Prompt(title(step.name), verbatim(heading), {slot.name: title(slot.name) for _, slot in slots}, asks)


def _scale(program: Program, step: Step, name: str, review: Review[Any, Any]) -> tuple[Number, Number]:
    guards, size = program.guards[step], step.slots[name].step
    frame, bound = Frame(program.book, review.world.state.tree), guards.slots[name].least
    frame.values[guards.scope.this] = review.sheet.author
    try:
        return arithmetic.up(bound.value(frame), size) if bound else size, size
    except (Fault, Unseen):
        return size, size


def _field(slot: Slot) -> FieldInfo:
    kinds: dict[str, Any] = {"number": Fraction, "flag": bool, "text": str, "country": AnyCountry}
    annotation: Any = kinds.get(slot.type.kind) or Literal[tuple(slot.type.of.rows)]
    return (
        FieldInfo.from_annotated_attribute(annotation, None) if slot.optional else FieldInfo.from_annotation(annotation)
    )


def _judged(review: Review[Any, Any]) -> Judgement:
    """One check reviews a sheet for its faults and again for its costs, so the world keeps the last judgement."""
    world, sheet = review.world, review.sheet
    judged, judgement = world.last_judged
    if judged is not sheet:
        own = [order for order in sheet.orders if isinstance(order, RulebookOrder)]
        judgement = Judgement(world.program, world.state.tree, sheet.author, own)
        keep(world, "last_judged", (sheet, judgement))
    return judgement  # type: ignore[no-any-return]
