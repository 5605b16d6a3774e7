"""The bots that play to win, and the cautious one that only keeps its people fed."""

from collections.abc import Iterator
from typing import NamedTuple

from ....core.game import Chance, Style
from ....core.models import Json
from ....core.quantities import Number, exact, whole
from ....core.text import Text
from ..answers import cannot_make
from ..tables import Output
from ..troops import TroopType, level_of
from ..world import Galaxy, Planet, Squad
from .names import AGENTS, ARMED_WITH, ARMY, CELL, SCOUTS, named

# It plans for the population of two good years from now, and for so many turns of upkeep.
GROWTH = exact("1.21")
HORIZON = 12
# A ruler manages only so many planets in a turn, which keeps a sheet short.
MOST_PLANETS = 200


class Temper(NamedTuple):
    tax: int
    heavy_factories: int
    # Percent of a planet's stock that may go to troops.
    arms: int
    # The best first.
    weapons: tuple[str, ...]
    research: tuple[str, ...]
    saboteurs: int
    # The turn from which it attacks its neighbours.
    war_from: int


TEMPERS: dict[Style, Temper] = {
    "builder": Temper(3, 5, 30, ("light_gun", "pistol"), ("kinetic_guns", "cities"), 0, 12),
    "raider": Temper(4, 2, 70, ("light_gun", "pistol"), ("kinetic_guns",), 0, 3),
    "schemer": Temper(2, 2, 50, ("pistol",), ("bullet_weapons",), 4, 6),
}


