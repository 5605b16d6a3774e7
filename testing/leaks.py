"""Finds the fields of events that give a secret away, in any game.

A turn is resolved twice: as it was, and with one secret number greater by 1. That is a figure that some viewer does not
know, or a number in another country's order. The first event in which that viewer's two stories part has told them of
the secret. Later ones may only follow from it, so they are not counted.
"""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from letopis.campaign.bots import bot_sheet
from letopis.campaign.playing import TurnAttempt, begin
from letopis.domain.common.checking import check
from letopis.domain.common.resolution import Resolution, read_setup
from letopis.domain.core.dice import Dice, secret
from letopis.domain.core.events import EVERYONE, PUBLIC, Event, Told
from letopis.domain.core.game import Style
from letopis.domain.core.models import Json, plain
from letopis.domain.core.orders import Sheet
from letopis.domain.core.quantities import is_number
from letopis.domain.core.state import ABSENT, Path, State, copied
from letopis.domain.games import game_named
from letopis.projections.folds import Folds

STYLES: tuple[Style, ...] = ("random", "schemer", "raider")
# How often each number of each kind of order is nudged in a turn. Each kind of figure is nudged once.
SAMPLES = 2

Sheets = Mapping[str, list[Json]]


class Leak(NamedTuple):
    event: str
    field: str
    viewer: str
    secret: str


class Nudge(NamedTuple):
    """The same turn, but for one secret."""

    secret: str
    state: State
    sheets: Sheets
    outsiders: Sequence[str]


def leaks(setup: Json, turns: int) -> Iterator[Leak]:
    """Bots of each style play a game of so many turns."""
    game = game_named(setup["game"])
    filed = plain(read_setup(game, {key: value for key, value in setup.items() if key != "seed"}))
    for style in STYLES:
        folds, chance = Folds(), random.Random(style)
        begin(folds, filed, game.version)
        for turn in range(turns):
            if not folds.world().finished:
                yield from _play_turn(folds, style, Dice(secret(style, turn)), chance)


def _play_turn(folds: Folds, style: Style, dice: Dice, chance: random.Random) -> Iterator[Leak]:
    sheets = {country.id: bot_sheet(folds.world(country.id), country.id, style) for country in folds.world().living}
    sheets = {country: orders for country, orders in sheets.items() if orders}
    truth = _resolved(folds, _copy(folds.whole), sheets, dice)
    for nudge in (*_of_figures(folds, sheets, chance), *_of_orders(folds, sheets, chance)):
        other = _resolved(folds, nudge.state, nudge.sheets, dice)
        for viewer in nudge.outsiders:
            for event, field in _first_difference(_seen(truth, viewer), _seen(other, viewer)):
                yield Leak(event, field, viewer, nudge.secret)
    attempt = TurnAttempt(folds)
    attempt.play(_read(folds, sheets), dice)
    while folds.world().paused:
        attempt.play([], dice)


def _of_figures(folds: Folds, sheets: Sheets, chance: random.Random) -> Iterator[Nudge]:
    known = {viewer: folds.world(viewer).state for viewer in _viewers(folds)}
    paths = [path for path in _numbers(folds.game.table.listed(folds.whole.tree)) if known[PUBLIC].get(path) is ABSENT]
    tried: Counter[int] = Counter()
    for path in chance.sample(paths, len(paths)):
        tried[kind := id(folds.game.table.at(path))] += 1
        if tried[kind] == 1:
            state = _copy(folds.whole)
            state.add(path, 1)
            if not any(folds.game.world(state).faults()):
                yield Nudge(".".join(path), state, sheets, [who for who in known if known[who].get(path) is ABSENT])


def _of_orders(folds: Folds, sheets: Sheets, chance: random.Random) -> Iterator[Nudge]:
    numbers = [
        (author, place, key)
        for author, orders in sheets.items()
        for place, order in enumerate(orders)
        for key in order
        if type(order[key]) is int
    ]
    tried: Counter[str] = Counter()
    for author, place, key in chance.sample(numbers, len(numbers)):
        orders = [dict(order) for order in sheets[author]]
        orders[place][key] += 1
        kind = f"{orders[place]['order']}.{key}"
        if tried[kind] < SAMPLES and not check(folds.game, folds.world(author), author, orders)[1]:
            tried[kind] += 1
            outsiders = [viewer for viewer in _viewers(folds) if viewer != author]
            yield Nudge(f"{kind} of {author}", _copy(folds.whole), {**sheets, author: orders}, outsiders)


def _resolved(folds: Folds, state: State, sheets: Sheets, dice: Dice) -> list[Told]:
    resolution = Resolution(folds.game, state)
    outcomes = resolution.stage(_read(folds, sheets), dice)
    while state.tree["paused"]:
        outcomes += resolution.stage([], dice)
    return outcomes


def _first_difference(one: Sequence[Event], other: Sequence[Event]) -> list[tuple[str, str]]:
    """Where one story has an event that the other lacks, a threshold was crossed, and no field is to blame."""
    ours, theirs = next((pair for pair in zip(one, other, strict=False) if pair[0] != pair[1]), (None, None))
    if ours is None or type(ours) is not type(theirs) or len(one) != len(other):
        return []
    return [(type(ours).__name__, key) for key, value in vars(ours).items() if value != vars(theirs)[key]]


def _read(folds: Folds, sheets: Sheets) -> list[Sheet]:
    return [check(folds.game, folds.world(author), author, orders)[0] for author, orders in sheets.items()]


def _seen(outcomes: Sequence[Told], viewer: str) -> list[Event]:
    return [told.event for told in outcomes if told.audience == EVERYONE or viewer in told.audience]


def _viewers(folds: Folds) -> list[str]:
    return [PUBLIC, *folds.world().countries]


def _copy(state: State) -> State:
    return State(copied(state.tree), omniscient=True)


def _numbers(node: Any, path: Path = ()) -> Iterator[Path]:
    if type(node) is dict:
        for key, value in node.items():
            yield from _numbers(value, (*path, key))
    elif is_number(node):
        yield path
