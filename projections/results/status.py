"""The open turn, and whose sheets are in."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from letopis.domain.core.events import GM
from letopis.domain.core.models import Json, plain
from letopis.domain.core.text import Message, Text

from ..answers import Answer
from ..document import Chapter, Table, Verbatim
from ..formatter import Formatter
from ..receipts import BROKEN, BROKEN_SHEET
from ..views import OVER
from .closings import CLOSED
from .rulings import SHORT_CODE

if TYPE_CHECKING:
    from ..json_types import StatusJson

OPEN = Text("{title}: turn {turn:plain} is open", "{title}: открыт ход {turn:plain}")
PAUSED = Text(
    "{title}: turn {turn:plain} is paused for new orders", "{title}: ход {turn:plain} приостановлен для новых приказов"
)
FINISHED = Text("{title}: finished after turn {last:plain}", "{title}: игра окончена после хода {last:plain}")
REOPENED = Text(
    "The turn was rolled back. A redo plays forward again, as far as turn {reached:plain}.",
    "Ход открыт заново после отката. Игру нужно пересчитать вперёд, до конца хода {reached:plain}.",
)
DEADLINE = Text("Deadline: {time:time}.", "Срок сдачи: {time:time}.")
READY = Text("No sheet is awaited: the turn can be resolved.", "Все нужные приказы сданы: ход можно считать.")
SHEETS = Text("Sheets", "Приказы")
IS_IN = Text("in: {orders:#order}", "сданы: {orders:#order}")
AWAITED = Text("awaited", "ожидаются")
SET_ASIDE = Text("set aside: the country has retired", "не учитываются: страна вышла из игры")
ACTIONS = Text("Actions", "Действия")
ACTION = Text(
    "{country:name}, action {number:plain} ({state}): {text}",
    "{country:name}, действие {number:plain} ({state}): {text}",
)
PUBLIC_ACTION = Text(
    "{country:name}, public action {number:plain} ({state}): {text}",
    "{country:name}, открытое действие {number:plain} ({state}): {text}",
)
ANSWERED, UNANSWERED = Text("answered", "вердикт вынесен"), Text("awaits a verdict", "ждёт вердикта")
STALE = Text(
    "{country:name} changed or dropped the action “{action_text}”, so the verdict on it no longer holds.",
    "{country:name}: действие «{action_text}» изменено или снято, и вердикт по нему больше не в силе.",
)
TO_JUDGE = Text(
    "No sheet is awaited, but there is no verdict yet on {count:#action}.",
    "Все нужные приказы сданы, но ещё нужен вердикт: {count:#action}.",
)
RULINGS = Text("Rulings given at once", "Распоряжения, отданные сразу")
RULING = Text("{code}: {text}", "{code}: {text}")
HOW_TO_RETRACT = Text(
    "{@:To take one back: `retract GAME gm --receipt CODE --reason …`|Any of them can be taken back on the desk}.",
    "{@:Отозвать любое из них: `retract GAME gm --receipt КОД --reason …`|Любое из них можно отозвать на столе "
    "мастера}.",
)
COMMITMENT = Text("The commitment to this turn's dice", "Хеш кубиков этого хода")
IN = Text("in", "сданы")


@dataclass(frozen=True)
class Status:
    viewer: str
    title: str
    data: "StatusJson"
    # What the game itself says of the turn, for programs and for people.
    own_keys: Json
    briefing: list[Message]
    # How many orders each sheet has that the viewer may read.
    sizes: dict[str, int]
    broken: dict[str, list[Message]]

    def answer(self, formatter: Formatter) -> Answer:
        data = self.data
        heading = FINISHED if data["finished"] else CLOSED if data["closed"] else PAUSED if data["stage"] else OPEN
        title = heading(title=self.title, turn=data["turn"], last=data["turn"] - 1)
        return formatter.answer(plain({**data, **self.own_keys}), title, lambda: self._chapters(formatter))

    def _chapters(self, formatter: Formatter) -> Iterator[Chapter]:
        data = self.data
        if data["finished"]:
            yield formatter.chapter(None, *formatter.paragraphs([OVER(winners=data["winners"])]))
            yield from self._rulings(formatter)
            return
        yield formatter.chapter(None, *formatter.paragraphs(self._notes()))
        states = {id: IS_IN(orders=self.sizes[id]) if id in self.sizes else IN() for id in data["in"]}
        states |= {id: AWAITED() for id in data["awaited"]} | {id: SET_ASIDE() for id in data["set_aside"]}
        if rows := [[formatter.name(id), formatter(states[id])] for id in sorted(states)]:
            yield formatter.chapter(SHEETS, Table(["", ""], rows, names=2))
        broken = (BROKEN_SHEET(country=id, problems=problems) for id, problems in self.broken.items())
        yield formatter.chapter(BROKEN, formatter.items(broken))
        yield formatter.chapter(ACTIONS, formatter.items(self._actions()))
        yield from self._rulings(formatter)
        if data["commitment"]:
            yield formatter.chapter(COMMITMENT, Verbatim(data["commitment"]))

    def _actions(self) -> Iterator[Message]:
        for action in self.data["actions"]:
            yield (PUBLIC_ACTION if action["public"] else ACTION)(
                **action, state=ANSWERED if action["answered"] else UNANSWERED
            )
        yield from (STALE(**verdict) for verdict in self.data["stale_verdicts"])

    def _rulings(self, formatter: Formatter) -> Iterator[Chapter]:
        if lines := [RULING(code=one["code"][:SHORT_CODE], text=one["text"]) for one in self.data["rulings"]]:
            yield formatter.chapter(RULINGS, formatter.items(lines), *formatter.paragraphs([HOW_TO_RETRACT()]))

    def _notes(self) -> Iterator[Message]:
        data = self.data
        yield from self.briefing
        if data["closed"]:
            return
        if self.viewer == GM and data["attempt"] > 1 and not data["stage"]:
            yield REOPENED(reached=data["reached"])
        if data["deadline"]:
            yield DEADLINE(time=data["deadline"])
        if self.viewer == GM and not data["awaited"] and not self.broken:
            waiting = sum(not action["answered"] for action in data["actions"])
            yield TO_JUDGE(count=waiting) if waiting else READY()
