"""Where to ask: weights that tell a wrong region from a right one, learnt on messages that the search had not seen."""

from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse

from letopis.domain.notation.loose.doubts import suspicion
from letopis.domain.notation.loose.guards import guards
from letopis.domain.notation.loose.weights import UNIT

from .fitting import with_bits

STRENGTH, WORD_STRENGTH, LEAST_REGIONS = 10, 25, 4
SPARE = 0xFF << 48


class Seen(NamedTuple):
    """A region: its clues, whether a guard asks about it, and for each of its readings the masks of its orders."""

    features: tuple
    is_guarded: bool
    readings: tuple
    # The bits of the labelled orders that some frame in it may give.
    within: int


def seen(loose, label, edges):
    found = []
    for region in loose.regions:
        evidence, within = suspicion(region, loose.left), 0
        for edge in edges:
            for bits in edge.masks if edge.masks and edge.start in region.places else ():
                within |= bits
        is_guarded = any(guards(region, loose.left))
        features = tuple((name, clue) for name in evidence.labels for clue in evidence.clues)
        found.append(Seen(features, is_guarded, tuple(_masks(label, each.plans) for each in region.readings), within))
    return found


def _masks(label, plans):
    """An order that is said twice is asked about or taken once, unless it adds to a list. So it gets spare bits."""
    masks = label.masks(plans)
    return masks and tuple(mask if any("techs" in plan.order for plan in plans) else mask | SPARE for mask in masks)


def judged(regions, full):
    """The regions that are right, and groups of which at least one is wrong. An unclear message has no `full`."""
    places = range(len(regions))
    if full is None:
        return [], [] if any(each.is_guarded for each in regions) else [list(places)]
    wrong = {at for at in places if regions[at].readings[0] is None}
    groups, have = [], 0
    for at in places:
        if (more := with_bits(have, regions[at].readings[0] or ())) is None:
            groups.append(
                [other for other in places if set(regions[other].readings[0] or ()) & set(regions[at].readings[0])]
            )
        have = more or have
    for bit in (1 << n for n in range(full.bit_length()) if not have >> n & 1):
        group = [at for at in places if any(bit & each for masks in regions[at].readings for each in masks or ())]
        group = group or [at for at in places if regions[at].within & bit] or list(places)
        groups += [group] if wrong.isdisjoint(group) else []
    groups += [[at] for at in wrong]
    right = [at for at in places if all(at not in group for group in groups) and not regions[at].is_guarded]
    return right, [group for group in groups if not any(regions[at].is_guarded for at in group)]


def fit(messages):
    """`messages` has, for each, its regions and the bits of all its orders."""
    rows, right, groups = [], [], []
    for regions, full in messages:
        good, bad = judged(regions, full)
        right += [len(rows) + at for at in good]
        groups += [[len(rows) + at for at in group] for group in bad]
        rows += [region.features for region in regions]
    names = {}
    matrix = _matrix([[names.setdefault(name, len(names)) for name in row] for row in rows], len(names))
    common = matrix.getnnz(axis=0) >= LEAST_REGIONS
    matrix, names = matrix[:, common], [name for name, kept in zip(names, common, strict=True) if kept]
    strength = np.array([WORD_STRENGTH if clue.startswith("says ") else STRENGTH for _, clue in names])
    groups, counts = _matrix(groups, len(rows)), np.bincount(right, minlength=len(rows))

    def loss(weights):
        scores = matrix @ weights
        surprise, chance = np.logaddexp(0, scores), 1 / (1 + np.exp(-scores))
        together = groups @ surprise + 1e-9
        slope = chance * (counts - groups.T @ (1 / np.expm1(np.minimum(together, 50))))
        cost = counts @ surprise - np.log(-np.expm1(-together)).sum()
        return cost + (strength * weights) @ weights / 2, matrix.T @ slope + strength * weights

    found = optimize.minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", options={"maxiter": 200})
    table = {}
    for (label, clue), weight in zip(names, found.x.tolist(), strict=True):
        if abs(round(weight * UNIT)) > 1:
            table.setdefault(label, {})[clue] = round(weight * UNIT)
    return table


def _matrix(rows, width):
    columns = [column for row in rows for column in row]
    return sparse.csr_matrix((np.ones(len(columns)), columns, np.cumsum([0, *map(len, rows)])), (len(rows), width))
