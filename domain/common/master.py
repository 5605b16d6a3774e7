"""The GM's orders, which come after every other step of a turn."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from ..core.aggregates import World
from ..core.errors import Refused
from ..core.events import Event, Events, Told
from ..core.game import Game
from ..core.orders import Problem, Sheet
from ..core.state import State, copied
from ..core.text import Message, Text
from ..core.turn import Turn
from .orders import Adjust, Amend, Decree, End, Intervention, Join, Rename, Retire
from .outcomes import GmSteppedIn
from .verdicts.deciding import Decision, decide
from .verdicts.orders import Verdict

CANNOT_HOLD = Text("the rules could not hold the result: {fault}", "правила не допускают такого положения: {fault}")


def rule(game: Game[Any], turn: Turn[Any]) -> Events:
    """A sheet was checked against the turn's start, so each order is tried again on what the turn has left."""
    given = _as_in(game, turn.orders)
    decisions = list(decide(game, turn))
    if given(Adjust) or given(Decree) or any(decision.effects for decision in decisions):
        yield GmSteppedIn().to_all()
    for orders in _changes(given):
        yield from _carry_out(game, turn, orders)
    for decision in decisions:
        yield from decision.announcement
        yield from _take_effect(game, turn, decision)
    for orders in _partings(given):
        yield from _carry_out(game, turn, orders)
    yield from game.publish(turn.world)
    if given(Amend):
        yield from _carry_out(game, turn, given(Amend))


def check_rulings(game: Game[Any], world: World[Any, Any], sheet: Sheet) -> list[Problem]:
    """Try the GM's orders on a copy of the state."""
    trial, given = _copy(game, world), _as_in(game, sheet.of)
    problems = [problem for orders in _changes(given) for problem in _try(game, trial, orders)]
    for verdict in sorted(sheet.of(Verdict), key=lambda verdict: (verdict.country, verdict.action)):
        if otherwise := verdict.effects_on(game, success=False):
            problems += _try(game, _copy(game, trial), otherwise)
        problems += _try(game, trial, verdict.effects_on(game, success=True))
    return problems + [problem for orders in (*_partings(given), given(Amend)) for problem in _try(game, trial, orders)]


def foresee(game: Game[Any], world: World[Any, Any], effects: Sequence[Intervention]) -> list[Event]:
    """What these effects would do, if the turn changed nothing else. Those that need an earlier order are left out."""
    trial, events = _copy(game, world), []
    for effect in effects:
        with suppress(Refused):
            for told in effect.enact(game, trial):
                told.event.apply(trial.state)
                events.append(told.event)
    return events


def _as_in(game: Game[Any], orders: Callable[[Any], Sequence[Any]]) -> Callable[[Any], Sequence[Intervention]]:
    """A game's own order may stand in for a common one."""
    return lambda kind: orders(game.kinds[kind.kind])


def _changes(orders: Callable[[Any], Sequence[Intervention]]) -> Iterator[Sequence[Intervention]]:
    """Decrees stand or fall together, since the state between two of them need not be a lawful one."""
    yield from ([order] for kind in (Rename, Join) for order in orders(kind))
    if orders(Decree):
        yield orders(Decree)
    yield from ([order] for order in orders(Adjust))


def _partings(orders: Callable[[Any], Sequence[Intervention]]) -> Iterator[Sequence[Intervention]]:
    return ([order] for kind in (Retire, End) for order in orders(kind))


def _carry_out(game: Game[Any], turn: Turn[Any], orders: Sequence[Intervention]) -> Iterator[Told]:
    if orders[0].comes_too_late(turn.world):
        yield turn.void(orders[0], "out_of_play")
    elif not orders[0].always_fits and _try(game, _copy(game, turn.world), orders):
        yield from (turn.void(order, "no_longer_fits") for order in orders)
    else:
        yield from (told.because(order) for order in orders for told in order.enact(game, turn.world))


def _take_effect(game: Game[Any], turn: Turn[Any], decision: Decision) -> Iterator[Told]:
    """A verdict's decrees stand or fall together too."""
    timely = [effect for effect in decision.effects if not effect.comes_too_late(turn.world)]
    unfit = not all(effect.always_fits for effect in timely) and _try(game, _copy(game, turn.world), timely)
    for effect in decision.effects:
        if effect.comes_too_late(turn.world):
            yield turn.void(effect, "out_of_play")
        elif unfit and not effect.always_fits:
            yield turn.void(effect, "no_longer_fits")
        else:
            yield from (cited for told in effect.enact(game, turn.world) for cited in decision.cite(told))


def _copy(game: Game[Any], world: World[Any, Any]) -> World[Any, Any]:
    return game.world(State(copied(world.state.tree), omniscient=True))  # type: ignore[no-any-return]


def _try(game: Game[Any], trial: World[Any, Any], orders: Sequence[Intervention]) -> list[Problem]:
    may_break_the_state = any(order.may_break_the_state for order in orders)
    known = _faults(game, trial) if may_break_the_state else []
    problems = []
    for order in orders:
        try:
            for told in order.enact(game, trial):
                told.event.apply(trial.state)
        except Refused as refusal:
            problems.append(Problem(order.place, refusal.message))
    if may_break_the_state and not problems:
        problems = [
            Problem(orders[-1].place, CANNOT_HOLD(fault=new)) for new in _faults(game, trial) if new not in known
        ]
    return problems


def _faults(game: Game[Any], world: World[Any, Any]) -> list[Message]:
    # A World reads its house rules once, and they or their version may have just been amended.
    amended = game.at_version(world.rules_version).under(world.state.tree["rules"])
    return list(amended.world(world.state).faults())
