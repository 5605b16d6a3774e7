"""A battlefield, with x running to the right and y downwards."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from letopis.domain.core.text import Language

from .legend import Entry, legend
from .lettering import length
from .palette import GREY, Look, looks
from .scales import short
from .svg import FAINT_INK, INNER, MARGIN, RULE, element, picture, text, tooltip

if TYPE_CHECKING:
    from letopis.domain.core.game import Piece, Scene

AXIS = 18
# Tokens are drawn for a cell of this size, and the field is then scaled to the picture.
CELL = 52
NAME_ROOM, NAME_SIZE = CELL - 5, 11
MOST_TOKENS = 3
MOST_LISTED = 20


def battlefield(
    title: str,
    scene: "Scene",
    side_names: Mapping[str, str],
    language: Language,
    *,
    keys: Sequence[str] = (),
    squad_names: Mapping[str, str] | None = None,
) -> str:
    """Each squad shows its name and size. The legend has each side's strength, and squads whose names do not fit."""
    names = {piece.id: (squad_names or {}).get(piece.id, piece.id) for piece in scene.pieces}
    sides = dict.fromkeys([*side_names, *(piece.side for piece in scene.pieces)])
    look = looks(keys, sides)
    cells: dict[tuple[int, int], list[Piece]] = defaultdict(list)
    for piece in scene.pieces:
        cells[piece.x, piece.y].append(piece)
    zoom = (INNER - AXIS) / (CELL * max(scene.width, scene.height))
    tokens = (_cell(pieces, look, names, language) for pieces in cells.values())
    field = element("g", *_board(scene), *tokens, transform=f"translate({MARGIN + AXIS} {AXIS}) scale({zoom:.3f})")

    forces = _strengths(scene.pieces)
    totals = [Entry(look[side], side_names.get(side, side), short(size, language)) for side, size in forces.items()]
    crowded = [
        Entry(look[piece.side], f"{_bare(names[piece.id])} ({piece.x}, {piece.y})", short(piece.size, language))
        for pieces in cells.values()
        for piece in pieces
        if len(pieces) > 1 or length(_bare(names[piece.id]), NAME_SIZE) > NAME_ROOM
    ]
    parts, bottom = [field], AXIS + scene.height * CELL * zoom
    for entries in filter(None, [totals, crowded]):
        key, bottom = legend(entries[:MOST_LISTED], bottom + 10, language, len(entries[MOST_LISTED:]))
        parts.append(key)
    return picture(title, bottom, parts)


def _bare(name: str) -> str:
    """Without its quotes and its side, which the token's colour tells."""
    return name.rsplit(" (", 1)[0].strip("“”«»")


def _strengths(pieces: Sequence["Piece"]) -> dict[str, int]:
    sizes: dict[str, int] = defaultdict(int)
    for piece in pieces:
        sizes[piece.side] += piece.size
    return sizes


def _board(scene: "Scene") -> Iterator[str]:
    width, height = scene.width * CELL, scene.height * CELL
    rules = [f"M{x} 0V{height}" for x in range(0, width + 1, CELL)]
    rules += [f"M0 {y}H{width}" for y in range(0, height + 1, CELL)]
    yield element("rect", width=width, height=height, fill="#f6f7f4", data_cells=f"{scene.width} {scene.height}")
    yield element("path", d="".join(rules), stroke=RULE, fill="none")
    across = (text(str(x), (x + 0.5) * CELL, -10, size=13) for x in range(scene.width))
    down = (text(str(y), -11, (y + 0.5) * CELL, size=13) for y in range(scene.height))
    yield element("g", *across, *down, text_anchor="middle", fill=FAINT_INK)


def _cell(pieces: Sequence["Piece"], look: Mapping[str, Look], names: Mapping[str, str], language: Language) -> str:
    first = pieces[0]
    if len(pieces) == 1:
        tokens = [_token(look[first.side], short(first.size, language), 2, CELL - 4, _bare(names[first.id]))]
    else:
        stack = _stack(pieces, look, language)
        height = (CELL - 3) / len(stack)
        tokens = [_token(each, figure, 2 + at * height, height - 1) for at, (each, figure) in enumerate(stack)]
    listed = ", ".join(names[piece.id] for piece in pieces[:MOST_LISTED])
    return element("g", tooltip(listed), *tokens, transform=f"translate({first.x * CELL} {first.y * CELL})")


def _stack(pieces: Sequence["Piece"], look: Mapping[str, Look], language: Language) -> list[tuple[Look, str]]:
    """A token for each squad; in a crowd, for each side; and if the sides are too many, one that counts the rest."""
    sizes = [(piece.side, piece.size) for piece in pieces] if len(pieces) <= MOST_TOKENS else _strengths(pieces).items()
    stack = [(look[side], short(size, language)) for side, size in sizes]
    kept = MOST_TOKENS - 1
    return stack if len(stack) <= MOST_TOKENS else [*stack[:kept], (GREY, f"+{len(stack) - kept}")]


def _token(look: Look, figure: str, top: float, height: float, name: str = "") -> str:
    """A long figure takes the marker's place, and then smaller letters."""
    y = top + height / 2 + (9 if name else 0)
    marked = look != GREY and length(figure, 13) <= CELL - 22
    size = next((size for size in (13, 11, 9) if length(figure, size) <= CELL - 6), 8)
    return element(
        "g",
        element("rect", x=2, y=top, width=CELL - 4, height=height, rx=4, fill=look.colour),
        name and text(name, CELL / 2, y - 19, NAME_ROOM, NAME_SIZE),
        look.marker(12, y, look.ink) if marked else "",
        text(figure, CELL / 2 + 7 * marked, y, CELL - 4, size),
        fill=look.ink,
        text_anchor="middle",
    )
