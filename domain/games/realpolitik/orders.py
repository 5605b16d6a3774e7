"""The orders of RealPolitiK."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ...common.orders import Join
from ...core.errors import Invalid
from ...core.models import Distinct, Flag, Json, Words
from ...core.orders import AnyCountry, Order, OtherCountry
from ...core.quantities import Amount, Positive, Whole
from ...core.text import Text
from .rules import GOODS, UNITS, Building, Choice, Good, MotionKind, Units, some

Goods = Annotated[list[Good], Field(min_length=1), Distinct]

# The keys that each kind of motion takes. It needs the first.
TERMS: dict[MotionKind, tuple[str, ...]] = {
    "sanction": ("target", "goods", "rounds"),
    "lift": ("target", "goods"),
    "statement": ("text",),
}
TERM_MISSING = Text("a motion of the kind {kind} needs {key}", "в резолюции вида {kind} нужно указать {key}")
TERM_ALIEN = Text("a motion of the kind {kind} takes no {key}", "в резолюции вида {kind} не бывает {key}")


class WithUnits(Order):
    """An order with a key for each kind of unit that it takes."""

    @property
    def units(self) -> Units:
        return some(self.__dict__)


class WithArms(WithUnits):
    amounts = ("tanks", "aircraft", "missiles")

    tanks: Whole = 0
    aircraft: Whole = 0
    missiles: Whole = 0


class WithTroops(WithUnits):
    amounts = UNITS

    infantry: Whole = 0
    tanks: Whole = 0
    aircraft: Whole = 0
    missiles: Whole = 0


# Any country's, in any turn after the opening.


class Give(Order):
    kind = "give"
    amounts = ("money",)

    to: OtherCountry
    money: Amount = 0


class BuyArms(WithArms):
    kind = "buy_arms"

    seller: OtherCountry
    price: Amount = 0


class Propose(Order):
    kind = "propose"

    name: Words
    # A sheet calls it `kind`, which here is the kind of the order itself.
    motion_kind: MotionKind = Field(alias="kind")
    target: AnyCountry | None = None
    goods: Goods = list(GOODS)
    rounds: Positive = 1
    text: Words | None = None

    @model_validator(mode="after")
    def _terms_fit_the_kind(self) -> Self:
        terms = TERMS[self.motion_kind]
        if getattr(self, terms[0]) is None:
            raise Invalid(TERM_MISSING(kind=self.motion_kind, key=terms[0]))
        for key in ("target", "goods", "rounds", "text"):
            if key in self.model_fields_set and key not in terms:
                raise Invalid(TERM_ALIEN(kind=self.motion_kind, key=key))
        return self

    def written(self) -> Json:
        return {"kind" if key == "motion_kind" else key: value for key, value in super().written().items()}


class Vote(Order):
    kind = "vote"

    motion: Words
    choice: Choice


# The mover's alone.


class Build(Order):
    kind = "build"

    building: Building
    count: Positive = 1


class Recruit(WithTroops):
    kind = "recruit"


class SellArms(WithArms):
    kind = "sell_arms"

    to: OtherCountry
    price: Amount = 0


class Blockade(Order):
    kind = "blockade"

    goods: Goods = list(GOODS)
    rounds: Positive = 1


class FundRebels(Order):
    kind = "fund_rebels"
    amounts = ("rebels",)

    target: OtherCountry
    rebels: Whole = 0


class Demolish(Order):
    kind = "demolish"

    target: OtherCountry
    building: Building
    count: Positive = 1


class Withdraw(WithTroops):
    kind = "withdraw"
    # With no units it withdraws them all.
    amounts = ()

    target: OtherCountry


class Station(WithTroops):
    kind = "station"

    target: OtherCountry


class Bomb(WithUnits):
    kind = "bomb"
    amounts = ("aircraft", "missiles")

    target: OtherCountry
    building: Building
    aircraft: Whole = 0
    missiles: Whole = 0


class Attack(WithTroops):
    kind = "attack"

    # An occupied country attacks itself to rise against the garrison.
    target: AnyCountry
    occupy: Flag = False
    lose_first: dict[Literal["infantry", "tanks", "aircraft"], Whole] = {}
    raze: dict[Building, Whole] = {}

    @property
    def uprising(self) -> bool:
        return self.target == self.author

    @property
    def expendable(self) -> Units:
        return some(self.lose_first)


class LateJoin(Join):
    """Stands in for the GM's `join`, only to be refused."""


ORDERS = (
    *(Give, BuyArms, Propose, Vote),
    *(Build, Recruit, SellArms, Blockade, FundRebels, Demolish, Withdraw, Station, Bomb, Attack),
    LateJoin,
)
