"""What the bot keeps of a chat. It lies with the campaign, but is no event, and no export holds it."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

from letopis.replay.front import Language
from letopis.replay.front.chat import Shelf

from .messenger import Outgoing, Stored

Note = TypeVar("Note", bound=Stored)


class Part(Stored):
    """One message of a sheet."""

    message: int
    date: int
    text: str
    cut: str | None = None
    # What the bot put before it, such as the head of a verdict.
    lead: str = ""

    def before(self, rest: "Part") -> str:
        """A cut at the very limit may still have fallen at a line's end. A capital after a small letter shows that."""
        is_new_line = self.cut is None or (
            rest.text[:1].isupper() and not self.text[-1:].isupper() and self.text[-1:] != " "
        )
        return "\n" if is_new_line else self.cut or ""


class Draft(Stored):
    parts: list[Part]
    answers: dict[str, int] = {}
    skipped: list[int] = []
    # The draft that this one took the place of. The player may have meant to go on with it.
    before: list[Part] = []
    # It is answered when the chat has been quiet until then, as more parts may be on their way.
    answer_at: float | None = None
    # Only the buttons of its latest answer carry this.
    ticket: str = ""
    # How the game stood at that answer.
    turn: int = 0
    stage: int = 0
    fingerprint: str = ""
    standing: str = ""
    # The deadline that it missed. It is read again if more time is given.
    missed: str | None = None
    # The player has asked for it to be handed in, and whether to add it to the standing sheet.
    wanted: str | None = None

    def has(self, part: Part) -> bool:
        return any(one.message == part.message for one in self.parts)

    @property
    def text(self) -> str:
        joints = [*(part.before(rest) for part, rest in pairwise(self.parts)), ""]
        return "".join(part.lead + part.text + joint for part, joint in zip(self.parts, joints, strict=True))


class Binding(Stored):
    """A chat that holds a seat. It lasts as long as that seat's link does."""

    chat: str
    seat: str
    token: str
    is_group: bool = False
    language: Language
    # The last event of the log whose news is in this chat's outbox, or sent.
    position: int
    # Of a chat's seats, and of a game's groups, the one that was chosen last counts.
    chosen: float
    # The reminders and warnings that still apply, and were given.
    warned: list[str] = []
    draft: Draft | None = None
    # What the next message answers, if it is no sheet.
    asked: list[str] = []
    # A group's: the due time of the last closing that was posted there before it.
    posted: str = ""
    # A group's: the id that the messenger has since given it.
    moved_to: str = ""

    @property
    def key(self) -> str:
        return f"seat/{self.chat}/{self.seat}"


class Applying(Stored):
    """Someone who signs up by an invitation."""

    chat: str
    invitation: str
    language: Language
    name: str = ""
    values: dict[str, str] = {}
    # Once the application is in: the token of the seat to come.
    token: str | None = None

    @property
    def key(self) -> str:
        return f"applying/{self.chat}/{self.invitation}"


class Letter(Stored):
    """A message in a chat's outbox."""

    chat: str
    message: Outgoing
    # It is sent only while this link opens a seat.
    token: str | None = None
    # A closing is worth most before its round is due, so it goes first.
    due: str | None = None
    # A reminder is worth nothing after its deadline.
    expires: float | None = None


class Heard(Stored):
    """A chat's last few messages, by their ids, as one may come twice."""

    chat: str
    ids: list[str]


@dataclass(frozen=True, eq=False)
class Kept(Generic[Note]):
    shelf: Shelf
    key: str
    note: Note


def next_key(queue: str, chat: str, waiting: Iterable[Kept[Note]]) -> str:
    """It sorts after those that wait, whatever the clock does."""
    last = max((int(kept.key.rpartition("/")[2]) for kept in waiting), default=0)
    return f"{queue}/{chat}/{max(last + 1, time.time_ns()):020}"
