"""A game's notation and the common one, compiled together on first use."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from ..core.game import Game
from ..core.orders import ORIGIN, Order
from ..core.text import Text
from . import numbers, slots
from .common import COMMON
from .patterns import Compiler, Constant, Pattern, Slot, chain, either
from .tables import Form, Notation
from .tokens import QUOTED, WORD

HEAD = 1
HEAD_KEY = "<head>"


class Part(NamedTuple):
    pattern: Pattern
    # 0 if it may come again.
    bit: int = 0
    # It makes an order of its own.
    is_item: bool = False


@dataclass(frozen=True, eq=False)
class Rule:
    """A form, ready to match."""

    form: Form
    model: type[Order] | None
    parts: list[Part]
    cue: Pattern
    # Of each set one key must be given: somewhere in the clause, and for every order that it makes.
    needs: list[frozenset[str]]
    each_needs: list[frozenset[str]]

    _openers: dict[frozenset[str], list[Part]] = field(default_factory=dict)

    @cached_property
    def slots(self) -> dict[str, Slot]:
        """The first slot of each key."""
        found = [slot for part in self.parts for slot in part.pattern.slots()]
        return {slot.key: slot for slot in reversed(found)}

    def parts_from(self, forms: frozenset[str]) -> list[Part]:
        """The parts that may begin with a token of these forms."""
        if forms not in self._openers:
            firsts = ((part, part.pattern.opening()[0]) for part in self.parts)
            self._openers[forms] = [part for part, first in firsts if first is None or not first.isdisjoint(forms)]
        return self._openers[forms]

    def is_for(self, author: str) -> bool:
        """With no author, every order is in place."""
        return not self.model or not author or (self.model.for_gm if author == "gm" else self.model.for_countries)


class Grammar:
    def __init__(
        self,
        notation: Notation,
        kinds: Mapping[str, type[Order]],
        common: Sequence[Form] = COMMON.forms,
        reads: Mapping[str, tuple[slots.Read, frozenset[str] | None]] = slots.SLOTS,
    ) -> None:
        self.notation, self.kinds = notation, kinds
        self.nouns = {**COMMON.nouns, **notation.nouns}
        self.labels = {**COMMON.labels, **notation.labels}
        self._sources = {**COMMON.phrases, **notation.phrases}
        self._phrases: dict[str, Pattern] = {}
        self._openers: dict[frozenset[str], list[Rule]] = {}
        self._reads = dict(reads)
        self._compile = Compiler(self.phrase, self._slot)
        self.rules = [self._rule(form, kinds.get(form.kind)) for form in (*notation.forms, *common)]
        for name in self._sources:
            self.phrase(name)
        self.words = numbers.WORDS.union(self._compile.words)
        self.beginnings = {word[:2] for word in self.words}

    def rules_from(self, forms: frozenset[str]) -> list[Rule]:
        """The rules that have a part which may begin with a token of these forms."""
        if forms not in self._openers:
            self._openers[forms] = [rule for rule in self.rules if rule.parts_from(forms)]
        return self._openers[forms]

    def phrase(self, name: str) -> Pattern:
        if name not in self._phrases:
            self._phrases[name] = self._compile(self._sources[name])
        return self._phrases[name]

    def _rule(self, form: Form, model: type[Order] | None) -> Rule:
        head = self._compile(form.head)
        once = [head, *map(self._compile, form.parts)]
        parts = [Part(pattern, HEAD << index) for index, pattern in enumerate(once)]
        parts += [Part(self._compile(source)) for source in form.many]
        parts += [Part(self._compile(form.each), is_item=True)] if form.each else []
        cue = either([head, self._compile(form.cue)]) if form.cue else head
        return Rule(form, model, parts, cue, _needs(form), list(_required(form, model)) if model else [])

    def _slot(self, key: str, kind: str) -> Pattern:
        return Slot(key, kind, *self._read(kind))

    def _read(self, kind: str) -> tuple[slots.Read, frozenset[str] | None]:
        """`one building` is a building in the singular, and `new motion` one that the world does not know.

        `1000 decimal` counts in thousands, so that "5" and "5 тыс" are both 5.
        """
        if kind not in self._reads:
            manner, _, noun = kind.rpartition(" ")
            if manner == "one":
                self._reads[kind] = partial(slots.one, self._read(noun)[0]), self._read(noun)[1]
            elif manner.isdigit():
                read = partial(numbers.quantities, whole=False, unit=int(manner), signed=True)
                self._reads[kind] = read, numbers.FIRST
            elif manner == "new":
                self._reads[kind] = partial(slots.unlisted, noun), frozenset([WORD])
            else:
                words = self._vocabulary(self.notation.words.get(kind, {}))
                first = frozenset([QUOTED, f"<{kind}>", *(words.first or () if words else ())])
                self._reads[kind] = partial(slots.thing, kind, words), first
        return self._reads[kind]

    def _vocabulary(self, words: Mapping[str, Text]) -> Pattern | None:
        patterns = []
        for key, text in words.items():
            spellings = [text.en, text.ru, key.replace("_", " ").replace(".", " . ")]
            if noun := self.nouns.get(key):
                spellings += [noun.en, noun.ru]
            patterns.append(chain([self._compile("|".join(spellings).replace("-", " ")), Constant(("", key))]))
        return either(patterns) if patterns else None


def _needs(form: Form) -> list[frozenset[str]]:
    return [frozenset(keys.split("|")) for keys in (*form.needs, *([] if form.cue else [HEAD_KEY]))]


def _required(form: Form, model: type[Order]) -> Iterator[frozenset[str]]:
    """A key that only `finish` can fill is stood in for by one with an underscore."""
    if "slots" in model.model_fields:
        return
    required = [info.alias or key for key, info in model.model_fields.items() if info.is_required()]
    yield from (frozenset([key, f"_{key}"]) for key in required if key not in (*ORIGIN, form.tail))
    if model.amounts and not any(model.model_fields[key].default for key in model.amounts):
        yield frozenset(model.amounts)


def grammar_of(game: Game[Any]) -> Grammar:
    return _compiled(game.notation, tuple(game.kinds.values()))


@cache
def _compiled(notation: Notation | None, kinds: tuple[type[Order], ...]) -> Grammar:
    return Grammar(notation or Notation(), {kind.kind: kind for kind in kinds})
