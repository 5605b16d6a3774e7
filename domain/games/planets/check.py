"""When a country's sheet is refused. It sees only what that country knows."""

from collections.abc import Hashable, Iterator

from ...common.checking import ELIMINATED, repeats
from ...common.orders import Say
from ...core.orders import Expense, Order, Problem, Sheet
from ...core.text import Message, Text, excerpt
from .orders import (
    BattleOrder,
    Build,
    CommandRebels,
    Design,
    Disband,
    Give,
    Incite,
    Invade,
    Maneuver,
    Move,
    OnPlanet,
    Research,
    Tactics,
    Tax,
    Train,
)
from .payments import building_level
from .rules import Rules, unlisted
from .troops import TroopType, design, flaws, missing_tech
from .world import Empire, Galaxy, Planet, is_rebel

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
TOO_MANY_SQUADS = Text(
    "this would leave you {count:#squad}, and the most is {most}; train fewer or disband some",
    "отрядов стало бы {count}, а можно не больше {most}; обучайте меньше или распустите лишние",
)
NOT_READY = Text("{name} is still in training", "отряд {name} ещё обучается")
IN_BATTLE = Text("{name} is in a battle, and cannot leave it", "отряд {name} в бою и не может его покинуть")
ALREADY_THERE = Text("{name} is already on {planet:place}", "отряд {name} уже на планете {planet:place}")
NAMED_TWICE = Text(
    "{name} can move, invade or disband only once in a sheet",
    "отряд {name} можно перебросить, высадить или распустить только один раз за ход",
)
IN_DEBT = Text("you cannot invade while your credits are below 0", "пока кредитов меньше нуля, начинать высадку нельзя")
NO_SABOTEURS = Text(
    "each planet that you incite and do not invade needs a ready squad of saboteurs, and you have {count}",
    "на каждую планету, где вы подстрекаете без высадки, нужен готовый отряд диверсантов, а у вас их {count}",
)
NO_ROUND = Text("the round must be from {first} to {last}", "нужен раунд от {first} до {last}")
OFF_THE_FIELD = Text("x and y must be from 0 to {last}", "x и y должны быть от 0 до {last}")
NOT_FIGHTING = Text(
    "the turn is paused for those who fight, and you are in no battle; wait for the next turn",
    "ход приостановлен для участников боёв, а вы не сражаетесь; дождитесь следующего хода",
)
NOT_IN_A_PAUSE = Text(
    "while the turn is paused, only tactics, maneuvers and statements are taken",
    "во время паузы принимаются только тактика, манёвры и заявления",
)


def check(world: Galaxy, sheet: Sheet) -> Iterator[Problem]:
    if world.paused and sheet.author not in world.fighters():
        yield Problem(None, NOT_FIGHTING())
        return
    review = Review(world, sheet)
    for order in sheet.orders:
        yield from (Problem(order.place, fault) for fault in review.faults(order))
    yield from repeats(sheet.of(Research, Tax, Invade, Incite, CommandRebels, Tactics, Maneuver), _subject)
    yield from review.too_many_squads()
    yield from review.too_few_saboteurs()


def expenses(world: Galaxy, sheet: Sheet) -> Iterator[Expense]:
    rules, country = world.rules, world.countries[sheet.author]
    types, credits = types_at_hand(country, sheet), ("countries", sheet.author, "credits")
    for order in sheet.orders:
        match order:
            case Give():
                yield Expense(order, credits, order.credits)
            case Research() if order.tech in rules.techs:
                yield Expense(order, credits, rules.cost_of_level(order.tech, country.next_level(order.tech)))
            case Design():
                yield Expense(order, credits, rules.design_price)
            case Build() if world.owns(country.id, order.planet) and not any(_build_faults(country, order)):
                points = rules.cost_of_buildings(order.building, building_level(country, order), order.count)
                yield Expense(order, ("planets", order.planet, "production"), points)
            case Train() if world.owns(country.id, order.planet) and order.type in types:
                yield Expense(order, credits, order.size * types[order.type].price)
                yield Expense(order, ("planets", order.planet, "production"), order.size * types[order.type].production)


def types_at_hand(country: Empire, sheet: Sheet) -> dict[str, TroopType]:
    """The types that the sheet trains, of those that the country has or the sheet designs."""
    rules, wanted = country.rules, {order.type for order in sheet.of(Train)}
    plans = [plan for plan in sheet.of(Design) if plan.name in wanted and not any(flaws(rules, plan, country.techs))]
    new = {plan.name: design(rules, plan, country.techs) for plan in plans}
    return new | {name: country.troop_type(name) for name in wanted if name in country.troop_types}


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


