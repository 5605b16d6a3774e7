"""The things of RealPolitiK, and its constants. Money is in billions."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, Field

from ...core.errors import Invalid
from ...core.house_rules import About, HouseRules
from ...core.models import Distinct, Flag, Words
from ...core.quantities import Amount, Integer, Number, Rate, Share, between, exact
from ...core.text import Text

Good = Literal["food", "oil", "cars", "computers"]
Enterprise = Literal["farm", "oil_rig", "car_factory", "it_company"]
Plant = Literal["tank_plant", "aircraft_plant", "missile_plant"]
Building = Literal[Enterprise, Plant]
Unit = Literal["infantry", "tanks", "aircraft", "missiles"]
MotionKind = Literal["sanction", "lift", "statement"]
Choice = Literal["yes", "no", "abstain"]
Status = Literal["open", "passed", "lapsed"]

GOODS: tuple[Good, ...] = get_args(Good)
ENTERPRISES: tuple[Enterprise, ...] = get_args(Enterprise)
PLANTS: tuple[Plant, ...] = get_args(Plant)
BUILDINGS: tuple[Building, ...] = get_args(Building)
UNITS: tuple[Unit, ...] = get_args(Unit)
GROUND: tuple[Unit, ...] = ("infantry", "tanks")
# What the founding events list, which can never change. Whatever is added later comes in by `Globe.added_figures`.
FIRST_GOODS = ("food", "oil", "cars", "computers")
FIRST_ENTERPRISES = ("farm", "oil_rig", "car_factory", "it_company")
FIRST_PLANTS = ("tank_plant", "aircraft_plant", "missile_plant")

MADE_BY: dict[Good, Enterprise] = dict(zip(GOODS, ENTERPRISES, strict=True))
NEEDS: dict[Unit, Plant] = {"tanks": "tank_plant", "aircraft": "aircraft_plant", "missiles": "missile_plant"}
# The handicap that bars each of these.
BARRED_BY: dict[Building, str] = {"farm": "harsh_climate", "oil_rig": "no_oil"}

Units = dict[Unit, int]


def some(counts: Mapping[Any, int], kinds: Iterable[Any] = UNITS) -> dict[Any, int]:
    """The counts of these kinds of thing, in the rulebook's order and without zeros."""
    return {kind: count for kind in kinds if (count := counts.get(kind))}


def _within(least: Number) -> AfterValidator:
    def bounded(value: Number) -> Number:
        if not least <= value <= GREATEST:
            span = Text("must be from {least} to {most}", "нужно число от {least} до {most}")
            raise Invalid(span(least=least, most=GREATEST))
        return value

    return AfterValidator(bounded)


# Nothing is free and no constant is vast, so no sheet can drive a figure past the digits that a log holds.
GREATEST = 10**15
MOST_ROUNDS = 1_000_000
Money = Annotated[Amount, _within(0)]
Price = Annotated[Amount, _within(exact("0.001"))]
Positive = Annotated[Integer, between(1, GREATEST)]


