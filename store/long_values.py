"""A long text or list is kept once, however many snapshots hold it. A snapshot has its hash in its place."""

import re
from collections.abc import Mapping
from hashlib import blake2b

from letopis.domain.core.regex import regex

# The values' rows of the table of snapshots have this in place of a fingerprint.
SHELF = "(long values)"

# Any run of bytes can be put back, so it does no harm if a match is not quite a JSON value.
LONG = regex(rb'"(?:[^"\\]|\\.){200,}+"|(?:"[a-z_]++",){200,}+')
# JSON has no zero byte.
REFERENCE = regex(rb"\0([0-9a-f]{32})")
# The checksum that a snapshot's part begins with.
HEAD = 4


def taken_out(part: bytes, shelf: dict[str, bytes]) -> bytes:
    """The part without its long values, which go on the shelf."""

    def reference(found: re.Match[bytes]) -> bytes:
        key = blake2b(found[0], digest_size=16).hexdigest()
        shelf[key] = found[0]
        return b"\0" + key.encode()

    return part[:HEAD] + LONG.sub(reference, part[HEAD:])


def keys_in(part: object) -> list[str]:
    if not isinstance(part, bytes) or part.find(0, HEAD) < 0:
        return []
    return [key.decode() for key in REFERENCE.findall(part, HEAD)]


def put_back(part: bytes, shelf: Mapping[str, object]) -> bytes:
    """If a value is lost or damaged, the part fails its checksum."""

    def value(found: re.Match[bytes]) -> bytes:
        kept = shelf.get(found[1].decode())
        return kept if isinstance(kept, bytes) else b""

    return part[:HEAD] + REFERENCE.sub(value, part[HEAD:]) if keys_in(part) else part
