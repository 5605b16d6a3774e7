"""The constants of Planets."""

from collections.abc import Collection, Iterator
from typing import Annotated, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from ...core.errors import Invalid
from ...core.house_rules import About, HouseRules
from ...core.models import Flag
from ...core.quantities import Amount, Integer, Number, Positive, at_least, between, exact, thousandths
from ...core.text import Message, Text, excerpt
from . import limits, tables
from .limits import Count, Credits, Factor, Level, Measure, Size, Stock
from .tables import Applied, Building, Course, Diet, Label, Vehicle, Weapon

UNLISTED = Text("there is no {name}; the choices are {names}", "варианта {name} нет; есть {names}")
BAD_CELL = Text("{table}: {fault}", "{table}: {fault}")
BOTH_KINDS = Text(
    "{tech} is listed both as theoretical and as applied", "{tech} числится и среди теорий, и среди прикладных"
)
TOO_STEEP = Text("must be 10 or less", "нужно не больше 10")


def unlisted(name: str, table: Collection[str]) -> Message:
    return UNLISTED(name=excerpt(repr(name)), names=sorted(table))


def _gentle(growth: Number) -> Number:
    if growth > 10:
        raise Invalid(TOO_STEEP())
    return growth


Growth = Annotated[Amount, AfterValidator(_gentle)]
Numeral = Annotated[str, StringConstraints(pattern=r"^[1-9][0-9]{0,3}$")]
Rows = Field(max_length=limits.ROWS)


