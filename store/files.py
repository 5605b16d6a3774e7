"""Reading and writing files, so that every failure is a sentence and no file is ever left half written."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from letopis.domain.core import limits
from letopis.domain.core.errors import StoreError
from letopis.domain.core.text import Text

File = str | PathLike[str]

STANDARD_STREAM = "-"
# SQLite's application id.
CAMPAIGN_MARK = b"LTPS"

NO_ROOM = Text("{name}: the disk is full; free some space", "{name}: на диске нет места; освободите его")
FORBIDDEN = Text(
    "{name}: no permission, or it is read-only; check the file and its folder",
    "{name}: нет прав или разрешено только чтение; проверьте файл и папку",
)
FAILURES = {
    errno.ENOENT: Text("{name}: there is no such file or folder", "{name}: такого файла или папки нет"),
    errno.EISDIR: Text("{name} is a folder; name a file", "{name} — папка; укажите файл"),
    errno.ENOTDIR: Text("{name}: a file stands where a folder should", "{name}: на месте папки стоит файл"),
    errno.EPIPE: Text("{name} was closed before all was written", "{name} закрыт раньше, чем всё было записано"),
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), NO_ROOM),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), FORBIDDEN),
}
FAILED = Text("{name}: {cause}", "{name}: {cause}")
IS_A_CAMPAIGN = Text(
    "{name} is a campaign, and is never overwritten; choose another name",
    "{name} — кампания, её перезаписывать нельзя; выберите другое имя",
)


@contextmanager
def failing(name: File) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        failure = FAILURES.get(error.errno or 0, FAILED)
        raise StoreError(failure(name=os.fspath(name), cause=error.strerror or str(error))) from None


@contextmanager
def reading(file: File) -> Iterator[BinaryIO]:
    with failing(file):
        if file == STANDARD_STREAM:
            yield sys.stdin.buffer
        else:
            with Path(file).open("rb") as stream:
                yield stream


def typed_file(file: File) -> bytes:
    """A sheet or a setup. One byte past the limit is enough to refuse it."""
    with reading(file) as stream:
        return stream.read(limits.FILE_BYTES + 1)


def same_file(one: File, other: File) -> bool:
    return Path(one).is_file() and Path(other).is_file() and Path(one).samefile(other)


def is_campaign(file: File) -> bool:
    import sqlite3

    with failing(file):
        # Reading the header of a pipe would eat it. Closing a file would end this process's SQLite locks on it.
        if file == STANDARD_STREAM or (Path(file).stat() and not Path(file).is_file()):
            return False
        if not os.access(file, os.R_OK):
            raise PermissionError(errno.EACCES, "")
    try:
        connection = sqlite3.connect(f"{Path(file).absolute().as_uri()}?immutable=1", uri=True)
        try:
            connection.execute("PRAGMA writable_schema = ON")
            return bool(connection.execute("PRAGMA application_id").fetchone()[0] == int.from_bytes(CAMPAIGN_MARK))
        finally:
            connection.close()
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_CORRUPT


@contextmanager
def beside(file: File, mode: int = 0o600) -> Iterator[Path]:
    """An empty draft in the file's own folder, from where it can be put in place at one stroke."""
    draft = Path(file).with_name(f".letopis-{os.urandom(8).hex()}.tmp")
    draft.touch(mode, exist_ok=False)
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)
        draft.with_name(f"{draft.name}-journal").unlink(missing_ok=True)


def write_whole(file: File, chunks: Iterable[bytes]) -> None:
    with failing(file):
        if file == STANDARD_STREAM:
            sys.stdout.buffer.writelines(chunks)
            sys.stdout.buffer.flush()
        elif Path(file).exists() and not Path(file).is_file():
            # A device or a pipe must be written to, never replaced.
            with Path(file).open("wb") as stream:
                stream.writelines(chunks)
        elif Path(file).exists() and is_campaign(file):
            raise StoreError(IS_A_CAMPAIGN(name=os.fspath(file)))
        else:
            _replace(Path(file).resolve(), chunks)


def _replace(path: Path, chunks: Iterable[bytes]) -> None:
    with beside(path, 0o666) as draft:
        with draft.open("wb") as stream:
            stream.writelines(chunks)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
