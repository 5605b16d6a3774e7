"""Picking a figure from lists, and saying how it changes. That gives an `adjust` or a `decree`."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from letopis.domain.core.errors import Invalid
from letopis.domain.core.figures import Figure, find_path
from letopis.domain.core.models import AT, Json, plain
from letopis.domain.core.quantities import read_number
from letopis.domain.core.state import ABSENT, Path, State
from letopis.domain.core.text import Text
from letopis.domain.notation.gm.changes import order_on, path_of
from letopis.domain.notation.gm.naming import Naming
from letopis.domain.notation.gm.values import number_in, value_in

from ..formatter import Formatter, capitalised
from .controls import LEFT_EMPTY, Input, Option, Values, labelled
from .typed import reader_of, shown

MOST_EFFECTS = 100

HOLDER, FIGURE = Text("Whose", "У кого"), Text("Figure", "Показатель")
HOW, AMOUNT, VALUE = Text("How", "Как"), Text("Amount", "Сколько"), Text("New value", "Новое значение")
NO_FIGURE = Text("choose a figure", "выберите показатель")
NOT_THEIRS = Text("{holder} has no such figure; choose another", "{holder}: такого показателя нет; выберите другой")
ONLY_SET = Text(
    "this figure can only be set; choose “set to”", "этот показатель можно только задать; выберите «задать»"
)


class Way(NamedTuple):
    label: Text
    key: str
    sign: int = 1


WAYS = {
    "more": Way(Text("add", "прибавить"), "add"),
    "less": Way(Text("take away", "убавить"), "add", -1),
    "percent_more": Way(Text("add, %", "прибавить, %"), "percent"),
    "percent_less": Way(Text("take away, %", "убавить, %"), "percent", -1),
    "set": Way(Text("set to", "задать"), "set"),
}


class Catalogue:
    """The figures that such orders reach. A figure's option is of one group with the holders that may have it."""

    def __init__(self, formatter: Formatter, kinds: tuple[str, ...]) -> None:
        assert formatter.game
        holders: dict[str, Option] = {}
        figures: dict[tuple[str, str], Option] = {}
        for path, _ in formatter.game.table.leaves(formatter.tree):
            figure = _figure(formatter, path)
            if figure and len(path) > 1 and (figure.holds if "decree" in kinds else figure.adjustable):
                holder, rest = _parted(formatter, path)
                group = capitalised(formatter.word(holder[-2] if holder[1:] else holder[0]))
                if (dotted := ".".join(holder)) not in holders:
                    holders[dotted] = Option(dotted, _holder_name(formatter, holder), group)
                if (group, rest) not in figures:
                    figures[group, rest] = Option(rest, formatter.figure(path, owner=False), group)
        self.holders = sorted(holders.values(), key=lambda one: (not one.value.startswith("countries."), one.group))
        self.figures = [Option("", "—"), *sorted(figures.values(), key=lambda one: one.group)]


