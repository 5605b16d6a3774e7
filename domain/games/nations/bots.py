"""Bots for Nations. Each sees only what its own country knows."""

from collections.abc import Iterator
from typing import get_args

from ...core.game import Chance, Style
from ...core.models import Json
from ...core.quantities import whole
from .rules import Tech, Topic
from .world import Nation, Nations

# Percent of the treasury for medicine, industry, science and the army, and what to research.
PLANS: dict[Style, tuple[tuple[int, int, int, int], list[Tech]]] = {
    "cautious": ((20, 40, 5, 10), ["industry"]),
    "builder": ((25, 55, 15, 5), ["medicine", "industry", "education"]),
    "raider": ((10, 45, 10, 35), ["weapons", "industry"]),
    "schemer": ((15, 45, 10, 10), ["espionage", "industry"]),
}


def bot(world: Nations, id: str, style: Style, chance: Chance) -> Iterator[Json]:
    me = world.countries[id]
    others = [country for country in world.living if country is not me]
    shares, queue = PLANS.get(style) or (tuple(chance.randint(0, 18) for _ in range(4)), chance.sample(world.techs, 2))
    yield _budget(me, shares)
    if not me.research_queue:
        yield {"order": "research", "techs": queue}
    strangers = [country for country in others if country.id not in me.allies]
    if style == "raider" and strangers and (soldiers := me.soldiers * 3 // 4):
        weakest = max(strangers, key=lambda country: (world.rankings["army"][country.id], chance.random()))
        yield {"order": "attack", "target": weakest.id, "soldiers": soldiers}
    if style == "schemer" and strangers and (agents := _agents(me, 5)):
        richest = min(strangers, key=lambda country: (world.rankings["economy"][country.id], chance.random()))
        yield {"order": "counterintelligence", "agents": agents}
        yield {"order": "sabotage", "target": richest.id, "agents": 2 * agents}
        yield {"order": "spy", "target": richest.id, "topic": chance.choice(get_args(Topic)), "agents": agents}
    if style in ("builder", "schemer"):
        yield from ({"order": "peace", "target": enemy} for enemy in me.wars)
        yield from _quarantines(me, others)
    if style == "random" and others:
        yield from (order for order in _whims(world, me, chance.choice(others), chance) if chance.random() < 0.3)
        yield from _deals(world, me)


def _budget(me: Nation, shares: tuple[int, ...]) -> Json:
    rules = me.rules
    money = [me.treasury * share // 100 for share in shares]
    if rules.birth_rate:
        room = rules.density * me.territory - me.population + whole(me.population, rules.epidemic_death_rate)
        money[0] = min(money[0], whole(max(room, 0), over=rules.birth_rate))
    if rules.draft_rate:
        money[3] = min(money[3], whole(me.population, over=2 * rules.draft_rate))
    if rules.funding_cap is not None:
        money = [min(line, whole(me.population, rules.funding_cap)) for line in money]
    return {"order": "budget", **dict(zip(("medicine", "industry", "science", "army"), money, strict=True))}


def _agents(me: Nation, percent: int) -> int:
    return me.treasury * percent // 100 // max(me.rules.agent_price, 1)


def _quarantines(me: Nation, others: list[Nation]) -> Iterator[Json]:
    for other in others:
        if other.infected and not me.infected and other.id not in me.quarantines:
            yield {"order": "quarantine", "target": other.id}
        elif not other.infected and other.id in me.quarantines:
            yield {"order": "lift_quarantine", "target": other.id}


def _whims(world: Nations, me: Nation, other: Nation, chance: Chance) -> Iterator[Json]:
    target = {"target": other.id}
    if soldiers := chance.randint(0, me.soldiers // 2):
        yield {"order": "attack", **target, "soldiers": soldiers}
        yield {"order": "support", "target": chance.choice(me.allies or [other.id]), "soldiers": soldiers}
    if agents := chance.randint(0, _agents(me, 4)):
        yield {"order": "counterintelligence", "target": chance.choice([me.id, *me.allies]), "agents": agents}
        yield {"order": "spy", **target, "topic": chance.choice(get_args(Topic)), "agents": agents}
        yield {"order": "sabotage", **target, "agents": agents}
    land = chance.choice([0, 0, chance.randint(0, me.territory // 4)])
    if (money := me.treasury // 50) or land:
        yield {"order": "give", "to": other.id, "money": money, "territory": land}
    yield {"order": "lift_embargo" if other.id in me.embargoes else "embargo", **target}
    yield {"order": "lift_quarantine" if other.id in me.quarantines else "quarantine", **target}
    yield {"order": "say", "text": f"{me.name}, {world.turn + 1}", **chance.choice([{}, {"to": [other.id]}])}
    if me.alliance:
        yield {"order": "leave_alliance"}


def _deals(world: Nations, me: Nation) -> Iterator[Json]:
    """Deals need two equal orders and bots cannot talk, so neighbours by id follow one calendar."""
    ids = [country.id for country in world.living]
    pair = ids[ids.index(me.id) // 2 * 2 :][:2]
    if len(pair) == 2 and world.turn % 3 == 0:
        yield {"order": "ally", "name": "-".join(world.countries[id].name for id in pair), "members": pair}
        if me.id == pair[0] and me.techs["industry"]:
            yield {"order": "sell_tech", "to": pair[1], "tech": "industry", "level": 1}
        if me.id == pair[1] and not me.techs["industry"]:
            yield {"order": "buy_tech", "seller": pair[0], "tech": "industry", "level": 1}
    if world.turn % 3 == 2:
        yield from ({"order": "peace", "target": enemy} for enemy in me.wars)
