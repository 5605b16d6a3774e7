"""The patterns of tables.py, compiled. A pattern gives every way in which it matches, so that none is a guess."""

import json
import re
from collections.abc import Callable, Iterator, Sequence

from .scan import Bind, Boxed, Match, Scan, Values
from .words import fold

# These may stand before any word.
ARTICLES = frozenset(["the", "a", "an", "our", "my", "its", "their", "наш", "свой", "мой"])
LIST_MARKS = frozenset([",", "и", "and", "&", "+"])
LONGEST_LIST = 30

_PIECE = re.compile(r"\{[^}]*\}|[][()|!]|(?<=[)}])\+|[^][()|!{\s]+")


class Pattern:
    # The forms that a match may begin with; None if any. One that may be empty begins with any.
    first: frozenset[str] | None = None

    def match(self, scan: Scan, at: int) -> list[Match]:
        if self.first is not None and self.first.isdisjoint(scan.forms(at)):
            return []
        return self._match(scan, at)

    def opening(self) -> tuple[frozenset[str] | None, bool]:
        """The forms that begin it when it is not empty, and whether it may be."""
        return self.first, False

    def slots(self) -> Iterator["Slot"]:
        return iter(())

    def _match(self, scan: Scan, at: int) -> list[Match]:
        raise NotImplementedError


class Words(Pattern):
    first: frozenset[str]

    def __init__(self, words: frozenset[str]) -> None:
        self.first = words

    def match(self, scan: Scan, at: int) -> list[Match]:
        return [] if self.first.isdisjoint(scan.forms(at)) else [(at + 1, ())]


class Constant(Pattern):
    def __init__(self, *binds: Bind) -> None:
        self.binds = binds

    def match(self, scan: Scan, at: int) -> list[Match]:
        return [(at, self.binds)]

    def opening(self) -> tuple[frozenset[str] | None, bool]:
        return frozenset(), True


class Not(Constant):
    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern

    def match(self, scan: Scan, at: int) -> list[Match]:
        return [] if self.pattern.match(scan, at) else [(at, ())]


class Slot(Pattern):
    def __init__(self, key: str, kind: str, read: Callable[[Scan, int], Values], first: frozenset[str] | None) -> None:
        self.key, self.kind, self.read, self.first = key, kind, read, first

    def slots(self) -> Iterator["Slot"]:
        yield self

    def _match(self, scan: Scan, at: int) -> list[Match]:
        if (values := scan.found.get((self.read, at))) is None:
            values = scan.found[self.read, at] = scan.widened(self.kind, at, self.read(scan, at))
        return [(end, ((self.key, value),)) for end, value in values]


class Compound(Pattern):
    def __init__(self, patterns: Sequence[Pattern], first: frozenset[str] | None, may_be_empty: bool) -> None:
        self.patterns = patterns
        self._opening = first, may_be_empty
        self.first = None if may_be_empty else first

    def opening(self) -> tuple[frozenset[str] | None, bool]:
        return self._opening

    def slots(self) -> Iterator[Slot]:
        return (slot for pattern in self.patterns for slot in pattern.slots())


class Either(Compound):
    def _match(self, scan: Scan, at: int) -> list[Match]:
        return [match for pattern in self.patterns for match in pattern.match(scan, at)]


