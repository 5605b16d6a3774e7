"""The formulas that figures and rankings are declared with. Each is built when it is first needed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from ....core.quantities import Number
from ....core.text import Text
from ..reading.model import COUNTRY, EMPTY, NUMBER, Figure, Key, Rulebook, Type
from ..reading.syntax import Node
from ..reading.words import key as key_of
from . import arithmetic, names
from .building import formula
from .faults import Fault
from .frame import Formula, Frame, Lazy, Variable
from .scope import Scope

NO_DICE = Text(
    "a figure's formula or a ranking rolls no die; roll it in a rule, and store the result",
    "в формуле показателя или рейтинга кубиков нет; бросьте его в правиле и сохраните результат",
)
NO_ORDERS = Text(
    "a figure's formula or a ranking reads no orders; read them in a rule, and store the result",
    "формула показателя или рейтинга не читает приказы; прочтите их в правиле и сохраните результат",
)
NOT_IN_A_START = Text(
    "a start is made of numbers, settings and rows only; for a figure that follows others, write `always` for `=`",
    "начальное значение состоит только из чисел, параметров и строк; если показатель зависит от других, пишите "
    "`всегда` вместо `=`",
)


class Formulas:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        # These go by figure, and hold None for one that has no such clause.
        self.derived = Lazy(self.derivation)
        self.least = Lazy(lambda figure: self._clause(figure, "least", NUMBER))
        self.most = Lazy(lambda figure: self._clause(figure, "most", NUMBER))
        self.seen = Lazy(lambda figure: self._clause(figure, "seen", None))
        self.initial = Lazy(lambda figure: self._clause(figure, "initial", figure.type))
        # The numbers of the derived figures that are made from a figure, at any remove.
        self.dependents = Lazy(self._dependents)

    @cached_property
    def rankings(self) -> dict[str, Formula]:
        scope = Scope(self.book, self.book.countries, NO_DICE, NO_ORDERS)
        return {
            name: formula(scope, node, NUMBER, variables=[scope.this], traced=False)
            for name, node in self.book.rankings.items()
        }

    @cached_property
    def readers(self) -> dict[Figure, list[Figure]]:
        """The derived figures whose formulas name each figure."""
        found: dict[Figure, list[Figure]] = {figure: [] for figure in self.book.figures}
        for figure in self.book.figures:
            for read in self.derived[figure].reads if figure.derived else ():
                found[read].append(figure)
        return found

    def derivation(self, figure: Figure, *, traced: bool = False) -> Formula | None:
        return self._clause(figure, "always", replace(figure.type, optional=figure.type.kind in EMPTY), traced=traced)

    def start(self, frame: Frame, figure: Figure, key: Key) -> Any:
        column = figure.holder.columns.get(key_of(figure.name))
        if column and key[0] in column.cells:
            return names.cell_of(frame, column, key[0])
        initial = self.initial[figure]
        return initial.at(frame, key) if initial else EMPTY.get(figure.type.kind)

    def floor(self, frame: Frame, figure: Figure, key: Key) -> Number | None:
        least = self.least[figure]
        return least and frame.exact(arithmetic.up(_bound(frame, figure, least, key), figure.step or 1))

    def bounds(self, frame: Frame, figure: Figure, key: Key) -> tuple[Number | None, Number | None]:
        """As they are now, rounded inward to the step."""
        most = self.most[figure]
        ceiling = most and frame.exact(arithmetic.down(_bound(frame, figure, most, key), figure.step or 1))
        return self.floor(frame, figure, key), ceiling

    def _clause(self, figure: Figure, kind: str, wanted: Type | None, *, traced: bool = False) -> Formula | None:
        if (clause := figure.node.part(kind)) is None:
            return None
        subject = None if figure.holder is self.book.world else figure.holder
        scope = Scope(self.book, subject, NO_DICE, NO_ORDERS, NOT_IN_A_START if kind == "initial" else None)
        scope.keeps_secrets = False
        variables: list[Variable] = [scope.this] if subject else []
        for index, axis in zip(indexes_of(figure), figure.indexes, strict=True):
            variables.append(scope.declare(index.parts[0], axis.member) if len(index.parts) > 1 else object())
        if kind == "seen":
            variables.append(scope.declare(clause.parts[0], COUNTRY))
        return formula(scope, clause.parts[-1], wanted, statement=figure.node, variables=variables, traced=traced)

    def _dependents(self, figure: Figure) -> list[int]:
        found, known = [figure], {figure}
        for one in found:
            found += (new := [reader for reader in self.readers[one] if reader not in known])
            known.update(new)
        return [reader.number for reader in found[1:]]


def indexes_of(figure: Figure) -> Sequence[Node]:
    listed = figure.node.part("indexes")
    return [index for index in listed.parts if index.kind == "index"] if listed else []


def _bound(frame: Frame, figure: Figure, bound: Formula, key: Key) -> Number:
    try:
        return bound.at(frame, key)  # type: ignore[no-any-return]
    except Fault as fault:
        fault.within = fault.within or figure
        raise
