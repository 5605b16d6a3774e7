"""The GM's word on a figure: `adjust`, `decree`, the setup's `start`, and a new country's first figures."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from ..core.aggregates import World
from ..core.errors import Invalid
from ..core.events import EVERYONE, Events, Told
from ..core.figures import Figure, Figures, Ruling, find_path
from ..core.game import Game
from ..core.models import invalid
from ..core.npc import NpcMarked
from ..core.quantities import Number, is_number, simplest
from ..core.setup import CountrySetup, Setup
from ..core.state import ABSENT, Path
from ..core.text import Text, excerpt
from .additions import add_figures
from .outcomes import (
    CountryEntered,
    FigureAdjusted,
    FigureDeclared,
    FigureDecreed,
    FigurePublished,
    HiddenFigureChanged,
    StartDeclared,
    declension,
)

FRACTIONS = (Fraction(1, 1000), Fraction(1, 100), Fraction(1, 10))

NO_FIGURE = Text(
    "there is no figure {path}; the GM's view in JSON lists them",
    "показателя {path} нет; все показатели видны в JSON-обзоре мастера",
)
DERIVED = Text(
    "{path} follows from other figures; decree those instead", "{path} вычисляется из других показателей; меняйте их"
)
NO_CHANGE = Text(
    "an empty table changes nothing in {path}; set its figures to 0 instead",
    "пустая таблица ничего не меняет в {path}; задайте нули явно",
)
NOT_ADJUSTABLE = Text("{field} cannot be adjusted; these can: {fields}", "{field} поправить нельзя; можно: {fields}")


def admit(game: Game[Any], world: World[Any, Any], country: CountrySetup) -> Events:
    yield CountryEntered(country=country.id, name=country.name or country.id, aliases=country.aliases).to_all()
    yield from declension("countries", country)
    if country.npc:
        yield NpcMarked(country=country.id, npc=True).to_all()
    yield from game.admit(world, country)
    yield from add_figures(game.table, world, country.id)


def declare(game: Game[Any], world: World[Any, Any], setup: Setup) -> Events:
    """The state of a game that began elsewhere."""
    if setup.start:
        yield StartDeclared().to_all()
    for path, value in setup.start.items():
        if path not in setup.clock:
            yield from decree(game.table, world, path, value, reason="")


def adjust(table: Figures, world: World[Any, Any], path: Path, number: Number, reason: str, *, add: bool) -> Events:
    """Add a number to a country's figure, or set the figure to it."""
    figure, before = table.at(path), world.state.get(path)
    if not isinstance(figure, Figure) or not figure.adjustable or before is ABSENT:
        fields = [figure.pattern.removeprefix("countries.*.") for figure in table.all if figure.adjustable]
        raise Invalid(NOT_ADJUSTABLE(field=excerpt(".".join(path[2:])), fields=fields))
    if add:
        _value(figure, path, abs(number))
        after = before + number
    else:
        after = _value(figure, path, number)
    after = after if figure.least is None else max(after, figure.least)
    adjusted = FigureAdjusted(path=path, before=before, after=after, reason=reason)
    return tell(world, figure, Ruling(path, after, reason), adjusted)


def share(table: Figures, world: World[Any, Any], path: Path, percent: Number) -> Number:
    """So many percent of a figure, rounded toward 0 to the finest unit that the figure is kept in."""
    figure, value = table.at(path), world.state.get(path)
    if not isinstance(figure, Figure) or not figure.adjustable or not is_number(value):
        return 0
    unit = next((unit for unit in FRACTIONS if _holds(figure, unit)), 1)
    return simplest(int(Fraction(value * percent, 100) / unit) * unit)


def decree(table: Figures, world: World[Any, Any], path: str, value: Any, reason: str) -> Events:
    rulings = list(_rulings(table, Ruling(find_path(world.state.tree, path), value, reason)))
    # A setup's `start` may be pasted from a view, empty tables and all.
    if reason and not rulings:
        raise Invalid(NO_CHANGE(path=excerpt(path)))
    for figure, ruling in rulings:
        yield from (figure.enact or set_figure)(world, figure, ruling)


def set_figure(world: World[Any, Any], figure: Figure, ruling: Ruling) -> Events:
    """Set one stored figure, and tell those who may know."""
    require_figure(world, ruling.path)
    path, value, reason = ruling
    event = FigureDecreed.of(path, value, reason=reason) if reason else FigureDeclared.of(path, value)
    return tell(world, figure, ruling, event)


def require_figure(world: World[Any, Any], path: Path) -> None:
    if world.state.get(path) is ABSENT:
        raise Invalid(NO_FIGURE(path=excerpt(".".join(path))))


def _rulings(table: Figures, ruling: Ruling) -> Iterator[tuple[Figure, Ruling]]:
    """A table of values is a ruling on each figure in it."""
    found, dotted = table.at(ruling.path), excerpt(".".join(ruling.path))
    if isinstance(found, Figure):
        if found.holds is None:
            raise Invalid(DERIVED(path=dotted))
        yield found, ruling._replace(value=_value(found, ruling.path, ruling.value))
    elif found and isinstance(ruling.value, dict):
        for key, value in ruling.value.items():
            yield from _rulings(table, Ruling((*ruling.path, key), value, ruling.reason))
    else:
        raise Invalid(NO_FIGURE(path=dotted))


def _holds(figure: Figure, value: Number) -> bool:
    try:
        _value(figure, (), value)
    except Invalid:
        return False
    return True


def _value(figure: Figure, path: Path, value: Any) -> Any:
    try:
        return _reader(figure).validate_python(value)
    except ValidationError as error:
        raise invalid(error, path) from None


@cache
def _reader(figure: Figure) -> TypeAdapter[Any]:
    return TypeAdapter(figure.holds)


def tell(
    world: World[Any, Any], figure: Figure, ruling: Ruling, event: FigureAdjusted | FigureDecreed | FigureDeclared
) -> list[Told]:
    """The reason is for the country concerned. The new value is for all who see the figure."""
    viewers, concerned = figure.seen_by(world, ruling.path), figure.concerns(world, ruling.path)
    if viewers == EVERYONE:
        return [event.to(*concerned), FigurePublished.of(ruling.path, ruling.value).to_all()]
    if concerned and not viewers and ruling.reason:
        return [event.to_gm(), HiddenFigureChanged(path=ruling.path, reason=ruling.reason).to(*concerned)]
    return [event.to(*viewers)]
