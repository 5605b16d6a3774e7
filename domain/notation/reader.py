"""What one author's words can mean: the game's grammar, and the names in the world as that author knows it."""

from collections.abc import Collection, Hashable, Sequence
from functools import cached_property
from typing import Any

from ..core.aggregates import World
from ..core.game import Game
from ..core.models import Json
from ..core.text import excerpt
from .common import COMMON
from .grammar import Grammar, grammar_of
from .names import NEAR_MISS, UNKNOWN, names_of
from .scan import Doubt, Scan, Values
from .tables import Lemmas, named
from .tokens import WORD
from .words import CYRILLIC, fold, forms_of

# Comparing spellings is slow, so a sheet gets only so many tries.
MOST_COMPARISONS = 30
MOST_LOOKED_UP = 100


class Reader:
    def __init__(
        self,
        game: Game[Any],
        world: World[Any, Any],
        author: str,
        lemmas: Lemmas,
        orders: Sequence[Json] = (),
        grammar: Grammar | None = None,
    ) -> None:
        self.game, self.world, self.author, self.lemmas, self.orders = game, world, author, lemmas, orders
        self.grammar = grammar or grammar_of(game)
        things = {"country": named(world.state.tree["countries"]), **self.grammar.notation.names(world, author, orders)}
        self.names = {kind: names_of(listed) for kind, listed in things.items()}
        self.words = _Union(self.grammar.words, *(names.words for names in self.names.values()))
        self._beginnings = _Union(self.grammar.beginnings, *(names.beginnings for names in self.names.values()))
        self._forms: dict[str, frozenset[str]] = {}
        self._comparisons = MOST_COMPARISONS

    def forms(self, word: str) -> frozenset[str]:
        """The known words that this one may be a form of."""
        if word not in self._forms:
            forms = forms_of(word, self.words, self._beginnings, self.lemmas)
            if self.grammar.notation.inflected:
                stems = self._stems(word)
                forms = forms.union(*(self._as_typed.get(stem, ()) for stem in stems), self._in_names(word, stems))
            self._forms[word] = forms.union([WORD], self.openings(forms))
        return self._forms[word]

    def _stems(self, word: str) -> set[str]:
        return {word, *map(fold, self.lemmas(word))} if CYRILLIC.match(word) else {word, word.removesuffix("s")}

    @cached_property
    def _as_typed(self) -> dict[str, list[str]]:
        """The words of the patterns by their dictionary forms, where a GM typed them in other forms."""
        found: dict[str, list[str]] = {}
        for word in self.grammar.words:
            for stem in self._stems(word) if len(word) > 3 else ():
                found.setdefault(stem, []).append(word)
        return found

    def _in_names(self, word: str, stems: set[str]) -> list[str]:
        """Likewise the words of names, such as «фермы». There may be thousands, so only the likely are looked up."""
        likely = self._name_words.get(word[:3], ())[:MOST_LOOKED_UP]
        return [known for known in likely if not stems.isdisjoint(self._stems(known))]

    @cached_property
    def _name_words(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word in sorted({word for names in self.names.values() for word in names.words if len(word) > 3}):
            found.setdefault(word[:3], []).append(word)
        return found

    def openings(self, forms: Collection[str]) -> list[str]:
        """A mark for each kind of name that may begin with one of these."""
        return [f"<{kind}>" for kind, names in self.names.items() if names.may_begin(forms)]

    def things(self, kind: str, scan: Scan, at: int) -> Values:
        return list(self.names[kind].at(scan.raw, scan.tokens, at, scan.forms)) if kind in self.names else []

    def knows_more(self, other: "Reader") -> bool:
        return any(names.printed != other.names[kind].printed for kind, names in self.names.items())

    def names_something(self, scan: Scan, at: int) -> bool:
        return any(self.things(kind, scan, at) for kind in self.names)

    def nearest_name(self, typed: str) -> str | None:
        if not self._may_compare():
            return None
        found = ((names, names.nearest(typed)) for names in self.names.values())
        return next((names.printed[id] for names, id in found if id is not None), None)

    def as_unlisted(self, kind: str, typed: str) -> Hashable:
        """A name in quotes that is not known: it may be new, or a slip for a known one."""
        # An id such as "rebels/vega-1" may be of what has yet to appear.
        if not self.author or "/" in typed:
            return typed
        if self._may_compare() and (near := self.names[kind].nearest(typed)):
            return Doubt(NEAR_MISS(typed=excerpt(typed), near=near), (near, typed))
        return Doubt(UNKNOWN(typed=excerpt(typed)), (*list(self.names[kind].printed)[-3:], typed))

    def is_unlike_any(self, kind: str, typed: str) -> bool:
        return self._may_compare() and self.names[kind].nearest(typed) is None

    @cached_property
    def numbered_names(self) -> list[list[str]]:
        """The names that end in a number, each as its last word and that number."""
        spellings = (name.split() for names in self.names.values() for name in names.spellings if name[-1:].isdigit())
        return [words[-2:] for words in spellings if len(words) > 1 and words[-1].isdigit()]

    @cached_property
    def examples(self) -> list[Json]:
        notations = (self.grammar.notation, COMMON)
        return [order for notation in notations for order in notation.examples(self.world, self.author)]

    def _may_compare(self) -> bool:
        self._comparisons -= 1
        return self._comparisons >= 0


class Passage(Scan):
    """A piece of a sheet, with the whole reader behind it."""

    reader: Reader


class _Union:
    def __init__(self, *sets: Collection[str]) -> None:
        self.sets = sets

    def __contains__(self, word: object) -> bool:
        return any(word in words for words in self.sets)
