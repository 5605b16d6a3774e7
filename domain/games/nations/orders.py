"""The orders of Nations."""

from typing import Annotated

from pydantic import Field

from ...core.models import Distinct, Words
from ...core.orders import AnyCountry, GmOrder, Order, OtherCountry
from ...core.quantities import Positive, Whole
from .rules import Tech, Topic


class Budget(Order):
    kind = "budget"

    medicine: Whole = 0
    industry: Whole = 0
    science: Whole = 0
    army: Whole = 0

    @property
    def lines(self) -> dict[str, int]:
        return {"medicine": self.medicine, "industry": self.industry, "science": self.science, "army": self.army}


class Research(Order):
    kind = "research"

    techs: list[Tech]


class Give(Order):
    kind = "give"
    amounts = ("money", "territory")

    to: OtherCountry
    money: Whole = 0
    territory: Whole = 0


class SellTech(Order):
    kind = "sell_tech"

    to: OtherCountry
    tech: Tech
    level: Positive
    price: Whole = 0


class BuyTech(Order):
    kind = "buy_tech"

    seller: OtherCountry
    tech: Tech
    level: Positive
    price: Whole = 0


class Aimed(Order):
    target: OtherCountry


class March(Aimed):
    amounts = ("soldiers",)

    soldiers: Whole = 0


class Attack(March):
    kind = "attack"


class Support(March):
    kind = "support"


class AgentOrder(Order):
    amounts = ("agents",)

    agents: Whole = 0


class Counterintelligence(AgentOrder):
    kind = "counterintelligence"

    target: AnyCountry | None = None

    @property
    def guarded(self) -> str:
        return self.target or self.author


class Spy(AgentOrder):
    kind = "spy"

    target: OtherCountry
    topic: Topic


class Sabotage(AgentOrder):
    kind = "sabotage"

    target: OtherCountry


class Ally(Order):
    kind = "ally"

    name: Words
    members: Annotated[list[AnyCountry], Field(min_length=2), Distinct]


class LeaveAlliance(Order):
    kind = "leave_alliance"


class Peace(Aimed):
    kind = "peace"


class Embargo(Aimed):
    kind = "embargo"


class LiftEmbargo(Aimed):
    kind = "lift_embargo"


class Quarantine(Aimed):
    kind = "quarantine"


class LiftQuarantine(Aimed):
    kind = "lift_quarantine"


class Epidemic(GmOrder):
    kind = "epidemic"

    country: AnyCountry


ORDERS = (
    *(Budget, Research, Give, SellTech, BuyTech, Attack, Support, Counterintelligence, Spy, Sabotage),
    *(Ally, LeaveAlliance, Peace, Embargo, LiftEmbargo, Quarantine, LiftQuarantine, Epidemic),
)
