"""When one side is left on a planet, with or without a fight."""

from collections.abc import Sequence

from ...core.events import Events
from .events.battles import BattleEnded
from .events.planets import PlanetCaptured, PlanetLost, PlanetOverrun, TaxReset
from .events.revolts import RebelsWentHome
from .events.squads import RecruitsLost, SquadRested
from .survey import reckon, survey
from .world import REBELS, Galaxy, Planet, Squad


def settle(world: Galaxy, planet: Planet, garrison: Sequence[Squad]) -> Events:
    if planet.in_battle:
        yield BattleEnded(planet=planet.id).to_all()
    if victors := [squad for squad in garrison if squad.ready]:
        yield from stand_down(world, planet, victors)
        if victors[0].side != planet.defender:
            yield from capture(planet, victors[0].side, garrison)


def stand_down(world: Galaxy, planet: Planet, victors: Sequence[Squad]) -> Events:
    """Rebels on a country's side disband. The rest lose their positions and wounds, and get their shots back."""
    side = victors[0].side
    if side != REBELS and (rebels := [squad.id for squad in victors if squad.rebel]):
        yield RebelsWentHome(planet=planet.id, squads=rebels).to(side)
    for squad in victors:
        shots = world.figures_of(squad)["shots"]
        if world.has_squad(squad.id) and (squad.position or squad.wounds or squad.shots != shots):
            yield SquadRested(squad=squad.id, shots=shots).to(side)


def capture(planet: Planet, side: str, garrison: Sequence[Squad]) -> Events:
    former = planet.owner
    if side == REBELS:
        yield PlanetOverrun(planet=planet.id, owner=None, former=former).to_all()
    else:
        yield PlanetCaptured(planet=planet.id, owner=side, former=former).to_all()
    yield from change_hands(planet, former, garrison, planet.rules.capture_tax)


def change_hands(planet: Planet, former: str | None, garrison: Sequence[Squad], tax: int) -> Events:
    """The planet has its new owner, or none. Its recruits are lost, and its secrets go with it."""
    for squad in garrison:
        if not squad.ready and squad.side == former:
            yield RecruitsLost(squad=squad.id, planet=planet.id).to(squad.side)
    if former:
        yield PlanetLost(planet=planet.id, country=former).to(former)
    yield TaxReset(planet=planet.id, rate=tax if planet.owner else 0).to(*planet.insiders)
    if planet.owner:
        yield survey(planet.rules, planet.id, planet.tax, planet.metal, planet.production, planet.standing()).to(
            planet.owner
        )
    yield from reckon(planet, afresh=True)
