"""What every command gives back: data for programs, and the same as a document for people."""

import json
import zlib
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, Self

import orjson

from . import document as parts
from .document import Document

# In bytes, once it is packed.
LONG_ANSWER = 16_000
PARTS = {name: part for name, part in vars(parts).items() if isinstance(part, type) and is_dataclass(part)}


class Answer(dict[str, Any]):
    """A dict with the keys that `--format json` prints."""

    def __init__(self, data: Mapping[str, Any], document: Callable[[], Document]) -> None:
        super().__init__(data)
        self.document = document

    def posts(self, format: str = "text") -> list[str]:
        """As people read it: one post, or as many as the platform's limit calls for."""
        from .formats import posts

        return posts(self.document(), format)


class Repeated(Answer):
    """What a request was answered when it was carried out. Now that it has come again, nothing was done."""

    @staticmethod
    def packed(answer: Answer) -> bytes:
        return zlib.compress(json.dumps([answer, answer.document()], default=_flat).encode())

    @classmethod
    def abridged(cls, answer: Answer) -> bytes:
        """Each piece's receipt lists the whole sheet again, so a long one is kept without its lists."""
        if len(whole := cls.packed(answer)) <= LONG_ANSWER:
            return whole
        data: dict[str, Any] = {key: [] if isinstance(value, list) else value for key, value in answer.items()}
        document = answer.document()
        return cls.packed(Answer(data | {"abridged": True}, lambda: replace(document, chapters=[])))

    @classmethod
    def unpacked(cls, packed: bytes) -> Self:
        data, told = json.loads(zlib.decompress(packed))
        return cls(data, lambda: _built(told))


def _flat(part: Any) -> dict[str, Any]:
    """Only reports have a picture to draw later, and they are no write's answer."""
    values = {field.name: getattr(part, field.name) for field in fields(part)}
    return {"": type(part).__name__} | {name: value for name, value in values.items() if not callable(value)}


def _built(flat: Any) -> Any:
    if isinstance(flat, dict):
        return PARTS[flat[""]](**{name: _built(value) for name, value in flat.items() if name})
    return [_built(item) for item in flat] if isinstance(flat, list) else flat


def json_bytes(data: object) -> bytes:
    """What a program gets, from the command line or the web."""
    options = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
    try:
        return orjson.dumps(data, option=options)
    except TypeError:
        # A file's name need not be UTF-8, but JSON must.
        return orjson.dumps(json.loads(json.dumps(data, ensure_ascii=False).encode(errors="replace")), option=options)
