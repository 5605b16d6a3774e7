"""Decrees on figures that cannot simply be set."""

from ...common.decrees import require_figure, set_figure
from ...core.errors import Invalid
from ...core.events import Events
from ...core.figures import Figure, Ruling
from ...core.text import Text, excerpt
from .assembly import enforce
from .events.assembly import VoteDecreed
from .events.troops import BaseClosed, BaseOpened
from .world import Globe

NOT_ANOTHER = Text("{id} is not the id of another country", "{id} — не id другой страны")
CLOCK = Text(
    "the round, the mover and the order of play cannot be decreed; "
    "a setup gives them as start.round, start.mover and rules.order",
    "круг, ход и очерёдность указом не меняют; в настройках партии это start.round, start.mover и rules.order",
)


def refuse_clock(world: Globe, figure: Figure, ruling: Ruling) -> Events:
    raise Invalid(CLOCK())


def decree_abroad(world: Globe, figure: Figure, ruling: Ruling) -> Events:
    """`abroad` has an entry for a country just as long as there are units in it."""
    _, owner, _, host, unit = ruling.path
    require_figure(world, ("countries", owner, "forces", unit))
    if host == owner or host not in world.countries:
        raise Invalid(NOT_ANOTHER(id=excerpt(host)))
    abroad = world.countries[owner].abroad
    if host not in abroad:
        if not ruling.value:
            return
        yield BaseOpened(country=owner, host=host).to_all()
    yield from set_figure(world, figure, ruling)
    if not any(abroad[host].values()):
        yield BaseClosed(country=owner, host=host).to_all()


def decree_banned(world: Globe, figure: Figure, ruling: Ruling) -> Events:
    return set_figure(world, figure, ruling._replace(value=sorted(ruling.value)))


def decree_status(world: Globe, figure: Figure, ruling: Ruling) -> Events:
    """A motion that the GM passes takes effect like any other."""
    before = world.state.get(ruling.path)
    yield from set_figure(world, figure, ruling)
    if ruling.value == "passed" != before:
        yield from enforce(world, ruling.path[1])


def decree_vote(world: Globe, figure: Figure, ruling: Ruling) -> Events:
    _, motion, _, voter = ruling.path
    require_figure(world, ("motions", motion))
    require_figure(world, ("countries", voter))
    yield VoteDecreed(country=voter, motion=motion, choice=ruling.value).to_all()
    yield from set_figure(world, figure, ruling)
