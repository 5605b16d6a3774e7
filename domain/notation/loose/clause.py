"""The part of a sentence that makes one order or none, and what it holds."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ..drafts import Option
from ..tables import WILL
from ..words import CYRILLIC
from . import wording as w
from .amounts import Reference
from .context import Context
from .frames import Frame, Lead
from .moods import Stretch
from .sentence import Mention, Sentence
from .wording import Wording


@dataclass
class Clause:
    sentence: Sentence
    context: Context
    places: range
    stretches: list[Stretch]
    # The frames of the sentence's other clauses.
    neighbours: list[Frame]
    line: int
    # It is an item of a list; and it stands where only orders are expected.
    is_item: bool
    is_expected: bool

    @cached_property
    def typed(self) -> str:
        typed = self.sentence.typed(self.stretches[0].start, self.stretches[-1].end)
        typed = " ".join(typed.split()).lstrip(" ,;:—–-+)").rstrip(" ,;:—–-")
        return typed + ")" * (typed.count("(") > typed.count(")"))

    @cached_property
    def numbers(self) -> list[Mention]:
        return [each for each in self.sentence.numbers if each.start in self.places]

    @cached_property
    def things(self) -> list[Mention]:
        return [each for each in self.sentence.things if each.start in self.places]

    @cached_property
    def in_things(self) -> set[int]:
        return {at for each in self.things for at in range(each.start, each.end)}

    @cached_property
    def cues(self) -> list[int]:
        """Those that are not the names of things too."""
        return [at for at in self.places if at in self.sentence.cues and at not in self.in_things]

    @cached_property
    def hints(self) -> list[int]:
        return [at for at in self.places if at in self.sentence.hints and at not in self.in_things]

    @cached_property
    def is_willed(self) -> bool:
        """Whether its author says what is to be done. English shows that by "we", or by a verb that comes first."""
        sentence, start = self.sentence, self.places.start
        is_command = not CYRILLIC.search(sentence.text) and (start in sentence.cues or start in sentence.hints)
        return is_command or self.has(w.WILLING) or self.has_verb(WILL)

    def has(self, pattern: Wording) -> bool:
        return bool(self.sentence.find(pattern, self.places.start, self.places.stop))

    def has_verb(self, word_class: str) -> bool:
        return any(self.sentence.word_class(at) == word_class and self.sentence.is_verb(at) for at in self.places)

    def has_amount(self, frame: Frame) -> bool:
        return any(at in self.sentence.shares or self.sentence.spelled[at] in ("0", "one") for at in frame.places)

    def has_own_verb(self, frame: Frame) -> bool:
        """Whether a word of its own says which order it is, and not only a thing's name or case."""
        heads = (range(piece.start, piece.end) for piece in frame.pieces if piece.lead is Lead.OWN)
        return any(at in self.cues for head in heads for at in head)

    def is_telling(self, frame: Frame) -> bool:
        """Whether it has more of an order than one word."""
        has_values = any(key[0] != "_" and value is not Reference.UNSAID for key, value in frame.binds)
        is_named = frame.lead not in (Lead.NONE, Lead.BARE)
        is_whole = frame.lead is Lead.OWN and not frame.rule.each_needs
        return (has_values and (is_named or self.has_amount(frame))) or is_whole or (is_named and self.is_willed)

    def used(self, frame: Frame) -> frozenset[int]:
        return frame.places.union(*(other.places for other in self.neighbours))

    def covered(self, patterns: Iterable[Wording]) -> set[int]:
        return {at for pattern in patterns for span in self.sentence.find(pattern) for at in range(*span)}


# A frame, and one way to make orders of it.
Meaning = tuple[Frame, Option]
