"""The search: from a message to the few orders that each part of it may well mean."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from ...core.models import Json
from ..drafts import binds_of
from ..trials import Trials
from .describing import Describer
from .filling import Filling, Way
from .frames import Frame, Frames
from .pieces import Piece, Pieces
from .planning import Planned, Planning
from .prose import Prose
from .senses import DERIVED, Sense, sense_of
from .stretches import Stretch, Stretches
from .thoughts import corrections
from .weights import UNIT, Clues, Evidence, Weights

# How far behind the best reading a frame may be, and how many go on from one stretch: at each step of the search.
SIEVES = ((12 * UNIT, 18), (10 * UNIT, 10), (9 * UNIT, 8))


class Meaning(NamedTuple):
    score: int
    start: int
    end: int
    frame: Frame
    way: Way
    planned: Planned
    evidence: tuple[Evidence, ...]

    @property
    def figures(self) -> list[Piece]:
        return [piece for piece in self.frame.pieces if piece.is_a_figure]


Item = TypeVar("Item")


class Search:
    def __init__(self, prose: Prose, trials: Trials, weights: Weights, exact: Mapping[int, Sequence[Json]]) -> None:
        """`exact` has the orders of each line that fits the exact forms, by its index."""
        self.prose, self.trials, self.weights = prose, trials, weights
        self.exact = {line: [set(binds_of(order)) for order in orders] for line, orders in exact.items()}
        self.stretches = Stretches(prose)
        self.corrections = corrections(self.stretches)
        self.describer = Describer(prose, self.stretches)
        self.planning = Planning(prose.reader, trials)
        self.frames = Frames(self.describer, weights)
        pieces = Pieces(self.describer, self.corrections, weights)
        self.pieces = {sense: pieces.of(sense) for sense in self._senses()}

    def meanings(self, is_open: Callable[[Piece], bool] = bool) -> list[Meaning]:
        """`is_open` tells the pieces that a frame may have as its own. The others can only be borrowed."""
        filling = Filling(self.describer, self.trials, self.weights, self.pieces)
        found = [
            frame
            for sense, pieces in self.pieces.items()
            for frame in self.frames.of(sense, list(filter(is_open, pieces)))
        ]
        found = self._sifted([(frame.score, frame, frame) for frame in found], *SIEVES[0])
        found = self._sifted([(filling.hope(frame), frame, frame) for frame in found], *SIEVES[1])
        ways = [(way.score, frame, (frame, way)) for frame in found for way in filling.ways(frame)]
        return [each for frame, way in self._sifted(ways, *SIEVES[2], key=_essence) for each in self.tried(frame, way)]

    def likeness(self, stretch: Stretch) -> int:
        """How much its words are like those of an order, of whichever kind."""
        return max(self.frames.words_of(stretch.index).under(sense.family, "order").score for sense in self.pieces)

    def tried(self, frame: Frame, way: Way) -> Iterator[Meaning]:
        for planned in self.planning.planned(frame.sense, way.binds):
            found = Clues(self.weights, (*planned.clues, *self._agreement(frame, planned), *self._strays(frame)))
            rules = found.under("rules", f"{frame.sense.family}: rules")
            yield Meaning(way.score + rules.score, frame.start, frame.end, frame, way, planned, (*way.evidence, rules))

    def _agreement(self, frame: Frame, planned: Planned) -> Iterator[str]:
        lines = range(self.prose.line_at[frame.start], self.prose.line_at[frame.end - 1] + 1)
        if exact := [order for line in lines for order in self.exact.get(line, ())]:
            said = set(binds_of(planned.plans[0].order))
            is_touched = any(
                each.signs & {"corrected", "taken back"} for each in self.stretches.at[frame.start].sentence
            )
            manner = (
                "as"
                if said in exact
                else "within"
                if any(said <= order for order in exact)
                else "beyond"
                if any(said >= order for order in exact)
                else "unlike"
            )
            yield f"{manner} the exact reading {is_touched}"

    def _strays(self, frame: Frame) -> Iterator[str]:
        """A GM's orders may differ in one word: "invest in science", "invest in the army"."""
        if frame.sense.family == DERIVED:
            places = range(self.stretches.at[frame.start].start, self.stretches.at[frame.end - 1].end)
            others = {at for words in self._words.values() for at in places if at in words} - self._words[frame.sense]
            yield f"has {min(len(others), 2)} words of other orders"

    @cached_property
    def _words(self) -> dict[Sense, set[int]]:
        return {
            sense: {
                at for piece in pieces for at in range(piece.start, piece.end) if not self.prose.is_small(at, at + 1)
            }
            for sense, pieces in self.pieces.items()
        }

    def _senses(self) -> Iterator[Sense]:
        reader, counts = self.prose.reader, Counter[str]()
        for rule in reader.rules:
            counts[rule.form.kind] += 1
            yield sense_of(rule, reader.grammar.notation, reader.game.name, counts[rule.form.kind])

    def _sifted(
        self, scored: list[tuple[int, Frame, Item]], reach: int, most: int, key: Callable[[Item], object] = id
    ) -> list[Item]:
        """Those that are part of a good reading of the whole message. Like ones count as one."""
        before, after = [0] * (self.prose.size + 1), [0] * (self.prose.size + 1)
        ending: list[list[tuple[int, int]]] = [[] for _ in before]
        beginning: list[list[tuple[int, int]]] = [[] for _ in before]
        for score, frame, _ in scored:
            if score > 0:
                ending[frame.end].append((frame.start, score))
                beginning[frame.start].append((frame.end, score))
        for at in range(1, len(before)):
            before[at] = max([before[at - 1], *(before[start] + score for start, score in ending[at])])
            back = self.prose.size - at
            after[back] = max([after[back + 1], *(after[end] + score for end, score in beginning[back])])
        taken: dict[int, set[object]] = {}
        kept: dict[int, Item] = {}
        losses = [after[0] - before[frame.start] - score - after[frame.end] for score, frame, _ in scored]
        # The best reading may yet be refused by the rules, so what is good by itself goes on too.
        by_loss = sorted((nth for nth, loss in enumerate(losses) if loss <= reach), key=losses.__getitem__)
        by_score = sorted(
            (nth for nth, loss in enumerate(losses) if loss > reach and scored[nth][0] > 0),
            key=lambda nth: -scored[nth][0],
        )
        for ranked, room in ((by_loss, most), (by_score, most // 3)):
            taken.clear()
            for nth in ranked:
                _, frame, item = scored[nth]
                others = taken.setdefault(self.stretches.at[frame.start].index, set())
                if len(others) < room or key(item) in others:
                    others.add(key(item))
                    kept[nth] = item
        return list(kept.values())


def _essence(each: tuple[Frame, Way]) -> object:
    return each[0].sense, frozenset(each[1].binds)
