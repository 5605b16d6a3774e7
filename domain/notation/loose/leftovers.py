"""What a message's likeliest reading passes over, and which of its figures that reading accounts for."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from ...core.models import Json
from ...core.quantities import Number
from ...core.state import Path
from ...core.text import excerpt
from ..drafts import Plan, binds_of
from ..tables import PASS
from .meanings import Meaning, Search
from .pieces import Piece
from .prose import Mention
from .readings import Region
from .stretches import Stretch

MOST_ORDERS = 40
# The signs by which a stretch with a thing or a figure in it may yet be talk.
EXCUSES = frozenset(
    ["denied", "later", "earlier", "have", "keep", "total", "reported", "idle", "as it is", "no order", "question"]
)
# A stretch with any other sign may well be talk.
PLAIN = frozenset(["item", "adding", "more", "willing", "now", "after a colon"])


class Leftovers:
    def __init__(self, search: Search, regions: Sequence[Region]) -> None:
        self.search, self.trials = search, search.trials
        self.meanings = [meaning for region in regions for meaning in region.readings[0].meanings]
        pieces = [piece for meaning in self.meanings for piece in (*meaning.frame.pieces, *meaning.way.loans)]
        self.used = {at for piece in pieces for at in range(piece.start, piece.end)}
        # The places of the author's own words: names, and the texts of letters.
        self.quoted = {at for each in pieces if each.sort in ("speech", "label") for at in range(each.start, each.end)}
        self.plans = [plan for each in self.meanings for plan in each.planned.plans if plan.order["order"] != PASS]
        self.orders = [plan.order for plan in self.plans]
        self.values = {each for order in self.orders for bind in binds_of(order) for each in bind}
        # A correction is used where the amount that it corrects is.
        self._corrected = {
            correction.at
            for at, correction in search.corrections.items()
            if any(piece.is_corrected for piece in pieces if piece.start <= at < piece.end)
        }
        self.used |= self._corrected

    def excerpt(self, start: int, end: int) -> str:
        return excerpt(self.search.prose.said(start, end))

    def places_of(self, meaning: Meaning) -> range:
        """Those of the stretches that it stands in."""
        at = self.search.stretches.at
        return range(at[meaning.start].start, at[meaning.end - 1].end)

    def is_in_use(self, stretch: Stretch) -> bool:
        return not self.used.isdisjoint(stretch.places)

    def has_changed(self, turn: Stretch) -> bool:
        """Whether the reading takes up a second thought: by a corrected value, or by leaving out what is above."""
        dropped = (each for each in self.search.stretches.all[: turn.index] if not self.is_in_use(each))
        has_corrected = any(at >= turn.whole.start for at in self._corrected)
        return has_corrected or any(each.is_changed and (each.things or "called off" in each.signs) for each in dropped)

    def above(self, stretch: Stretch) -> list[Meaning]:
        return [each for each in self.meanings if each.end <= stretch.start]

    def numbers(self, places: range) -> list[Mention]:
        prose = self.search.prose
        return [
            each for each in prose.numbers if each.start in places and not {each.start} & (self.used | prose.asides)
        ]

    def odd_numbers(self, places: range) -> list[Mention]:
        """Those that no order, price or figure of the author's accounts for. A sum that adds up speaks for itself."""
        prose = self.search.prose
        plain = (each for each in self.numbers(places) if "=" not in prose.spelled[each.start : each.end])
        return [each for each in plain if not (self.is_explained(each) or self.is_held(each))]

    def things(self, places: range) -> list[Mention]:
        own = "country", self.trials.author
        things = (each for each in self.search.prose.things if each.start in places and each[2:] != own)
        return [each for each in things if self.used.isdisjoint(range(each.start, each.end))]

    def is_explained(self, number: Mention) -> bool:
        return isinstance(number.value, Number) and _is_among(number.value, self._figures)

    def is_a_price(self, number: Mention) -> bool:
        return isinstance(number.value, Number) and _is_among(number.value, self._prices)

    @cached_property
    def shares(self) -> set[int]:
        """Where a share is passed over that is more than a small word, such as "all", which talk is full of."""
        prose = self.search.prose
        found = {at for at, shares in prose.shares.items() if not prose.is_small(at, shares[0][0])}
        return found - self.used

    @cached_property
    def spare(self) -> dict[Stretch, list[Piece]]:
        """The pieces that no order has, in each stretch."""
        found: dict[Stretch, list[Piece]] = {}
        for piece in (piece for pieces in self.search.pieces.values() for piece in pieces):
            if self.used.isdisjoint(range(piece.start, piece.end)) and piece.sort not in ("speech", "label"):
                found.setdefault(self.search.stretches.at[piece.start], []).append(piece)
        return found

    @cached_property
    def owned(self) -> set[int]:
        """The places that an order has as its own, and does not merely borrow."""
        return {at for each in self.meanings for piece in each.frame.pieces for at in range(piece.start, piece.end)}

    @cached_property
    def makers(self) -> set[str]:
        """The kinds of order that name a thing and no country."""
        sorts = {sense.kind: {sense.sort(key) for key in sense.rule.slots} for sense in self.search.pieces}
        return {kind for kind, each in sorts.items() if "thing" in each and "country" not in each}

    @cached_property
    def overspent(self) -> set[Path]:
        spent = self.trials.spent([plan.order for plan in self.plans if not plan.rests][:MOST_ORDERS])
        return {purse for purse, amount in spent.items() if amount > self.trials.held(purse)}

    def is_repeated(self, plan: Plan) -> bool:
        """Whether another part of the message gives an order that does not go with this one."""
        order, notation = plan.order, self.search.prose.reader.grammar.notation
        kin = [
            each.order
            for each in self.plans[:MOST_ORDERS]
            if each is not plan and each.order["order"] == order["order"] and not (each.is_copy or plan.is_copy)
        ]
        if order["order"] in (*notation.merged, *notation.everyday.joined):
            return any(each.keys() == order.keys() and list not in map(type, each.values()) for each in kin)
        return any(each == order or self.trials.clash(each, order) for each in kin)

    def is_held(self, number: Mention) -> bool:
        """Whether it is one of the author's own figures."""
        own = self.trials.world.state.tree["countries"].get(self.trials.author, {})
        return any(number.value == value for _, value in binds_of(own) if type(value) is not bool)

    def cost_before(self, at: int) -> Number | None:
        """That of the order that ends just there."""
        for meaning in self.meanings:
            end = max([meaning.end, *(loan.end for loan in meaning.way.loans if loan.start == meaning.end)])
            if end <= at and self.search.prose.is_small(end, at - 1):
                return next(iter(self.trials.spent([plan.order for plan in meaning.planned.plans]).values()), None)
        return None

    @cached_property
    def _figures(self) -> set[object]:
        """What an author may note beside the orders: a price, or what is had or left."""
        held = self.trials.held
        return self._prices | {figure for purse, spent in self._totals for figure in (held(purse), held(purse) - spent)}

    @cached_property
    def _prices(self) -> set[object]:
        """Each order's counts and costs, and the running totals."""
        figures = (figure for order in self.orders[:MOST_ORDERS] for figure in self._figures_of(order))
        return {*figures, *(spent for _, spent in self._totals)}

    @cached_property
    def _totals(self) -> list[tuple[Path, Number]]:
        orders = self.orders[:MOST_ORDERS]
        groups = [orders[:end] for end in range(1, len(orders) + 1)]
        groups += [
            [order for order in orders if order["order"] == kind] for kind in {order["order"] for order in orders}
        ]
        return [total for group in groups for total in self.trials.spent(group).items()]

    @cached_property
    def yielded(self) -> list[Number]:
        """What the orders come to, such as the soldiers for an army's money."""
        return [figure for order in self.orders for figure in self._yields(order)]

    def _yields(self, order: Json) -> Iterable[Number]:
        return self.search.prose.reader.grammar.notation.everyday.yields(order, self.trials.world, self.trials.author)

    def _figures_of(self, order: Json) -> Iterator[Number]:
        yield from self.trials.cost(order).values()
        yield from self._yields(order)
        for key, count in {"count": 1, **order}.items():
            if type(count) is int and (key in order or "building" in order):
                yield count
                for price in set(self.trials.prices(order, key).values()) - {1}:
                    yield from (price, price * count, price * 100, price * 1000)


def _is_among(figure: Number, figures: set[object]) -> bool:
    """It may leave its millions out."""
    return any(figure * scale in figures for scale in (1, 10**6))
