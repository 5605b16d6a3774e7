"""All of a map that is the same for every viewer and turn, in the picture's own points. It is worked out once."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..lettering import length, wrapped
from ..svg import INNER, text
from .graph import Graph
from .layout import Place, layout
from .plane import corners
from .shapes import Shape, shapes

# The points between neighbours: as many as the names call for, or as the picture has room for.
LEAST_UNIT, MOST_UNIT = 62, 120
SIZES = (14, 13, 12, 11, 10, 9)
USUAL_SIZE = 12
MOST_WORDS = 8
SHORE = 8
MARKER = 13
MOST_CROSSINGS = 2_000

# A region's name, its neighbours' names, and its place.
Row = tuple[str, tuple[str, ...], Place]


class Land(NamedTuple):
    outline: str
    # A little within the outline.
    rim: str
    label: str
    marker: complex


class Geometry(NamedTuple):
    size: complex
    lands: list[Land]
    borders: dict[tuple[int, int], str]
    # Lines between the neighbours that do not touch.
    crossings: str


@lru_cache(maxsize=16)
def geometry(rows: tuple[Row, ...]) -> Geometry:
    names, graph = [name for name, _, _ in rows], _graph(rows)
    grown = shapes(layout([place for _, _, place in rows], graph), graph)
    start, end = corners([point for shape in grown for point in shape.points])
    unit = max(_unit_for(names), min(MOST_UNIT, (INNER - 2 * SHORE) / (end - start).real))
    size = complex(max(INNER, (end - start).real * unit + 2 * SHORE), (end - start).imag * unit + 2 * SHORE)
    scaled = [_scaled(shape, unit, size / 2 - (start + end) / 2 * unit) for shape in grown]
    borders = {
        (at, other): _path(line)
        for at, shape in enumerate(scaled)
        for other, line in shape.borders.items()
        if at < other
    }
    apart = [
        (at, other) for at, near in enumerate(graph) for other in near if at < other and (at, other) not in borders
    ]
    crossings = "".join(
        _crossing(scaled[at].middle, scaled[other].middle, unit) for at, other in apart[:MOST_CROSSINGS]
    )
    return Geometry(size, list(map(_land, names, scaled)), borders, crossings)


def _graph(rows: Sequence[Row]) -> Graph:
    numbers = {name: at for at, (name, _, _) in enumerate(rows)}
    graph: list[set[int]] = [set() for _ in rows]
    for at, (_, neighbours, _) in enumerate(rows):
        for other in {numbers[name] for name in neighbours} - {at}:
            graph[at].add(other)
            graph[other].add(at)
    return [sorted(near) for near in graph]


def _unit_for(names: Sequence[str]) -> float:
    """Room for the longest word of nearly every name."""
    widths = sorted(max(length(word, USUAL_SIZE) for word in name.replace("-", " ").split(" ")) for name in names)
    return min(max(widths[len(widths) * 9 // 10] + 14, LEAST_UNIT), MOST_UNIT)


def _scaled(shape: Shape, unit: float, shift: complex) -> Shape:
    def moved(points: Sequence[complex]) -> list[complex]:
        return [point * unit + shift for point in points]

    borders = {other: moved(line) for other, line in shape.borders.items()}
    return Shape(moved(shape.points), shape.middle * unit + shift, borders)


def _land(name: str, shape: Shape) -> Land:
    middle = shape.middle
    room = min(_half_width(shape.points, middle + 1j * down) for down in (-2, 8)) * 2 - 3
    size, lines = _lettering(name, room)
    top = middle.imag - (len(lines) - 1) * size * 0.55 + MARKER / 3
    label = "".join(text(words, middle.real, top + row * size * 1.1, room, size) for row, words in enumerate(lines))
    rim = [point + (middle - point) * min(0.5, 4.5 / (abs(middle - point) or 1)) for point in shape.points]
    marker = complex(middle.real, top - size / 2 - MARKER * 0.6)
    return Land(_path(shape.points) + "z", _path(rim) + "z", label, marker)


def _half_width(points: Sequence[complex], inside: complex) -> float:
    """How far it is to the left or right, whichever is nearer, before the outline is met."""
    sides = pairwise(point - inside for point in [*points, points[0]])
    met = [a.real + (b.real - a.real) * a.imag / (a.imag - b.imag) for a, b in sides if (a.imag < 0) != (b.imag < 0)]
    return max(min(map(abs, met), default=0), LEAST_UNIT / 3)


def _lettering(name: str, room: float) -> tuple[int, list[str]]:
    """The largest letters in which it fits, on one line or two. Failing that, it goes on to a third."""
    words = name.split(" ", MOST_WORDS)
    halves = ([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))
    even = min(halves, key=lambda lines: max(map(length, lines)), default=[name])
    for size in SIZES:
        for lines in ([name], even, wrapped(name, room, size)):
            if all(length(line, size) <= room for line in lines):
                return size, lines
    return size, [*lines[:-1], *wrapped(lines[-1], room, size)]


def _crossing(start: complex, end: complex, unit: float) -> str:
    """It stops short of the names."""
    clear = (end - start) * min(0.36, 0.36 * unit / (abs(end - start) or 1))
    return _path([start + clear, end - clear])


def _path(points: Sequence[complex]) -> str:
    first, *rest = ((round(point.real), round(point.imag)) for point in points)
    steps = " ".join(f"{x - last_x} {y - last_y}" for (last_x, last_y), (x, y) in pairwise([first, *rest]))
    return f"M{first[0]} {first[1]}l{steps or '0 0'}".replace(" -", "-")
