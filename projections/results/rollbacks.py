"""A rollback, and what players had seen of the turns that it undid."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from letopis.domain.common.glossary import span
from letopis.domain.common.running.sheets import SheetCounted
from letopis.domain.core.events import Fact, Section
from letopis.domain.core.outcomes import DieRolled
from letopis.domain.core.text import Text

from ..answers import Answer
from ..document import Chapter
from ..formatter import Formatter

if TYPE_CHECKING:
    from ..json_types import RollbackJson, ShownJson

REOPENED = Text(
    "Turn {turn:plain} is open again, with its sheets standing", "Ход {turn:plain} открыт заново, его приказы в силе"
)
NEXT = Text(
    "Undone: {undone}. Everyone sees the rollback and its reason. Correct what was wrong, then {@:run `redo`|press "
    "Redo}. The new fingerprint: {fingerprint}",
    "Отменено: {undone}. Откат и его причину видят все. Исправьте ошибку и {@:выполните `redo`|нажмите "
    "«Пересчитать»}. Новый отпечаток: {fingerprint}",
)
SHOWN = Text("{country:name} has already been shown", "{country:name}: что уже было показано")
IN_TURN = Text("Turn {turn:plain}. {text}", "Ход {turn:plain}. {text}")
OWN_ACCOUNTS = Text("Its own orders and accounts: {count:#event}.", "Собственные приказы и хозяйство: {count:#event}.")


@dataclass(frozen=True)
class RolledBack:
    first: int
    last: int
    fingerprint: str
    # The secret events that each country saw in those turns.
    shown: dict[str, list[Fact]]

    def answer(self, formatter: Formatter) -> Answer:
        """The formatter must know the state before the rollback, to name all that was shown."""
        data: RollbackJson = {
            "turn": self.first,
            "undone": list(range(self.first, self.last + 1)),
            "fingerprint": self.fingerprint,
            "shown": {id: [_data(formatter, fact) for fact in facts] for id, facts in self.shown.items()},
        }
        return formatter.answer(data, REOPENED(turn=self.first), lambda: self._chapters(formatter))

    def _chapters(self, formatter: Formatter) -> Iterator[Chapter]:
        what_next = NEXT(undone=span(self.first, self.last), fingerprint=self.fingerprint)
        yield formatter.chapter(None, *formatter.paragraphs([what_next]))
        for country, facts in self.shown.items():
            lines = [IN_TURN(turn=fact.turn, text=fact.event.sentence()) for fact in facts if _is_of_others(fact)]
            if len(facts) > len(lines):
                lines.append(OWN_ACCOUNTS(count=len(facts) - len(lines)))
            yield formatter.chapter(SHOWN(country=country), formatter.items(lines))


def _data(formatter: Formatter, fact: Fact) -> "ShownJson":
    return {"turn": fact.turn, "topic": fact.event.topic, "text": formatter(fact.event.sentence())}


def _is_of_others(fact: Fact) -> bool:
    routine = fact.event.section in (None, Section.ACCOUNTS) and type(fact.event) is not DieRolled
    return type(fact.event) is not SheetCounted and (len(fact.audience) > 1 or not routine)
