"""Decrees on figures that have bounds in the house rules, or that cannot change alone."""

from dataclasses import replace
from typing import Any

from ...common.decrees import require_figure, set_figure
from ...common.outcomes import FigurePublished, HiddenFigureChanged
from ...core.errors import Invalid
from ...core.events import Audience, Events
from ...core.figures import Figure, Ruling
from ...core.state import Path
from ...core.text import Text, excerpt
from .answers import NO_PLANET, excessive_tax
from .conquest import change_hands
from .events.planets import BuildingsRecounted
from .events.revolts import RebelsPosted
from .events.squads import SquadDisbanded
from .revolts import rebels
from .sight import countries_among, minding_sight, watchers
from .start import grant_types, muster, refuse, wrong_building, wrong_level, wrong_owner
from .world import REBELS, TRAINS_ABROAD, Empire, Galaxy, Planet, Squad

NO_LEVEL = Text("{level} is not a level; write one like 2", "{level} — не уровень; пример: 2")
NOT_REBELS = Text("only rebels can change sides", "сменить сторону могут только повстанцы")
REBELS_STAY = Text("rebels cannot leave their planet", "повстанцы не покидают свою планету")
HAS_REBELS = Text("{planet:place} already has rebels", "на планете {planet:place} уже есть повстанцы")
NOT_IN_TRAINING = Text("{squad} is not in training", "отряд {squad} не обучается")


def its_owner(world: Galaxy, path: Path) -> Audience:
    return world.planets[path[1]].insiders


def its_side(world: Galaxy, path: Path) -> Audience:
    return countries_among({world.squad(path[1]).side})


def its_watchers(world: Galaxy, path: Path) -> Audience:
    return watchers(world)[path[1]] if world.squad(path[1]).position else its_side(world, path)


def decree_level(world: Galaxy, figure: Figure, ruling: Ruling) -> Events:
    refuse(_place(ruling), wrong_level(world.rules, ruling.path[-1], ruling.value))
    return set_figure(world, figure, ruling)


def decree_new_types(world: Galaxy, figure: Figure, ruling: Ruling) -> Events:
    return _granted(ruling, grant_types(_country(world, ruling), ruling.value))


def decree_new_squads(world: Galaxy, figure: Figure, ruling: Ruling) -> Events:
    return _granted(ruling, muster(world, _country(world, ruling).id, ruling.value))


def decree_owner(world: Galaxy, figure: Figure, ruling: Ruling) -> Events:
    planet = _planet(world, ruling)
    refuse(_place(ruling), wrong_owner(world, ruling.value))
    if (former := planet.owner) != ruling.value:
        both = countries_among({planet.defender, ruling.value or REBELS})
        yield from set_figure(world, replace(figure, concerns=lambda *_: both), ruling)
        tax = planet.tax if former or planet.tax else world.rules.capture_tax
        yield from change_hands(planet, former, world.garrisons()[planet.id], tax)


def decree_tax(world: Galaxy, figure: Figure, ruling: Ruling) -> Events:
    refuse(_place(ruling), excessive_tax(world.rules, ruling.value))
    return set_figure(world, figure, ruling)


def decree_buildings(world: Galaxy, figure: Figure, ruling: Ruling) -> Events:
    """New ones are of level 1, and the lowest are the first to go."""
    planet, building = _planet(world, ruling), ruling.path[3]
    standing, counts, left = planet.levels.get(building, {}), {}, ruling.value
    for level in sorted(standing.keys() - {"1"}, key=int, reverse=True):
        counts[level] = min(standing[level], left)
        left -= counts[level]
    return _recount(world, figure, ruling, {**counts, "1": left})


def decree_levels(world: Galaxy, figure: Figure, ruling: Ruling) -> Events:
    planet, (building, level) = _planet(world, ruling), ruling.path[3:]
    if not (level.isascii() and level.isdecimal() and level[0] != "0" and len(level) < 9):
        raise Invalid(NO_LEVEL(level=excerpt(repr(level))))
    refuse(_place(ruling), wrong_building(world.rules, building, int(level)))
    return _recount(world, figure, ruling, {**planet.levels.get(building, {}), level: ruling.value})


