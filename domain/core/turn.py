"""What a rule may read while a turn is resolved."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from .dice import Dice
from .events import Event, Told
from .orders import Kind, Order, Setting, Sheet
from .outcomes import OrderVoided

Happening = TypeVar("Happening", bound=Event)


class Turn(Generic[Setting]):
    def __init__(self, world: Setting, number: int, dice: Dice) -> None:
        self.world = world
        self.number = number
        self.dice = dice
        # The authors of the turn's first sheets, in the order in which those were sent.
        self.arrival: list[str] = []
        self._orders: dict[type[Order], list[Any]] = defaultdict(list)
        self._events: dict[type[Event], list[Any]] = defaultdict(list)
        self._void: set[int] = set()

    def orders(self, kind: type[Kind]) -> list[Kind]:
        """The orders of a kind that are not void: by stage, then by their authors' ids, then as written."""
        given = self._orders.get(kind, ())
        return [order for order in given if id(order) not in self._void] if self._void else list(given)

    def given_by(self, author: str, kind: type[Kind]) -> list[Kind]:
        """One country's orders of a kind, void or not."""
        return [order for order in self._orders.get(kind, ()) if order.author == author]

    def happened(self, kind: type[Happening]) -> list[Happening]:
        """This turn's events of a kind, so far."""
        return self._events[kind]

    def void(self, order: Order, reason: str) -> Told:
        """The order cannot be carried out. The reason is a key of the glossary, and must give no secret away."""
        self._void.add(id(order))
        return OrderVoided(author=order.author, order=order.written(), reason=reason).to(order.author).because(order)

    def take(self, sheets: Sequence[Sheet]) -> None:
        if not self.world.paused:
            self.arrival = [sheet.author for sheet in sheets]
        for sheet in sorted(sheets, key=lambda sheet: sheet.author):
            for order in sheet.orders:
                self._orders[type(order)].append(order)

    def record(self, event: Event) -> None:
        event.apply(self.world.state)
        self._events[type(event)].append(event)
