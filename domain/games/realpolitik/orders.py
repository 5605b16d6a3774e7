"""The orders of RealPolitiK: what each says, when it may be given, what it costs, and when it is refused."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from ...common.checking import AT_ONESELF
from ...common.orders import Join
from ...core.errors import Invalid
from ...core.models import Distinct, Flag, Json, Words
from ...core.orders import AnyCountry, Expense, Order, OtherCountry, Review, free
from ...core.quantities import Amount, Positive, Whole
from ...core.text import Message, excerpt
from . import answers, prompts
from .rules import BARRED_BY, GOODS, GROUND, NEEDS, UNITS, Building, Choice, Good, MotionKind, Units, some
from .world import Globe, Power

PowerReview = Review[Globe, Power]
Goods = Annotated[list[Good], Field(min_length=1), Distinct]

# The keys that each kind of motion takes. It needs the first.
TERMS: dict[MotionKind, tuple[str, ...]] = {
    "sanction": ("target", "goods", "rounds"),
    "lift": ("target", "goods"),
    "statement": ("text",),
}


class Deed(Order):
    """Unless it says otherwise, it is the mover's alone, and comes after the opening."""

    in_the_opening: ClassVar[bool] = False
    out_of_turn: ClassVar[bool] = False

    def needs_freedom(self) -> bool:
        """Whether an occupied country cannot give it."""
        return False

    def things(self) -> Iterable[str]:
        """The buildings and goods that it names, of which an older campaign may lack some."""
        return ()


class WithUnits(Deed):
    """An order with a key for each kind of unit that it takes."""

    @property
    def units(self) -> Units:
        return some(self.__dict__)

    def leaves_home(self) -> list[Expense]:
        return [self.takes(count, "forces", unit) for unit, count in self.units.items()]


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


class Give(Deed):
    kind = "give"
    prompt = prompts.GIVE
    out_of_turn = True
    amounts = ("money",)

    to: OtherCountry
    money: Amount = 0

    def cost(self, review: PowerReview) -> Iterable[Expense]:
        yield self.takes(self.money, "treasury")


class BuyArms(WithArms):
    kind = "buy_arms"
    prompt = prompts.BUY_ARMS
    one_per = ()
    out_of_turn = True

    seller: OtherCountry
    price: Amount = 0

    def cost(self, review: PowerReview) -> Iterable[Expense]:
        yield self.takes(self.price, "treasury")

    def faults(self, review: PowerReview) -> Iterable[Message]:
        if self.seller != review.world.mover:
            yield answers.NOT_THE_MOVER(mover=review.world.mover)


class Propose(Deed):
    kind = "propose"
    prompt = prompts.PROPOSE
    cost = free
    one_per = ("name",)
    out_of_turn = True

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
            raise Invalid(answers.TERM_MISSING(kind=self.motion_kind, key=terms[0]))
        for key in ("target", "goods", "rounds", "text"):
            if key in self.model_fields_set and key not in terms:
                raise Invalid(answers.TERM_ALIEN(kind=self.motion_kind, key=key))
        return self

    def written(self) -> Json:
        return {"kind" if key == "motion_kind" else key: value for key, value in super().written().items()}

    def faults(self, review: PowerReview) -> Iterable[Message]:
        if self.name in review.world.motions:
            yield answers.NAME_USED(name=excerpt(self.name))
        elif self.motion_kind == "sanction" and self.target == self.author:
            yield AT_ONESELF()

    def things(self) -> Iterable[str]:
        return self.goods if "goods" in self.model_fields_set else ()


class Vote(Deed):
    kind = "vote"
    prompt = prompts.VOTE
    cost = free
    one_per = ("motion",)
    out_of_turn = True

    motion: Words
    choice: Choice


# The mover's alone.


class Build(Deed):
    kind = "build"
    prompt = prompts.BUILD
    in_the_opening = True

    building: Building
    count: Positive = 1

    def needs_freedom(self) -> bool:
        return True

    def cost(self, review: PowerReview) -> Iterable[Expense]:
        yield self.takes(self.count * review.world.rules.building_prices.get(self.building, 0), "treasury")

    def faults(self, review: PowerReview) -> Iterable[Message]:
        if review.country.barred_from(self.building):
            yield answers.HANDICAPPED(building=self.building, handicap=BARRED_BY[self.building])

    def things(self) -> Iterable[str]:
        return (self.building,)


class Recruit(WithTroops):
    kind = "recruit"
    prompt = prompts.RECRUIT

    def needs_freedom(self) -> bool:
        return list(self.units) != ["infantry"]

    def cost(self, review: PowerReview) -> Iterable[Expense]:
        prices = review.world.rules.unit_prices
        yield self.takes(sum(count * prices[unit] for unit, count in self.units.items()), "treasury")

    def faults(self, review: PowerReview) -> Iterable[Message]:
        if lacking := [unit for unit in self.units if not review.country.can_recruit(unit)]:
            yield answers.NO_PLANT(unit=lacking[0], plant=NEEDS[lacking[0]])


