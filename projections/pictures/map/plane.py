"""Points on a plane. A point is a complex number, x + yi, so that it adds, scales and turns by itself."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import cos, floor, sin

GOLDEN_ANGLE = 2.399963229728653


def near_pairs(points: Sequence[complex], reach: float) -> Iterator[tuple[int, int]]:
    """The numbers of each two points that lie within the reach of each other."""
    squares: dict[tuple[int, int], list[int]] = defaultdict(list)
    for at, point in enumerate(points):
        column, row = floor(point.real / reach), floor(point.imag / reach)
        for x in (column - 1, column, column + 1):
            for y in (row - 1, row, row + 1):
                yield from ((other, at) for other in squares.get((x, y), ()) if abs(points[other] - point) < reach)
        squares[column, row].append(at)


def corners(points: Sequence[complex]) -> tuple[complex, complex]:
    """The top left and the bottom right of the box round them."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def direction(angle: float) -> complex:
    return complex(cos(angle), sin(angle))


def spiral(number: int) -> complex:
    """The places of a sunflower's seeds: about 1 apart, and as close to 0 as they can be."""
    return direction(number * GOLDEN_ANGLE) * 0.6 * float(number**0.5)


def dot(one: complex, other: complex) -> float:
    return one.real * other.real + one.imag * other.imag
