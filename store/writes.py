"""Whether a campaign has been written to, so that a failure can say what it left behind."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass
class Writes:
    stored: bool = False
    # A commit began, and was not seen to end.
    in_doubt: bool = False


_watched: ContextVar[Writes | None] = ContextVar("writes", default=None)


@contextmanager
def watching() -> Iterator[Writes]:
    token = _watched.set(writes := Writes())
    try:
        yield writes
    finally:
        _watched.reset(token)


def committing() -> None:
    if writes := _watched.get():
        writes.in_doubt = True


def committed() -> None:
    if writes := _watched.get():
        writes.stored, writes.in_doubt = True, False
