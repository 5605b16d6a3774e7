"""Which stretches of a log to replay. Each can start from its own snapshot, so several can run side by side."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from letopis.campaign.reader import FINGERPRINTS, LogReader, Progress
from letopis.campaign.scanner import LogScanner
from letopis.domain.common.running.campaign import ResolutionBegan
from letopis.domain.common.running.proofs import PLAYED
from letopis.domain.core.errors import Refused
from letopis.domain.core.text import Text
from letopis.projections.results.audits import Replayed
from letopis.store.chains import Chains
from letopis.store.index import CampaignIndex
from letopis.store.notifications import NotificationLog
from letopis.store.records import Record, Unreadable, topics
from letopis.store.sqlite import SqliteRecorder, opened

from .replayer import Replayer, require_whole
from .side_by_side import side_by_side, workers

# Fewer events than this are not worth a process.
STRETCH = 2_000

NEVER_RESOLVED = Text("turn {turn:plain} was never resolved", "ход {turn:plain} ни разу не был посчитан")


class Stretch(NamedTuple):
    """What was replayed, and what the log's index held before and after it."""

    attempts: set[tuple[int, int]]
    compared: int
    before: CampaignIndex
    after: CampaignIndex


def replay(log: NotificationLog, turn: int | None, progress: Progress | None) -> Replayed:
    require_whole(log.recorder)
    at_once = _side_by_side(log) if turn is None and not progress else None
    stretches = at_once or [_replayed(log, *_span(log, turn), turn, progress)]
    attempts = {attempt for stretch in stretches for attempt in stretch.attempts}
    if turn is not None and not attempts:
        raise Refused(NEVER_RESOLVED(turn=turn))
    # Only the log to its end knows what was undone.
    index = LogReader(log).index
    resolved = [(turn, attempt) for turn, attempt in attempts if turn != index.first]
    return Replayed(
        turns=sorted({turn for turn, _ in resolved or attempts}),
        resolutions=len(resolved),
        undone=sum(attempt < index.attempt(turn) for turn, attempt in resolved),
        events=sum(stretch.compared for stretch in stretches),
    )


def _replayed(
    log: NotificationLog,
    after: Record | None,
    until: int | None,
    only: int | None = None,
    progress: Progress | None = None,
) -> Stretch:
    scanner = LogScanner(log, after, until, hashes=False)
    before, replayer = _without_hashes(scanner.index), Replayer(scanner, only)
    replayer.run(progress)
    return Stretch(replayer.attempts, replayer.compared, before, _without_hashes(scanner.index))


def _without_hashes(index: CampaignIndex) -> CampaignIndex:
    return deepcopy(replace(index, chains=Chains()))


def _span(log: NotificationLog, turn: int | None) -> tuple[Record | None, int | None]:
    """The fingerprint from whose snapshot a turn can be replayed, and the number of its last event."""
    if turn is None or log.recorder.is_file:
        return None, None
    seals = [seal for seal in log.records(turn=turn, topics=FINGERPRINTS) if seal.event.step in PLAYED]
    if not seals:
        raise Refused(NEVER_RESOLVED(turn=turn))
    return log.recorder.last(FINGERPRINTS, until=seals[0].number - 1), seals[-1].number


def _side_by_side(log: NotificationLog) -> list[Stretch] | None:
    """None unless all is well. One pass from the first event then finds the fault, and names its place."""
    store, last = log.recorder, log.recorder.head()[1]
    if store.is_file or not isinstance(store, SqliteRecorder):
        return None
    count = min(workers(), last // STRETCH)
    cuts = sorted({cut for part in range(1, count) if (cut := _cut_after(log, last * part // count))})
    if not cuts:
        return None
    ends = [*(cut.number for cut in cuts[1:]), last]
    later = [partial(_apart, store.name, cut, end) for cut, end in zip(cuts, ends, strict=True)]
    stretches = side_by_side([partial(_replayed, log, None, cuts[0].number), *later])
    # Each stretch has checked the figures that the next began with, but not its index.
    return stretches if stretches and all(one.after == other.before for one, other in pairwise(stretches)) else None


def _cut_after(log: NotificationLog, number: int) -> Record | None:
    """The fingerprint before the next turn's resolution. A paused turn cannot be cut."""
    with suppress(Unreadable):
        for began in log.records(after=number, until=number + STRETCH, topics=topics(ResolutionBegan)):
            if not began.event.stage:
                return log.recorder.last(FINGERPRINTS, until=began.number)
    return None


def _apart(file: str, after: Record, until: int) -> Stretch:
    """A connection must not be used across a fork."""
    return _replayed(NotificationLog(opened(file)), after, until)
