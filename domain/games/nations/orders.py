"""The orders of Nations: what each says, what it costs, and when it is refused."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from ...core.models import Distinct, Words
from ...core.orders import AnyCountry, Expense, GmOrder, Order, OtherCountry, Prompt, Review, free
from ...core.quantities import Positive, Whole
from ...core.text import Message, Text
from . import prompts
from .rules import Tech, Topic
from .world import Nation, Nations

NationReview = Review[Nations, Nation]

OVER_THE_CAP = Text(
    "{line:word} may get at most {cap} for each inhabitant, {most} in all",
    "на статью «{line:word}» можно выделить не больше {cap} на жителя, всего {most}",
)
CANNOT_SELL = Text(
    "your {tech:word} is level {level}, so you cannot sell a higher one",
    "ваш уровень технологии «{tech:word}» — {level}, продать более высокий нельзя",
)
NOTHING_TO_BUY = Text(
    "your {tech:word} is already level {level}; buy a higher one",
    "ваш уровень технологии «{tech:word}» уже {level}; купить можно только более высокий",
)
NOT_A_MEMBER = Text("list your own country among the members", "укажите среди участников и свою страну")
NO_ALLIANCE = Text("you are in no alliance", "вы не состоите в союзе")
NOT_AT_WAR = Text("you are not at war with {target:name}", "у вас нет войны со страной {target:name}")


class Budget(Order):
    kind = "budget"
    prompt = prompts.BUDGET
    one_per = ()

    medicine: Whole = 0
    industry: Whole = 0
    science: Whole = 0
    army: Whole = 0

    @property
    def lines(self) -> dict[str, int]:
        return {"medicine": self.medicine, "industry": self.industry, "science": self.science, "army": self.army}

    def cost(self, review: NationReview) -> Iterable[Expense]:
        yield self.takes(sum(self.lines.values()), "treasury")

    def faults(self, review: NationReview) -> Iterable[Message]:
        if (cap := review.world.rules.funding_cap) is not None:
            most = cap * review.country.population
            yield from (OVER_THE_CAP(line=line, cap=cap, most=most) for line, sum in self.lines.items() if sum > most)


class Research(Order):
    kind = "research"
    prompt = prompts.RESEARCH
    cost = free
    one_per = ()

    # The list may be very long, and wrong throughout.
    techs: Annotated[list[Tech], Field(fail_fast=True)]


class Give(Order):
    kind = "give"
    prompt = prompts.GIVE
    one_per = ("to",)
    amounts = ("money", "territory")

    to: OtherCountry
    money: Whole = 0
    territory: Whole = 0

    def cost(self, review: NationReview) -> Iterable[Expense]:
        yield self.takes(self.money, "treasury")
        yield self.takes(self.territory, "territory")


class SellTech(Order):
    kind = "sell_tech"
    prompt = prompts.SELL_TECH
    cost = free
    one_per = ("to", "tech")

    to: OtherCountry
    tech: Tech
    level: Positive
    price: Whole = 0

    def faults(self, review: NationReview) -> Iterable[Message]:
        if self.level > (level := review.country.techs[self.tech]):
            yield CANNOT_SELL(tech=self.tech, level=level)


class BuyTech(Order):
    kind = "buy_tech"
    prompt = prompts.BUY_TECH
    one_per = ("tech",)

    seller: OtherCountry
    tech: Tech
    level: Positive
    price: Whole = 0

    def cost(self, review: NationReview) -> Iterable[Expense]:
        yield self.takes(self.price, "treasury")

    def faults(self, review: NationReview) -> Iterable[Message]:
        if self.level <= (level := review.country.techs[self.tech]):
            yield NOTHING_TO_BUY(tech=self.tech, level=level)


class Aimed(Order):
    one_per = ("target",)

    target: OtherCountry


class March(Aimed):
    amounts = ("soldiers",)

    soldiers: Whole = 0

    def cost(self, review: NationReview) -> Iterable[Expense]:
        yield self.takes(self.soldiers, "soldiers")


class Attack(March):
    kind = "attack"
    prompt = prompts.ATTACK


class Support(March):
    kind = "support"
    prompt = prompts.SUPPORT


class AgentOrder(Order):
    amounts = ("agents",)

    agents: Whole = 0

    def cost(self, review: NationReview) -> Iterable[Expense]:
        yield self.takes(self.agents * review.world.rules.agent_price, "treasury")


class Counterintelligence(AgentOrder):
    kind = "counterintelligence"
    prompt = prompts.COUNTERINTELLIGENCE
    one_per = ("guarded",)

    target: AnyCountry | None = None

    @property
    def guarded(self) -> str:
        return self.target or self.author


class Spy(AgentOrder):
    kind = "spy"
    prompt = prompts.SPY
    one_per = ("target", "topic")

    target: OtherCountry
    topic: Topic


class Sabotage(AgentOrder):
    kind = "sabotage"
    prompt = prompts.SABOTAGE
    one_per = ("target",)

    target: OtherCountry


class Ally(Order):
    kind = "ally"
    prompt = prompts.ALLY
    cost = free
    one_per = ()

    name: Words
    members: Annotated[list[AnyCountry], Field(min_length=2), Distinct]

    def faults(self, review: NationReview) -> Iterable[Message]:
        if self.author not in self.members:
            yield NOT_A_MEMBER()


class LeaveAlliance(Order):
    kind = "leave_alliance"
    prompt = prompts.LEAVE_ALLIANCE
    cost = free
    one_per = ()

    def faults(self, review: NationReview) -> Iterable[Message]:
        if not review.country.alliance:
            yield NO_ALLIANCE()


class Peace(Aimed):
    kind = "peace"
    prompt = prompts.PEACE
    cost = free

    def faults(self, review: NationReview) -> Iterable[Message]:
        if self.target not in review.country.wars:
            yield NOT_AT_WAR(target=self.target)


class Embargo(Aimed):
    kind = "embargo"
    prompt = prompts.EMBARGO
    cost = free


class LiftEmbargo(Aimed):
    kind = "lift_embargo"
    prompt = prompts.LIFT_EMBARGO
    cost = free


class Quarantine(Aimed):
    kind = "quarantine"
    prompt = prompts.QUARANTINE
    cost = free


class LiftQuarantine(Aimed):
    kind = "lift_quarantine"
    prompt = prompts.LIFT_QUARANTINE
    cost = free


class Epidemic(GmOrder):
    kind = "epidemic"
    prompt = Prompt(
        Text("Start an epidemic", "Начать эпидемию"),
        Text("Everyone is told where it begins.", "Все узнают, где она началась."),
        {"country": prompts.COUNTRY},
    )
    one_per = ("country",)

    country: AnyCountry


ORDERS = (
    *(Budget, Research, Give, SellTech, BuyTech, Attack, Support, Counterintelligence, Spy, Sabotage),
    *(Ally, LeaveAlliance, Peace, Embargo, LiftEmbargo, Quarantine, LiftQuarantine, Epidemic),
)
