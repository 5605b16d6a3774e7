"""Places for regions of which only the neighbours are known. No chance enters, so a map always looks the same."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from math import ceil, pi, sqrt
from operator import mul
from statistics import fmean

from .plane import corners, direction, spiral

# For each region, by number, the numbers of its neighbours.
Graph = Sequence[Sequence[int]]

LANDMARKS = 12
NEAREST = 30
# So many springs are let go in all, whatever the map's size.
EFFORT = 400_000
# A box with more than this area for each region would be mostly sea.
EMPTIEST = 4
SMALL = 200
# With more regions than this to a unit of area, they are all too near each other to lie flat.
FULLEST = 8
LONGEST = 4


def walk(starts: Sequence[int], graph: Graph) -> Iterator[tuple[int, int]]:
    """Each region that can be reached, the nearest first, with the steps to it."""
    yield from ((start, 0) for start in starts)
    seen, queue = set(starts), deque((start, 0) for start in starts)
    while queue:
        region, steps = queue.popleft()
        for other in graph[region]:
            if other not in seen:
                seen.add(other)
                queue.append((other, steps + 1))
                yield other, steps + 1


def laid_out(first: int, graph: Graph) -> dict[int, complex]:
    """The island that holds this region."""
    regions = sorted(region for region, _ in walk([first], graph))
    if len(regions) < 3:
        return {region: complex(at) for at, region in enumerate(regions)}
    sites = _sketch(regions, graph)
    _settle(sites, graph)
    sites = _upright(sites)
    start, end = corners(list(sites.values()))
    size = end - start + 1 + 1j
    area = size.real * size.imag
    if len(sites) / FULLEST < area < max(EMPTIEST * len(sites), SMALL) and size.imag < LONGEST * size.real + 1:
        return sites
    return _coiled(min(sites, key=lambda region: sites[region].imag), graph)


def _sketch(regions: Sequence[int], graph: Graph) -> dict[int, complex]:
    """Pivot MDS: the two directions in which the distances to a few far-flung regions differ most."""
    columns = _centred([[steps**2 for steps in column] for column in _from_landmarks(regions, graph)])
    products = [[sum(map(mul, one, other)) for other in columns] for one in columns]
    across = _main_axis(products, [0] * len(columns))
    down = _main_axis(products, across)
    rows = dict(zip(regions, zip(*columns, strict=True), strict=True))
    xs, ys = ({region: sum(map(mul, row, axis)) for region, row in rows.items()} for axis in (across, down))
    sites = {region: complex(xs[region], ys[region]) for region in regions}
    unit = fmean(abs(sites[region] - sites[other]) for region in regions for other in graph[region]) or 1
    # Regions with the same neighbours would else lie on each other.
    return {region: site / unit + spiral(at % 97) / 30 for at, (region, site) in enumerate(sites.items())}


def _from_landmarks(regions: Sequence[int], graph: Graph) -> Iterator[list[int]]:
    nearest = dict.fromkeys(regions, len(regions))
    for _ in range(min(LANDMARKS, len(regions))):
        steps = dict(walk([max(regions, key=nearest.__getitem__)], graph))
        nearest = {region: min(nearest[region], steps[region]) for region in regions}
        yield [steps[region] for region in regions]


def _centred(columns: Sequence[Sequence[float]]) -> list[list[float]]:
    """So that each row and each column adds up to 0."""
    means = [fmean(row) for row in zip(*columns, strict=True)]
    shifted = [[value - mean for value, mean in zip(column, means, strict=True)] for column in columns]
    return [[value - mean for value in column] for column, mean in zip(shifted, map(fmean, shifted), strict=True)]


def _main_axis(matrix: Sequence[Sequence[float]], found: Sequence[float]) -> list[float]:
    """The greatest eigenvector at right angles to the one already found."""
    axis = [spiral(at + 1).real for at in range(len(matrix))]
    for _ in range(60):
        axis = [sum(map(mul, row, axis)) for row in matrix]
        along = sum(map(mul, axis, found))
        axis = [value - along * part for value, part in zip(axis, found, strict=True)]
        size = sqrt(sum(map(mul, axis, axis))) or 1
        axis = [value / size for value in axis]
    return axis


def _settle(sites: dict[int, complex], graph: Graph) -> None:
    """Springs draw nearby regions to as many units apart as there are steps between them, ever more gently."""
    springs = [
        (region, other, steps) for region in sites for other, steps in islice(walk([region], graph), 1, NEAREST + 1)
    ]
    rounds = max(2, min(40, EFFORT // len(springs)))
    for done in range(rounds):
        force = 0.02 ** (done / (rounds - 1))
        for one, other, steps in springs:
            way = sites[other] - sites[one] or 0.01
            # A way of several steps is seldom straight.
            pull = way * (1 - (0.1 + 0.9 * steps) / abs(way)) * force / (2 * steps * steps)
            sites[one] += pull
            sites[other] -= pull


def _upright(sites: dict[int, complex]) -> dict[int, complex]:
    """In the narrowest box, to suit a phone, with the table's first rows towards the top left."""

    def width(turn: complex) -> float:
        xs = [(site * turn).real for site in sites.values()]
        return round(max(xs) - min(xs), 6)

    turn = min((direction(pi * step / 24) for step in range(24)), key=width)
    middle = sum(sites.values()) / len(sites)
    later = sum(at * (site - middle) * turn for at, site in enumerate(sites.values()))
    across, down = (1 if later.real > 0 else -1), (1 if later.imag > 0 else -1)
    return {region: complex((site * turn).real * across, (site * turn).imag * down) for region, site in sites.items()}


def _coiled(first: int, graph: Graph) -> dict[int, complex]:
    """A long chain, a ring or a tangle winds to and fro, as a field is ploughed."""
    order: dict[int, None] = {}
    waiting = [first]
    while waiting:
        if (region := waiting.pop()) not in order:
            order[region] = None
            waiting += reversed(graph[region])
    width = ceil(sqrt(len(order)))
    places = (divmod(at, width) for at in range(len(order)))
    return {
        region: complex(width - 1 - column if row % 2 else column, row)
        for region, (row, column) in zip(order, places, strict=True)
    }
