"""Step 1: alliances, peace, embargoes, quarantines, and who is at war."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from ...core.events import Events, at_once
from .events.diplomacy import (
    AllianceDissolved,
    AllianceFormed,
    AllianceLeft,
    EmbargoImposed,
    EmbargoLifted,
    PeaceMade,
    QuarantineImposed,
    QuarantineLifted,
    WarDeclared,
    WarSpread,
)
from .orders import (
    Ally,
    Attack,
    Counterintelligence,
    Embargo,
    LeaveAlliance,
    LiftEmbargo,
    LiftQuarantine,
    Peace,
    Quarantine,
    Support,
)
from .world import Nation, Nations, Year

Bloc = frozenset[str]


def diplomacy(turn: Year) -> Events:
    yield from leave_alliances(turn)
    if turn.happened(AllianceLeft):
        yield from dissolve_lone_alliances(turn.world)
    yield from make_peace(turn)
    yield from form_alliances(turn)
    yield from impose_and_lift(turn)
    yield from void_what_allegiance_forbids(turn)
    yield from declare_wars(turn)
    if [*turn.happened(WarDeclared), *turn.happened(AllianceFormed)]:
        yield from spread_wars(turn.world)


@at_once
def leave_alliances(turn: Year) -> Events:
    for order in turn.orders(LeaveAlliance):
        yield from (told.because(order) for told in leave_alliance(turn.world.countries[order.author]))


def leave_alliance(country: Nation) -> Events:
    if country.alliance:
        yield AllianceLeft(country=country.id, name=country.alliance, allies=country.allies).to(*country.bloc)


def dissolve_lone_alliances(world: Nations) -> Events:
    for country in world.countries.values():
        if country.alliance and not country.allies:
            yield AllianceDissolved(country=country.id, name=country.alliance).privately()


@at_once
def make_peace(turn: Year) -> Events:
    countries = turn.world.countries
    offers: dict[tuple[Bloc, Bloc], list[Peace]] = defaultdict(list)
    for order in turn.orders(Peace):
        offers[countries[order.author].bloc, countries[order.target].bloc].append(order)
    for (ours, theirs), orders in offers.items():
        answers = offers.get((theirs, ours), [])
        if not (_all_agree(turn.world, ours, orders) and _all_agree(turn.world, theirs, answers)):
            yield from (turn.void(order, "no_peace") for order in orders)
        elif min(ours) < min(theirs):
            yield PeaceMade(one=sorted(ours), other=sorted(theirs)).to(*ours, *theirs).because(*orders, *answers)


@at_once
def form_alliances(turn: Year) -> Events:
    proposals: dict[tuple[str, Bloc], list[Ally]] = defaultdict(list)
    for order in turn.orders(Ally):
        proposals[order.name, frozenset(order.members)].append(order)
    sound = {
        (name, members)
        for (name, members), orders in proposals.items()
        if _all_agree(turn.world, members, orders) and _may_ally(turn.world, name, members)
    }
    claims = Counter(name for name, _ in sound)
    for (name, members), orders in proposals.items():
        if (name, members) in sound and claims[name] == 1:
            yield AllianceFormed(name=name, members=sorted(members)).to(*members).because(*orders)
        else:
            yield from (turn.void(order, "no_alliance") for order in orders)


def _all_agree(world: Nations, members: Iterable[str], orders: Collection[Peace | Ally]) -> bool:
    """A retired country agrees to whatever all the rest of its alliance orders."""
    senders = {order.author for order in orders}

    def agrees(country: Nation) -> bool:
        rest = {ally for ally in country.allies if not world.countries[ally].retired} if country.retired else set()
        return country.id in senders or (bool(rest) and rest <= senders)

    return all(agrees(world.countries[member]) for member in members)


def _may_ally(world: Nations, name: str, members: Bloc) -> bool:
    joining = [world.countries[member] for member in members]
    return (
        all(country.alliance in (None, name) for country in joining)
        and all(members.isdisjoint(country.wars) for country in joining)
        and all(country.id in members for country in world.countries.values() if country.alliance == name)
    )


def impose_and_lift(turn: Year) -> Events:
    countries = turn.world.countries
    for kind, event, measures, stands in (
        (Embargo, EmbargoImposed, "embargoes", False),
        (LiftEmbargo, EmbargoLifted, "embargoes", True),
        (Quarantine, QuarantineImposed, "quarantines", False),
        (LiftQuarantine, QuarantineLifted, "quarantines", True),
    ):
        for order in turn.orders(kind):
            if (order.target in getattr(countries[order.author], measures)) == stands:
                yield event(country=order.author, target=order.target).to(order.author, order.target).because(order)


def void_what_allegiance_forbids(turn: Year) -> Events:
    world = turn.world
    for attack in turn.orders(Attack):
        if attack.target in world.countries[attack.author].allies:
            yield turn.void(attack, "an_ally")
    helpers: list[Support | Counterintelligence] = [*turn.orders(Support), *turn.orders(Counterintelligence)]
    for order in helpers:
        if order.target in (None, order.author):
            continue
        if order.target not in world.countries[order.author].allies:
            yield turn.void(order, "not_an_ally")
        elif world.sealed_off(order.author, order.target):
            yield turn.void(order, "sealed_off")


def declare_wars(turn: Year) -> Events:
    for attack in turn.orders(Attack):
        if attack.target not in turn.world.countries[attack.author].wars:
            war = WarDeclared(country=attack.author, target=attack.target)
            yield war.to(attack.author, attack.target).because(attack)


@at_once
def spread_wars(world: Nations) -> Events:
    blocs = {country.id: country.bloc for country in world.living}
    enemies: dict[Bloc, set[Bloc]] = defaultdict(set)
    for country in world.living:
        enemies[blocs[country.id]].update(blocs[enemy] for enemy in country.wars)
    for country in world.living:
        if new := set[str]().union(*enemies[blocs[country.id]]) - set(country.wars) - blocs[country.id]:
            yield WarSpread(country=country.id, enemies=sorted(new)).privately()
