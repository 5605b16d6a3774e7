"""What every bot keeps track of, so that its sheet is accepted."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from ....core.game import Chance, Style
from ....core.models import Json
from ....core.quantities import Number, whole
from ..battle import units_worth
from ..rules import GROUND, UNITS, Building, Unit, Units, some
from ..world import Globe, Power

Orders = Iterator[Json]


class Player(ABC):
    """Money and units are taken off as orders are written. An order for nothing is not written."""

    def __init__(self, world: Globe, me: Power, style: Style, chance: Chance) -> None:
        self.world, self.rules, self.me, self.style, self.chance = world, world.rules, me, style, chance
        self.rivals = [country for country in world.countries.values() if country is not me]
        self.money = me.treasury
        self.forces = dict(me.forces)
        self.free_to_leave = me.free_to_leave

    @abstractmethod
    def opening(self) -> Orders: ...

    @abstractmethod
    def move(self) -> Orders: ...

    @abstractmethod
    def any_turn(self) -> Orders: ...

    def buy(self, count: int, price: Number) -> int:
        """As many of them as it can pay for."""
        count = max(min(count, whole(self.money, over=price)), 0)
        self.money -= count * price
        return count

    def on_sale(self, buildings: Iterable[Building]) -> list[Building]:
        return [building for building in buildings if building in self.rules.building_prices]

    def build(self, building: Building, count: int) -> Orders:
        if not self.me.barred_from(building) and (count := self.buy(count, self.rules.building_prices[building])):
            yield {"order": "build", "building": building, "count": count}

    def recruit(self, unit: Unit, count: int) -> Orders:
        if count := self.buy(count, self.rules.unit_prices[unit]):
            yield {"order": "recruit", unit: count}

    def fund_rebels(self, target: Power, bands: int) -> Orders:
        if bands := self.buy(bands, self.rules.rebel_band_price):
            yield {"order": "fund_rebels", "target": target.id, "rebels": bands * self.rules.rebel_band}

    def propose(self, kind: str, **terms: object) -> Orders:
        if (name := f"{self.me.name}-{self.world.turn + 1}") not in self.world.motions:
            yield {"order": "propose", "name": name, "kind": kind, **terms}

    def recruitable(self) -> list[Unit]:
        return ["infantry"] if self.me.occupied_by else [unit for unit in UNITS if self.me.can_recruit(unit)]

    def send(self, wanted: Units) -> Json:
        """As many of these units as may leave home, as the keys of an order."""
        sent: Units = {}
        for unit, count in wanted.items():
            each = self.rules.unit_strength[unit]
            sent[unit] = min(count, self.forces[unit], self.free_to_leave // each if unit in GROUND else count)
            self.forces[unit] -= sent[unit]
            self.free_to_leave -= sent[unit] * each if unit in GROUND else 0
        return some(sent)

    def send_strength(self, strength: int, kinds: Iterable[Unit]) -> Json:
        """Units of these kinds, the first kind first, until they have this strength."""
        sent: Json = {}
        for unit in kinds:
            if strength > 0:
                sent |= self.send({unit: units_worth(strength, self.rules.unit_strength[unit])})
                strength -= sent.get(unit, 0) * self.rules.unit_strength[unit]
        return sent
