"""A player's complaint about a figure, and the GM's answer. Only those two see either."""

from ...core.events import CountryEvent, Section
from ...core.text import Message, Text
from .campaign import Lasting

UPHELD = Text("upheld", "признана справедливой")
TURNED_DOWN = Text("turned down", "отклонена")


class DisputeRaised(CountryEvent, Lasting):
    """It is filed under the turn whose figure it is about."""

    since = 2

    path: str
    note: str
    entered_by: str
    nonce: str
    code: str

    says = Text(
        "{country:name} {~disputes} “{path:figure}”: {note}",
        "{country:name} {~оспаривает} показатель «{path:figure}»: {note}",
    )

    def sentence(self) -> Message:
        return self.says(country=self.country, path=self.path.split("."), note=self.note)


class DisputeAnswered(CountryEvent, Lasting):
    since = 2

    # The dispute's.
    code: str
    turn: int
    path: str
    upheld: bool
    reason: str

    section = Section.MASTER
    says = Text(
        "The dispute over {figure} in turn {turn:plain} is {answer}. The GM's reason: {reason}",
        "Жалоба на показатель «{figure}» за ход {turn:plain} {answer}. Ответ мастера: {reason}",
    )

    def sentence(self) -> Message:
        figure = Text("{path:figure}", "{path:figure}")(path=self.path.split("."))
        return self.says(
            figure=figure, turn=self.turn, answer=UPHELD if self.upheld else TURNED_DOWN, reason=self.reason
        )
