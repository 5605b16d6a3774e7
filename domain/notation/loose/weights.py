"""What each clue is worth. Weights are whole hundredths of a logarithm of odds, so sums are the same everywhere."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from itertools import repeat
from typing import NamedTuple

UNIT = 100

# For each label, such as "attack" or "attack.target", the worth of each clue.
Weights = Mapping[str, Mapping[str, int]]


@cache
def shipped() -> Weights:
    weights: Weights = json.loads(files(__package__).joinpath("weights.json").read_bytes())
    return weights


class Evidence(NamedTuple):
    score: int
    labels: tuple[str, ...]
    clues: tuple[str, ...]


class Clues:
    """Some clues, which are weighed once under each label."""

    def __init__(self, weights: Weights, clues: Iterable[str]) -> None:
        self.weights, self.clues = weights, tuple(sorted(set(clues)))
        self._scores: dict[str, int] = {}

    def under(self, *labels: str) -> Evidence:
        scores, total = self._scores, 0
        for label in labels:
            if label not in scores:
                known = self.weights.get(label)
                scores[label] = sum(map(known.get, self.clues, repeat(0))) if known else 0
            total += scores[label]
        return Evidence(total, labels, self.clues)
