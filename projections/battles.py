"""A turn's battles, round by round, each with its field drawn in letters."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from string import ascii_lowercase, ascii_uppercase

from letopis.domain.core.events import Fact
from letopis.domain.core.game import Scene
from letopis.domain.core.models import Json, plain
from letopis.domain.core.text import Message, Text
from letopis.domain.games import game_of

from .answers import Answer
from .document import Chapter, Paragraph, Table, Verbatim
from .formatter import Formatter

TITLE = Text("Battles of turn {turn:plain}{viewer:for}", "Сражения хода {turn:plain}{viewer:for}")
NONE = Text(
    "This viewer saw no battle on a field in this turn.", "Сражений, которые видны этому читателю, в этот ход не было."
)
BEGINS = Text("{place:place}: the fighting begins", "{place:place}: начало боя")
ROUND = Text("{place:place}: round {round:plain}", "{place:place}: раунд {round:plain}")
HEADER = (Text("squad", "отряд"), Text("side", "сторона"), Text("soldiers", "бойцов"), Text("cell", "клетка"))


def scenes(formatter: Formatter, facts: Sequence[Fact]) -> list[Scene]:
    return list(game_of(formatter.tree).scenes([fact.event for fact in facts]))


def caption(scene: Scene) -> Message:
    return (ROUND if scene.round else BEGINS)(place=scene.place, round=scene.round)


def battles(formatter: Formatter, viewer: str, turn: int, facts: Sequence[Fact]) -> Answer:
    formatter, seen = formatter.declining(), scenes(formatter, facts)
    rounds: dict[str, list[Json]] = defaultdict(list)
    for scene in seen:
        events = [
            {"topic": event.topic, "text": formatter(event.sentence()), "fields": event} for event in scene.events
        ]
        rounds[scene.place].append(
            {"round": scene.round, "events": events, "squads": [p._asdict() for p in scene.pieces]}
        )
    data = {"turn": turn, "battles": [{"place": place, "rounds": fought} for place, fought in rounds.items()]}
    return formatter.answer(plain(data), TITLE(turn=turn, viewer=viewer), lambda: _chapters(formatter, seen))


def _chapters(formatter: Formatter, seen: list[Scene]) -> Iterator[Chapter]:
    if not seen:
        yield formatter.chapter(None, Paragraph(formatter(NONE)))
    marks: dict[str, dict[str, str]] = defaultdict(dict)
    unused: dict[str, Iterator[str]] = defaultdict(_marks)
    for scene in seen:
        here = marks[scene.place]
        here |= {piece.id: next(unused[scene.place]) for piece in scene.pieces if piece.id not in here}
        rows = [
            [
                here[piece.id],
                formatter.name(piece.id, "squads"),
                formatter.name(piece.side),
                formatter.number(piece.size),
                f"{piece.x}, {piece.y}",
            ]
            for piece in scene.pieces
        ]
        legend = Table(["", *map(formatter, HEADER)], rows, names=3)
        told = formatter.items(event.sentence() for event in scene.events)
        yield formatter.chapter(caption(scene), told, Verbatim(_field(scene, here)), legend)


def _marks() -> Iterator[str]:
    """A squad keeps its letter through a battle."""
    yield from ascii_uppercase
    for length in (1, 2, 3, 4):
        yield from ("".join(letters) for letters in product(ascii_uppercase, *[ascii_lowercase] * length))


def _field(scene: Scene, marks: dict[str, str]) -> str:
    cells: dict[tuple[int, int], str] = defaultdict(str)
    for piece in scene.pieces:
        cells[piece.x, piece.y] += marks[piece.id]
    drawn = {cell: text if len(text) <= 3 else text[0] + "+" for cell, text in cells.items()}
    rows = [[str(y), *(drawn.get((x, y), "·") for x in range(scene.width))] for y in range(scene.height)]
    return "\n".join(
        " ".join(cell.ljust(3) for cell in row).rstrip() for row in [["", *map(str, range(scene.width))], *rows]
    )
