"""A planet's owner, people, stock and buildings."""

from ....core.events import Event, Section
from ....core.models import Model
from ....core.quantities import Exact
from ....core.state import Path, State
from ....core.text import Message, Text

SECRETS = ("tax", "unrest", "metal", "production", "food", "goods", "room", "buildings", "levels")


class PlanetEvent(Event):
    planet: str

    def own(self, *keys: str) -> Path:
        return ("planets", self.planet, *keys)


class Entry(PlanetEvent):
    """A line in a planet's accounts."""

    section = Section.ACCOUNTS


class GalaxyCharted(Event):
    says = Text("The star map is laid out.", "Развёрнута звёздная карта.")

    def apply(self, state: State) -> None:
        state.show((), {"planets": {}, "squads": {}})


class PlanetCharted(PlanetEvent):
    name: str
    aliases: list[str]
    owner: str | None
    population: Exact

    section = Section.NEWS
    says = Text(
        "The planet {name} is on the map. Population: {population}. Owner: {owner:name}.",
        "На карте — планета {name}. Население: {population}. Владелец: {owner:name}.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"name": self.name, "aliases": self.aliases, "owner": self.owner})
        state.show(self.own(), {"population": self.population, "in_battle": False})


class PlanetSurveyed(Entry):
    """Its first owner, and each new one, learns what is there."""

    tax: int
    metal: int
    production: Exact
    buildings: dict[str, int]
    levels: dict[str, dict[str, int]]

    says = Text(
        "{planet:place} has tax {tax}, metal {metal} and {production:#point} in stock. Buildings: {buildings:word}.",
        "{planet:place}: налог {tax}, металл {metal}, в запасе {production:#point}. Здания: {buildings:word}.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {key: value for key, value in self.__dict__.items() if key != "planet"})


class PlanetLost(PlanetEvent):
    country: str

    says = Text(
        "{country:name} no longer knows the affairs of {planet:place}.",
        "{country:name} больше не знает, как идут дела на планете {planet:place}.",
    )

    def apply(self, state: State) -> None:
        for key in SECRETS:
            state.forget(self.own(key))


class PlanetCaptured(PlanetEvent):
    owner: str | None
    former: str | None

    section = Section.NEWS
    says = Text(
        "{owner:name} takes {planet:place}. Former owner: {former:name}.",
        "{owner:name} захватывает планету {planet:place}. Прежний владелец: {former:name}.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("owner"), self.owner)


class PlanetOverrun(PlanetCaptured):
    says = Text(
        "Rebels take {planet:place} from {former:name}. It now has no owner.",
        "Повстанцы захватывают планету {planet:place}, и она остаётся ничьей. Прежний владелец: {former:name}.",
    )


class PlanetCeded(PlanetCaptured):
    says = Text(
        "The GM cedes {planet:place} to {owner:name}. Former owner: {former:name}.",
        "Мастер передаёт планету {planet:place} стране {owner:name}. Прежний владелец: {former:name}.",
    )


class TaxSet(Entry):
    rate: int

    says = Text("The tax on {planet:place} is set to {rate}.", "{planet:place}: установлена ставка налога {rate}.")

    def apply(self, state: State) -> None:
        state.set(self.own("tax"), self.rate)


class TaxReset(TaxSet):
    says = Text(
        "{planet:place} has changed hands, so its tax becomes {rate}.",
        "{planet:place}: сменился владелец, поэтому ставка налога теперь {rate}.",
    )


class BuildingsEvent(Entry):
    building: str
    level: int
    count: int


class BuildingsOrdered(BuildingsEvent):
    cost: Exact

    says = Text(
        "{planet:place} spends {cost:#point} on building: {building:word}, level {level}, × {count}.",
        "{planet:place}, стройка: {building:word}, уровень {level}, × {count} — {cost:#point}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("production"), -self.cost)


class BuildingsCompleted(BuildingsEvent):
    says = Text(
        "Completed on {planet:place}: {building:word}, level {level}, × {count}.",
        "{planet:place}, построено: {building:word}, уровень {level}, × {count}.",
    )

    def apply(self, state: State) -> None:
        for path, key in ((self.own("buildings"), self.building), (self.own("levels", self.building), str(self.level))):
            state.show(path, {})
            state.show(path, {key: state.get(path).get(key, 0) + self.count})


class BuildingsRecounted(PlanetEvent):
    """After a decree, or when the house rules list a new kind of building."""

    building: str
    counts: dict[str, int]

    says = Text(
        "On the GM's word, {planet:place} has these of {building:word}: {counts}.",
        "{planet:place}, по слову мастера, здание «{building:word}»: {counts}.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own("buildings"), {self.building: sum(self.counts.values())})
        state.remove(self.own("levels", self.building))
        if self.counts:
            state.show(self.own("levels", self.building), self.counts)

    def sentence(self) -> Message:
        line = Text("{count} of level {level}", "{count} уровня {level}")
        counts = [line(count=self.counts[level], level=level) for level in sorted(self.counts, key=int)]
        return self.says(planet=self.planet, building=self.building, counts=counts)


class Source(Model):
    building: str
    level: int
    count: int
    each: Exact


class Tally(PlanetEvent):
    """What some buildings give together."""

    sources: list[Source]
    total: Exact

    def sentence(self) -> Message:
        line = Text(
            "{count} × {each} ({building:word}, level {level})", "{count} × {each} ({building:word}, уровень {level})"
        )
        return self.says(**self.__dict__ | {"sources": [line(**source.__dict__) for source in self.sources]})


class OutputReckoned(Tally):
    output: str

    says = Text(
        "{planet:place}, {output:word}: {total}. From: {sources}.",
        "{planet:place}, {output:word}: {total}. Дают: {sources}.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {self.output: self.total})


class ProductionAdded(Tally):
    section = Section.ACCOUNTS
    says = Text(
        "{planet:place} adds {total:#point} to its stock: {sources}.",
        "{planet:place}: запас пополнен на {total:#point}: {sources}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("production"), self.total)


class YieldWithheld(Entry):
    says = Text(
        "{planet:place} has just changed hands or is still in a battle, so it pays no tax and adds no production.",
        "{planet:place}: только что сменился владелец или ещё идёт бой, поэтому нет ни налогов, ни производства.",
    )


class UnrestReckoned(PlanetEvent):
    population: Exact
    tax: int
    tax_unrest: Exact
    food_unrest: Exact
    unsupplied: Exact
    goods_unrest: Exact
    unrest: Exact

    says = Text(
        "Unrest on {planet:place}: population {population} × ({tax_unrest} × tax {tax} + {food_unrest} for want of "
        "food) + {goods_unrest} × {unsupplied} without goods = {unrest}.",
        "{planet:place}, недовольство: население {population} × ({tax_unrest} × налог {tax} + {food_unrest} за "
        "нехватку "
        "еды) + {goods_unrest} × {unsupplied} без товаров = {unrest}.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"unrest": self.unrest})


class PopulationChanged(Entry):
    before: Exact
    food: Exact
    growth: Exact
    room: Exact
    after: Exact

    says = Text(
        "{planet:place}: food {food} for a population of {before} gives growth of {growth:%}, with room for {room}. "
        "The population becomes {after}.",
        "{planet:place}: еды {food} на население {before}, прирост {growth:%}, места в городах — {room}. "
        "Население теперь {after}.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("population"), self.after)


class CensusTaken(Event):
    population: dict[str, Exact]

    summary = True
    says = Text("The census: {population:place}.", "Перепись: {population:place}.")

    def apply(self, state: State) -> None:
        for planet, population in self.population.items():
            state.set(("planets", planet, "population"), population)