class Review:
    """One sheet, read from top to bottom. It remembers the names that earlier orders have used."""

    def __init__(self, world: Galaxy, sheet: Sheet) -> None:
        self.world = world
        self.sheet = sheet
        self.country = world.countries[sheet.author]
        self.squads = world.squads_of(sheet.author)
        self.types = types_at_hand(self.country, sheet)
        self._designs = {order.name for order in sheet.of(Design)}
        self._type_names = set(self.country.troop_types)
        self._squad_names = set(self.squads)
        self._sent: set[str] = set()

    def faults(self, order: Order) -> Iterator[Message]:
        rules = self.world.rules
        match order:
            case _ if self.world.paused and not isinstance(order, BattleOrder | Say):
                yield NOT_IN_A_PAUSE()
            case OnPlanet() if order.planet not in self.world.planets:
                yield NO_PLANET(id=excerpt(order.planet))
            case Tax() | Build() | Train() | Move() if not self.world.owns(order.author, order.planet):
                yield NOT_OWNED(planet=order.planet, country=order.author)
            case Invade() | Incite() | CommandRebels() if self.world.owns(order.author, order.planet):
                yield OWN_PLANET(planet=order.planet)
            case Incite() | CommandRebels() if not self.world.planets[order.planet].owner:
                yield UNOWNED(planet=order.planet)
            case Tax():
                yield from excessive_tax(rules, order.rate)
            case Give() if self.world.countries[order.to].eliminated:
                yield ELIMINATED(country=order.to)
            case Research():
                yield from _research_faults(self.country, order.tech)
            case Build():
                yield from _build_faults(self.country, order)
            case Design():
                yield from _take_name(order.name, self._type_names)
                yield from flaws(rules, order, self.country.techs)
            case Train():
                yield from self._train(order)
            case Disband():
                yield from self._send(order.squad)
            case Move():
                yield from self._send(order.squad, order.planet)
            case Invade():
                yield from self._invade(order)
            case BattleOrder():
                yield from self._battle_order(order)

    def too_many_squads(self) -> Iterator[Problem]:
        trained, most = self.sheet.of(Train), self.world.rules.max_squads
        count = len(self.squads.keys() - {order.squad for order in self.sheet.of(Disband)}) + len(trained)
        if trained and count > most:
            yield Problem(trained[-1].place, TOO_MANY_SQUADS(count=count, most=most))

    def too_few_saboteurs(self) -> Iterator[Problem]:
        invaded = {order.planet for order in self.sheet.of(Invade)}
        from_afar = {order.planet: order for order in self.sheet.of(Incite) if order.planet not in invaded}
        count = len(self.world.saboteurs(self.country.id)) if from_afar else 0
        yield from (Problem(order.place, NO_SABOTEURS(count=count)) for order in list(from_afar.values())[count:])

    def _train(self, order: Train) -> Iterator[Message]:
        yield from _take_name(order.name, self._squad_names)
        if order.type in self.types:
            yield from cannot_make(self.world.planets[order.planet], order.type, self.types[order.type])
        elif order.type not in self._designs:  # A flawed design is refused where it stands.
            yield NO_TYPE(name=excerpt(order.type), names=sorted(self.country.troop_types)[:20])

    def _invade(self, order: Invade) -> Iterator[Message]:
        if self.country.credits < 0:
            yield IN_DEBT()
        for name in order.squads:
            yield from self._send(name, order.planet, invading=True)

    def _send(self, name: str, planet: str | None = None, *, invading: bool = False) -> Iterator[Message]:
        """To a planet, or home for good."""
        if (squad := self.squads.get(name)) is None:
            yield self._no_squad(name)
        elif name in self._sent:
            yield NAMED_TWICE(name=name)
        elif planet and not squad.ready:
            yield NOT_READY(name=name)
        elif planet and squad.position:
            yield IN_BATTLE(name=name)
        elif planet == squad.planet and not invading:
            yield ALREADY_THERE(name=name, planet=planet)
        self._sent.add(name)

    def _battle_order(self, order: BattleOrder) -> Iterator[Message]:
        rules = self.world.rules
        if order.squad not in self.squads and not is_rebel(order.squad):
            yield self._no_squad(order.squad)
        if isinstance(order, Maneuver) and not self.world.next_round <= order.round <= rules.battle_rounds:
            yield NO_ROUND(first=self.world.next_round, last=rules.battle_rounds)
        if isinstance(order, Maneuver) and order.to and max(order.to) >= rules.field_size:
            yield OFF_THE_FIELD(last=rules.field_size - 1)

    def _no_squad(self, name: str) -> Message:
        return NO_SQUAD(name=excerpt(name), names=list(self.squads))


def _subject(order: Order) -> Hashable:
    """What a sheet may hold one order of a kind for."""
    return getattr(order, "planet", None), getattr(order, "squad", None), getattr(order, "round", None)


def _take_name(name: str, taken: set[str]) -> Iterator[Message]:
    if name in taken:
        yield NAME_TAKEN(name=name)
    taken.add(name)


def _research_faults(country: Empire, tech: str) -> Iterator[Message]:
    rules = country.rules
    if tech not in rules.techs:
        yield unlisted(tech, rules.techs)
        return
    for theory in rules.applied[tech].needs if tech in rules.applied else ():
        yield from missing_tech(tech, theory, 1, country.techs)
    yield from above_the_top(rules, tech, tech, country.next_level(tech))


def _build_faults(country: Empire, order: Build) -> Iterator[Message]:
    rules = country.rules
    if (row := rules.buildings.get(order.building)) is None:
        yield unlisted(order.building, rules.buildings)
    elif row.tech:
        yield from missing_tech(order.building, row.tech, order.level or 1, country.techs)
    else:
        yield from above_the_top(rules, order.building, None, order.level or 1)
