"""When a sheet is refused."""

from collections.abc import Hashable, Iterator

from ...common.checking import repeats
from ...common.orders import Adjust, Amend, Decree, End, Join, Narrate, Say
from ...core.orders import Expense, Order, Problem, Sheet
from ...core.text import Message, Text
from .orders import (
    AgentOrder,
    Ally,
    Budget,
    BuyTech,
    Embargo,
    Give,
    LeaveAlliance,
    LiftEmbargo,
    LiftQuarantine,
    March,
    Peace,
    Quarantine,
    Research,
    SellTech,
    Spy,
)
from .world import FALLEN, Nation, Nations

OVER_THE_CAP = Text(
    "{line:word} may get at most {cap} for each inhabitant, {most} in all",
    "на статью «{line:word}» можно выделить не больше {cap} на жителя, всего {most}",
)
CANNOT_SELL = Text(
    "your {tech:word} is level {level}, so you cannot sell a higher one",
    "ваш уровень технологии «{tech:word}» — {level}, продать более высокий нельзя",
)
NOTHING_TO_BUY = Text(
    "your {tech:word} is already level {level}; buy a higher one",
    "ваш уровень технологии «{tech:word}» уже {level}; купить можно только более высокий",
)
NOT_A_MEMBER = Text("list your own country among the members", "укажите среди участников и свою страну")
NO_ALLIANCE = Text("you are in no alliance", "вы не состоите в союзе")
NOT_AT_WAR = Text("you are not at war with {target:name}", "у вас нет войны со страной {target:name}")
BOTH_WAYS = Text(
    "the sheet both imposes and lifts this measure; keep one of the two",
    "приказы и вводят, и снимают эту меру; оставьте один из двух",
)


def check(world: Nations, sheet: Sheet) -> Iterator[Problem]:
    for order in sheet.orders:
        for id in order.countries():
            if world.countries[id].eliminated:
                yield Problem(order.place, FALLEN(country=id))
        if order.for_countries and not order.for_gm:
            for fault in _faults(world.countries[sheet.author], order):
                yield Problem(order.place, fault)
    yield from repeats([order for order in sheet.orders if type(order) not in MAY_REPEAT], _subject)
    for impose, lift in ((Embargo, LiftEmbargo), (Quarantine, LiftQuarantine)):
        if lifts := sheet.of(lift):
            imposed = {order.target for order in sheet.of(impose)}
            yield from (Problem(order.place, BOTH_WAYS()) for order in lifts if order.target in imposed)


def expenses(world: Nations, sheet: Sheet) -> Iterator[Expense]:
    treasury, soldiers, territory = (("countries", sheet.author, key) for key in ("treasury", "soldiers", "territory"))
    for order in sheet.orders:
        match order:
            case Budget():
                yield Expense(order, treasury, sum(order.lines.values()))
            case AgentOrder():
                yield Expense(order, treasury, order.agents * world.rules.agent_price)
            case March():
                yield Expense(order, soldiers, order.soldiers)
            case Give():
                yield Expense(order, treasury, order.money)
                yield Expense(order, territory, order.territory)
            case BuyTech():
                yield Expense(order, treasury, order.price)


MAY_REPEAT = (Say, Narrate, Decree, Join, Amend)


def _subject(order: Order) -> Hashable:
    """What a sheet may hold one order of a kind for."""
    match order:
        case Budget() | Research() | Ally() | LeaveAlliance() | End():
            return ()
        case BuyTech():
            return order.tech
        case SellTech():
            return order.to, order.tech
        case Spy():
            return order.target, order.topic
        case Adjust():
            return order.country, order.field
    return (*order.countries(), order.author)[0]


def _faults(country: Nation, order: Order) -> Iterator[Message]:
    match order:
        case Budget() if (cap := country.rules.funding_cap) is not None:
            most = cap * country.population
            yield from (OVER_THE_CAP(line=line, cap=cap, most=most) for line, sum in order.lines.items() if sum > most)
        case SellTech() if order.level > country.techs[order.tech]:
            yield CANNOT_SELL(tech=order.tech, level=country.techs[order.tech])
        case BuyTech() if order.level <= country.techs[order.tech]:
            yield NOTHING_TO_BUY(tech=order.tech, level=country.techs[order.tech])
        case Ally() if country.id not in order.members:
            yield NOT_A_MEMBER()
        case LeaveAlliance() if not country.alliance:
            yield NO_ALLIANCE()
        case Peace() if order.target not in country.wars:
            yield NOT_AT_WAR(target=order.target)
