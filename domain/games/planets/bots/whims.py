"""The random bot, which tries every kind of order. Many of its whims are unlawful, and are struck out."""

from collections.abc import Iterator
from typing import get_args

from ....core.game import Chance
from ....core.models import Json
from ..orders import Stance
from ..troops import Trait
from ..world import Empire, Galaxy
from .names import COMPANY, MODEL, named


def whims(world: Galaxy, me: Empire, chance: Chance) -> Iterator[Json]:
    if world.planets:
        drafts = [*_home_affairs(world, me, chance), *_foreign_affairs(world, me, chance)]
        yield from (order for order in [*drafts, *_battle_orders(world, me, chance)] if chance.random() < 0.5)


def _home_affairs(world: Galaxy, me: Empire, chance: Chance) -> Iterator[Json]:
    rules, turn = world.rules, world.turn + 1
    model = named(me, MODEL, turn)
    if chance.random() < 0.4:
        yield {"order": "research", "tech": chance.choice([*rules.techs, "kinetic_guns", "small_craft"])}
    if len(me.troop_types) < 4:
        yield {"order": "design", "name": model, **_blueprint(world, chance)}
    homes = [planet.id for planet in world.planets.values() if planet.owner == me.id]
    for number, planet in enumerate(chance.sample(homes, min(len(homes), 3)), 1):
        type, size = chance.choice([model, *sorted(me.troop_types)]), chance.randint(1, chance.choice([5, 80]))
        yield {"order": "tax", "planet": planet, "rate": chance.randint(0, rules.max_tax)}
        name = named(me, COMPANY, turn, number)
        yield {"order": "train", "planet": planet, "type": type, "name": name, "size": size}
        yield {"order": "build", "planet": planet, "building": chance.choice(sorted(rules.buildings))}
    if homes and (names := list(world.squads_of(me.id))):
        move = {"order": "move", "planet": chance.choice(homes)}
        yield {**chance.choice([move, move, {"order": "disband"}]), "squad": chance.choice(names)}


def _blueprint(world: Galaxy, chance: Chance) -> Json:
    rules = world.rules
    weapon = chance.choice([None, "pistol", "rifle", "light_gun", *sorted(rules.weapons)])
    vehicle = chance.choice([None, None, None, *sorted(rules.vehicles)])
    courses = {chance.choice(["weapon", "saboteur"]), *(["weapon"] if weapon else [])}
    courses |= {rules.vehicles[vehicle].course} if vehicle else set()
    bonuses = {chance.choice(get_args(Trait)): chance.randint(1, 2)} if chance.random() < 0.3 else None
    plan = {"courses": sorted(courses), "weapon": weapon, "vehicle": vehicle, "bonuses": bonuses}
    return {key: value for key, value in plan.items() if value}


def _foreign_affairs(world: Galaxy, me: Empire, chance: Chance) -> Iterator[Json]:
    planet, other = chance.choice(list(world.planets)), chance.choice(list(world.countries))
    if idle := [name for name, squad in world.squads_of(me.id).items() if squad.ready and not squad.position]:
        squads = chance.sample(idle, chance.randint(1, len(idle)))
        yield {"order": "invade", "planet": planet, "squads": squads, "raise_rebels": chance.random() < 0.5}
    yield {"order": "incite", "planet": planet}
    yield {"order": "command_rebels", "planet": chance.choice([planet, *world.status()["battles"]])}
    yield {"order": "give", "to": other, "credits": chance.randint(1, 100)}
    yield {"order": "say", "text": f"{me.name}, {world.turn + 1}", **chance.choice([{}, {"to": [other]}])}


def _battle_orders(world: Galaxy, me: Empire, chance: Chance) -> Iterator[Json]:
    rules, squads = world.rules, world.squads
    ours = [squad for squad in squads if squad.side == me.id and squad.ready]
    for squad in chance.sample(ours, min(len(ours), 3)):
        order = {"squad": squad.name, **chance.choice([{}, {"target": chance.choice(squads).id}])}
        to = [chance.randint(0, rules.field_size - 1) for _ in "xy"]
        yield {"order": "tactics", **order, "stance": chance.choice(get_args(Stance))}
        yield {"order": "maneuver", **order, "round": chance.randint(1, rules.battle_rounds), "to": to}
