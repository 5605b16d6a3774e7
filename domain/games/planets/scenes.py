"""Battlefields drawn from one turn's events, and from nothing else."""

from collections.abc import Iterator, Sequence

from ...core.events import Event
from ...core.game import Piece, Scene
from .events.battles import (
    BattleEnded,
    RoundBegan,
    RoundEvent,
    SideDefeated,
    SidesDrawnUp,
    SquadDeployed,
    SquadDestroyed,
    SquadHit,
    SquadMoved,
)
from .events.planets import PlanetCaptured


def scenes(events: Sequence[Event]) -> Iterator[Scene]:
    """Battle by battle, although the pauses of a turn interleave them in its log."""
    battles: dict[str, tuple[SidesDrawnUp, list[Event]]] = {}
    for event in events:
        if isinstance(event, SidesDrawnUp):
            battles[event.planet] = (event, [])
        elif (
            isinstance(event, SquadDeployed | RoundBegan | RoundEvent | SideDefeated | BattleEnded | PlanetCaptured)
            and event.planet in battles
        ):
            battles[event.planet][1].append(event)
    for opening, course in battles.values():
        yield from _rounds(opening, course)


def _rounds(opening: SidesDrawnUp, course: Sequence[Event]) -> Iterator[Scene]:
    pieces: dict[str, Piece] = {}
    round = 0
    told: list[Event] = [opening]
    for event in [*course, None]:
        if event is None or isinstance(event, RoundBegan):
            yield Scene(opening.planet, round, opening.width, opening.height, sorted(pieces.values()), told)
            round, told = round + 1, []
        else:
            told.append(event)
            _draw(pieces, event)


def _draw(pieces: dict[str, Piece], event: Event) -> None:
    match event:
        case SquadDeployed(position=[x, y]):
            pieces[event.squad] = Piece(event.squad, event.side, x, y, event.size)
        case SquadMoved(end=[x, y]):
            pieces[event.squad] = pieces[event.squad]._replace(x=x, y=y)
        case SquadHit():
            pieces[event.squad] = pieces[event.squad]._replace(size=event.size)
        case SquadDestroyed():
            del pieces[event.squad]
