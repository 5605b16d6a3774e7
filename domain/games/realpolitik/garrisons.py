"""Step 6: demolition, and units that go abroad or come back."""

from ...core.events import Events
from .events.troops import UnitsStationed, UnitsWithdrawn
from .events.war import GarrisonLeft, OccupationEnded
from .orders import Demolish, Station, Withdraw
from .raids import destroy
from .rules import some
from .world import Globe, Move, Power


def demolish(turn: Move) -> Events:
    for order in turn.orders(Demolish):
        yield from destroy(turn.world.countries[order.target], order.building, order.count, "demolition", order)


def redeploy(turn: Move) -> Events:
    """A garrison is checked only after both, so that one sheet can relieve it."""
    countries, withdrawals = turn.world.countries, turn.orders(Withdraw)
    for order in withdrawals:
        units = order.units or some(countries[order.author].abroad[order.target])
        yield UnitsWithdrawn(country=order.author, host=order.target, units=units).to_all().because(order)
    for post in turn.orders(Station):
        yield UnitsStationed(country=post.author, host=post.target, units=post.units).to_all().because(post)
    for order in withdrawals:
        yield from check_garrison(turn.world, countries[order.target])


def check_garrison(world: Globe, host: Power) -> Events:
    """An occupation ends whenever its garrison is too weak."""
    occupier, garrison, needed = host.occupied_by, some(world.garrison(host)), world.rules.garrison
    if occupier and (strength := world.rules.strength(garrison)) < needed:
        yield OccupationEnded(country=host.id, occupier=occupier, strength=strength, needed=needed).to_all()
        if garrison:
            yield GarrisonLeft(country=occupier, host=host.id, units=garrison).to_all()
