"""The verdict on any sheet, and what its receipt remarks on."""

from collections.abc import Iterator

from pydantic import ValidationError

from ...common.orders import Decree, Join
from ...core.events import GM
from ...core.orders import Problem, Sheet
from ...core.state import State, Tree
from ...core.text import Message, Text
from . import check
from .events.countries import FIGURES
from .orders import Design, Tax, Train
from .start import Latecomer
from .survey import unrest
from .troops import design, flaws
from .world import Galaxy

DESIGNED = Text("{name}. " + FIGURES.en, "{name}. " + FIGURES.ru)
READY = Text(
    "{name} will be ready at the end of turn {turn:plain}.", "Отряд {name} будет готов в конце хода {turn:plain}."
)
TAXED = Text(
    "At tax {rate}, the unrest on {planet:place} will be {unrest}.",
    "{planet:place}: при налоге {rate} недовольство составит {unrest}.",
)


def verdict(world: Galaxy, sheet: Sheet) -> Iterator[Problem]:
    return _stray_squads(sheet) if sheet.author == GM else check.check(world, sheet)


def remarks(world: Galaxy, sheet: Sheet) -> Iterator[Message]:
    country = world.countries[sheet.author]
    types = check.types_at_hand(country, sheet)
    for order in sheet.orders:
        match order:
            case Design() if not any(flaws(world.rules, order, country.techs)):
                yield DESIGNED(name=order.name, type=design(world.rules, order, country.techs))
            case Train() if order.type in types:
                yield READY(name=order.name, turn=world.turn + types[order.type].turns)
            case Tax() if world.owns(country.id, order.planet):
                reckoned = unrest(world.planets[order.planet], order.rate)
                yield TAXED(planet=order.planet, rate=order.rate, unrest=reckoned.unrest)


def _stray_squads(sheet: Sheet) -> Iterator[Problem]:
    """A late country's squads stand on its own planets, as in a setup."""
    for order, country, homes in _latecomers(sheet):
        for planet in sorted({squad.planet for squad in country.squads} - homes):
            yield Problem(order.place, check.NOT_OWNED(planet=planet, country=country.id))


def _latecomers(sheet: Sheet) -> Iterator[tuple[Join, Latecomer, set[str]]]:
    """Each with the planets that its entry, or a decree in the same sheet, gives it."""
    decreed = _decreed_owners(sheet)
    for order in sheet.of(Join):
        try:
            country = Latecomer.model_validate(order.country)
        except ValidationError:
            continue  # The engine says what is wrong with it.
        new = [planet.id for planet in country.new_planets if planet.owner in (None, country.id)]
        yield order, country, {*country.planets, *new, *(id for id in decreed if decreed[id] == country.id)}


def _decreed_owners(sheet: Sheet) -> Tree:
    """A decree names an owner by its path, or within a table that it sets."""
    owners: Tree = {}
    for order in sheet.of(Decree):
        *steps, last = order.path.split(".")
        decreed = State()
        decreed.show(tuple(steps), {last: order.set})
        if isinstance(planets := decreed.get(("planets",)), dict):
            owners |= {id: row["owner"] for id, row in planets.items() if isinstance(row, dict) and "owner" in row}
    return owners
