"""A reader for one who goes through the whole log again and again, as `publish` does for each viewer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from letopis.domain.core.events import PUBLIC, Fact
from letopis.domain.core.state import State, in_order
from letopis.store.records import Record

from .reader import LogReader


class _Parsed(Record):
    """Its body is read once."""

    @cached_property
    def _fact(self) -> Fact:
        return super().fact()

    @property
    def event(self) -> Any:
        return self._fact.event

    def fact(self) -> Fact:
        return self._fact


class RememberingReader(LogReader):
    def __init__(self, reader: LogReader) -> None:
        super().__init__(reader.log, reader.index, reader.language)
        self._records: list[Record] = list(map(_Parsed._make, reader.records()))
        self._by_turn: dict[int, list[Record]] = defaultdict(list)
        for record in self._records:
            self._by_turn[record.turn].append(record)
        self._states: dict[tuple[str, int | None], State] = {}

    def records(self, turn: int | None = None, topics: Sequence[str] = ()) -> Iterator[Record]:
        records = self._records if turn is None else self._by_turn.get(turn, [])
        return iter([record for record in records if record.topic in topics] if topics else records)

    def state(self, viewer: str, turn: int | None = None, attempt: int | None = None) -> State:
        if attempt:
            return super().state(viewer, turn, attempt)
        if (viewer, turn) not in self._states:
            self._states[viewer, turn] = super().state(viewer, turn)
        return self._states[viewer, turn]

    def states(self, viewer: str, last: int) -> Iterator[tuple[int, State]]:
        """Each is a copy, and is kept until another viewer's are asked for."""
        self._states = {key: state for key, state in self._states.items() if key[0] == PUBLIC}
        for turn, state in super().states(viewer, last):
            self._states[viewer, turn] = State(in_order(state.tree), omniscient=state.omniscient)
            yield turn, self._states[viewer, turn]
