"""An action told whole: with its verdict, the odds, the roll and each effect that its viewer saw."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from letopis.domain.common.outcomes import FigureAdjusted, FigureDecreed, FigurePublished, HiddenFigureChanged
from letopis.domain.common.verdicts.events import ActionEvent, ActionJudged, VerdictCited
from letopis.domain.core.events import EVERYONE, Event, Fact
from letopis.domain.core.models import Json, plain
from letopis.domain.core.quantities import is_number
from letopis.domain.core.text import Message, Text

from .answers import Answer
from .document import Chapter
from .formatter import Formatter
from .views import leaves

MOST_FIGURES = 40

DATED = Text("Turn {turn:plain}. {told}", "Ход {turn:plain}. {told}")
MOVED = Text("{path:figure} {before} → {after} ({change:+})", "{path:figure} {before} → {after} ({change:+})")
SET = Text("{path:figure} → {value:value}", "{path:figure} → {value:value}")
HIDDEN = Text("{path:figure} changes in secret", "скрытый показатель «{path:figure}» изменён")
WITH_EFFECTS = Text("{told}\nEffects: {effects}.", "{told}\nПоследствия: {effects}.")

TITLE = Text("{title}: verdicts{viewer:for}", "{title}: вердикты{viewer:for}")
TURN = Text("Turn {turn:plain}", "Ход {turn:plain}")
NONE_YET = Text("There is no verdict that this reader may see.", "Вердиктов, которые видны этому читателю, нет.")
NONE_FOUND = Text("No verdict matches “{text}”.", "По запросу «{text}» вердиктов нет.")


@dataclass
class Precedent:
    turn: int
    event: ActionEvent
    effects: list[Event] = field(default_factory=list)

    def sentence(self) -> Message:
        told = self.event.sentence()
        return WITH_EFFECTS(told=told, effects=lines) if (lines := effect_lines(self.effects)) else told

    def words(self, formatter: Formatter) -> str:
        """What a search looks in: all but the words that every verdict has."""
        data = self.data(formatter)
        return " ".join([formatter.name(data["country"]), data["action"], data["text"] or "", *data["effects"]])

    def data(self, formatter: Formatter) -> Json:
        event, judged = self.event, self.event if isinstance(self.event, ActionJudged) else None
        return {
            "turn": self.turn,
            "country": event.country,
            "action": event.action,
            "public": event.public,
            "answered": judged is not None,
            "text": judged and judged.text,
            "roll": judged and plain(judged.roll),
            "effects": [formatter(line) for line in effect_lines(self.effects)],
        }


def gathered(facts: Iterable[Fact]) -> tuple[list[Precedent], list[Event]]:
    """The actions among one viewer's events, each with its effects; and all the other events."""
    precedents: list[Precedent] = []
    rest, cited, latest = [], None, dict[str, Precedent]()
    for event, _, turn, *_ in facts:
        if isinstance(event, ActionEvent):
            latest[event.country] = Precedent(turn, event)
            precedents.append(latest[event.country])
        elif cited:
            cited.effects.append(event)
        else:
            rest.append(event)
        cited = latest.get(event.country) if type(event) is VerdictCited else None
    return precedents, rest


def private_part(facts: Sequence[Fact]) -> list[Fact]:
    """The private facts, and the public ones without which a verdict's private effects could not be told."""
    kept, action = {at for at, fact in enumerate(facts) if fact.audience != EVERYONE}, 0
    for at, fact in enumerate(facts):
        if isinstance(fact.event, ActionEvent):
            action = at
        elif type(fact.event) is VerdictCited and fact.audience != EVERYONE:
            kept |= {action, at + 1}
    return [fact for at, fact in enumerate(facts) if at in kept]


def effect_lines(effects: Sequence[Event]) -> list[Message]:
    """A public figure's owner is told of its change, and then everyone of its value. That is one line."""
    lines, last = [], None
    for event in effects:
        if isinstance(event, FigureAdjusted):
            lines.append(MOVED(**event.__dict__, change=event.after - event.before))
        elif isinstance(event, FigureDecreed) or (isinstance(event, FigurePublished) and event.path != last):
            lines.append(SET(path=event.path, value=(event.path, event.value)))
        elif isinstance(event, HiddenFigureChanged):
            lines += [HIDDEN(path=event.path)] if event.path != last else []
        elif event.section:
            lines.append(event.sentence())
        last = None if isinstance(event, FigurePublished) else getattr(event, "path", None)
    return lines


class Dossier(NamedTuple):
    """What a GM wants beside a country's action."""

    # Each with its path and label. Those that are zero or empty are left out.
    figures: list[tuple[str, str, str]]
    earlier: list[str]


def dossier(formatter: Formatter, country: str, earlier: Sequence[Precedent]) -> Dossier:
    assert formatter.game
    own = leaves(formatter.game.table, formatter.tree["countries"][country], ("countries", country))
    figures = [
        (".".join(path), formatter.figure(path, owner=False), formatter.value(path, value))
        for path, value in own
        if path[2:] != ("name",) and (value or (len(path) == 3 and is_number(value)))
    ]
    return Dossier(figures[:MOST_FIGURES], [formatter(DATED, turn=one.turn, told=one.sentence()) for one in earlier])


def precedents(formatter: Formatter, title: str, viewer: str, found: Sequence[Precedent], sought: str) -> Answer:
    formatter = formatter.declining(you=viewer)

    def chapters() -> Iterator[Chapter]:
        by_turn: dict[int, list[Message]] = {}
        for one in found:
            by_turn.setdefault(one.turn, []).append(one.sentence())
        for turn in sorted(by_turn, reverse=True):
            yield formatter.chapter(TURN(turn=turn), formatter.items(by_turn[turn]))
        if not found:
            yield formatter.chapter(None, *formatter.paragraphs([NONE_FOUND(text=sought) if sought else NONE_YET()]))

    data = {"viewer": viewer, "verdicts": [one.data(formatter) for one in found]}
    return formatter.answer(data, TITLE(title=title, viewer=viewer), chapters)
