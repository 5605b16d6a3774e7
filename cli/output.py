"""Printing answers, errors and progress."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import TextIO, TypeVar

from letopis.replay import AuditFailed, Campaign, LetopisError, Refused, StoreError, UsageError
from letopis.replay.front import Answer, Formatter, Language, Progress, ReadOnlyCampaign, Text, failing, json_bytes

Opened = TypeVar("Opened", bound=ReadOnlyCampaign)

REFUSED, AUDIT_FAILED = 3, 4
EXIT_CODES = {StoreError: 1, UsageError: 2, Refused: REFUSED, AuditFailed: AUDIT_FAILED}
UNPRINTED = Text(
    "{failure}. Only the printing failed: what the command stored is stored",
    "{failure}. Не удалась только печать: всё, что команда записала, сохранено",
)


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
    try:
        yield
    except LetopisError as error:
        raise stop(error, language) from None


@contextmanager
def using(opening: Callable[[], Opened], language: Language | None) -> Iterator[Opened]:
    """Errors inside it are told in the campaign's language, with its countries' names."""
    with speaking(language), opening() as source:
        try:
            yield source
        except LetopisError as error:
            raise stop(error, language, source) from None


def campaign(game: str, language: Language | None) -> AbstractContextManager[Campaign]:
    return using(lambda: Campaign.open(game, language), language)


def read_only(source: str, language: Language | None) -> AbstractContextManager[ReadOnlyCampaign]:
    return using(lambda: Campaign.read(source, language), language)


def show(answer: Answer, format: str, stream: TextIO | None = None) -> None:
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


def write(data: bytes, stream: TextIO | None = None) -> None:
    try:
        with failing("stdout"):
            _write(stream or sys.stdout, data)
    except StoreError as failure:
        abandon_stdout()
        raise StoreError(UNPRINTED(failure=failure.message)) from None


def abandon_stdout() -> None:
    """Else Python would try to flush it again on the way out, and print a traceback."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    """On standard error, and only if a person is watching it."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    with Bar(console=Console(stderr=True), transient=True, redirect_stdout=False, redirect_stderr=False) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _write(stream: TextIO, data: bytes) -> None:
    """A file or a pipe gets UTF-8 whatever the locale. A terminal gets what it can show."""
    stream.flush()
    if stream.isatty() or not hasattr(stream, "buffer"):
        encoding = stream.encoding or "utf-8"
        stream.write(data.decode().encode(encoding, "replace").decode(encoding))
    else:
        stream.buffer.write(data)
    stream.flush()
