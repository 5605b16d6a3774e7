"""Who knows what in Planets, and what its things are called."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from ...core.figures import Figure, Sight, everyone, gm_alone
from ...core.models import Flag, Words
from ...core.quantities import Amount, Whole
from ...core.text import Text
from . import decrees
from .decrees import its_owner, its_side, its_watchers
from .limits import Count, Credits, Level, Measure, Size, Stock
from .orders import Cell
from .start import Squads
from .troops import Blueprint


def _of_type(key: str, en: str, ru: str, holds: Any = Measure) -> Figure:
    return Figure(f"countries.*.troop_types.*.{key}", Text(en, ru), holds=holds)


def _of_planet(
    key: str, en: str, ru: str, holds: Any = None, enact: Any = None, seen_by: Sight = its_owner, spec: str = ""
) -> Figure:
    return Figure(f"planets.*.{key}", Text(en, ru), seen_by, holds, enact, its_owner, spec=spec)


def _of_squad(key: str, en: str, ru: str, holds: Any, seen_by: Sight = its_watchers, spec: str = "") -> Figure:
    return Figure(f"squads.*.{key}", Text(en, ru), seen_by, holds, decrees.decree_squad, its_side, spec=spec)


FIGURES = (
    Figure("countries.*.eliminated", Text("eliminated", "вне игры"), everyone),
    Figure("countries.*.credits", Text("credits", "кредиты"), holds=Credits, adjustable=True, least=None),
    Figure("countries.*.techs.*", Text("technologies", "технологии"), holds=Level, enact=decrees.decree_level),
    _of_type("turns", "turns of training", "ходов обучения", Size),
    _of_type("price", "price", "цена"),
    _of_type("upkeep", "upkeep", "содержание"),
    _of_type("production", "production", "производство"),
    _of_type("metal", "metal", "металл"),
    _of_type("attack", "attack", "атака"),
    _of_type("damage", "damage", "урон"),
    _of_type("hp", "hp", "здоровье", Annotated[Measure, Field(gt=0)]),
    _of_type("speed", "speed", "скорость", Count),
    _of_type("range", "range", "дальность", Count),
    _of_type("accuracy", "accuracy", "точность", Count),
    _of_planet("name", "name", "название", seen_by=everyone),
    _of_planet("owner", "owner", "владелец", Words | None, decrees.decree_owner, seen_by=everyone, spec="name"),
    _of_planet("population", "population", "население", Measure, seen_by=everyone),
    _of_planet("in_battle", "in a battle", "идёт бой", seen_by=everyone),
    _of_planet("tax", "tax", "налог", Count, decrees.decree_tax),
    _of_planet("unrest", "unrest", "недовольство"),
    _of_planet("metal", "metal", "металл", Count),
    _of_planet("production", "production in stock", "запас производства", Stock),
    _of_planet("food", "food", "еда"),
    _of_planet("goods", "goods", "товары"),
    _of_planet("room", "room", "место в городах"),
    _of_planet("buildings.*", "buildings", "здания", Count, decrees.decree_buildings),
    replace(
        _of_planet("levels.*.*", "buildings by level", "здания по уровням", Count, decrees.decree_levels),
        numbered=Text("level {key}", "уровень {key}"),
        quiet=lambda path: path[-1] == "1",
    ),
    _of_squad("side", "side", "сторона", Words, spec="name"),
    _of_squad("planet", "planet", "планета", Words, spec="place"),
    _of_squad("type", "troop type", "род войск", None, its_side),
    _of_squad("size", "size", "численность", Count),
    replace(_of_squad("ready", "ready", "готов", Flag), quiet=True),
    _of_squad("ready_at", "ready after turn", "готов после хода", Whole, its_side),
    _of_squad("wounds", "wounds", "ранения", Amount),
    _of_squad("position", "position", "клетка", Cell | None),
    _of_squad("shots", "shots", "выстрелы", Count | None),
    # No view lists these. A decree on one brings new things into the game.
    Figure(
        "countries.*.new_troop_types",
        Text("new troop types", "новые рода войск"),
        gm_alone,
        list[Blueprint],
        decrees.decree_new_types,
    ),
    Figure("countries.*.new_squads", Text("new squads", "новые отряды"), gm_alone, Squads, decrees.decree_new_squads),
    Figure("planets.*.new_rebels", Text("new rebels", "новые повстанцы"), gm_alone, Size, decrees.decree_new_rebels),
)

WORDS = {
    "farm": Text("farm", "ферма"),
    "light_factory": Text("light factory", "лёгкий завод"),
    "heavy_factory": Text("heavy factory", "тяжёлый завод"),
    "city": Text("city", "город"),
    "food": Text("food", "еда"),
    "production": Text("production", "производство"),
    "goods": Text("goods", "товары"),
    "room": Text("room", "место в городах"),
    "small_arms": Text("small arms", "стрелковое вооружение"),
    "missile_weapons": Text("missile weapons", "ракетное вооружение"),
    "industry": Text("industry", "промышленность"),
    "vehicle_control": Text("vehicle control", "управление техникой"),
    "small_craft": Text("small craft", "сверхмалые корабли"),
    "ground_vehicles": Text("ground vehicles", "наземная техника"),
    "government": Text("government", "управление государством"),
    "life_support": Text("life support", "жизнеобеспечение"),
    "bullet_weapons": Text("bullet weapons", "пулевое оружие"),
    "kinetic_guns": Text("kinetic guns", "кинетические пушки"),
    "factories": Text("factories", "заводы"),
    "cities": Text("cities", "города"),
    "pistol": Text("pistol", "пистолет"),
    "rifle": Text("rifle", "автомат"),
    "machine_gun": Text("machine gun", "пулемёт"),
    "light_gun": Text("light gun", "лёгкая пушка"),
    "medium_gun": Text("medium gun", "средняя пушка"),
    "heavy_gun": Text("heavy gun", "большая пушка"),
    "tank": Text("tank", "танк"),
    "aircraft": Text("aircraft", "самолёт"),
    "spaceship": Text("spaceship", "космический корабль"),
    "fighter": Text("fighter", "истребитель"),
    "ground_vehicle": Text("ground vehicle", "наземный транспорт"),
    "weapon": Text("weapon", "оружие"),
    "saboteur": Text("saboteur", "диверсант"),
    "population": Text("population", "население"),
    "squads": Text("squads", "отряды"),
    "planets": Text("planets", "планеты"),
    "planets.one": Text("planet", "планета|планеты|планете|планету|планетой|планете"),
    "army": Text("army", "армия"),
    "science": Text("science", "наука"),
    # The rows and columns of the house rules' tables.
    "gives": Text("gives", "даёт"),
    "output": Text("output", "выработка"),
    "price": Text("price", "цена"),
    "tech": Text("technology", "технология"),
    "output_step": Text("output step", "шаг выработки"),
    "output_extra": Text("output extra", "надбавка к выработке"),
    "price_step": Text("price step", "шаг цены"),
    "plenty": Text("plenty", "достаток"),
    "shortage": Text("shortage", "нехватка"),
    "hunger": Text("hunger", "голод"),
    "famine": Text("famine", "мор"),
    "least": Text("least food", "порог еды"),
    "growth": Text("growth", "прирост"),
    "unrest": Text("unrest", "недовольство"),
    "needs": Text("needs", "нужные теории"),
    "top": Text("top level", "высший уровень"),
    "attack": Text("attack", "атака"),
    "damage": Text("damage", "урон"),
    "metal": Text("metal", "металл"),
    "mass": Text("mass", "масса"),
    "hp": Text("hp", "здоровье"),
    "range": Text("range", "дальность"),
    "shots": Text("shots", "выстрелы"),
    "damage_step": Text("damage step", "шаг урона"),
    "range_step": Text("range step", "шаг дальности"),
    "metal_step": Text("metal step", "шаг металла"),
    "course": Text("course", "курс"),
    "speed": Text("speed", "скорость"),
    "ranged": Text("fires at range", "ведёт огонь издали"),
    "fly_by": Text("attacks in passing", "атакует с налёта"),
    "carries": Text("carries", "грузоподъёмность"),
    "turns": Text("turns", "ходы"),
    "credits": Text("credits", "кредиты"),
    "no_rebels": Text("there were no rebels without a commander", "там не нашлось повстанцев без командира"),
}

NOUNS = {
    "credit": Text("credit|credits", "кредит|кредита|кредитов"),
    "point": Text("production point|production points", "очко производства|очка производства|очков производства"),
    "soldier": Text("soldier|soldiers", "боец|бойца|бойцов"),
    "soldier.acc": Text("soldier|soldiers", "бойца|бойца|бойцов"),
    "farm": Text("farm|farms", "ферма|фермы|ферм"),
    "farm.acc": Text("farm|farms", "ферму|фермы|ферм"),
    "light_factory": Text("light factory|light factories", "лёгкий завод|лёгких завода|лёгких заводов"),
    "heavy_factory": Text("heavy factory|heavy factories", "тяжёлый завод|тяжёлых завода|тяжёлых заводов"),
    "city": Text("city|cities", "город|города|городов"),
    "building": Text("building|buildings", "здание|здания|зданий"),
    "planet": Text("planet|planets", "планета|планеты|планет"),
    "squad": Text("squad|squads", "отряд|отряда|отрядов"),
}
