"""What refuses a sheet, beyond each order's own checks."""

from collections.abc import Iterator

from ...common.checking import repeats
from ...common.orders import Adjust, End, Retire
from ...core.events import GM
from ...core.orders import Order, Problem, Sheet
from ...core.text import Message, Text
from .orders import BuyTech, Embargo, LiftEmbargo, LiftQuarantine, Quarantine, Research, SellTech
from .rules import TECHS
from .world import FALLEN, Nations

NOT_YET = Text(
    "{tech:word} came with version {version} of the rules, and this campaign is played by an earlier one",
    "технология «{tech:word}» появилась в версии правил {version}, а эта партия идёт по более ранней",
)
BOTH_WAYS = Text(
    "the sheet both imposes and lifts this measure; keep one of the two",
    "приказы и вводят, и снимают эту меру; оставьте один из двух",
)


def forbids(world: Nations, order: Order) -> Iterator[Message]:
    for id in order.countries():
        if world.countries[id].eliminated:
            yield FALLEN(country=id)
    if isinstance(order, (Research, SellTech, BuyTech)):
        named = order.techs if isinstance(order, Research) else [order.tech]
        if unknown := [tech for tech in named if not world.since(TECHS[tech])]:
            yield NOT_YET(tech=unknown[0], version=TECHS[unknown[0]])


def check(world: Nations, sheet: Sheet) -> Iterator[Problem]:
    if sheet.author == GM:
        yield from repeats(sheet.of(Adjust), lambda order: order.path)
        yield from repeats(sheet.of(Retire), lambda order: order.country)
        yield from repeats(sheet.of(End))
    for impose, lift in ((Embargo, LiftEmbargo), (Quarantine, LiftQuarantine)):
        if lifts := sheet.of(lift):
            imposed = {order.target for order in sheet.of(impose)}
            yield from (Problem(order.place, BOTH_WAYS()) for order in lifts if order.target in imposed)
