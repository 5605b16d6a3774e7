"""Each word of a message as the clues speak of it, and plain facts about its stretches."""

from collections.abc import Iterator, Mapping, Sequence

from .prose import Mention, Prose
from .stretches import Stretch, Stretches
from .texts import GAP
from .wording import NEGATION

VERBS = frozenset(["1per", "2per", "3per", "command", "infn", "past", "prts"])
COMMANDS = frozenset(["1per", "infn", "command"])
FARTHEST_LABEL = 20


def size_of(count: int, steps: Sequence[int] = (0, 1, 2, 3, 5, 8)) -> int:
    return max(step for step in steps if step <= max(count, steps[0]))


def holding(facts: Mapping[str, object]) -> Iterator[str]:
    return (name for name, holds in facts.items() if holds)


class Describer:
    def __init__(self, prose: Prose, stretches: Stretches) -> None:
        self.prose, self.stretches = prose, stretches
        # In a GM's own game, no name of a table or an order means anything to the weights.
        self.is_own_game = prose.reader.grammar.notation.inflected
        self.entries = [prose.entry(at) for at in range(prose.size)]
        self.things_at: dict[int, list[Mention]] = {}
        for thing in prose.things:
            for at in range(thing.start, thing.end):
                self.things_at.setdefault(at, []).append(thing)
        self.words = [self._word(at) for at in range(prose.size)]
        self.denials = prose.covered(NEGATION)
        self.with_a_verb = {each for each in stretches.all if any(map(self.is_a_verb, each.places))}
        # These have only things and small words, as the items of a list do.
        self.bare = {each for each in stretches.all if all(map(self._is_slight, each.places))}
        self.labels = {each: self._label_of(each) for each in stretches.all}

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else GAP

    def is_a_verb(self, at: int) -> bool:
        return self.entries[at].part in VERBS

    def is_a_command(self, at: int) -> bool:
        """English shows one only by its place."""
        if self.entries[at].part == "english ":
            return self.prose.is_small(self.stretches.at[at].start, at) and self.word(at - 1) not in ("the", "a", "no")
        return self.entries[at].part in COMMANDS

    def counts_another(self, after: int, places: Sequence[int]) -> bool:
        """Whether the thing after a figure is of a kind with one at these places, but not that one."""
        counted = self.things_at.get(after, ())
        own = [thing for at in places for thing in self.things_at.get(at, ())]
        kin = [one.value == other.value for one in counted for other in own if one.kind == other.kind]
        return bool(kin) and not any(kin)

    def distance(self, one: int, other: int) -> str:
        first, second = self.stretches.at[one], self.stretches.at[other]
        if first.sentence is second.sentence:
            return "stretch" if first is second else "sentence"
        return ("line", "next line", "far")[min(abs(self.prose.line_at[one] - self.prose.line_at[other]), 2)]

    def _is_slight(self, at: int) -> bool:
        return at in self.things_at or self.prose.is_small(at, at + 1)

    def _word(self, at: int) -> str:
        """A name stands for its kind, since no other campaign has it."""
        reader = self.prose.reader
        for thing in self.things_at.get(at, ()):
            if thing.kind == "country":
                return "<me>" if thing.value == reader.author else "<country>"
            if thing.kind not in reader.grammar.notation.words:
                return "<row>" if self.is_own_game else f"<{thing.kind}>"
        return self.entries[at].lemma

    def _label_of(self, stretch: Stretch) -> Stretch | None:
        """The nearest label in its line, or else the heading of its paragraph."""
        prose = self.prose
        for other in reversed(self.stretches.all[max(stretch.index - FARTHEST_LABEL, 0) : stretch.index]):
            line = prose.line_at[other.start]
            is_a_title = len(other.sentence) == 1 and len(other.places) <= 4 and prose.lines[line].is_styled
            is_in_line = "label" in other.signs and line == prose.line_at[stretch.start]
            if "heading" in other.signs or is_a_title or is_in_line:
                return other
            if prose.word(other.end - 1) == GAP:
                break
        return None
