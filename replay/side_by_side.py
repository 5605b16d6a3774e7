"""Doing independent pieces of work at once, each but the first in a forked process."""

import gc
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import BinaryIO, TypeVar

Result = TypeVar("Result")


def workers() -> int:
    """Only a fork starts quickly enough to help, and it is safe only on Linux, in a process with one thread."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return len(os.sched_getaffinity(0))


def side_by_side(pieces: Sequence[Callable[[], Result]]) -> list[Result] | None:
    """Their results, or None if a forked piece failed in any way."""
    with ExitStack() as stack:
        try:
            pipes = [_forked(piece, stack) for piece in pieces[1:]]
        except OSError:
            return None
        first = pieces[0]()
        sent = [pipe.read() for pipe in pipes]
    return [first, *map(pickle.loads, sent)] if all(sent) else None


def _forked(piece: Callable[[], object], stack: ExitStack) -> BinaryIO:
    reading, writing = os.pipe()
    pipe = stack.enter_context(os.fdopen(reading, "rb"))
    with os.fdopen(writing, "wb") as result:
        if child := os.fork():
            stack.callback(_end, child)
            return pipe
        try:
            # The collector would touch, and so copy, every object of the parent's.
            gc.freeze()
            result.write(pickle.dumps(piece()))
            result.close()
        finally:
            # Nothing of the parent's may be flushed or closed from here.
            os._exit(0)


def _end(child: int) -> None:
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
