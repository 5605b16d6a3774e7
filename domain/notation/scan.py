"""A line's tokens, what each may mean, and how many more steps may be spent on parsing it."""

from bisect import bisect_left
from collections.abc import Collection, Hashable
from dataclasses import dataclass
from typing import Any, Protocol

from ..core.text import Message
from .names import Names
from .tables import Notation
from .tokens import DASH, HYPHEN, MARK, WORD, Token, tokenize

END = "<end>"
_AT_THE_END = frozenset([END])
_JOINERS = (":", DASH, HYPHEN, "=", "|", "→")

# A key of an order with its value, and the place where a pattern's match ends with all that it bound.
Bind = tuple[str, Hashable]
Match = tuple[int, tuple[Bind, ...]]
Values = list[tuple[int, Hashable]]


@dataclass(frozen=True, eq=False)
class Doubt:
    """Stands for a value that cannot be taken. It becomes a question if the rest of its reading holds."""

    message: Message
    # What it may be.
    values: tuple[Hashable, ...] = ()


@dataclass(frozen=True, eq=False)
class Boxed:
    """A list or a table, made fit for a set."""

    value: Any


class Tangled(Exception):
    """The line has had all the work that its length allows."""


class Matcher(Protocol):
    def match(self, scan: "Scan", at: int) -> list[Match]: ...


class Phrases(Protocol):
    """What a slot may ask of the grammar."""

    notation: Notation
    words: frozenset[str]

    def phrase(self, name: str) -> Matcher: ...


class Lexicon(Protocol):
    """What a slot may ask of the reader."""

    author: str
    names: dict[str, Names]

    @property
    def grammar(self) -> Phrases: ...
    def forms(self, word: str) -> frozenset[str]: ...
    def openings(self, forms: Collection[str]) -> list[str]: ...
    def things(self, kind: str, scan: "Scan", at: int) -> Values: ...
    def as_unlisted(self, kind: str, typed: str) -> Hashable: ...
    def is_unlike_any(self, kind: str, typed: str) -> bool: ...


class Scan:
    def __init__(self, reader: Lexicon, raw: str, clean: str | None = None, tokens: list[Token] | None = None) -> None:
        self.reader = reader
        self.raw = raw
        self.clean = raw if clean is None else clean
        self.tokens = tokenize(raw, self.clean) if tokens is None else tokens
        self.size = len(self.tokens)
        self.found: dict[Hashable, Any] = {}
        self._forms: list[frozenset[str] | None] = [None] * self.size
        self._work = 2000 + 100 * self.size

    def forms(self, at: int) -> frozenset[str]:
        """All that a pattern may take this token for. Words are looked up only as far as the reading gets."""
        if at >= self.size:
            return _AT_THE_END
        if (forms := self._forms[at]) is None:
            forms = self._forms[at] = self._look_up(self.tokens[at])
        return forms

    def kind(self, at: int) -> str:
        return self.tokens[at].kind if 0 <= at < self.size else END

    def word(self, at: int) -> str:
        """The word or mark there, exactly."""
        return self.tokens[at].text if self.kind(at) in (WORD, MARK) else ""

    def typed(self, start: int, end: int) -> str:
        return (
            self.raw[self.tokens[start].start : self.tokens[min(end, self.size) - 1].end] if start < self.size else ""
        )

    def after(self, offset: int) -> int | None:
        """The place of the first token from this offset on, unless one lies across it."""
        at = bisect_left(self.tokens, offset, key=lambda token: token.start)
        return at if not at or self.tokens[at - 1].end - self.tokens[at - 1].dotted <= offset else None

    def widened(self, slot: str, at: int, values: Values) -> Values:
        """What a slot takes here. The loose reading adds shares and sums to the plain values."""
        return values

    def spend(self, work: int = 1) -> None:
        self._work -= work
        if self._work < 0:
            raise Tangled

    def _look_up(self, token: Token) -> frozenset[str]:
        if token.kind == WORD:
            return self.reader.forms(token.text)
        marks = [token.kind] if token.kind != MARK else [token.text, ":"] if token.text in _JOINERS else [token.text]
        return frozenset([*marks, *self.reader.openings([token.text])])
