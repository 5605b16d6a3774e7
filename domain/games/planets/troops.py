"""Troop types: one soldier's figures, and what a design needs."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field

from ...core.models import Distinct, Model, Words
from ...core.quantities import Exact, Number, Positive, thousandths, whole
from ...core.text import Message, Text
from .rules import Rules, unlisted
from .tables import Title, Vehicle, Weapon, raised

Trait = Literal["attack", "damage", "hp", "accuracy"]
Levels = Mapping[str, int]

NO_TECH = Text(
    "{thing:word} needs level {level} of {tech:word}, and the country has level {held}",
    "«{thing:word}»: нужен уровень {level} технологии «{tech:word}», а у страны — {held}",
)
NO_COURSE = Text("{thing:word} needs the course {course}", "«{thing:word}»: нужен курс «{course:word}»")
NO_BONUS = Text("there is no bonus of +{bonus}; there are {bonuses:+}", "бонуса +{bonus} нет; есть {bonuses:+}")
NO_WEAPON = Text("weapon_level needs a weapon", "уровень оружия (weapon_level) указан, а оружие — нет")
TOO_HEAVY = Text(
    "{weapon:word} has mass {mass}, and {vehicle:word} carries only {carries}",
    "масса оружия «{weapon:word}» — {mass}, а «{vehicle:word}» несёт не больше {carries}",
)


class Blueprint(Model):
    """A troop type as an order or a setup describes it."""

    name: Title
    courses: Annotated[list[Words], Field(min_length=1), Distinct]
    bonuses: dict[Trait, Positive] = {}
    weapon: Words | None = None
    weapon_level: Positive | None = None
    vehicle: Words | None = None


class Soldier(Model):
    """What a battle needs to know of a soldier. Events store it."""

    armed: bool
    attack: Exact
    damage: Exact
    hp: Exact
    speed: int
    range: int
    ranged: bool
    fly_by: bool
    # A full load, where shots are counted.
    shots: int | None


class TroopType(Soldier):
    """Fixed when it is designed, so it does not lean on the tables, which the GM may amend. Events store it."""

    courses: list[str]
    weapon: str | None
    weapon_level: int | None
    vehicle: str | None
    accuracy: int
    turns: int
    price: Exact
    upkeep: Exact
    production: Exact
    metal: Exact
    # The level of heavy factory that its equipment needs; 0 with no equipment.
    factory: int


def level_of(tech: str | None, techs: Levels) -> int:
    """The level at which a country makes things of this technology. What needs none has level 1."""
    return 1 if tech is None else techs.get(tech, 0)


def missing_tech(thing: str, tech: str, level: int, techs: Levels) -> Iterator[Message]:
    if (held := level_of(tech, techs)) < level:
        yield NO_TECH(thing=thing, tech=tech, level=level, held=held)


def flaws(rules: Rules, plan: Blueprint, techs: Levels) -> Iterator[Message]:
    """Why a country with these technologies cannot design it."""
    yield from (unlisted(course, rules.courses) for course in plan.courses if course not in rules.courses)
    for bonus in plan.bonuses.values():
        if str(bonus) not in rules.bonuses:
            yield NO_BONUS(bonus=bonus, bonuses=sorted(map(int, rules.bonuses)))
    if plan.weapon:
        yield from _equipment_flaws(plan, plan.weapon, rules.weapons, plan.weapon_level or 1, techs)
    elif plan.weapon_level:
        yield NO_WEAPON()
    if plan.vehicle:
        yield from _equipment_flaws(plan, plan.vehicle, rules.vehicles, 1, techs)
    weapon, vehicle = _equipment(rules, plan)
    if weapon and vehicle and weapon.mass > vehicle.carries:
        yield TOO_HEAVY(weapon=plan.weapon, mass=weapon.mass, vehicle=plan.vehicle, carries=vehicle.carries)


def design(rules: Rules, plan: Blueprint, techs: Levels) -> TroopType:
    weapon, vehicle = _equipment(rules, plan)
    level = (plan.weapon_level or level_of(weapon.tech, techs)) if weapon else 1
    lessons = [rules.courses[course] for course in plan.courses]
    lessons += [rules.bonuses[str(bonus)] for bonus in plan.bonuses.values()]
    price = thousandths(
        sum(lesson.credits for lesson in lessons)
        + (raised(weapon.price, weapon.price_step, level) if weapon else 0)
        + (vehicle.price if vehicle else 0)
    )
    return TroopType(
        **soldier(rules, weapon, level, vehicle, plan.bonuses).__dict__,
        courses=sorted(plan.courses),
        weapon=plan.weapon,
        weapon_level=level if weapon else None,
        vehicle=plan.vehicle,
        accuracy=plan.bonuses.get("accuracy", 0),
        turns=sum(lesson.turns for lesson in lessons),
        price=price,
        upkeep=thousandths(price * rules.upkeep_share),
        production=thousandths(sum(piece.production for piece in (weapon, vehicle) if piece)),
        metal=thousandths(max(_metal(rules, weapon, level) if weapon else 0, vehicle.metal if vehicle else 0)),
        factory=level if weapon or vehicle else 0,
    )


def soldier(
    rules: Rules, weapon: Weapon | None, level: int, vehicle: Vehicle | None, bonuses: Mapping[Trait, int]
) -> Soldier:
    def trained(trait: Trait, figure: Number) -> Number:
        return thousandths(figure * (1 + rules.bonus_step * bonuses.get(trait, 0)))

    ranged = vehicle.ranged if vehicle else bool(weapon and weapon.range)
    gun = weapon if ranged and weapon and weapon.range else None
    return Soldier(
        armed=weapon is not None,
        attack=trained("attack", weapon.attack) if weapon else 0,
        damage=trained("damage", raised(weapon.damage, weapon.damage_step, level)) if weapon else 0,
        hp=trained("hp", rules.soldier_hp + sum(piece.hp for piece in (weapon, vehicle) if piece)),
        speed=vehicle.speed if vehicle else rules.soldier_speed,
        range=whole(raised(gun.range, gun.range_step, level)) if gun and gun.range else rules.melee_range,
        ranged=ranged,
        fly_by=ranged and vehicle is not None and vehicle.fly_by,
        shots=gun.shots if gun else None,
    )


def _equipment(rules: Rules, plan: Blueprint) -> tuple[Weapon | None, Vehicle | None]:
    return rules.weapons.get(plan.weapon or ""), rules.vehicles.get(plan.vehicle or "")


def _equipment_flaws(
    plan: Blueprint, name: str, table: Mapping[str, Weapon | Vehicle], level: int, techs: Levels
) -> Iterator[Message]:
    if (piece := table.get(name)) is None:
        yield unlisted(name, table)
        return
    yield from missing_tech(name, piece.tech, level, techs)
    if (course := piece.course if isinstance(piece, Vehicle) else "weapon") not in plan.courses:
        yield NO_COURSE(thing=name, course=course)


def _metal(rules: Rules, weapon: Weapon, level: int) -> Number:
    counted = level + 1 if level > 1 and rules.metal_from_level_one else level
    return raised(weapon.metal, weapon.metal_step, counted)
