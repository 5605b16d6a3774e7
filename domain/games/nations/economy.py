"""Step 5: births, deaths, income, soldiers and research.

A line's funding coefficient is its money over the population, and each formula multiplies it by that same population.
So the formulas here take the money itself.
"""

from collections.abc import Iterator
from fractions import Fraction

from ...core.events import Events, at_once
from ...core.quantities import Number, whole
from .events.economy import (
    Entry,
    IncomeEarned,
    LevelResearched,
    PeopleBorn,
    PeopleDied,
    PointsEarned,
    PopulationCapped,
    SoldiersDrafted,
)
from .orders import Budget
from .world import Nation, Nations, Year


@at_once
def economy(turn: Year) -> Events:
    budgets = {budget.author: budget for budget in turn.orders(Budget)}
    trade = trade_shares(turn.world)
    for country in turn.world.living:
        budget = budgets.get(country.id) if country.population else None
        for event in year(country, budget or NO_BUDGET, trade.get(country.id, 1)):
            unfunded = type(event) in (PeopleDied, PopulationCapped)
            yield event.privately() if unfunded or not budget else event.privately().because(budget)


NO_BUDGET = Budget.model_construct(author="", place=0, stage=0)


def trade_shares(world: Nations) -> dict[str, Number]:
    """1 less the share of the world's people who live where a country does not trade. It lists only those below 1."""
    closed: dict[str, set[str]] = {}
    for country in world.living:
        for other in (*country.wars, *country.embargoes, *country.quarantines):
            closed.setdefault(country.id, set()).add(other)
            closed.setdefault(other, set()).add(country.id)
    people = {country.id: country.population for country in world.countries.values()}
    everyone = sum(people.values()) or 1
    return {id: Fraction(everyone - sum(people[other] for other in others), everyone) for id, others in closed.items()}


def year(country: Nation, budget: Budget, trade: Number) -> Iterator[Entry]:
    id, rules = country.id, country.rules

    births = 0
    if money := budget.medicine:
        births = whole(money, rules.birth_rate, bonus := country.medicine_bonus)
        yield PeopleBorn(country=id, money=money, rate=rules.birth_rate, bonus=bonus, people=births)

    rate = rules.epidemic_death_rate if country.infected else rules.death_rate
    if deaths := whole(country.population, rate):
        yield PeopleDied(country=id, population=country.population, rate=rate, people=deaths)

    population = min(country.population + births - deaths, rules.density * country.territory)
    if excess := country.population + births - deaths - population:
        yield PopulationCapped(country=id, territory=country.territory, density=rules.density, people=excess)

    if budget.industry or country.income:
        # With no industry the share of trade does not count, and it would hint at other countries' war dead.
        money, rate, bonus, trade = (
            budget.industry,
            rules.income_rate,
            country.industry_bonus,
            trade if budget.industry else 1,
        )
        income = whole(money, rate, bonus, trade)
        yield IncomeEarned(country=id, money=money, rate=rate, bonus=bonus, trade=trade, income=income)

    if budget.army or country.soldiers:
        fit = whole(population, rules.working_age_share)
        soldiers = min(whole(budget.army, rules.draft_rate), fit)
        yield SoldiersDrafted(country=id, money=budget.army, rate=rules.draft_rate, fit=fit, soldiers=soldiers)

    if money := budget.science:
        points = whole(money, rules.research_rate, bonus := country.education_bonus)
        yield PointsEarned(country=id, money=money, rate=rules.research_rate, bonus=bonus, points=points)


def research(turn: Year) -> Events:
    """It comes after the agents of step 7, who still work with the old levels."""
    for country in turn.world.living:
        while country.research_queue and (cost := _affordable_cost(country)):
            tech = country.research_queue[0]
            yield LevelResearched(country=country.id, tech=tech, level=country.techs[tech] + 1, cost=cost).privately()


def _affordable_cost(country: Nation) -> int | None:
    level, points, rules = country.techs[country.research_queue[0]], country.research_points, country.rules
    # A GM can set a level whose cost has more digits than memory holds.
    if level * (rules.level_cost_growth.bit_length() - 1) > points.bit_length():
        return None
    cost: int = rules.level_cost * rules.level_cost_growth**level
    return cost if cost <= points else None
