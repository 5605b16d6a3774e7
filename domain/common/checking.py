"""Checking a sheet: what every game refuses, and then what its own rulebook does."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from ..core import limits
from ..core.aggregates import World
from ..core.errors import Invalid
from ..core.events import GM
from ..core.figures import NO_COUNTRY as NO_COUNTRY
from ..core.game import Game
from ..core.models import AT
from ..core.orders import Expense, Kind, Order, Problem, Review, Sheet
from ..core.quantities import Number
from ..core.state import Path
from ..core.text import Message, Text, excerpt
from .master import check_rulings
from .verdicts.orders import Verdict

# Of one order's faults, so many are told: a long list may have one in every entry.
MOST_FAULTS = 20

FINISHED = Text("the game is over", "игра окончена")
ELIMINATED = Text("{country:name} has been eliminated", "страна {country:name} выбыла из игры")
TOO_MANY = Text("a sheet may hold at most {most:#order}", "в одном листе может быть не больше {most} приказов")
NOT_AN_ORDER = Text(
    'an order is an object with the key "order"; this game has {kinds}',
    'приказ — это объект с ключом "order"; в этой игре есть {kinds}',
)
UNKNOWN_ORDER = Text("there is no order {kind}; this game has {kinds}", "приказа {kind} нет; в этой игре есть {kinds}")
GM_ONLY = Text("only the GM can give this order", "этот приказ может отдать только мастер")
COUNTRIES_ONLY = Text(
    "only a country can give this order; hand it in under that country",
    "этот приказ может отдать только страна; сдайте его от её имени",
)
AT_ONESELF = Text("the order cannot be aimed at your own country", "приказ нельзя направить на свою страну")
ALL_ZERO = Text("the order has no amount, or all its amounts are 0", "в приказе не указано количество или оно равно 0")
OVERSPENT = Text(
    "{purse:figure}: the sheet needs {needed}, but there is only {held}; cut it by {short}",
    "{purse:figure}: по приказам нужно {needed}, а есть только {held}; сократите на {short}",
)
REPEATED = Text(
    "this repeats an earlier order; keep one of the two", "приказ повторяет один из предыдущих; оставьте один из двух"
)


class Cost(NamedTuple):
    purse: Path
    spent: Number
    left: Number


def check(
    game: Game[Any], world: World[Any, Any], author: str, written: Sequence[Any], *, now: bool = False
) -> tuple[Sheet, list[Problem]]:
    """The sheet's well-formed orders, and all that is wrong with it. `world` is what its author knows."""
    if (barred := _barred(world, author, len(written))) is not None:
        return Sheet(author, []), [Problem(None, barred)]
    orders, problems = [], []
    for place, keys in enumerate(written, 1):
        order = _read(game, keys, author, place, -1 if now else world.paused)
        if wrong := order if isinstance(order, list) else _malformed(game, world, order):
            problems += [Problem(place, message) for message in wrong[:MOST_FAULTS]]
        elif isinstance(order, Order):
            orders.append(order)
    sheet = Sheet(author, orders)
    problems += _against_the_rules(game, world, sheet)
    problems += check_rulings(game, world, sheet) if author == GM else _overspent(game, world, sheet)
    return sheet, sorted(problems, key=lambda problem: problem.place or 0)


def costs(game: Game[Any], world: World[Any, Any], sheet: Sheet) -> list[Cost]:
    """What the sheet takes from each purse, and what it leaves there."""
    totals: dict[Path, Number] = {}
    for expense in game.expenses(world, sheet) if sheet.author != GM else ():
        totals[expense.purse] = totals.get(expense.purse, 0) + expense.amount
    return [Cost(purse, spent, world.state.get(purse) - spent) for purse, spent in totals.items() if spent]


def repeats(orders: Iterable[Kind], what: Callable[[Kind], Hashable] = lambda order: ()) -> Iterator[Problem]:
    """Like an order's own `one_per`, for a game that so limits orders of every game."""
    seen = set()
    for order in orders:
        if (key := (order.kind, what(order))) in seen:
            yield Problem(order.place, REPEATED())
        seen.add(key)


