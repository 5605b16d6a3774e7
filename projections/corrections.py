"""The list of all that the GM corrected, as far as one viewer may know of it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from letopis.domain.common import outcomes
from letopis.domain.common.running.campaign import ResolutionBegan, RulingBegan, TurnRolledBack
from letopis.domain.common.running.closing import TurnReopened
from letopis.domain.common.running.corrections import CampaignRestored, ChangesNamed, RulingsAnnulled, SheetLapsed
from letopis.domain.common.running.sheets import RetractionExplained, SheetRetracted, SheetSetAside
from letopis.domain.core.events import Fact
from letopis.domain.core.text import Message, Text

from .answers import Answer
from .formatter import Formatter

if TYPE_CHECKING:
    from .json_types import CorrectionsJson

CORRECTIONS = (
    *(TurnRolledBack, ResolutionBegan, ChangesNamed, CampaignRestored, TurnReopened),
    *(SheetRetracted, RetractionExplained, SheetSetAside, SheetLapsed),
    *(RulingBegan, RulingsAnnulled, outcomes.GmSteppedIn, outcomes.RulesAmended, outcomes.GameEndedByGm),
    *(outcomes.FigureAdjusted, outcomes.FigureDecreed, outcomes.HiddenFigureChanged),
    *(outcomes.CountryInvited, outcomes.CountryRetired, outcomes.CountryReturned, outcomes.CountryRenamed),
)

TITLE = Text("{title}: all corrections{viewer:for}", "{title}: все исправления{viewer:for}")
NONE = Text("There were none.", "Исправлений не было.")
LINE = Text("Turn {turn:plain}. {text}", "Ход {turn:plain}. {text}")
RULING = Text("A ruling before turn {turn:plain}. {text}", "Распоряжение перед ходом {turn:plain}. {text}")
UNTOLD = Text("Its content is not shown here.", "Его содержание здесь не показано.")
UNDONE = Text("{text} (Later undone.)", "{text} (Позже отменено.)")
AGAIN = Text(
    "Turn {turn:plain} is resolved again: resolution {attempt:plain}. {dice}",
    "Ход {turn:plain} пересчитан: расчёт № {attempt:plain}. {dice}",
)


def corrections(formatter: Formatter, title: str, viewer: str, facts: Sequence[Fact]) -> Answer:
    """Oldest first."""
    told = [(entry[0], line) for entry in _entries(facts) if (line := _line(formatter, *entry))]
    lines = [UNDONE(text=line) if fact.undone else line for fact, line in told]
    data: CorrectionsJson = {
        "corrections": [
            {"turn": fact.turn, "topic": fact.event.topic, "undone": fact.undone, "text": formatter(line)}
            for fact, line in told
        ]
    }
    chapter = formatter.chapter(None, formatter.items(lines), *formatter.paragraphs([] if lines else [NONE()]))
    return formatter.answer(data, TITLE(title=title, viewer=viewer), lambda: [chapter])


def _entries(facts: Sequence[Fact]) -> list[list[Fact]]:
    """A ruling is one entry, with all that it did."""
    entries: list[list[Fact]] = []
    for fact in facts:
        goes_on = not fact.event.lasting and type(fact.event) not in (RulingBegan, ResolutionBegan)
        if goes_on and entries and type(entries[-1][0].event) is RulingBegan:
            entries[-1].append(fact)
        else:
            entries.append([fact])
    return entries


def _line(formatter: Formatter, first: Fact, *rest: Fact) -> Message | None:
    match event := first.event:
        case RulingBegan():
            done = [formatter(fact.event.sentence()) for fact in rest if type(fact.event) is not outcomes.GmSteppedIn]
            return RULING(turn=first.turn + 1, text=" ".join(done) or UNTOLD)
        case ResolutionBegan():
            is_news = first.attempt > 1 and not event.stage
            return AGAIN(turn=first.turn, attempt=first.attempt, dice=event.dice()) if is_news else None
        case TurnRolledBack() | ChangesNamed() | RulingsAnnulled() | TurnReopened():
            return event.sentence()
    return LINE(turn=first.turn, text=event.sentence())
