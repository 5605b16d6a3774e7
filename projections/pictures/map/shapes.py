"""Each region grows from its place until it meets another. Neighbours share a border, and water parts the rest."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, pi, sin
from typing import NamedTuple

from .graph import Graph
from .plane import direction, dot, near_pairs

RADIUS = 0.8
STRAIT = 0.11
# A shorter line between two regions is only a corner.
LEAST_BORDER = 0.1
COAST = -1
DISC = [RADIUS * direction((corner + 0.5) * pi / 6) for corner in range(12)]
# A border bends once in so many units. A large map does without, to stay a small file.
BEND = 0.17
MOST_BENT = 120

# A polygon's corners, each with the region that lies beyond the side which begins there.
Outline = list[tuple[complex, int]]


class Shape(NamedTuple):
    points: list[complex]
    middle: complex
    # The line that it shares with each region that it touches.
    borders: dict[int, list[complex]]


def shapes(sites: Sequence[complex], graph: Graph) -> list[Shape]:
    """On a map that names no neighbours at all, any regions may touch."""
    near: list[list[int]] = [[] for _ in sites]
    for one, other in near_pairs(sites, 2 * RADIUS + STRAIT):
        near[one].append(other)
        near[other].append(one)
    neighbours = graph if any(graph) else near
    bend = BEND if len(sites) <= MOST_BENT else 2 * RADIUS
    return [
        _shape(_outline(site, {other: sites[other] for other in near[at]}, set(neighbours[at])), site, bend)
        for at, site in enumerate(sites)
    ]


def _outline(site: complex, near: dict[int, complex], neighbours: set[int]) -> Outline:
    outline = [(site + corner, COAST) for corner in DISC]
    for other, place in near.items():
        outline = _cut(outline, site, place, other)
    for start, end, other in list(_sides(outline)):
        if other != COAST and other not in neighbours and abs(end - start) > LEAST_BORDER:
            outline = _cut(outline, site, near[other], COAST, STRAIT / 2)
    return outline


def _cut(outline: Outline, site: complex, place: complex, beyond: int, short: float = 0) -> Outline:
    """What lies on the site's side of a line halfway to the place, or so much short of that."""
    way = place - site
    limit = abs(way) * max(abs(way) / 2 - short, abs(way) / 4)
    past = [dot(corner - site, way) - limit for corner, _ in outline]
    if max(past) <= 0:
        return outline
    kept = []
    for (start, end, other), here, there in zip(_sides(outline), past, [*past[1:], past[0]], strict=True):
        if here <= 0:
            kept.append((start, other))
        if (here <= 0) != (there <= 0):
            kept.append((start + (end - start) * here / (here - there), beyond if here <= 0 else other))
    return kept


def _sides(outline: Outline) -> Iterator[tuple[complex, complex, int]]:
    return ((start, end, other) for (start, other), (end, _) in pairwise([*outline, outline[0]]))


def _shape(outline: Outline, site: complex, bend: float) -> Shape:
    points, borders = [], {}
    for start, end, other in _sides(outline):
        pieces = max(1, ceil(abs(end - start) / bend - 0.01))
        line = [_warped(start + (end - start) * piece / pieces) for piece in range(pieces + 1)]
        if abs(end - start) > 0.001:
            points += line[:-1]
        if other != COAST and abs(end - start) > LEAST_BORDER:
            borders[other] = line
    return Shape(points or [site], (_warped(_centre(outline)) * 2 + _warped(site)) / 3, borders)


def _centre(outline: Outline) -> complex:
    first = outline[0][0]
    triangles = [(dot((start - first) * 1j, end - first), first + start + end) for start, end, _ in _sides(outline)]
    area = sum(size for size, _ in triangles)
    return sum(size * corners for size, corners in triangles) / (3 * area) if area else first


def _warped(point: complex) -> complex:
    """The whole plane is crumpled alike, so that borders look natural and still meet."""
    x, y = point.real, point.imag
    broad = complex(sin(4.1 * y + 1.3 * x), sin(3.7 * x - 1.1 * y + 2))
    fine = complex(sin(11 * y - 5 * x), sin(13 * x + 4 * y))
    return point + 0.04 * broad + 0.016 * fine
