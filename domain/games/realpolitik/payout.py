"""The payout at a round's start: sales, the penalty for bans, and tribute."""

from fractions import Fraction

from ...core.events import Events, at_once
from ...core.quantities import Number, thousandths
from .events.economy import BansApplied, EarningsForfeited, EarningsReckoned, IncomeBanked, Sale, TributePaid
from .rules import MADE_BY, Good
from .world import Globe, Power


def pay_out(world: Globe, round: int) -> Events:
    yield from apply_bans(world, round)
    yield from earn(world, round)
    yield from pay_tribute(world)
    for country in world.countries.values():
        if country.income:
            yield IncomeBanked(country=country.id, income=country.income).privately()


def apply_bans(world: Globe, round: int) -> Events:
    goods = world.rules.goods
    for country in world.countries.values():
        banned = sorted(good for good in goods if max(country.sanctions[good], country.blockades[good]) >= round)
        if banned or country.banned:
            yield BansApplied(country=country.id, goods=banned).to_all()


def earn(world: Globe, round: int) -> Events:
    market = Market(world)
    for country in world.countries.values():
        if country.fallen:
            yield EarningsForfeited(country=country.id, fell_in=round - 1).to_all()
        else:
            yield market.earnings(country).to_all()


class Market:
    """The world's enterprises, counted once for the whole payout."""

    def __init__(self, world: Globe) -> None:
        self.rules = world.rules
        self.goods = world.rules.goods
        self.everyone = {good: world.makers(good) for good in self.goods}
        self.banned = dict.fromkeys(self.goods, 0)
        for country in world.countries.values():
            for good in country.banned:
                self.banned[good] += country.enterprises[MADE_BY[good]]

    def earnings(self, country: Power) -> EarningsReckoned:
        sales, penalty = self._sales(country), self._penalty(country)
        total = sum(Fraction(sale.pool * sale.own, sale.market) for sale in sales)
        earnings = thousandths(total * (1 - penalty) if penalty else total)
        return EarningsReckoned(country=country.id, sales=sales, total=total, penalty=penalty, earnings=earnings)

    def _sales(self, country: Power) -> list[Sale]:
        return [
            Sale(good=good, pool=self.rules.pools[good], own=own, market=self._sellers(good))
            for good in self.goods
            if (own := country.enterprises[MADE_BY[good]]) and good not in country.banned
        ]

    def _sellers(self, good: Good) -> int:
        return self.everyone[good] - (self.banned[good] if self.rules.banned_goods_leave_market else 0)

    def _penalty(self, country: Power) -> Number:
        """A part of the other countries' banned shares. Whatever the house rules, it takes no more than all."""
        shares: Number = 0
        for good in self.goods:
            own = country.enterprises[MADE_BY[good]] if good in country.banned else 0
            if others := self.banned[good] - own:
                shares += Fraction(others, self.everyone[good])
        return min(self.rules.ban_penalty * shares, 1) if shares else 0


@at_once
def pay_tribute(world: Globe) -> Events:
    """So far each income is the country's own earnings: tribute received is not shared again."""
    share = world.rules.tribute
    for country in world.countries.values():
        if country.occupied_by and (money := thousandths(country.income * share)):
            yield TributePaid(
                country=country.id, occupier=country.occupied_by, earnings=country.income, share=share, money=money
            ).to_all()
