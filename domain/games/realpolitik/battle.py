"""A battle: who is there, who wins, and which units fall."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ...core.events import Events, Told
from .events.places import Place
from .events.war import (
    ArmyDestroyed,
    Casualties,
    ChosenUnitsFell,
    Contingent,
    LossesShared,
    MissilesSpent,
    RemainderFell,
    Result,
)
from .rules import UNITS, Rules, Unit, Units, some
from .world import Globe, Power


@dataclass(slots=True)
class Army:
    """One owner's stacks in one place, as the battle wears them down."""

    owner: str
    place: Place
    battlefield: str
    units: Units

    def lose(self, rule: type[Casualties], units: Units, **working: Any) -> Told:
        self.units = some({kind: count - units.get(kind, 0) for kind, count in self.units.items()})
        loss = rule(country=self.owner, place=self.place, battlefield=self.battlefield, units=units, **working)
        return loss.privately() if self.place == "recruits" else loss.to_all()


def muster(world: Globe, host: Power, home: Iterable[Place], kinds: Sequence[Unit] = UNITS) -> list[Army]:
    """A country's defenders: its own units in those places, then its guests. If it is occupied, the garrison alone."""
    armies = [Army(host.id, place, host.id, some(getattr(host, place), kinds)) for place in home]
    guests = [Army(owner, "abroad", host.id, some(units, kinds)) for owner, units in world.guests(host).items()]
    return [army for army in (guests if host.occupied_by else armies + guests) if army.units]


def strength_of(rules: Rules, armies: Iterable[Army]) -> int:
    return sum(rules.strength(army.units) for army in armies)


def odds(rules: Rules, attack: int, defenders: Sequence[Army]) -> dict[str, Any]:
    """The fields of every Battle."""
    defence = strength_of(rules, defenders)
    result: Result = "won" if attack > defence else "lost" if attack < defence else "tied"
    contingents = [Contingent(country=army.owner, place=army.place, units=army.units) for army in defenders]
    return {"attack": attack, "defenders": contingents, "defence": defence, "result": result}


def defenders_losses(rules: Rules, defenders: Sequence[Army], attack: int) -> Events:
    if (defence := strength_of(rules, defenders)) > attack:
        return _winners_losses(rules, defenders, attack)
    return [army.lose(ArmyDestroyed, army.units, strength=defence, enemy=attack) for army in defenders]


def attackers_losses(rules: Rules, army: Army, defence: int, lose_first: Units) -> Events:
    if (attack := rules.strength(army.units)) <= defence:
        yield army.lose(ArmyDestroyed, army.units, strength=attack, enemy=defence)
        return
    owed = defence
    if missiles := some(army.units, ["missiles"]):
        yield army.lose(MissilesSpent, missiles, owed=owed)
        owed -= rules.strength(missiles)
    for kind, count in lose_first.items():
        owed = yield from _one_by_one(rules, army, kind, count, owed, ChosenUnitsFell)
    yield from _winners_losses(rules, [army], owed)


def _winners_losses(rules: Rules, armies: Sequence[Army], owed: int) -> Events:
    """Every stack loses its share, rounded down. Then the weakest units make up the rest."""
    if owed <= 0:
        return
    strength = strength_of(rules, armies)
    for army in armies:
        if share := some({kind: count * owed // strength for kind, count in army.units.items()}):
            yield army.lose(LossesShared, share, owed=owed, strength=strength)
    owed -= strength - strength_of(rules, armies)
    for kind in sorted(UNITS, key=lambda kind: rules.unit_strength[kind]):
        for army in armies:
            owed = yield from _one_by_one(rules, army, kind, army.units.get(kind, 0), owed, RemainderFell)


def _one_by_one(
    rules: Rules, army: Army, kind: Unit, most: int, owed: int, rule: type[Casualties]
) -> Generator[Told, None, int]:
    """Up to so many units fall while losses are owed. Returns what is owed after that."""
    if (dead := min(most, units_worth(owed, rules.unit_strength[kind]))) <= 0:
        return owed
    yield army.lose(rule, {kind: dead}, owed=owed)
    return owed - dead * rules.unit_strength[kind]


def units_worth(strength: int, each: int) -> int:
    """The fewest units that have this strength."""
    return -(-strength // each)
