"""Gathers what a rulebook declares, and finds the names that clash."""

from collections.abc import Iterable, Sequence
from math import prod

from ....core.text import Text
from .. import limits
from .headings import Headings
from .model import COUNTRY, UNKNOWN, Figure, Holder, Rulebook, Step, Table
from .names import IS_TAKEN, TAKEN, TWICE, fit_for_a_name, holder_named, mark_of, type_and_step, written_number
from .syntax import Node, Source
from .tables import Grid
from .words import key

# The state has these of every country.
COUNTRIES_OWN = ("retired", "npc", "declension")

EMPTY = Text(
    "the rulebook is empty; {@:`letopis init custom` writes one to start from|start from one of the examples}",
    "в правилах ничего нет; {@:образец для начала даёт `letopis init custom`|начните с одного из образцов}",
)
SECOND_TITLE = Text("the game has a title already; keep one", "у игры уже есть название; оставьте одно")
SECOND_MAP = Text("a game has one map at most; make this a `table`", "карта в игре одна; сделайте эту `таблицей`")
NO_STEP_NAME = Text("give the rule a name", "дайте правилу название")
TOO_MANY_ROWS = Text(
    "the tables have more than {most} rows in all; shorten them", "в таблицах больше {most} строк; сократите их"
)
TOO_MANY_VALUES = Text(
    "with this figure the game would hold more than {most} values; use fewer rows, countries or indexes",
    "с этим показателем в игре больше {most} значений; уменьшите число строк, стран или индексов",
)
TOO_MANY_INDEXES = Text("a figure has one or two indexes at most", "у показателя не больше двух индексов")
NOT_FOR_DERIVED = Text(
    "a figure with `always` has no start and no bounds; use min and max in its formula",
    "у показателя с `всегда` нет начального значения и границ; используйте в формуле мин и макс",
)
OR_ME = Text("`or me` is only for an order's slot; take it away", "`или я` бывает только у поля приказа; уберите это")
BAD_OWNER = Text(
    "a row's owner must be a stored, public country; write `public owner: country`",
    "владелец строки — открытый хранимый показатель-страна; пишите `открыто владелец: страна`",
)


def declared(source: Source, nodes: Sequence[Node]) -> Rulebook:
    """Tables come first, since any line may name one."""
    book = Rulebook(source)
    if not nodes:
        source.refuse(Node("", "", 0, 0), EMPTY)
    reader = _Reader(book)
    reader.tables([node for node in nodes if node.kind in ("table", "map")])
    for node in nodes:
        reader.read(node)
    reader.find_clashes()
    return book


def too_large(book: Rulebook, countries: int) -> Figure | None:
    """The figure with which the state passes its limit."""
    total = 0
    for figure in book.figures:
        total += prod(len(axis.rows) if isinstance(axis, Table) else countries for axis in figure.axes)
        if total > limits.VALUES:
            return figure
    return None


