"""Starting figures: at the founding, for a country that joins, and for what an amendment adds."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any

from ...core.errors import Invalid
from ...core.events import Events
from ...core.models import AT, Json
from ...core.setup import folded
from ...core.state import ABSENT, Path, State, Tree
from ...core.text import Message, Text, excerpt
from . import limits
from .events.state import FiguresStarted, RulebookRead
from .formulas.frame import ALL
from .reading.declarations import TOO_MANY_VALUES, too_large
from .reading.model import COUNTRY, NUMBER, Figure, Key, Rulebook
from .reading.syntax import Finding, Mistaken, Node
from .reading.words import key as key_of
from .running.program import Program, program_of
from .running.publishing import FAULTY, Reckoner, Value, bring_in
from .values import read_value

Cell = tuple[Figure, Key]

NO_FIGURE = Text(
    "the rulebook gives countries no stored figure of this name.{hint}",
    "в правилах у стран нет хранимого показателя с таким именем.{hint}",
)
NEEDS_KEYS = Text(
    "this figure has indexes, so give a table of values by {axis}",
    "у показателя есть индексы; задайте таблицу значений по «{axis}»",
)
STRANGER = Text(
    "the setup has no country `{name}`; write a country's id or name",
    "в настройках нет страны `{name}`; впишите id или название страны",
)
NO_START = Text(
    "the start of `{name}` cannot be worked out; check its formula",
    "начальное значение `{name}` не вычисляется; проверьте формулу",
)
OFF_STEP = Text(
    "{path} would be {value}, which is no multiple of its step, {step}; change the one or the other",
    "{path}: значение {value} не делится на шаг {step}; измените значение или шаг",
)
BELOW = Text(
    "{path} would be {value}, below its `from`, {least}; change the one or the other",
    "{path}: значение {value} меньше границы `от` ({least}); измените значение или границу",
)
ABOVE = Text(
    "{path} would be {value}, above its `to`, {most}; change the one or the other",
    "{path}: значение {value} больше границы `до` ({most}); измените значение или границу",
)


def mistaken(book: Rulebook, node: Node, problem: Message) -> Mistaken:
    return Mistaken([Finding(book.source.line(node), problem)])


def stand_ins(text: str) -> list[Json]:
    """Countries to try a rulebook with when there is no setup: those that its tables name, or else any one."""
    book = program_of({"rulebook": text}).book
    names = sorted({folded(name) for _, name in _countries_named(book)})
    ids = (id for number in count(1) if (id := f"country{number}") not in names)
    return [{"id": id, "name": name} for name, id in zip(names or ["Anyland"], ids, strict=False)]


def laid_out(book: Rulebook) -> RulebookRead:
    return RulebookRead(tables={table.name: table.rows for table in book.all_tables if table.figures})


def require_known_countries(program: Program, tree: Tree) -> None:
    frame = Reckoner(program, tree)
    for line, name in _countries_named(program.book):
        if folded(name) not in frame.named:
            raise mistaken(program.book, line, STRANGER(name=excerpt(name)))


def _countries_named(book: Rulebook) -> Iterator[tuple[Node, str]]:
    for table in book.all_tables:
        for column in table.columns.values():
            if column.type == COUNTRY:
                yield from ((table.lines[row], name) for row, name in column.cells.items() if name)


def require_room(book: Rulebook, countries: int) -> None:
    if figure := too_large(book, countries):
        raise mistaken(book, figure.node, TOO_MANY_VALUES(most=limits.VALUES))


def missing(program: Program, state: State) -> list[Cell]:
    """The stored values that the rulebook calls for, and the state does not have yet."""
    book, ids = program.book, sorted(state.tree["countries"])
    require_room(book, len(ids))
    cells = ((figure, key) for figure in book.figures if not figure.derived for key in figure.keys(ids))
    return [(figure, key) for figure, key in cells if state.get(figure.path(key)) is ABSENT]


def start(program: Program, tree: Tree, cells: Iterable[Cell], given: Mapping[str, Json]) -> Events:
    """`given` has the figures that countries' setups name."""
    frame = Reckoner(program, tree)
    own = {path: value for id, figures in given.items() for path, value in _own(frame, id, figures)}
    values = [(ALL, Value(("countries", id, "eliminated"), False)) for id in given]
    for figure, key in cells:
        if (value := own.get(path := figure.path(key), ABSENT)) is ABSENT:
            value = frame.attempt(figure.node, frame.formulas.start, frame, figure, key)
        if value is FAULTY:
            raise mistaken(frame.book, figure.node, NO_START(name=figure.name))
        values.append((frame.always_seen(figure, key), Value(path, value)))
    return bring_in(frame, FiguresStarted, values)


def require_fit(program: Program, tree: Tree, cells: Iterable[Cell]) -> None:
    """A start must fit its step and its bounds. Each figure is named once."""
    frame, problems = Reckoner(program, tree), dict[Figure, Message]()
    for figure, key in cells:
        is_open = figure.type == NUMBER and figure not in problems
        if is_open and (problem := misfit(frame, figure, key, frame.stored(figure, key))):
            problems[figure] = problem
    if problems:
        raise Mistaken(Finding(frame.book.source.line(one.node), problem) for one, problem in problems.items())


def misfit(frame: Reckoner, figure: Figure, key: Key, value: Any) -> Message | None:
    if value % (figure.step or 1):
        return OFF_STEP(path=".".join(figure.path(key)), value=value, step=figure.step)
    least, most = bounds(frame, figure, key)
    if least is not None and value < least:
        return BELOW(path=".".join(figure.path(key)), value=value, least=least)
    if most is not None and value > most and value != least:
        return ABOVE(path=".".join(figure.path(key)), value=value, most=most)
    return None


def bounds(frame: Reckoner, figure: Figure, key: Key) -> tuple[Any, Any]:
    """Bounds that cannot be worked out hold nothing back here. They fault when a rule changes the figure."""
    if not (frame.formulas.least[figure] or frame.formulas.most[figure]):
        return None, None
    found = frame.attempt(figure.node, frame.formulas.bounds, frame, figure, key)
    return (None, None) if found is FAULTY else found


def _own(frame: Reckoner, id: str, figures: Json) -> Iterator[tuple[Path, Any]]:
    stored = {name: figure for name, figure in frame.book.countries.figures.items() if not figure.derived}
    for name, value in figures.items():
        try:
            if key_of(name) not in stored:
                raise Invalid(NO_FIGURE(hint=frame.book.source.nearest(name, stored)))
            yield from _spread(frame, stored[key_of(name)], (id,), value)
        except Invalid as error:
            raise Invalid(AT(place=excerpt(f"countries.{id}.{name}"), problem=error.message)) from None


def _spread(frame: Reckoner, figure: Figure, key: Key, value: Any) -> Iterator[tuple[Path, Any]]:
    if len(key) == len(figure.axes):
        yield figure.path(key), read_value(figure.type, value, frame.named)
        return
    axis = figure.axes[len(key)]
    if not isinstance(value, dict) or "" in value:
        raise Invalid(NEEDS_KEYS(axis=axis.name))
    for member, inner in value.items():
        yield from _spread(frame, figure, (*key, read_value(axis.member, member, frame.named)), inner)
