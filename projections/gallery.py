"""Which pictures go with a viewer's report, each under the name of its file."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache

from letopis.domain.core.game import Region, Scene
from letopis.domain.core.quantities import is_number
from letopis.domain.core.state import Path, State, Tree
from letopis.domain.core.text import Text
from letopis.domain.games import game_of

from . import pictures
from .battles import caption, scenes
from .formatter import Formatter, capitalised
from .history import History
from .reports import Report

Picture = tuple[str, str]
Chart = Callable[..., str]

RANKING = Text("Ranking: {ranking:word}", "Рейтинг: {ranking:word}")
MAP = Text("The map after turn {turn:plain}", "Карта после хода {turn:plain}")
FIRST_MAP = Text("The map at the start", "Карта в начале игры")

# Each turn's diagram is the same on every viewer's replay page.
_treemap = lru_cache(maxsize=2048)(pictures.treemap)


def maps(report: Report) -> Iterator[Picture]:
    """One, if the game has a map."""
    formatter = report.formatter
    if regions := _regions(formatter.tree):
        title = formatter.marked(formatter(MAP(turn=report.turn) if report.before else FIRST_MAP()))
        names = {id: formatter.name(id) for id in _keys(report)}
        before = {region.name: region.owner for region in _regions(report.before)} if report.before else {}
        yield "map", pictures.region_map(title, regions, names, formatter.language, before)


def map_panel(report: Report) -> str:
    """HTML, or nothing."""
    return "".join(pictures.map_panel(svg, report.formatter.language) for _, svg in maps(report))


def _regions(tree: Tree) -> Sequence[Region]:
    game = game_of(tree)
    return game.regions(game.world(State(tree)))


def diagrams(report: Report) -> Iterator[Picture]:
    """How the countries share each figure that their game calls for a diagram of."""
    formatter = report.formatter
    countries = formatter.tree["countries"]
    for figure in game_of(formatter.tree).table.all:
        key = figure.pattern.rpartition(".")[2]
        if figure.diagram and all(key in country for country in countries.values()):
            areas = tuple(pictures.Area(id, formatter.name(id), countries[id][key]) for id in sorted(countries))
            title = formatter.marked(capitalised(formatter(figure.label)))
            yield f"diagram-{key}", _treemap(title, areas, formatter.language, keys=tuple(_keys(report)))


def charts(report: Report, history: History) -> Iterator[Picture]:
    """Each ranking, and each number of the countries that the viewer knows, over time."""
    formatter, viewer, ids, turns = report.formatter, report.viewer, tuple(_keys(report)), tuple(history.turns)

    def chart(draw: Chart, title: str, paths: dict[str, Path]) -> str:
        known = {id: tuple(history.values(path)) for id, path in paths.items() if path in history.figures}
        series = tuple(pictures.Series(id, formatter.name(id), values) for id, values in known.items())
        # Among a few lines every one is named, whoever looks.
        focus = viewer if len(series) > pictures.NAMED else None
        return _drawn(draw, formatter.marked(title), turns, series, formatter.language, keys=ids, focus=focus)

    for ranking in sorted(formatter.tree["rankings"]):
        places: dict[str, Path] = {id: ("rankings", ranking, id) for id in ids}
        yield f"ranking-{ranking}", chart(pictures.places_chart, formatter(RANKING, ranking=ranking), places)
    for key, label in _numbers(formatter, history).items():
        yield f"chart-{key}", chart(pictures.line_chart, capitalised(label), {id: ("countries", id, key) for id in ids})


@lru_cache(maxsize=32)
def _drawn(draw: Chart, *arguments: Hashable, **options: Hashable) -> str:
    """The charts of public figures are the same for every viewer."""
    return draw(*arguments, **options)


def field(report: Report, scene: Scene, title: str = "") -> str:
    formatter = report.formatter
    sides = {piece.side: formatter.name(piece.side) for piece in scene.pieces}
    title = formatter.marked(title or formatter(caption(scene)))
    squads = {piece.id: formatter.name(piece.id, "squads") for piece in scene.pieces}
    return pictures.battlefield(title, scene, sides, formatter.language, keys=_keys(report), squad_names=squads)


def unfinished_fields(report: Report) -> list[str]:
    """During a pause: each battle that goes on, as it stands."""
    tree = report.formatter.tree
    if not tree["paused"]:
        return []
    last = {scene.place: scene for scene in scenes(report.formatter, report.facts)}
    going_on = game_of(tree).world(State(tree)).status().get("battles", last)
    return [field(report, scene) for place, scene in last.items() if place in going_on]


def fields(report: Report, scenes: Sequence[Scene]) -> Iterator[Picture]:
    return ((f"battle-{scene.place}-{scene.round:02}", field(report, scene)) for scene in scenes)


def _numbers(formatter: Formatter, history: History) -> dict[str, str]:
    """The countries' own numbers that were ever anything but 0, with what each is called."""
    return {
        path[2]: formatter.figure(path, owner=False)
        for path, values in history.figures.items()
        if len(path) == 3 and path[0] == "countries" and all(map(is_number, values.values())) and any(values.values())
    }


def _keys(report: Report) -> Sequence[str]:
    return report.seating or sorted(report.formatter.tree["countries"])
