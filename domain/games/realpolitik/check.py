"""What refuses a sheet, beyond each order's own checks."""

from collections.abc import Iterator

from ...core.events import GM
from ...core.orders import Order, Problem, Sheet
from ...core.text import Message, Text
from .orders import (
    Attack,
    Bomb,
    Deed,
    SellArms,
    Station,
    Withdraw,
)
from .rules import GROUND, some
from .world import Globe, Power

JUST_FELL = Text(
    "your government has just fallen, so you can hand in no sheet this turn",
    "ваше правительство только что пало: в этом ходу приказы не принимаются",
)
NOT_IN_OPENING = Text(
    "in the opening a country can only build and speak", "при подготовке можно только строить и делать заявления"
)
NOT_YOUR_MOVE = Text(
    "only the mover can give this order, and that is {mover:name}",
    "этот приказ отдают только в свой ход, а сейчас ходит {mover:name}",
)
NOT_HERE = Text(
    "this campaign has no {thing:word}: its house rules give it no price",
    "{thing:word}: в этой партии такого нет — в её правилах не указана цена",
)
OCCUPIED = Text(
    "an occupied country cannot build, recruit anything but infantry, station units, bomb, or attack another",
    "под оккупацией нельзя строить, набирать что-либо кроме пехоты, размещать войска, бомбить и атаковать других",
)
UNITS_THERE = Text(
    "you cannot strike {target:name} while you have units there; withdraw them all, and station none",
    "{target:name}: нельзя наносить удар, пока там ваши войска; выведите их все и не размещайте новых",
)
PINNED = Text(
    "rebels pin your troops: a ground strength of at most {free} may leave, but the sheet sends {sent}",
    "войска скованы повстанцами: уйти могут наземные части силой не больше {free}, а по приказам уходит {sent}",
)

Sortie = SellArms | Station | Bomb | Attack


def bars(world: Globe, author: str) -> Iterator[Message]:
    if author == world.mover and world.countries[author].fallen:
        yield JUST_FELL()


def forbids(world: Globe, order: Order) -> Iterator[Message]:
    """Anyone may speak at any time. Each other order says when it may be given."""
    if not isinstance(order, Deed):
        return
    if world.mover is None and not order.in_the_opening:
        yield NOT_IN_OPENING()
    elif world.mover not in (None, order.author) and not order.out_of_turn:
        yield NOT_YOUR_MOVE(mover=world.mover)
    elif world.countries[order.author].occupied_by and order.needs_freedom():
        yield OCCUPIED()
    for thing in order.things():
        if thing not in world.rules.building_prices and thing not in world.rules.goods:
            yield NOT_HERE(thing=thing)


def check(world: Globe, sheet: Sheet) -> Iterator[Problem]:
    if sheet.author != GM:
        yield from _strikes_on_hosts(world.countries[sheet.author], sheet)
        yield from _breach_of_pinning(world.countries[sheet.author], sheet)


def _strikes_on_hosts(country: Power, sheet: Sheet) -> Iterator[Problem]:
    emptied = {
        order.target
        for order in sheet.of(Withdraw)
        if not order.units or order.units == some(country.abroad.get(order.target, {}))
    }
    hosts = (country.abroad.keys() - emptied) | {order.target for order in sheet.of(Station)}
    for order in sheet.orders:
        if isinstance(order, Attack | Bomb) and order.target in hosts:
            yield Problem(order.place, UNITS_THERE(target=order.target))


def _breach_of_pinning(country: Power, sheet: Sheet) -> Iterator[Problem]:
    sorties = [order for order in sheet.orders if isinstance(order, Sortie) and some(order.units, GROUND)]
    sent = sum(country.rules.strength(order.units, GROUND) for order in sorties)
    if country.pinned and sent > country.free_to_leave:
        yield Problem(sorties[-1].place, PINNED(free=country.free_to_leave, sent=sent))