class Rules(HouseRules):
    turns: Annotated[
        Positive | None,
        About("End after so many turns; the most populous win", "Число ходов; побеждают самые населённые", example=20),
    ] = None

    start_credits: Annotated[Credits, About("A country's starting credits", "Кредиты страны на старте", True)] = 10_000
    start_population: Annotated[Measure, About("A planet's population", "Население планеты", True)] = 10
    start_tax: Annotated[Count, About("An owned planet's tax", "Налог на планете с владельцем", True)] = 1
    start_metal: Annotated[Count, About("A planet's metal supply", "Снабжение планеты металлом", True)] = 4
    start_production: Annotated[Stock, About("A planet's stock of production", "Запас производства", True)] = 100

    max_tax: Annotated[Count, About("The highest tax rate", "Наибольшая ставка налога")] = 10
    capture_tax: Annotated[Count, About("The tax of a planet just taken", "Налог на только что взятой планете")] = 1
    tax_unrest: Annotated[
        Factor, About("Unrest per unit of population and of tax", "Недовольство на единицу населения и налога")
    ] = exact("0.1")
    goods_unrest: Annotated[
        Factor, About("Unrest per unit of population without goods", "Недовольство на единицу населения без товаров")
    ] = exact("0.1")

    theory_growth: Annotated[
        Growth, About("A theory's level costs so many times the last", "Во сколько раз дорожает каждый уровень теории")
    ] = 5
    applied_growth: Annotated[
        Growth,
        About(
            "An applied technology's level costs so many times the last",
            "Во сколько раз дорожает каждый уровень прикладной технологии",
        ),
    ] = 2
    applied_share: Annotated[
        Factor,
        About(
            "An applied technology's level 1 costs this share of its dearest prerequisite's base",
            "Первый уровень прикладной технологии стоит такую долю от самой дорогой из нужных ей теорий",
        ),
    ] = exact("0.5")

    design_price: Annotated[Measure, About("Credits for a new troop type", "Цена нового рода войск")] = 1_000
    upkeep_share: Annotated[
        Factor, About("Upkeep a turn, as a share of the price", "Содержание за ход, в долях от цены")
    ] = exact("0.1")
    bonus_step: Annotated[
        Factor, About("What each +1 of a bonus adds to its figure", "Прибавка к характеристике за каждый +1")
    ] = exact("0.1")
    soldier_hp: Annotated[Size, About("A soldier's own hp", "Здоровье бойца без снаряжения")] = 10
    soldier_speed: Annotated[Count, About("A soldier's speed on foot", "Скорость пешего бойца")] = 1
    melee_range: Annotated[Count, About("The range of all but guns", "Дальность всего, кроме пушек")] = 1
    metal_from_level_one: Annotated[
        Flag,
        About(
            "Above level 1 a weapon's metal grows by step × level; if not, by step × (level − 1)",
            "Выше первого уровня металл растёт на шаг × уровень; если нет — на шаг × (уровень − 1)",
        ),
    ] = True
    max_squads: Annotated[
        Integer,
        between(0, limits.SQUADS),
        About("The most squads that a country may train up to", "Сколько отрядов может набрать страна"),
    ] = 20

    revolt_die: Annotated[Size, About("Sides of the die of revolt", "Граней у кубика восстания")] = 20
    raised_share: Annotated[
        Factor,
        About("Rebel squads that an invader raises, per unit of unrest", "Отрядов при высадке на очко недовольства"),
    ] = exact("0.5")
    rebel_size: Annotated[Size, About("Soldiers in a rebel squad", "Бойцов в отряде повстанцев")] = 100
    rebel_weapon: Annotated[Label, About("The rebels' weapon", "Оружие повстанцев")] = "rifle"
    rebel_lag: Annotated[
        Count, About("Levels by which it is behind the owner's", "На сколько уровней оно хуже, чем у владельца")
    ] = 1
    max_rebels: Annotated[
        Integer,
        between(1, limits.REBELS),
        About(
            "The most squads in one rising; more rebels make larger squads",
            "Предел отрядов в одном восстании; если повстанцев больше, отряды укрупняются",
        ),
    ] = 500

    battle_rounds: Annotated[
        Integer, between(1, limits.ROUNDS), About("Rounds of battle in a turn", "Раундов боя за ход")
    ] = 10
    battle_pause: Annotated[
        Positive | None,
        About(
            "Stop for new battle orders after the landings, and after every so many rounds",
            "Пауза для новых боевых приказов после высадки и через каждые столько раундов",
            example=5,
        ),
    ] = None
    battle_die: Annotated[Size, About("Sides of the die of battle", "Граней у кубика боя")] = 6
    field_size: Annotated[
        Integer, between(2, limits.FIELD), About("Cells along a side of the field", "Клеток по стороне поля боя")
    ] = 8

    start_techs: Annotated[
        dict[Label, Level], About("A country's starting levels", "Уровни технологий на старте", True)
    ] = dict.fromkeys(("small_arms", "bullet_weapons", "industry", "factories", "life_support", "cities"), 1)
    start_buildings: Annotated[
        dict[Label, Count], About("A planet's buildings, of level 1", "Здания планеты, первого уровня", True)
    ] = {"city": 2, "farm": 2, "light_factory": 1, "heavy_factory": 1}
    buildings: Annotated[
        dict[Label, Building],
        Rows,
        About(
            "Buildings. Each gives food, goods, production or room. A level adds the steps (shares) and the extra",
            "Здания. Дают еду, товары, производство или место. Уровень добавляет шаги (в долях) и надбавку",
        ),
    ] = tables.BUILDINGS
    food: Annotated[
        dict[Label, Diet],
        Rows,
        About(
            "Growth and unrest, from the least food per unit of population up; famine is no food at all",
            "Прирост и недовольство; строка действует от своего порога еды на единицу населения, а мор — когда еды нет",
        ),
    ] = tables.FOOD
    theories: Annotated[
        dict[Label, Measure],
        Rows,
        About("Theoretical technologies, and what level 1 costs", "Теоретические технологии и цена первого уровня"),
    ] = tables.THEORIES
    applied: Annotated[
        dict[Label, Applied],
        Rows,
        About(
            "Applied technologies: the theories that each needs, and its top level",
            "Прикладные технологии: нужные теории и высший уровень",
        ),
    ] = tables.APPLIED
    weapons: Annotated[
        dict[Label, Weapon],
        Rows,
        About(
            "Weapons at level 1. One with a range is a gun. A level adds the steps (shares)",
            "Оружие первого уровня. Если есть дальность, это пушка. Уровень добавляет шаги (в долях)",
        ),
    ] = tables.WEAPONS
    vehicles: Annotated[
        dict[Label, Vehicle],
        Rows,
        About(
            "Vehicles. Each carries a weapon up to some mass", "Техника. Несёт оружие не тяжелее своей грузоподъёмности"
        ),
    ] = tables.VEHICLES
    courses: Annotated[
        dict[Label, Course], Rows, About("Courses, for one soldier", "Базовые курсы, на одного бойца")
    ] = tables.COURSES
    bonuses: Annotated[
        dict[Numeral, Course], Rows, About("Bonuses of +1, +2 and so on", "Бонусные курсы: +1, +2 и так далее")
    ] = tables.BONUSES

    @model_validator(mode="after")
    def _tables_agree(self) -> Self:
        if both := self.theories.keys() & self.applied:
            raise Invalid(BOTH_KINDS(tech=min(both)))
        for place, name, table in self._references():
            if name not in table:
                raise Invalid(BAD_CELL(table=place, fault=unlisted(name, table)))
        return self

    def _references(self) -> Iterator[tuple[str, str, Collection[str]]]:
        techs = self.techs
        yield "rebel_weapon", self.rebel_weapon, self.weapons
        yield from (("start_techs", tech, techs) for tech in self.start_techs)
        yield from (("start_buildings", building, self.buildings) for building in self.start_buildings)
        yield from ((f"buildings.{key}", row.tech, techs) for key, row in self.buildings.items() if row.tech)
        yield from ((f"applied.{key}", tech, self.theories) for key, row in self.applied.items() for tech in row.needs)
        yield from ((f"weapons.{key}", row.tech, techs) for key, row in self.weapons.items())
        yield from ((f"vehicles.{key}", row.tech, techs) for key, row in self.vehicles.items())
        yield from ((f"vehicles.{key}", row.course, self.courses) for key, row in self.vehicles.items())

    @property
    def techs(self) -> list[str]:
        return sorted([*self.theories, *self.applied])

    def top_level(self, tech: str | None) -> int:
        """The top level of a technology, and so of what is made with it. What needs none has level 1 only."""
        if tech is None:
            return 1
        return self.applied[tech].top if tech in self.applied else limits.LEVELS

    def has_use(self, tech: str, level: int) -> bool:
        """Buildings and weapons gain by every level. Vehicles and applied technologies need only the first."""
        improves = any(row.tech == tech for table in (self.buildings, self.weapons) for row in table.values())
        opens = [row.tech for row in self.vehicles.values()] + [
            need for row in self.applied.values() for need in row.needs
        ]
        return improves or (level == 1 and tech in opens)

    def cost_of_level(self, tech: str, level: int) -> Number:
        if tech in self.theories:
            return thousandths(self.theories[tech] * self.theory_growth ** (level - 1))
        dearest = max(self.theories[theory] for theory in self.applied[tech].needs)
        return thousandths(dearest * self.applied_share * self.applied_growth ** (level - 1))

    def cost_of_buildings(self, building: str, level: int, count: int) -> Number:
        row = self.buildings[building]
        return thousandths(count * tables.raised(row.price, row.price_step, level))

    def diet(self, food: Number, population: Number) -> Diet:
        """The row of the food table."""
        rows = self.food.items() if food else ()
        met = [(row.least, key) for key, row in rows if row.least is not None and at_least(food, row.least, population)]
        return self.food[max(met)[1] if met else "famine"]
