"""Which order, and which rolls, led to each event."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from letopis.domain.common.outcomes import OrderCited
from letopis.domain.common.running.sheets import SheetCounted
from letopis.domain.common.verdicts.events import ActionJudged, VerdictCited
from letopis.domain.core.events import Citation, Event, Fact
from letopis.domain.core.models import Json
from letopis.domain.core.outcomes import DieRolled, Unrolled, Working
from letopis.domain.core.text import Message


class Cause(NamedTuple):
    citation: Citation
    order: Json

    def data(self) -> Json:
        return {"author": self.citation.author, "place": self.citation.place, "order": self.order}


class Causes:
    """It is fed one viewer's events in order, so it knows only the sheets that this viewer saw count."""

    def __init__(self) -> None:
        self._sheets: dict[tuple[str, int], list[Json]] = {}
        self._cited: list[Cause] = []

    def of(self, fact: Fact) -> list[Cause]:
        event: Any = fact.event
        if type(event) is SheetCounted:
            self._sheets[event.country, event.stage] = event.orders
        if citation := fact.order:
            orders = self._sheets.get((citation.author, citation.stage), [])
            self._cited += [Cause(citation, order) for order in orders[citation.place - 1 : citation.place]]
        if type(event) is OrderCited:
            return []
        cited, self._cited = self._cited, []
        return cited


class Outcome(NamedTuple):
    event: Event
    orders: list[Cause]
    rolls: list[DieRolled]
    working: list[Message]
    # The verdict that it is an effect of.
    verdict: ActionJudged | None = None


def with_causes(facts: Iterable[Fact]) -> Iterator[Outcome]:
    """A rule tells of its rolls, and of its working, just before their outcome."""
    causes, rolls, working = Causes(), list[DieRolled](), None
    judged, cited = None, False
    for fact in facts:
        event, orders = fact.event, causes.of(fact)
        if type(event) is VerdictCited:
            cited = True
        elif cited and judged:
            cited = False
            yield judged._replace(event=event)
        elif type(event) is ActionJudged:
            judged = Outcome(event, orders, rolls[-1:] if event.roll else [], [], event)
            yield judged
            rolls, working = [], None
        elif type(event) is DieRolled:
            rolls.append(event)
        elif isinstance(event, Working):
            working = event
        elif type(event) is not OrderCited:
            if working and (completed := working.completed(event)):
                yield Outcome(completed, orders, working.dice(rolls), list(working.lines()))
            else:
                yield Outcome(event, orders, [] if isinstance(event, Unrolled) else rolls, [])
            rolls, working = [], None