def _against_the_rules(game: Game[Any], world: World[Any, Any], sheet: Sheet) -> list[Problem]:
    if barred := [Problem(None, reason) for reason in game.bars(world, sheet.author)]:
        return barred
    review: Review[Any, Any] = Review(world, sheet)
    problems = []
    for order in sheet.orders:
        for fault in list(game.forbids(world, order)) or order.faults(review):
            problems.append(Problem(order.place, fault))
        if order.one_per is not None and not review.first(type(order), *[getattr(order, key) for key in order.one_per]):
            problems.append(Problem(order.place, REPEATED()))
    return [*problems, *game.check(world, sheet)]


def _barred(world: World[Any, Any], author: str, orders: int) -> Message | None:
    if world.finished:
        return FINISHED()
    if author != GM and author not in world.countries:
        return NO_COUNTRY(id=author)
    if author != GM and world.countries[author].eliminated:
        return ELIMINATED(country=author)
    return TOO_MANY(most=limits.ORDERS) if orders > limits.ORDERS else None


def _read(game: Game[Any], written: Any, author: str, place: int, stage: int) -> Order | list[Message]:
    if not isinstance(written, dict) or not isinstance(name := written.get("order"), str):
        return [NOT_AN_ORDER(kinds=_kinds(game, author))]
    if (kind := game.kinds.get(name)) is None:
        return [UNKNOWN_ORDER(kind=excerpt(repr(name)), kinds=_kinds(game, author))]
    if not (kind.for_gm if author == GM else kind.for_countries):
        return [AT(place=name, problem=COUNTRIES_ONLY() if author == GM else GM_ONLY())]
    order = kind.read(written, author, place, stage)
    return order if isinstance(order, Order) else list(islice(order, MOST_FAULTS))


def _kinds(game: Game[Any], author: str) -> list[str]:
    return sorted(name for name, kind in game.kinds.items() if (kind.for_gm if author == GM else kind.for_countries))


def _malformed(game: Game[Any], world: World[Any, Any], order: Order) -> list[Message]:
    faults = _misaimed(world, order)
    if isinstance(order, Verdict):
        faults += islice(_malformed_effects(game, world, order), MOST_FAULTS)
    return faults


def _malformed_effects(game: Game[Any], world: World[Any, Any], verdict: Verdict) -> Iterator[Message]:
    try:
        effects = verdict.all_effects(game)
    except Invalid as error:
        yield error.message
        return
    for effect in effects:
        yield from _misaimed(world, effect) or game.forbids(world, effect)


def _misaimed(world: World[Any, Any], order: Order) -> list[Message]:
    faults = []
    for id in order.countries():
        if id not in world.countries:
            faults.append(NO_COUNTRY(id=excerpt(id)))
        elif id == order.author and id in order.countries(others_only=True):
            faults.append(AT_ONESELF())
        if len(faults) == MOST_FAULTS:
            break
    if order.amounts and not any(getattr(order, key) for key in order.amounts):
        faults.append(ALL_ZERO())
    return faults


def _overspent(game: Game[Any], world: World[Any, Any], sheet: Sheet) -> list[Problem]:
    """For each purse that runs out, the order at which it does."""
    totals: dict[Path, Number] = {}
    last_straws: dict[Path, Expense] = {}
    for expense in game.expenses(world, sheet):
        _, purse, amount, floor = expense
        total = totals[purse] = totals.get(purse, 0) + amount
        if amount and total > world.state.get(purse) - floor:
            last_straws.setdefault(purse, expense)
    if not last_straws:
        return []
    held = {purse: world.state.get(purse) - expense.floor for purse, expense in last_straws.items()}
    return [
        Problem(
            expense.order.place,
            OVERSPENT(purse=purse, needed=totals[purse], held=held[purse], short=totals[purse] - held[purse]),
        )
        for purse, expense in last_straws.items()
    ]
