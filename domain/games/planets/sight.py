"""Who sees a squad: its side and, while it has a position, every side that has a squad on the same field."""

from collections import defaultdict

from ...core.events import Audience, Events
from .events.squads import SightLost, SquadSighted
from .world import REBELS, Galaxy


def watchers(world: Galaxy) -> dict[str, Audience]:
    """The countries that see each squad."""
    squads = world.squads
    sides = defaultdict(set)
    for squad in squads:
        if squad.position:
            sides[squad.planet].add(squad.side)
    fields = {planet: countries_among(present) for planet, present in sides.items()}
    return {squad.id: fields[squad.planet] if squad.position else countries_among({squad.side}) for squad in squads}


def countries_among(sides: set[str]) -> Audience:
    return tuple(sorted(sides - {REBELS}))


def minding_sight(world: Galaxy, events: Events) -> Events:
    """These events, and then whatever they bring into a country's sight or take out of it."""
    before = watchers(world)
    yield from events
    after, lost = watchers(world), defaultdict(list)
    for squad in world.squads:
        if (saw := before.get(squad.id, ())) != (see := after[squad.id]):
            if newcomers := set(see).difference(saw):
                yield SquadSighted.of(squad).to(*newcomers)
            for country in set(saw).difference(see):
                lost[country].append(squad.id)
    for country in sorted(lost):
        yield SightLost(country=country, squads=lost[country]).to(country)
