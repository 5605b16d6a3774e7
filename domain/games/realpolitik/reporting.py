"""What makes news in RealPolitiK."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ...core.events import Section
from ...core.reporting import Article, Goal, Passage, Reporting
from ...core.text import Message, Text
from .events.economy import EarningsForfeited, EarningsReckoned, EnterprisesBuilt
from .events.war import AttackMade, Casualties, RaidFlown
from .rules import BUILDINGS, some
from .world import Globe

OPENING = Text("the opening", "подготовка")
MOVE = Text("round {round}, {mover:whose your move}", "круг {round}, {mover:whose ваш ход}")
PAYOUT = Text("Round {round} is over, and incomes are paid.", "Закончен {round}-й круг, страны получают доход.")
FIRST_PAYOUT = Text(
    "The opening is over, and first incomes are paid.", "Подготовка окончена, страны получают первый доход."
)
RISES = Text(
    "{country:whose your income} rises from {was} to {now} bn.",
    "{country:whose ваш доход} растёт с {was} до {now} млрд.",
)
FALLS = Text(
    "{country:whose your income} falls from {was} to {now} bn.",
    "{country:whose ваш доход} падает с {was} до {now} млрд.",
)
ATTACKS = {
    "won": Text(
        "{attacker:name} {~defeats} {country:whose your defenders}.",
        "{attacker:name} {~громит} {country:whose вашу оборону}.",
    ),
    "lost": Text(
        "{country:name} {~repels} {attacker:whose your attack}.",
        "{country:name} {~отбивает} {attacker:whose ваше нападение}.",
    ),
    "tied": Text(
        "{attacker:name} {~attacks} {country:name.acc}, and both armies perish.",
        "{attacker:name} {~нападает} на {country:name.acc}, и обе армии гибнут.",
    ),
}
STILL_OCCUPIED = Text(
    "{country:name} {~stays} occupied by {occupier:name.ins}.",
    "{country:name} {~остаётся} под {occupier:whose вашей оккупацией}.",
)
BOMBS = Text("{country:name} {~bombs} {targets:name.acc}.", "{country:name} {~бомбит} {targets:name.acc}.")
BUILDS = Text("{country:name} {~builds} {buildings:#}.", "{country:name} {~строит} {buildings:#.acc}.")
LOSSES = Text(
    "{country:name} {~loses} {units:#} in the fighting {battlefield:name.in}.",
    "{country:name} {~теряет} в боях {battlefield:name.in} {units:#.acc}.",
)
HOME_LOSSES = Text(
    "{country:name} {~loses} {units:#} in the fighting at home.",
    "{country:name} {~теряет} в боях на своей земле {units:#.acc}.",
)
LOT = Text("{country:whose your place} in the order of play", "{country:whose ваше место} в очереди ходов")
QUIET = Text(
    "{country:name} {~does} nothing that others can see.", "{country:name} не {~предпринимает} ничего заметного."
)


def heading(world: Globe) -> Message:
    return MOVE(round=world.round, mover=world.mover) if world.mover else OPENING()


def headlines(moves: Passage[Globe]) -> Iterator[Message]:
    bombed: dict[str, set[str]] = defaultdict(set)
    for event in moves.events:
        if isinstance(event, RaidFlown):
            bombed[event.country].add(event.target)
    yield from (BOMBS(country=country, targets=sorted(targets)) for country, targets in bombed.items())
    yield from (ATTACKS[event.result](**event.__dict__) for event in moves.events if isinstance(event, AttackMade))
    if any(isinstance(event, EarningsReckoned | EarningsForfeited) for event in moves.events):
        yield from _incomes(moves.before, moves.after)


def _incomes(before: Globe, after: Globe) -> Iterator[Message]:
    if not before.round:
        yield FIRST_PAYOUT()
        return
    yield PAYOUT(round=before.round)
    for id, country in sorted(before.countries.items(), key=lambda pair: -after.countries[pair[0]].income):
        if (was := country.income) != (now := after.countries[id].income):
            yield (RISES if now > was else FALLS)(country=id, was=was, now=now)
        if country.occupied_by and country.occupied_by == after.countries[id].occupied_by:
            yield STILL_OCCUPIED(country=id, occupier=country.occupied_by)


def totals(move: Passage[Globe]) -> Iterator[tuple[Section, Message]]:
    """What each country built, and what it lost in each battlefield."""
    built: dict[str, Counter[str]] = defaultdict(Counter)
    lost: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for event in move.events:
        if isinstance(event, EnterprisesBuilt):
            built[event.country][event.building] += event.count
        elif isinstance(event, Casualties):
            lost[event.country, event.battlefield].update(event.units)
    for country, buildings in built.items():
        yield Section.NEWS, BUILDS(country=country, buildings=some(buildings, BUILDINGS))
    for (country, battlefield), units in lost.items():
        losses = HOME_LOSSES if country == battlefield else LOSSES
        yield Section.WAR, losses(country=country, battlefield=battlefield, units=some(units))
    mover = move.before.mover
    if mover in move.before.awaited() and not any(mover in vars(event).values() for event in move.events):
        yield Section.NEWS, QUIET(country=mover)


def rules(world: Globe) -> Iterator[Article]:
    """They are long, and few commands need them."""
    from .handbook import handbook

    return handbook(world)


REPORTING = Reporting(
    goal=Goal(
        "income",
        Text(
            "The unoccupied country with the highest income wins.",
            "Побеждает неоккупированная страна с наибольшим доходом.",
        ),
        Text("an income of {score} bn", "доход {score} млрд"),
    ),
    heading=heading,
    in_turns=True,
    headlines=headlines,
    die=lambda label: LOT(country=label[1]),
    settled={"motions": lambda motion: motion["status"] != "open"},
    rules=rules,
    summaries=totals,
)
