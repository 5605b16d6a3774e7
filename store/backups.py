"""Copies of a campaign's file. One is made after each step that posts a fingerprint, if there is a folder for them."""

import json
import os
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from letopis.domain.common.running.campaign import CampaignCreated
from letopis.domain.common.running.proofs import FingerprintPosted
from letopis.domain.core.errors import LetopisError

from .files import beside, failing, sqlite_uri, write_whole
from .recorder import Recorder
from .records import topics

SUFFIX = ".backups"
KEPT = 5
# In seconds, before each try. Windows lets nobody replace a file while another program, such as a scanner, reads it.
PAUSES = (0, 0.1, 0.4)

# For the same reason, this process's own threads take turns at a mark.
_marking = threading.RLock()


class Mark(NamedTuple):
    """How far the campaign got. It is written before the copy, so it tells what a missing copy would have held."""

    campaign: str
    title: str | None
    # The event of the last fingerprint, and the last turn that was ever begun.
    number: int
    reached: int


def folder_of(file: Path) -> Path:
    return file.with_suffix(SUFFIX)


def copies(file: Path) -> list[Path]:
    """Newest first."""
    found = (copy for copy in folder_of(file).glob("[0-9]*.db") if not copy.is_symlink())
    return sorted(found, reverse=True)


def mark(file: Path) -> Mark | None:
    with _marking, suppress(OSError, ValueError, TypeError):
        return Mark(**json.loads((folder_of(file) / "mark.json").read_bytes()))
    return None


def begin(file: Path, store: Recorder) -> None:
    with failing(file):
        folder_of(file).mkdir(mode=0o700, exist_ok=True)
    keep(file, store)


def keep(file: Path, store: Recorder) -> None:
    """The step is stored by now, so no failure here may pass for its own. The home page shows a copy's age."""
    if os.path.isdir(folder_of(file)):  # noqa: PTH112  (it never raises)
        _persistently(lambda: _mark(file, store))
        _persistently(lambda: _copy(file, store.head()[1]))


def _persistently(write: Callable[[], None]) -> None:
    for pause in PAUSES:
        time.sleep(pause)
        try:
            write()
            return
        except (OSError, sqlite3.Error, LetopisError) as error:
            failure = error
    from logging import getLogger

    getLogger("letopis").warning("A backup could not be made in full: %s", failure)


def _mark(file: Path, store: Recorder) -> None:
    created, seal, before = store.last(topics(CampaignCreated), 1), store.last(topics(FingerprintPosted)), mark(file)
    if created and seal:
        reached = max(seal.turn, before.reached if before and before.campaign == created.event.id else 0)
        now = Mark(created.event.id, created.event.title, seal.number, reached)
        with _marking:
            write_whole(folder_of(file) / "mark.json", [json.dumps(now._asdict()).encode()])


def _copy(file: Path, number: int) -> None:
    """VACUUM reads every row, so a file that is falling apart does not push the sound copies out."""
    copy = folder_of(file) / f"{number:010}.db"
    with beside(copy) as draft:
        with closing(sqlite3.connect(f"{sqlite_uri(file)}?mode=ro", uri=True)) as source:
            source.execute("VACUUM INTO ?", [str(draft)])
        draft.replace(copy)
    for old in copies(file)[KEPT:]:
        if old != copy:
            old.unlink()
