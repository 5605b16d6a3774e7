"""The rulebook's tables. A GM can change any cell of them, or add a row."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from ...core.errors import Invalid
from ...core.models import Distinct, Flag, Model
from ...core.quantities import Integer, Number, Quantity, Share, between, decimals_of, exact
from ...core.setup import Name
from ...core.text import Text, excerpt
from .limits import LEVELS, Count, Factor, Measure, Size, bounded

BAD_NAME = Text(
    "{name} cannot be a name: begin with a letter, then use letters, digits, _ and -",
    "{name} не годится как название: первой должна быть буква, дальше — буквы, цифры, _ и -",
)
BAD_TITLE = Text(
    "{name} cannot be a name: use words of letters, digits, _ and -, with single spaces and at least one letter",
    "{name} не годится как название: нужны слова из букв, цифр, _ и -, через один пробел, и хотя бы одна буква",
)
BAD_GROWTH = Text("growth is a share from -1 up, such as 0.05", "прирост — это доля не меньше -1, например 0.05")


def _is_word(text: str) -> bool:
    return bool(text) and all(sign.isalpha() or sign.isdecimal() or sign in "_-" for sign in text)


def is_label(text: str) -> bool:
    return _is_word(text) and text[0].isalpha()


def _label(text: str) -> str:
    if not is_label(text):
        raise Invalid(BAD_NAME(name=excerpt(repr(text))))
    return text


def _title(text: str) -> str:
    if text[0] in "_-" or not all(map(_is_word, text.split(" "))) or not any(map(str.isalpha, text)):
        raise Invalid(BAD_TITLE(name=excerpt(repr(text))))
    return text


def _growth(share: Number) -> Number:
    if share < -1 or decimals_of(share) is None:
        raise Invalid(BAD_GROWTH())
    return bounded(share)


# The key of a table's row, and the name of a troop type or a squad.
Label = Annotated[Name, AfterValidator(_label)]
Title = Annotated[Name, AfterValidator(_title)]
Output = Literal["food", "goods", "production", "room"]


class Building(Model):
    gives: Output
    output: Factor
    price: Factor
    # With none, it has level 1 only.
    tech: Label | None = None
    # Each level above 1 adds these shares of the level 1 figures, and `output_extra` outright.
    output_step: Factor = 0
    output_extra: Factor = 0
    price_step: Factor = 0

    def output_at(self, level: int) -> Number:
        if level == 1:
            return self.output
        return raised(self.output, self.output_step, level) + self.output_extra * (level - 1)


class Diet(Model):
    # Food per unit of population. The row with none is for a planet that has no food.
    least: Factor | None = None
    growth: Annotated[Quantity, AfterValidator(_growth)]
    unrest: Factor


class Applied(Model):
    needs: Annotated[list[Label], Field(min_length=1), Distinct]
    top: Annotated[Integer, between(1, LEVELS)]


class Weapon(Model):
    tech: Label
    attack: Factor
    damage: Factor
    price: Factor
    production: Factor
    metal: Factor
    mass: Factor = 0
    hp: Factor = 0
    # A weapon with a range is a gun. A gun with no count of shots never runs out.
    range: Size | None = None
    shots: Size | None = None
    # Each level above 1 adds these shares of the level 1 figures. Rebels have level 0, which takes one away.
    damage_step: Share = 0
    range_step: Share = 0
    price_step: Share = 0
    metal_step: Share = 0


class Vehicle(Model):
    tech: Label
    course: Label
    hp: Factor
    speed: Count
    ranged: Flag = False
    fly_by: Flag = False
    carries: Factor
    price: Factor
    production: Factor
    metal: Factor


class Course(Model):
    turns: Size
    credits: Measure


def raised(figure: Number, step: Number, level: int) -> Number:
    """A level 1 figure at another level. Steps are not compounded."""
    return figure if level == 1 else figure * (1 + step * (level - 1))


def _factory(gives: Output, price: int) -> Building:
    steps = {"output_step": "0.1", "price_step": "0.2"}
    return Building.model_validate({"gives": gives, "output": 10, "price": price, "tech": "factories", **steps})


def _bullets(**figures: Number) -> Weapon:
    steps = {"damage_step": "0.1", "price_step": "0.15", "metal_step": "0.2"}
    return Weapon.model_validate({"tech": "bullet_weapons", **figures, **steps})


def _gun(**figures: Number) -> Weapon:
    steps = {"damage_step": "0.1", "range_step": "0.1", "price_step": "0.25", "metal_step": "0.1"}
    return Weapon.model_validate({"tech": "kinetic_guns", "attack": 1, **figures, **steps})


BUILDINGS = {
    "farm": Building(gives="food", output=10, price=10),
    "light_factory": _factory("goods", price=20),
    "heavy_factory": _factory("production", price=40),
    "city": Building(gives="room", output=10, price=30, tech="cities", output_extra=1, price_step=exact("0.1")),
}

FOOD = {
    "plenty": Diet(least=1, growth=exact("0.1"), unrest=0),
    "shortage": Diet(least=exact("0.5"), growth=exact("0.05"), unrest=exact("0.2")),
    "hunger": Diet(least=0, growth=exact("-0.1"), unrest=exact("0.3")),
    "famine": Diet(growth=exact("-0.2"), unrest=exact("0.5")),
}

THEORIES: dict[str, Number] = {
    "small_arms": 2_000,
    "missile_weapons": 5_000,
    "industry": 5_000,
    "vehicle_control": 10_000,
    "small_craft": 3_000,
    "ground_vehicles": 1_000,
    "government": 2_500,
    "life_support": 1_500,
}

APPLIED = {
    "bullet_weapons": Applied(needs=["small_arms"], top=5),
    "kinetic_guns": Applied(needs=["small_arms"], top=5),
    "factories": Applied(needs=["industry"], top=20),
    "cities": Applied(needs=["life_support"], top=10),
}

WEAPONS = {
    "pistol": _bullets(attack=exact("0.9"), damage=5, price=1, production=exact("0.1"), metal=1),
    "rifle": _bullets(attack=1, damage=10, price=5, production=exact("0.3"), metal=2),
    "machine_gun": _bullets(attack=1, damage=15, price=15, production=exact("0.5"), metal=4),
    "light_gun": _gun(damage=30, price=50, production=1, metal=2, mass=15, hp=20, range=5, shots=15),
    "medium_gun": _gun(damage=60, price=120, production=2, metal=2, mass=30, hp=40, range=7, shots=10),
    "heavy_gun": _gun(damage=150, price=300, production=5, metal=3, mass=80, hp=100, range=10, shots=5),
}

VEHICLES = {
    "tank": Vehicle(
        tech="ground_vehicles", course="ground_vehicle", hp=100, speed=2, carries=30, price=100, production=2, metal=2
    ),
    "aircraft": Vehicle(
        tech="small_craft",
        course="fighter",
        hp=40,
        speed=6,
        ranged=True,
        fly_by=True,
        carries=15,
        price=200,
        production=4,
        metal=3,
    ),
}

COURSES = {
    "spaceship": Course(turns=3, credits=5),
    "fighter": Course(turns=2, credits=5),
    "ground_vehicle": Course(turns=2, credits=3),
    "weapon": Course(turns=1, credits=1),
    "saboteur": Course(turns=1, credits=2),
}

BONUSES = {
    "1": Course(turns=1, credits=2),
    "2": Course(turns=2, credits=5),
    "3": Course(turns=4, credits=10),
    "4": Course(turns=8, credits=20),
    "5": Course(turns=16, credits=40),
}
