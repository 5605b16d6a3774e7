"""Names of countries and things, in any grammatical case. A near miss is only ever a suggestion."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import Any

from ..core.aggregates import World
from ..core.setup import folded
from ..core.text import Text
from .tables import Lemmas, Things, named
from .tokens import HYPHEN, WORD, Token, tokenize
from .words import LONGEST, forms_of

MOST_COMPARED = 3000

UNKNOWN = Text("“{typed}” is not a known word or name", "слово «{typed}» не распознано")
NEAR_MISS = Text(
    "“{typed}” is not known (did you mean “{near}”?)", "слово «{typed}» не распознано (может быть, «{near}»?)"
)


@dataclass
class _Branch:
    further: dict[str, "_Branch"] = field(default_factory=dict)
    # Each thing whose name ends here, with that name.
    things: list[tuple[str, str]] = field(default_factory=list)


class Names:
    def __init__(self, things: Iterable[tuple[str, Sequence[str]]]) -> None:
        self.printed: dict[str, str] = {}
        self.spellings: dict[str, str] = {}
        self.words: set[str] = set()
        self._root = _Branch()
        for id, names in things:
            self.printed[id] = names[0]
            for name in dict.fromkeys(names):
                self._add(id, name)
        self.beginnings = {word[:2] for word in self.words}

    def at(
        self, text: str, tokens: Sequence[Token], start: int, forms: Callable[[int], Iterable[str]]
    ) -> list[tuple[int, str]]:
        """Where each name that begins here ends, and whose it is. One typed as it is listed beats the others."""
        found: list[tuple[int, str]] = []
        branches = [(self._root, True)]
        for at in range(start, len(tokens)):
            if (token := tokens[at]).text == HYPHEN and at > start:
                continue
            words = {token.text, *forms(at)} if token.kind == WORD else {token.text}
            branches = [
                (branch.further[word], exact and word == token.text)
                for branch, exact in branches
                for word in words
                if word in branch.further
            ]
            if not branches:
                break
            typed = text[tokens[start].start : token.end]
            ranked = [(exact + (name == typed), id) for branch, exact in branches for id, name in branch.things]
            best = max((rank for rank, _ in ranked), default=0)
            found += sorted({(at + 1, id) for rank, id in ranked if rank == best})
        return found

    def is_spelled(self, typed: str) -> bool:
        """Whether a name is just so, and not inflected."""
        return folded(typed) in self.spellings

    def may_begin(self, forms: Iterable[str]) -> bool:
        return not self._root.further.keys().isdisjoint(forms)

    def nearest(self, typed: str) -> str | None:
        name = nearest(typed, self.spellings)
        return None if name is None else self.spellings[name]

    def _add(self, id: str, name: str) -> None:
        self.spellings[folded(name)] = id
        words = [token.text for token in tokenize(name, name) if token.text != HYPHEN]
        self.words.update(words)
        for spelling in (words, words[1:]) if words[:1] == ["the"] else (words,):
            branch = self._root
            for word in spelling:
                branch = branch.further.setdefault(word, _Branch())
            branch.things.append((id, name))


def names_of(things: Things) -> Names:
    return _indexed(tuple((id, tuple(names)) for id, names in things.items()))


@lru_cache(maxsize=32)
def _indexed(things: tuple[tuple[str, tuple[str, ...]], ...]) -> Names:
    return Names(things)


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """The known spelling that is most like this one, or that has it as a word."""
    typed = folded(typed[: 2 * LONGEST])
    compared = sorted(islice((name for name in known if len(name) <= 2 * LONGEST), MOST_COMPARED))
    if close := get_close_matches(typed, compared, 1, 0.72):
        return close[0]
    return next((name for name in compared if len(typed) > 4 and f" {typed[:-1]}" in f" {name}"), None)


def find_country(world: World[Any, Any], typed: str, lemmas: Lemmas) -> str | None:
    """The one country that has this id, name or alias, in any letter case or grammatical case."""
    names = names_of(named(world.state.tree["countries"]))
    if (id := names.spellings.get(folded(typed))) is not None:
        return id
    tokens = tokenize(typed, typed)
    found = names.at(typed, tokens, 0, lambda at: forms_of(tokens[at].text, names.words, names.beginnings, lemmas))
    ids = [id for end, id in found if end == len(tokens)]
    return ids[0] if len(ids) == 1 else None


def nearest_country(world: World[Any, Any], typed: str) -> str | None:
    """The id of the country to suggest for a name that is nobody's."""
    return names_of(named(world.state.tree["countries"])).nearest(typed)
