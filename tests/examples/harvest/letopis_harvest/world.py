"""The house rules, the figures and the orders of Harvest."""

from collections.abc import Iterator
from typing import Annotated

from letopis.domain.kit import (
    About,
    Country,
    Expense,
    Figure,
    Form,
    HouseRules,
    Message,
    Notation,
    Order,
    OtherCountry,
    Positive,
    Review,
    Text,
    Whole,
    World,
    everyone,
    free,
    someone_else,
)


class Rules(HouseRules):
    turns: Annotated[Positive, About("Turns in a game", "Число ходов")] = 12
    start_grain: Annotated[Whole, About("Starting grain", "Зерно на старте", at_start=True)] = 20
    field_price: Annotated[Whole, About("Grain to clear a field", "Цена поля")] = 5
    crop: Annotated[Whole, About("Grain from each field", "Урожай с поля")] = 2


class Farm(Country[Rules]):
    fields: int
    grain: int


class Valley(World[Rules, Farm]):
    house_rules = Rules
    member = Farm

    def scores(self) -> dict[str, int]:
        return {farm.id: farm.fields for farm in self.living}


FIGURES = (
    Figure("countries.*.fields", Text("fields", "поля"), everyone, Whole),
    Figure("countries.*.grain", Text("grain", "зерно"), holds=Whole, adjustable=True),
)


class Clear(Order):
    kind = "clear"

    fields: Positive

    def cost(self, review: Review[Valley, Farm]) -> Iterator[Expense]:
        yield self.takes(self.fields * review.world.rules.field_price, "grain")


class Raid(Order):
    kind = "raid"
    cost = free
    one_per = ("target",)

    target: OtherCountry

    def faults(self, review: Review[Valley, Farm]) -> Iterator[Message]:
        if review.world.countries[self.target].retired:
            yield Text("{target:name} has retired, and cannot be raided")(target=self.target)


ORDERS = (Clear, Raid)

NOTATION = Notation(
    forms=(
        Form(
            "clear",
            head="clear|расчистить",
            parts=("{fields:count} [field|поле]",),
            says=Text("Clear {fields:#field}", "Расчистить {fields:#field}"),
        ),
    ),
    nouns={"field": Text("field|fields", "поле|поля|полей")},
    examples=lambda world, author: [
        {"order": "clear", "fields": 1},
        {"order": "raid", "target": someone_else(world, author)},
    ],
)
