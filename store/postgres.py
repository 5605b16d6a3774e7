"""A campaign in a PostgreSQL database that many share: `postgresql://user@host/database?campaign=name`."""

import atexit
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from eventsourcing.persistence import PersistenceError

from letopis.domain.common.running.campaign import FORMAT
from letopis.domain.core.errors import LetopisError, StoreError, UsageError
from letopis.domain.core.text import Text

from .index import require_known_format
from .recorder import EXISTS, Recorder
from .sqlite import LOCKED, WAIT_SECONDS

TABLES = ("events", "by_turn", "streams", "snapshots", "seats", "head")
# PostgreSQL cuts a table's name at 63 bytes.
NAME_BYTES = 44

NO_DRIVER = Text(
    "PostgreSQL needs the extra: install Letopis again as `letopis[postgres]`",
    "для PostgreSQL нужно дополнение: установите Letopis заново как `letopis[postgres]`",
)
BAD_URL = Text(
    "write the URL as postgresql://user@host/database?campaign=name, with a name of up to {most} Latin letters, "
    "digits, _ and -",
    "адрес пишется так: postgresql://user@host/database?campaign=name; в имени — до {most} латинских букв, цифр, _ и -",
)
NO_CAMPAIGN = Text("there is no campaign {name}", "кампании {name} нет")
FAILED = Text("PostgreSQL failed on {name}: {cause}", "ошибка PostgreSQL ({name}): {cause}")
FAILURES = {"42P01": NO_CAMPAIGN, "42P07": EXISTS, "55P03": LOCKED}


class PostgresRecorder(Recorder):
    placeholder = "%s"

    def __init__(self, url: str) -> None:
        campaign, settings = _parsed(url)
        name = f"postgresql://{settings.get('host', '')}/{settings['dbname']}?campaign={campaign}"
        names = {table: f'"letopis_{campaign}_{table}"' for table in TABLES} | {"integer": "BIGINT", "bytes": "BYTEA"}
        super().__init__(name, _datastore(name.partition("?")[0], frozenset(settings.items())), names)

    def explain(self, error: PersistenceError) -> LetopisError:
        failure = FAILURES.get(getattr(error.__cause__, "sqlstate", ""), FAILED)
        return StoreError(failure(name=self.name, cause=_first_line(error)))

    def plain_rows(self, cursor: Any) -> Any:
        from psycopg.rows import tuple_row

        cursor.row_factory = tuple_row
        return cursor

    @contextmanager
    def writing(self, *, commit: bool = True) -> Iterator[None]:
        with self.transaction(commit=commit) as cursor:
            cursor.execute(f"SET LOCAL lock_timeout = '{WAIT_SECONDS}s'")
            with super().writing(commit=commit):
                yield

    def close(self) -> None:
        """The connections stay, for the process's other campaigns."""


def opened(url: str) -> Recorder:
    store = PostgresRecorder(url)
    require_known_format(store.head()[0])
    return store


@contextmanager
def created(url: str) -> Iterator[Recorder]:
    store = PostgresRecorder(url)
    with store.transaction(commit=True):
        store.create_tables(FORMAT)
        yield store


def _parsed(url: str) -> tuple[str, dict[str, str]]:
    """The campaign's name may also follow the database's, after a slash or a #."""
    try:
        parts = urlsplit(url)
        given = {"host": parts.hostname, "port": parts.port, "user": parts.username, "password": parts.password}
    except ValueError:
        raise UsageError(BAD_URL(most=NAME_BYTES)) from None
    database, _, campaign = parts.path.lstrip("/").partition("/")
    settings = {key: unquote(str(value)) for key, value in given.items() if value}
    settings |= {"dbname": unquote(database), **dict(parse_qsl(parts.query))}
    campaign = settings.pop("campaign", unquote(campaign or parts.fragment))
    if not re.fullmatch(r"[\w-]+", campaign) or len(campaign.encode()) > NAME_BYTES:
        raise UsageError(BAD_URL(most=NAME_BYTES))
    return campaign, settings


@cache
def _datastore(name: str, settings: frozenset[tuple[str, str]]) -> Any:
    try:
        import psycopg
        from eventsourcing.postgres import PostgresDatastore
    except ImportError:
        raise StoreError(NO_DRIVER()) from None
    given: dict[str, Any] = {"connect_timeout": 10, **dict(settings)}
    try:
        # A pool would try in silence until its time ran out, and never say why.
        psycopg.connect(**given).close()
    except psycopg.Error as error:
        raise StoreError(FAILED(name=name, cause=_first_line(error))) from None
    logging.getLogger("psycopg.pool").setLevel(logging.ERROR)
    datastore = PostgresDatastore(
        "", "", "", "", "", connect_timeout=WAIT_SECONDS, max_overflow=9, pre_ping=True, originator_id_type="text"
    )
    datastore.pool.kwargs = given
    atexit.register(datastore.close)
    return datastore


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]
