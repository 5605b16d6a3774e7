"""The message as regions that do not bear on each other, each with its readings and their chances."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ..drafts import Plan, binds_of
from .meanings import Meaning, Search
from .stretches import Stretch
from .weights import UNIT

# A frame that is less likely than this does not tie two stretches together.
SLIGHT = 0.01
KEPT = 14

Essence = tuple[str, ...]


class Reading(NamedTuple):
    chance: float
    # Its likeliest way of being said. With none, it is talk.
    meanings: tuple[Meaning, ...]

    @property
    def plans(self) -> list[Plan]:
        return [plan for meaning in self.meanings for plan in meaning.planned.plans]


@dataclass(eq=False)
class Region:
    stretches: Sequence[Stretch]
    # The likeliest first.
    readings: list[Reading]

    @property
    def places(self) -> range:
        return range(self.stretches[0].start, self.stretches[-1].end)


class _Path(NamedTuple):
    """All the ways to one set of orders: their weight together, as a logarithm, and the best of them."""

    weight: float
    score: int
    meanings: tuple[Meaning, ...]


def regions(search: Search, meanings: Sequence[Meaning]) -> list[Region]:
    stretches = search.stretches
    tied = [0.0] * len(stretches.all)
    for meaning, chance in zip(meanings, _chances(meanings, search.prose.size), strict=True):
        for index in range(stretches.at[meaning.start].index, stretches.at[meaning.end - 1].index):
            tied[index + 1] += chance
    cuts = [index for index, chance in enumerate(tied) if chance < SLIGHT]
    found: list[Region] = []
    for first, last in pairwise([*cuts, len(tied)]):
        region = region_of(search, stretches.all[first:last], meanings)
        # Talk is asked about by the sentence, and not by the comma.
        if found and not (
            region.readings[0].meanings or found[-1].readings[0].meanings or region.stretches[0].is_first
        ):
            region = region_of(search, [*found.pop().stretches, *region.stretches], meanings)
        found.append(region)
    return found


def region_of(search: Search, stretches: Sequence[Stretch], meanings: Iterable[Meaning]) -> Region:
    start, end = stretches[0].start, stretches[-1].end
    inside = sorted((each for each in meanings if start <= each.start and each.end <= end), key=lambda each: each.end)
    paths: dict[int, dict[Essence, _Path]] = {start: {(): _Path(0, 0, ())}}
    latest = paths[start]
    for meaning in inside:
        if meaning.end not in paths:
            latest = paths[meaning.end] = dict(_likeliest(latest))
        before = paths[max(at for at in paths if at <= meaning.start)]
        essence = tuple(each for plan in meaning.planned.plans for each in _essence(search, plan))
        for said, path in _likeliest(before):
            longer = _Path(path.weight + meaning.score / UNIT, path.score + meaning.score, (*path.meanings, meaning))
            key = tuple(sorted((*said, *(each for each in essence if each not in said or each[0] == "+"))))
            latest[key] = _either(latest[key], longer) if key in latest else longer
    whole = _sum(path.weight for path in latest.values())
    return Region(
        stretches, [Reading(round(math.exp(path.weight - whole), 9), path.meanings) for _, path in _likeliest(latest)]
    )


def _likeliest(paths: dict[Essence, _Path]) -> list[tuple[Essence, _Path]]:
    return sorted(paths.items(), key=lambda each: -round(each[1].weight, 9))[:KEPT]


def _either(one: _Path, other: _Path) -> _Path:
    return max(one, other, key=lambda path: path.score)._replace(weight=_sum([one.weight, other.weight]))


def _sum(weights: Iterable[float]) -> float:
    top = max(weights := list(weights))
    return top + math.log(sum(math.exp(weight - top) for weight in weights))


def _chances(meanings: Sequence[Meaning], size: int) -> list[float]:
    """How likely each is to be part of the message's reading."""
    before, after = [0.0] * (size + 1), [0.0] * (size + 1)
    ending: dict[int, list[Meaning]] = {}
    beginning: dict[int, list[Meaning]] = {}
    for meaning in meanings:
        ending.setdefault(meaning.end, []).append(meaning)
        beginning.setdefault(meaning.start, []).append(meaning)
    for at in range(1, size + 1):
        before[at] = _sum([before[at - 1], *(before[each.start] + each.score / UNIT for each in ending.get(at, ()))])
        back = size - at
        after[back] = _sum(
            [after[back + 1], *(after[each.end] + each.score / UNIT for each in beginning.get(back, ()))]
        )
    return [math.exp(before[each.start] + each.score / UNIT + after[each.end] - after[0]) for each in meanings]


def _essence(search: Search, plan: Plan) -> Iterator[str]:
    """The same for plans that differ only in spelling out a default, or in how their parts are grouped.

    A part that counts again when it is said again begins with a plus.
    """
    kind, notation = plan.order["order"], search.prose.reader.grammar.notation
    fields = model.model_fields if (model := search.trials.game.kinds.get(kind)) else {}
    said = {key: value for key, value in plan.order.items() if key not in fields or value != fields[key].default}
    binds = sorted(f"{key}={'rest' if key in plan.rests else value}" for key, value in binds_of(said) if key != "order")
    if kind in notation.everyday.joined:
        yield from (f"+{kind} {bind}" for bind in binds)
    else:
        yield f"{kind} {binds}"
