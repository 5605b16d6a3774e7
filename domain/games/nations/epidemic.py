"""Step 4: infection spreads, and the GM may start it."""

from ...core.events import Events, at_once
from .events.state import CountryInfected, EpidemicBegan, ImmunityLost
from .events.war import BattleFought
from .orders import Epidemic
from .world import Nations, Year


def epidemic(turn: Year) -> Events:
    yield from spread(turn)
    for order in turn.orders(Epidemic):
        if turn.world.countries[order.country].eliminated:
            yield turn.void(order, "out_of_play")
        else:
            yield from (told.because(order) for told in break_out(turn.world, order.country, turn.number))


@at_once
def spread(turn: Year) -> Events:
    world, rules = turn.world, turn.world.rules
    carriers = [country.id for country in world.living if country.infected]
    if not carriers:
        return
    for country in world.living:
        if country.infected or country.immune:
            continue
        contacts = [carrier for carrier in carriers if _in_contact(turn, carrier, country.id)]
        rolls = [turn.dice.roll(f"epidemic/{carrier}/{country.id}", rules.contagion_die) for carrier in contacts]
        yield from (roll.to(carrier, country.id) for carrier, roll in zip(contacts, rolls, strict=True))
        if any(roll.value <= rules.contagion for roll in rolls):
            yield CountryInfected(country=country.id, until=turn.number + rules.epidemic_turns - 1).to_all()


def _in_contact(turn: Year, one: str, other: str) -> bool:
    return not turn.world.sealed_off(one, other) or any(
        battle.opposed(one, other) for battle in turn.happened(BattleFought)
    )


def break_out(world: Nations, country: str, first_turn: int) -> Events:
    if immune := [other.id for other in world.living if other.immune]:
        yield ImmunityLost(countries=immune).to_all()
    yield EpidemicBegan(country=country, until=first_turn + world.rules.epidemic_turns - 1).to_all()
