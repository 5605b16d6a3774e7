"""A new rulebook for a running game, and what it would change."""

from dataclasses import dataclass
from difflib import unified_diff
from typing import Any

from letopis.campaign.commands.expecting import Expected
from letopis.domain.common.master import foresee
from letopis.domain.common.running.campaign import SetupFiled
from letopis.domain.core.events import GM
from letopis.domain.core.models import Json
from letopis.domain.core.state import State, copied
from letopis.domain.games.custom.events.state import FiguresCarriedOver, FiguresStarted
from letopis.projections.answers import Answer
from letopis.store.records import topics

from ..campaign import Campaign
from .drafts import Draft


@dataclass(frozen=True)
class Amendment:
    rulebook: str
    reason: str
    # Else it waits for the end of the open turn.
    now: bool

    def foreseen(self, table: Campaign) -> Answer:
        """The receipt that it would get. It has the mistakes, if there are any."""
        return table.check(GM, [self._order], add=not self.now, now=self.now)

    def effects(self, table: Campaign) -> list[str]:
        """What it would do to today's figures."""
        reader = table._log_reader()
        say = reader.formatter(reader.state(GM))
        assert say.game
        order: Any = say.game.kinds["amend"].read(self._order, GM, 1, 0)
        events = foresee(say.game, reader.world(GM), [order])
        # Only the new rulebook can name the new figures.
        after = State(copied(say.tree), omniscient=True)
        for event in events:
            event.apply(after)
        say = reader.formatter(after)
        return [say(event.sentence()) for event in events if isinstance(event, FiguresStarted | FiguresCarriedOver)]

    def lines(self, table: Campaign) -> list[str]:
        """Those that go begin with -, and those that come with +."""
        changes = unified_diff((rulebook_of(table) or "").splitlines(), self.rulebook.splitlines(), n=1, lineterm="")
        return ["…" if line.startswith("@@") else line for line in list(changes)[3:]]

    def give(self, table: Campaign, expected: Expected) -> Answer:
        return table.submit(GM, [self._order], add=not self.now, now=self.now, expected=expected)

    @property
    def _order(self) -> Json:
        return {"order": "amend", "rulebook": self.rulebook, "reason": self.reason}


def rulebook_of(table: Campaign) -> str | None:
    """The one in force, if the game has one."""
    rulebook: str | None = table._log_reader().state(GM).tree["rules"].get("rulebook")
    return rulebook


def as_draft(table: Campaign) -> Draft:
    """The setup that it began with, to try another rulebook on."""
    reader = table._log_reader()
    filed = next(reader.records(reader.index.first, topics(SetupFiled))).event.setup
    return Draft(filed | {"rules": {}})
