"""A turn that was closed or reopened, and what an audit found of each closing."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from letopis.domain.common.running.closing import FORESEEN, RAN_ON, TurnClosed, TurnReopened
from letopis.domain.core.text import Message, Text

from ..answers import Answer
from ..document import Chapter, Paragraph, Verbatim
from ..formatter import Formatter

if TYPE_CHECKING:
    from ..json_types import AuditedClosingJson, ClosingJson, ReopeningJson

State = Literal["waiting", "reopened", "resolved", "undone"]

CLOSED = Text("{title}: turn {turn:plain} is closed", "{title}: ход {turn:plain} закрыт")
SEALED = Text("All sheets are sealed by this fingerprint:", "Все приказы скреплены этим отпечатком:")
ROUND = Text(
    "The dice depend on round {round:plain} of a public beacon, which is due at {due:moment}. This post must be up "
    "before then.{own}",
    "Кубики зависят от раунда {round:plain} открытого маяка случайных чисел; он выйдет {due:moment}. Это сообщение "
    "должно появиться раньше.{own}",
)
WAITS = Text(
    "The turn is closed, and takes no more sheets. It can be resolved once the beacon's round {round:plain} is due, at "
    "{due:moment}.{own}",
    "Ход закрыт, приказы больше не принимаются. Его можно посчитать, когда выйдет раунд маяка {round:plain}: "
    "{due:moment}.{own}",
)
REOPENED = Text("Turn {turn:plain} takes sheets again", "Ход {turn:plain}: приказы снова принимаются")
POST_IT = Text(
    "Post this at once, so that the players see it before the round is out.",
    "Опубликуйте это сразу, чтобы игроки узнали об этом до выхода раунда.",
)
FINGERPRINT = Text("Fingerprint: {fingerprint}", "Отпечаток: {fingerprint}")
AUDITED = Text(
    "Turn {turn:plain}{pause} was closed by the fingerprint {fingerprint}, for round {round:plain}, due at "
    "{due:moment}. {state}{own}",
    "Ход {turn:plain}{pause} закрыт отпечатком {fingerprint}; раунд {round:plain} назначен на {due:moment}. "
    "{state}{own}",
)
AFTER_PAUSE = Text(", after pause {stage:plain},", " после паузы {stage:plain}")
STATES = {
    "waiting": Text("It is not yet resolved.", "Он ещё не посчитан."),
    "reopened": Text(
        "It was then reopened. Unless that was posted before the round, the GM may have seen the dice.",
        "Затем он был открыт снова. Если об этом не сообщили до выхода раунда, мастер мог видеть кубики.",
    ),
    "resolved": Text(
        "The round's signature is genuine, and gave the dice their salt.",
        "Подпись раунда подлинная, и соль кубиков взята из неё.",
    ),
    "undone": Text(
        "The round's signature is genuine, but a rollback undid what it gave.",
        "Подпись раунда подлинная, но расчёт по ней отменён откатом.",
    ),
}
ONLY_IF_SEEN = Text(
    "A closing proves that nobody knew the dice only to someone who saw its fingerprint before its round was due.",
    "Закрытие доказывает, что кубиков никто не знал, только тому, кто видел его отпечаток до выхода раунда.",
)


@dataclass(frozen=True)
class Closed:
    title: str
    event: TurnClosed
    fingerprint: str

    def answer(self, formatter: Formatter) -> Answer:
        """It is the post for the forum, so it tells nothing of the sheets."""
        title = CLOSED(title=self.title, turn=self.event.turn)
        return formatter.answer(self.data(), title, lambda: [self._post(formatter)])

    def data(self) -> "ClosingJson":
        closed = self.event
        return {
            "turn": closed.turn,
            "stage": closed.stage,
            "fingerprint": self.fingerprint,
            "round": closed.round,
            "due": closed.due,
            "address": closed.address,
            "own_chain": closed.own_chain,
        }

    def note(self) -> Message:
        return WAITS(round=self.event.round, due=self.event.due, own=self.event.caveat())

    def _post(self, formatter: Formatter) -> Chapter:
        closed = self.event
        round = formatter(ROUND, round=closed.round, due=closed.due, own=closed.caveat())
        blocks = Paragraph(formatter(SEALED)), Verbatim(self.fingerprint), Paragraph(round), Verbatim(closed.address)
        return formatter.chapter(None, *blocks)


@dataclass(frozen=True)
class Reopened:
    event: TurnReopened
    fingerprint: str

    def answer(self, formatter: Formatter) -> Answer:
        event = self.event
        data: ReopeningJson = {"turn": event.turn, "late": event.late, "fingerprint": self.fingerprint}
        told = [event.sentence(), FINGERPRINT(**data), *([] if event.late else [POST_IT()])]
        return formatter.notice(data, REOPENED(turn=event.turn), *told)


@dataclass
class AuditedClosing:
    event: TurnClosed
    fingerprint: str = ""
    state: State = "waiting"
    # Its turn was reopened or changed once its dice could be known.
    foreseen: bool = False
    # Its turn paused, and went on with no closing.
    ran_on: bool = False

    def data(self) -> "AuditedClosingJson":
        return {**Closed("", self.event, self.fingerprint).data(), "state": self.state, "foreseen": self.foreseen}


def audited(closings: list[AuditedClosing]) -> Iterator[Message]:
    for one in closings:
        pause = AFTER_PAUSE(stage=one.event.stage) if one.event.stage else ""
        yield AUDITED(**{**one.data(), "state": STATES[one.state]}, pause=pause, own=one.event.caveat())
        if one.ran_on and one.state == "resolved":
            yield RAN_ON(turn=one.event.turn)
    yield from (FORESEEN(turn=turn) for turn in sorted({one.event.turn for one in closings if one.foreseen}))
    if closings:
        yield ONLY_IF_SEEN()
