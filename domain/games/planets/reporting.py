"""What makes news in Planets, and what its squads are called."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce

from ...common.censuses import censuses
from ...core.events import Event, Section
from ...core.quantities import Number
from ...core.reporting import Article, Goal, Passage, Reporting
from ...core.text import Message, Text
from .check import homeless
from .events.battles import BattleBegan, BattleEnded, BattleResumed, LossesCounted, SquadDeployed
from .events.countries import TaxCollected, UpkeepPaid
from .events.planets import PlanetCaptured, PlanetCharted
from .events.revolts import RevoltBrokeOut
from .world import Galaxy, Planet, is_rebel

SQUAD = Text("“{name}”{country:aside}", "«{name}»{country:aside}")
REBEL_SQUAD = Text("no. {number} (rebels)", "№ {number} (повстанцы)")

STORY = Text("{opening} {ending}", "{opening} {ending}")
HELD = Text("{owner:name} {~holds} the planet.", "{owner:name} {~удерживает} планету.")
SEIZED = Text(
    "{owner:name} {~takes} the planet from {former:name.gen}.", "{owner:name} {~отнимает} у {former:name.gen} планету."
)
SETTLED = Text(
    "{owner:name} {~takes} the planet, which had no owner.", "{owner:name} {~занимает} эту ничейную планету."
)
STILL_FREE = Text("The planet stays without an owner.", "Планета остаётся ничьей.")
UNDECIDED = Text(
    "The fighting will go on; for now the planet belongs to {owner:name.dat}.",
    "Бой ещё не окончен; пока планета принадлежит {owner:name.dat}.",
)
UNOWNED_UNDECIDED = Text("The fighting will go on.", "Бой ещё не окончен.")
LOSSES = Text(
    "In the battle {planet:place.in}, {side:name} {~loses} {lost} of {before:#soldier}.",
    "В бою {planet:place.in} {side:name} {~теряет} {lost:#soldier.acc} из {before}.",
)
BALANCE = Text(
    "{country:name} {~collects} {taxes:#credit} in taxes, and {~spends} {upkeep} on the army's upkeep.",
    "{country:name} {~собирает} {taxes:#credit} налогов и {~тратит} {upkeep} на содержание армии.",
)
REVOLT_DIE = Text("whether a revolt breaks out {planet:place.in}", "вспыхнет ли восстание {planet:place.in}")
BATTLE_DICE = {
    "attack": Text(
        "squad {squad:squads} attacks, in round {round} {planet:place.in}",
        "атака отряда {squad:squads} в раунде {round} {planet:place.in}",
    ),
    "defence": Text(
        "squad {squad:squads} is fought back, in round {round} {planet:place.in}",
        "отпор отряду {squad:squads} в раунде {round} {planet:place.in}",
    ),
}


def squad_name(id: str) -> Message:
    country, _, name = id.partition("/")
    return REBEL_SQUAD(number=name.rpartition("-")[2]) if is_rebel(id) else SQUAD(name=name, country=country)


def headlines(turn: Passage[Galaxy]) -> Iterator[Message]:
    """Each planet's story, and then how the countries' populations have changed."""
    stories: dict[str, list[Event]] = defaultdict(list)
    for event in turn.events:
        if isinstance(event, RevoltBrokeOut | BattleBegan | BattleResumed | BattleEnded | PlanetCaptured):
            stories[event.planet].append(event)
        elif isinstance(event, PlanetCharted):
            yield event.sentence()
    yield from (_story(turn.after.planets[planet], events) for planet, events in stories.items())
    yield from censuses(turn.before.scores(), turn.after.scores())


def _story(planet: Planet, events: Sequence[Event]) -> Message:
    """How it began, and how it ended."""
    told = [events[0].sentence()] if not isinstance(events[0], PlanetCaptured) else []
    captures = [_capture(event) if told else event.sentence() for event in events if isinstance(event, PlanetCaptured)]
    if planet.in_battle:
        told += [*captures, (UNDECIDED if planet.owner else UNOWNED_UNDECIDED)(owner=planet.owner)]
    else:
        told += captures or [(HELD if planet.owner else STILL_FREE)(owner=planet.owner)]
    return reduce(lambda opening, ending: STORY(opening=opening, ending=ending), told)


def _capture(event: PlanetCaptured) -> Message:
    """The planet has just been named."""
    if type(event) is not PlanetCaptured:
        return event.sentence()
    return (SEIZED if event.former else SETTLED)(owner=event.owner, former=event.former)


def totals(turn: Passage[Galaxy]) -> Iterator[tuple[Section, Message]]:
    yield from ((Section.WAR, line) for line in _losses(turn.events))
    taxes: dict[str, Number] = defaultdict(int)
    upkeep: dict[str, Number] = defaultdict(int)
    for event in turn.events:
        if isinstance(event, TaxCollected):
            taxes[event.country] += event.credits
        elif isinstance(event, UpkeepPaid):
            upkeep[event.country] += event.cost
    for country in sorted(taxes | upkeep):
        yield Section.ACCOUNTS, BALANCE(country=country, taxes=taxes[country], upkeep=upkeep[country])


def _losses(events: Sequence[Event]) -> Iterator[Message]:
    """Each side's, in each battle."""
    fielded = {event.squad: event for event in reversed(events) if isinstance(event, SquadDeployed)}
    before, lost = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for squad in fielded.values():
        before[squad.planet, squad.side] += squad.size
    for event in events:
        if isinstance(event, LossesCounted) and event.squad in fielded:
            lost[event.planet, fielded[event.squad].side] += event.lost
    for planet, side in sorted(+lost):
        yield LOSSES(planet=planet, side=side, lost=lost[planet, side], before=before[planet, side])


def die(label: Sequence[str]) -> Message:
    if label[0] == "revolt":
        return REVOLT_DIE(planet=label[1])
    _, planet, round, *squad, purpose = label
    return BATTLE_DICE[purpose](planet=planet, round=round, squad="/".join(squad))


def rules(world: Galaxy) -> Iterator[Article]:
    """They are long, and few commands need them."""
    from .handbook import handbook

    return handbook(world)


REPORTING = Reporting(
    goal=Goal(
        "population",
        Text(
            "The country with the most population on its planets wins.",
            "Побеждает страна, на планетах которой больше всего населения.",
        ),
        Text("a population of {score}", "население {score}"),
    ),
    headlines=headlines,
    die=die,
    rules=rules,
    warnings=homeless,
    summaries=totals,
    called={"squads": squad_name},
)
