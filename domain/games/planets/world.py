"""An empire, a planet, a squad, and the galaxy of them all."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ...core.aggregates import Country, Thing, World, keep
from ...core.events import Audience
from ...core.models import Json
from ...core.quantities import Number
from ...core.state import State, Tree
from ...core.text import Message, Text
from ...core.turn import Turn
from . import limits
from .rules import Rules
from .tables import Output
from .troops import Soldier, TroopType

REBELS = "rebels"

PAUSED = Text(
    "The turn is paused before round {round} of {rounds}. Those who fight on {planets:place} may hand in tactics and "
    "maneuvers.",
    "Ход приостановлен перед раундом {round} из {rounds}. Участники боёв ({planets:place}) могут сдать тактику и "
    "манёвры.",
)
TAXED_BY_NOBODY = Text(
    "{planet:place} has no owner, so its tax must be 0", "у планеты {planet:place} нет владельца, налог должен быть 0"
)
TOO_MANY_SQUADS = Text(
    "{country:name} has more than {most:#squad}", "у страны {country:name} отрядов больше, чем {most}"
)
TOO_MANY_PLANETS = Text("a game has at most {most} planets", "в игре может быть не больше {most} планет")
TRAINS_ABROAD = Text(
    "squad {squad:squads} is in training, so it must be on its own country's planet and out of battle",
    "отряд {squad:squads} ещё обучается, поэтому должен быть на своей планете и вне боя",
)
OFF_THE_FIELD = Text("squad {squad:squads} stands outside the field", "отряд {squad:squads} стоит за краем поля")
DEAD_OF_WOUNDS = Text(
    "squad {squad:squads} must have fewer wounds than {hp}", "у отряда {squad:squads} ранений должно быть меньше {hp}"
)
WRONG_SHOTS = Text(
    "the shots of squad {squad:squads} do not fit its full load: {shots}",
    "выстрелы отряда {squad:squads} не сходятся с его полным боезапасом: {shots}",
)


def squad_id(country: str, name: str) -> str:
    """The squad that a country means by a name, or by a rebel squad's id."""
    return name if is_rebel(name) else f"{country}/{name}"


def is_rebel(id: str) -> bool:
    return id.startswith(f"{REBELS}/")


class Empire(Country[Rules]):
    credits: Number
    techs: dict[str, int]
    troop_types: dict[str, Tree]

    def next_level(self, tech: str) -> int:
        # A technology that the GM has just added to the rules is not yet listed.
        return self.techs.get(tech, 0) + 1

    def troop_type(self, name: str) -> TroopType:
        return TroopType(**self.troop_types[name])


class Planet(Thing[Rules]):
    name: str
    aliases: list[str]
    owner: str | None
    population: Number
    in_battle: bool
    # The rest is known to its owner alone.
    tax: int
    unrest: Number
    metal: int
    production: Number
    food: Number
    goods: Number
    room: Number
    buildings: dict[str, int]
    # Building, level, count. Only what stands is listed.
    levels: dict[str, dict[str, int]]

    @property
    def insiders(self) -> Audience:
        return (self.owner,) if self.owner else ()

    @property
    def defender(self) -> str:
        return self.owner or REBELS

    def standing(self, giving: Output | None = None) -> list[tuple[str, int, int]]:
        """Its buildings, or those that give one thing, each with its level and count."""
        return sorted(
            (building, int(level), count)
            for building, counts in self.levels.items()
            if giving is None or self.rules.buildings[building].gives == giving
            for level, count in counts.items()
        )


class Squad(Thing[Rules]):
    side: str
    planet: str
    size: int
    ready: bool
    wounds: Number
    position: list[int] | None
    shots: int | None
    # Known to its own country alone. Rebels have neither, but `arms`, which only the GM's state holds.
    type: str
    ready_at: int | None
    arms: Tree

    @property
    def rebel(self) -> bool:
        return is_rebel(self.id)

    @property
    def name(self) -> str:
        """What its side's orders call it."""
        return self.id if self.rebel else self.id.partition("/")[2]


