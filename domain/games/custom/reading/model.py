"""What a rulebook declares. Its formulas and statements are still syntax here: formulas/ gives them their meaning."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Any

from ....core.quantities import Number
from ....core.state import Path
from .syntax import Node, Source
from .words import key

# Which of a figure's values is meant: its holder, unless that is the world, and then its indexes.
Key = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Type:
    """A value is held as a view shows it: a row is its name, a country its id, and `nothing` is None."""

    kind: str
    # A row's table, an order's step, or the type of a list's members.
    of: Any = None
    # It may be `nothing`, though it is a number, a flag or a text.
    optional: bool = field(default=False, compare=False)


NUMBER, FLAG, TEXT, COUNTRY, NOTHING = (Type(kind) for kind in ("number", "flag", "text", "country", "nothing"))
# That of a formula whose mistake is already noted. It fits everywhere.
UNKNOWN = Type("unknown")
EMPTY = {"number": 0, "flag": False, "text": "", "list": ()}


@dataclass(eq=False)
class Column:
    name: str
    node: Node
    type: Type
    # By row, without the empty ones. A country stands as it was written.
    cells: dict[str, Any] = field(default_factory=dict)


@dataclass(eq=False)
class Holder:
    """What has figures: the world, the countries, or a table's rows."""

    name: str
    root: Path
    figures: dict[str, "Figure"] = field(default_factory=dict)
    columns: dict[str, Column] = field(default_factory=dict)

    @property
    def member(self) -> Type:
        return COUNTRY

    def members(self, countries: Sequence[str]) -> Sequence[str]:
        return countries


@dataclass(eq=False)
class Table(Holder):
    rows: list[str] = field(default_factory=list)
    # Each row under the key of each of its names.
    named: dict[str, str] = field(default_factory=dict)
    # Each row's names as they were written, and its line.
    names: dict[str, list[str]] = field(default_factory=dict)
    lines: dict[str, Node] = field(default_factory=dict)

    @property
    def member(self) -> Type:
        return Type("row", self)

    def members(self, countries: Sequence[str]) -> Sequence[str]:
        return self.rows

    @cached_property
    def places(self) -> dict[str, int]:
        return {row: place for place, row in enumerate(self.rows)}

    def along(self, row: str, steps: Number) -> str:
        return self.rows[max(0, min(len(self.rows) - 1, self.places[row] + int(steps)))]


@dataclass(eq=False)
class Figure:
    name: str
    node: Node
    holder: Holder
    # Its place among all the rulebook's figures.
    number: int
    type: Type
    # "public", "hidden" or "".
    mark: str
    indexes: list[Holder]
    # None for a derived figure that is exact.
    step: Number | None

    @cached_property
    def derived(self) -> bool:
        return self.node.part("always") is not None

    @cached_property
    def in_percent(self) -> bool:
        """Its start, a bound or its step is written so."""
        terms = (self.node.inside(kind) for kind in ("initial", "least", "most", "step"))
        return any(term and term.kind == "NUMBER" and term.text.endswith("%") for term in terms)

    @cached_property
    def axes(self) -> list[Holder]:
        """What each part of its keys is a member of."""
        return self.indexes if self.holder.root == ("world",) else [self.holder, *self.indexes]

    @cached_property
    def country_at(self) -> int | None:
        """Which part of its keys is the country that it belongs to."""
        return next((place for place, axis in enumerate(self.axes) if not isinstance(axis, Table)), None)

    @cached_property
    def owner(self) -> "Figure | None":
        """The figure that says whose it is, where its keys do not."""
        return self.holder.figures.get("owner") if self.country_at is None and self.holder.root != ("world",) else None

    @cached_property
    def watched(self) -> bool:
        """Whether those who see it can change from turn to turn."""
        return self.mark != "public" and bool(self.node.part("seen") or (self.owner and not self.mark))

    def keys(self, countries: Sequence[str]) -> Iterator[Key]:
        return product(*(axis.members(countries) for axis in self.axes))

    def path(self, key: Key) -> Path:
        if not self.indexes:
            return (*self.holder.root, *key, self.name)
        held = len(key) - len(self.indexes)
        return (*self.holder.root, *key[:held], self.name, *key[held:])

    def key(self, path: Path) -> Key:
        at = len(path) - len(self.indexes) - 1
        return (*path[len(self.holder.root) : at], *path[at + 1 :])


@dataclass(eq=False)
class Slot:
    name: str
    node: Node
    type: Type
    step: Number
    # A country slot that takes the order's author too.
    or_me: bool

    @property
    def optional(self) -> bool:
        return self.node.part("initial") is not None


@dataclass(eq=False)
class Step:
    """A rule, or an order."""

    name: str
    node: Node
    mark: str
    # What it runs for. An order runs for its author, and the GM's for nobody.
    subject: Holder | None
    statements: Sequence[Node]
    is_order: bool = False
    slots: dict[str, Slot] = field(default_factory=dict)
    # The ways to type it: words, and slots.
    headings: list[list[str | Slot]] = field(default_factory=list)
    guards: Sequence[Node] = ()


class Rulebook:
    """Its dictionaries go by the keys of names."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.title = ""
        self.settings: dict[str, tuple[str, Number]] = {}
        self.tables: dict[str, Table] = {}
        self.map: Table | None = None
        self.countries, self.world = Holder("countries", ("countries",)), Holder("world", ("world",))
        self.figures: list[Figure] = []
        self.rankings: dict[str, Node] = {}
        self.steps: list[Step] = []
        self.orders: dict[str, Step] = {}
        # Where each name that any formula may use was declared.
        self.declared_at: dict[str, Node] = {}
        # Names from lines that could not be read.
        self.doubtful: set[str] = set()

    @cached_property
    def all_tables(self) -> list[Table]:
        """Each once, though it has several names."""
        return list(dict.fromkeys(self.tables.values()))

    @cached_property
    def rows(self) -> dict[str, list[Table]]:
        """The tables that have a row of each name."""
        found: dict[str, list[Table]] = {}
        for table in self.all_tables:
            for name in table.named:
                found.setdefault(name, []).append(table)
        return found

    def holder_of(self, type: Type) -> Holder | None:
        return self.countries if type == COUNTRY else type.of if type.kind == "row" else None

    def figure_at(self, path: Path) -> Figure:
        """The figure that a view has at this path."""
        if path[0] == "tables":
            return self.tables[key(path[1])].figures[key(path[3])]
        return self.world.figures[key(path[1])] if path[0] == "world" else self.countries.figures[key(path[2])]
