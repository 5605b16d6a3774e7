"""Which aggregates an event belongs to. It is stored under one, but a gift, say, changes two countries."""

from collections.abc import Mapping
from typing import Any

from letopis.domain.common.running.campaign import TurnRolledBack
from letopis.domain.core.events import Event
from letopis.domain.core.state import Path, State, Tree

from .records import WORLD, Record, aggregate_for


def belongs_to(aggregate: str, record: Record) -> bool:
    if record.aggregate == aggregate or record.kind is TurnRolledBack:
        return True
    if record.kind.apply is Event.apply:
        return False
    probe = _Probe()
    record.event.apply(probe)
    return aggregate in probe.aggregates


class _Probe(State):
    """An empty state that notes whose figures an event reaches for."""

    def __init__(self) -> None:
        super().__init__()
        self.aggregates: set[str] = set()

    def get(self, path: Path) -> Any:
        self._note(path)
        return super().get(path)

    def show(self, path: Path, figures: Mapping[str, Any]) -> None:
        for key in figures:
            self._note((*path, key))
        super().show(path, figures)

    def _holder(self, path: Path) -> Tree | None:
        self._note(path)
        return super()._holder(path)

    def _note(self, path: Path) -> None:
        self.aggregates.add(aggregate_for(path[1]) if path[0] == "countries" and path[1:] else WORLD)
