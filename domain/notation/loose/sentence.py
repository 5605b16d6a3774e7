"""A sentence's words, sorted by what they may be to an order: cues, things, amounts, and the rest."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache, cached_property, partial
from typing import NamedTuple

from ...core.quantities import Number
from ...core.text import Text
from .. import numbers, slots
from ..drafts import Share
from ..grammar import Rule
from ..patterns import Pattern, Slot
from ..reader import Passage, Reader
from ..scan import Doubt, Match, Values
from ..tables import DOES, OTHER, PAST, PEOPLE, WILL, WordClass
from ..tokens import MARK, NUMBER, QUOTED, WORD, Token
from ..words import CYRILLIC, fold
from . import amounts, spelling
from .amounts import Worth
from .wording import ASIDE, EVERY, SMALL_WORDS, Wording

AMOUNT_SLOTS = ("count", "small", "money", "figure")
_NUMERALS = frozenset([*numbers.NUMERALS, *numbers.ROUND, *numbers.HALVES])
_UNKNOWN = frozenset([WORD])


WHICH = Text("“{typed}” may be one of several things", "«{typed}» может означать разное")


@cache
def _nouns_of(names: Text) -> frozenset[str]:
    return frozenset(re.findall(r"\w{4,}", fold(f"{names.en} {names.ru}")))


class Mention(NamedTuple):
    start: int
    end: int
    kind: str
    value: Hashable


class LooseReader(Reader):
    """A reader with the everyday grammar, which also knows words that are nearly right."""

    def __init__(self, exact: Reader, word_class: WordClass) -> None:
        super().__init__(exact.game, exact.world, exact.author, exact.lemmas, exact.orders, exact.grammar.everyday)
        self.word_class = word_class
        self.rules = [rule for rule in self.grammar.rules if rule.is_for(self.author) and not rule.form.tail]
        self.name_words = frozenset(word for names in self.names.values() for word in names.words)

    @cached_property
    def thing_slots(self) -> list[Slot]:
        found = {slot.kind: slot for rule in self.rules for slot in rule.slots.values()}
        return [slot for kind, slot in sorted(found.items()) if self.values_of(kind)]

    def sentence(self, raw: str, clean: str) -> "Sentence":
        return Sentence(self, raw, clean)

    def values_of(self, kind: str) -> list[str]:
        """Every thing of a kind."""
        named = self.names[kind].printed if kind in self.names else ()
        return [*self.grammar.notation.words.get(kind, ()), *named]

    def part_of(self, forms: frozenset[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
        """For each vocabulary, the things that have one of these words in their names, if several do."""
        for slot in self.thing_slots:
            names = self.grammar.notation.words.get(slot.kind, {})
            keys = tuple(key for key in names if not forms.isdisjoint(_nouns_of(names[key])))
            yield from [(slot.kind, keys)] if len(keys) > 1 else ()

    def hint(self, rule: Rule) -> Pattern | None:
        has_hint = rule.form.kind in (*self.grammar.notation.everyday.hints, "say")
        return self.grammar.phrase(f"{rule.form.kind}_hint") if has_hint else None


class Sentence(Passage):
    reader: LooseReader

    def __init__(self, reader: LooseReader, raw: str, clean: str, rules: Sequence[Rule] | None = None) -> None:
        super().__init__(reader, raw, clean)
        self.rules = reader.rules if rules is None else rules
        self._work *= 20
        # The words that were taken for others, each with that other; and the cues that are in the past tense.
        self.slips: dict[int, str] = {}
        self.past: set[int] = set()
        self.halves: list[Mention] = []
        self.spelled = [self._spelled(at) for at in range(self.size)]
        self.text = " ".join(self.spelled)
        self._places, offset = {}, 0
        for at, word in enumerate(self.spelled):
            self._places[offset] = at
            offset += len(word) + 1
        self._places[offset] = self.size
        self.shares: dict[int, Values] = defaultdict(list)
        self.asides = {at for start, end in self.find(ASIDE) for at in range(start, end)}
        everywhere = {at for start, end in self.find(EVERY) for at in range(start, end)}
        for start, end, value in amounts.shares(self, self.find):
            is_before_a_figure = end < self.size and self.spelled[end] in ("0", "$") and end not in self.asides
            is_before_a_figure &= isinstance(value, Share) and value.part == 1
            if (
                start not in self.asides
                and not is_before_a_figure
                and not (start in everywhere and self.is_small(start, end))
            ):
                self.shares[start].append((end, value))
        for at in (*self.shares, *(at for at in range(self.size) if self.word(at) == "$")):
            self._forms[at] = self.forms(at) | {NUMBER}

    def find(self, pattern: Wording, start: int = 0, end: int | None = None) -> list[tuple[int, int]]:
        """Where the words of a pattern stand, of those that begin within a stretch."""
        if (spans := self.found.get(pattern)) is None:
            places = self._places
            spans = [(places[m.start()], places[m.end() + 1]) for m in pattern.regex.finditer(self.text) if m[0]]
            self.found[pattern] = spans
        return [span for span in spans if start <= span[0] < (self.size if end is None else end)]

    def matches(self, pattern: Pattern) -> list[tuple[int, Match]]:
        """Every match of a pattern, with where it begins."""
        if (found := self.found.get(pattern)) is None:
            first = pattern.opening()[0]
            starts = (at for at in range(self.size) if first is None or not first.isdisjoint(self.forms(at)))
            found = [(at, match) for at in starts for match in dict.fromkeys(pattern.match(self, at)) if match[0] > at]
            self.found[pattern] = found
        return found

    def widened(self, slot: str, at: int, values: Values) -> Values:
        if slot not in AMOUNT_SLOTS:
            return values
        if shared := self.shares.get(at):
            return [max(shared, key=lambda found: found[0])]
        is_a_count = slot == "small" and self.word(at - 1) in ("x", "х", "×")
        is_within = not is_a_count and any(start < at < end for start, end in self._amount_spans)
        if (at in self.asides and slot != "small") or is_within:
            return []
        read = partial(slots.SLOTS["money" if slot == "money" else "count"][0], self)
        money = amounts.money(self, at) if slot != "money" else None
        # "Танков на 4", where money is kept in billions.
        is_spent = (
            self.word(at - 1) == "на" and self.reader.grammar.notation.money_unit > 1 and self.kind(at + 1) != WORD
        )
        total = amounts.summed(self, at, partial(slots.money, self)) if money else []
        if money and total and isinstance(total[0][1], Number):
            money = total[0][0], total[0][1], money[2]
        if money and (money[2] or (is_spent and slot == "count")):
            return [(money[0], Worth(money[1], self.typed(at, money[0])))]
        is_multiplied = slot == "small" and values and self.word(at + 1) != "к"
        values = amounts.summed(self, at, read) or (read(at) if is_multiplied else values)
        return [max(values, key=lambda found: found[0])] if values else []

    @cached_property
    def _amount_spans(self) -> list[tuple[int, int]]:
        """So that no amount is read from its middle."""
        spans = [(start, max(end for end, _ in found)) for start, found in self.shares.items()]
        for at in (
            at for at in range(self.size) if not numbers.FIRST.isdisjoint(self.forms(at)) or self.word(at) == "$"
        ):
            values = amounts.summed(self, at, partial(slots.money, self)) or slots.money(self, at)
            spans += [(at, max(end for end, _ in values))] if values else []
        return spans

    @cached_property
    def numbers(self) -> list[Mention]:
        """The numbers that may be amounts, each as money."""
        found = []
        for at in range(self.size):
            is_numeral = self.spelled[at] == "0" and self.word(at) not in ("one", "один", "одна", "одно", "пару")
            if (is_numeral or self.word(at) == "$") and at not in self.asides:
                values = self.widened("money", at, slots.money(self, at))
                found += [Mention(at, end, NUMBER, value) for end, value in values]
        return found

    @cached_property
    def share_words(self) -> list[int]:
        """Where a share begins that is more than a small word, such as "all", which talk is full of."""
        return [at for at, found in self.shares.items() if not all(self.is_small(at, end) for end, _ in found)]

    @cached_property
    def things(self) -> list[Mention]:
        """The author's own country is no thing here, since an author may speak of itself."""
        found = [
            Mention(at, end, slot.kind, binds[0][1])
            for slot in self.reader.thing_slots
            for at, (end, binds) in self.matches(slot)
            if not (self.is_small(at, end) or isinstance(binds[0][1], Doubt))
        ]
        whole = [each for each in found if (each.kind, each.value) != ("country", self.reader.author)]
        self.halves = list(self._halves({at for each in found for at in range(each.start, each.end)}))
        return [*whole, *self.halves]

    def _halves(self, taken: set[int]) -> Iterator[Mention]:
        """A noun that is only part of several things' names, such as "factory", after a number or a cue."""
        for at in range(1, self.size):
            if (
                at not in taken
                and at not in self.cues
                and (self.spelled[at - 1] in ("0", "a", "one", "и", "and", "+") or at - 1 in self.cues)
            ):
                for kind, keys in self.reader.part_of(self.forms(at)):
                    yield Mention(at, at + 1, kind, Doubt(WHICH(typed=self.typed(at, at + 1)), keys))

    @cached_property
    def cues(self) -> dict[int, set[str]]:
        """The words that say which order it is, each with the kinds that it may say."""
        return self._kinds_at((rule, rule.parts[0].pattern) for rule in self.rules)

    @cached_property
    def hints(self) -> dict[int, set[str]]:
        return self._kinds_at((rule, hint) for rule in self.rules if (hint := self.reader.hint(rule)))

    def word_class(self, at: int) -> str:
        word = self.word(at)
        if self.kind(at) != WORD or word in SMALL_WORDS:
            return OTHER
        if not CYRILLIC.match(word):
            return PAST if word.endswith("ed") and not word.endswith("eed") else ""
        return self.reader.word_class(word)

    def is_a_name(self, at: int) -> bool:
        """Whether it has a capital or quotes where an ordinary word would not."""
        is_capital = at > 0 and self.raw[self.tokens[at].start].isupper() and not self.raw.isupper()
        return self.kind(at) == QUOTED or (is_capital and self.word(at) not in SMALL_WORDS)

    def is_verb(self, at: int) -> bool:
        is_thing = any(each.start <= at < each.end for each in self.things)
        return self.word_class(at) in (WILL, PAST, DOES) and not is_thing

    def _kinds_at(self, patterns: Iterator[tuple[Rule, Pattern]]) -> dict[int, set[str]]:
        kinds = defaultdict(set)
        for rule, pattern in patterns:
            for start, (end, _) in self.matches(pattern):
                for at in range(start, end):
                    if not self.is_small(at, at + 1) or self.is_small(start, end):
                        kinds[at].add(rule.form.kind)
        return dict(kinds)

    def is_small(self, start: int, end: int) -> bool:
        return all(self.word(at) in SMALL_WORDS or self.kind(at) == MARK for at in range(start, end))

    def _spelled(self, at: int) -> str:
        token = self.tokens[at]
        is_numeral = token.text in _NUMERALS and token.kind == WORD
        if token.kind == NUMBER or (is_numeral and token.text not in ("a", "an", "half", "пол", "one")):
            return "0"
        return (
            "".join(token.text.split()) or "_" if token.kind in (WORD, MARK) else "«»" if token.kind == QUOTED else "_"
        )

    def _look_up(self, token: Token) -> frozenset[str]:
        forms = super()._look_up(token)
        if forms != _UNKNOWN or token.text in SMALL_WORDS or len(token.text) > 40:
            return forms
        near = self._nearly(token, self.tokens.index(token))
        return forms.union(near, self.reader.openings(near))

    def _nearly(self, token: Token, at: int) -> set[str]:
        reader, word = self.reader, token.text
        if derived := spelling.derived_from(word, reader.name_words):
            return derived
        word_class = self.word_class(at)
        if word_class == PAST:
            forms = map(fold, reader.lemmas(word)) if CYRILLIC.match(word) else (word[:-2], word[:-1])
            self.past.add(at)
            return {form for form in forms if form in reader.words}
        is_capital = self.raw[token.start].isupper()
        near = spelling.slips_for(word, reader.name_words) if is_capital or not word_class else set()
        if not near and word_class in (PEOPLE, ""):
            near = spelling.peoples_of(word, reader.names["country"].words)
        if not near and not word_class and (CYRILLIC.match(word) or len(word) > 6):
            near = spelling.slips_for(word, reader.grammar.words)
        if near:
            self.slips[at] = min(near).capitalize() if min(near) in reader.name_words else min(near)
        return near
