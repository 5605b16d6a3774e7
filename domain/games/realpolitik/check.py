"""When a sheet is refused, what it costs, and what its receipt remarks."""

from collections.abc import Hashable, Iterator

from ...common.checking import AT_ONESELF, repeats
from ...common.orders import Say
from ...core.events import GM
from ...core.orders import Expense, Order, Problem, Sheet
from ...core.quantities import Number
from ...core.text import Message, Text, excerpt
from .orders import (
    Attack,
    Bomb,
    Build,
    BuyArms,
    Demolish,
    FundRebels,
    Give,
    LateJoin,
    Propose,
    Recruit,
    SellArms,
    Station,
    Vote,
    Withdraw,
)
from .rules import BARRED_BY, GROUND, NEEDS, Rules, some
from .world import Globe, Power

SEATS_FIXED = Text(
    "nobody can join this game: its seats are fixed at the opening",
    "в эту игру нельзя войти позже: места распределяются при подготовке",
)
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
OCCUPIED = Text(
    "an occupied country cannot build, recruit anything but infantry, station units, bomb, or attack another",
    "под оккупацией нельзя строить, набирать что-либо кроме пехоты, размещать войска, бомбить и атаковать других",
)
HANDICAPPED = Text(
    "{building:word}: your handicap ({handicap:word}) bars it",
    "{building:word}: строить нельзя, у вас {handicap:word}",
)
NO_PLANT = Text(
    "to recruit {unit:word} you need a working {plant:word}; a plant works from the round after it is built",
    "{unit:word}: нужен действующий {plant:word}; завод работает со следующего раунда после постройки",
)
ODD_REBELS = Text("rebels are funded in multiples of {band}", "число повстанцев должно быть кратно {band}")
NOT_THE_MOVER = Text(
    "only the mover sells arms, and that is {mover:name}", "технику продают только в свой ход, а ходит {mover:name}"
)
NAME_USED = Text("there has been a motion “{name}”; choose another name", "резолюция «{name}» уже была; назовите иначе")
NOT_OCCUPIER = Text("you do not occupy {target:name}", "вы не оккупируете страну {target:name}")
TOO_FEW_THERE = Text("your units in {target:name}: only {units:#}", "{target:name}: там у вас только {units:#}")
NOBODY_THERE = Text("you have no units in {target:name}", "{target:name}: там нет ваших войск")
HELD_BY_ANOTHER = Text(
    "{target:name} is occupied by {occupier:name}, so nobody else can station units there",
    "{target:name} под оккупацией: размещать там войска может только {occupier:name}",
)
GROUND_ONLY = Text("only infantry and tanks can join a garrison", "в гарнизон берут только пехоту и танки")
NOT_IN_THE_ATTACK = Text(
    "more are to be lost first than attack: {unit:word}", "{unit:word}: в первых потерях указано больше, чем в атаке"
)
UNITS_THERE = Text(
    "you cannot strike {target:name} while you have units there; withdraw them all, and station none",
    "{target:name}: нельзя наносить удар, пока там ваши войска; выведите их все и не размещайте новых",
)
PINNED = Text(
    "rebels pin your troops: a ground strength of at most {free} may leave, but the sheet sends {sent}",
    "войска скованы повстанцами: уйти могут наземные части силой не больше {free}, а по приказам уходит {sent}",
)

WILL_OCCUPY = Text(
    "The attack on {target:name} will occupy it, if it wins with a ground strength of {needed} or more left.",
    "{target:name}: атака закончится оккупацией, если после победы уцелеют наземные войска силой от {needed}.",
)
CANNOT_OCCUPY = Text(
    "The attack on {target:name} cannot occupy it: its ground strength is {strength}, and a garrison needs {needed}.",
    "{target:name}: оккупации не будет — сила наземных войск в атаке {strength}, а гарнизону нужно {needed}.",
)
WILL_NOT_OCCUPY = Text(
    "The attack on {target:name} will not occupy it, even if it wins: the order does not say to occupy.",
    "{target:name}: оккупации не будет даже при победе — в приказе она не указана.",
)
WILL_RISE = Text(
    "The attack on {target:name} is an uprising: it occupies nothing, and its survivors stay at home.",
    "{target:name}: это восстание, оккупации не будет, уцелевшие останутся дома.",
)
WILL_NOT_RAZE = Text("So it will raze nothing.", "Поэтому ничего не будет снесено.")

IN_THE_OPENING = (Build, Say)
OUT_OF_TURN = (Give, BuyArms, Propose, Vote, Say)
Sortie = SellArms | Station | Bomb | Attack