class Chain(Compound):
    def _match(self, scan: Scan, at: int) -> list[Match]:
        matches: list[Match] = [(at, ())]
        for pattern in self.patterns:
            longer = []
            for end, binds in matches:
                for further, more in pattern.match(scan, end):
                    longer.append((further, binds + more))
                if end > at and not ARTICLES.isdisjoint(scan.forms(end)):
                    longer += [(far, binds + more) for far, more in pattern.match(scan, end + 1) if far > end + 1]
            if len(longer) > 1:
                scan.spend(len(longer) // 8)
                longer = list(dict.fromkeys(longer))
            if not (matches := longer):
                break
        return matches


class Several(Compound):
    def _match(self, scan: Scan, at: int) -> list[Match]:
        matches = self.patterns[0].match(scan, at)
        for _ in range(LONGEST_LIST):
            longer = [(far, binds + more) for end, binds in matches for far, more in self._next(scan, end)]
            if not longer:
                return matches
            scan.spend(len(longer))
            matches = list(dict.fromkeys(longer))
        return []

    def _next(self, scan: Scan, at: int) -> list[Match]:
        for _ in range(2):
            at += scan.word(at) in LIST_MARKS
        return self.patterns[0].match(scan, at) or (
            self.patterns[0].match(scan, at + 1) if scan.word(at) in ARTICLES else []
        )


def either(patterns: Sequence[Pattern]) -> Pattern:
    if len(patterns) == 1:
        return patterns[0]
    words = frozenset().union(*(pattern.first for pattern in patterns if isinstance(pattern, Words)))
    patterns = [
        *([Words(words)] if words else []),
        *(pattern for pattern in patterns if not isinstance(pattern, Words)),
    ]
    if len(patterns) == 1:
        return patterns[0]
    openings = [pattern.opening() for pattern in patterns]
    return Either(patterns, _union([first for first, _ in openings]), any(empty for _, empty in openings))


def chain(patterns: Sequence[Pattern]) -> Pattern:
    if len(patterns) == 1:
        return patterns[0]
    firsts = []
    for pattern in patterns:
        first, may_be_empty = pattern.opening()
        firsts.append(first)
        if not may_be_empty:
            return Chain(patterns, _union(firsts), False)
    return Chain(patterns, _union(firsts), True)


def _union(firsts: Sequence[frozenset[str] | None]) -> frozenset[str] | None:
    if len(firsts) == 1:
        return firsts[0]
    return None if None in firsts else frozenset().union(*(first for first in firsts if first))


class Compiler:
    """It notes every word that it meets, and asks its owner for phrases and slots."""

    def __init__(self, phrase: Callable[[str], Pattern], slot: Callable[[str, str], Pattern]) -> None:
        self.phrase, self.slot = phrase, slot
        self.words: set[str] = set(ARTICLES)
        # Forms have many parts in common, and patterns never change.
        self._compiled: dict[str, Pattern] = {}

    def __call__(self, source: str) -> Pattern:
        if source not in self._compiled:
            pieces = _PIECE.findall(source)[::-1]
            self._compiled[source] = self._either(pieces)
            assert not pieces, source
        return self._compiled[source]

    def _either(self, pieces: list[str]) -> Pattern:
        chains: list[list[Pattern]] = [[]]
        while pieces and pieces[-1] not in (")", "]"):
            if pieces[-1] == "|":
                pieces.pop()
                chains.append([])
            else:
                chains[-1].append(self._one(pieces))
        return either([chain(patterns) for patterns in chains])

    def _one(self, pieces: list[str]) -> Pattern:
        piece = pieces.pop()
        if piece == "!":
            return Not(self._one(pieces))
        if piece in ("(", "["):
            pattern = self._either(pieces)
            pattern = either([pattern, Constant()]) if pieces.pop() == "]" else pattern
        elif piece[0] == "{":
            pattern = self._braces(piece[1:-1])
        elif piece[0] == "@":
            return self.phrase(piece[1:])
        else:
            self.words.add(word := fold(piece))
            return Words(frozenset([word]))
        if pieces and pieces[-1] == "+":
            pieces.pop()
            return Several([pattern], *pattern.opening())
        return pattern

    def _braces(self, inside: str) -> Pattern:
        if "=" not in inside:
            return self.slot(*inside.split(":"))
        key, value = inside.split("=")
        if value == "[]":
            return Constant((key, Boxed([])))
        return Constant((key, json.loads(value) if value in ("true", "false", "null") or value.isdigit() else value))
