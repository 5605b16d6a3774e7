"""No retry makes a write twice.

A caller names its request with a key. The answer is stored under that key in the very transaction of the write, so
either both are there or neither is. A request that comes again gets that answer, and nothing is done.
"""

import hashlib
import inspect
from collections.abc import Callable
from contextlib import ExitStack
from contextvars import ContextVar
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from letopis.domain.core.errors import Refused, UsageError
from letopis.domain.core.text import Text
from letopis.projections.answers import Answer, Repeated
from letopis.store.recorder import Recorder

from .expecting import ANYTHING, Expected

# A retry may have looked at the game again, and is the same request all the same.
NOT_THE_REQUEST = ("self", "expected", "progress", "allowance")

KEY_TAKEN = Text(
    "this key was already used for another request, so nothing was done; give each new request a key of its own",
    "этот ключ уже использован для другого запроса, поэтому ничего не сделано; каждому новому запросу нужен свой ключ",
)


class HasStore(Protocol):
    _store: Recorder


Handle = TypeVar("Handle", bound=HasStore)
Arguments = ParamSpec("Arguments")


def once(command: Callable[Concatenate[Handle, Arguments], Answer]) -> Callable[Concatenate[Handle, Arguments], Answer]:
    """For a method of Campaign that writes, and takes `expected`. It needs to know nothing of keys."""

    @wraps(command)
    def keyed(self: Handle, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        expected = kwargs.get("expected", ANYTHING)
        if not isinstance(expected, Expected) or not expected.key or kwargs.get("dry_run"):
            return command(self, *args, **kwargs)
        given = inspect.signature(command).bind(self, *args, **kwargs)
        given.apply_defaults()
        asked = [value for name, value in given.arguments.items() if name not in NOT_THE_REQUEST]
        pack = Repeated.abridged if kwargs.get("add") else Repeated.packed
        request = _Request(self._store, _digest(expected.key), _digest([command.__name__, *asked]), pack)
        return request.answer(lambda: command(self, *args, **kwargs))

    return keyed


def before_writing() -> None:
    """Every step calls this. The lock is taken no sooner, as a long sheet is judged without it."""
    if request := _in_hand.get():
        request.lock()


class _Answered(Exception):
    def __init__(self, first: Answer) -> None:
        self.first = first


class _Request:
    def __init__(self, store: Recorder, key: str, digest: str, pack: Callable[[Answer], bytes]) -> None:
        self.store, self.key, self.digest, self._pack = store, key, digest, pack
        self._transaction = ExitStack()
        self._locked = False

    def answer(self, command: Callable[[], Answer]) -> Answer:
        token = _in_hand.set(self)
        try:
            with self._transaction:
                return self._first_time(command)
        except _Answered as answered:
            return answered.first
        finally:
            _in_hand.reset(token)

    def lock(self) -> None:
        """From here until the answer is stored, all steps are one transaction."""
        if self._locked:
            return
        self._transaction.enter_context(self.store.writing())
        self._locked = True
        if kept := self.store.answer(self.key):
            digest, packed = kept
            raise _Answered(Repeated.unpacked(packed)) if digest == self.digest else Refused(KEY_TAKEN())

    def _first_time(self, command: Callable[[], Answer]) -> Answer:
        try:
            answer = command()
        except (Refused, UsageError):
            # The game may refuse a request just because it has already carried it out.
            self.lock()
            raise
        self.lock()
        self.store.keep_answer(self.key, self.digest, self._pack(answer))
        return answer


_in_hand: ContextVar[_Request | None] = ContextVar("request", default=None)


def _digest(value: Any) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()
