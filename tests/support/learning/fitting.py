"""Weights that make the labelled readings likeliest: a conditional random field over the lattices' edges."""

from collections import defaultdict
from itertools import pairwise

import numpy as np
from scipy import optimize, sparse

from letopis.domain.notation.loose.weights import UNIT

# What is believed before any message is seen. It only sets the first search going, and is where rare weights tend.
PRIOR = {
    **{
        sort: {"piece": 2, "aside": -2, "cut short": -2, "denied before": -1, "stale": -1}
        for sort in ("cue", "country", "amount", "thing", "amount+thing", "speech", "label")
    },
    "order": {
        "opening": -2,
        "here cue": 1,
        "here cue and rival": 1,
        "cue True past": -1,
        **dict.fromkeys(
            (
                "denied",
                "later",
                "earlier",
                "reported",
                "another's",
                "past",
                "taken back",
                "called off",
                "idle",
                "no order",
                "have",
                "total",
            ),
            -2,
        ),
    },
    "link": {"gap sentence": -0.5, "gap line": -2, "gap next line": -2, "gap far": -4, "gap 5": -1, "gap 8": -2},
    "loan": {"loan": -2},
    "assumed": {"assumed": -1, "guess True": -5},
    "rules": {"refused": -2, "too dear": -2, "as the exact reading False": 3, "unlike the exact reading False": -3},
    "derived: rules": {"has 1 words of other orders": -2, "has 2 words of other orders": -3},
}
# A clue must be in so many messages to get a weight; and a smaller weight than this is dropped.
LEAST_MESSAGES, LEAST_WEIGHT = 4, 0.03
STRENGTH, MARGIN = 0.6, 1.0


def as_weights(table):
    return {label: {clue: round(weight * UNIT) for clue, weight in clues.items()} for label, clues in table.items()}


class Graph:
    """Many small graphs as one. Each arc is an edge of a lattice, or a step over talk."""

    def __init__(self):
        self.arcs, self.firsts, self.lasts, self.owners, self.size = [], [], [], [], 0

    def add(self, arcs, count):
        """Its nodes are in order, from 0 to count - 1. An arc has a level, two nodes, and an edge or -1."""
        self.arcs += [(level, self.size + a, self.size + b, edge, len(self.firsts)) for level, a, b, edge in arcs]
        self.firsts.append(self.size)
        self.size += count
        self.lasts.append(self.size - 1)

    def close(self):
        arcs = np.array(self.arcs)
        arcs = arcs[np.argsort(arcs[:, 0], kind="stable")]
        self.level, self.source, self.target, self.edge, self.owner = arcs.T
        cuts = [0, *np.flatnonzero(np.diff(self.level)) + 1, len(arcs)]
        self.steps = [slice(a, b) for a, b in pairwise(cuts)]
        return self

    def chances(self, scores, counted):
        """The logarithm of each graph's whole weight, and the chance of each edge."""
        weights = np.exp(np.clip(np.append(scores, 0), -60, 60))[self.edge]
        before, after = np.zeros(self.size), np.zeros(self.size)
        before[self.firsts] = after[self.lasts] = 1
        for step in self.steps:
            np.add.at(before, self.target[step], before[self.source[step]] * weights[step])
        for step in reversed(self.steps):
            np.add.at(after, self.source[step], after[self.target[step]] * weights[step])
        whole = before[self.lasts]
        flow = before[self.source] * weights * after[self.target] * (counted / whole)[self.owner]
        return np.log(whole), np.bincount(self.edge % (len(scores) + 1), flow, len(scores) + 1)[:-1]


def paths(edges, first, full):
    """The arcs of every reading; or, given all the label's bits, of those that have just its orders."""
    places = sorted({at for edge in edges for at in edge[:2]})
    leaving = defaultdict(list)
    for number, edge in enumerate(edges, first):
        if full is None or edge.masks is not None:
            leaving[edge.start].append((number, edge))
    reached, arcs = defaultdict(set, {places[0]: {0}}), []
    for level, at in enumerate(places[:-1]):
        for mask in reached[at]:
            steps = [(-1, places[level + 1], mask)]
            steps += [
                (number, edge.end, 0 if full is None else with_bits(mask, edge.masks)) for number, edge in leaving[at]
            ]
            for number, end, further in steps:
                if further is not None:
                    reached[end].add(further)
                    arcs.append((level, (at, mask), (end, further), number))
    alive, kept = {(places[-1], full or 0)}, []
    for arc in reversed(arcs):
        if arc[2] in alive:
            alive.add(arc[1])
            kept.append(arc)
    nodes = {node: number for number, node in enumerate(sorted(alive))}
    return [(level, nodes[a], nodes[b], number) for level, a, b, number in kept], len(nodes)


