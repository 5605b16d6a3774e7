"""A frame is some pieces, in the order of the message, that may make one order."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from . import clues
from .describing import Describer
from .pieces import Piece
from .senses import Sense
from .weights import UNIT, Clues, Evidence, Weights

WIDEST_GAP = 16


class Frame(NamedTuple):
    score: int
    start: int
    end: int
    sense: Sense
    pieces: tuple[Piece, ...]
    used: int
    keys: frozenset[str]
    evidence: tuple[Evidence, ...]


class Frames:
    # A frame that is this unlikely is not taken further.
    hopeless = -9 * UNIT
    # How many frames may end in one piece, and how many of those may begin at one place.
    kept, kept_alike = 6, 3

    def __init__(self, describer: Describer, weights: Weights) -> None:
        self.describer, self.weights = describer, weights
        self._at = [stretch.index for stretch in describer.stretches.at]
        self._stretches: dict[int, Clues] = {}
        self._gaps: dict[tuple[int, int], Clues] = {}
        self._openings: dict[tuple[str, int], Clues] = {}

    def of(self, sense: Sense, pieces: Sequence[Piece]) -> list[Frame]:
        frames: list[Frame] = []
        near = 0
        for piece in pieces:
            while near < len(frames) and frames[near].end + WIDEST_GAP < piece.start:
                near += 1
            mood = self.words_of(self._at[piece.start]).under(sense.family, "order")
            frames += [*self._longer(sense, frames[near:], piece), *self._begun(sense, piece, mood)]
        return frames

    def _begun(self, sense: Sense, piece: Piece, mood: Evidence) -> Iterator[Frame]:
        if piece.score + mood.score < 2 * self.hopeless:
            return
        if (key := (sense.kind, piece.start)) not in self._openings:
            self._openings[key] = Clues(self.weights, clues.of_opening(self.describer, *key))
        opening = self._openings[key].under(sense.name, "order")
        if (score := piece.score + mood.score + opening.score) > self.hopeless:
            evidence = (opening, mood, *piece.evidence)
            yield Frame(score, piece.start, piece.end, sense, (piece,), piece.bit, piece.keys, evidence)

    def _longer(self, sense: Sense, frames: Sequence[Frame], piece: Piece) -> Iterator[Frame]:
        ways: list[tuple[int, Frame, tuple[Evidence, ...]]] = []
        links: dict[Piece, tuple[int, tuple[Evidence, ...]]] = {}
        for frame in frames:
            if frame.end <= piece.start and not frame.used & piece.bit and frame.keys.isdisjoint(piece.once):
                if (last := frame.pieces[-1]) not in links:
                    links[last] = self._link(sense, last, piece)
                if (score := frame.score + links[last][0]) > self.hopeless:
                    ways.append((score, frame, links[last][1]))
        ways.sort(key=lambda way: -way[0])
        starts: list[int] = []
        for score, frame, evidence in ways:
            if len(starts) < self.kept and starts.count(frame.start) < self.kept_alike:
                starts.append(frame.start)
                pieces, used, keys = (*frame.pieces, piece), frame.used | piece.bit, frame.keys | piece.keys
                yield Frame(score, frame.start, piece.end, sense, pieces, used, keys, frame.evidence + evidence)

    def _link(self, sense: Sense, last: Piece, piece: Piece) -> tuple[int, tuple[Evidence, ...]]:
        if (key := (last.end, piece.start)) not in self._gaps:
            self._gaps[key] = Clues(self.weights, clues.of_gap(self.describer, *key))
        gap = self._gaps[key].under("link", f"{sense.family}: link", f"{sense.family}: {last.role} > {piece.role}")
        if self._at[last.start] == self._at[piece.start]:
            return gap.score + piece.score, (gap, *piece.evidence)
        further = self.words_of(self._at[piece.start]).under(sense.family, "further")
        return gap.score + further.score + piece.score, (gap, further, *piece.evidence)

    def words_of(self, index: int) -> Clues:
        if index not in self._stretches:
            self._stretches[index] = Clues(
                self.weights, clues.of_stretch(self.describer, self.describer.stretches.all[index])
            )
        return self._stretches[index]
