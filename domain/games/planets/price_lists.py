"""The house rules' tables, as players read them. Each begins with its header."""

from collections.abc import Mapping
from typing import Any

from ...core.reporting import word
from ...core.text import Text
from .rules import Rules

Rows = list[list[Any]]

PERCENT = Text("{share:%}", "{share:%}")
BONUS = Text("bonus +{bonus}", "бонус +{bonus}")
GIVES = Text("{gives:word} {output}", "{gives:word} {output}")
NO_FOOD, ABOVE, FROM = Text("none", "нет совсем"), Text("above 0", "больше 0"), Text("from {least}", "от {least}")
COLUMNS = {
    "attack": Text("attack", "атака"),
    "damage": Text("damage", "урон"),
    "price": Text("price", "цена"),
    "production": Text("production", "производство"),
    "metal": Text("metal", "металл"),
    "mass": Text("mass", "масса"),
    "hp": Text("hp", "здоровье"),
    "range": Text("range", "дальность"),
    "shots": Text("shots", "выстрелы"),
    "speed": Text("speed", "скорость"),
    "carries": Text("carries mass", "несёт массу"),
    "tech": Text("technology", "технология"),
    "course": Text("course", "курс"),
}


def food(rules: Rules) -> Rows:
    header = [Text("food for each", "еды на единицу"), Text("growth", "прирост"), Text("unrest", "недовольство")]
    diets = sorted(rules.food.values(), key=lambda diet: -1 if diet.least is None else diet.least, reverse=True)
    amounts = [NO_FOOD if diet.least is None else FROM(least=diet.least) if diet.least else ABOVE for diet in diets]
    return [header, *([row, PERCENT(share=diet.growth), diet.unrest] for row, diet in zip(amounts, diets, strict=True))]


def buildings(rules: Rules) -> Rows:
    levels = [Text("a level adds", "уровень даёт"), Text("and costs", "и стоит")]
    rows: Rows = [["", COLUMNS["price"], Text("gives", "даёт"), COLUMNS["tech"], *levels]]
    for key, row in _cheapest_first(rules.buildings):
        growth = [word(row.tech), row.output_at(2) - row.output, row.price * row.price_step] if row.tech else []
        rows.append([word(key), row.price, GIVES(gives=row.gives, output=row.output), *growth])
    return rows


def technologies(rules: Rules) -> Rows:
    rows: Rows = [["", Text("level 1", "1-й уровень"), Text("needs", "нужна теория"), Text("top level", "предел")]]
    rows += [[word(tech), price] for tech, price in rules.theories.items()]
    return rows + [
        [word(tech), rules.cost_of_level(tech, 1), word(row.needs), row.top] for tech, row in rules.applied.items()
    ]


def courses(rules: Rules) -> Rows:
    rows: Rows = [["", Text("turns", "ходов"), Text("credits", "кредитов")]]
    rows += [[word(course), row.turns, row.credits] for course, row in rules.courses.items()]
    return rows + [[BONUS(bonus=bonus), row.turns, row.credits] for bonus, row in rules.bonuses.items()]


def weapons(rules: Rules) -> Rows:
    return _table(rules.weapons, "attack damage price production metal mass hp range shots tech")


def steps(rules: Rules) -> Rows:
    keys = ("damage", "range", "price", "metal")
    rows: Rows = [["", *(COLUMNS[key] for key in keys)]]
    for weapon, row in _cheapest_first(rules.weapons):
        rows.append([word(weapon), *(PERCENT(share=getattr(row, f"{key}_step")) for key in keys)])
    return rows


def vehicles(rules: Rules) -> Rows:
    return _table(rules.vehicles, "hp speed carries price production metal tech course")


def _table(things: Mapping[str, Any], columns: str) -> Rows:
    def cell(value: Any) -> Any:
        return word(value) if isinstance(value, str) else value or ""

    keys = columns.split()
    rows = [[word(name), *(cell(getattr(row, key)) for key in keys)] for name, row in _cheapest_first(things)]
    return [["", *(COLUMNS[key] for key in keys)], *rows]


def _cheapest_first(things: Mapping[str, Any]) -> list[tuple[str, Any]]:
    return sorted(things.items(), key=lambda thing: thing[1].price)
