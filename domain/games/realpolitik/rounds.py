"""The order of play, a round's start, a mover's start, and the game's end."""

from ...common.outcomes import GameFinished, RankingsPublished
from ...core.events import Events
from ...core.quantities import places
from .assembly import lapse
from .events.economy import PlantsCompleted, PlantsOpened
from .events.rebels import TroopsReleased
from .events.state import MoveBegan, MovesEnded, OrderDrawn, OrderFixed, RoundBegan
from .events.troops import ArmsDelivered, RecruitsMustered, TrainingEnded, UnitsReturned
from .payout import pay_out
from .rebels import rise
from .rules import PLANTS, some
from .world import Globe, Move, Power


def draw_order(turn: Move) -> Events:
    """Only in the opening."""
    world = turn.world
    if world.order:
        return
    if world.rules.order:
        yield OrderFixed(order=world.rules.order).to_all()
        return
    rolls = {id: turn.dice.roll(f"order/{id}", world.rules.order_die) for id in world.countries}
    yield from (roll.to_all() for roll in rolls.values())
    order = sorted(rolls, key=lambda id: (-rolls[id].value, id))
    yield OrderDrawn(order=order, rolls=[rolls[id].value for id in order]).to_all()


def prepare_next_turn(turn: Move) -> Events:
    world = turn.world
    if world.mover and world.countries[world.mover].pinned:
        yield TroopsReleased(country=world.mover).to_all()
    if world.mover and world.mover != world.order[-1]:
        yield from start_move(world, world.order[world.order.index(world.mover) + 1])
    elif world.round < world.rules.rounds:
        yield RoundBegan(round=world.round + 1).to_all()
        yield from start_round(world, world.round)
        yield from start_move(world, world.order[0])
    else:
        yield from start_round(world, world.round + 1)
        yield GameFinished(winners=world.leaders()).to_all()


def start_round(world: Globe, round: int) -> Events:
    for country in world.countries.values():
        yield from _unveil(country)
    yield from lapse(world, up_to_round=round - world.rules.motion_rounds)
    yield from pay_out(world, round)


def _unveil(country: Power) -> Events:
    """Last round's recruits and plants are ready, and become public."""
    if recruits := some(country.recruits):
        yield TrainingEnded(country=country.id, units=recruits).privately()
        yield RecruitsMustered(country=country.id, units=recruits).to_all()
    if plants := some(country.new_plants, PLANTS):
        yield PlantsCompleted(country=country.id, plants=plants).privately()
        yield PlantsOpened(country=country.id, plants=plants).to_all()


def start_move(world: Globe, id: str) -> Events:
    mover = world.countries[id]
    yield MoveBegan(country=id, round=world.round).to_all()
    if away := some(mover.away):
        yield UnitsReturned(country=id, units=away).to_all()
    if incoming := some(mover.incoming):
        yield ArmsDelivered(country=id, units=incoming).to_all()
    yield from rise(world, mover)


def publish(world: Globe) -> Events:
    """It comes after the GM's orders, so it also winds up a game that the GM has ended."""
    if world.finished:
        yield from lapse(world, up_to_round=world.round)
        yield MovesEnded().to_all()
    rankings = {
        "income": places({id: country.income for id, country in world.countries.items()}),
        "army": places({id: country.army for id, country in world.countries.items()}),
    }
    if rankings != world.rankings:
        yield RankingsPublished(rankings=rankings).to_all()
