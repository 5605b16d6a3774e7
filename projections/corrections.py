"""The list of all that the GM corrected, as far as one viewer may know of it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from letopis.domain.common import outcomes
from letopis.domain.common.running.campaign import ResolutionBegan, RulingBegan, TurnRolledBack
from letopis.domain.common.running.corrections import ChangesNamed, RulingsAnnulled, SheetLapsed
from letopis.domain.common.running.sheets import RetractionExplained, SheetRetracted, SheetSetAside
from letopis.domain.core.events import Fact
from letopis.domain.core.text import Message, Text

from .answers import Answer
from .document import Chapter
from .formatter import Formatter

if TYPE_CHECKING:
    from .json_types import CorrectionsJson

CORRECTIONS = (
    *(TurnRolledBack, ResolutionBegan, ChangesNamed),
    *(SheetRetracted, RetractionExplained, SheetSetAside, SheetLapsed),
    *(RulingBegan, RulingsAnnulled, outcomes.GmSteppedIn, outcomes.RulesAmended, outcomes.GameEndedByGm),
    *(outcomes.FigureAdjusted, outcomes.FigureDecreed, outcomes.HiddenFigureChanged),
    *(outcomes.CountryInvited, outcomes.CountryRetired, outcomes.CountryReturned),
)

TITLE = Text("{title}: all corrections{viewer:for}", "{title}: все исправления{viewer:for}")
NONE = Text("There were none.", "Исправлений не было.")
LINE = Text("Turn {turn:plain}. {text}", "Ход {turn:plain}. {text}")
UNDONE = Text("Turn {turn:plain}, later undone. {text}", "Ход {turn:plain}, позже отменено. {text}")
AGAIN = Text(
    "It is resolved again: resolution {attempt:plain}. {dice}", "Он пересчитан: расчёт № {attempt:plain}. {dice}"
)


def corrections(formatter: Formatter, title: str, viewer: str, facts: Sequence[Fact]) -> Answer:
    """Oldest first."""
    told = [(fact, sentence) for fact in facts if (sentence := _sentence(fact))]
    data: CorrectionsJson = {
        "corrections": [
            {"turn": fact.turn, "topic": fact.event.topic, "undone": fact.undone, "text": formatter(sentence)}
            for fact, sentence in told
        ]
    }

    def chapters() -> Iterator[Chapter]:
        lines = [(UNDONE if fact.undone else LINE)(turn=fact.turn, text=sentence) for fact, sentence in told]
        yield formatter.chapter(None, formatter.items(lines), *formatter.paragraphs([] if lines else [NONE()]))

    return formatter.answer(data, TITLE(title=title, viewer=viewer), chapters)


def _sentence(fact: Fact) -> Message | None:
    if not isinstance(event := fact.event, ResolutionBegan):
        return event.sentence()
    return AGAIN(attempt=fact.attempt, dice=event.dice()) if fact.attempt > 1 and not event.stage else None
