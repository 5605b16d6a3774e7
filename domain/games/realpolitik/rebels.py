"""Rebels rise as their target is about to move."""

from ...core.events import Events
from .battle import defenders_losses, muster, odds, units_worth
from .events.rebels import (
    GovernmentFell,
    PartisansEnlisted,
    PartisansRose,
    RebelsLeftHiding,
    RebelsRose,
    RebelsWaited,
    TroopsPinned,
)
from .garrisons import check_garrison
from .rules import GROUND
from .world import Globe, Power


def rise(world: Globe, country: Power) -> Events:
    if not (rebels := country.rebels):
        return
    if country.spared_in(world.round):
        yield RebelsWaited(country=country.id, rebels=rebels, round=world.round).to_gm()
        return
    yield RebelsLeftHiding(country=country.id, rebels=rebels).to_gm()
    yield from _fight(world, country, rebels)


def _fight(world: Globe, country: Power, rebels: int) -> Events:
    rules, partisans = world.rules, country.occupied_by is not None
    defenders = muster(world, country, ["forces"], GROUND)
    figures = odds(rules, rebels * rules.rebel_strength, defenders)
    battle = (PartisansRose if partisans else RebelsRose)(country=country.id, rebels=rebels, **figures)
    yield battle.to_all()
    yield from defenders_losses(rules, defenders, battle.attack)
    if partisans:
        yield from check_garrison(world, country)
        if battle.result == "won":
            dead = units_worth(battle.defence, rules.rebel_strength)
            yield PartisansEnlisted(country=country.id, rebels=rebels, dead=dead).to_all()
    elif battle.result == "won":
        yield GovernmentFell(country=country.id).to_all()
    else:
        yield TroopsPinned(country=country.id, rebels=rebels).to_all()