def with_bits(mask, wanted):
    for bits in wanted:
        if not (free := bits & ~mask):
            return None
        mask |= free & -free
    return mask


class Problem:
    """`lattices` has, for each message, its edges and the bits of all its orders."""

    def __init__(self, lattices):
        self.every, self.meant, self.kept = Graph(), Graph(), []
        labels, clues, sets = {}, {}, {}
        units, rows, columns, count = [], [], [], 0
        for index, (edges, full) in enumerate(lattices):
            if not edges or not (meant := paths(edges, count, full))[0]:
                continue
            self.kept.append(index)
            self.every.add(*paths(edges, count, None))
            self.meant.add(*meant)
            own = {}
            for edge in edges:
                for unit in edge.evidence:
                    if unit not in own:
                        own[unit] = len(units)
                        if unit[1] not in sets:
                            sets[unit[1]] = np.array([clues.setdefault(clue, len(clues)) for clue in unit[1]])
                        units.append((labels.setdefault(unit[0], len(labels)), sets[unit[1]], index))
                    columns.append(own[unit])
                rows += [count] * len(edge.evidence)
                count += 1
        self.edges = sparse.csr_matrix((np.ones(len(rows), np.float32), (rows, columns)), (count, len(units)))
        self.is_wrong = np.array([edge.masks is None for index in self.kept for edge in lattices[index][0]])
        self._describe(units, list(labels), list(clues))
        self.every.close(), self.meant.close()

    def _describe(self, units, labels, clues):
        sizes = [len(unit[1]) for unit in units]
        pairs = np.repeat([unit[0] for unit in units], sizes) * len(clues) + np.concatenate([unit[1] for unit in units])
        pairs, columns = np.unique(pairs, return_inverse=True)
        rows, messages = np.repeat(np.arange(len(units)), sizes), np.repeat([unit[2] for unit in units], sizes)
        seen = sparse.csr_matrix((np.ones(len(rows), bool), (messages, columns))).getnnz(axis=0) >= LEAST_MESSAGES
        self.units = sparse.csr_matrix((np.ones(len(rows), np.float32), (rows, columns)))[:, seen]
        self.names = [(labels[pair // len(clues)], clues[pair % len(clues)]) for pair in pairs[seen].tolist()]

    def fit(self, counted=None, steps=80):
        """`counted` tells the messages to learn from, by their places among the kept."""
        counted = np.ones(len(self.kept)) if counted is None else counted
        prior = np.array([PRIOR.get(label, {}).get(clue, 0) for label, clue in self.names])
        # A common clue moves the scores more, so it is stepped more gently.
        scale = 1 / np.sqrt(1 + np.sqrt(self.units.getnnz(axis=0)) / 4)

        def loss(point):
            shift = point * scale
            scores = self.edges @ (self.units @ (prior + shift).astype(np.float32))
            # The labelled reading must win by a margin.
            whole, expected = self.every.chances(scores + MARGIN * self.is_wrong, counted)
            right, wanted = self.meant.chances(scores, counted)
            slope = self.units.T @ (self.edges.T @ (expected - wanted).astype(np.float32))
            return counted @ (whole - right) + STRENGTH * shift @ shift / 2, (slope + STRENGTH * shift) * scale

        options = {"maxiter": steps, "maxcor": 5}
        found = optimize.minimize(loss, np.zeros(len(prior)), jac=True, method="L-BFGS-B", options=options)
        table = {label: dict(clues) for label, clues in PRIOR.items()}
        for (label, clue), weight in zip(self.names, (prior + found.x * scale).tolist(), strict=True):
            if abs(weight) >= LEAST_WEIGHT or clue in table.get(label, ()):
                table.setdefault(label, {})[clue] = weight
        return as_weights(table)