class _Reader:
    def __init__(self, book: Rulebook) -> None:
        self.book, self.source = book, book.source
        self.headings = Headings(book)
        # Where each name was first declared: those that any formula may use, the steps' and the rankings'.
        self.everywhere = book.declared_at
        self.steps: dict[str, Node] = {}
        self.rankings: dict[str, Node] = {}

    def tables(self, nodes: Iterable[Node]) -> None:
        grids, rows = [], 0
        for node in nodes:
            names = [name.strip() for name in node.parts[0].text.split("/")]
            table = Table(names[0], ("tables", names[0]))
            for name in names:
                if fit_for_a_name(self.source, node, name) and self._is_new(self.everywhere, name, node):
                    self.book.tables[key(name)] = table
            if node.kind == "map" and self.book.map:
                self.source.refuse(node, SECOND_MAP)
            elif node.kind == "map":
                self.book.map = table
            grids.append(grid := Grid(self.book, table, node))
            grid.read_rows()
            if rows <= limits.ROWS < rows + len(table.rows):
                self.source.refuse(table.lines[table.rows[limits.ROWS - rows]], TOO_MANY_ROWS, most=limits.ROWS)
            rows += len(table.rows)
        for grid in grids:
            grid.read_columns()

    def read(self, node: Node) -> None:
        match node.kind:
            case "game":
                if self.book.title:
                    self.source.refuse(node, SECOND_TITLE)
                self.book.title = node.parts[0].text
            case "setting":
                self._setting(node)
            case "figures":
                self._figures(node)
            case "ranking":
                if self._is_new(self.rankings, node.parts[0].text, node):
                    self.book.rankings[node.parts[0].text] = node.parts[1]
            case "rule":
                self._rule(node)
            case "order":
                self._add_step(self.headings.order(node))
            case "broken":
                self._doubt(node)

    def find_clashes(self) -> None:
        """A formula can mean a holder's figure or column by its bare name only where that holder is the subject."""
        subjects = {self.book.countries, *(step.subject for step in self.book.steps)}
        for holder in (self.book.countries, *self.book.all_tables):
            if holder.figures or holder in subjects:
                for name, own in (holder.columns | holder.figures).items():
                    if other := self.everywhere.get(name):
                        self._clash(own.name, own.node, other)

    def _setting(self, node: Node) -> None:
        name, value = node.parts[0].text, written_number(node.parts[-1])
        if isinstance(value, Text):
            self.source.refuse(node, value)
        if self._is_new(self.everywhere, name, node):
            self.book.settings[key(name)] = (name, 0 if isinstance(value, Text) else value)

    def _figures(self, node: Node) -> None:
        named = node.inside("holder")
        holder = holder_named(self.book, named) if named else self.book.world
        for line in node.parts[-1].parts:
            if holder and line.kind == "figure":
                self._figure(holder, line)
            else:
                self._doubt(line)

    def _figure(self, holder: Holder, node: Node) -> None:
        name, listed = node.parts[0].parts[-1].text, node.part("indexes")
        found = [holder_named(self.book, index.parts[-1]) for index in listed.parts if index.parts] if listed else []
        type, step = type_and_step(self.book, node)
        if len(found) > 2:
            self.source.refuse(node, TOO_MANY_INDEXES)
        if None in found or len(found) > 2:
            self._doubt(node)
            return
        indexes, mark = [index for index in found if index], mark_of(node.parts[0])
        step = step or (None if node.part("always") else 1)
        figure = Figure(name, node, holder, len(self.book.figures), type, mark, indexes, step)
        self._check(figure)
        if self._is_free(figure):
            holder.figures[key(name)] = figure
            self.book.figures.append(figure)

    def _check(self, figure: Figure) -> None:
        node, name = figure.node, key(figure.name)
        if figure.derived and (clause := node.part("initial", "least", "most")):
            self.source.refuse(clause, NOT_FOR_DERIVED)
        if (named := node.part("type")) and named.part("ME"):
            self.source.refuse(named, OR_ME)
        if figure.holder is self.book.countries and name in (*TAKEN, *COUNTRIES_OWN):
            self.source.refuse(node, IS_TAKEN, name=figure.name)
        fit = figure.type in (COUNTRY, UNKNOWN) and figure.mark == "public" and not (figure.derived or figure.indexes)
        if isinstance(figure.holder, Table) and name == "owner" and not fit:
            self.source.refuse(node, BAD_OWNER)

    def _is_free(self, figure: Figure) -> bool:
        """A column of the same name and type is no clash: it holds the figure's starts."""
        holder, name = figure.holder, key(figure.name)
        if holder is self.book.world:
            return self._is_new(self.everywhere, figure.name, figure.node)
        column = holder.columns.get(name)
        if column and (figure.derived or column.type != figure.type) and UNKNOWN not in (column.type, figure.type):
            self._clash(figure.name, figure.node, column.node)
        if earlier := holder.figures.get(name):
            self._clash(figure.name, figure.node, earlier.node)
        return not earlier

    def _rule(self, node: Node) -> None:
        name, named = node.parts[bool(node.part("MARK"))].text, node.inside("holder")
        subject = holder_named(self.book, named) if named else None
        if not name.strip():
            self.source.refuse(node, NO_STEP_NAME)
        if subject or not named:
            self._add_step(Step(name, node, mark_of(node), subject, node.parts[-1].parts))

    def _add_step(self, step: Step) -> None:
        self.book.steps.append(step)
        if self._is_new(self.steps, step.name, step.node) and step.is_order:
            self.book.orders[key(step.name)] = step

    def _doubt(self, node: Node) -> None:
        for part in node.walk():
            if part.kind in ("broken", "named"):
                self.book.doubtful.add(key(part.text if part.kind == "broken" else part.parts[-1].text))

    def _is_new(self, names: dict[str, Node], name: str, node: Node) -> bool:
        if (earlier := names.setdefault(key(name), node)) is not node:
            self._clash(name, node, earlier)
        return earlier is node

    def _clash(self, name: str, one: Node, other: Node) -> None:
        earlier, later = sorted((one, other), key=lambda node: node.at)
        self.source.refuse(later, TWICE, name=name, line=self.source.line(earlier))
