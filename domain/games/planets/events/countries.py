"""A country's credits, technologies and troop types."""

from ....core.events import CountryEvent, Section
from ....core.quantities import Exact
from ....core.state import State
from ....core.text import Text
from ..troops import TroopType

FIGURES = Text(
    "One soldier: training {type.turns:#turn}, price {type.price}, upkeep {type.upkeep}, production "
    "{type.production}, metal {type.metal}, attack {type.attack}, damage {type.damage}, hp {type.hp}, speed "
    "{type.speed}, range {type.range}, accuracy {type.accuracy}.",
    "Один боец: обучение — {type.turns:#turn}, цена {type.price}, содержание {type.upkeep}, производство "
    "{type.production}, металл {type.metal}, атака {type.attack}, урон {type.damage}, здоровье {type.hp}, скорость "
    "{type.speed}, дальность {type.range}, точность {type.accuracy}.",
)


class Entry(CountryEvent):
    """A line in a country's accounts."""

    section = Section.ACCOUNTS


class Purchase(Entry):
    cost: Exact

    def apply(self, state: State) -> None:
        state.add(self.own("credits"), -self.cost)


class EmpireFounded(CountryEvent):
    says = Text(
        "{country:name} {~takes} {~its} place among the stars.", "{country:name} {~появляется} на звёздной карте."
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"eliminated": False})


class EmpireEndowed(Entry):
    credits: Exact
    techs: dict[str, int]

    section = Section.WORKING
    says = Text(
        "{country:name} {~starts} with {credits:#credit}. Levels: {techs:word}.",
        "У {country:name.gen} на старте {credits:#credit}. Уровни: {techs:word}.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own(), {"credits": self.credits, "techs": self.techs, "troop_types": {}})


class CreditsGiven(Entry):
    receiver: str
    credits: Exact

    says = Text(
        "{country:name} {~gives} {credits:#credit} to {receiver:name.dat}.",
        "{country:name} {~переводит} {receiver:name.dat} {credits:#credit}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("credits"), -self.credits)
        state.add(("countries", self.receiver, "credits"), self.credits)


class TaxCollected(Entry):
    planet: str
    population: Exact
    tax: int
    credits: Exact

    section = Section.WORKING
    says = Text(
        "Tax {planet:place.in}: population {population} × rate {tax} = {credits:#credit}.",
        "Налоги {planet:place.in}: население {population} × ставка {tax} = {credits:#credit}.",
    )

    def apply(self, state: State) -> None:
        state.add(self.own("credits"), self.credits)


class UpkeepPaid(Purchase):
    squad: str
    size: int
    upkeep: Exact

    section = Section.WORKING
    says = Text(
        "Upkeep of squad {squad:squads}: {size:#soldier} × {upkeep} = {cost:#credit}.",
        "Содержание отряда {squad:squads}: {size:#soldier} × {upkeep} = {cost:#credit}.",
    )


class ResearchFunded(Purchase):
    tech: str
    level: int

    section = Section.WORKING
    says = Text(
        "{country:name} {~pays} {cost:#credit} for level {level} of {tech:word}.",
        "{country:name} {~платит} {cost:#credit} за {level}-й уровень технологии «{tech:word}».",
    )


class LevelReached(Entry):
    tech: str
    level: int

    says = Text(
        "{country:name} {~reaches} level {level} of {tech:word}.",
        "{country:name} {~осваивает} {level}-й уровень технологии «{tech:word}».",
    )

    def apply(self, state: State) -> None:
        state.show(self.own("techs"), {self.tech: self.level})


class TechnologyListed(CountryEvent):
    tech: str

    says = Text(
        "The house rules now list {tech:word}; {country:name} {~has} level 0 of it.",
        "В правилах появилась технология «{tech:word}»; у {country:name.gen} её уровень — 0.",
    )

    def apply(self, state: State) -> None:
        state.show(self.own("techs"), {self.tech: 0})


class TypeDesigned(Purchase):
    name: str
    type: TroopType

    brief = Text("{country:name} {~designs} the troop type “{name}”.", "{country:name} {~создаёт} род войск «{name}».")
    says = Text(
        "{country:name} {~designs} “{name}” for {cost:#credit}. Courses: {type.courses:word}; "
        "weapon: {type.weapon:word}; vehicle: {type.vehicle:word}. " + FIGURES.en,
        "{country:name} {~создаёт} род войск «{name}» за {cost:#credit}. Курсы: {type.courses:word}; "
        "оружие: {type.weapon:word}; техника: {type.vehicle:word}. " + FIGURES.ru,
    )

    def apply(self, state: State) -> None:
        super().apply(state)
        state.show(self.own("troop_types", self.name), self.type.__dict__)