class Rules(HouseRules):
    rounds: Annotated[Integer, between(1, MOST_ROUNDS), About("Rounds in a game", "Число кругов в партии")] = 7
    order: Annotated[
        Annotated[list[Words], Distinct] | None,
        About(
            "The order of play, as a list of all ids; without it the dice decide",
            "Очерёдность ходов — список всех id; без него её решает жребий",
            at_start=True,
            example=["germany", "mexico"],
        ),
    ] = None
    order_die: Annotated[
        Positive, About("Sides of the die that draws the order of play", "Граней у кубика для жеребьёвки", True)
    ] = 1_000_000

    start_treasury: Annotated[Money, About("Starting treasury, billions", "Начальная казна, млрд", True)] = 20
    handicap_bonus: Annotated[
        Money, About("Added to it for each handicap", "Прибавка к ней за каждое ограничение", True)
    ] = 5

    banned_goods_leave_market: Annotated[
        Flag,
        About(
            "Whether those who are not banned share a good's whole pool",
            "Делят ли весь рынок товара те, кто не под запретом",
        ),
    ] = False
    ban_penalty: Annotated[
        Share,
        About(
            "The part of the others' banned market shares by which earnings fall",
            "Какая часть чужих запрещённых долей рынка вычитается из выручки",
        ),
    ] = exact("0.25")
    majority: Annotated[
        Share,
        About(
            "A motion passes when more than this share of countries vote yes; 1 means all",
            "Резолюция принята, если доля стран, голосующих за неё, больше этой; 1 — единогласно",
        ),
    ] = exact("0.5")
    motion_rounds: Annotated[
        Positive,
        About(
            "Rounds that a motion stays open, counting the one in which it is proposed",
            "Сколько кругов открыто голосование, считая круг внесения",
        ),
    ] = 2

    garrison: Annotated[Positive, About("The least strength of a garrison", "Наименьшая сила гарнизона")] = 1_000
    tribute: Annotated[
        Share, About("The share of earnings paid to an occupier", "Доля выручки, которую забирает оккупант")
    ] = exact("0.5")
    downed_early: Annotated[
        Share,
        About("The share of downed aircraft that fall before the target", "Доля сбитых самолётов, не дошедших до цели"),
    ] = exact("0.5")

    rebel_band: Annotated[
        Positive, About("Rebels are funded in bands of so many", "Повстанцев оплачивают отрядами такой численности")
    ] = 1_000
    rebel_band_price: Annotated[Price, About("The price of one band", "Цена одного отряда")] = 2
    rebel_strength: Annotated[Positive, About("A rebel's strength", "Сила повстанца")] = 1
    rebels_wait: Annotated[
        Flag,
        About(
            "Whether rebels wait in round 1, and in the round after a government fell",
            "Выжидают ли повстанцы в первом круге и в круге после падения правительства",
        ),
    ] = True

    pools: Annotated[
        dict[Good, Money],
        About("What the world pays for each good in a round", "Сколько мир платит за каждый товар за круг"),
    ] = {"food": 20, "oil": 30, "cars": 40, "computers": 60}
    building_prices: Annotated[
        dict[Building, Price],
        About("The price of each enterprise and plant", "Цены предприятий и военных заводов"),
    ] = {
        "farm": 1,
        "oil_rig": 2,
        "car_factory": 5,
        "it_company": 10,
        "tank_plant": 10,
        "aircraft_plant": 20,
        "missile_plant": 50,
    }
    unit_prices: Annotated[
        dict[Unit, Price],
        Field(min_length=len(UNITS)),
        About("The price of one unit: 0.001 is 1,000 a billion", "Цена одной единицы: 0.001 — это 1000 за миллиард"),
    ] = {"infantry": exact("0.001"), "tanks": exact("0.01"), "aircraft": exact("0.02"), "missiles": exact("0.1")}
    unit_strength: Annotated[
        dict[Unit, Positive], Field(min_length=len(UNITS)), About("The strength of one unit", "Сила одной единицы")
    ] = {"infantry": 1, "tanks": 15, "aircraft": 40, "missiles": 400}
    bombing: Annotated[
        dict[Literal["aircraft", "missiles"], Annotated[Rate, _within(0)]],
        Field(min_length=2),
        About("The share of a building that one unit destroys", "Какую долю постройки разрушает одна единица"),
    ] = {"aircraft": exact("0.02"), "missiles": exact("0.2")}

    @property
    def buildings(self) -> list[Building]:
        """A campaign has the buildings that its own house rules put a price on."""
        return [building for building in BUILDINGS if building in self.building_prices]

    @property
    def goods(self) -> list[Good]:
        return [good for good in GOODS if good in self.pools and MADE_BY[good] in self.building_prices]

    def strength(self, units: Mapping[Unit, int], kinds: Iterable[Unit] = UNITS) -> int:
        return sum(units.get(kind, 0) * self.unit_strength[kind] for kind in kinds)
