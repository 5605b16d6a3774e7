"""Log files and extracts: JSON Lines, with a header, one event a line, and a trailer."""

import codecs
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import islice
from os import fspath
from typing import Any, BinaryIO

import orjson

from letopis.domain.common.running.campaign import FORMAT
from letopis.domain.core import limits
from letopis.domain.core.errors import AuditFailed, StoreError
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.models import Json
from letopis.domain.core.text import Text
from letopis.projections.sight import may_see

from .chains import digest, extract_link
from .files import File, reading
from .index import require_known_format
from .recorder import PAGE, Recorder
from .records import Record, Unreadable, audience_of
from .sqlite import scratch

BODY = b'"body":'
# An envelope may list every country.
LINE_BYTES = limits.EVENT_BYTES + 300_000
TYPES = (int, str, int, str, str, str, str, int, int, bytes)

NOT_A_LOG = Text(
    "{name} is not a campaign, a log or an extract; check the name",
    "{name} — не кампания, не журнал и не выписка; проверьте имя файла",
)
CUT_SHORT = Text(
    "{name} is cut short after line {line:plain}: it has no trailer; export or download it again",
    "{name} оборван после строки {line:plain}: нет завершающей строки; выгрузите или скачайте его заново",
)
BAD_LINE = Text(
    "{name}, line {line:plain}: this is not an event; the file is damaged, changed or cut short",
    "{name}, строка {line:plain}: это не событие; файл повреждён, изменён или оборван",
)
TOO_LONG = Text(
    "{name}, line {line:plain}: an event may have at most {most} bytes",
    "{name}, строка {line:plain}: событие не может быть длиннее {most} байт",
)
OUT_OF_PLACE = Text(
    "{name}, line {line:plain} (turn {turn:plain}): event {expected:plain} should stand here, not {found:plain}; "
    "an event was dropped, added or moved",
    "{name}, строка {line:plain} (ход {turn:plain}): здесь должно стоять событие {expected:plain}, а не {found:plain}; "
    "событие удалено, добавлено или переставлено",
)
CHANGED = Text(
    "{name}, line {line:plain}: it is not as it was exported",
    "{name}, строка {line:plain}: она изменена после выгрузки",
)
WRONG_TRAILER = Text(
    "{name}, line {line:plain}: the trailer does not match the lines before it; the file was changed",
    "{name}, строка {line:plain}: завершающая строка не сходится с предыдущими; файл изменён",
)


def lines(records: Iterable[Record], viewer: str, format: int) -> Iterator[bytes]:
    """The whole log for the GM, else that viewer's extract."""
    running, count = sha256(), 0
    for line in _lines(records, viewer, format):
        running.update(line + b"\n")
        count += 1
        yield line + b"\n"
    yield _trailer(count, running.hexdigest()) + b"\n"


def load(file: File) -> Recorder:
    """Read a file into a scratch store. What its hashes say is left to an audit, which can name the place."""
    with reading(file) as stream:
        first = stream.readline(1_000).removeprefix(codecs.BOM_UTF8).strip()
        viewer = _viewer(fspath(file), first)
        store = scratch(fspath(file))
        store.viewer, store.header = viewer, first
        with store.transaction(commit=True):
            store.set_format(_parsed(first)["format"])
            records = _records(stream, store)
            while page := list(islice(records, PAGE)):
                store.insert_events(page)
        return store


def _lines(records: Iterable[Record], viewer: str, format: int) -> Iterator[bytes]:
    yield (header := _header(viewer, format))
    if viewer == GM:
        yield from (_line(record, GM) for record in records)
        return
    link = digest("", header)
    for record in records:
        if may_see(viewer, audience_of(record.audience)):
            # Who else was told is itself a secret.
            audience = PUBLIC if record.audience == PUBLIC else viewer
            link = extract_link(link, audience, record.body)
            yield _line(record._replace(audience=audience, hash=link), viewer)


