"""Prose as sentences, and those as stretches between commas and conjunctions, each with the signs of its mood."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from ..tokens import DASH, JSON, MARK, REMARK, WORD, is_picture
from . import wording as w
from .prose import STOPS, Mention, Prose
from .texts import BREAK, GAP, QUOTE, UNQUOTE

MARKS = STOPS | {",", ":", "(", ")", "|", "/", DASH, REMARK, UNQUOTE}
SIGNS = {
    "denied": w.NEGATION,
    "denied after": w.DENIED_AFTER,
    "condition": w.CONDITION,
    "hedge": w.HEDGE,
    "vague": w.VAGUE,
    "not yet": w.NOT_YET,
    "no order": w.NO_ORDER,
    "as it is": w.AS_IT_IS,
    "later": w.LATER,
    "planning": w.PLANNING,
    "now": w.NOW,
    "earlier": w.EARLIER,
    "have": w.HAVE,
    "keep": w.KEEP,
    "balance": w.BALANCE,
    "total": w.TOTAL,
    "reason": w.REASON,
    "asks": w.QUESTION,
    "reported": w.REPORTED,
    "courtesy": w.COURTESY,
    "willing": w.WILLING,
    "second thought": w.SECOND_THOUGHT,
    "rethinking": w.RETHINKING,
    "putting off": w.PUTTING_OFF,
    "update": w.UPDATE,
    "adding": w.ADDING,
    "cancel": w.CANCEL,
    "instead": w.INSTEAD_OF,
    "less": w.LESS,
    "more": w.MORE,
    "moved": w.MOVED,
    "each": w.EACH,
    "equally": w.EQUALLY,
    "pronoun": w.PRONOUN,
    "likewise": w.LIKEWISE,
}
_SUBORDINATE = ("что", "будто", "якобы", "мол", "куда", "whether", "wherever")
_WHO = ("кто", "who", "whoever")
_RECEIVING = ("получает", "получит", "gets", "receives")
_THEIRS = ("их", "ихний", "ихние", "его", "ее", "their", "his", "her")
# The dots that lead from a line's name to its figure.
_LEADER = re.compile(r"\.{4}|(?:\.\.|…) ?[0-9$]")


@dataclass(eq=False)
class Stretch:
    index: int
    start: int
    end: int
    # The marks or the word that it opens with.
    opener: str
    sentence: list["Stretch"] = field(repr=False)
    signs: set[str] = field(default_factory=set)
    things: list[Mention] = field(default_factory=list)
    numbers: list[Mention] = field(default_factory=list)

    @property
    def places(self) -> range:
        return range(self.start, self.end)

    @property
    def whole(self) -> range:
        """The places of its sentence."""
        return range(self.sentence[0].start, self.sentence[-1].end)

    @property
    def is_changed(self) -> bool:
        """A stretch below may correct it or take it back."""
        return not self.signs.isdisjoint(("taken back", "corrected"))

    @property
    def is_rethought(self) -> bool:
        """It changes another, or is changed by one."""
        return any(sign.startswith(("take", "correct")) for sign in self.signs)

    @property
    def is_first(self) -> bool:
        return self is self.sentence[0]


class Stretches:
    def __init__(self, prose: Prose) -> None:
        self.prose = prose
        self.all: list[Stretch] = []
        self._cut()
        self.at = [stretch for stretch in self.all for _ in stretch.places]
        for thing in prose.things:
            self.at[thing.start].things.append(thing)
        for number in (each for each in prose.numbers if each.start not in prose.asides):
            self.at[number.start].numbers.append(number)
        for sign, pattern in (*SIGNS.items(), ("idle", w.words(prose.reader.grammar.notation.everyday.idle))):
            for start, _ in prose.find(pattern):
                self.at[start].signs.add(sign)
        for stretch in self.all:
            self._mark(stretch)

    def _cut(self) -> None:
        """A stretch begins at a word, and has the marks that follow it."""
        prose = self.prose
        whole = [(each.start, each.end) for each in (*prose.numbers, *prose.things)]
        whole += [(start, end) for start, found in prose.shares.items() for end, _ in found]
        within = {at for start, end in whole for at in range(start + 1, end)}
        starts = {at + 1 for at in range(prose.size - 1) if prose.word(at) in MARKS or self._stops(at)}
        starts |= {start for pattern in (w.TURNING, w.REASON, w.CONDITION) for start, _ in prose.find(pattern)}
        starts |= {at for at in range(prose.size) if prose.word(at) == QUOTE}
        starts = {at for at in starts - within if prose.word(at) not in MARKS}
        for start, end in pairwise(sorted({0, prose.size, *starts})):
            marks = range(self._last_word(start) + 1, start)
            is_new = not self.all or any(map(self._stops, range(max(marks.start - 1, 0), start)))
            opener = " ".join(dict.fromkeys(map(prose.word, marks))) or (prose.word(start) if start else GAP)
            stretch = Stretch(len(self.all), start, end, opener, [] if is_new else self.all[-1].sentence)
            stretch.sentence.append(stretch)
            self.all.append(stretch)

    def _last_word(self, before: int) -> int:
        return next((at for at in range(before - 1, -1, -1) if self.prose.word(at) not in MARKS), -1)

    def _stops(self, at: int) -> bool:
        prose, token = self.prose, self.prose.tokens[at]
        is_capital = at + 1 < prose.size and prose.raw[prose.tokens[at + 1].start].isupper()
        if prose.word(at) != ".":
            return prose.word(at) in STOPS or token.kind == JSON or (is_capital and self._stands_for_a_stop(at))
        is_short = prose.kind(at - 1) == WORD and len(prose.word(at - 1)) <= 4 and prose.raw[token.start] == "."
        is_abbreviated = is_short and not is_capital and prose.entry(at - 1).part != "noun"
        return not (is_abbreviated or _LEADER.search(prose.raw, max(token.start - 3, 0), token.end + 6))

    def _stands_for_a_stop(self, at: int) -> bool:
        """Before a capital: the dot of «млн.», a smiley, or nothing at all where the next word is «Строю»."""
        prose, token = self.prose, self.prose.tokens[at]
        words = prose.reader.grammar.notation.words
        line = prose.spelled[prose.starts[prose.line_at[at]][0] : at + 1]
        is_a_smile = prose.word(at) == ")" and "(" not in line and len(line) > 2
        has_a_picture = any(map(is_picture, prose.clean[token.end : prose.tokens[at + 1].start]))
        is_a_verb = prose.entry(at + 1).part == "1per" and prose.typed(at + 1, at + 2).istitle()
        if token.dotted or is_a_smile:
            return True
        names = (each for each in prose.things if each.start == at + 1 and each.kind not in words)
        return (has_a_picture or is_a_verb) and token.kind != MARK and not any(names)

    def _mark(self, stretch: Stretch) -> None:
        prose, line = self.prose, self.prose.line_at[stretch.start]
        before = [prose.word(at) for at in range(max(prose.starts[line][0], stretch.start - 60), stretch.start)]
        after = [prose.word(at) for at in range(self._last_word(stretch.end) + 1, stretch.end)]
        last = stretch.sentence[-1]
        facts = {
            "bracketed": before.count("(") > before.count(")"),
            "quoted": [*before, prose.word(stretch.start)].count(QUOTE) > before.count(UNQUOTE),
            "remark": REMARK in before,
            "after a colon": ":" in before,
            "label": ":" in after,
            "heading": ":" in after and not {BREAK, GAP}.isdisjoint(after),
            "question": any(prose.word(at) == "?" for at in last.places),
            "exclaimed": "!" in prose.raw[prose.tokens[last.start].start : prose.tokens[last.end - 1].end],
            "another's": self._is_anothers(stretch),
            "subordinate": prose.word(stretch.start) in (_WHO if stretch.is_first else (*_SUBORDINATE, *_WHO)),
            "own deed": any(self._acts(each, stretch) for each in stretch.things if each.value == prose.reader.author),
            "past": self._is_past(stretch),
            "theirs": any(prose.word(at) in _THEIRS for at in stretch.places),
            "item": prose.lines[line].is_item,
            "wordless": all(prose.kind(at) == MARK for at in stretch.places),
        }
        stretch.signs.update(sign for sign, holds in facts.items() if holds)

    def _is_anothers(self, stretch: Stretch) -> bool:
        """Another country is the one that acts: "Mexico gives 100" is no gift to Mexico."""
        others = [each for each in stretch.things if each.kind == "country" and each.value != self.prose.reader.author]
        is_told = "reported" in stretch.signs and any(each.start == stretch.start for each in others)
        return is_told or any(self._acts(each, stretch) for each in others)

    def _acts(self, country: Mention, stretch: Stretch) -> bool:
        """It is named just so, with no preposition, right before a verb."""
        prose = self.prose
        is_first = country.start == stretch.start or prose.word(country.start - 1) in ("и", "а", "что", "and", "that")
        if not (is_first and prose.is_spelled(country)):
            return False
        if prose.word(country.end) in _RECEIVING:
            return False
        parts = [prose.entry(at).part for at in range(country.end, min(country.end + 3, stretch.end))]
        is_english = prose.word(country.end) in ("will", "has", "is") or (
            parts[:1] in (["english s"], ["english ed"]) and country.end in prose.cues
        )
        return is_english or "3per" in parts or "past" in parts

    def _is_past(self, stretch: Stretch) -> bool:
        parts = {self.prose.entry(at).part for at in stretch.places}
        is_a_wish = not self.prose.covered(w.WISHING).isdisjoint(stretch.places)
        return not (parts.isdisjoint(("past", "english ed")) or is_a_wish) and parts.isdisjoint(("1per", "command"))
