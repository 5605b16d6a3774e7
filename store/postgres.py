"""A campaign in a PostgreSQL database that many share: `postgresql://user@host/database?campaign=name`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from eventsourcing.persistence import PersistenceError

from letopis.domain.common.running.campaign import FORMAT
from letopis.domain.core.errors import LetopisError, StoreError
from letopis.domain.core.text import Text

from .index import require_known_format
from .recorder import EXISTS, Recorder
from .sqlite import LOCKED, WAIT_SECONDS
from .urls import split_url

TABLES = ("events", "by_turn", "streams", "snapshots", "seats", "answers", "notes", "head")

NO_DRIVER = Text(
    "PostgreSQL needs the extra: install Letopis again as `letopis[postgres]`",
    "для PostgreSQL нужно дополнение: установите Letopis заново как `letopis[postgres]`",
)
NO_CAMPAIGN = Text("there is no campaign {name}", "кампании {name} нет")
FAILED = Text("PostgreSQL failed on {name}: {cause}", "ошибка PostgreSQL ({name}): {cause}")
IN_DOUBT = Text(
    "{failure}. The step may have been stored all the same: look {@:at `letopis status`|at the game} before you "
    "repeat it",
    "{failure}. Шаг всё же мог записаться: прежде чем повторять, {@:посмотрите `letopis status`|посмотрите, что в "
    "игре}",
)
FAILURES = {"42P01": NO_CAMPAIGN, "42P07": EXISTS, "55P03": LOCKED}


class PostgresRecorder(Recorder):
    placeholder = "%s"

    def __init__(self, url: str) -> None:
        campaign, database = split_url(url)
        name, datastore = _connected(database)
        names = {table: f'"letopis_{campaign}_{table}"' for table in TABLES} | {"integer": "BIGINT", "bytes": "BYTEA"}
        super().__init__(f"{name}?campaign={campaign}", datastore, names)

    def explain(self, error: PersistenceError) -> LetopisError:
        failure = FAILURES.get(getattr(error.__cause__, "sqlstate", ""), FAILED)
        return StoreError(failure(name=self.name, cause=_first_line(error)))

    def explain_commit(self, error: PersistenceError) -> LetopisError:
        """The server may have committed, and only its answer been lost."""
        return StoreError(IN_DOUBT(failure=self.explain(error).message))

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


def _connected(url: str) -> tuple[str, Any]:
    """What messages call the database, and its connections."""
    try:
        import psycopg

        from .postgres_pool import datastore_at, settings_of
    except ImportError:
        raise StoreError(NO_DRIVER()) from None
    settings = settings_of(url)
    name = f"postgresql://{settings.get('host', '')}/{settings.get('dbname', '')}"
    try:
        return name, datastore_at(url)
    except psycopg.Error as error:
        raise StoreError(FAILED(name=name, cause=_first_line(error))) from None


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]
