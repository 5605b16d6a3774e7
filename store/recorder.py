"""The recorder of a campaign, in SQL that both databases speak. An event's gapless number is its notification id."""

import time
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, ClassVar

from eventsourcing.persistence import ApplicationRecorder, IntegrityError, PersistenceError, Subscription

from letopis.domain.common.running.proofs import FingerprintPosted
from letopis.domain.core.errors import LetopisError
from letopis.domain.core.events import GM
from letopis.domain.core.text import Text

from . import long_values, writes
from .records import Record
from .streams import belongs_to

PAGE = 1_000
POLL_SECONDS = 0.2
COLUMNS = "number, originator_id, originator_version, time, audience, hash, topic, turn, attempt"
SELECT = "SELECT " + COLUMNS + ", CAST(state AS {bytes}) FROM {events}"
INSERT = "INSERT INTO {events} (" + COLUMNS + ", state) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
TABLES = (
    "CREATE TABLE {events} (number {integer} PRIMARY KEY, originator_id TEXT NOT NULL, "
    "originator_version {integer} NOT NULL, time TEXT NOT NULL, audience TEXT NOT NULL, hash TEXT NOT NULL, "
    "topic TEXT NOT NULL, turn {integer} NOT NULL, attempt {integer} NOT NULL, state {bytes} NOT NULL)",
    "CREATE INDEX {by_turn} ON {events} (turn, number)",
    "CREATE TABLE {snapshots} (fingerprint TEXT, part TEXT, state {bytes}, PRIMARY KEY (fingerprint, part))",
    "CREATE TABLE {seats} (viewer TEXT PRIMARY KEY, token TEXT NOT NULL)",
    # One row. Every writer locks it first, and it shows when events were dropped from the end.
    "CREATE TABLE {head} (format {integer} NOT NULL, number {integer} NOT NULL)",
)
# It is made when it is first needed, so the campaigns of older releases get it too.
ANSWERS = "CREATE TABLE IF NOT EXISTS {answers} (key TEXT PRIMARY KEY, request TEXT NOT NULL, state {bytes} NOT NULL)"
STREAMS = "CREATE UNIQUE INDEX {streams} ON {events} (originator_id, originator_version)"

EXISTS = Text(
    "{name} already exists, and Letopis never overwrites; choose another name",
    "{name} уже существует, а Letopis ничего не перезаписывает; выберите другое имя",
)


