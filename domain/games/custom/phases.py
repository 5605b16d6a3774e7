"""Where the engine hands over to the rulebook: the founding, a country's joining, a turn, and its end."""

from collections import defaultdict

from ...core.events import Events
from ...core.turn import Turn
from . import starts
from .orders import RulebookOrder
from .running import publishing
from .running.turn import play
from .world import CustomSetup, CustomWorld, Entrant


def admit(world: CustomWorld, country: Entrant) -> Events:
    """At the founding a start may name a country that is not in yet, so `found` starts them all together."""
    if "world" in world.state.tree:
        cells = starts.missing(world.program, world.state)
        yield from starts.start(world.program, world.state.tree, cells, {country.id: country.model_extra or {}})
        starts.require_fit(world.program, world.state.tree, cells)


def found(world: CustomWorld, setup: CustomSetup) -> Events:
    program, tree = world.program, world.state.tree
    starts.require_known_countries(program, tree)
    yield starts.laid_out(program.book).to_all()
    world.await_starts(cells := starts.missing(program, world.state))
    yield from starts.start(program, tree, cells, {one.id: one.model_extra or {} for one in setup.countries})


def steps(kinds: list[type[RulebookOrder]], turn: Turn[CustomWorld]) -> Events:
    sheets = defaultdict(list)
    for order in sorted((order for kind in kinds for order in turn.orders(kind)), key=lambda order: order.place):
        sheets[order.author].append(order)
    return play(turn.world.program, turn.world.state.tree, sheets, turn.dice)


def publish(world: CustomWorld) -> Events:
    world.require_fit_starts()
    return publishing.publish(world.program, world.state.tree)
