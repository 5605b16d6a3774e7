"""What a sheet would bring, by the economy's own formulas and from what its author knows."""

from collections.abc import Iterator
from fractions import Fraction

from ...core.orders import Sheet
from ...core.text import Message, Text
from .economy import year
from .events.economy import IncomeEarned, PeopleBorn, PeopleDied, PointsEarned, PopulationCapped, SoldiersDrafted
from .orders import AgentOrder, Attack, Budget, Embargo, LiftEmbargo, LiftQuarantine, Quarantine, Research
from .world import Nation, Nations

PEOPLE = Text("Population: {change:+}.", "Население: {change:+}.")
INCOME = Text(
    "Income: {income}, unless others change your trade.", "Доход: {income}, если другие не изменят вашу торговлю."
)
SOLDIERS = Text("Next turn's army: {soldiers:#soldier}.", "Армия на следующий ход: {soldiers:#soldier}.")
POINTS = Text("Science: {points:#point}.", "Наука: {points:#point}.")
LEVEL = Text(
    "Level {level} of {tech:word} costs {cost:#point}; you have {held}.",
    "«{tech:word}», уровень {level}: нужно {cost:#point}, накоплено {held}.",
)
STRENGTH = Text("{order:order}: a strength of {strength}.", "{order:order}: сила {strength}.")
# A GM can set a level whose cost has more digits than memory holds.
HIGHEST_PRICED = 200


def forecast(world: Nations, sheet: Sheet) -> Iterator[Message]:
    country, rules = world.countries[sheet.author], world.rules
    for budget in sheet.of(Budget) if country.population else ():
        yield from _year(country, budget, _trade(world, sheet))
    for tech in (tech for order in sheet.of(Research) for tech in order.techs[:1]):
        if (level := country.techs[tech]) < HIGHEST_PRICED:
            cost = rules.level_cost * rules.level_cost_growth**level
            yield LEVEL(tech=tech, level=level + 1, cost=cost, held=country.research_points)
    for order in sheet.orders:
        if isinstance(order, Attack):
            yield STRENGTH(order=order.written(), strength=order.soldiers * country.soldier_strength)
        elif isinstance(order, AgentOrder):
            yield STRENGTH(order=order.written(), strength=order.agents * country.agent_strength)


def _year(country: Nation, budget: Budget, trade: Fraction) -> Iterator[Message]:
    change = 0
    for event in year(country, budget, trade):
        match event:
            case PeopleBorn():
                change += event.people
            case PeopleDied() | PopulationCapped():
                change -= event.people
            case IncomeEarned():
                yield INCOME(income=event.income)
            case SoldiersDrafted():
                yield SOLDIERS(soldiers=event.soldiers)
            case PointsEarned():
                yield POINTS(points=event.points)
    yield PEOPLE(change=change)


def _trade(world: Nations, sheet: Sheet) -> Fraction:
    """Another country's embargo is its secret, so only the author's own wars and measures count."""
    country = world.countries[sheet.author]
    closed = {*country.wars, *(order.target for order in sheet.of(Attack) if order.target not in country.allies)}
    for standing, impose, lift in (
        (country.embargoes, Embargo, LiftEmbargo),
        (country.quarantines, Quarantine, LiftQuarantine),
    ):
        closed |= {*standing, *(one.target for one in sheet.of(impose))} - {one.target for one in sheet.of(lift)}
    people = {id: other.population for id, other in world.countries.items()}
    return 1 - Fraction(sum(people[id] for id in closed), sum(people.values()))
