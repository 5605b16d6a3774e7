"""A planet's secret figures, and those that follow from its present state: food, goods, room and unrest."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from ...core.events import Events
from ...core.quantities import Number, thousandths, thousandths_of
from .events.planets import OutputReckoned, PlanetSurveyed, Source, UnrestReckoned
from .rules import Rules
from .tables import Output
from .world import Planet

SUPPLIES: tuple[Output, ...] = ("food", "goods", "room")


def survey(
    rules: Rules, planet: str, tax: int, metal: int, production: Number, standing: Iterable[tuple[str, int, int]]
) -> PlanetSurveyed:
    """The figures that the rest follow from."""
    levels: dict[str, dict[str, int]] = defaultdict(Counter)
    for building, level, count in sorted(standing):
        if count:
            levels[building][str(level)] += count
    buildings = {building: sum(levels.get(building, {}).values()) for building in sorted(rules.buildings)}
    return PlanetSurveyed(
        planet=planet, tax=tax, metal=metal, production=production, buildings=buildings, levels=levels
    )


def reckon(planet: Planet, *, afresh: bool = False) -> Events:
    """Bring food, goods, room and unrest up to date.

    A new owner is told them afresh, since to skip one would say that it had not changed.
    """
    for supply in SUPPLIES:
        if (total := output(planet, supply)) != getattr(planet, supply, None) or afresh:
            reckoned = OutputReckoned(planet=planet.id, output=supply, sources=sources(planet, supply), total=total)
            yield reckoned.to(*planet.insiders)
    working = _unrest(planet, planet.tax)
    if working["unrest"] != getattr(planet, "unrest", None) or afresh:
        yield UnrestReckoned(planet=planet.id, tax=planet.tax, **working).to(*planet.insiders)


def output(planet: Planet, what: Output) -> Number:
    total: Number = 0
    for building, counts in planet.levels.items():
        if (row := planet.rules.buildings[building]).gives == what:
            for level, count in counts.items():
                total += count * row.output_at(int(level))
    return thousandths(total)


def sources(planet: Planet, what: Output) -> list[Source]:
    return [
        Source(building=building, level=level, count=count, each=planet.rules.buildings[building].output_at(level))
        for building, level, count in planet.standing(what)
    ]


def unrest(planet: Planet, tax: int) -> Number:
    return _unrest(planet, tax)["unrest"]


def _unrest(planet: Planet, tax: int) -> dict[str, Number]:
    """With its working."""
    rules, population = planet.rules, planet.population
    food_unrest = rules.diet(planet.food, population).unrest
    unsupplied = max(population - planet.goods, 0)
    causes = (population, tax, rules.tax_unrest), (population, food_unrest), (unsupplied, rules.goods_unrest)
    return {
        "population": population,
        "tax_unrest": rules.tax_unrest,
        "food_unrest": food_unrest,
        "unsupplied": unsupplied,
        "goods_unrest": rules.goods_unrest,
        "unrest": thousandths_of(*causes),
    }
