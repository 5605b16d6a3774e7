"""The loose reading's grammar, and a reader that also knows words that are only nearly right."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from typing import Any

from ...core.models import Json
from ..common import COMMON
from ..grammar import Grammar
from ..patterns import Pattern, Slot
from ..reader import Reader
from ..scan import Scan, Values
from ..slots import SLOTS
from ..tables import Dictionary, Form
from ..tokens import WORD
from ..words import CYRILLIC, LONGEST, regular
from . import everyday, spelling, texts
from .amounts import SLOTS as AMOUNT_SLOTS
from .wording import SMALL_WORDS

SHORTEST_STEM = 3
MOST_NAMESAKES = 4


@cache
def loose_grammar(exact: Grammar) -> Grammar:
    """A kind with no everyday form is read by its exact ones."""
    notation, added = exact.notation, exact.notation.everyday
    forms = (*notation.forms, *COMMON.forms)
    heads = {f"{form.kind}_head": form.head for form in reversed(forms)}
    hints = {f"{kind}_hint": hint for kind, hint in {**everyday.HINTS, **added.hints}.items()}
    replaced = {form.kind for form in added.forms}
    kept = [_with_its_text(form) for form in notation.forms if form.kind not in replaced]
    words = {kind: dict(names) for kind, names in notation.words.items()}
    for kind, more in added.words.items():
        words[kind] |= {key: replace(words[kind][key], ru=f"{words[kind][key].ru}|{more[key]}") for key in more}
    phrases = {**heads, **hints, **everyday.PHRASES, **notation.phrases, **added.phrases}
    loose = replace(notation, forms=(*added.forms, *kept), phrases=phrases, words=words)
    return Grammar(loose, exact.kinds, everyday.FORMS, SLOTS | AMOUNT_SLOTS | texts.SLOTS)


def _with_its_text(form: Form) -> Form:
    if not form.tail:
        return form
    return replace(form, parts=(*form.parts, f"{{{form.tail}:speech}}"), needs=(*form.needs, form.tail), tail="")


class LooseReader(Reader):
    def __init__(self, exact: Reader, dictionary: Dictionary) -> None:
        super().__init__(
            exact.game, exact.world, exact.author, exact.lemmas, exact.orders, loose_grammar(exact.grammar)
        )
        self.dictionary = dictionary
        self.rules = [rule for rule in self.grammar.rules if rule.is_for(self.author)]
        self.name_words = frozenset(word for names in self.names.values() for word in names.words)
        # The words that were taken for others: a slip with the word that it is near, and those made from a name.
        self.slips: dict[str, str] = {}
        self.derived: set[str] = set()
        self.nicknames = self.grammar.notation.everyday.nicknames(self.world, self.author)

    def forms(self, word: str) -> frozenset[str]:
        if word not in self._forms:
            known = self._known(word) if len(word) <= LONGEST else set()
            if word not in SMALL_WORDS and len(word) <= LONGEST and self.name_words.isdisjoint(known):
                known |= self._nearly(word, is_known=bool(known))
            openings = ["<country>"] if word in self.nicknames else self.openings(known)
            self._forms[word] = frozenset([WORD, *known, *openings])
        return self._forms[word]

    def things(self, kind: str, scan: Scan, at: int) -> Values:
        """One word of a longer name will do."""
        if whole := super().things(kind, scan, at):
            return whole
        if kind == "country" and scan.word(at) in self.nicknames:
            return [(at + 1, self.nicknames[scan.word(at)])]
        ids = {id: None for form in sorted(scan.forms(at)) for id in self._parts.get(kind, {}).get(form, ())}
        is_within = at > 0 and any(end > at for end, _ in super().things(kind, scan, at - 1))
        return [(at + 1, id) for id in ids] if len(ids) <= MOST_NAMESAKES and not is_within else []

    def openings(self, forms: Collection[str]) -> list[str]:
        return [f"<{kind}>" for kind, names in self.names.items() if not names.words.isdisjoint(forms)]

    @cached_property
    def thing_slots(self) -> list[Slot]:
        found = {slot.kind: slot for rule in self.rules for part in rule.parts for slot in part.pattern.slots()}
        return [slot for kind, slot in sorted(found.items()) if self.values_of(kind)]

    @cached_property
    def own_words(self) -> set[str]:
        """Those of the game's forms, without the ones that every game has."""
        return {word for form in self.grammar.notation.forms for word in re.findall(r"\w+", " ".join(form.parts))}

    def hint(self, kind: str) -> Pattern | None:
        has_hint = kind in self.grammar.notation.everyday.hints or kind in everyday.HINTS
        return self.grammar.phrase(f"{kind}_hint") if has_hint else None

    def usual(self, kind: str, key: str) -> Callable[[Any, str, Json], Iterable[Any]] | None:
        return self.grammar.notation.everyday.usual.get(f"{kind}.{key.rstrip('+')}")

    def values_of(self, kind: str) -> list[str]:
        """Every thing of a kind."""
        return [*self.grammar.notation.words.get(kind, ()), *(self.names[kind].printed if kind in self.names else ())]

    @cached_property
    def _parts(self) -> dict[str, dict[str, list[str]]]:
        found: dict[str, dict[str, list[str]]] = {}
        for kind, names in self.names.items():
            for name, id in names.spellings.items():
                for word in name.replace("-", " ").split() if " " in name or "-" in name else ():
                    if len(word) > 2 and word not in SMALL_WORDS:
                        found.setdefault(kind, {}).setdefault(word, []).append(id)
        return found

    def _known(self, word: str) -> set[str]:
        stems = self._stems(word)
        forms = {*stems, *regular(word), *spelling.english_stems(word), *self._in_names(word, stems)}
        forms |= {f"{stem[:size]}*" for stem in stems for size in range(SHORTEST_STEM, len(stem) + 1)}
        if self.grammar.notation.inflected:
            forms.update(*(self._as_typed.get(stem, ()) for stem in stems))
        return {form for form in forms if form in self.words}

    def _nearly(self, word: str, *, is_known: bool) -> set[str]:
        part = self.dictionary(word).part if CYRILLIC.match(word) else ""
        derived = spelling.derived_from(word, self.name_words)
        if not (derived or is_known) and part in ("people", ""):
            derived = spelling.peoples_of(word, self.names["country"].words)
        if derived:
            self.derived.add(word)
            return derived
        if is_known or part:
            return set()
        near = next(filter(None, self._slips_for(word)), set())
        if near:
            self.slips[word] = min(near).capitalize() if min(near) in self.name_words else min(near).rstrip("*")
        return near.union(*map(self._known, near))

    def _slips_for(self, word: str) -> Iterator[set[str]]:
        yield spelling.slips_for(word, self.name_words)
        # English has no dictionary here, so a short word is more likely another word than a slip.
        if CYRILLIC.match(word) or len(word) > 6:
            yield spelling.slips_for(word, self.grammar.words)
            yield {
                stem
                for size in (6, 8)
                for stem in spelling.slips_for(f"{word[:size]}*", self.grammar.words)
                if len(word) > size
            }
