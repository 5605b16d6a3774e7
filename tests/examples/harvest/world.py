"""The house rules, the figures and the orders of Harvest."""

from typing import Annotated

from letopis.domain.core.aggregates import Country, World
from letopis.domain.core.figures import Figure, everyone
from letopis.domain.core.house_rules import About, HouseRules
from letopis.domain.core.orders import Order, OtherCountry, free
from letopis.domain.core.quantities import Positive, Whole
from letopis.domain.core.text import Text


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

    def cost(self, review):
        yield self.takes(self.fields * review.world.rules.field_price, "grain")


class Raid(Order):
    kind = "raid"
    cost = free

    target: OtherCountry


ORDERS = (Clear, Raid)
