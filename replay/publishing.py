"""Publishing viewers' folders side by side."""

from functools import partial
from pathlib import Path

from letopis.campaign.queries import publishing
from letopis.campaign.reader import LogReader, Progress
from letopis.domain.core.events import GM
from letopis.projections.results.files import Published
from letopis.store.files import File, folder_name
from letopis.store.notifications import NotificationLog
from letopis.store.sqlite import SqliteRecorder, opened

from .side_by_side import side_by_side, workers

Written = dict[str, list[str]]


def publish(reader: LogReader, folder: File, turn: int, progress: Progress | None) -> Published:
    """If a forked share fails, all is written again in this process, which can then name the fault."""
    viewers = publishing.viewers(reader, turn)
    here = partial(publishing.write_folders, reader, folder, turn, progress=_half(progress, 0))
    mine, *others = _shares(reader, viewers)
    parts = side_by_side([partial(here, mine), *(partial(_apart, reader, folder, turn, share) for share in others)])
    written = {viewer: names for part in parts or [here(viewers)] for viewer, names in part.items()}
    _draw(publishing.wanted_pngs({Path(folder) / folder_name(viewer): written[viewer] for viewer in viewers}), progress)
    renamed = [viewer for viewer in viewers if folder_name(viewer) != viewer]
    return Published(turn, str(folder), {viewer: written[viewer] for viewer in viewers}, renamed)


def _draw(wanted: list[publishing.Png], progress: Progress | None) -> None:
    """PNG takes as long as all the rest in a short campaign, and many viewers have the same pictures."""
    here, count = partial(publishing.write_pngs, progress=_half(progress, 1)), max(min(workers(), len(wanted)), 1)
    others = [partial(publishing.write_pngs, wanted[share::count]) for share in range(1, count)]
    if side_by_side([partial(here, wanted[::count]), *others]) is None:
        here(wanted)


def _half(progress: Progress | None, which: int) -> Progress | None:
    return (lambda done, total: progress(which * total + done, 2 * total)) if progress else None


def _shares(reader: LogReader, viewers: list[str]) -> list[list[str]]:
    """The GM's folder is as much work as three others."""
    forks = isinstance(reader.store, SqliteRecorder) and not reader.store.is_file
    shares: list[list[str]] = [[] for _ in range(min(workers(), len(viewers)) if forks else 1)]
    for viewer in sorted(viewers, key=lambda viewer: viewer != GM):
        min(shares, key=lambda share: sum(3 if one == GM else 1 for one in share)).append(viewer)
    return shares


def _apart(reader: LogReader, folder: File, turn: int, viewers: list[str]) -> Written:
    """A connection must not be used across a fork. The index keeps it to the same moment of the log."""
    log = NotificationLog(opened(reader.store.name))
    return publishing.write_folders(LogReader(log, reader.index, reader.language), folder, turn, viewers)
