"""Step 3: one battle in each attacked country, and the land that changes hands. Step 6: plunder."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction

from ...common.outcomes import CountryEliminated
from ...core.events import Events, at_once
from ...core.quantities import split, whole
from .events.war import BattleFought, Contingent, LandCaptured, LandLost, PlunderPaid, PlunderTaken, Side, SoldiersFell
from .orders import Attack, March, Support
from .world import Nations, Year


def war(turn: Year) -> Events:
    yield from fight_battles(turn)
    yield from bury_the_dead(turn)
    yield from capture_land(turn)
    for country in turn.world.living:
        if not country.territory:
            yield CountryEliminated(country=country.id).to_all()


def fight_battles(turn: Year) -> Events:
    attacks, supports = _by_target(turn.orders(Attack)), _by_target(turn.orders(Support))
    away: dict[str, int] = defaultdict(int)
    for march in (*turn.orders(Attack), *turn.orders(Support)):
        away[march.author] += march.soldiers
    for target in sorted(attacks):
        at_home = turn.world.countries[target].soldiers - away[target]
        attackers = {order.author: order.soldiers for order in attacks[target]}
        defenders = {target: at_home} | {order.author: order.soldiers for order in supports[target]}
        battle = _battle(turn.world, target, attackers, defenders)
        yield battle.to(*attackers, *defenders).because(*attacks[target], *supports[target])


def _by_target(orders: Iterable[March]) -> dict[str, list[March]]:
    grouped = defaultdict(list)
    for order in orders:
        grouped[order.target].append(order)
    return grouped


def _battle(world: Nations, target: str, attackers: dict[str, int], defenders: dict[str, int]) -> BattleFought:
    each = {id: world.countries[id].soldier_strength for id in attackers}
    each |= {id: world.countries[id].soldier_strength + world.rules.defence_bonus for id in defenders}
    attack, defence = (sum(soldiers * each[id] for id, soldiers in side.items()) for side in (attackers, defenders))

    def side(soldiers: dict[str, int], strength: int, enemy_strength: int) -> Side:
        loss_rate = world.rules.loss_rate * Fraction(enemy_strength, attack + defence)
        contingents = [
            Contingent(country=id, soldiers=count, each=each[id], dead=whole(count, loss_rate))
            for id, count in soldiers.items()
        ]
        return Side(contingents=contingents, strength=strength, loss_rate=loss_rate)

    return BattleFought(
        country=target,
        attack=side(attackers, attack, defence),
        defence=side(defenders, defence, attack),
        attackers_won=attack > defence,
    )


def bury_the_dead(turn: Year) -> Events:
    """Soldiers count as inhabitants."""
    for battle in turn.happened(BattleFought):
        for side in (battle.attack, battle.defence):
            for contingent in side.contingents:
                if contingent.dead:
                    yield SoldiersFell(
                        country=contingent.country,
                        battlefield=battle.country,
                        soldiers=contingent.soldiers,
                        loss_rate=side.loss_rate,
                        dead=contingent.dead,
                        people=min(contingent.dead, turn.world.countries[contingent.country].population),
                    ).privately()


@at_once
def capture_land(turn: Year) -> Events:
    for battle in turn.happened(BattleFought):
        if battle.attackers_won:
            survivors = {army.country: army.soldiers - army.dead for army in battle.attack.contingents}
            yield from _capture(turn.world, battle.country, survivors)


def _capture(world: Nations, loser_id: str, survivors: dict[str, int]) -> Events:
    loser = world.countries[loser_id]
    claims = {victor: whole(count, world.rules.land_per_survivor) for victor, count in survivors.items()}
    km_lost = min(sum(claims.values()), loser.territory)
    if not km_lost:
        return
    km = split(km_lost, claims)
    share = Fraction(km_lost, loser.territory)
    people = split(whole(loser.population, share), km)
    yield LandLost(
        country=loser.id, takers=km, km=km_lost, share=share, population=loser.population, people=sum(people.values())
    ).privately()
    for victor, count in survivors.items():
        if km[victor]:
            yield LandCaptured(
                country=victor,
                loser=loser.id,
                survivors=count,
                claim=claims[victor],
                km=km[victor],
                people=people[victor],
            ).privately()


@at_once
def plunder(turn: Year) -> Events:
    for loss in turn.happened(LandLost):
        treasury = turn.world.countries[loss.country].treasury
        if money := whole(treasury, loss.share):
            yield PlunderPaid(country=loss.country, treasury=treasury, share=loss.share, money=money).privately()
            for victor, part in split(money, loss.takers).items():
                if part:
                    yield PlunderTaken(
                        country=victor, loser=loss.country, km=loss.takers[victor], money=part
                    ).privately()