def decree_new_rebels(world: Galaxy, figure: Figure, ruling: Ruling) -> Events:
    planet = _planet(world, ruling)
    if any(squad.rebel for squad in world.garrisons()[planet.id]):
        raise Invalid(HAS_REBELS(planet=planet.id))
    yield RebelsPosted(side=REBELS, **rebels(world, planet, ruling.value)).to_gm()


def decree_squad(world: Galaxy, figure: Figure, ruling: Ruling) -> Events:
    require_figure(world, ruling.path)
    return minding_sight(world, _change_squad(world, world.squad(ruling.path[1]), figure, ruling))


def _granted(ruling: Ruling, grant: Events) -> Events:
    if ruling.reason:
        yield HiddenFigureChanged(path=ruling.path, reason=ruling.reason).to(ruling.path[1])
    yield from grant


def _change_squad(world: Galaxy, squad: Squad, figure: Figure, ruling: Ruling) -> Events:
    key, value = ruling.path[2], ruling.value
    _vet(world, squad, ruling)
    if key == "planet" and value != squad.planet and squad.position:
        yield from _set(world, figure, ruling, "position", None)
    yield from _set(world, figure, ruling, key, value)
    if key == "ready" and not squad.rebel and value != (squad.ready_at is None):
        yield from _set(world, figure, ruling, "ready_at", None if value else world.turn + 1)
    if key == "size" and not value:
        yield SquadDisbanded(squad=squad.id).to(*its_watchers(world, ruling.path))


def _vet(world: Galaxy, squad: Squad, ruling: Ruling) -> None:
    match ruling.path[2], ruling.value:
        case "side", side if side != squad.side:
            refuse(
                _place(ruling), wrong_owner(world, None if side == REBELS else side) if squad.rebel else [NOT_REBELS()]
            )
        case "planet", planet if planet not in world.planets:
            raise Invalid(NO_PLANET(id=excerpt(planet)))
        case "planet", planet if planet != squad.planet and squad.rebel:
            raise Invalid(REBELS_STAY())
        case "position", [_, _] if not squad.ready:
            raise Invalid(TRAINS_ABROAD(squad=squad.id))
        case "ready", False if squad.position:
            raise Invalid(TRAINS_ABROAD(squad=squad.id))
        case "ready_at", _ if squad.ready:
            raise Invalid(NOT_IN_TRAINING(squad=squad.id))


def _set(world: Galaxy, figure: Figure, ruling: Ruling, key: str, value: Any) -> Events:
    """The reason is for the squad's own side. Its enemies on the field see only the new figure."""
    path = (*ruling.path[:2], key)
    onlookers = set(its_watchers(world, path)).difference(its_side(world, path))
    yield from set_figure(world, replace(figure, seen_by=its_side), Ruling(path, value, ruling.reason))
    if onlookers and key != "ready_at":
        yield FigurePublished.of(path, value).to(*onlookers)


def _recount(world: Galaxy, figure: Figure, ruling: Ruling, counts: dict[str, int]) -> Events:
    _, planet, _, building, *_ = ruling.path
    total = Ruling(("planets", planet, "buildings", building), sum(counts.values()), ruling.reason)
    yield from set_figure(world, figure, total)
    standing = {level: counts[level] for level in sorted(counts, key=int) if counts[level]}
    yield BuildingsRecounted(planet=planet, building=building, counts=standing).to(*its_owner(world, ruling.path))


def _country(world: Galaxy, ruling: Ruling) -> Empire:
    refuse(_place(ruling), wrong_owner(world, ruling.path[1]))
    return world.countries[ruling.path[1]]


def _planet(world: Galaxy, ruling: Ruling) -> Planet:
    require_figure(world, ruling.path[:2])
    return world.planets[ruling.path[1]]


def _place(ruling: Ruling) -> str:
    return excerpt(".".join(ruling.path))
