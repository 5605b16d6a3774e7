"""What every command gives back: data for programs, and the same as a document for people."""

import json
from collections.abc import Callable, Mapping
from typing import Any

import orjson

from .document import Document


class Answer(dict[str, Any]):
    """A dict with the keys that `--format json` prints."""

    def __init__(self, data: Mapping[str, Any], document: Callable[[], Document]) -> None:
        super().__init__(data)
        self.document = document

    def posts(self, format: str = "text") -> list[str]:
        """As people read it: one post, or as many as the platform's limit calls for."""
        from .formats import posts

        return posts(self.document(), format)


def json_bytes(data: object) -> bytes:
    """What a program gets, from the command line or the web."""
    options = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
    try:
        return orjson.dumps(data, option=options)
    except TypeError:
        # A file's name need not be UTF-8, but JSON must.
        return orjson.dumps(json.loads(json.dumps(data, ensure_ascii=False).encode(errors="replace")), option=options)
