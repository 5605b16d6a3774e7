"""Step 1: gifts. Step 4: building, recruiting and funding rebels. Step 5: the arms trade."""

from ...core.events import Events
from .events.economy import BuildingPaidFor, EnterprisesBuilt, MoneyGiven, PlantsBuilt
from .events.rebels import RebelsFunded
from .events.troops import ArmsPaidFor, ArmsSold, UnitsRecruited
from .orders import Build, BuyArms, FundRebels, Give, Recruit, SellArms
from .rules import PLANTS
from .world import Move, by_seat


def give(turn: Move) -> Events:
    for gift in by_seat(turn, Give):
        given = MoneyGiven(country=gift.author, receiver=gift.to, money=gift.money)
        yield given.to(gift.author, gift.to).because(gift)


def build(turn: Move) -> Events:
    for order in by_seat(turn, Build):
        country, building, count = order.author, order.building, order.count
        price = turn.world.rules.building_prices[building]
        paid = BuildingPaidFor(country=country, building=building, count=count, price=price, cost=count * price)
        yield paid.privately().because(order)
        if building in PLANTS:
            yield PlantsBuilt(country=country, building=building, count=count).privately().because(order)
        else:
            yield EnterprisesBuilt(country=country, building=building, count=count).to_all().because(order)


def recruit(turn: Move) -> Events:
    for order in turn.orders(Recruit):
        for unit, count in order.units.items():
            price = turn.world.rules.unit_prices[unit]
            recruited = UnitsRecruited(country=order.author, unit=unit, count=count, price=price, cost=count * price)
            yield recruited.privately().because(order)


def fund_rebels(turn: Move) -> Events:
    for order in turn.orders(FundRebels):
        bands, price = order.rebels // turn.world.rules.rebel_band, turn.world.rules.rebel_band_price
        funded = RebelsFunded(
            country=order.author, target=order.target, rebels=order.rebels, bands=bands, price=price, cost=bands * price
        )
        yield funded.privately().because(order)


def sell_arms(turn: Move) -> Events:
    bids = {bid.author: bid for bid in by_seat(turn, BuyArms)}
    for offer in turn.orders(SellArms):
        if (bid := bids.get(offer.to)) and (bid.units, bid.price) == (offer.units, offer.price):
            yield from _sale(offer, bids.pop(offer.to))
        elif offer.price == 0:
            yield from _sale(offer)
        else:
            yield turn.void(offer, "no_deal")
    yield from (turn.void(bid, "no_deal") for bid in bids.values())


def _sale(offer: SellArms, *bid: BuyArms) -> Events:
    seller, buyer, price = offer.author, offer.to, offer.price
    yield ArmsSold(country=seller, buyer=buyer, units=offer.units, price=price).to_all().because(offer, *bid)
    if price:
        yield ArmsPaidFor(country=buyer, seller=seller, price=price).to(seller, buyer).because(offer, *bid)
