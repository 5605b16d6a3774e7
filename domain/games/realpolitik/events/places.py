"""Where units are kept in the state, and how they move from place to place."""

from typing import Literal

from ....core.state import ABSENT, Path, State
from ..rules import UNITS, Units

Place = Literal["forces", "recruits", "away", "incoming", "abroad"]


def path_of(owner: str, place: Place, host: str) -> Path:
    return ("countries", owner, "abroad", host) if place == "abroad" else ("countries", owner, place)


def put(state: State, path: Path, units: Units) -> None:
    if path[2] == "abroad" and state.get(path) is ABSENT:
        state.show(path, dict.fromkeys(UNITS, 0))
    for kind, count in units.items():
        state.add((*path, kind), count)


def take(state: State, path: Path, units: Units) -> None:
    for kind, count in units.items():
        state.add((*path, kind), -count)
    if path[2] == "abroad" and (left := state.get(path)) is not ABSENT and not any(left.values()):
        state.remove(path)


def move(state: State, source: Path, destination: Path, units: Units) -> None:
    take(state, source, units)
    put(state, destination, units)
