"""What refuses a sheet, beyond each order's own checks."""

from collections.abc import Iterator

from ...common.checking import repeats
from ...common.orders import Adjust, End, Retire
from ...core.events import GM
from ...core.orders import Order, Problem, Sheet
from ...core.text import Message, Text
from .orders import Embargo, LiftEmbargo, LiftQuarantine, Quarantine
from .world import FALLEN, Nations

BOTH_WAYS = Text(
    "the sheet both imposes and lifts this measure; keep one of the two",
    "приказы и вводят, и снимают эту меру; оставьте один из двух",
)


def forbids(world: Nations, order: Order) -> Iterator[Message]:
    for id in order.countries():
        if world.countries[id].eliminated:
            yield FALLEN(country=id)


def check(world: Nations, sheet: Sheet) -> Iterator[Problem]:
    if sheet.author == GM:
        yield from repeats(sheet.of(Adjust), lambda order: order.path)
        yield from repeats(sheet.of(Retire), lambda order: order.country)
        yield from repeats(sheet.of(End))
    for impose, lift in ((Embargo, LiftEmbargo), (Quarantine, LiftQuarantine)):
        if lifts := sheet.of(lift):
            imposed = {order.target for order in sheet.of(impose)}
            yield from (Problem(order.place, BOTH_WAYS()) for order in lifts if order.target in imposed)
