"""A colour and a shape for each key, so that nothing is told by its colour alone."""

from collections.abc import Iterable
from typing import NamedTuple

from .svg import INK, PAPER, coordinate, element

# Okabe and Ito's colours for colour-blind readers, less yellow and black, and three of Paul Tol's.
# Each comes with the ink that can be read on it.
COLOURS = (
    ("#0072b2", PAPER),
    ("#e69f00", INK),
    ("#009e73", INK),
    ("#882255", PAPER),
    ("#56b4e9", INK),
    ("#d55e00", INK),
    ("#332288", PAPER),
    ("#cc79a7", INK),
    ("#999933", INK),
)
# A circle, a square, a triangle, a diamond and an upturned triangle, as paths from their centres.
SHAPES = (
    "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
    "m-4.5-4.5h9v9h-9z",
    "m0-6l6 10.5h-12z",
    "m0-6l6 6l-6 6l-6-6z",
    "m0 6l6-10.5h-12z",
)


class Look(NamedTuple):
    colour: str
    ink: str
    shape: str

    def marker(self, x: float, y: float, fill: str = "") -> str:
        return element("path", d=f"M{coordinate(x)} {coordinate(y)}{self.shape}", fill=fill or self.colour)


GREY = Look("#c3c9d0", INK, SHAPES[0])


def looks(keys: Iterable[str], drawn: Iterable[str]) -> dict[str, Look]:
    """Nine colours and five shapes give 45 looks before one comes again."""
    ordered = dict.fromkeys([*keys, *drawn])
    return {key: Look(*COLOURS[at % len(COLOURS)], SHAPES[at % len(SHAPES)]) for at, key in enumerate(ordered)}
