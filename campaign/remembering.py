"""A reader for one who goes through the whole log again and again, as `publish` does for each viewer."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import Any

from letopis.domain.core.events import PUBLIC, Audience, Event, Fact
from letopis.domain.core.state import State, in_order
from letopis.store.records import Record, audience_of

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
        self._found: dict[Hashable, list[Record]] = {}
        self._seen: dict[Hashable, list[Record]] = {}
        self._states: dict[tuple[str, int | None], State] = {}

    def records(self, turn: int | None = None, topics: Sequence[str] = ()) -> Iterator[Record]:
        if (turn, key := tuple(topics)) not in self._found:
            records = self._records if turn is None else self._by_turn.get(turn, [])
            self._found[turn, key] = [record for record in records if record.topic in key] if key else records
        return iter(self._found[turn, key])

    def seen_by(self, viewer: str, turn: int | None = None, topics: Sequence[str] = ()) -> Iterator[Record]:
        if (key := (viewer, turn, *topics)) not in self._seen:
            self._seen[key] = list(super().seen_by(viewer, turn, topics))
        return iter(self._seen[key])

    def changes(self, viewer: str, seal: Record) -> Iterator[tuple[Event, Audience, int]]:
        stood = self._stood_at(seal)
        for record in self.seen_by(viewer):
            changes = record.number <= seal.number and record.kind.apply is not Event.apply
            if changes and stood(record.number, record.turn, record.attempt):
                yield record.event, audience_of(record.audience), record.turn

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
