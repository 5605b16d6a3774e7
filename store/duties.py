"""Work on a campaign that only one process may do. The claim to it ends with that process, however that ends."""

import hashlib
import sqlite3
from pathlib import Path
from typing import Any

from letopis.domain.core.errors import StoreError
from letopis.domain.core.text import Text

from . import is_database
from .urls import split_url

UNCLAIMED = Text("a lock beside the campaign could not be taken", "не удалось взять блокировку рядом с кампанией")


class Duty:
    """For a file it is SQLite's lock on an empty file beside it, and on PostgreSQL an advisory lock."""

    def __init__(self, connection: Any, failure: type[Exception]) -> None:
        self._connection, self._failure = connection, failure

    @classmethod
    def claim(cls, address: str, name: str) -> "Duty | None":
        """None if another process has it."""
        return _in_postgres(address, name) if is_database(address) else _beside(Path(address).resolve(), name)

    def holds(self) -> bool:
        try:
            self._connection.execute("SELECT 1")
        except self._failure:
            return False
        return True

    def give_up(self) -> None:
        self._connection.close()


def _beside(file: Path, name: str) -> Duty | None:
    try:
        lock = sqlite3.connect(file.with_name(f".{file.name}.{name}.lock"), timeout=0, check_same_thread=False)
    except sqlite3.Error:
        raise StoreError(UNCLAIMED()) from None
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        return None
    return Duty(lock, sqlite3.Error)


def _in_postgres(url: str, name: str) -> Duty | None:
    import psycopg

    from .postgres_pool import DEFAULTS, settings_of

    campaign, database = split_url(url)
    key = int.from_bytes(hashlib.sha256(f"letopis/{campaign}/{name}".encode()).digest()[:7], "big")
    settings: dict[str, Any] = DEFAULTS | settings_of(database)
    try:
        connection = psycopg.connect(autocommit=True, **settings)
        if connection.execute("SELECT pg_try_advisory_lock(%s)", [key]).fetchone() == (True,):
            return Duty(connection, psycopg.Error)
    except psycopg.Error:
        raise StoreError(UNCLAIMED()) from None
    connection.close()
    return None
