"""Printing answers, errors and progress."""

import errno
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from typing import TextIO, TypeVar

from letopis.replay import AuditFailed, Campaign, LetopisError, Refused, StoreError, UsageError
from letopis.replay.front import (
    Answer,
    Formatter,
    Language,
    Progress,
    ReadOnlyCampaign,
    Repeated,
    Text,
    failing,
    json_bytes,
    write_whole,
)

Opened = TypeVar("Opened", bound=ReadOnlyCampaign)

REFUSED, AUDIT_FAILED = 3, 4
EXIT_CODES = {StoreError: 1, UsageError: 2, Refused: REFUSED, AuditFailed: AUDIT_FAILED}
REPEATED = Text(
    "this was already done, and is not done again. Here is the answer that it got then.",
    "это уже было сделано и второй раз не выполняется. Вот тогдашний ответ.",
)
UNPRINTED = Text("{failure}. Only the printing failed", "{failure}. Не удалась только печать")

# The language that the command last spoke, for a fault that nobody foresaw.
spoken: ContextVar[Language] = ContextVar("spoken", default="en")
# The file that `--out` named, and what has been printed to it.
_out: ContextVar[tuple[str, list[bytes]] | None] = ContextVar("out", default=None)


class Stop(Exception):
    """An error, already put into words."""

    def __init__(self, sentence: str, code: int) -> None:
        super().__init__(sentence)
        self.code = code


def stop(error: LetopisError, language: Language | None, source: ReadOnlyCampaign | None = None) -> Stop:
    code = next(code for kind, code in EXIT_CODES.items() if isinstance(error, kind))
    return Stop(
        source.say(error.message) if source else Formatter(language or error.language or "en")(error.message), code
    )


def complain(end: Stop) -> int:
    if sentence := str(end):
        warn(sentence if sentence.endswith((".", "?")) else f"{sentence}.")
    return end.code


def warn(sentence: str) -> None:
    from letopis.replay.front.pages import harmless

    with suppress(OSError):
        _write(sys.stderr, f"letopis: {harmless(sentence)}\n".encode(errors="replace"))


@contextmanager
def speaking(language: Language | None) -> Iterator[None]:
    """Errors inside it are told in that language."""
    spoken.set(language or spoken.get())
    try:
        yield
    except LetopisError as error:
        raise stop(error, language) from None


@contextmanager
def using(opening: Callable[[], Opened], language: Language | None) -> Iterator[Opened]:
    """Errors inside it are told in the campaign's language, with its countries' names."""
    with speaking(language), opening() as source:
        spoken.set(source.language)
        try:
            yield source
        except LetopisError as error:
            raise stop(error, language, source) from None


def campaign(game: str, language: Language | None) -> AbstractContextManager[Campaign]:
    return using(lambda: Campaign.open(game, language), language)


def read_only(source: str, language: Language | None) -> AbstractContextManager[ReadOnlyCampaign]:
    return using(lambda: Campaign.read(source, language), language)


def show(answer: Answer, format: str, stream: TextIO | None = None) -> None:
    if isinstance(answer, Repeated):
        warn(REPEATED.into(spoken.get()))
    if format == "json":
        show_json(answer)
    else:
        show_posts(answer.posts(format), stream)


def show_json(data: object) -> None:
    write(json_bytes(data))


def show_posts(posts: Sequence[str], stream: TextIO | None = None) -> None:
    """Each post of a long report is pasted by itself, so a line marks where to cut."""
    cuts = [f"\n──── ✂ {number}/{len(posts)} ────\n\n" if number > 1 else "" for number in range(1, len(posts) + 1)]
    write("".join(f"{cut}{post}\n" for cut, post in zip(cuts, posts, strict=True)).encode(errors="replace"), stream)


@contextmanager
def printing_to(file: str) -> Iterator[None]:
    """Every document goes there, a refusal too, so that an older receipt is not left in its place."""
    token = _out.set((file, []))
    try:
        yield
    finally:
        _out.reset(token)


def write(data: bytes, stream: TextIO | None = None) -> None:
    try:
        if out := _out.get():
            file, printed = out
            printed.append(data)
            write_whole(file, printed)
        else:
            _print(data, stream)
    except StoreError as failure:
        raise StoreError(UNPRINTED(failure=failure.message)) from None


def is_printing_to_file() -> bool:
    return _out.get() is not None


def _print(data: bytes, stream: TextIO | None) -> None:
    try:
        with failing("stdout"):
            _write(stream or sys.stdout, data)
    except StoreError:
        abandon_stdout()
        raise


def abandon_stdout() -> None:
    """Else Python would try to flush it again on the way out, and print a traceback."""
    with suppress(OSError, ValueError):
        if sys.stdout:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    """On standard error, and only if a person is watching it."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    # It is drawn without a thread of its own, beside which no work could be forked.
    with Bar(
        console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False, redirect_stderr=False
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)


def _write(stream: TextIO | None, data: bytes) -> None:
    """A file or a pipe gets the very bytes, with no line ends changed."""
    if stream is None:
        raise OSError(errno.EBADF, "")
    stream.flush()
    if stream.isatty() or not hasattr(stream, "buffer"):
        stream.write(data.decode())
    else:
        stream.buffer.write(data)
    stream.flush()
