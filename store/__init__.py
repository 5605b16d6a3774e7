"""Where a campaign is kept: a SQLite file, or tables in a PostgreSQL database."""

from contextlib import AbstractContextManager
from os import PathLike, fspath
from os.path import lexists
from types import ModuleType

from .recorder import Recorder
from .urls import is_url

Address = str | PathLike[str]


def is_database(address: Address) -> bool:
    return is_url(fspath(address)) and not lexists(address)


def open_store(address: Address) -> Recorder:
    store: Recorder = _backend(address).opened(fspath(address))
    return store


def new_store(address: Address) -> AbstractContextManager[Recorder]:
    """An empty store, which comes to be at that address only if the block ends well. It never overwrites."""
    made: AbstractContextManager[Recorder] = _backend(address).created(fspath(address))
    return made


def _backend(address: Address) -> ModuleType:
    if is_database(address):
        from . import postgres

        return postgres
    from . import sqlite

    return sqlite
