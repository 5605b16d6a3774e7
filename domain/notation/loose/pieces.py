"""The pieces that a message offers to each form: its cue, and each thing or amount that one of its keys could have."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from ...core.quantities import is_number
from ..clauses import ASIDE, paired
from ..grammar import HEAD
from ..scan import Bind
from ..slots import is_plural
from . import clues
from .describing import Describer
from .senses import AMOUNT, DERIVED, Sense
from .thoughts import Correction, changes
from .weights import Clues, Evidence, Weights

PLURAL = "_plural"
# Some values, with the clues to how they were come by.
Variant = tuple[tuple[Bind, ...], tuple[str, ...]]


@dataclass(frozen=True, eq=False, slots=True)
class Piece:
    start: int
    end: int
    # What it is to its form, and what sort of thing: a cue, an amount, a country.
    role: str
    sort: str
    binds: tuple[Bind, ...]
    # Its part's bit, the keys that it gives, and those of them that a frame can have only once.
    bit: int
    keys: frozenset[str]
    once: frozenset[str]
    # Of where it stands, and of its values.
    place: Clues
    evidence: tuple[Evidence, ...]
    score: int

    @property
    def is_a_figure(self) -> bool:
        return any(is_number(value) for _, value in self.binds)

    @property
    def is_corrected(self) -> bool:
        """Its value is that of a second thought further on."""
        return "corrected" in self.evidence[1].clues

    def is_a_namesake_of(self, other: "Piece") -> bool:
        """The same words in the same role, for another thing."""
        is_plain = not (self.is_corrected or other.is_corrected)
        is_alike = (self.start, self.end, self.role) == (other.start, other.end, other.role)
        return is_plain and is_alike and self.binds[0] != other.binds[0]


class Pieces:
    def __init__(self, describer: Describer, corrections: dict[int, Correction], weights: Weights) -> None:
        self.describer, self.prose, self.corrections, self.weights = describer, describer.prose, corrections, weights
        self._places: dict[tuple[int, int], Clues] = {}
        self._values: dict[Hashable, Clues] = {}

    def of(self, sense: Sense) -> list[Piece]:
        found: dict[Hashable, Piece] = {}
        hint = self.prose.reader.hint(sense.kind)
        for pattern, bit, manner in (*sense.parts, *([(hint, HEAD, "hint")] if hint else ())):
            for start, (end, binds) in self.prose.matches(pattern):
                for said, notes in self._variants(sense, start, end, paired(binds)):
                    if (key := (start, end, said, bit == HEAD)) not in found:
                        found[key] = self._piece(sense, start, end, said, bit, (manner, *notes))
        return sorted(found.values(), key=lambda piece: piece.start)

    def _variants(self, sense: Sense, start: int, end: int, binds: tuple[Bind, ...]) -> Iterator[Variant]:
        """A value as it stands, and as a second thought may have changed it."""
        if any(key == ASIDE or not self._is_called_for(key, start) for key, _ in binds):
            return
        barred = {self.prose.reader.grammar.notation.everyday.not_before.get(key) for key, _ in binds}
        if any(thing.kind in barred for thing in self.describer.things_at.get(end, ())):
            return
        binds = tuple(bind for bind in binds if bind[0] not in ("_", "__"))
        correction = next((self.corrections[at] for at in range(start, end) if at in self.corrections), None)
        sorts = ("thing", "country") if correction and correction.how == "swap" else ("amount",)
        keys = [key for key, _ in binds if sense.sort(key) in sorts] if correction else []
        if correction and len(keys) == 1:
            yield binds, ("stale", f"stale {correction.how}")
            yield from self._corrected(sense, binds, keys[0], correction)
        else:
            yield binds, ()

    def _is_called_for(self, key: str, at: int) -> bool:
        grammar, sentence = self.prose.reader.grammar, self.describer.stretches.at[at].whole
        if (phrase := grammar.notation.everyday.only_with.get(key.partition(".")[0])) is None:
            return True
        return any(start in sentence for start, _ in self.prose.matches(grammar.phrase(phrase)))

    def _corrected(self, sense: Sense, binds: tuple[Bind, ...], key: str, correction: Correction) -> Iterator[Variant]:
        slot = sense.rule.slots.get(key) or sense.rule.slots.get(AMOUNT)
        for _, ((_, new),) in slot.match(self.prose, correction.at) if slot else ():
            for value, way in changes(dict(binds)[key], new, correction.sign):
                notes = tuple(clues.of_correction(self.describer, correction, way))
                yield tuple((name, value if name == key else each) for name, each in binds), notes

    def _piece(
        self, sense: Sense, start: int, end: int, binds: tuple[Bind, ...], bit: int, notes: tuple[str, ...]
    ) -> Piece:
        sorts = sorted({sense.sort(key) for key, _ in binds})
        sort = "cue" if bit == HEAD else "+".join(sorts) or "word"
        role = sort if bit == HEAD or sense.family == DERIVED else self._role(sense, binds) or sort
        labels = (f"{sense.name if bit == HEAD else sense.family}: {role}", sort)
        if (start, end) not in self._places:
            self._places[start, end] = Clues(self.weights, clues.of_piece(self.describer, start, end))
        values = tuple(value for _, value in binds)
        if (key := (notes, values, tuple(map(type, values)))) not in self._values:
            said = [clue for value in values for clue in clues.of_value(self.describer, value)]
            self._values[key] = Clues(self.weights, [*notes, *said, f"{notes[0]} {len(binds)}"])
        evidence = self._places[start, end].under(*labels), self._values[key].under(*labels)
        if sort == "thing" and is_plural(self.prose, start, end):
            binds += ((PLURAL, True),)
        keys = frozenset(name for key, _ in binds for name in (key, key.partition(".")[0].rstrip("+")))
        once = frozenset(key for key, _ in binds if key[-1] != "+" and key != PLURAL)
        score = evidence[0].score + evidence[1].score
        return Piece(start, end, role, sort, binds, bit, keys, once, self._places[start, end], evidence, score)

    def _role(self, sense: Sense, binds: tuple[Bind, ...]) -> str:
        """A count of tanks and a count of aircraft are one role. To occupy and not to occupy are two."""
        keys = (
            f"not {key}"
            if value is False
            else key
            if key in sense.rule.slots or sense.sort(key) == "flag"
            else key.rpartition(".")[0] + "$n"
            for key, value in binds
        )
        return " ".join(dict.fromkeys(keys))
