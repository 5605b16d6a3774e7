"""The GM's orders, which come after every other step of a turn."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pydantic import ValidationError

from ..core import limits
from ..core.aggregates import World
from ..core.errors import Invalid, Refused
from ..core.events import Events, Told
from ..core.game import Game
from ..core.models import invalid, plain
from ..core.orders import Order, Problem, Sheet
from ..core.setup import CountrySetup, Named, Setup, require_distinct_names
from ..core.state import State, copied
from ..core.text import Message, Text
from ..core.turn import Turn
from ..games import game_named
from . import decrees
from .orders import Adjust, Amend, Decree, End, Join, Retire
from .outcomes import (
    CountryEntered,
    CountryInvited,
    CountryRetired,
    CountryReturned,
    GameEndedByGm,
    GmSteppedIn,
    RulesAmended,
    StartDeclared,
)

FULL = Text("a game has at most {most} countries", "в игре может быть не больше {most} стран")
ALREADY_RETIRED = Text("{country:name} has already retired", "страна {country:name} уже вне игры")
NOT_RETIRED = Text("{country:name} has not retired", "страна {country:name} не отходила от игры")
RETIRED_WINNER = Text(
    "{country:name} has retired, and cannot win", "страна {country:name} вне игры и не может победить"
)
OUT_OF_PLAY = Text("{country:name} has been eliminated", "страна {country:name} выбыла из игры")
SHAPES_THE_START = Text(
    "{rule} only shapes the start, so it cannot be amended", "{rule} действует только на старте, менять его поздно"
)
NOTHING_AMENDED = Text("name a house rule or a rules version", "укажите правило или версию правил")
CANNOT_HOLD = Text("the rules could not hold the result: {fault}", "правила не допускают такого положения: {fault}")


def rule(game: Game[Any], turn: Turn[Any]) -> Events:
    """A sheet was checked against the turn's start, so each order is tried again on what the turn has left."""
    if [*turn.orders(Adjust), *turn.orders(Decree)]:
        yield GmSteppedIn().to_all()
    for orders in _batches(turn.orders):
        yield from _carry_out(game, turn, orders)
    yield from game.publish(turn.world)
    if turn.orders(Amend):
        yield from _carry_out(game, turn, turn.orders(Amend))


def check_rulings(game: Game[Any], world: World[Any, Any], sheet: Sheet) -> list[Problem]:
    """Try the GM's orders on a copy of the state."""
    trial = _copy(game, world)
    return [problem for orders in (*_batches(sheet.of), sheet.of(Amend)) for problem in _try(game, trial, orders)]


def admit(game: Game[Any], world: World[Any, Any], country: CountrySetup) -> Events:
    yield CountryEntered(country=country.id, name=country.name or country.id, aliases=country.aliases).to_all()
    yield from game.admit(world, country)


def declare(game: Game[Any], world: World[Any, Any], setup: Setup) -> Events:
    """The state of a game that began elsewhere."""
    if setup.start:
        yield StartDeclared().to_all()
    for path, value in setup.start.items():
        if path not in setup.clock:
            yield from decrees.decree(game.table, world, path, value, reason="")


def _batches(orders: Callable[[Any], Sequence[Order]]) -> Iterator[Sequence[Order]]:
    """Decrees stand or fall together, since the state between two of them need not be a lawful one."""
    yield from ([order] for order in orders(Join))
    if orders(Decree):
        yield orders(Decree)
    yield from ([order] for kind in (Adjust, Retire, End) for order in orders(kind))


def _carry_out(game: Game[Any], turn: Turn[Any], orders: Sequence[Order]) -> Iterator[Told]:
    # An adjustment always fits while its country is within reach, and trying thousands on copies would be slow.
    first = orders[0]
    fallen = isinstance(first, Retire) and turn.world.countries[first.country].eliminated
    if fallen or (isinstance(first, Adjust) and turn.world.out_of_reach(first.country)):
        yield turn.void(first, "out_of_play")
    elif not isinstance(first, Adjust) and _try(game, _copy(game, turn.world), orders):
        yield from (turn.void(order, "no_longer_fits") for order in orders)
    else:
        yield from (told.because(order) for order in orders for told in _enact(game, turn.world, order))


