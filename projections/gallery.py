"""Which pictures go with a viewer's report, each under the name of its file."""

from collections.abc import Iterator, Sequence

from letopis.domain.game import Scene
from letopis.domain.games import game_of
from letopis.domain.quantities import is_number
from letopis.domain.state import Path
from letopis.domain.text import Text

from . import pictures
from .answers import Voice, capitalised
from .battles import caption
from .history import History

Picture = tuple[str, str]

RANKING = Text("Ranking: {ranking:word}", "Рейтинг: {ranking:word}")


def diagrams(voice: Voice) -> Iterator[Picture]:
    """How the countries share each figure that their game calls for a diagram of."""
    countries = voice.tree["countries"]
    for figure in game_of(voice.tree).table.all:
        key = figure.pattern.rpartition(".")[2]
        if figure.diagram and all(key in country for country in countries.values()):
            areas = [pictures.Area(id, voice.name(id), countries[id][key]) for id in sorted(countries)]
            title = voice.marked(capitalised(voice(figure.label)))
            yield f"diagram-{key}", pictures.treemap(title, areas, voice.language, keys=sorted(countries))


def charts(voice: Voice, viewer: str, history: History) -> Iterator[Picture]:
    """Each ranking, and each number of the countries that the viewer knows, over time."""
    ids = sorted(voice.tree["countries"])

    def lines(paths: dict[str, Path]) -> list[pictures.Series]:
        known = {id: path for id, path in paths.items() if path in history.figures}
        return [pictures.Series(id, voice.name(id), history.values(path)) for id, path in known.items()]

    for ranking in sorted(voice.tree["rankings"]):
        title, series = (
            voice.marked(voice(RANKING, ranking=ranking)),
            lines({id: ("rankings", ranking, id) for id in ids}),
        )
        yield (
            f"ranking-{ranking}",
            pictures.places_chart(title, history.turns, series, voice.language, keys=ids, focus=viewer),
        )
    for key, label in _numbers(voice, history).items():
        title, series = voice.marked(capitalised(label)), lines({id: ("countries", id, key) for id in ids})
        yield f"chart-{key}", pictures.line_chart(title, history.turns, series, voice.language, keys=ids, focus=viewer)


def field(voice: Voice, scene: Scene) -> str:
    sides = {piece.side: voice.name(piece.side) for piece in scene.pieces}
    title = voice.marked(voice(caption(scene)))
    return pictures.battlefield(title, scene, sides, voice.language, keys=sorted(voice.tree["countries"]))


def fields(voice: Voice, scenes: Sequence[Scene]) -> Iterator[Picture]:
    return ((f"battle-{scene.place}-{scene.round:02}", field(voice, scene)) for scene in scenes)


def _numbers(voice: Voice, history: History) -> dict[str, str]:
    """The countries' own numbers that were ever anything but 0, with what each is called."""
    return {
        path[2]: voice.figure(path, owner=False)
        for path, values in history.figures.items()
        if len(path) == 3 and path[0] == "countries" and all(map(is_number, values.values())) and any(values.values())
    }