class Galaxy(World[Rules, Empire]):
    __slots__ = ("_planets",)
    house_rules = Rules
    member = Empire

    _planets: dict[str, Planet]

    def __init__(self, state: State) -> None:
        super().__init__(state)
        keep(self, "_planets", {})

    @property
    def planets(self) -> dict[str, Planet]:
        """By id."""
        figures = self.state.tree["planets"]
        if len(figures) != len(self._planets):
            keep(self, "_planets", {id: Planet(id, figures[id], self.rules) for id in sorted(figures)})
        return self._planets

    @property
    def squads(self) -> list[Squad]:
        """By id. Squads come and go, so the list is made anew each time."""
        return [Squad(id, figures, self.rules) for id, figures in sorted(self.state.tree["squads"].items())]

    def has_squad(self, id: str) -> bool:
        return id in self.state.tree["squads"]

    def squad(self, id: str) -> Squad:
        return Squad(id, self.state.tree["squads"][id], self.rules)

    def squads_of(self, country: str) -> dict[str, Squad]:
        """A country's own squads, rebels aside, by name."""
        ids = sorted(id for id, figures in self.state.tree["squads"].items() if figures["side"] == country)
        return {squad.name: squad for squad in map(self.squad, ids) if not squad.rebel}

    def saboteurs(self, country: str) -> list[Squad]:
        """Its ready squads with the saboteur course."""
        squads = self.squads_of(country).values()
        return [squad for squad in squads if squad.ready and "saboteur" in self.figures_of(squad)["courses"]]

    def owns(self, country: str, planet: str) -> bool:
        return planet in self.planets and self.planets[planet].owner == country

    def garrisons(self) -> defaultdict[str, list[Squad]]:
        """The squads on each planet."""
        garrisons = defaultdict(list)
        for squad in self.squads:
            garrisons[squad.planet].append(squad)
        return garrisons

    def figures_of(self, squad: Squad) -> Tree:
        """One soldier's figures."""
        return squad.arms if squad.rebel else self.countries[squad.side].troop_types[squad.type]

    def soldier(self, squad: Squad) -> Soldier:
        figures = self.figures_of(squad)
        return Soldier(**{key: figures[key] for key in Soldier.model_fields})

    def fighters(self) -> set[str]:
        """The sides that have a squad in a battle."""
        return {squad.side for squad in self.squads if squad.position}

    @property
    def next_round(self) -> int:
        """The first round of the open turn that has not been fought."""
        return 1 + max(self.paused - 1, 0) * (self.rules.battle_pause or 0)

    def awaited(self) -> list[str]:
        awaited = super().awaited()
        return sorted(self.fighters().intersection(awaited)) if self.paused else awaited

    def scores(self) -> dict[str, Number]:
        """Each living country's population."""
        people: dict[str, Number] = {country.id: 0 for country in self.living}
        for planet in self.planets.values():
            if planet.owner in people:
                people[planet.owner] += planet.population
        return people

    def briefing(self) -> Iterator[Message]:
        if self.paused:
            yield PAUSED(round=self.next_round, rounds=self.rules.battle_rounds, planets=self.status()["battles"])

    def status(self) -> Json:
        battles = [planet.id for planet in self.planets.values() if planet.in_battle]
        return {"battles": battles, "next_round": self.next_round}

    def faults(self) -> Iterator[Message]:
        if len(self.planets) > limits.PLANETS:
            yield TOO_MANY_PLANETS(most=limits.PLANETS)
        yield from (
            TAXED_BY_NOBODY(planet=id) for id, planet in self.planets.items() if planet.tax and not planet.owner
        )
        for country, count in Counter(squad.side for squad in self.squads if not squad.rebel).items():
            if count > limits.SQUADS:
                yield TOO_MANY_SQUADS(country=country, most=limits.SQUADS)
        for squad in self.squads:
            yield from self._faults_of(squad)

    def _faults_of(self, squad: Squad) -> Iterator[Message]:
        hp, load = self.figures_of(squad)["hp"], self.figures_of(squad)["shots"]
        if not squad.ready and (squad.rebel or squad.position or self.planets[squad.planet].owner != squad.side):
            yield TRAINS_ABROAD(squad=squad.id)
        if squad.position and max(squad.position) >= self.rules.field_size:
            yield OFF_THE_FIELD(squad=squad.id)
        if squad.wounds >= hp:
            yield DEAD_OF_WOUNDS(squad=squad.id, hp=hp)
        if (squad.shots is None) != (load is None) or (squad.shots or 0) > (load or 0):
            yield WRONG_SHOTS(squad=squad.id, shots=load)


GalaxyTurn = Turn[Galaxy]
