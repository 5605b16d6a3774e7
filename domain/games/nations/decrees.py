"""Decrees on figures that cannot change alone."""

from collections.abc import Iterable

from ...common.decrees import require_figure, set_figure
from ...core.errors import Invalid
from ...core.events import Events
from ...core.figures import Figure, Ruling
from ...core.text import Text, excerpt
from .diplomacy import leave_alliance, spread_wars
from .epidemic import break_out
from .events.diplomacy import (
    AllianceDissolved,
    AllianceFormed,
    EmbargoImposed,
    EmbargoLifted,
    QuarantineImposed,
    QuarantineLifted,
)
from .events.state import CountryRecovered
from .world import FALLEN, Nation, Nations

NOT_ANOTHER = Text("{id} is not another country in play", "{id} — не другая страна, которая ещё в игре")


def decree_wars(world: Nations, figure: Figure, ruling: Ruling) -> Events:
    """Wars are between blocs, and have two sides."""
    ours = _subject(world, ruling, ruling.value).bloc
    theirs = {member for enemy in ruling.value for member in world.countries[enemy].bloc}
    for country in world.living:
        others_wars = {*country.wars, *ours} if country.id in theirs else {*country.wars} - ours
        wars = sorted(theirs if country.id in ours else others_wars)
        if wars != country.wars:
            yield from set_figure(world, figure, Ruling(("countries", country.id, "wars"), wars, ruling.reason))


def decree_alliance(world: Nations, figure: Figure, ruling: Ruling) -> Events:
    country = _subject(world, ruling)
    if country.alliance == ruling.value:
        return
    left, allies = country.alliance, country.allies
    yield from leave_alliance(country)
    if left and len(allies) == 1:
        yield AllianceDissolved(country=allies[0], name=left).privately()
    yield from set_figure(world, figure, ruling)
    members = [other.id for other in world.living if other.alliance == ruling.value]
    if ruling.value and len(members) > 1:
        yield AllianceFormed(name=ruling.value, members=members).to(*members)
    # Between two decrees allies may be at war, so even a departure can leave a war that has yet to spread.
    yield from spread_wars(world)


def decree_measures(world: Nations, figure: Figure, ruling: Ruling) -> Events:
    """The target of an embargo or a quarantine knows of it."""
    country = _subject(world, ruling, ruling.value)
    before, after = {*world.state.get(ruling.path)}, {*ruling.value}
    yield from set_figure(world, figure, ruling._replace(value=sorted(after)))
    embargo = ruling.path[-1] == "embargoes"
    imposed, lifted = (EmbargoImposed, EmbargoLifted) if embargo else (QuarantineImposed, QuarantineLifted)
    for target in sorted(before ^ after):
        yield (imposed if target in after else lifted)(country=country.id, target=target).to(target)


def decree_infection(world: Nations, figure: Figure, ruling: Ruling) -> Events:
    country = _subject(world, ruling)
    if country.infected != ruling.value:
        yield from set_figure(world, figure, ruling)
        yield from (
            break_out(world, country.id, world.turn + 1)
            if ruling.value
            else [CountryRecovered(country=country.id).to_all()]
        )


def _subject(world: Nations, ruling: Ruling, others: Iterable[str] = ()) -> Nation:
    require_figure(world, ruling.path)
    country = world.countries[ruling.path[1]]
    if country.eliminated:
        raise Invalid(FALLEN(country=country.id))
    for id in others:
        if id == country.id or id not in world.countries or world.countries[id].eliminated:
            raise Invalid(NOT_ANOTHER(id=excerpt(id)))
    return country
