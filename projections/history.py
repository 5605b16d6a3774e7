"""Each figure that a viewer knows, turn by turn."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from letopis.domain.core.models import plain
from letopis.domain.core.quantities import Number, is_number
from letopis.domain.core.state import Path, State
from letopis.domain.core.text import Text
from letopis.domain.games import game_of

from .answers import Answer
from .document import Chapter, Table
from .formatter import Formatter
from .views import leaves

TITLE = Text("Figures by turn", "Показатели по ходам")
KEY, FIGURE, TURN = Text("key", "ключ"), Text("figure", "показатель"), Text("turn {turn:plain}", "ход {turn:plain}")


class History:
    def __init__(self, states: Iterable[tuple[int, State]]) -> None:
        self.turns: list[int] = []
        self.figures: dict[Path, dict[int, Any]] = {}
        for turn, state in states:
            self.turns.append(turn)
            for path, value in leaves(game_of(state.tree).table, state.tree):
                self.figures.setdefault(path, {})[turn] = dict(value) if type(value) is dict else value

    def values(self, path: Path) -> list[Any]:
        """None for a turn in which the viewer did not know it."""
        return [self.figures[path].get(turn) for turn in self.turns]

    def answer(self, formatter: Formatter) -> Answer:
        data = {"turns": self.turns, "figures": {".".join(path): self.values(path) for path in self.figures}}
        return formatter.answer(plain(data), TITLE(), lambda: [self._chapter(formatter)])

    def rows(self, formatter: Formatter) -> Iterator[list[str | Number]]:
        """For a spreadsheet: numbers stay numbers."""
        yield [
            formatter(KEY),
            formatter.marked(formatter(FIGURE)),
            *(formatter(TURN, turn=turn) for turn in self.turns),
        ]
        for path in self.figures:
            yield [".".join(path), formatter.figure(path), *_cells(formatter, path, self.values(path))]

    def _chapter(self, formatter: Formatter) -> Chapter:
        header, *rows = ([formatter.format_field(cell) for cell in row[1:]] for row in self.rows(formatter))
        return formatter.chapter(None, Table(header, rows))


def _cells(formatter: Formatter, path: Path, values: list[Any]) -> Iterator[str | Number]:
    """Most figures stay as they are for many turns."""
    for value, run in groupby(values):
        yield from [_cell(formatter, path, value)] * len(list(run))


def _cell(formatter: Formatter, path: Path, value: Any) -> str | Number:
    return value if is_number(value) else "" if value is None else formatter.value(path, value)
