"""The figures of every game's view."""

from ..core.figures import Figure, everyone
from ..core.text import Text

FIGURES = (
    Figure("game", Text("game", "игра"), everyone),
    Figure("turn", Text("turns resolved", "сыграно ходов"), everyone),
    Figure("paused", Text("pause", "пауза"), everyone),
    Figure("finished", Text("finished", "игра окончена"), everyone),
    Figure("winners", Text("winners", "победители"), everyone, spec="name"),
    Figure("rankings.*.*", Text("place", "место"), everyone),
    Figure("countries.*.name", Text("name", "название"), everyone),
    Figure("countries.*.retired", Text("retired", "вне игры"), everyone),
)
