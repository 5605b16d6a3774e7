"""What one author's words can mean: the game's grammar, and the names in the world as that author knows it."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any

from ..core.aggregates import World
from ..core.game import Game
from ..core.models import Json
from .common import COMMON
from .grammar import grammar_of
from .names import names_of, nearest
from .scan import Scan, Values
from .tables import Lemmas, named
from .tokens import WORD
from .words import forms_of

# Comparing spellings is slow, so a sheet gets only so many tries.
MOST_COMPARISONS = 30


class Reader:
    def __init__(
        self, game: Game[Any], world: World[Any, Any], author: str, lemmas: Lemmas, orders: Sequence[Json] = ()
    ) -> None:
        self.game, self.world, self.author, self.lemmas = game, world, author, lemmas
        self.grammar = grammar_of(game)
        things = {"country": named(world.state.tree["countries"]), **self.grammar.notation.names(world, author, orders)}
        self.names = {kind: names_of(listed) for kind, listed in things.items()}
        self._words = _Union(self.grammar.words, *(names.words for names in self.names.values()))
        self._beginnings = _Union(self.grammar.beginnings, *(names.beginnings for names in self.names.values()))
        self._forms: dict[str, frozenset[str]] = {}
        self._comparisons = MOST_COMPARISONS

    def forms(self, word: str) -> frozenset[str]:
        """The known words that this one may be a form of."""
        if word not in self._forms:
            forms = forms_of(word, self._words, self._beginnings, self.lemmas)
            self._forms[word] = forms.union([WORD], self.openings(forms))
        return self._forms[word]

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

    def nearest_word(self, typed: str) -> str | None:
        return nearest(typed, sorted(self.grammar.words)) if self._may_compare() else None

    def is_unlike_any(self, kind: str, typed: str) -> bool:
        return self._may_compare() and self.names[kind].nearest(typed) is None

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
    def __init__(self, *sets: set[str]) -> None:
        self.sets = sets

    def __contains__(self, word: object) -> bool:
        return any(word in words for words in self.sets)
