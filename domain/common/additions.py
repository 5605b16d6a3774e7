"""Figures that the rules gain after a country was founded, such as the level of a new technology."""

from typing import Any

from ..core.aggregates import World
from ..core.events import EVERYONE, Event, Events
from ..core.figures import Figure, Figures
from ..core.state import ABSENT, Path, State
from ..core.text import Text


class FigureAdded(Event):
    since = 2

    path: Path

    says = Text("The rules now count {path:figure}, from 0.", "В правилах появился показатель «{path:figure}»: пока 0.")

    def apply(self, state: State) -> None:
        state.show(self.path[:-1], {self.path[-1]: 0})


def add_figures(table: Figures, world: World[Any, Any], *countries: str) -> Events:
    for keys in world.added_figures():
        for country in countries:
            figure = table.at(path := ("countries", country, *keys))
            if isinstance(figure, Figure) and world.state.get(path) is ABSENT:
                viewers, added = figure.seen_by(world, path), FigureAdded(path=path)
                yield added.to_all() if viewers == EVERYONE else added.to(*viewers)
