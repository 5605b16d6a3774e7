"""A rulebook's figures as the engine lists them, and the GM's word on one."""

from collections.abc import Iterator
from typing import Any, Self

from pydantic import model_validator

from ...common import decrees, orders
from ...common.outcomes import FigureAdjusted
from ...core import figures as core
from ...core.errors import Invalid
from ...core.events import Audience, Events
from ...core.figures import Ruling, everyone, find_path
from ...core.game import Game
from ...core.models import AT
from ...core.orders import AnyCountry
from ...core.quantities import read_number, simplest
from ...core.state import Path
from ...core.text import Text, excerpt
from . import starts
from .formulas import arithmetic
from .formulas.faults import Fault, Unseen
from .formulas.frame import Frame
from .reading.model import NUMBER, Figure, Key, Rulebook, Table
from .reading.words import key as key_of
from .reading.words import shown
from .running import workings
from .running.publishing import Reckoner
from .values import read_value

ELIMINATED = core.Figure("countries.*.eliminated", Text("eliminated", "выбыла"), everyone)
SETS_ONLY = Text("{path} is not a number, so it can only be set", "{path} — не число, его можно только задать")


def verbatim(text: str) -> Text:
    """The GM's own words, the same in both languages."""
    template = text.replace("{", "{{").replace("}", "}}")
    return Text(template, template)


def listed(book: Rulebook) -> Iterator[core.Figure]:
    yield ELIMINATED
    for figure in book.figures:
        yield core.Figure(
            ".".join(figure.path(("*",) * len(figure.axes))),
            verbatim(shown(figure.name)),
            _seen_by,
            holds=None if figure.derived else Any,
            enact=_decree,
            concerns=_concerned,
            adjustable=not figure.derived,
            least=None,
            spec="%" if figure.in_percent else {"country": "name", "row": "word"}.get(figure.type.kind, ""),
            derivation=_derivation if figure.derived else None,
        )


class Adjust(orders.Adjust):
    """Its field is a figure of its country, or any figure's whole path. The value that it sets may be of any type."""

    since = 2

    country: AnyCountry | None = None  # type: ignore[assignment]
    set: Any = None

    @model_validator(mode="after")
    def _has_a_holder(self) -> Self:
        if self.country is None and not self._is_whole():
            raise Invalid(AT(place="country", problem=Text("is missing", "не указано")()))
        return self

    def _is_whole(self) -> bool:
        return self.field.startswith(("countries.", "tables.", "world."))

    def enact(self, game: Game[Any], world: Any) -> Events:
        frame = Reckoner(world.program, world.state.tree)
        dotted = self.field if self._is_whole() else f"countries.{self.country}.{self.field}"
        figure, key = _meant(frame, find_path(frame.tree, dotted))
        path, before = figure.path(key), frame.stored(figure, key)
        listing: Any = game.table.at(path)
        if figure.type != NUMBER:
            return _decree(world, listing, Ruling(path, self._other(figure, before, dotted), self.reason))
        after = arithmetic.within(self._number(figure, before, dotted), *starts.bounds(frame, figure, key))
        adjusted = FigureAdjusted(path=path, before=before, after=after, reason=self.reason)
        return decrees.tell(world, listing, Ruling(path, after, self.reason), adjusted)

    def _number(self, figure: Figure, before: Any, dotted: str) -> Any:
        step = figure.step or 1
        if percent := getattr(self, "percent", None):
            return simplest(before + arithmetic.toward_zero(arithmetic.divided(before * percent, 100), step))
        number = self.add or read_number(self.set)
        if number % step:
            raise Invalid(starts.OFF_STEP(path=dotted, value=number, step=step))
        return simplest(before + number) if self.add else number

    def _other(self, figure: Figure, before: Any, dotted: str) -> Any:
        if self.set is not None:
            return self.set
        if not (self.add and figure.type.kind == "row"):
            raise Invalid(SETS_ONLY(path=dotted))
        return before and figure.type.of.along(before, self.add)


def _meant(frame: Frame, path: Path) -> tuple[Figure, Key]:
    """The stored value at a path, however its names are spelt."""
    try:
        figure = frame.book.figure_at(path)
        depth = len(figure.path(("",) * len(figure.axes)))
        parts = figure.key(path) if len(path) == depth and path[0] == figure.holder.root[0] else None
        if parts is None:
            raise KeyError(path)
        key = tuple(
            axis.named[key_of(part)] if isinstance(axis, Table) else frame.ids[frame.ids.index(part)]
            for axis, part in zip(figure.axes, parts, strict=True)
        )
    except (LookupError, ValueError):
        raise Invalid(decrees.NO_FIGURE(path=excerpt(".".join(path)))) from None
    if figure.derived:
        raise Invalid(decrees.DERIVED(path=excerpt(".".join(path))))
    return figure, key


def _decree(world: Any, listing: core.Figure, ruling: Ruling) -> Events:
    frame = Reckoner(world.program, world.state.tree)
    figure, key = _meant(frame, ruling.path)
    try:
        value = read_value(figure.type, ruling.value, frame.named)
    except Invalid as error:
        raise Invalid(AT(place=excerpt(".".join(ruling.path)), problem=error.message)) from None
    # The values of a setup's `start` are checked together, once all are in.
    if ruling.reason and figure.type == NUMBER and (problem := starts.misfit(frame, figure, key, value)):
        raise Invalid(problem)
    return decrees.set_figure(world, listing, Ruling(figure.path(key), value, ruling.reason))


def _seen_by(world: Any, path: Path) -> Audience:
    frame, figure = Frame(world.program.book, world.state.tree), world.program.book.figure_at(path)
    return frame.audience(frame.sight[figure.number][figure.key(path)])


def _concerned(world: Any, path: Path) -> Audience:
    frame, figure = Frame(world.program.book, world.state.tree), world.program.book.figure_at(path)
    country = frame.belongs_to(figure, figure.key(path))
    return (country,) if country else ()


def _derivation(world: Any, path: Path) -> Any:
    """It reads the viewer's own state, so it puts values in only if the viewer sees them all."""
    book, frame = world.program.book, Frame(world.program.book, world.state.tree)
    figure = book.figure_at(path)
    formula = world.program.formulas.derivation(figure, traced=True)
    result = []
    try:
        result.append(formula.at(frame, figure.key(path)))
    except Unseen:
        frame.trace.clear()
    except Fault:
        pass
    return [workings.reckoning(book.source, formula, frame.trace, result).sentence()]
