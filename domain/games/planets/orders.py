"""The orders of Planets. The house rules list what can be built, researched and designed, so check.py vets those."""

from typing import Annotated, Literal

from pydantic import Field, StrictStr

from ...core.models import Distinct, Flag, Model, Words
from ...core.orders import Order, OtherCountry
from ...core.quantities import Amount, Positive, Whole
from .limits import Count
from .tables import Label

Trait = Literal["attack", "damage", "hp", "accuracy"]
Stance = Literal["advance", "hold"]
Cell = Annotated[list[Whole], Field(min_length=2, max_length=2)]


class OnPlanet(Order):
    planet: Words


class Tax(OnPlanet):
    kind = "tax"

    rate: Whole = 0


class Give(Order):
    kind = "give"
    amounts = ("credits",)

    to: OtherCountry
    credits: Amount = 0


class Research(Order):
    kind = "research"

    tech: Words


class Build(OnPlanet):
    kind = "build"
    amounts = ("count",)

    building: Words
    count: Count = 1
    level: Positive | None = None


class Blueprint(Model):
    """A troop type as an order or a setup describes it."""

    name: Label
    courses: Annotated[list[Words], Field(min_length=1), Distinct]
    bonuses: dict[Trait, Positive] = {}
    weapon: Words | None = None
    weapon_level: Positive | None = None
    vehicle: Words | None = None


class Design(Order, Blueprint):
    kind = "design"


class Train(OnPlanet):
    kind = "train"
    amounts = ("size",)

    type: Words
    name: Label
    size: Count = 0


class ToSquad(Order):
    # The name of one's own squad. A battle order also takes a rebel squad's id.
    squad: Words


class Disband(ToSquad):
    kind = "disband"


class Move(ToSquad, OnPlanet):
    kind = "move"


class Invade(OnPlanet):
    kind = "invade"

    squads: Annotated[list[Words], Field(min_length=1)]
    raise_rebels: Flag = False


class Incite(OnPlanet):
    kind = "incite"


class CommandRebels(OnPlanet):
    kind = "command_rebels"


class BattleOrder(ToSquad):
    # A squad's id.
    target: StrictStr | None = None


class Tactics(BattleOrder):
    kind = "tactics"

    stance: Stance = "advance"


class Maneuver(BattleOrder):
    kind = "maneuver"

    round: Positive
    to: Cell | None = None


ORDERS = (Tax, Give, Research, Build, Design, Train, Disband, Move, Invade, Incite, CommandRebels, Tactics, Maneuver)
