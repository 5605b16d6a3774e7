"""A UN motion, as the state holds it."""

from typing import TypedDict

from ...core.text import Message, Text, excerpt
from .rules import Choice, Good, MotionKind, Status

# So much of an open motion's text is repeated in each report. The one of its own turn has it all.
REMINDER = 1_000

WORDING = {
    "sanction": Text(
        "sanctions on {target:name.acc} for {rounds:#round} ({goods:word})",
        "ввести санкции против {target:name.gen} на {rounds:#round} ({goods:word})",
    ),
    "lift": Text(
        "to lift the sanctions on {target:name.acc} ({goods:word})",
        "отменить санкции против {target:name.gen} ({goods:word})",
    ),
    "statement": Text("the statement “{text}”", "заявление «{text}»"),
}


class Motion(TypedDict):
    status: Status
    votes: dict[str, Choice]
    # Motions are numbered as they are proposed, since the state keeps no order of keys.
    number: int
    round: int
    kind: MotionKind
    # Empty, or 0, where the kind has no such term.
    target: str
    goods: list[Good]
    rounds: int
    text: str


def wording(motion: Motion) -> Message:
    return WORDING[motion["kind"]](**motion)


def reminder(motion: Motion) -> Message:
    return wording({**motion, "text": excerpt(motion["text"], REMINDER)})
