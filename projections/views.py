"""A view: the figures that one viewer knows, and the rankings."""

from collections.abc import Iterator
from typing import Any

from letopis.domain.figures import Figure, Figures
from letopis.domain.games import game_of
from letopis.domain.models import Json, plain
from letopis.domain.state import Path, Tree
from letopis.domain.text import Message, Text

from .answers import Answer, Voice, capitalised
from .document import Chapter, Items, Paragraph, Table

MOST_COLUMNS = 6
# Every game has these, and they are told in other ways.
TOLD_ELSEWHERE = ("game", "turn", "paused", "finished", "winners", "rankings")

AFTER_TURN = Text(
    "{title}: after turn {turn:plain}. For: {viewer:name}", "{title}: после хода {turn:plain}. Для кого: {viewer:name}"
)
PAUSED = Text(
    "{title}: turn {turn:plain}, paused. For: {viewer:name}",
    "{title}: ход {turn:plain}, пауза. Для кого: {viewer:name}",
)
OVER = Text("The game is over. Victory: {winners:name}.", "Игра окончена. Победа: {winners:name}.")
STANDING = Text("The game", "Положение")
RANKINGS = Text("Rankings", "Рейтинги")


def listed(tree: Tree) -> Tree:
    """The part of a state that its view lists."""
    figures: Tree = game_of(tree).table.listed(tree)
    return figures


def leaves(table: Figures, node: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Each figure under a node of a state, in the order of the game's table."""
    branch = table.at(path)
    if isinstance(branch, Figure):
        yield path, node
    elif branch and type(node) is dict:
        for key in sorted(node) if "*" in branch else [key for key in branch if key in node]:
            yield from leaves(table, node[key], (*path, key))


def view(voice: Voice, title: str, viewer: str) -> Answer:
    tree = voice.tree
    data: Json = plain(listed(tree))
    heading = (PAUSED if tree["paused"] else AFTER_TURN)(
        title=title, turn=tree["turn"] + bool(tree["paused"]), viewer=viewer
    )
    return voice.answer(data, heading, lambda: [*standing(voice), *things(voice), rankings(voice)])


def standing(voice: Voice) -> Iterator[Chapter]:
    """The figures of the game as a whole."""
    tree, table = voice.tree, game_of(voice.tree).table
    own = [key for key, node in table.branches.items() if isinstance(node, Figure) and key not in TOLD_ELSEWHERE]
    lines = [f"{capitalised(voice.figure((key,)))}: {voice.value((key,), tree[key])}" for key in own if key in tree]
    over: list[Message] = [OVER(winners=tree["winners"])] if tree["finished"] else []
    yield voice.chapter(STANDING, *voice.paragraphs(over), Items(lines))


def things(voice: Voice) -> Iterator[Chapter]:
    """For countries, and whatever else the game has many of: a table of what is known of all, then the rest."""
    table = game_of(voice.tree).table
    for kind, branch in table.branches.items():
        if isinstance(branch, dict) and kind not in TOLD_ELSEWHERE and (members := voice.tree.get(kind)):
            figures = {id: dict(leaves(table, members[id], (kind, id))) for id in sorted(members)}
            yield from _kind(voice, kind, {id: {path[2:]: v for path, v in own.items()} for id, own in figures.items()})


def rankings(voice: Voice) -> Chapter:
    places = voice.tree["rankings"]
    names = sorted(places)
    ranked = sorted(places[names[0]]) if names else []
    header = ["", *(voice.word(name) for name in names)]
    rows = [[voice.name(id), *(str(places[name].get(id, "")) for name in names)] for id in ranked]
    return voice.chapter(RANKINGS, *[Table(header, rows)] if rows else [])


def _kind(voice: Voice, kind: str, members: dict[str, dict[Path, Any]]) -> Iterator[Chapter]:
    first = next(iter(members))
    common = [key for key in members[first] if all(key in own for own in members.values()) and key != ("name",)]
    plain_keys = [key for key in common if len(key) == 1 and all(_fits_a_cell(own[key]) for own in members.values())]
    columns = [key for key in plain_keys if any(own[key] for own in members.values())][:MOST_COLUMNS]
    header = ["", *(voice.figure((kind, first, *key), owner=False) for key in columns)]
    rows = [
        [voice.name(id, kind), *(voice.value((kind, id, *key), own[key]) for key in columns)]
        for id, own in members.items()
    ]
    details = [_details(voice, (kind, id), own, shown={("name",), *columns}) for id, own in members.items()]
    listing = Table(header, rows) if columns else Paragraph(", ".join(name for (name,) in rows))
    yield Chapter(capitalised(voice.word(kind)), [listing])
    yield from (
        Chapter(voice.name(id, kind), [lines]) for id, lines in zip(members, details, strict=True) if lines.items
    )


def _fits_a_cell(value: Any) -> bool:
    return not isinstance(value, list | dict)


def _details(voice: Voice, thing: Path, figures: dict[Path, Any], shown: set[Path]) -> Items:
    """One line for each figure or table of figures. What is zero, false or empty goes without saying."""
    lines: dict[str, list[str]] = {}
    for key, value in figures.items():
        if key not in shown and value:
            group, entry = voice.figure_in_parts((*thing, *key))
            dash = " — " if entry[-1:].isdigit() else " "
            lines.setdefault(group, []).append(f"{entry}{dash}{voice.value((*thing, *key), value)}".strip())
    return Items([f"{group}: {', '.join(entries)}" for group, entries in lines.items()])
