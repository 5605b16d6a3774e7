"""What a command's caller last saw. It is compared under the command's own lock, so no writer gets in between."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from letopis.domain.core.errors import Refused, UsageError
from letopis.domain.core.events import PUBLIC
from letopis.domain.core.text import Text, excerpt

from ..reader import FINGERPRINTS, LogReader
from ..turn_inputs import INPUT_TOPICS, TurnInputs

# These post a fingerprint, but leave the game where it was.
QUIET_STEPS = ("reveal", "handover", "declassification", "closing", "reopening")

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
NO_PREVIEW = Text(
    "{token} is not the token of a preview of this game; check it, or preview again",
    "{token} — не код предпросмотра этой игры; проверьте его или повторите предпросмотр",
)
SHEETS_SINCE = Text(
    "sheets have changed since the preview ({authors:name}), so the outcome may be another; nothing was done. "
    "Preview again, or resolve without a preview",
    "после предпросмотра изменились приказы ({authors:name}), и итог может оказаться другим; ничего не сделано. "
    "Повторите предпросмотр или посчитайте ход без него",
)
STEPS_SINCE = Text(
    "the game has moved on since the preview, so nothing was done; preview again",
    "после предпросмотра игра ушла вперёд, поэтому ничего не сделано; повторите предпросмотр",
)


class PreviewOutdated(Refused):
    """The turn might not go as it did in its preview."""


@dataclass(frozen=True)
class Expected:
    """A command is refused unless each of these that is given still holds."""

    fingerprint: str | None = None
    # The code of the author's standing sheet, or "" for none.
    receipt: str | None = None
    # Any text that is new for each request. If the request comes again with it, it gets its first answer: see once.py.
    key: str | None = None
    # A dry run's token.
    preview: str | None = None


ANYTHING = Expected()


def require_expected(reader: LogReader, expected: Expected, author: str | None = None) -> None:
    if expected.fingerprint is not None and expected.fingerprint not in _current_fingerprints(reader):
        raise Refused(MOVED_ON())
    if author and expected.receipt is not None:
        sheet = reader.standing(author)
        if expected.receipt != (sheet.code if sheet else ""):
            raise Refused(OTHER_SHEET())
    if expected.preview is not None:
        _require_as_previewed(reader, _previewed_at(reader, expected.preview))


def preview_token(reader: LogReader) -> str:
    """It marks the log's end, so that what came later can be named."""
    return f"{reader.index.chains.number}-{reader.index.chains.whole[:6]}"


def _previewed_at(reader: LogReader, token: str) -> int:
    if parts := re.fullmatch(r"([1-9][0-9]{0,14})-([0-9a-f]{6})", token.strip()):
        number = int(parts[1])
        if any(last.hash.startswith(parts[2]) for last in reader.log.records(after=number - 1, until=number)):
            return number
    raise UsageError(NO_PREVIEW(token=excerpt(repr(token))))


def _require_as_previewed(reader: LogReader, number: int) -> None:
    if any(seal.event.step != "reveal" for seal in reader.log.records(after=number, topics=FINGERPRINTS)):
        raise PreviewOutdated(STEPS_SINCE())
    world = reader.world(PUBLIC)
    turn = world.turn + 1
    then = TurnInputs(turn, reader.log.records(until=number, turn=turn, topics=INPUT_TOPICS)).basis(world.paused)
    now = reader.inputs(turn).basis(world.paused)
    if authors := sorted(author for author in then | now if then.get(author) != now.get(author)):
        raise PreviewOutdated(SHEETS_SINCE(authors=authors))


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
