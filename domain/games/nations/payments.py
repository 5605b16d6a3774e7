"""Step 2: budgets, agents' pay, gifts and sales."""

from itertools import groupby

from ...core.events import Events, at_once
from ...core.quantities import split
from .events.economy import BudgetFunded, LandGiven, LandReceived, MoneyGiven, ResearchPlanned, TechnologySold
from .events.intrigue import AgentsHired
from .orders import Budget, BuyTech, Counterintelligence, Give, Research, Sabotage, SellTech, Spy
from .world import Nation, Year


def payments(turn: Year) -> Events:
    yield from fund_budgets(turn)
    yield from hire_agents(turn)
    yield from void_sealed_transfers(turn)
    yield from give(turn)
    yield from sell_technologies(turn)


def fund_budgets(turn: Year) -> Events:
    for budget in turn.orders(Budget):
        yield BudgetFunded(country=budget.author, **budget.lines).privately().because(budget)
    for plan in turn.orders(Research):
        yield ResearchPlanned(country=plan.author, queue=list(plan.techs)).privately().because(plan)


def hire_agents(turn: Year) -> Events:
    orders: list[Counterintelligence | Spy | Sabotage]
    orders = [*turn.orders(Counterintelligence), *turn.orders(Spy), *turn.orders(Sabotage)]
    for order in orders:
        price = turn.world.rules.agent_price
        hired = AgentsHired(country=order.author, agents=order.agents, price=price, cost=order.agents * price)
        yield hired.privately().because(order)


def void_sealed_transfers(turn: Year) -> Events:
    transfers: list[Give | SellTech | BuyTech] = [*turn.orders(Give), *turn.orders(SellTech), *turn.orders(BuyTech)]
    for order in transfers:
        if turn.world.sealed_off(order.author, order.countries()[0]):
            yield turn.void(order, "sealed_off")


@at_once
def give(turn: Year) -> Events:
    for gift in turn.orders(Give):
        if gift.money:
            yield (
                MoneyGiven(country=gift.author, receiver=gift.to, money=gift.money)
                .to(gift.author, gift.to)
                .because(gift)
            )
    for giver, gifts in groupby([gift for gift in turn.orders(Give) if gift.territory], lambda gift: gift.author):
        yield from _give_land(turn.world.countries[giver], list(gifts))


def _give_land(giver: Nation, gifts: list[Give]) -> Events:
    """People go with land."""
    km = {gift.to: gift.territory for gift in gifts}
    people = split(giver.population * sum(km.values()) // giver.territory, km)
    for gift in gifts:
        yield (
            LandGiven(
                country=giver.id,
                receiver=gift.to,
                km=gift.territory,
                people=people[gift.to],
                territory=giver.territory,
                population=giver.population,
            )
            .privately()
            .because(gift)
        )
        yield LandReceived(country=gift.to, giver=giver.id, km=gift.territory, people=people[gift.to]).privately()


def sell_technologies(turn: Year) -> Events:
    bids = {(bid.seller, bid.author, bid.tech, bid.level, bid.price): bid for bid in turn.orders(BuyTech)}
    for offer in turn.orders(SellTech):
        if bid := bids.pop((offer.author, offer.to, offer.tech, offer.level, offer.price), None):
            sale = TechnologySold(
                country=offer.author, buyer=offer.to, tech=offer.tech, level=offer.level, price=offer.price
            )
            yield sale.to(offer.author, offer.to).because(offer, bid)
        else:
            yield turn.void(offer, "no_deal")
    yield from (turn.void(bid, "no_deal") for bid in bids.values())