def _header(viewer: str, format: object) -> bytes:
    return orjson.dumps({"letopis": "log" if viewer == GM else "extract", "format": format, "viewer": viewer})


def _line(record: Record, viewer: str) -> bytes:
    number, aggregate, version, time, audience, hash, *_, body = record
    envelope: Json = (
        {"number": number, "aggregate": aggregate, "version": version, "time": time} if viewer == GM else {}
    )
    envelope |= {"audience": audience_of(audience), "hash": hash}
    return b"%s,%s%s}" % (orjson.dumps(envelope)[:-1], BODY, body)


def _trailer(count: int, hash: str) -> bytes:
    return orjson.dumps({"lines": count, "hash": hash})


def _viewer(name: str, line: bytes) -> str:
    header = _parsed(line)
    if "letopis" not in header:
        # A file that only lost its header has been tampered with. Any other is simply the wrong file.
        raise (
            Unreadable(BAD_LINE(name=name, line=1))
            if b'"format"' in line or b'"audience"' in line
            else StoreError(NOT_A_LOG(name=name))
        )
    format, viewer = header.get("format"), header.get("viewer")
    if type(format) is int:
        require_known_format(format)
    if format not in range(1, FORMAT + 1) or not isinstance(viewer, str) or header != _parsed(_header(viewer, format)):
        raise Unreadable(CHANGED(name=name, line=1))
    return viewer


def _records(stream: BinaryIO, store: Recorder) -> Iterator[Record]:
    running, at = sha256(store.header + b"\n"), 1
    while line := stream.readline(LINE_BYTES):
        at += 1
        if len(line) >= LINE_BYTES:
            raise StoreError(TOO_LONG(name=store.name, line=at, most=limits.EVENT_BYTES))
        line = line.rstrip(b"\r\n")
        if BODY not in line and "lines" in _parsed(line):
            if line != _trailer(at - 1, running.hexdigest()) or stream.read(LINE_BYTES).strip():
                store.flaw = store.flaw or AuditFailed(WRONG_TRAILER(name=store.name, line=at))
            return
        record = _record(line, at, store)
        if not store.flaw and line != _line(record, store.viewer):
            store.flaw = AuditFailed(CHANGED(name=store.name, line=at))
        running.update(line + b"\n")
        yield record
    raise Unreadable(CUT_SHORT(name=store.name, line=at))


def _record(line: bytes, at: int, store: Recorder) -> Record:
    try:
        envelope, body, written = _opened(line)
        whole = store.viewer == GM
        place = (
            (envelope[key] for key in ("number", "aggregate", "version", "time")) if whole else (at - 1, "", at - 1, "")
        )
        labels = (body["topic"], body["turn"], body["attempt"])
        record = Record._make((*place, ",".join(envelope["audience"]), envelope["hash"], *labels, written))
        if tuple(map(type, record)) != TYPES or max(map(abs, (record.version, record.turn, record.attempt))) > 2**53:
            raise TypeError
    except (ValueError, TypeError, KeyError):
        raise Unreadable(BAD_LINE(name=store.name, line=at)) from None
    if record.number != at - 1:
        raise AuditFailed(
            OUT_OF_PLACE(name=store.name, line=at, turn=record.turn, expected=at - 1, found=record.number)
        )
    return record


def _opened(line: bytes) -> tuple[Any, Any, bytes]:
    """A line's envelope, its body, and that body's very bytes."""
    envelope, _, rest = line.partition(BODY)
    try:
        return orjson.loads(envelope + BODY + b"0}"), orjson.loads(rest[:-1]), rest[:-1]
    except ValueError:
        # Another program wrote it anew. It will fail its hash, but can still be read and compared.
        whole = orjson.loads(line)
        return whole, whole["body"], orjson.dumps(whole["body"])


def _parsed(line: bytes) -> Json:
    try:
        parsed = orjson.loads(line)
    except ValueError:
        return {}
    return parsed if isinstance(parsed, dict) else {}
