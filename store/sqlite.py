"""A campaign in one SQLite file."""

import os
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from eventsourcing.persistence import PersistenceError
from eventsourcing.sqlite import SQLiteDatastore

from letopis.domain.common.running.campaign import FORMAT
from letopis.domain.core.errors import LetopisError, StoreError
from letopis.domain.core.text import Text

from . import backups, writes
from .files import CAMPAIGN_MARK, beside, failing, is_campaign, sqlite_uri
from .index import require_known_format
from .recorder import EXISTS, Recorder

WAIT_SECONDS = 15
NAMES = {name: name for name in ("by_turn", "streams", "snapshots", "seats", "answers", "notes", "head")}
NAMES |= {"events": "stored_events", "integer": "INTEGER", "bytes": "BLOB"}

NOT_A_CAMPAIGN = Text(
    "{name} is not a campaign{@:; `letopis new` makes one, and `letopis import` makes one from a log|}",
    "{name} — не кампания{@:; её создаёт `letopis new`, а из журнала — `letopis import`|}",
)
LOCKED = Text(
    "{name} is locked by another program; close that, or try again in a moment",
    "{name} занят другой программой; закройте её или повторите чуть позже",
)
READ_ONLY = Text(
    "{name} or its folder is read-only; allow writing, or work on a copy",
    "{name} или его папка доступны только для чтения; разрешите запись или работайте с копией",
)
NO_ROOM = Text(
    "{name} could not be written or read: the disk is full, or failing; free some space and try again",
    "{name} не удалось записать или прочитать: диск заполнен или неисправен; освободите место и повторите",
)
DAMAGED = Text(
    "{name} is damaged ({cause}); restore it from a copy, or import an exported log",
    "{name} повреждён ({cause}); восстановите его из копии или импортируйте выгруженный журнал",
)
BLANK_HEAD = Text("its head table is blank", "таблица head пуста")
FAILURES = {
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_LOCKED: LOCKED,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_FULL: NO_ROOM,
    sqlite3.SQLITE_IOERR: NO_ROOM,
}

# SQLite's own waiting polls, and is unfair to a server's many threads. Here they queue.
_queues: dict[str, threading.RLock] = defaultdict(threading.RLock)


class SqliteRecorder(Recorder):
    placeholder = "?"

    def __init__(self, name: str, path: Path | None) -> None:
        # With no name, SQLite makes a scratch file of its own, and deletes it.
        self.uri = f"{sqlite_uri(path.absolute())}?mode=rw" if path else ""
        datastore = SQLiteDatastore(self.uri, lock_timeout=WAIT_SECONDS, originator_id_type="text")
        # This stops the library from turning WAL on, which would spread a campaign over three files.
        datastore.pool.is_journal_mode_wal = True
        super().__init__(name, datastore, NAMES)

    def explain(self, error: Exception) -> LetopisError:
        code = getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF
        return StoreError(FAILURES.get(code, DAMAGED)(name=self.name, cause=str(error)))

    def back_up(self) -> None:
        backups.keep(Path(self.name).absolute(), self)

    def head(self) -> tuple[int, int]:
        """SQLite reads a row that was overwritten with zeros as nulls, and sees no fault in it."""
        head = super().head()
        if not all(type(value) is int for value in head):
            raise StoreError(DAMAGED(name=self.name, cause=BLANK_HEAD))
        return head

    @cached_property
    def _reader(self) -> Any:
        """A lone query needs no transaction, and one connection spares it the pool's locks."""
        return self.plain_rows(self.datastore.pool.get_connection().cursor())

    def fetch(self, statement: str, values: Sequence[object]) -> list[Any]:
        try:
            rows: list[Any] = self._reader.execute(statement, values).fetchall()
        except (sqlite3.Error, PersistenceError) as error:
            raise self.explain(error) from None
        return rows

    def plain_rows(self, cursor: Any) -> Any:
        cursor.sqlite_cursor.row_factory = None
        return cursor.sqlite_cursor

    @contextmanager
    def writing(self, *, commit: bool = True) -> Iterator[None]:
        with _queues[self.uri], super().writing(commit=commit):
            yield


def opened(name: str) -> Recorder:
    if not is_campaign(name):
        raise StoreError(NOT_A_CAMPAIGN(name=name))
    store = SqliteRecorder(name, Path(name))
    try:
        require_known_format(store.head()[0])
    except LetopisError:
        # Windows lets nobody replace a file that is open.
        store.close()
        raise
    return store


@contextmanager
def created(name: str) -> Iterator[Recorder]:
    if os.path.lexists(name):
        raise StoreError(EXISTS(name=name))
    with failing(name), beside(name) as draft:
        store = SqliteRecorder(name, draft)
        store.is_in_place = False
        try:
            with store.transaction(commit=True) as cursor:
                cursor.execute(f"PRAGMA application_id = {int.from_bytes(CAMPAIGN_MARK, 'big')}")
                store.create_tables(FORMAT)
                yield store
        finally:
            store.close()
        writes.committing()
        _put_in_place(draft, name)
        writes.committed()


def scratch(name: str) -> Recorder:
    """A store to read a log file into, so that every source is read the same way, in little memory."""
    store = SqliteRecorder(name, None)
    store.is_in_place = False
    with store.transaction(commit=True):
        store.create_tables(FORMAT, streams=False)
    return store


def _put_in_place(draft: Path, name: str) -> None:
    try:
        os.link(draft, name)
    except OSError:
        # Some file systems have no links, and so no way to do this in one move.
        if os.path.lexists(name):
            raise StoreError(EXISTS(name=name)) from None
        draft.rename(name)
