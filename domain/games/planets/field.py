"""The field of battle: distances, steps, and who stands where."""

from collections.abc import Sequence

from .world import Squad

Cell = tuple[int, int]


def distance(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def walk(start: Cell, goal: Cell, steps: int, until: int = 0) -> list[Cell]:
    """The path toward the goal, both ends included, that stops within `until` of it."""
    path = [start]
    while len(path) <= steps and distance(path[-1], goal) > until:
        x, y = path[-1]
        path.append((x + _toward(x, goal[0]), y + _toward(y, goal[1])))
    return path


def cell_of(squad: Squad) -> Cell:
    assert squad.position
    return squad.position[0], squad.position[1]


def least_distance(path: Sequence[Cell], cell: Cell) -> int:
    return min(distance(step, cell) for step in path)


def _toward(here: int, there: int) -> int:
    return (here < there) - (here > there)


class Field:
    """The living squads of a battle. They are kept by cell and side, so that a search does not slow with a crowd."""

    def __init__(self, squads: Sequence[Squad]) -> None:
        self.squads: dict[str, Squad] = {}
        self._cells: dict[Cell, dict[str, set[str]]] = {}
        for squad in squads:
            self.place(squad)

    def place(self, squad: Squad) -> None:
        self.squads[squad.id] = squad
        self._cells.setdefault(cell_of(squad), {}).setdefault(squad.side, set()).add(squad.id)

    def lift(self, squad: Squad) -> None:
        del self.squads[squad.id]
        sides = self._cells[cell_of(squad)]
        sides[squad.side].remove(squad.id)
        if not sides[squad.side]:
            del sides[squad.side]
        if not sides:
            del self._cells[cell_of(squad)]

    def holds(self, side: str) -> bool:
        return any(side in sides for sides in self._cells.values())

    def enemy(self, side: str, id: str | None) -> Squad | None:
        """That squad, if it is a living enemy in this battle."""
        squad = self.squads.get(id or "")
        return squad if squad and squad.side != side else None

    def nearest_enemy(self, side: str, path: Sequence[Cell]) -> Squad:
        """The first by id of those nearest to any cell of the path."""
        away = {cell: least_distance(path, cell) for cell, sides in self._cells.items() if sides.keys() != {side}}
        least = min(away.values())
        nearest = [self._cells[cell] for cell in away if away[cell] == least]
        return self.squads[min(min(ids) for sides in nearest for other, ids in sides.items() if other != side)]
