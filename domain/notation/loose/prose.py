"""A message's lines as one run of words, with the things, amounts and cues among them."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from ...core.quantities import Number, simplest
from .. import numbers, slots
from ..drafts import Share
from ..layout import BLANK, Line
from ..patterns import Pattern
from ..reader import Passage
from ..scan import Doubt, Match, Values
from ..tables import Word
from ..tokens import MARK, NUMBER, QUOTED, WORD, Token, tokenize
from ..words import CYRILLIC, fold
from . import amounts
from . import wording as w
from .lexicon import LooseReader
from .texts import BREAK, GAP, LONGEST_NAME, QUOTE, UNQUOTE

AMOUNT_SLOTS = ("count", "money", "figure", "decimal", "balance")
_TIME = re.compile(r"\b[0-2]?[0-9]:[0-5][0-9]\b")
_INFLECTED = re.compile(r"\w+(ую|юю|ого|ому) ")
STOPS = frozenset([".", "?", ";", BREAK, GAP])
_NUMERALS = frozenset([*numbers.NUMERALS, *numbers.ROUND, *numbers.HALVES]) - {"a", "an", "half", "пол"}


class Mention(NamedTuple):
    start: int
    end: int
    kind: str
    value: Hashable


class Prose(Passage):
    reader: LooseReader

    def __init__(self, reader: LooseReader, lines: Sequence[Line], quoted: str) -> None:
        """`quoted` is what the message quotes, which gives no order but may name what one is about."""
        self.lines, self.quoted = lines, quoted[:2000]
        # The place of each line's first token and its offset; and for each token, which line it is in.
        self.starts: list[tuple[int, int]] = []
        self.line_at: list[int] = []
        cleans = [_pictured(line.clean) for line in lines]
        raw, clean = ("\n".join(texts) + "\n" for texts in ([line.raw for line in lines], cleans))
        super().__init__(reader, raw, clean, self._tokens(cleans))
        self._work *= 20
        self.spelled = [self._spelled(token) for token in self.tokens]
        self._text, self._places = self._as_text()
        times = [(found.start(), found.end()) for found in _TIME.finditer(clean)]
        self.asides = {at for span in self.find(w.ASIDE) if not self._is_a_measure(*span) for at in range(*span)}
        self.asides.update(at for a, b in times for at in range(self.after(a) or 0, self.after(b) or 0))
        self.shares: dict[int, Values] = {}
        self.numbers = list(self._numbers())
        # A sum whose result counts turns is no amount either.
        self.asides.update(at for each in self.numbers if each.end - 1 in self.asides for at in range(*each[:2]))
        self._find_shares()

    def find(self, pattern: w.Wording) -> list[tuple[int, int]]:
        if (spans := self.found.get(pattern)) is None:
            matches = pattern.regex.finditer(self._text)
            spans = self.found[pattern] = [
                (self._places[m.start()], self._places[m.end() + 1]) for m in matches if m[0]
            ]
        return spans

    def covered(self, pattern: w.Wording) -> set[int]:
        return {at for span in self.find(pattern) for at in range(*span)}

    def matches(self, pattern: Pattern) -> list[tuple[int, Match]]:
        """Every match of a pattern, with where it begins."""
        if (found := self.found.get(pattern)) is None:
            first = pattern.opening()[0]
            starts = (at for at, forms in enumerate(self._all_forms) if first is None or not first.isdisjoint(forms))
            found = [(at, match) for at in starts for match in dict.fromkeys(pattern.match(self, at)) if match[0] > at]
            self.found[pattern] = found
        return found

    def widened(self, slot: str, at: int, values: Values) -> Values:
        """An amount may be a share, a sum that is shown, or the money to spend. None is read from its middle."""
        if slot == "label" and self.kind(at) == QUOTED and self._may_be_declined(at):
            names = self.as_named(self.tokens[at].text)
            return [(at + 1, name) for name in names] if values else []
        if slot == "label" and self.kind(at) == WORD:
            values = [each for each in values if not self._gives_a_command(at, each[0])]
            values += [(end + 1, self.typed(at, end + 1)) for end, _ in values[-1:] if self._needs_its_noun(end)]
            inflected = values if self.kind(at - 1) == WORD else ()
            return list(dict.fromkeys([*values, *((end, self._nominative(at, end)) for end, _ in inflected)]))
        is_counted = slot in AMOUNT_SLOTS or slot.endswith(" decimal")
        if not is_counted and slot not in ("worth", "small", "rank", "ratio"):
            return values
        if at in self.same_sums and slot in ("count", "worth"):
            sums = self.shares.get(at, []) if slot == "worth" else []
            return [
                (end, amounts.Worth(value, self.typed(at, end))) for end, value in sums if isinstance(value, Number)
            ]
        if shared := self.shares.get(at):
            is_own = self.reader.grammar.notation.inflected and self.spelled[at] == "0"
            return (
                [*shared, *(values[-1:] if is_own else ())] if is_counted else [] if self.spelled[at] == "0" else values
            )
        if at in self.asides and (is_counted or slot in ("worth", "ratio")):
            return []
        if at in self._within and self.word(at - 1) not in ("x", "х", "×"):
            return []
        if slot in ("small", "rank") and not numbers.MULTIPLIERS.keys().isdisjoint(self.forms(at + 1) - {"к", "k"}):
            return []
        if not is_counted:
            return [max(values, key=lambda found: found[0])] if values else []
        if slot != "money" and amounts.is_money(self, at):
            spent = amounts.worth(self, at)
            # Nobody knows which of a GM's own figures are money.
            is_own = self.reader.grammar.notation.inflected
            return [*spent, *((end, each.money) for end, each in spent if is_own and isinstance(each, amounts.Worth))]
        read = partial(slots.money if slot == "money" else slots.count, self)
        values = amounts.summed(self, at, read) or values
        end, value = max(values, key=lambda found: found[0], default=(at, None))
        if self.reader.grammar.notation.inflected and self.word(at - 1) in amounts.SPENT_ON and values:
            return [(end, value), *amounts.worth(self, at)]
        is_scaled = slot == "money" and end == at + 1 and isinstance(value, Number) and value < 10**4
        return (
            [(end, simplest(value * self._scale) if is_scaled and isinstance(value, Number) else value)]
            if values
            else []
        )

    def spans_of_figures(self) -> list[tuple[int, int]]:
        """Such as «пару-тройку». A hyphen between letters is no token."""
        pairs = (at for at in range(self.size - 1) if self.spelled[at : at + 2] == ["0", "0"] and self.kind(at) == WORD)
        return [(at, at + 2) for at in pairs if "-" in self.typed(at, at + 2) and CYRILLIC.match(self.word(at))]

    def entry(self, at: int) -> Word:
        """What the dictionary knows of the word there. English goes by its endings."""
        word = self.word(at)
        if self.kind(at) != WORD or word in w.SMALL_WORDS:
            return Word(self.spelled[at] if 0 <= at < self.size else BREAK, "small")
        if CYRILLIC.match(word):
            return self.reader.dictionary(word)
        ending = next((ending for ending in ("ed", "ing", "s") if word.endswith(ending) and len(word) > 3), "")
        return Word(word.removesuffix(ending).removesuffix("e"), f"english {ending}")

    def as_named(self, title: str) -> list[str]:
        """What a title after a preposition may stand for. No name begins as «Янтарную лигу» does."""
        words = title.split()
        for nth, word in enumerate(words):
            entry = self.reader.dictionary(fold(word))
            words[nth] = _spelt_like(word, entry.nominative or word)
            if entry.part == "noun" and not word.endswith(("ую", "ой")):
                break
        is_inflected = _INFLECTED.match(title) or self._is_accusative(title)
        return list(dict.fromkeys([" ".join(words)] if is_inflected else [title, " ".join(words)]))

    def said(self, start: int, end: int) -> str:
        """As it was typed, without markup or the marks that only join it to the next."""
        typed = self.clean[self.tokens[start].start : self.tokens[min(end, self.size) - 1].end].replace(BLANK, "")
        typed = " ".join(typed.split()).rstrip(" ,;:—–-(")
        unclosed = typed.count("(") - typed.count(")")
        return typed.removesuffix(")") if unclosed < 0 else typed + ")" * bool(unclosed)

    def line_number(self, at: int) -> int:
        line = self.line_at[at]
        return self.lines[line].number_at(self.tokens[at].start - self.starts[line][1])

    def is_small(self, start: int, end: int) -> bool:
        return all(self.word(at) in w.SMALL_WORDS or self.kind(at) == MARK for at in range(start, end))

    def is_spelled(self, country: Mention) -> bool:
        """It is named just so, as the subject of a sentence is."""
        return self.reader.names["country"].is_spelled(self.typed(country.start, country.end))

    def has_a_cue(self, kind: str, places: range) -> bool:
        return any(kind in self.cues.get(at, ()) for at in places)

    def kinds_at(self, at: int) -> set[str]:
        """The kinds of order that a word names or suggests."""
        return self.cues.get(at, set()) | self.hints.get(at, set())

    def words_in(self, places: range) -> list[int]:
        return [at for at in places if self.kind(at) == WORD and not self.is_small(at, at + 1)]

    @cached_property
    def things(self) -> list[Mention]:
        found = [
            Mention(at, end, slot.kind, binds[0][1])
            for slot in self.reader.thing_slots
            for at, (end, binds) in self.matches(slot)
            if not (self.is_small(at, end) or isinstance(binds[0][1], Doubt))
        ]
        return sorted(found, key=lambda each: each.start)

    @cached_property
    def cues(self) -> dict[int, set[str]]:
        """The words that say which order it is, each with the kinds that it may say."""
        return self._kinds_by_place((rule.form.kind, rule.parts[0].pattern) for rule in self.reader.rules)

    @cached_property
    def hints(self) -> dict[int, set[str]]:
        kinds = {rule.form.kind for rule in self.reader.rules}
        return self._kinds_by_place((kind, hint) for kind in sorted(kinds) if (hint := self.reader.hint(kind)))

    def _may_be_declined(self, at: int) -> bool:
        """A title that follows a preposition, or is the object of a verb."""
        is_an_object = self.entry(at - 1).part in ("1per", "infn") and self._is_accusative(self.tokens[at].text)
        return is_an_object or self.word(at - 1) in ("в", "во", "из", "к", "о")

    def _is_accusative(self, title: str) -> bool:
        """Such as «Лигу Тихого океана»."""
        first = fold(title.partition(" ")[0])
        return (
            first.endswith(("у", "ю"))
            and "accs" in (entry := self.reader.dictionary(first)).cases
            and entry.nominative != first
        )

    def _is_a_measure(self, start: int, end: int) -> bool:
        """A GM's own order may count days."""
        is_own = self.reader.grammar.notation.inflected and self.spelled[start] == "0" and end == start + 2
        return is_own and any(form in self.reader.own_words for form in self.forms(start + 1))

    def _gives_a_command(self, start: int, end: int) -> bool:
        """In «имя придумай сам» there is no name."""
        return self.typed(start, end).islower() and any(
            self.entry(at).part in ("1per", "command") for at in range(start, end)
        )

    def _needs_its_noun(self, end: int) -> bool:
        """Such as the «Балтийскую» of «в Балтийскую унию к шведам»."""
        return self.entry(end - 1).part == "adjf" and self.entry(end).part == "noun"

    def _nominative(self, start: int, end: int) -> str:
        """A name that is inflected, as far as its first noun: «в Северную унию»."""
        name = self.typed(start, end)
        for at in range(start, end):
            typed, entry = self.typed(at, at + 1), self.entry(at)
            if entry.nominative and entry.nominative != self.word(at):
                name = name.replace(typed, _spelt_like(typed, entry.nominative), 1)
            if entry.part in ("noun", "people") and not typed.endswith(("ую", "ой")):
                break
        return name

    def _kinds_by_place(self, patterns: Iterator[tuple[str, Pattern]]) -> dict[int, set[str]]:
        kinds = defaultdict(set)
        for kind, pattern in patterns:
            for start, (end, _) in self.matches(pattern):
                for at in range(start, end):
                    if not self.is_small(at, at + 1) or self.is_small(start, end) or self.word(at) == "не":
                        kinds[at].add(kind)
        return dict(sorted(kinds.items()))

    @cached_property
    def same_sums(self) -> set[int]:
        return {start for start, _ in self.find(amounts.SAME_SUM)}

    @cached_property
    def _all_forms(self) -> list[frozenset[str]]:
        return [self.forms(at) for at in range(self.size)]

    @cached_property
    def _within(self) -> set[int]:
        spans = [(each.start, each.end) for each in self.numbers]
        spans += [(start, end) for start, found in self.shares.items() for end, _ in found]
        return {at for start, end in spans for at in range(start + 1, end)}

    @cached_property
    def _scale(self) -> Number:
        """What "all in millions" makes of a bare sum."""
        scales = {
            numbers.MULTIPLIERS.get(form) for at in self.covered(w.SCALE) - self._within for form in self.forms(at)
        }
        scale = next(iter(scales - {None})) if len(scales - {None}) == 1 else None
        return scale if scale and self.reader.grammar.notation.money_unit == 1 else 1

    def _numbers(self) -> Iterator[Mention]:
        """Each as money, and with all that belongs to it."""
        end = 0
        for at in range(self.size):
            if at >= end and (self.word(at) == "$" or not numbers.FIRST.isdisjoint(self.forms(at))):
                values = amounts.summed(self, at, partial(slots.money, self)) or slots.money(self, at)
                if values:
                    end, value = max(values, key=lambda found: found[0])
                    yield Mention(at, end, NUMBER, value)

    def _is_a_note(self, number: Mention, before: int) -> bool:
        """It is no amount, or stands in brackets that close before that place."""
        marks = [word for word in self.spelled[number.end : min(before, number.end + 12)] if word in ("(", ")")]
        return number.start in self.asides or marks[:1] == [")"]

    def _find_shares(self) -> None:
        def last(before: int) -> Hashable:
            found = [(at, values[0][1]) for at, values in self.shares.items()]
            found += [(each.start, each.value) for each in self.numbers if not self._is_a_note(each, before)]
            return max((each for each in found if each[0] < before), key=lambda each: each[0], default=(0, None))[1]

        for start, end, value in amounts.shares(self, self.find, last):
            is_before_a_figure = self.spelled[end] in ("0", "$") and end not in self.asides
            if start not in self.asides and not (is_before_a_figure and isinstance(value, Share) and value.part == 1):
                self.shares.setdefault(start, []).append((end, value))
        for at, found in self.shares.items():
            self.shares[at] = [each for each in dict.fromkeys(found) if each[0] == max(end for end, _ in found)]
        for at in (*self.shares, *(at for at in range(self.size) if self.word(at) == "$")):
            self._forms[at] = self.forms(at) | {NUMBER}

    def _tokens(self, cleans: Sequence[str]) -> list[Token]:
        """Each line is cut up alone, so that no quote or number runs on into the next."""
        tokens: list[Token] = []
        offset = 0
        for index, line in enumerate(self.lines):
            self.starts.append((len(tokens), offset))
            tokens += _opened(line.raw, cleans[index], offset)
            offset += len(line.raw) + 1
            is_next = index + 1 < len(self.lines) and self.lines[index + 1].number <= line.last + 1
            tokens.append(Token(MARK, BREAK if is_next else GAP, offset - 1, offset))
            self.line_at += [index] * (len(tokens) - len(self.line_at))
        return tokens

    def _spelled(self, token: Token) -> str:
        if token.kind == NUMBER or (token.kind == WORD and token.text in _NUMERALS and token.text != "one"):
            return "0"
        return (
            "".join(token.text.split()) or "_" if token.kind in (WORD, MARK) else "«»" if token.kind == QUOTED else "_"
        )

    def _as_text(self) -> tuple[str, dict[int, int]]:
        """As wording.py reads it: each sentence is a line. Also the token at each offset."""
        pieces, places, offset = [], {}, 0
        for at, word in enumerate(self.spelled):
            places[offset] = at
            is_edge = word in STOPS or self.spelled[min(at + 1, self.size - 1)] in STOPS
            pieces.append(word + ("\n" if is_edge else " "))
            offset += len(word) + 1
        return "".join(pieces), places | {offset: self.size}


def _pictured(clean: str) -> str:
    """The marks of a smiley are no colon and no bracket."""
    return w.SMILEY.sub(lambda smiley: "☺".ljust(len(smiley[0]), BLANK), clean)


def _opened(raw: str, clean: str, offset: int) -> Iterator[Token]:
    """A long quotation is read word by word, since a ruler in a story may give the orders in one."""
    for token in tokenize(raw, clean):
        start, end = token.start, token.end
        if token.kind == QUOTED and token.text.count(" ") >= LONGEST_NAME:
            yield Token(MARK, QUOTE, offset + start, offset + start + 1)
            yield from _opened(raw[start + 1 : end - 1], clean[start + 1 : end - 1], offset + start + 1)
            yield Token(MARK, UNQUOTE, offset + end - 1, offset + end)
        else:
            yield token._replace(start=offset + start, end=offset + end)


def _spelt_like(typed: str, form: str) -> str:
    return typed if fold(typed) == fold(form) else form.capitalize() if typed[0].isupper() else form
