"""What a sheet would bring, from what its author knows."""

from collections.abc import Iterator

from ...core.orders import Review, Sheet
from ...core.quantities import Number, thousandths
from ...core.text import Message, Text
from .orders import Build, Research, Tax, Train, trained_types
from .survey import output
from .tables import Output
from .world import Galaxy

TAXES = Text("{planet:place} will pay {credits:#credit} a turn.", "{planet:place}: налог даст {credits} кр. за ход.")
OUTPUT = Text(
    "{planet:place}, {output:word}: {after} instead of {before}, for a population of {population}.",
    "{planet:place}, {output:word}: {after} вместо {before}, при населении {population}.",
)
SQUAD = Text(
    "“{name}”: a power of {power}, and an upkeep of {upkeep} a turn.",
    "«{name}»: мощь {power}, содержание {upkeep} за ход.",
)
LEVEL = Text("Level {level} of {tech:word}, at the turn's end.", "«{tech:word}»: уровень {level} в конце хода.")


def forecast(world: Galaxy, sheet: Sheet) -> Iterator[Message]:
    for tax in sheet.of(Tax):
        yield TAXES(planet=tax.planet, credits=thousandths(world.planets[tax.planet].population * tax.rate))
    for (id, what), more in _added(world, sheet).items():
        planet = world.planets[id]
        before = output(planet, what)
        yield OUTPUT(planet=id, output=what, before=before, after=before + more, population=planet.population)
    for research in sheet.of(Research):
        yield LEVEL(tech=research.tech, level=world.countries[sheet.author].next_level(research.tech))
    types = trained_types(Review(world, sheet))
    for train in sheet.of(Train):
        type = types[train.type]
        yield SQUAD(name=train.name, power=train.size * type.damage, upkeep=train.size * type.upkeep)


def _added(world: Galaxy, sheet: Sheet) -> dict[tuple[str, Output], Number]:
    added: dict[tuple[str, Output], Number] = {}
    for order in sheet.of(Build):
        row, level = world.rules.buildings[order.building], order.level_for(world.countries[sheet.author])
        added[order.planet, row.gives] = added.get((order.planet, row.gives), 0) + order.count * row.output_at(level)
    return added
