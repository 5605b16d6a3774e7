"""What may be said of a stretch, a piece, and the way from one piece to another. It only describes."""

import re
from bisect import bisect_left
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property

from ...core.quantities import Number
from ..drafts import Share
from ..tokens import MARK, NUMBER, QUOTED, WORD
from .amounts import AsBefore, Worth
from .prose import Mention, Prose
from .stretches import Stretch, Stretches
from .wording import NEGATION

VERBS = frozenset(["1per", "2per", "3per", "command", "infn", "past", "prts"])
MOST_WORDS = 30
_PREFIX = re.compile("^(пере|при|про|под|раз|рас|вы|до|за|на|от|по|у|с|в)(?=...)")


def size_of(count: int, steps: Sequence[int] = (0, 1, 2, 3, 5, 8)) -> int:
    return max(step for step in steps if step <= max(count, steps[0]))


class Describer:
    def __init__(self, prose: Prose, stretches: Stretches) -> None:
        self.prose, self.stretches = prose, stretches
        self.entries = [prose.entry(at) for at in range(prose.size)]
        self.things_at: dict[int, list[Mention]] = {}
        for thing in prose.things:
            for at in range(thing.start, thing.end):
                self.things_at.setdefault(at, []).append(thing)
        self.words = [self._word(at) for at in range(prose.size)]
        self._denials = prose.covered(NEGATION)
        self._cues = list(prose.cues)

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else "<gap>"

    def stretch(self, stretch: Stretch) -> Iterator[str]:
        yield from ("stretch", f"opens {stretch.opener}", *stretch.signs)
        for at in [at for at in stretch.places if self.prose.kind(at) != MARK][:MOST_WORDS]:
            yield from self._said(at)
        for other in stretch.sentence[:12]:
            yield from (f"{'before' if other.index < stretch.index else 'after'}: {sign}" for sign in other.signs if other is not stretch)
        following = self.stretches.all[stretch.index + 1 : stretch.index + 2]
        yield from (f"next: {sign}" for other in following if other.is_first for sign in other.signs)
        yield from (f"things {size_of(len({each.start for each in stretch.things}))}", f"numbers {size_of(len(stretch.numbers))}", f"bare {self._is_bare(stretch)}")
        if not self._has_verb(stretch):
            verbs = [at for at in range(stretch.sentence[0].start, stretch.start) if self.entries[at].part in VERBS]
            yield from (f"led by {clue}" for at in verbs[-1:] for clue in (self.words[at], self.entries[at].part))
            yield "no verb"
        if label := self.label_of(stretch):
            yield from (f"under {self.words[at]}" for at in label.places[:6] if self.prose.kind(at) == WORD)

    def label_of(self, stretch: Stretch) -> Stretch | None:
        """The nearest label in its line, or else the heading of its paragraph."""
        line = self.prose.line_at[stretch.start]
        for other in reversed(self.stretches.all[max(stretch.index - 20, 0) : stretch.index]):
            is_titled = other.is_first and other is other.sentence[-1] and other.end - other.start <= 4 and self.prose.lines[self.prose.line_at[other.start]].is_styled
            if "heading" in other.signs or is_titled or ("label" in other.signs and self.prose.line_at[other.start] == line):
                return other
            if self.prose.word(other.end - 1) == "<gap>":
                break
        return None

    def cues_around(self, kind: str, at: int) -> Iterator[str]:
        """Where the words that name this kind of order, or another, stand from a frame's beginning."""
        stretch, prose = self.stretches.at[at], self.prose
        here = self._among(kind, stretch.places)
        split = bisect_left(self._cues, at)
        left = self._side(kind, self._cues[max(split - 1, 0) : split], stretch)
        right = self._side(kind, self._cues[split : split + 1], stretch)
        sentence = self._among(kind, range(stretch.sentence[0].start, stretch.sentence[-1].end))
        yield from ("opening", f"here {here}", f"sentence {sentence}", f"left {left}", f"right {right}")
        yield from (f"here {here}, left {left}", f"here {here}, sentence {sentence}")
        if label := self.label_of(stretch):
            yield f"here {here}, label {self._among(kind, label.places)}"
        if self._is_bare(stretch):
            yield from (f"bare, left {left}", f"bare, right {right}")
        yield f"here {here}, {'a verb' if self._has_verb(stretch) else 'no verb'}, left {left.partition(' ')[0]}"
        yield "opens its stretch" if prose.is_small(stretch.start, at) else "within its stretch"

    def piece(self, start: int, end: int) -> Iterator[str]:
        prose, word, stretch = self.prose, self.word, self.stretches.at[start]
        before, after = word(start - 1), word(end)
        yield from ("piece", f"is {word(start)}", f"ends {word(end - 1)}", f"length {size_of(end - start)}")
        yield from (f"after {before}", f"before {after}")
        yield from (f"two after {word(start - 2)}", f"two before {word(end + 1)}")
        for side, at in (("after", start - 1), ("before", end), ("itself", start)):
            yield from (f"{side} {clue}" for clue in self._classes(at))
        if prose.kind(start) == WORD:
            typed, lead = prose.word(end - 1), before if self.entries[start - 1].part == "small" else ""
            yield from (f"typed {typed}" if word(start)[0] != "<" else "a name", f"{lead} …{typed[-1:]}")
            yield f"{lead} {' '.join(self.entries[end - 1].cases)}"
            yield "capital" if prose.raw[prose.tokens[start].start].isupper() and start > stretch.start else "plain"
            yield from ["slip"] if typed in prose.reader.slips else ["derived"] if typed in prose.reader.derived else ()
        yield from (f"in {sign}" for sign in stretch.signs if sign in ("bracketed", "idle", "keep", "have", "total", "denied", "turned"))
        if (typed := prose.typed(start, end)).islower() and word(start)[0] == "<" and not prose.raw.islower():
            yield f"a name in lower case, a cue {not prose.cues.keys().isdisjoint(stretch.places)}"
        yield from ["signed"] if prose.kind(start) == NUMBER and prose.tokens[start].text[0] in "+-−" else ()
        yield from ["denied before"] if not self._denials.isdisjoint(range(max(start - 3, stretch.start), start)) else ()
        yield from ["denied after"] if not self._denials.isdisjoint(range(end, min(end + 3, stretch.end))) else ()
        yield f"last a {self.entries[end - 1].part}, capital {prose.raw[prose.tokens[end - 1].start].isupper()}, {end - start > 1}"
        yield f"bracketed alone {before == '(' and after == ')'}"
        yield from ["aside"] if start in prose.asides else ()
        yield from ["cut short"] if any(each.start < start or each.end > end for each in self.things_at.get(start, ())) else ()

    def value(self, value: Hashable) -> Iterator[str]:
        match value:
            case bool():
                yield f"={value}"
            case Share():
                yield "the rest" if value.of_rest else "all" if value.part == 1 else "a share"
            case Worth():
                yield from ("worth", f"worth {self._magnitude(value.money)}")
            case AsBefore():
                yield f"as before {value.factor == 1}"
            case str():
                yield from self._ties(value)
            case _ if isinstance(value, Number):
                yield from ("a number", f"number {self._magnitude(value)}")
            case _:
                yield "a doubt"

    def gap(self, start: int, end: int) -> Iterator[str]:
        """What lies between two pieces of one frame."""
        prose, at = self.prose, self.stretches.at
        crossed = self.stretches.all[at[start - 1].index + 1 : at[end].index + 1]
        way = self.distance(start - 1, end)
        yield from ("gap", f"gap {size_of(end - start)}", f"gap {way}", f"crosses {size_of(len(crossed))}")
        yield from (f"crosses {each.opener}" for each in crossed)
        if end - start <= 3:
            yield f"gap of {' '.join(self.words[start:end])}"
        for place in range(start, end):
            if place in self.things_at:
                yield from (f"skips {each.kind}" for each in self.things_at[place])
            elif prose.spelled[place] == "0" or self.entries[place].part in VERBS or place in prose.cues:
                yield f"skips {'cue' if place in prose.cues else 'number' if prose.spelled[place] == '0' else 'verb'} {bool(crossed)}"
        if crossed:
            yield from (f"into {sign}" for sign in crossed[-1].signs)
            yield f"{way} into a verb {self._has_verb(crossed[-1])}, from one {self._has_verb(at[start - 1])}"
            yield f"{crossed[-1].opener} into bare {self._is_bare(crossed[-1])}, from bare {self._is_bare(at[start - 1])}"

    def loan(self, anchor: int, start: int, nth: int) -> Iterator[str]:
        """Where a piece stands from the frame that borrows it, and what calls for one."""
        own, other = self.stretches.at[anchor], self.stretches.at[start]
        way = f"{'above' if start < anchor else 'below'} {self.distance(anchor, start)}"
        yield from ("loan", way, f"{way} {nth}", f"loan {nth}", f"loan opens {own.opener}")
        yield from (f"{way}, {sign}" for sign in own.signs & {"pronoun", "each", "likewise", "adding", "turned", "item"})
        yield from (f"lender {sign}" for sign in other.signs)
        yield from (f"sentence {sign}" for each in own.sentence[:12] for sign in each.signs & {"each", "equally"})
        yield f"{way}, bare {self._is_bare(own)} {self._is_bare(other)}, verb {self._has_verb(own)} {self._has_verb(other)}"
        yield f"lender has numbers {bool(other.numbers)}, things {bool(other.things)}, {self.distance(anchor, start) == 'stretch'}"
        yield f"own has numbers {bool(own.numbers)}, things {size_of(len({each.start for each in own.things}), (0, 1, 2))}"
        yield f"{way}, by {(other if start > anchor else own).opener}, {size_of(abs(own.index - other.index), (0, 1, 2, 4))}"
        yield from ["from its label"] if other is self.label_of(own) else ()

    def distance(self, one: int, other: int) -> str:
        first, second = self.stretches.at[one], self.stretches.at[other]
        if first.sentence is second.sentence:
            return "stretch" if first is second else "sentence"
        return ("line", "next line", "far")[min(abs(self.prose.line_at[one] - self.prose.line_at[other]), 2)]

    def _has_verb(self, stretch: Stretch) -> bool:
        return any(self.entries[at].part in VERBS for at in stretch.places)

    def _is_bare(self, stretch: Stretch) -> bool:
        """It has only things and small words, as an item of a list does."""
        return all(at in self.things_at or self.prose.is_small(at, at + 1) for at in stretch.places)

    def _word(self, at: int) -> str:
        """A name stands for its kind, since no other game has it."""
        reader = self.prose.reader
        for thing in self.things_at.get(at, ()):
            if thing.kind not in reader.grammar.notation.words:
                is_own = (thing.kind, thing.value) == ("country", reader.author)
                return "<me>" if is_own else "<row>" if reader.grammar.notation.inflected and thing.kind != "country" else f"<{thing.kind}>"
        return self.entries[at].lemma

    def _said(self, at: int) -> Iterator[str]:
        word, part = self.words[at], self.entries[at].part
        yield from (f"says {word}", f"has {part}")
        if part in VERBS:
            yield from (f"root {_PREFIX.sub('', word)[:3]}", f"cue {at in self.prose.cues} {part}")
        elif len(word) > 5 and word[0] != "<":
            yield f"stem {word[:4]}"
        if not self.prose.reader.grammar.notation.inflected:
            yield from (f"names {thing.kind}" for thing in self.things_at.get(at, ()))
            yield from (f"cue of {kind}" for kind in self.prose.cues.get(at, ()))
            yield from (f"hint of {kind}" for kind in self.prose.hints.get(at, ()))

    def is_a_command(self, at: int) -> bool:
        """English shows one only by its place."""
        if self.entries[at].part == "english ":
            return self.prose.is_small(self.stretches.at[at].start, at) and self.word(at - 1) not in ("the", "a", "no")
        return self.entries[at].part in ("1per", "infn", "command")

    def _classes(self, at: int) -> Iterator[str]:
        if 0 <= at < self.prose.size:
            yield f"a {self.entries[at].part}"
            yield from ["a quote"] if self.prose.kind(at) == QUOTED else ["a figure"] if self.prose.kind(at) == NUMBER else ()
            if self.prose.reader.grammar.notation.inflected:
                yield from ["a cue"] if at in self.prose.cues else ()
                return
            yield from (f"a {thing.kind}" for thing in self.things_at.get(at, ()))
            yield from (f"a cue of {kind}" for kind in self.prose.cues.get(at, ()))
            yield from (f"a hint of {kind}" for kind in self.prose.hints.get(at, ()))

    def _among(self, kind: str, places: range) -> str:
        cues = [self.prose.cues[at] for at in places if at in self.prose.cues]
        own = "cue" if any(kind in kinds for kinds in cues) else "hint" if any(kind in self.prose.hints.get(at, ()) for at in places) else "none"
        return f"{own} and rival" if any(kind not in kinds for kinds in cues) else own

    def _side(self, kind: str, places: list[int], stretch: Stretch) -> str:
        for at in places:
            return f"{'own' if kind in self.prose.cues[at] else 'rival'} {self.distance(stretch.start, at)}"
        return "none"

    def _magnitude(self, amount: Number) -> str:
        return str(amount) if amount in (0, 1) else f"of {min(len(str(int(min(amount, 10**9)))), 8)}"

    def _ties(self, id: str) -> Iterator[str]:
        """How a thing stands to the author: in which of the author's figures it is, and which of its own name the author."""
        reader = self.prose.reader
        if id in self._vocabulary:
            yield f"={id}"
        yield from ["the author"] if id == reader.author else ()
        yield "a known name" if any(id in names.printed for names in reader.names.values()) else f"as typed {id in self.prose.raw}"
        names = (reader.names["country"].printed.get(id), id if len(id) > 3 else None)
        yield from ["in a quotation"] if any(name and name[:5] in self.prose.quoted for name in names) else ()
        tree = reader.world.state.tree
        own = tree["countries"].get(reader.author, {})
        yield from (f"among {key}" for key, value in own.items() if isinstance(value, list | dict) and id in value)
        for branch in tree.values():
            if isinstance(branch, dict) and isinstance(figures := branch.get(id), dict):
                yield from (f"its {key}" for key, value in figures.items() if value == reader.author)

    @cached_property
    def _vocabulary(self) -> set[str]:
        notation = self.prose.reader.grammar.notation
        return set() if notation.inflected else {key for words in notation.words.values() for key in words}