def _copy(game: Game[Any], world: World[Any, Any]) -> World[Any, Any]:
    return game.world(State(copied(world.state.tree), omniscient=True))  # type: ignore[no-any-return]


def _try(game: Game[Any], trial: World[Any, Any], orders: Sequence[Order]) -> list[Problem]:
    may_break_the_state = bool(orders) and isinstance(orders[0], Decree | Join | Amend)
    known = _faults(game, trial) if may_break_the_state else []
    problems = []
    for order in orders:
        try:
            for told in _enact(game, trial, order):
                told.event.apply(trial.state)
        except Refused as refusal:
            problems.append(Problem(order.place, refusal.message))
    if may_break_the_state and not problems:
        problems = [
            Problem(orders[-1].place, CANNOT_HOLD(fault=new)) for new in _faults(game, trial) if new not in known
        ]
    return problems


def _faults(game: Game[Any], world: World[Any, Any]) -> list[Message]:
    # A World reads its house rules once, and they may have just been amended.
    return list(game.world(world.state).faults())


def _enact(game: Game[Any], world: World[Any, Any], order: Order) -> Events:
    match order:
        case Adjust():
            if world.out_of_reach(order.country):
                raise Invalid(OUT_OF_PLAY(country=order.country))
            return decrees.adjust(game.table, world, order)
        case Decree():
            return decrees.decree(game.table, world, order.path, order.set, order.reason)
        case Join():
            return _join(game, world, order)
        case Retire():
            return _retire(world, order)
        case End():
            return _end(world, order)
        case Amend():
            return _amend(game, world, order)
    raise TypeError(order)


def _join(game: Game[Any], world: World[Any, Any], order: Join) -> Events:
    try:
        country = game.country.model_validate(order.country)
    except ValidationError as error:
        raise invalid(error, ["country"]) from None
    if len(world.countries) >= limits.COUNTRIES:
        raise Invalid(FULL(most=limits.COUNTRIES))
    present = [Named(id=other.id, name=other.name, aliases=other.aliases) for other in world.countries.values()]
    require_distinct_names([*present, country])
    yield from admit(game, world, country)
    yield CountryInvited(country=country.id, reason=order.reason).to_all()


def _retire(world: World[Any, Any], order: Retire) -> Events:
    if world.countries[order.country].eliminated:
        raise Invalid(OUT_OF_PLAY(country=order.country))
    if world.countries[order.country].retired != order.back:
        raise Invalid((NOT_RETIRED if order.back else ALREADY_RETIRED)(country=order.country))
    yield (CountryReturned if order.back else CountryRetired)(country=order.country, reason=order.reason).to_all()


def _end(world: World[Any, Any], order: End) -> Events:
    for winner in order.winners:
        if world.countries[winner].retired:
            raise Invalid(RETIRED_WINNER(country=winner))
    yield GameEndedByGm(winners=sorted(order.winners), reason=order.reason).to_all()


def _amend(game: Game[Any], world: World[Any, Any], order: Amend) -> Events:
    if not order.rules and order.rules_version is None:
        raise Invalid(NOTHING_AMENDED())
    version = game_named(game.name, order.rules_version or world.rules_version)
    house_rules = version.world.house_rules
    for key, about in house_rules.about().items():
        if about.at_start and key in order.rules:
            raise Invalid(SHAPES_THE_START(rule=key))
    standing = world.state.tree["rules"]
    amended = plain(house_rules.stored(standing).amended(order.rules))
    changes = {key: amended[key] for key in amended if key in order.rules}
    # A rule that a later release adds must not creep into the replay of this amendment.
    rules = amended if version.version != world.rules_version else {**standing, **changes}
    rules = dict(sorted(rules.items()))
    yield RulesAmended(changes=changes, rules=rules, rules_version=version.version, reason=order.reason).to_all()
