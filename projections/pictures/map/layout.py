"""A place for each region, with neighbours about 1 apart: where the GM put it, or else among its neighbours."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, pairwise
from math import ceil, sqrt
from statistics import fmean, median, pstdev

from letopis.domain.core.quantities import Number

from .graph import Graph, laid_out, walk
from .plane import corners, near_pairs, spiral

Place = tuple[Number, Number] | None

# What y may be multiplied by. Rows of a honeycomb are often numbered as if they were squares.
STRETCHES = (sqrt(3), 1 / sqrt(3))
CLOSEST = 0.85
WIDEST_SEA = 3
ISLAND_GAP = 1.7
SAMPLE = 100
# So many moves of a region are spent on parting those that crowd each other.
EFFORT = 30_000


def layout(places: Sequence[Place], graph: Graph) -> list[complex]:
    sites = _given(places, graph)
    _add_neighbours(sites, graph)
    islands = [sites] if sites else []
    seen = set(sites)
    for region in range(len(graph)):
        if region not in seen:
            islands.append(laid_out(region, graph))
            seen |= islands[-1].keys()
    packed = _packed([_uncrowded(island) for island in islands], ISLAND_GAP if any(graph) else 1)
    return [packed[region] for region in range(len(graph))]


def _given(places: Sequence[Place], graph: Graph) -> dict[int, complex]:
    """Regions that were given one place lie round it. One place for all says nothing."""
    given = {region: place for region, place in enumerate(places) if place}
    if len(set(given.values())) < 2:
        return {}
    # Exact until they lie between 0 and 1, since a GM's numbers may be too large for a float.
    xs, ys = zip(*given.values(), strict=True)
    left, top, size = min(xs), min(ys), max(max(xs) - min(xs), max(ys) - min(ys))
    sites = {region: complex((x - left) / size, (y - top) / size) for region, (x, y) in given.items()}
    stretch = _stretch(sites, graph)
    sites = {region: complex(site.real, site.imag * stretch) for region, site in sites.items()}
    unit = max(_spacing(list(dict.fromkeys(sites.values()))), 1e-9)
    across = _without_wide_seas({site.real for site in sites.values()}, unit)
    down = _without_wide_seas({site.imag for site in sites.values()}, unit)
    return _fanned_out({region: complex(across[site.real], down[site.imag]) for region, site in sites.items()})


def _stretch(sites: dict[int, complex], graph: Graph) -> float:
    """One that makes the ways between neighbours far more alike, if there is such a one."""
    ways = [site - sites[other] for region, site in sites.items() for other in graph[region] if other in sites]

    def spread(stretch: float) -> float:
        lengths = [abs(complex(way.real, way.imag * stretch)) for way in ways]
        return pstdev(lengths) / fmean(lengths)

    if not any(ways):
        return 1
    best = min(STRETCHES, key=spread)
    return best if spread(best) < spread(1) / 2 else 1


def _spacing(points: Sequence[complex]) -> float:
    """How far a point usually is from the second nearest one."""
    sample = points[:: ceil(len(points) / SAMPLE)]
    return median(sorted(abs(point - other) for other in points)[1 if len(points) < 4 else 2] for point in sample)


def _without_wide_seas(values: Collection[float], unit: float) -> dict[float, float]:
    """Coordinates in units. A far island is brought nearer, or it would leave no room for the rest."""
    ordered = sorted(values)
    moved = {ordered[0]: 0.0}
    for last, value in pairwise(ordered):
        moved[value] = moved[last] + min((value - last) / unit, WIDEST_SEA)
    return moved


def _fanned_out(sites: dict[int, complex]) -> dict[int, complex]:
    taken = Counter[tuple[int, int]]()
    for region, site in sites.items():
        square = round(site.real * 2), round(site.imag * 2)
        sites[region] += spiral(taken[square])
        taken[square] += 1
    return sites


def _add_neighbours(sites: dict[int, complex], graph: Graph) -> None:
    """A region with no place takes the roomiest one beside those of its neighbours that have theirs."""
    taken = {_square(site) for site in sites.values()}
    for region, steps in list(walk(list(sites), graph)):
        if steps:
            around = [sites[other] for other in graph[region] if other in sites]
            middle = sum(around) / len(around)
            free = (site for site in _round_about(middle) if _square(site) not in taken)
            sites[region] = next(free, middle + spiral(len(sites)))
            taken.add(_square(sites[region]))


def _round_about(middle: complex) -> Iterator[complex]:
    return (middle + spiral(number) for number in range(SAMPLE))


def _square(site: complex) -> tuple[int, int]:
    return round(site.real), round(site.imag)


def _uncrowded(island: dict[int, complex]) -> dict[int, complex]:
    points = list(island.values())
    for _ in range(min(60, EFFORT // len(points))):
        crowded = list(islice(near_pairs(points, CLOSEST * 0.95), 10 * len(points)))
        if not crowded:
            break
        for one, other in crowded:
            way = points[other] - points[one] or spiral(other) / 1000
            push = way * max(0, CLOSEST / abs(way) - 1) * 0.7
            points[one] -= push
            points[other] += push
    return dict(zip(island, points, strict=True))


def _packed(islands: Sequence[dict[int, complex]], gap: float) -> dict[int, complex]:
    """In rows, like words on a page, the tallest first."""
    boxes = [(island, *corners(list(island.values()))) for island in islands]
    area = sum((end - start).real * (end - start).imag + gap * (abs(end - start) + gap) for _, start, end in boxes)
    width = max(sqrt(area) - gap / 2, *((end - start).real for _, start, end in boxes))
    packed: dict[int, complex] = {}
    x = y = bottom = 0.0
    for island, start, end in sorted(boxes, key=lambda box: (box[1] - box[2]).imag):
        size = end - start
        if x and x + size.real > width:
            x, y = 0, bottom + gap
        packed |= {region: site - start + complex(x, y) for region, site in island.items()}
        x, bottom = x + size.real + gap, max(bottom, y + size.imag)
    return packed
