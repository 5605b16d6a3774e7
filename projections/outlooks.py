"""What each outcome of a verdict would do to the figures as they stand, for the GM to see before saving it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from letopis.domain.common.master import foresee
from letopis.domain.common.orders import Adjust, Decree
from letopis.domain.common.verdicts.events import NOTHING_COMES
from letopis.domain.common.verdicts.orders import Verdict
from letopis.domain.core.aggregates import World
from letopis.domain.core.events import GM
from letopis.domain.core.game import Game
from letopis.domain.core.models import Json
from letopis.domain.core.orders import Sheet
from letopis.domain.core.text import Message, Text

from .formatter import Formatter
from .verdicts import effect_lines

if TYPE_CHECKING:
    from .json_types import OutlookJson

# Each takes a copy of the state.
MOST_FORESEEN = 30

TITLE = Text("What the verdicts would do to today's figures", "Что сделают вердикты при нынешних показателях")
OUTLOOK = Text(
    "{country:name}, action {action:plain}. {when}: {text}\n{effects}",
    "{country:name}, действие {action:plain}. {when}: {text}\n{effects}",
)
ON_SUCCESS = Text(
    "On {needs:plain} or more on a d{sides:plain} ({chance:rough%})",
    "Если на d{sides:plain} выпадет {needs:plain} или больше ({chance:rough%})",
)
ON_FAILURE = Text("Otherwise ({chance:rough%})", "Иначе ({chance:rough%})")
FOR_CERTAIN = Text("With no roll", "Без броска")
NO_EFFECTS = Text("No figure changes.", "Показатели не меняются.")


class Outlook(NamedTuple):
    country: str
    action: int
    when: Message
    text: str | Text
    effects: list[Message]

    def sentence(self) -> Message:
        return OUTLOOK(**self._asdict() | {"effects": self.effects or NO_EFFECTS})

    def data(self, formatter: Formatter) -> "OutlookJson":
        return {
            "country": self.country,
            "action": self.action,
            "when": formatter(self.when),
            "text": formatter.format_field(self.text),
            "effects": [formatter(effect) for effect in self.effects],
        }


def outlooks(game: Game[Any], world: World[Any, Any], sheet: Sheet, after: int) -> list[Outlook]:
    """Of the sheet's verdicts after that place."""
    verdicts = [verdict for verdict in sheet.of(Verdict) if verdict.place > after][:MOST_FORESEEN]
    return [outlook for verdict in verdicts for outlook in _outcomes(game, world, verdict)]


def changes(game: Game[Any], world: World[Any, Any], order: Json) -> list[Message]:
    """The same for one sound order of the GM's, if it is one that changes figures."""
    read = game.kinds[order["order"]].read(order, GM, 1, 0)
    return effect_lines(foresee(game, world, [read])) if isinstance(read, Adjust | Decree) else []


def _outcomes(game: Game[Any], world: World[Any, Any], verdict: Verdict) -> Iterator[Outlook]:
    def outlook(when: Message, text: str | Text, *, success: bool) -> Outlook:
        events = foresee(game, world, verdict.effects_on(game, success=success))
        return Outlook(verdict.country, verdict.action, when, text, effect_lines(events))

    if (odds := verdict.roll) is None:
        yield outlook(FOR_CERTAIN(), verdict.text, success=True)
        return
    chance = min(max(Fraction(odds.sides - odds.needs + 1, odds.sides), Fraction(0)), Fraction(1))
    yield outlook(ON_SUCCESS(**odds.__dict__, chance=chance), verdict.text, success=True)
    otherwise = verdict.otherwise.text if verdict.otherwise else NOTHING_COMES
    yield outlook(ON_FAILURE(chance=1 - chance), otherwise, success=False)
