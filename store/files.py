"""Reading and writing files, so that every failure is a sentence and no file is ever left half written."""

import errno
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from os import PathLike
from pathlib import Path, PurePath
from typing import BinaryIO, TextIO
from urllib.parse import quote

from letopis.domain.core import limits
from letopis.domain.core.errors import StoreError
from letopis.domain.core.regex import regex
from letopis.domain.core.text import Text

from .urls import shown

File = str | PathLike[str]

STANDARD_STREAM = "-"
# SQLite's application id, and its place in the file.
CAMPAIGN_MARK, MARK_AT = b"LTPS", 68
DEVICE = regex("con|prn|aux|nul|(com|lpt)[0-9]")

NO_ROOM = Text("{name}: the disk is full; free some space", "{name}: на диске нет места; освободите его")
FORBIDDEN = Text(
    "{name}: no permission, or it is read-only; check the file and its folder, and close any program that has it open",
    "{name}: нет прав или разрешено только чтение; проверьте файл и папку и закройте программу, в которой он открыт",
)
FAILURES = {
    errno.ENOENT: Text("{name}: there is no such file or folder", "{name}: такого файла или папки нет"),
    errno.EISDIR: Text("{name} is a folder; name a file", "{name} — папка; укажите файл"),
    errno.ENOTDIR: Text("{name}: a file stands where a folder should", "{name}: на месте папки стоит файл"),
    errno.EPIPE: Text("{name} was closed before all was written", "{name} закрыт раньше, чем всё было записано"),
    errno.EBADF: Text("{name} is closed", "{name} закрыт"),
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), NO_ROOM),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), FORBIDDEN),
}
FAILED = Text("{name}: {cause}", "{name}: {cause}")
UNCHECKED = Text(
    "{name} could not be opened to see whether it is a campaign ({cause}), so it is left as it is; check that it can "
    "be reached, and that no other program holds it",
    "{name} не удалось открыть и проверить, кампания ли это ({cause}), поэтому файл не тронут; проверьте, доступен ли "
    "он и не занят ли другой программой",
)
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
        raise StoreError(failure(name=shown(os.fspath(name)), cause=error.strerror or str(error))) from None


@contextmanager
def reading(file: File) -> Iterator[BinaryIO]:
    with failing(file):
        if file == STANDARD_STREAM:
            yield _bytes_of(sys.stdin)
        else:
            with Path(file).open("rb") as stream:
                yield stream


def typed_file(file: File, most: int = limits.FILE_BYTES) -> bytes:
    """A sheet or a setup. One byte past the limit is enough to refuse it."""
    with reading(file) as stream:
        return stream.read(most + 1)


def same_file(one: File, other: File) -> bool:
    try:
        return Path(one).is_file() and Path(one).samefile(other)
    except (OSError, ValueError):
        return False


def folder_name(id: str) -> str:
    """Windows keeps some names for devices. Folders get sent there from anywhere, and no id begins with _."""
    return f"_{id}" if DEVICE.fullmatch(id) else id


def sqlite_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a network share's //host stays in the path."""
    return f"file://{'' if path.as_posix().startswith('/') else '/'}{quote(os.fsencode(path.as_posix()), safe='/:')}"


def is_campaign(file: File) -> bool:
    """A damaged campaign is one too. If there is no telling, it fails."""
    import sqlite3

    with failing(file):
        # Reading the header of a pipe would eat it. Closing a file would end this process's SQLite locks on it.
        if file == STANDARD_STREAM or not stat.S_ISREG(Path(file).stat().st_mode):
            return False
        if not os.access(file, os.R_OK):
            raise PermissionError(errno.EACCES, "")
    try:
        with closing(sqlite3.connect(f"{sqlite_uri(Path(file).absolute())}?immutable=1", uri=True)) as connection:
            connection.execute("PRAGMA writable_schema = ON")
            return bool(connection.execute("PRAGMA application_id").fetchone()[0] == int.from_bytes(CAMPAIGN_MARK))
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", None)
        if code not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise StoreError(UNCHECKED(name=os.fspath(file), cause=str(error))) from None
    return code == sqlite3.SQLITE_CORRUPT or _bears_the_mark(file)


def _bears_the_mark(file: File) -> bool:
    with reading(file) as stream:
        header = stream.read(MARK_AT + len(CAMPAIGN_MARK))
    # A text might have those letters there, but it has no zeros.
    return header[MARK_AT:] == CAMPAIGN_MARK and b"\0" in header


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


def require_writable(file: File) -> None:
    """Fail now as `write_whole` would fail later."""
    with failing(file):
        if Path(file).is_dir():
            raise IsADirectoryError(errno.EISDIR, "")
        if file != STANDARD_STREAM and not _is_device(file):
            _require_no_campaign(file)
            with beside(Path(file).resolve()):
                pass


def write_whole(file: File, chunks: Iterable[bytes], *, durable: bool = True) -> None:
    """A file that can be made again need not be durable, which means waiting for the disk."""
    with failing(file):
        if file == STANDARD_STREAM:
            _bytes_of(sys.stdout).writelines(chunks)
            sys.stdout.buffer.flush()
        elif _is_device(file):
            with Path(file).open("wb") as stream:
                stream.writelines(chunks)
        else:
            _require_no_campaign(file)
            _replace(Path(file).resolve(), chunks, durable)


def _bytes_of(stream: TextIO | None) -> BinaryIO:
    """Python gives None for a standard stream that was closed before it began."""
    if stream is None:
        raise OSError(errno.EBADF, "")
    return stream.buffer


def _is_device(file: File) -> bool:
    """A device or a pipe must be written to, never replaced."""
    try:
        return not stat.S_ISREG(Path(file).stat().st_mode)
    except FileNotFoundError:
        return False


def _require_no_campaign(file: File) -> None:
    if Path(file).exists() and is_campaign(file):
        raise StoreError(IS_A_CAMPAIGN(name=os.fspath(file)))


def _replace(path: Path, chunks: Iterable[bytes], durable: bool) -> None:
    with beside(path, 0o666) as draft:
        with draft.open("wb") as stream:
            stream.writelines(chunks)
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
        draft.replace(path)
