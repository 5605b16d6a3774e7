"""What a sheet would bring, by the payout's own formulas and from what its author knows."""

from collections.abc import Iterator

from ...core.orders import Sheet
from ...core.state import State
from ...core.text import Message, Text
from .orders import Attack, Build, BuyArms, Recruit, Station
from .payout import Market
from .rules import ENTERPRISES, NEEDS
from .world import Globe

EARNINGS = Text(
    "Earnings: {after} a round instead of {before}, if nobody else builds and the bans stay as they are.",
    "Выручка: {after} за круг вместо {before}, если никто больше не построит и запреты не изменятся.",
)
PLANT = Text("From the next round you can make {unit:word}.", "Со следующего круга можно выпускать {unit:word}.")
STRENGTH = Text("{order:order}: a strength of {strength}.", "{order:order}: сила {strength}.")


def forecast(world: Globe, sheet: Sheet) -> Iterator[Message]:
    if built := [order for order in sheet.of(Build) if order.building in ENTERPRISES]:
        before, after = (
            Market(one).earnings(one.countries[sheet.author]).earnings for one in (world, _with(world, built))
        )
        yield EARNINGS(before=before, after=after)
    ordered = {order.building for order in sheet.of(Build)}
    yield from (PLANT(unit=unit) for unit, plant in NEEDS.items() if plant in ordered)
    for order in sheet.orders:
        if isinstance(order, Recruit | BuyArms | Attack | Station):
            yield STRENGTH(order=order.written(), strength=world.rules.strength(order.units))


def _with(world: Globe, built: list[Build]) -> Globe:
    tree, author = world.state.tree, built[0].author
    enterprises = dict(world.countries[author].enterprises)
    for order in built:
        enterprises[order.building] += order.count
    own = tree["countries"][author] | {"enterprises": enterprises}
    return Globe(State(tree | {"countries": tree["countries"] | {author: own}}))
