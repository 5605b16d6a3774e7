"""Secrets that were given up: dice revealed, a game handed over, a finished game opened."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from letopis.domain.core.text import Message, Text

from ..answers import Answer
from ..formatter import Formatter

if TYPE_CHECKING:
    from ..json_types import DeclassificationJson, HandoverJson, OpenedJson, RevealJson, StillClosedJson

REVEALED = Text("The dice secrets are public", "Секреты кубиков раскрыты")
SECRET = Text("Turn {turn:plain}: {secret}", "Ход {turn:plain}: {secret}")
SEALED = Text("Post the new fingerprint: {fingerprint}", "Опубликуйте новый отпечаток: {fingerprint}")
HANDED_OVER = Text("{master} is now the GM", "Новый мастер: {master}")
NEW_DICE = Text(
    "From turn {turn:plain} the dice come from a new seed, which only this copy of the campaign holds. Their "
    "commitment: {commitment}",
    "С хода {turn:plain} кубики берутся из нового зерна; оно есть только в этой копии кампании. Их хеш: {commitment}",
)
LINKS = Text(
    "The old GM's link to the web table has ended. They knew the players' links too: {@:`links --renew` ends|Renew "
    "ends} those.",
    "Ссылка прежнего мастера на сайт больше не действует. Он знал и ссылки игроков: их {@:заменяет `links "
    "--renew`|заменяет кнопка «Заменить»}.",
)
SHEETS_SEEN = Text(
    "Sheets for that turn were in before its new dice were drawn. Resolve it with {@:a --salt|a salt} that nobody "
    "chose.",
    "Приказы на этот ход были сданы раньше, чем появились новые кубики. Посчитайте его с солью{@: (--salt)|}, которую "
    "никто не выбирал.",
)
OPENED = Text("The game's secrets are open", "Тайны игры раскрыты")
WOULD_OPEN = Text("A trial: nothing is opened yet", "Проба: пока ничего не раскрыто")
COUNTS = Text(
    "Orders and secret outcomes for everyone to read: {secrets:#event}, and {letters:#letter}. {@:`log` and "
    "`report`|The reports} tell them in their places.",
    "Приказы и тайные события, открытые всем: {secrets:#event}, а также {letters:#letter}. {@:Их показывают `log` и "
    "`report`|Они появятся в отчётах}.",
)
WHOLE_LOG = Text(
    "Anyone can replay the whole log{@: (`export --as gm`)|}. Before you publish it: it would also disclose "
    "{letters:#letter}, {messages:#sheet} as sent, with their prose; {uncounted:#sheet} that did not count, wrong "
    "pastes among them; {undone:#event} of undone turns; your reasons for retractions; the time of each event; and "
    "the seed.",
    "Весь журнал{@: (`export --as gm`)|} может перепроверить любой. Но учтите, что он раскроет ещё и другое: "
    "{letters:#letter}; исходные сообщения ({messages:#sheet}); не пошедшее в расчёт ({uncounted:#sheet}), в том "
    "числе вставленное по ошибке; отменённые ходы ({undone:#event}); причины отзыва приказов; время каждого события; "
    "зерно кубиков.",
)


@dataclass(frozen=True)
class Revealed:
    # By turn.
    secrets: dict[int, str]
    fingerprint: str

    def answer(self, formatter: Formatter) -> Answer:
        data: RevealJson = {
            "turns": list(self.secrets),
            "secrets": {str(turn): secret for turn, secret in self.secrets.items()},
            "fingerprint": self.fingerprint,
        }
        told = [SECRET(turn=turn, secret=secret) for turn, secret in self.secrets.items()]
        return formatter.notice(data, REVEALED(), *told, SEALED(fingerprint=self.fingerprint))


@dataclass(frozen=True)
class Handover:
    master: str
    # The first turn of the new dice.
    turn: int
    commitment: str | None
    fingerprint: str
    had_links: bool
    had_sheets: bool

    def answer(self, formatter: Formatter) -> Answer:
        data: HandoverJson = {
            "master": self.master,
            "turn": self.turn,
            "commitment": self.commitment,
            "fingerprint": self.fingerprint,
        }
        return formatter.notice(data, HANDED_OVER(master=self.master), *self._sentences())

    def _sentences(self) -> Iterator[Message]:
        yield NEW_DICE(turn=self.turn, commitment=self.commitment)
        yield SEALED(fingerprint=self.fingerprint)
        if self.had_links:
            yield LINKS()
        if self.had_sheets:
            yield SHEETS_SEEN()


@dataclass(frozen=True)
class Declassification:
    opened: "OpenedJson"
    # What only the whole log would disclose.
    still_closed: "StillClosedJson"
    # A dry run has none.
    fingerprint: str | None

    def answer(self, formatter: Formatter) -> Answer:
        data: DeclassificationJson = {
            "opened": self.opened,
            "whole_log": self.still_closed,
            "fingerprint": self.fingerprint,
        }
        told = COUNTS(**self.opened), WHOLE_LOG(**self.still_closed)
        if self.fingerprint is None:
            return formatter.notice(data, WOULD_OPEN(), *told)
        return formatter.notice(data, OPENED(), *told, SEALED(fingerprint=self.fingerprint))
