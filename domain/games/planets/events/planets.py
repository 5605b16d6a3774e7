"""A planet's owner, people, stock and buildings."""

from ....core.events import Event, Section
from ....core.models import Model
from ....core.quantities import Exact
from ....core.state import Path, State
from ....core.text import Message, Text

SECRETS = ("tax", "unrest", "metal", "production", "food", "goods", "room", "buildings", "levels")
TAKEN_FROM = Text(" from {former:name.gen}", " у {former:name.gen}")
UNOWNED = Text(", which had no owner", " (до сих пор планета была ничьей)")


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

    says = Text(
        "The planet {name} is on the map. Population: {population}. Owner: {owner:name}.",
        "На карте появляется планета {name}. Население: {population}. Владелец: {owner:name}.",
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

    section = Section.WORKING
    says = Text(
        "{planet:place} has tax {tax}, metal {metal} and {production:#point} in stock. Buildings: {buildings:word}.",
        "{planet:place.in} налог {tax}, металл {metal}, в запасе {production:#point}. Здания: {buildings:word}.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {key: value for key, value in self.__dict__.items() if key != "planet"})


class PlanetLost(PlanetEvent):
    country: str

    says = Text(
        "{country:name} no longer {~knows} how things stand {planet:place.in}.",
        "{country:name} больше не {~знает}, как идут дела {planet:place.in}.",
    )

    def apply(self, state: State) -> None:
        for key in SECRETS:
            state.forget(self.own(key))


class PlanetCaptured(PlanetEvent):
    owner: str | None
    former: str | None

    says = Text(
        "{owner:name} {~takes} {planet:place.acc}{whose}{unowned}.",
        "{owner:name} {~захватывает}{whose} {planet:place.acc}{unowned}.",
    )

    def apply(self, state: State) -> None:
        state.set(self.own("owner"), self.owner)

    def sentence(self) -> Message:
        whose, unowned = (TAKEN_FROM(former=self.former), "") if self.former else ("", UNOWNED)
        return self.says(**self.__dict__, whose=whose, unowned=unowned)


class PlanetOverrun(PlanetCaptured):
    says = Text(
        "Rebels take {planet:place.acc}{whose}. It now has no owner.",
        "Повстанцы захватывают{whose} {planet:place.acc}. Планета остаётся ничьей.",
    )


class PlanetCeded(PlanetCaptured):
    says = Text(
        "The GM takes {planet:place.acc}{whose}, and gives it to {owner:name.dat}.",
        "Мастер забирает{whose} {planet:place.acc}. Теперь планета принадлежит {owner:name.dat}.",
    )


class TaxSet(Entry):
    rate: int

    says = Text("The tax {planet:place.in} is set to {rate}.", "Ставка налога {planet:place.in} теперь {rate}.")

    def apply(self, state: State) -> None:
        state.set(self.own("tax"), self.rate)


class TaxReset(TaxSet):
    section = Section.WORKING
    says = Text(
        "{planet:place} has changed hands, so its tax becomes {rate}.",
        "{planet:place.in} сменился владелец, поэтому ставка налога теперь {rate}.",
    )


class BuildingsEvent(Entry):
    building: str
    level: int
    count: int

    def sentence(self) -> Message:
        return self.says(**self.__dict__, buildings={self.building: self.count})


class BuildingsOrdered(BuildingsEvent):
    cost: Exact

    section = Section.WORKING
    says = Text(
        "{planet:place} spends {cost:#point} on {buildings:#building} of level {level}.",
        "{planet:place.in} потрачено {cost:#point} на {buildings:#building.acc} {level}-го уровня.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("production"), -self.cost)


class BuildingsCompleted(BuildingsEvent):
    says = Text(
        "Builders {planet:place.in} complete {buildings:#building} of level {level}.",
        "{planet:place.in} строители сдают {buildings:#building.acc} {level}-го уровня.",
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
        "По решению мастера зданий «{building:word}» {planet:place.in} теперь столько: {counts}.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own("buildings"), {self.building: sum(self.counts.values())})
        state.remove(self.own("levels", self.building))
        if self.counts:
            state.show(self.own("levels", self.building), self.counts)

    def sentence(self) -> Message:
        line = Text("{count} of level {level}", "{count} ({level}-й уровень)")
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
        "{planet:place}, {output:word}: {total}. Расчёт: {sources}.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {self.output: self.total})


class ProductionAdded(Tally):
    section = Section.WORKING
    says = Text(
        "{planet:place} adds {total:#point} to its stock: {sources}.",
        "Запас {planet:place.in} растёт на {total:#point}: {sources}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("production"), self.total)


class YieldWithheld(Entry):
    says = Text(
        "{planet:place} has just changed hands or is still in a battle, so it pays no tax and adds no production.",
        "{planet:place.in} только что сменился владелец или ещё идёт бой, поэтому нет ни налогов, ни производства.",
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
        "Unrest {planet:place.in}: population {population} × ({tax_unrest} × tax {tax} + {food_unrest} for want of "
        "food) + {goods_unrest} × {unsupplied} without goods = {unrest}.",
        "Недовольство {planet:place.in}: население {population} × ({tax_unrest} × налог {tax} + {food_unrest} за "
        "нехватку еды) + {goods_unrest} × {unsupplied} без товаров = {unrest}.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"unrest": self.unrest})


class PopulationChanged(Entry):
    before: Exact
    food: Exact
    growth: Exact
    room: Exact
    after: Exact

    section = Section.WORKING
    says = Text(
        "{planet:place} has food {food} for a population of {before}, which gives growth of {growth:%}, and room "
        "for {room}. The population becomes {after}.",
        "{planet:place.in} еды {food} при населении {before}, поэтому прирост — {growth:%}; мест в городах — "
        "{room}. Население теперь {after}.",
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
