"""The random bot. It tries everything that the rules allow, so whole games of it test them."""

from fractions import Fraction
from typing import get_args

from ....core.models import Json
from ....core.quantities import thousandths, whole
from ..rules import ENTERPRISES, GROUND, PLANTS, UNITS, Choice, Unit, some
from ..world import Power
from .player import Orders, Player


class Jester(Player):
    def opening(self) -> Orders:
        for enterprise in self.chance.sample(self.on_sale(ENTERPRISES), 3):
            yield from self.build(enterprise, self.chance.randint(1, 4))

    def move(self) -> Orders:
        yield from self.spend()
        if self.maybe(0.1):
            yield {"order": "blockade", **self.goods(), "rounds": self.chance.randint(1, 2)}
        if self.me.occupied_by and self.maybe(0.6) and (units := self.detach(UNITS)):
            yield {"order": "attack", "target": self.me.id, **units}
        for rival in self.chance.sample(self.rivals, min(len(self.rivals), 3)):
            yield from self.sell_to(rival)
            yield from self.visit(rival) if rival.id in self.me.abroad or self.maybe(0.25) else self.strike(rival)
            if self.maybe(0.5 if rival.occupied_by else 0.15):
                yield from self.fund_rebels(rival, self.chance.randint(1, 12 if rival.occupied_by else 4))

    def any_turn(self) -> Orders:
        yield from self.debate()
        if self.maybe(0.05):
            yield {"order": "say", "text": f"{self.me.name}, {self.world.turn + 1}"}
        if not self.rivals:
            return
        rival = self.chance.choice(self.rivals)
        if self.maybe(0.05) and (money := thousandths(Fraction(self.money, 7))):
            self.money -= money
            yield {"order": "give", "to": rival.id, "money": money}
        if self.maybe(0.05):
            yield {"order": "say", "text": rival.name, "to": [rival.id]}
        if self.world.mover != self.me.id and self.maybe(0.3) and self.buy(1, 1):
            yield {"order": "buy_arms", "seller": self.world.mover, **self.usual_deal()}

    def maybe(self, odds: float) -> bool:
        return self.chance.random() < odds

    def goods(self) -> Json:
        return {} if self.maybe(0.3) else {"goods": self.chance.sample(self.rules.goods, self.chance.randint(1, 3))}

    def detach(self, kinds: tuple[Unit, ...]) -> Json:
        return self.send({unit: self.forces[unit] * self.chance.randint(0, 4) // 4 for unit in kinds})

    def usual_deal(self) -> Json:
        """A sale needs two equal orders and bots cannot talk, so they all know one deal."""
        return {"tanks": 1, "price": 1}

    def spend(self) -> Orders:
        if not self.me.occupied_by:
            if self.maybe(0.4):
                yield from self.build(self.chance.choice(self.on_sale(PLANTS)), 1)
            yield from self.build(self.chance.choice(self.on_sale(ENTERPRISES)), self.chance.randint(0, 3))
        for unit in self.recruitable():
            share = self.chance.choice([0, 2, 10, 25])
            yield from self.recruit(unit, whole(self.money, share, over=100 * self.rules.unit_prices[unit]))

    def debate(self) -> Orders:
        for name in self.world.open_motions()[:5]:
            if self.maybe(0.25):
                yield {"order": "vote", "motion": name, "choice": self.chance.choice(["yes", *get_args(Choice)])}
        if self.maybe(0.05):
            yield from self.propose("statement", text=self.me.name)
        elif self.maybe(0.05):
            yield from self.propose("lift", target=self.chance.choice(self.world.order), **self.goods())
        elif self.maybe(0.05) and self.rivals:
            target, rounds = self.chance.choice(self.rivals).id, self.chance.randint(1, 3)
            yield from self.propose("sanction", target=target, rounds=rounds, **self.goods())

    def sell_to(self, buyer: Power) -> Orders:
        if self.maybe(0.3) and self.send({"tanks": 1}):
            yield {"order": "sell_arms", "to": buyer.id, **self.usual_deal()}
        elif self.maybe(0.1) and (units := self.detach(("tanks", "aircraft", "missiles"))):
            yield {"order": "sell_arms", "to": buyer.id, **units}

    def visit(self, host: Power) -> Orders:
        if host.occupied_by == self.me.id and self.maybe(0.3):
            yield {"order": "demolish", "target": host.id, "building": self.chance.choice(self.rules.buildings)}
        if host.id in self.me.abroad and self.maybe(0.4):
            percent = self.chance.choice([0, 50, 95, 95])
            part = some({unit: count * percent // 100 for unit, count in self.me.abroad[host.id].items()})
            yield {"order": "withdraw", "target": host.id, **part}
        may_station = not self.me.occupied_by and host.occupied_by in (None, self.me.id)
        if may_station and self.maybe(0.5) and (units := self.detach(GROUND if host.occupied_by else UNITS)):
            yield {"order": "station", "target": host.id, **units}

    def strike(self, target: Power) -> Orders:
        if self.me.occupied_by:
            return
        if self.maybe(0.4) and (units := self.detach(("aircraft", "missiles"))):
            yield {"order": "bomb", "target": target.id, "building": self.chance.choice(self.rules.buildings), **units}
        if self.maybe(0.4) and (units := self.detach(UNITS)):
            order: Json = {"order": "attack", "target": target.id, **units, "occupy": self.maybe(0.7)}
            if self.maybe(0.4) and (first := some({unit: units.get(unit, 0) // 3 for unit in (*GROUND, "aircraft")})):
                order["lose_first"] = first
            if self.maybe(0.3):
                order["raze"] = {self.chance.choice(self.rules.buildings): self.chance.randint(1, 2)}
            yield order