@dataclass(frozen=True)
class FigureChange:
    formatter: Formatter
    name: str
    label: str
    # The kinds of order that it may give. Of two, it gives an adjust wherever that reaches.
    kinds: tuple[str, ...]

    def inputs(self, values: Values, catalogue: Catalogue | None = None, holder: str = "") -> list[Input]:
        say, listed = self.formatter, catalogue or Catalogue(self.formatter, self.kinds)

        def one(type: Any, part: str, label: Text, options: Any = (), usual: str = "") -> Input:
            name = f"{self.name}.{part}"
            return Input(type, name, say(label), values.get(name, usual), options=options)

        parts = [
            one("choice", "holder", HOLDER, listed.holders, holder),
            one("choice", "figure", FIGURE, listed.figures),
        ]
        if "adjust" in self.kinds:
            parts.append(one("choice", "how", HOW, [Option(key, say(way.label)) for key, way in WAYS.items()]))
        parts.append(one("line", "value", AMOUNT if "adjust" in self.kinds else VALUE))
        return [Input("figure", self.name, self.label, parts=parts)]

    def read(self, values: Values) -> Json:
        holder, rest, how, typed = (
            values.get(f"{self.name}.{key}", "") for key in ("holder", "figure", "how", "value")
        )
        if not rest:
            raise Invalid(AT(place=self.label, problem=NO_FIGURE()))
        path = find_path(self.formatter.tree, f"{holder}.{rest}")
        figure, now = _figure(self.formatter, path), State(self.formatter.tree).get(path)
        if figure is None or now is ABSENT:
            raise Invalid(NOT_THEIRS(holder=_holder_name(self.formatter, find_path(self.formatter.tree, holder))))
        way = WAYS.get(how, WAYS["set"])
        if way.key == "add" and typed.strip().endswith("%"):
            way = way._replace(key="percent")
        value = labelled(self.formatter.figure(path), lambda text: self._value(text, way, figure, path), typed.strip())
        return order_on(path, {way.key: value}, decree=not ("adjust" in self.kinds and figure.adjustable))

    def fill(self, order: Json) -> dict[str, str]:
        path = path_of(Naming(reader_of(self.formatter)), order)
        if (figure := _figure(self.formatter, path)) is None:
            return {}
        holder, rest = _parted(self.formatter, path)
        how, value = "set", order.get("set")
        for key, way in WAYS.items():
            if way.key != "set" and order.get(way.key) and (size := read_number(order[way.key]) * way.sign) > 0:
                how, value = key, size
        parts = {"holder": ".".join(holder), "figure": rest, "how": how}
        parts["value"] = shown(self.formatter, value, figure.spec if how == "set" else "")
        return {f"{self.name}.{part}": text for part, text in parts.items()}

    def _value(self, typed: str, way: Way, figure: Figure, path: Path) -> Any:
        reader = reader_of(self.formatter)
        if not typed:
            raise Invalid(LEFT_EMPTY())
        if way.key == "set":
            return value_in(reader, typed, State(self.formatter.tree).get(path), figure.spec, path)
        if not figure.adjustable:
            raise Invalid(ONLY_SET())
        number = number_in(reader, typed.removesuffix("%").strip(), path if way.key == "add" else ())
        # "Take away -5" is a slip for "take away 5".
        return plain(min(number, -number) if way.sign < 0 else number)


@dataclass(frozen=True)
class Effects:
    """A row for each effect, and an empty one to add another."""

    formatter: Formatter
    name: str
    label: str

    def inputs(self, values: Values) -> list[Input]:
        used = [row.name for row in self._used(values)]
        spare = next(row for row in self._rows(MOST_EFFECTS + 1) if row.name not in used)
        rows = [*self._used(values), spare][:MOST_EFFECTS]
        # Most effects are on the action's own author.
        author = f"countries.{values.get('country')}"
        parts = [one for row in rows for one in row.inputs(values, self._catalogue, author)]
        return [Input("rows", self.name, self.label, parts=parts)]

    def read(self, values: Values) -> Json:
        effects = [row.read(values) for row in self._used(values)]
        return {"effects": effects} if effects else {}

    def fill(self, order: Json) -> dict[str, str]:
        filled = (row.fill(one) for row, one in zip(self._rows(), order.get("effects", ()), strict=False))
        return {name: text for row in filled for name, text in row.items()}

    def _rows(self, count: int = MOST_EFFECTS) -> Iterator[FigureChange]:
        return (
            FigureChange(self.formatter, f"{self.name}.{n}", self.label, ("adjust", "decree")) for n in range(count)
        )

    def _used(self, values: Values) -> list[FigureChange]:
        return [row for row in self._rows() if values.get(f"{row.name}.figure") or values.get(f"{row.name}.value")]

    @cached_property
    def _catalogue(self) -> Catalogue:
        return Catalogue(self.formatter, ("adjust", "decree"))


def _figure(formatter: Formatter, path: Path) -> Figure | None:
    found = formatter.game.table.at(path) if formatter.game else None
    return found if isinstance(found, Figure) else None


def _holder_name(formatter: Formatter, holder: Path) -> str:
    return formatter.thing(holder) if holder[1:] else formatter.word("".join(holder))


def _parted(formatter: Formatter, path: Path) -> tuple[Path, str]:
    """The thing that has a figure, and the rest of its path."""
    assert formatter.game
    holder = formatter.game.table.holder(path)
    return holder, ".".join(path[len(holder) :])
