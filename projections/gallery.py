"""Which pictures go with a viewer's report, each under the name of its file."""

from collections.abc import Iterator, Sequence

from letopis.domain.core.game import Scene
from letopis.domain.core.quantities import is_number
from letopis.domain.core.state import Path
from letopis.domain.core.text import Text
from letopis.domain.games import game_of

from . import pictures
from .battles import caption
from .formatter import Formatter, capitalised
from .history import History

Picture = tuple[str, str]

RANKING = Text("Ranking: {ranking:word}", "Рейтинг: {ranking:word}")


def diagrams(formatter: Formatter) -> Iterator[Picture]:
    """How the countries share each figure that their game calls for a diagram of."""
    countries = formatter.tree["countries"]
    for figure in game_of(formatter.tree).table.all:
        key = figure.pattern.rpartition(".")[2]
        if figure.diagram and all(key in country for country in countries.values()):
            areas = [pictures.Area(id, formatter.name(id), countries[id][key]) for id in sorted(countries)]
            title = formatter.marked(capitalised(formatter(figure.label)))
            yield f"diagram-{key}", pictures.treemap(title, areas, formatter.language, keys=sorted(countries))


def charts(formatter: Formatter, viewer: str, history: History) -> Iterator[Picture]:
    """Each ranking, and each number of the countries that the viewer knows, over time."""
    ids = sorted(formatter.tree["countries"])

    def lines(paths: dict[str, Path]) -> list[pictures.Series]:
        known = {id: path for id, path in paths.items() if path in history.figures}
        return [pictures.Series(id, formatter.name(id), history.values(path)) for id, path in known.items()]

    for ranking in sorted(formatter.tree["rankings"]):
        title, series = (
            formatter.marked(formatter(RANKING, ranking=ranking)),
            lines({id: ("rankings", ranking, id) for id in ids}),
        )
        yield (
            f"ranking-{ranking}",
            pictures.places_chart(title, history.turns, series, formatter.language, keys=ids, focus=viewer),
        )
    for key, label in _numbers(formatter, history).items():
        title, series = formatter.marked(capitalised(label)), lines({id: ("countries", id, key) for id in ids})
        yield (
            f"chart-{key}",
            pictures.line_chart(title, history.turns, series, formatter.language, keys=ids, focus=viewer),
        )


def field(formatter: Formatter, scene: Scene) -> str:
    sides = {piece.side: formatter.name(piece.side) for piece in scene.pieces}
    title = formatter.marked(formatter(caption(scene)))
    return pictures.battlefield(title, scene, sides, formatter.language, keys=sorted(formatter.tree["countries"]))


def fields(formatter: Formatter, scenes: Sequence[Scene]) -> Iterator[Picture]:
    return ((f"battle-{scene.place}-{scene.round:02}", field(formatter, scene)) for scene in scenes)


def _numbers(formatter: Formatter, history: History) -> dict[str, str]:
    """The countries' own numbers that were ever anything but 0, with what each is called."""
    return {
        path[2]: formatter.figure(path, owner=False)
        for path, values in history.figures.items()
        if len(path) == 3 and path[0] == "countries" and all(map(is_number, values.values())) and any(values.values())
    }
