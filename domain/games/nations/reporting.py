"""What makes news in Nations."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from ...common.censuses import censuses
from ...core.events import Section
from ...core.quantities import whole
from ...core.reporting import Article, Goal, Passage, Reporting
from ...core.state import State, copied
from ...core.text import Message, Text
from .events.economy import BudgetFunded, IncomeEarned, PeopleBorn, PeopleDied, PointsEarned, SoldiersDrafted
from .world import Nation, Nations

ALL_LOST = Text(
    "{country:name} {~loses} all {~its} land: {km} km².", "{country:name} {~теряет} всю свою землю: {km} км²."
)
SHRINKS = Text(
    "{country:name} {~loses} {km} km², or {share:rough%} of {~its} land. {people}",
    "{country:name} {~теряет} {km} км² — {share:rough%} своей земли. {people}",
)
EXPANDS = Text(
    "{country:name} {~gains} {km} km², or {share:rough%} more land. {people}",
    "{country:name} {~расширяет} свои владения на {km} км², или на {share:rough%}. {people}",
)
RISES = Text("The population grows from {was} to {now}.", "Население растёт с {was} до {now}.")
FALLS = Text("The population falls from {was} to {now}.", "Население сокращается с {was} до {now}.")
FUNDING = Text(
    "{country:about}funding coefficients (money for each inhabitant): {lines:word}.",
    "{country:about}коэффициенты финансирования (КФ): {lines:word}.",
)
INCOME = Text(
    "Industry brings {country:name.dat} {income:#coin}.",
    "Промышленность приносит {country:name.dat} {income:#coin.acc}.",
)
CONTAGION = Text(
    "whether the epidemic spreads {carrier:name.from} {country:name.into}",
    "перейдёт ли эпидемия {carrier:name.from} {country:name.into}",
)


def headlines(year: Passage[Nations]) -> Iterator[Message]:
    """Land that changed hands, and then the greatest changes of population."""
    pairs = [(old, year.after.countries[old.id]) for old in year.before.living]
    moved = [(old, new) for old, new in pairs if old.territory != new.territory]
    for old, new in sorted(moved, key=lambda pair: -_share(pair[0].territory, pair[1].territory)):
        yield _borders(old, new)
    settled = {old.id: old.population for old, new in pairs if old.territory == new.territory}
    yield from censuses(settled, {new.id: new.population for _, new in pairs})


def _share(was: int, now: int) -> Fraction:
    return Fraction(abs(now - was), was or 1)


def _borders(old: Nation, new: Nation) -> Message:
    census = RISES if new.population > old.population else FALLS
    people = census(was=old.population, now=new.population) if new.population != old.population else ""
    text = EXPANDS if new.territory > old.territory else SHRINKS if new.territory else ALL_LOST
    km, share = abs(new.territory - old.territory), _share(old.territory, new.territory)
    return text(country=new.id, km=km, share=share, people=people)


def accounts(year: Passage[Nations]) -> Iterator[tuple[Section, Message]]:
    """A funding coefficient is a line's money over the population after the war, so the year is followed that far."""
    state, budgets = State(copied(year.before.state.tree)), {}
    for event in year.events:
        if isinstance(event, BudgetFunded):
            budgets[event.country] = event.lines
        elif isinstance(event, PeopleBorn | PeopleDied | IncomeEarned | SoldiersDrafted | PointsEarned):
            if lines := budgets.pop(event.country, None):
                people = state.get(event.own("population")) or 1
                funding = {line: Fraction(whole(Fraction(money, people), 1000), 1000) for line, money in lines.items()}
                yield Section.ACCOUNTS, FUNDING(country=event.country, lines=funding)
            if isinstance(event, IncomeEarned) and event.income:
                yield Section.ACCOUNTS, INCOME(country=event.country, income=event.income)
        if budgets:
            event.apply(state)


def die(label: Sequence[str]) -> Message:
    return CONTAGION(carrier=label[1], country=label[2])


def rules(world: Nations) -> Iterator[Article]:
    """They are long, and few commands need them."""
    from .handbook import handbook

    return handbook(world)


REPORTING = Reporting(
    goal=Goal(
        "population",
        Text("The most populous country wins.", "Побеждает самая населённая страна."),
        Text("{score:#inhabitant}", "{score:#inhabitant}"),
    ),
    headlines=headlines,
    die=die,
    rules=rules,
    summaries=accounts,
)