def check(world: Globe, sheet: Sheet) -> Iterator[Problem]:
    if sheet.author == GM:
        yield from (Problem(order.place, SEATS_FIXED()) for order in sheet.of(LateJoin))
        return
    country = world.countries[sheet.author]
    if country.id == world.mover and country.fallen:
        yield Problem(None, JUST_FELL())
        return
    for order in sheet.orders:
        if fault := _untimely(world, order) or _forbidden_if_occupied(country, order) or _fault(world, country, order):
            yield Problem(order.place, fault)
    yield from repeats(sheet.of(Attack, Station, Withdraw, SellArms, BuyArms, Vote, Propose), _subject)
    yield from _strikes_on_hosts(country, sheet)
    yield from _breach_of_pinning(country, sheet)


def _untimely(world: Globe, order: Order) -> Message | None:
    if world.mover is None:
        return None if isinstance(order, IN_THE_OPENING) else NOT_IN_OPENING()
    return None if order.author == world.mover or isinstance(order, OUT_OF_TURN) else NOT_YOUR_MOVE(mover=world.mover)


def _forbidden_if_occupied(country: Power, order: Order) -> Message | None:
    forbidden = (
        isinstance(order, Build | Station | Bomb)
        or (isinstance(order, Recruit) and list(order.units) != ["infantry"])
        or (isinstance(order, Attack) and not order.uprising)
    )
    return OCCUPIED() if country.occupied_by and forbidden else None


def _fault(world: Globe, country: Power, order: Order) -> Message | None:
    match order:
        case Propose() if order.name in world.motions:
            return NAME_USED(name=excerpt(order.name))
        case Propose() if order.motion_kind == "sanction" and order.target == country.id:
            return AT_ONESELF()
        case BuyArms() if order.seller != world.mover:
            return NOT_THE_MOVER(mover=world.mover)
        case Build() if country.barred_from(order.building):
            return HANDICAPPED(building=order.building, handicap=BARRED_BY[order.building])
        case Recruit() if lacking := [unit for unit in order.units if not country.can_recruit(unit)]:
            return NO_PLANT(unit=lacking[0], plant=NEEDS[lacking[0]])
        case FundRebels() if order.rebels % world.rules.rebel_band:
            return ODD_REBELS(band=world.rules.rebel_band)
        case Demolish() if world.countries[order.target].occupied_by != country.id:
            return NOT_OCCUPIER(target=order.target)
        case Withdraw():
            return _fault_of_withdrawal(country, order)
        case Station():
            return _fault_of_stationing(world.countries[order.target], order)
        case Attack() if order.uprising and not country.occupied_by:
            return AT_ONESELF()
        case Attack() if excess := [unit for unit, count in order.expendable.items() if count > getattr(order, unit)]:
            return NOT_IN_THE_ATTACK(unit=excess[0])
    return None


def _fault_of_withdrawal(country: Power, order: Withdraw) -> Message | None:
    if (there := country.abroad.get(order.target)) is None:
        return NOBODY_THERE(target=order.target)
    if any(count > there[unit] for unit, count in order.units.items()):
        return TOO_FEW_THERE(target=order.target, units=some(there))
    return None


def _fault_of_stationing(host: Power, order: Station) -> Message | None:
    if host.occupied_by not in (None, order.author):
        return HELD_BY_ANOTHER(target=host.id, occupier=host.occupied_by)
    return GROUND_ONLY() if host.occupied_by and order.units != some(order.units, GROUND) else None


def _subject(order: Order) -> Hashable:
    """What a sheet may hold one order of a kind for."""
    match order:
        case Propose():
            return order.name
        case Vote():
            return order.motion
        case BuyArms():
            return ()
    return order.countries()[0]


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


def expenses(world: Globe, sheet: Sheet) -> Iterator[Expense]:
    own = ("countries", sheet.author)
    for order in sheet.orders:
        yield Expense(order, (*own, "treasury"), _cost(world.rules, order))
        if isinstance(order, Sortie):
            yield from (Expense(order, (*own, "forces", unit), count) for unit, count in order.units.items())


def _cost(rules: Rules, order: Order) -> Number:
    match order:
        case Give():
            return order.money
        case BuyArms():
            return order.price
        case Build():
            return order.count * rules.building_prices[order.building]
        case Recruit():
            return sum(count * rules.unit_prices[unit] for unit, count in order.units.items())
        case FundRebels():
            return order.rebels // rules.rebel_band * rules.rebel_band_price
    return 0


def remarks(world: Globe, sheet: Sheet) -> Iterator[Message]:
    """Whether each attack will occupy: it has to be said beforehand, and is easily forgotten."""
    for order in sheet.of(Attack):
        strength, needed = world.rules.strength(order.units, GROUND), world.rules.garrison
        if order.uprising or not order.occupy:
            remark = WILL_RISE if order.uprising else WILL_NOT_OCCUPY
        else:
            remark = WILL_OCCUPY if strength >= needed else CANNOT_OCCUPY
        yield remark(target=order.target, strength=strength, needed=needed)
        if remark is not WILL_OCCUPY and any(order.raze.values()):
            yield WILL_NOT_RAZE()
