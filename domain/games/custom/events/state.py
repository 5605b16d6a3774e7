"""Events that bring figures into being or into sight, and take them away."""

from collections.abc import Iterable
from typing import Any, Literal

from pydantic import StrictBool

from ....common.outcomes import RulesAmended
from ....core.events import GM, CountryEvent, Event, Section
from ....core.models import Model
from ....core.outcomes import Unrolled
from ....core.quantities import Exact, is_number
from ....core.state import Path, State
from ....core.text import Message, Text
from ..formulas.frame import cell
from ..formulas.phrases import Printed, said
from ..reading import syntax_of

# Any value but a number, which JSON could not tell from a text.
Other = StrictBool | str | None

# What the state holds besides figures. The last two are the GM's alone.
BOOKS = ("delayed", "faulty", "queue", "sight")
# How long the path of a holder is, under each key of a view.
HOLDER_DEPTH = {"world": 1, "countries": 2, "tables": 3}
MOST_NAMED = 12

AND_MORE = Text("{named} and {more} more", "{named} и ещё {more}")
FIGURE = Text("{path:figure}", "{path:figure}")
VALUED = Text("{path:figure} = {value:value}", "{path:figure} = {value:value}")


def holder_of(path: Path) -> str:
    """The country that an event about this figure is on. The world's are on `gm`."""
    return path[1] if path[0] == "countries" else GM


def apart(value: Any) -> dict[str, Any]:
    return {"number": value, "other": None} if is_number(value) else {"number": None, "other": value}


def some(messages: Iterable[Message], count: int) -> Any:
    named = [message for message, _ in zip(messages, range(MOST_NAMED), strict=False)]
    return named if count <= MOST_NAMED else AND_MORE(named=named, more=count - MOST_NAMED)


class RulebookRead(Event):
    """The rulebook, which is one of the house rules, takes effect. These tables have figures."""

    since = 2

    tables: dict[str, list[str]]

    says = Text("The rulebook takes effect.", "Правила вступают в силу.")

    def apply(self, state: State) -> None:
        # The syntax is in no event. Snapshots keep it, which spares every command the parser.
        state.show(("rules",), {"syntax": syntax_of(state.tree["rules"]["rulebook"])})
        for key in (*BOOKS, "world", "tables"):
            state.show((key,), {})
        for table, rows in self.tables.items():
            for row in rows:
                state.show(("tables", table, row), {})


class RulebookAmended(RulesAmended):
    since = 2

    # The lines that only the old text has, and those that only the new one has, with their numbers.
    removed: list[tuple[int, str]]
    added: list[tuple[int, str]]

    section = Section.MASTER
    says = Text(
        "The GM amends the rulebook. Reason: {reason}{changes}", "Мастер меняет правила. Причина: {reason}{changes}"
    )

    def sentence(self) -> Message:
        lines = [f"\n− {number}: {text}" for number, text in self.removed[:40]]
        lines += [f"\n+ {number}: {text}" for number, text in self.added[:40]]
        lines += ["\n…"] if max(len(self.removed), len(self.added)) > 40 else []
        lines += [f"\n{name} = {value}" for name, value in self.changes.items()]
        return self.says(reason=self.reason, changes=said(list(lines)))


class Delay(Model):
    """A change that waits for its turn."""

    path: Path
    turn: Exact
    sign: Literal["=", "+="]
    number: Exact | None
    other: Other
    reason: Printed

    def entry(self) -> list[Any]:
        """As the state holds it."""
        return [self.turn, self.sign, self.other if self.number is None else self.number, self.reason]


class _Shown(CountryEvent, Unrolled):
    since = 2

    numbers: list[tuple[Path, Exact]]
    others: list[tuple[Path, Other]]
    delayed: list[Delay]
    # The derived figures among them that have no value, as their formulas fault.
    faulty: list[Path]

    def apply(self, state: State) -> None:
        for path, value in (*self.numbers, *self.others):
            state.show(path[:-1], {path[-1]: value})
        waiting: dict[str, list[Any]] = {}
        for delay in self.delayed:
            waiting.setdefault(cell(delay.path), []).append(delay.entry())
        state.show(("delayed",), waiting)
        state.show(("faulty",), dict.fromkeys(map(cell, self.faulty), True))

    def sentence(self) -> Message:
        values = [*self.numbers, *self.others]
        named = some((VALUED(path=path, value=(path, value)) for path, value in values), len(values))
        return self.says(country=self.country, figures=named)


class FiguresStarted(_Shown):
    says = Text("Starting values: {figures}.", "Начальные значения: {figures}.")


class FiguresCarriedOver(_Shown):
    says = Text("Carried over to the new rulebook: {figures}.", "Перенесено в новые правила: {figures}.")


class FiguresSighted(_Shown):
    """Its country is the one that now sees them."""

    says = Text("{country:name} now sees: {figures}.", "{country:name} теперь видит: {figures}.")

    def apply(self, state: State) -> None:
        if not state.omniscient:
            super().apply(state)
            return
        for path, _ in (*self.numbers, *self.others):
            state.show(("sight",), {cell(path): sorted([*state.tree["sight"].get(cell(path), ()), self.country])})


class FiguresLostFromSight(CountryEvent):
    since = 2

    paths: list[Path]

    says = Text("{country:name} no longer sees: {figures}.", "{country:name} больше не видит: {figures}.")

    def apply(self, state: State) -> None:
        for path in self.paths:
            if not state.omniscient:
                _remove(state, path)
            elif others := [id for id in state.tree["sight"].get(cell(path), ()) if id != self.country]:
                state.set(("sight", cell(path)), others)
            else:
                state.remove(("sight", cell(path)))

    def sentence(self) -> Message:
        return self.says(country=self.country, figures=some((FIGURE(path=p) for p in self.paths), len(self.paths)))


class FiguresDropped(Event):
    """It is told to everyone, and then to each country, as what a country alone knows is kept apart."""

    since = 2

    paths: list[Path]
    # The tables and rows that go with them.
    holders: list[Path]

    says = Text(
        "Values that the new rulebook drops or restates: {count}.",
        "Значений, которые новые правила убирают или задают заново: {count}.",
    )

    def apply(self, state: State) -> None:
        for path in self.paths:
            _remove(state, path)
            _discard(state, ("sight", cell(path)))
        for path in self.holders:
            _discard(state, path)

    def sentence(self) -> Message:
        return self.says(count=len(self.paths))


def _remove(state: State, path: Path) -> None:
    """A figure with indexes goes with its last value."""
    for gone in (path, ("delayed", cell(path)), ("faulty", cell(path))):
        _discard(state, gone)
    while len(path := path[:-1]) > HOLDER_DEPTH[path[0]] and state.get(path) == {}:
        state.remove(path)


def _discard(state: State, path: Path) -> None:
    if type(state.get(path[:-1])) is dict:
        state.remove(path)
