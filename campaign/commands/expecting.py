"""What a command's caller last saw. It is compared under the command's own lock, so no writer gets in between."""

from collections.abc import Iterator
from dataclasses import dataclass

from letopis.domain.core.errors import Refused
from letopis.domain.core.events import PUBLIC
from letopis.domain.core.text import Text

from ..reader import FINGERPRINTS, LogReader

# These post a fingerprint, but leave the game where it was.
QUIET_STEPS = ("reveal", "handover", "declassification")

MOVED_ON = Text(
    "the game has moved on since you last looked, so nothing was done this time; see how it stands now",
    "игра тем временем ушла вперёд, поэтому на этот раз ничего не сделано; посмотрите, как обстоят дела сейчас",
)
OTHER_SHEET = Text(
    "the standing sheet has changed since you last looked, so nothing was done this time; see which stands now",
    "сданные приказы тем временем изменились, поэтому на этот раз ничего не сделано; посмотрите, какие сейчас в силе",
)
OTHER_TURN = Text(
    "turn {open:plain} is open, not turn {turn:plain}; nothing was done",
    "сейчас открыт ход {open:plain}, а не {turn:plain}; ничего не сделано",
)
OTHER_STAGE = Text(
    "turn {turn:plain} has gone on meanwhile; nothing was done",
    "ход {turn:plain} тем временем ушёл вперёд; ничего не сделано",
)


class Overtaken(Refused):
    """Another sheet stands than the one that the command was meant to replace or retract."""


@dataclass(frozen=True)
class Expected:
    """A command is refused unless each of these that is given still holds."""

    fingerprint: str | None = None
    # The code of the author's standing sheet, or "" for none.
    receipt: str | None = None
    # Any text that is new for each request. If the request comes again with it, it gets its first answer: see once.py.
    key: str | None = None


ANYTHING = Expected()


def require_expected(reader: LogReader, expected: Expected, author: str | None = None) -> None:
    if expected.fingerprint is not None and expected.fingerprint not in _current_fingerprints(reader):
        raise Refused(MOVED_ON())
    if author and expected.receipt is not None:
        sheet = reader.standing(author)
        if expected.receipt != (sheet.code if sheet else ""):
            raise Overtaken(OTHER_SHEET())


def require_open(reader: LogReader, turn: int | None, stage: int | None) -> tuple[int, int]:
    """The turn and stage that are open, which must be these if they are given."""
    world = reader.world(PUBLIC)
    if turn is not None and turn != world.turn + 1:
        raise Refused(OTHER_TURN(open=world.turn + 1, turn=turn))
    if stage is not None and stage != world.paused:
        raise Refused(OTHER_STAGE(turn=world.turn + 1))
    return world.turn + 1, world.paused


def _current_fingerprints(reader: LogReader) -> Iterator[str]:
    """The latest, and those before it under which the game stood just as it does now."""
    yield reader.index.fingerprint
    seal = reader.store.last(FINGERPRINTS, reader.index.chains.number)
    while seal and seal.event.step in QUIET_STEPS:
        yield seal.event.previous
        seal = reader.store.last(FINGERPRINTS, seal.number - 1)
