"""What refuses a sheet, beyond each order's own checks. It sees only what the sheet's author knows."""

from collections.abc import Iterator

from pydantic import ValidationError

from ...common.orders import Decree, Join, Say
from ...common.verdicts.orders import Action
from ...core.events import GM
from ...core.orders import Order, Problem, Sheet
from ...core.state import State, Tree
from ...core.text import Message, Text
from .answers import NOT_OWNED
from .orders import BattleOrder, Disband, Incite, Invade, Train
from .start import Latecomer
from .world import Galaxy

TOO_MANY_SQUADS = Text(
    "this would leave you {count:#squad}, and the most is {most}; train fewer or disband some",
    "отрядов стало бы {count}, а можно не больше {most}; обучайте меньше или распустите лишние",
)
NO_SABOTEURS = Text(
    "each planet that you incite and do not invade needs a ready squad of saboteurs, and you have {count}",
    "на каждую планету, где вы подстрекаете без высадки, нужен готовый отряд диверсантов, а у вас их {count}",
)
NOT_FIGHTING = Text(
    "the turn is paused for those who fight, and you are in no battle; wait for the next turn",
    "ход приостановлен для участников боёв, а вы не сражаетесь; дождитесь следующего хода",
)
NOT_IN_A_PAUSE = Text(
    "while the turn is paused, only tactics, maneuvers, statements and actions are taken",
    "во время паузы принимаются только тактика, манёвры, заявления и действия",
)

NO_HOME = Text(
    "Warning: “{name}” joins with no planet, and will be eliminated at the end of its first turn unless it gets one.",
    "Внимание: у страны «{name}» нет планеты. Если она её не получит, то выбудет в конце своего первого хода.",
)


def bars(world: Galaxy, author: str) -> Iterator[Message]:
    if world.paused and author != GM and author not in world.fighters():
        yield NOT_FIGHTING()


def forbids(world: Galaxy, order: Order) -> Iterator[Message]:
    if world.paused and order.author != GM and not isinstance(order, BattleOrder | Say | Action):
        yield NOT_IN_A_PAUSE()


def check(world: Galaxy, sheet: Sheet) -> Iterator[Problem]:
    if sheet.author == GM:
        yield from _stray_squads(sheet)
    else:
        yield from _too_many_squads(world, sheet)
        yield from _too_few_saboteurs(world, sheet)


def _too_many_squads(world: Galaxy, sheet: Sheet) -> Iterator[Problem]:
    if trained := sheet.of(Train):
        kept = world.squads_of(sheet.author).keys() - {order.squad for order in sheet.of(Disband)}
        if (count := len(kept) + len(trained)) > world.rules.max_squads:
            yield Problem(trained[-1].place, TOO_MANY_SQUADS(count=count, most=world.rules.max_squads))


def _too_few_saboteurs(world: Galaxy, sheet: Sheet) -> Iterator[Problem]:
    invaded = {order.planet for order in sheet.of(Invade)}
    from_afar = {order.planet: order for order in sheet.of(Incite) if order.planet not in invaded}
    count = len(world.saboteurs(sheet.author)) if from_afar else 0
    yield from (Problem(order.place, NO_SABOTEURS(count=count)) for order in list(from_afar.values())[count:])


def _stray_squads(sheet: Sheet) -> Iterator[Problem]:
    """A late country's squads stand on its own planets, as in a setup."""
    for order, country, homes in _latecomers(sheet):
        for planet in sorted({squad.planet for squad in country.squads} - homes):
            yield Problem(order.place, NOT_OWNED(planet=planet, country=country.id))


def homeless(world: Galaxy, sheet: Sheet) -> Iterator[Message]:
    return (NO_HOME(name=country.name or country.id) for _, country, homes in _latecomers(sheet) if not homes)


def _latecomers(sheet: Sheet) -> Iterator[tuple[Join, Latecomer, set[str]]]:
    """Each with the planets that its entry, or a decree in the same sheet, gives it."""
    decreed = _decreed_owners(sheet)
    for order in sheet.of(Join):
        try:
            country = Latecomer.model_validate(order.country)
        except ValidationError:
            continue  # The engine says what is wrong with it.
        new = [planet.id for planet in country.new_planets if planet.owner in (None, country.id)]
        yield order, country, {*country.planets, *new, *(id for id in decreed if decreed[id] == country.id)}


def _decreed_owners(sheet: Sheet) -> Tree:
    """A decree names an owner by its path, or within a table that it sets."""
    owners: Tree = {}
    for order in sheet.of(Decree):
        *steps, last = order.path.split(".")
        decreed = State()
        decreed.show(tuple(steps), {last: order.set})
        if isinstance(planets := decreed.get(("planets",)), dict):
            owners |= {id: row["owner"] for id, row in planets.items() if isinstance(row, dict) and "owner" in row}
    return owners
