"""The connections to one PostgreSQL database, which all of a process's campaigns there share."""

import atexit
from functools import cache
from typing import Any

import psycopg
from eventsourcing.postgres import PostgresDatastore
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool, PoolTimeout

from letopis.domain.core.errors import UsageError

from .sqlite import WAIT_SECONDS
from .urls import BAD_URL

CONNECTIONS = 10
# After so many seconds with no connection to be had, the server is asked whether it is there at all.
PATIENCE = 0.25
# The last two notice a server that has left the network without a word.
DEFAULTS = {"connect_timeout": 10, "keepalives_idle": WAIT_SECONDS, "tcp_user_timeout": WAIT_SECONDS * 1_000}


class Pool(ConnectionPool[Any]):
    def getconn(self, timeout: float | None = None) -> Any:
        try:
            return super().getconn(PATIENCE)
        except PoolTimeout:
            self.require_server()
            return super().getconn(timeout)

    def require_server(self) -> None:
        """A pool would try in silence until its time ran out, and never say why."""
        assert isinstance(self.kwargs, dict)
        psycopg.connect(**self.kwargs).close()


def settings_of(url: str) -> dict[str, Any]:
    try:
        return conninfo_to_dict(url)
    except (psycopg.ProgrammingError, UnicodeError):
        # libpq's own message quotes the password.
        raise UsageError(BAD_URL) from None


@cache
def datastore_at(url: str) -> PostgresDatastore:
    # A SQL_ASCII database would else give bytes in place of text.
    settings = DEFAULTS | settings_of(url) | {"client_encoding": "UTF8"}
    pool = Pool(
        kwargs=settings,
        min_size=1,
        max_size=CONNECTIONS,
        open=False,
        configure=_configure,
        check=Pool.check_connection,
        timeout=WAIT_SECONDS,
        # Its pauses between tries double, and would keep a campaign shut for minutes after the server was back.
        reconnect_timeout=2,
    )
    pool.require_server()
    datastore: Any = PostgresDatastore("", "", "", "", "", originator_id_type="text")
    datastore.pool = pool
    atexit.register(datastore.close)
    return datastore  # type: ignore[no-any-return]


def _configure(connection: psycopg.Connection[Any]) -> None:
    connection.autocommit = True
    # Whatever the database's default: a writer that waited for the lock must see what was written meanwhile.
    connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
    connection.execute("SET idle_in_transaction_session_timeout = 0")