class Recorder(ApplicationRecorder):
    placeholder: ClassVar[str]

    def __init__(self, name: str, datastore: Any, names: Mapping[str, str]) -> None:
        # What messages call it: never a URL with its password.
        self.name = name
        self.datastore = datastore
        self.names = names
        # Whose events it holds: all for the GM, else it was read from that viewer's extract.
        self.viewer = GM
        # A file's header, which an extract's hashes start from, and what was wrong with the file as a whole.
        self.header = b""
        self.flaw: LetopisError | None = None
        # A draft or a scratch store is not yet, or never, a campaign that anyone can find.
        self.is_in_place = True
        self._writer: Any = None
        # This transaction has added an event or a link. Snapshots are only a cache.
        self._changed = False
        # It has posted a fingerprint.
        self._sealed = False

    @property
    def is_file(self) -> bool:
        """It was read from a log or an extract, so it has lines and no snapshots."""
        return bool(self.header)

    @abstractmethod
    def explain(self, error: PersistenceError) -> LetopisError:
        """A failure of the database, as a GM can act on it."""

    def explain_commit(self, error: PersistenceError) -> LetopisError:
        return self.explain(error)

    @abstractmethod
    def plain_rows(self, cursor: Any) -> Any:
        """The cursor, set to give tuples."""

    def close(self) -> None:
        self.datastore.close()

    def create_tables(self, format: int, *, streams: bool = True) -> None:
        for statement in (*TABLES, STREAMS) if streams else TABLES:
            self._run(statement)
        self._run("INSERT INTO {head} VALUES (?, 0)", format)

    @contextmanager
    def transaction(self, *, commit: bool) -> Iterator[Any]:
        """Whatever is done inside it joins it."""
        if self._writer:
            yield self._writer
            return
        lasts = self._changed = self._sealed = False
        try:
            with self.datastore.transaction(commit=commit) as cursor:
                self._writer = self.plain_rows(cursor)
                yield self._writer
                if lasts := commit and self._changed and self.is_in_place:
                    writes.committing()
        except PersistenceError as error:
            raise (self.explain_commit(error) if lasts else self.explain(error)) from None
        finally:
            self._writer = None
        if lasts:
            writes.committed()
            if self._sealed:
                self.back_up()

    def back_up(self) -> None:
        """A database server has backups of its own."""

    @contextmanager
    def writing(self, *, commit: bool = True) -> Iterator[None]:
        """One step, whole or not at all, with no other writer in between."""
        with self._savepoint(commit) if self._writer else self.transaction(commit=commit):
            self._run("UPDATE {head} SET number = number")
            yield

    @contextmanager
    def _savepoint(self, commit: bool) -> Iterator[None]:
        """A step that is refused leaves nothing in the longer transaction that it has joined."""
        self._run("SAVEPOINT step")
        try:
            yield
        except LetopisError:
            self._run("ROLLBACK TO SAVEPOINT step")
            raise
        self._run("RELEASE SAVEPOINT step" if commit else "ROLLBACK TO SAVEPOINT step")

    def head(self) -> tuple[int, int]:
        """The format, and the last event's number."""
        rows = self._run("SELECT format, number FROM {head}")
        return rows[0] if rows else (0, 0)

    def set_format(self, format: int) -> None:
        self._run("UPDATE {head} SET format = ?", format)

    def insert_events(self, stored_events: Sequence[Any], **_: Any) -> None:
        """They have their numbers and hashes already. Whoever gave them those must hold the lock."""
        if not stored_events:
            return
        if not self._writer or not stored_events[0].number:
            raise IntegrityError("events are appended only by a campaign's commands")
        self._changed = True
        self._sealed |= stored_events[-1].topic == FingerprintPosted.topic
        self._run_many(INSERT, stored_events)
        self._run("UPDATE {head} SET number = ?", stored_events[-1].number)

    def select_notifications(
        self,
        start: int | None,
        limit: int,
        stop: int | None = None,
        topics: Sequence[str] = (),
        *,
        inclusive_of_start: bool = True,
        turn: int | None = None,
        aggregates: Sequence[str] = (),
    ) -> list[Record]:
        after = 0 if start is None else start - 1 if inclusive_of_start else start
        where, values = _where(stop, turn, topics, aggregates)
        rows = self._run(f"{SELECT} WHERE number > ?{where} ORDER BY number LIMIT {limit:d}", after, *values)
        return list(map(_as_record, rows))

    def max_notification_id(self) -> int | None:
        return self.head()[1] or None

    def subscribe(self, gt: int | None = None, topics: Sequence[str] = ()) -> Subscription[Any]:
        return _Polling(self, gt, topics)

    def select_events(
        self,
        originator_id: Any,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> list[Record]:
        """An aggregate's stream: the events stored under it, which its versions count, and others that change it."""
        stream, version = [], 0
        for record in map(_as_record, self._paged(SELECT, "", [])):
            if lte is not None and version >= lte:
                break
            if (gt is None or version >= gt) and belongs_to(originator_id, record):
                stream.append(record)
            version += record.aggregate == originator_id
        return (stream[::-1] if desc else stream)[:limit] if version else []

    def bodies(self, until: int, but: Sequence[str]) -> Iterator[tuple[int, str, int, int, bytes]]:
        """Just what a fold needs of the events of all other topics: number, audience, turn, attempt and body."""
        columns = "SELECT number, audience, turn, attempt, state FROM {events}"
        return self._paged(columns, f" AND number <= ? AND topic NOT IN ({_marks(but)})", [until, *but])

    def _paged(self, select: str, where: str, values: list[object]) -> Iterator[Any]:
        query, after = f"{select} WHERE number > ?{where} ORDER BY number LIMIT {PAGE}", 0
        while rows := self._run(query, after, *values):
            yield from rows
            after = rows[-1][0]

    def last(self, topics: Sequence[str], until: int | None = None) -> Record | None:
        where, values = _where(until, None, topics)
        rows = self._run(f"{SELECT} WHERE 1 = 1{where} ORDER BY number DESC LIMIT 1", *values)
        return Record._make(rows[0]) if rows else None

    def unlisted_end(self) -> int | None:
        """The last event's number, if the table holds events beyond it or before the first."""
        rows = self._run("SELECT number FROM {head} WHERE number <> (SELECT COUNT(*) FROM {events})")
        return rows[0][0] if rows else None

    def snapshot(self, fingerprint: str, parts: Sequence[str] = ()) -> dict[str, bytes]:
        kept, shelf = self._parts(fingerprint, parts), dict[str, bytes]()
        keys = sorted({key for part in kept.values() for key in long_values.keys_in(part)})
        for start in range(0, len(keys), PAGE):
            shelf |= self._parts(long_values.SHELF, keys[start : start + PAGE])
        return {name: long_values.put_back(part, shelf) for name, part in kept.items()} if keys else kept

    def _parts(self, fingerprint: str, parts: Sequence[str]) -> dict[str, bytes]:
        only = f" AND part IN ({_marks(parts)})" if parts else ""
        return dict(
            self._run(f"SELECT part, state FROM {{snapshots}} WHERE fingerprint = ?{only}", fingerprint, *parts)
        )

    def keep_snapshot(self, fingerprint: str, parts: Mapping[str, bytes]) -> None:
        shelf: dict[str, bytes] = {}
        rows = [(fingerprint, name, long_values.taken_out(part, shelf)) for name, part in parts.items()]
        rows += [(long_values.SHELF, *value) for value in shelf.items()]
        self._run_many("INSERT INTO {snapshots} VALUES (?, ?, ?) ON CONFLICT DO NOTHING", rows)

    def drop_snapshots(self) -> None:
        self._run("DELETE FROM {snapshots}")

    def seats(self) -> dict[str, str]:
        return dict(self._run("SELECT viewer, token FROM {seats}"))

    def seat(self, viewer: str, token: str | None) -> None:
        self._changed = True
        self._run("DELETE FROM {seats} WHERE viewer = ?", viewer)
        if token:
            self._run("INSERT INTO {seats} VALUES (?, ?)", viewer, token)

    def answer(self, key: str) -> tuple[str, bytes] | None:
        """The digest of the request that was made under a key, and its answer. Only a writer may ask."""
        self._run(ANSWERS)
        return next(iter(self._run("SELECT request, state FROM {answers} WHERE key = ?", key)), None)

    def keep_answer(self, key: str, request: str, answer: bytes) -> None:
        self._run("INSERT INTO {answers} VALUES (?, ?, ?)", key, request, answer)

    def fetch(self, statement: str, values: Sequence[object]) -> list[Any]:
        """A query outside any step."""
        with self.transaction(commit=False) as cursor:
            return list(cursor.execute(statement, values).fetchall())

    def _run(self, statement: str, *values: object) -> list[Any]:
        if not self._writer:
            return self.fetch(self._spelled(statement), values)
        self._writer.execute(self._spelled(statement), values)
        return self._writer.fetchall() if self._writer.description else []

    def _run_many(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        self._writer.executemany(self._spelled(statement), rows)

    def _spelled(self, statement: str) -> str:
        return statement.replace("?", self.placeholder).format_map(self.names)


class _Polling(Subscription[Recorder]):
    """Another process may be the writer, so only asking again can tell of new events."""

    def __next__(self) -> Record:
        while not self._has_been_stopped:
            after = self._last_notification_id
            for record in self._recorder.select_notifications(after, 1, None, self._topics, inclusive_of_start=False):
                self._last_notification_id = record.number
                return record
            time.sleep(POLL_SECONDS)
        raise StopIteration


_as_record = partial(tuple.__new__, Record)


def _marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def _where(
    until: int | None, turn: int | None, topics: Sequence[str], aggregates: Sequence[str] = ()
) -> tuple[str, list[object]]:
    bounds = {" AND number <= ?": until, " AND turn = ?": turn}
    # Joining an empty text keeps the database from walking the aggregates' whole streams in place of the turn.
    lists = {"topic": topics, "originator_id || ''": aggregates}
    where = "".join(clause for clause, value in bounds.items() if value is not None)
    among = "".join(f" AND {column} IN ({_marks(values)})" for column, values in lists.items() if values)
    return where + among, [*(value for value in bounds.values() if value is not None), *topics, *aggregates]
