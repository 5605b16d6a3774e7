"""What a player is told of an order: why it is refused, and what its receipt remarks. Setups and decrees share some."""

from collections.abc import Iterator

from ...core.text import Message, Text
from .events.countries import FIGURES
from .rules import Rules
from .troops import TroopType
from .world import Planet

NO_PLANET = Text("there is no planet {id}", "планеты {id} нет")
NO_SQUAD = Text("you have no squad {name}; yours are: {names}", "у вас нет отряда {name}; ваши отряды: {names}")
NO_TYPE = Text("there is no troop type {name}; the types are: {names}", "рода войск {name} нет; есть: {names}")
NAME_TAKEN = Text("the name {name} is taken; choose another", "название {name} уже занято; выберите другое")
NOT_OWNED = Text(
    "{planet:place} does not belong to {country:name}", "планета {planet:place} не принадлежит стране {country:name}"
)
OWN_PLANET = Text("{planet:place} is your own planet", "{planet:place} — ваша собственная планета")
UNOWNED = Text(
    "{planet:place} has no owner to rebel against", "у планеты {planet:place} нет владельца, восставать не против кого"
)
EXCESSIVE_TAX = Text("the tax rate may be at most {most}", "ставка налога не может быть выше {most}")
ABOVE_THE_TOP = Text("the top level of {thing:word} is {top}", "«{thing:word}»: высший уровень — {top}")
NO_METAL = Text(
    "{type} needs metal {needed}, and {planet:place} has {metal}",
    "роду войск {type} нужен металл {needed}, а на планете {planet:place} — {metal}",
)
NO_FACTORY = Text(
    "{type} needs a heavy factory of level {level} or more, and {planet:place} has none",
    "роду войск {type} нужен тяжёлый завод не ниже уровня {level}, а на планете {planet:place} такого нет",
)
NOT_READY = Text("{name} is still in training", "отряд {name} ещё обучается")
IN_BATTLE = Text("{name} is in a battle, and cannot leave it", "отряд {name} в бою и не может его покинуть")
ALREADY_THERE = Text("{name} is already on {planet:place}", "отряд {name} уже на планете {planet:place}")
NAMED_TWICE = Text(
    "{name} can move, invade or disband only once in a sheet",
    "отряд {name} можно перебросить, высадить или распустить только один раз за ход",
)
IN_DEBT = Text("you cannot invade while your credits are below 0", "пока кредитов меньше нуля, начинать высадку нельзя")
NO_ROUND = Text("the round must be from {first} to {last}", "нужен раунд от {first} до {last}")
OFF_THE_FIELD = Text("x and y must be from 0 to {last}", "x и y должны быть от 0 до {last}")

DESIGNED = Text("{name}. " + FIGURES.en, "{name}. " + FIGURES.ru)
READY = Text(
    "{name} will be ready at the end of turn {turn:plain}.", "Отряд {name} будет готов в конце хода {turn:plain}."
)
TAXED = Text(
    "At tax {rate}, the unrest on {planet:place} will be {unrest}.",
    "При налоге {rate} недовольство {planet:place.in} составит {unrest}.",
)


def excessive_tax(rules: Rules, rate: int) -> Iterator[Message]:
    if rate > rules.max_tax:
        yield EXCESSIVE_TAX(most=rules.max_tax)


def above_the_top(rules: Rules, thing: str, tech: str | None, level: int) -> Iterator[Message]:
    if level > rules.top_level(tech):
        yield ABOVE_THE_TOP(thing=thing, top=rules.top_level(tech))


def cannot_make(planet: Planet, name: str, type: TroopType) -> Iterator[Message]:
    if planet.metal < type.metal:
        yield NO_METAL(type=name, needed=type.metal, planet=planet.id, metal=planet.metal)
    if type.factory > max((level for _, level, _ in planet.standing("production")), default=0):
        yield NO_FACTORY(type=name, level=type.factory, planet=planet.id)