class SellArms(WithArms):
    kind = "sell_arms"
    prompt = prompts.SELL_ARMS
    one_per = ("to",)

    to: OtherCountry
    price: Amount = 0

    def cost(self, review: PowerReview) -> Iterable[Expense]:
        return self.leaves_home()


class Blockade(Deed):
    kind = "blockade"
    prompt = prompts.BLOCKADE
    cost = free

    goods: Goods = list(GOODS)
    rounds: Positive = 1

    def things(self) -> Iterable[str]:
        return self.goods if "goods" in self.model_fields_set else ()


class FundRebels(Deed):
    kind = "fund_rebels"
    prompt = prompts.FUND_REBELS
    amounts = ("rebels",)

    target: OtherCountry
    rebels: Whole = 0

    def cost(self, review: PowerReview) -> Iterable[Expense]:
        rules = review.world.rules
        yield self.takes(self.rebels // rules.rebel_band * rules.rebel_band_price, "treasury")

    def faults(self, review: PowerReview) -> Iterable[Message]:
        if self.rebels % review.world.rules.rebel_band:
            yield answers.ODD_REBELS(band=review.world.rules.rebel_band)


class Demolish(Deed):
    kind = "demolish"
    prompt = prompts.DEMOLISH
    cost = free

    target: OtherCountry
    building: Building
    count: Positive = 1

    def faults(self, review: PowerReview) -> Iterable[Message]:
        if review.world.countries[self.target].occupied_by != self.author:
            yield answers.NOT_OCCUPIER(target=self.target)

    def things(self) -> Iterable[str]:
        return (self.building,)


class Withdraw(WithTroops):
    kind = "withdraw"
    prompt = prompts.WITHDRAW
    cost = free
    one_per = ("target",)
    # With no units it withdraws them all.
    amounts = ()

    target: OtherCountry

    def faults(self, review: PowerReview) -> Iterable[Message]:
        if (there := review.country.abroad.get(self.target)) is None:
            yield answers.NOBODY_THERE(target=self.target)
        elif any(count > there[unit] for unit, count in self.units.items()):
            yield answers.TOO_FEW_THERE(target=self.target, units=some(there))


class Station(WithTroops):
    kind = "station"
    prompt = prompts.STATION
    one_per = ("target",)

    target: OtherCountry

    def needs_freedom(self) -> bool:
        return True

    def cost(self, review: PowerReview) -> Iterable[Expense]:
        return self.leaves_home()

    def faults(self, review: PowerReview) -> Iterable[Message]:
        occupier = review.world.countries[self.target].occupied_by
        if occupier not in (None, self.author):
            yield answers.HELD_BY_ANOTHER(target=self.target, occupier=occupier)
        elif occupier and self.units != some(self.units, GROUND):
            yield answers.GROUND_ONLY()


class Bomb(WithUnits):
    kind = "bomb"
    prompt = prompts.BOMB
    amounts = ("aircraft", "missiles")

    target: OtherCountry
    building: Building
    aircraft: Whole = 0
    missiles: Whole = 0

    def needs_freedom(self) -> bool:
        return True

    def cost(self, review: PowerReview) -> Iterable[Expense]:
        return self.leaves_home()

    def things(self) -> Iterable[str]:
        return (self.building,)


class Attack(WithTroops):
    kind = "attack"
    prompt = prompts.ATTACK
    one_per = ("target",)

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

    def needs_freedom(self) -> bool:
        return not self.uprising

    def cost(self, review: PowerReview) -> Iterable[Expense]:
        return self.leaves_home()

    def faults(self, review: PowerReview) -> Iterable[Message]:
        if self.uprising and not review.country.occupied_by:
            yield AT_ONESELF()
        elif excess := [unit for unit, count in self.expendable.items() if count > getattr(self, unit)]:
            yield answers.NOT_IN_THE_ATTACK(unit=excess[0])

    def remarks(self, review: PowerReview) -> Iterable[Message]:
        """Whether it will occupy: that has to be said beforehand, and is easily forgotten."""
        strength, needed = review.world.rules.strength(self.units, GROUND), review.world.rules.garrison
        if self.uprising or not self.occupy:
            remark = answers.WILL_RISE if self.uprising else answers.WILL_NOT_OCCUPY
        else:
            remark = answers.WILL_OCCUPY if strength >= needed else answers.CANNOT_OCCUPY
        yield remark(target=self.target, strength=strength, needed=needed)
        if remark is not answers.WILL_OCCUPY and any(self.raze.values()):
            yield answers.WILL_NOT_RAZE()

    def things(self) -> Iterable[str]:
        return self.raze


class LateJoin(Join):
    """Stands in for the GM's `join`, only to be refused."""

    offered = False

    def faults(self, review: PowerReview) -> Iterable[Message]:
        yield answers.SEATS_FIXED()


ORDERS = (
    *(Give, BuyArms, Propose, Vote),
    *(Build, Recruit, SellArms, Blockade, FundRebels, Demolish, Withdraw, Station, Bomb, Attack),
    LateJoin,
)
