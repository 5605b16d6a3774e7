"""Bots that play to win, and the cautious one that minds an absent player's country."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from ....core.game import Style
from ....core.quantities import Number, whole
from ..battle import muster, strength_of, units_worth
from ..motions import Motion
from ..rules import BUILDINGS, GROUND, MADE_BY, NEEDS, PLANTS, UNITS, Choice, Good, Unit, some
from ..world import Power
from .player import Orders, Player


class Plan(NamedTuple):
    """In percent of the treasury: the least and the most for the army, and what is left unspent."""

    least: int
    most: int
    saved: int


PLANS: dict[Style, Plan] = {
    "cautious": Plan(10, 40, 25),
    "builder": Plan(25, 80, 0),
    "schemer": Plan(25, 70, 0),
    "raider": Plan(40, 85, 0),
}
# An investment is split into about so many lots, each placed where it then pays best.
LOTS = 12


class Minister(Player):
    def opening(self) -> Orders:
        return self.invest()

    def move(self) -> Orders:
        if self.me.occupied_by:
            yield from self.resist()
            return
        if self.style == "raider":
            yield from self.hold_conquests()
            yield from self.conquer()
        if self.style == "schemer":
            yield from self.undermine()
        yield from self.arm()
        yield from self.invest()

    def any_turn(self) -> Orders:
        if self.style == "cautious":
            return
        for name in self.world.open_motions():
            if self.me.id not in (motion := self.world.motions[name])["votes"]:
                yield {"order": "vote", "motion": name, "choice": self.opinion(motion)}

    # Money.

    def invest(self) -> Orders:
        """Money counts for nothing at the end, so all that is not saved goes into enterprises."""
        self.money -= Fraction(self.me.treasury * PLANS[self.style].saved, 100)
        prices = {good: self.rules.building_prices[MADE_BY[good]] for good in self.rules.goods if self.can_sell(good)}
        foreign = {good: self.competitors(good) for good in prices}
        bought: Counter[Good] = Counter()

        def gain_for_the_price(good: Good) -> Fraction:
            market = foreign[good] + self.me.enterprises[MADE_BY[good]] + bought[good]
            return Fraction(self.rules.pools[good] * foreign[good], market * (market + 1) * prices[good])

        budget = self.money
        while affordable := [good for good, price in prices.items() if price <= self.money]:
            good = max(affordable, key=gain_for_the_price)
            bought[good] += self.buy(max(whole(budget, over=LOTS * prices[good]), 1), prices[good])
        yield from ({"order": "build", "building": MADE_BY[good], "count": count} for good, count in bought.items())

    def can_sell(self, good: Good) -> bool:
        banned_to_the_end = max(self.me.sanctions[good], self.me.blockades[good]) > self.rules.rounds
        return self.rules.pools[good] > 0 and not (banned_to_the_end or self.me.barred_from(MADE_BY[good]))

    def competitors(self, good: Good) -> int:
        """The others' enterprises, and a guess at those that they will add before the payout."""
        money = sum(rival.income if self.world.round else self.rules.start_treasury for rival in self.yet_to_move())
        pools, price = self.rules.pools, self.rules.building_prices[MADE_BY[good]]
        guess = whole(money, pools[good], over=2 * sum(pools.values()) * price)
        return max(self.world.makers(good) - self.me.enterprises[MADE_BY[good]] + guess, 1)

    def yet_to_move(self) -> list[Power]:
        order = self.world.order
        return [self.world.countries[id] for id in order[order.index(self.me.id) + 1 :]] if order else self.rivals

    # The army.

    def arm(self) -> Orders:
        """Enough to match the strongest rival, within the plan's bounds."""
        plan, unit = PLANS[self.style], max(self.recruitable(), key=self.strength_for_the_price)
        if self.style != "cautious" and self.rules.strength(self.forces, GROUND) < self.rules.strength(self.forces) / 2:
            unit = max((unit for unit in self.recruitable() if unit in GROUND), key=self.strength_for_the_price)
        price = self.rules.unit_prices[unit]
        least, most = (whole(self.me.treasury, percent, over=100 * price) for percent in (plan.least, plan.most))
        lacking = units_worth(self.threat() - self.rules.strength(self.forces), self.rules.unit_strength[unit])
        if self.rivals and (lacking > 0 or self.world.round < self.rules.rounds):
            yield from self.recruit(unit, min(max(lacking, least), most))
        if self.style != "cautious" and self.tank_plant_pays():
            yield from self.build("tank_plant", 1)

    def strength_for_the_price(self, unit: Unit) -> Fraction:
        return Fraction(self.rules.unit_strength[unit], self.rules.unit_prices[unit])

    def tank_plant_pays(self) -> bool:
        to_spend = Fraction(self.me.income * PLANS[self.style].least * (self.rules.rounds - self.world.round), 100)
        saving = to_spend * (1 - self.strength_for_the_price("infantry") / self.strength_for_the_price("tanks"))
        return not self.me.can_recruit("tanks") and saving > self.rules.building_prices[NEEDS["tanks"]]

    def threat(self) -> int:
        """The strongest army that may attack before its next move. In the last round, few can."""
        free = [rival for rival in self.rivals if not rival.occupied_by]
        later = {rival.id for rival in self.yet_to_move()}
        armies = [self.ready(rival) for rival in free if rival.id in later]
        if self.world.round < self.rules.rounds:
            armies += [self.ready(rival) + self.unseen(rival) for rival in free if rival.id not in later]
        return max(armies, default=0)

    def ready(self, rival: Power, kinds: tuple[Unit, ...] = UNITS) -> int:
        """Its strength at home when it next moves, as far as is known."""
        return sum(self.rules.strength(units, kinds) for units in (rival.forces, rival.away, rival.incoming))

    def unseen(self, rival: Power) -> int:
        """A guess at the strength of one round's recruits: half its income, in infantry."""
        return whole(rival.income, self.strength_for_the_price("infantry"), over=2)

    # War.

    def resist(self) -> Orders:
        """A garrison need not be beaten, only worn down until it is too weak to stay."""
        garrison = self.rules.strength(self.world.garrison(self.me))
        if self.style != "cautious" and self.spare() > garrison - self.rules.garrison:
            yield {"order": "attack", "target": self.me.id, **self.send(some(self.forces))}
        budget = self.money if self.style != "cautious" else Fraction(self.money, 2)
        yield from self.recruit("infantry", whole(budget, over=self.rules.unit_prices["infantry"]))

    def spare(self, kinds: tuple[Unit, ...] = UNITS) -> int:
        """The strength that may leave home. Pinned troops may leave a part of a unit over, which is not counted."""
        infantry, tanks = (self.rules.unit_strength[unit] for unit in GROUND)
        ground = max(self.free_to_leave - infantry - tanks, 0) if self.me.pinned else self.free_to_leave
        return ground + self.rules.strength(self.forces, [unit for unit in kinds if unit not in GROUND])

    def hold_conquests(self) -> Orders:
        """Reinforce a garrison that could be thrown out. If it cannot be, leave nothing standing."""
        for host in (rival for rival in self.rivals if rival.occupied_by == self.me.id):
            lacking = self.rules.garrison - self.rules.strength(self.world.garrison(host)) + self.ready(host)
            if lacking > self.spare(GROUND):
                for building, count in some(host.enterprises | host.plants, BUILDINGS).items():
                    yield {"order": "demolish", "target": host.id, "building": building, "count": count}
            elif units := self.send_strength(lacking, GROUND):
                yield {"order": "station", "target": host.id, **units}

    def conquer(self) -> Orders:
        """The richest countries that it can take with strength to spare."""
        later = {rival.id for rival in self.yet_to_move()}
        for target in sorted(self.rivals, key=lambda rival: (-rival.income, self.chance.random())):
            if target.id in self.me.abroad or target.occupied_by or self.spare(GROUND) < self.rules.garrison:
                continue
            defence = strength_of(self.rules, muster(self.world, target, ["forces"]))
            needed = defence + 2 * self.rules.garrison + (0 if target.id in later else self.unseen(target))
            if needed <= self.spare(GROUND):
                order = {"order": "attack", "target": target.id, **self.send_strength(needed + needed // 4, GROUND)}
                raze = some(target.plants, PLANTS)
                yield order | {"occupy": True} | ({"raze": raze} if raze else {})

    # Intrigue.

    def undermine(self) -> Orders:
        """Topple the richest free rival if that can be afforded; else ask the UN to ban its goods."""
        free = [rival for rival in self.rivals if not rival.occupied_by]
        if (leader := max(free, key=lambda rival: rival.income, default=None)) is None:
            return
        rises_in = self.world.round + (leader not in self.yet_to_move())
        guard = self.ready(leader, GROUND) + (self.unseen(leader) if rises_in > self.world.round else 0)
        bands = guard // (self.rules.rebel_band * self.rules.rebel_strength) + 1
        in_time = rises_in <= self.rules.rounds and not leader.spared_in(rises_in) and not leader.fallen
        if in_time and bands * self.rules.rebel_band_price <= self.spare_money():
            yield from self.fund_rebels(leader, bands)
        elif leader.income > self.me.income:
            yield from self.propose("sanction", target=leader.id)

    def spare_money(self) -> Number:
        return self.money if self.world.round == self.rules.rounds else Fraction(self.money * 2, 3)

    def opinion(self, motion: Motion) -> Choice:
        """It wishes ill to those who earn more than it does."""
        if motion["kind"] == "statement":
            return "abstain"
        ahead = self.world.countries[motion["target"]].income > self.me.income
        return "yes" if ahead == (motion["kind"] == "sanction") else "no"