class Strategist:
    def __init__(self, world: Galaxy, id: str, style: Style, chance: Chance) -> None:
        self.world, self.rules, self.chance = world, world.rules, chance
        self.me = world.countries[id]
        self.style = style
        self.homes = [planet for planet in world.planets.values() if planet.owner == id][:MOST_PLANETS]
        self.squads = list(world.squads_of(id).values())
        self.stock = {planet.id: planet.production for planet in self.homes}
        upkeep = sum(squad.size * world.figures_of(squad)["upkeep"] for squad in self.squads)
        income = sum(planet.population * planet.tax for planet in self.homes)
        # What it can spend and still pay its army.
        self.spare: Number = self.me.credits - HORIZON * max(upkeep - income, 0)

    def orders(self) -> Iterator[Json]:
        temper = TEMPERS.get(self.style)
        if not self.world.paused:
            for planet in self.homes:
                yield from self.provide(planet)
            if temper:
                yield from self.govern(temper)
        if temper:
            yield from self.aim()

    def govern(self, temper: Temper) -> Iterator[Json]:
        rate = min(temper.tax * (1 if self.spare > 0 else 2), self.rules.max_tax)
        yield from ({"order": "tax", "planet": planet.id, "rate": rate} for planet in self.homes if planet.tax != rate)
        yield from self.research(temper)
        yield from self.recruit_saboteurs(temper)
        yield from self.recruit(temper)
        for planet in self.homes:
            if planet.buildings["heavy_factory"] < temper.heavy_factories and not planet.in_battle:
                yield from self.build(planet, "heavy_factory")
        yield from self.campaign(temper)

    def provide(self, planet: Planet) -> Iterator[Json]:
        needs: dict[Output, str] = {"food": "farm", "room": "city", "goods": "light_factory"}
        for supply, building in needs.items():
            if getattr(planet, supply) < planet.population * (1 if supply == "goods" else GROWTH):
                yield from self.build(planet, building)

    def build(self, planet: Planet, building: str) -> Iterator[Json]:
        """Cities are worth their best level. A factory's output grows more slowly than its price."""
        level = max(level_of(self.rules.buildings[building].tech, self.me.techs), 1) if building == "city" else 1
        if (cost := self.rules.cost_of_buildings(building, level, 1)) <= self.stock[planet.id]:
            self.stock[planet.id] -= cost
            yield {"order": "build", "planet": planet.id, "building": building, "level": level}

    def research(self, temper: Temper) -> Iterator[Json]:
        for tech in temper.research:
            level = self.me.next_level(tech)
            wanted = level == 1 or (tech != "kinetic_guns" and level <= self.rules.top_level(tech))
            if wanted and (cost := self.rules.cost_of_level(tech, level)) * (2 if level == 1 else 10) < self.spare:
                self.spare -= cost
                yield {"order": "research", "tech": tech}
                return

    def recruit_saboteurs(self, temper: Temper) -> Iterator[Json]:
        agents = named(self.me, AGENTS)
        lacking = temper.saboteurs - sum(squad.type == agents for squad in self.squads)
        if lacking > 0 and self.homes:
            yield from self.design({"name": agents, "courses": ["saboteur"]})
            for number in range(lacking):
                yield self.train(self.homes[0], agents, 1, CELL, number + 1)

    def recruit(self, temper: Temper) -> Iterator[Json]:
        """It designs its best weapon's type when it can, and meanwhile trains the best type that it has."""
        own = {weapon: named(self.me, ARMED_WITH[weapon]) for weapon in temper.weapons}
        for weapon, name in own.items():
            if level_of(self.rules.weapons[weapon].tech, self.me.techs):
                yield from self.design({"name": name, "courses": ["weapon"], "weapon": weapon, "weapon_level": 1})
                break
        names = [*own.values(), *sorted(self.me.troop_types)]
        types = {name: self.me.troop_type(name) for name in names if name in self.me.troop_types}
        for planet in self.homes:
            fit = [name for name, type in types.items() if type.armed and not any(cannot_make(planet, name, type))]
            if fit and not planet.in_battle:
                yield from self.levy(planet, fit[0], types[fit[0]], temper)

    def levy(self, planet: Planet, name: str, type: TroopType, temper: Temper) -> Iterator[Json]:
        burden = max(type.price + HORIZON * type.upkeep, 1)
        size = whole(self.spare, over=2 * burden)
        if type.production:
            size = min(size, whole(self.stock[planet.id], temper.arms, over=100 * type.production))
        if size >= 5:
            self.spare -= size * burden
            self.stock[planet.id] -= size * type.production
            # The first of them go as settlers, so that the race for free planets does not take the army away.
            settlers = min(len(self.free_planets()), 2) if self.world.turn < 2 else 0
            place = self.homes.index(planet) + 1
            yield self.train(planet, name, size - settlers, ARMY, place)
            yield from (self.train(planet, name, 1, SCOUTS, place, number + 1) for number in range(settlers))

    def design(self, plan: Json) -> Iterator[Json]:
        if plan["name"] not in self.me.troop_types and 2 * self.rules.design_price < self.spare:
            self.spare -= self.rules.design_price
            yield {"order": "design", **plan}

    def train(self, planet: Planet, type: str, size: int, word: Text, *numbers: int) -> Json:
        return {
            "order": "train",
            "planet": planet.id,
            "type": type,
            "name": named(self.me, word, self.world.turn + 1, *numbers),
            "size": size,
        }

    def campaign(self, temper: Temper) -> Iterator[Json]:
        troops = [squad for squad in self.squads if squad.ready and self.world.figures_of(squad)["armed"]]
        idle = sorted((squad for squad in troops if not squad.position), key=self.power)
        yield from ({"order": "disband", "squad": squad.name} for squad in troops if squad.shots == 0)
        if idle and (self.me.credits < 0 or len(self.squads) >= self.rules.max_squads):
            yield {"order": "disband", "squad": idle.pop(-1 if self.me.credits < 0 else 0).name}
        invaded = None
        if besieged := [planet for planet in self.homes if planet.in_battle]:
            yield from ({"order": "move", "squad": squad.name, "planet": besieged[0].id} for squad in idle)
        else:
            # The strongest squad on each planet stays as its guard.
            guards = {squad.planet: squad for squad in idle if self.world.owns(self.me.id, squad.planet)}
            idle = [squad for squad in idle if guards.get(squad.planet) is not squad]
            free = self.free_planets()
            for planet in self.chance.sample(free, min(len(free), len(idle))):
                yield {"order": "invade", "planet": planet.id, "squads": [idle.pop(0).name]}
            if idle and (invaded := self.prey(temper)):
                names = [squad.name for squad in idle]
                yield {"order": "invade", "planet": invaded.id, "squads": names, "raise_rebels": True}
        yield from self.subvert(invaded)

    def prey(self, temper: Temper) -> Planet | None:
        """The planet where it already fights, or else the best of those whose owners have weaker armies."""
        if fronts := [squad.planet for squad in self.squads if squad.position]:
            return self.world.planets[fronts[0]]
        armies = self.world.rankings["army"]
        weaker = [planet for planet in self.rival_planets() if armies[planet.defender] > armies[self.me.id]]
        if self.world.turn < temper.war_from or not weaker:
            return None
        return max(weaker, key=lambda planet: (armies[planet.defender], planet.population, self.chance.random()))

    def subvert(self, invaded: Planet | None) -> Iterator[Json]:
        """Unrest is secret, but it grows with the population."""
        others = [planet for planet in self.rival_planets() if planet is not invaded]
        others.sort(key=lambda planet: (-planet.population, self.chance.random()))
        for planet in [*others[: len(self.world.saboteurs(self.me.id))], *([invaded] if invaded else [])]:
            yield {"order": "incite", "planet": planet.id}
            yield {"order": "command_rebels", "planet": planet.id}

    def aim(self) -> Iterator[Json]:
        """Guns fire at the largest enemy on their field, so that little of a volley is wasted."""
        garrisons = self.world.garrisons()
        for squad in self.squads:
            enemies = [other for other in garrisons[squad.planet] if other.side != self.me.id]
            if squad.position and squad.shots and enemies:
                yield {"order": "tactics", "squad": squad.name, "target": max(enemies, key=lambda enemy: enemy.size).id}

    def power(self, squad: Squad) -> Number:
        damage: Number = self.world.figures_of(squad)["damage"]
        return squad.size * damage

    def free_planets(self) -> list[Planet]:
        return [planet for planet in self.world.planets.values() if not planet.owner and not planet.in_battle]

    def rival_planets(self) -> list[Planet]:
        return [planet for planet in self.world.planets.values() if planet.owner not in (None, self.me.id)]
