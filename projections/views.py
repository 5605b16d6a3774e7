"""A view: the figures that one viewer knows, and the rankings."""

from collections.abc import Iterator
from typing import Any

from letopis.domain.core.figures import Figure, Figures
from letopis.domain.core.models import Json, plain
from letopis.domain.core.state import Path, Tree
from letopis.domain.core.text import Message, Text
from letopis.domain.games import game_of

from .answers import Answer
from .document import Chapter, Items, Paragraph, Table
from .formatter import Formatter, capitalised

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


def view(formatter: Formatter, title: str, viewer: str) -> Answer:
    tree = formatter.tree
    data: Json = plain(listed(tree))
    heading = (PAUSED if tree["paused"] else AFTER_TURN)(
        title=title, turn=tree["turn"] + bool(tree["paused"]), viewer=viewer
    )
    return formatter.answer(data, heading, lambda: [*standing(formatter), *things(formatter), rankings(formatter)])


def standing(formatter: Formatter) -> Iterator[Chapter]:
    """The figures of the game as a whole."""
    tree, table = formatter.tree, game_of(formatter.tree).table
    own = [key for key, node in table.branches.items() if isinstance(node, Figure) and key not in TOLD_ELSEWHERE]
    lines = [
        f"{capitalised(formatter.figure((key,)))}: {formatter.value((key,), tree[key])}" for key in own if key in tree
    ]
    over: list[Message] = [OVER(winners=tree["winners"])] if tree["finished"] else []
    yield formatter.chapter(STANDING, *formatter.paragraphs(over), Items(lines))


def things(formatter: Formatter) -> Iterator[Chapter]:
    """For countries, and whatever else the game has many of: a table of what is known of all, then the rest."""
    table = game_of(formatter.tree).table
    for kind, branch in table.branches.items():
        if isinstance(branch, dict) and kind not in TOLD_ELSEWHERE and (members := formatter.tree.get(kind)):
            figures = {id: dict(leaves(table, members[id], (kind, id))) for id in sorted(members)}
            yield from _kind(
                formatter, kind, {id: {path[2:]: v for path, v in own.items()} for id, own in figures.items()}
            )


def rankings(formatter: Formatter) -> Chapter:
    places = formatter.tree["rankings"]
    names = sorted(places)
    ranked = sorted(places[names[0]]) if names else []
    header = ["", *(formatter.word(name) for name in names)]
    rows = [[formatter.name(id), *(str(places[name].get(id, "")) for name in names)] for id in ranked]
    return formatter.chapter(RANKINGS, *[Table(header, rows)] if rows else [])


def _kind(formatter: Formatter, kind: str, members: dict[str, dict[Path, Any]]) -> Iterator[Chapter]:
    first = next(iter(members))
    common = [key for key in members[first] if all(key in own for own in members.values()) and key != ("name",)]
    plain_keys = [key for key in common if len(key) == 1 and all(_fits_a_cell(own[key]) for own in members.values())]
    columns = [key for key in plain_keys if any(own[key] for own in members.values())][:MOST_COLUMNS]
    header = ["", *(formatter.figure((kind, first, *key), owner=False) for key in columns)]
    rows = [
        [formatter.name(id, kind), *(formatter.value((kind, id, *key), own[key]) for key in columns)]
        for id, own in members.items()
    ]
    details = [_details(formatter, (kind, id), own, shown={("name",), *columns}) for id, own in members.items()]
    listing = Table(header, rows) if columns else Paragraph(", ".join(name for (name,) in rows))
    yield Chapter(capitalised(formatter.word(kind)), [listing])
    yield from (
        Chapter(formatter.name(id, kind), [lines]) for id, lines in zip(members, details, strict=True) if lines.items
    )


def _fits_a_cell(value: Any) -> bool:
    return not isinstance(value, list | dict)


def _details(formatter: Formatter, thing: Path, figures: dict[Path, Any], shown: set[Path]) -> Items:
    """One line for each figure or table of figures. What is zero, false or empty goes without saying."""
    lines: dict[str, list[str]] = {}
    for key, value in figures.items():
        if key not in shown and value:
            group, entry = formatter.figure_in_parts((*thing, *key))
            dash = " — " if entry[-1:].isdigit() else " "
            lines.setdefault(group, []).append(f"{entry}{dash}{formatter.value((*thing, *key), value)}".strip())
    return Items([f"{group}: {', '.join(entries)}" for group, entries in lines.items()])
