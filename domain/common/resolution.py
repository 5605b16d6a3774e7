"""Running a game's rules: its founding, a turn, and the GM's orders between turns.

Each applies its events to the state that it is given, and returns them as they will be logged.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import ValidationError

from ..core.dice import Dice
from ..core.errors import Invalid
from ..core.events import EVERYONE, GM, GM_ALONE, Audience, Events, Told
from ..core.game import Game
from ..core.models import invalid, plain
from ..core.orders import Sheet
from ..core.setup import Setup
from ..core.state import State
from ..core.turn import Turn
from . import decrees, master, talk
from .outcomes import GameBegan, OrderCited, TurnEnded, TurnPaused

NOTE = OrderCited.model_construct()


def read_setup(game: Game[Any], written: Any) -> Setup:
    """A setup, with its house rules in full."""
    try:
        setup = game.setup.model_validate(written)
    except ValidationError as error:
        raise invalid(error) from None
    return setup.model_copy(update={"rules": plain(game.world.house_rules().amended(setup.rules))})


def found(game: Game[Any], setup: Setup, state: State) -> list[Told]:
    outcomes: list[Told] = []
    for told in _founding(game.under(setup.rules), setup, state):
        told.event.apply(state)
        outcomes += _noted(told)
    return outcomes


class Resolution:
    """One attempt at a turn. It runs in one stage, unless the game pauses it for more sheets."""

    def __init__(self, game: Game[Any], state: State) -> None:
        self.game = game
        world = self.game.world(state)
        self.turn = Turn(world, world.turn + 1, Dice(""))
        self._rest = self._phases()

    def stage(self, sheets: Sequence[Sheet], dice: Dice) -> list[Told]:
        """Go on, with these sheets in their order of sending, to the next pause or the turn's end."""
        self.turn.dice = dice
        self.turn.take(sheets)
        return _run(self.turn, self._rest)

    def _phases(self) -> Iterator[Told]:
        for phase in self.game.phases:
            yield from phase(self.turn)
        yield from talk.speak(self.turn)
        yield TurnEnded(turn=self.turn.number).to_all()
        yield from master.rule(self.game, self.turn)
        for phase in self.game.last_phases:
            yield from phase(self.turn)


def rule_now(game: Game[Any], state: State, sheet: Sheet) -> list[Told]:
    """Carry out the GM's orders before the open turn."""
    world = game.world(state)
    turn = Turn(world, world.turn, Dice(""))
    turn.take([sheet])
    return _run(turn, talk.speak(turn)) + _run(turn, master.rule(game, turn))


def _founding(game: Game[Any], setup: Setup, state: State) -> Iterator[Told]:
    yield GameBegan(game=game.name, turn=setup.turns_played(), rules_version=game.version, rules=setup.rules).to_all()
    world = game.world(state)
    for country in setup.countries:
        yield from decrees.admit(game, world, country)
    yield from game.found(world, setup)
    yield from decrees.declare(game, world, setup)
    if (fault := next(world.faults(), None)) is not None:
        raise Invalid(fault)
    yield from game.publish(world)


def _run(turn: Turn[Any], events: Events) -> list[Told]:
    outcomes: list[Told] = []
    for told in events:
        turn.record(told.event)
        outcomes += _noted(told) if told.orders else (told,)
        if type(told.event) is TurnPaused:
            break
    return outcomes


def _noted(told: Told) -> Sequence[Told]:
    """An order's place hints at the rest of its sheet. So an event that others see leaves it to a note before it."""
    orders, audience = told.orders, told.audience
    if len(orders) == 1 and _reader(orders[0].author, audience) == audience:
        return (told,)
    return [*(Told(NOTE, _reader(order.author, audience), (order,)) for order in orders), Told(told.event, audience)]


def _reader(author: str, audience: Audience) -> Audience:
    """An author who may not see the event must not learn that there was one."""
    return (author,) if author != GM and (audience == EVERYONE or author in audience) else GM_ALONE
