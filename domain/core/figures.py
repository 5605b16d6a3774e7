"""The table of a game's figures: what a view lists, what each is called, who sees it, and what a GM may do to it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .errors import Invalid
from .events import EVERYONE, GM_ALONE, Audience, Events
from .models import Flag
from .npc import NpcMarked
from .state import Path
from .text import Message, Text, excerpt

Sight = Callable[[Any, Path], Audience]

NO_COUNTRY = Text("there is no country {id}", "страны {id} нет")


def everyone(world: Any, path: Path) -> Audience:
    return EVERYONE


def itself(world: Any, path: Path) -> Audience:
    """The country whose figure it is."""
    return (path[1],) if path[0] == "countries" else GM_ALONE


def gm_alone(world: Any, path: Path) -> Audience:
    return GM_ALONE


class Ruling(NamedTuple):
    """The GM's word on one figure. One with no reason was declared in the setup's `start`."""

    path: Path
    value: Any
    reason: str


@dataclass(frozen=True, slots=True)
class Figure:
    # `*` stands for any key: "countries.*.techs.*".
    pattern: str
    label: Text
    seen_by: Sight = itself
    # The type of value that a decree may set. A figure with none is derived.
    holds: Any = None
    # A decree's events, where setting the figure alone would not do. It raises Refused for what cannot be.
    enact: Callable[[Any, "Figure", Ruling], Events] | None = None
    # Who is told the reason for a change, besides those who see the figure in private.
    concerns: Sight = itself
    # The GM's `adjust` reaches it, and keeps it at `least` or more.
    adjustable: bool = False
    least: int | None = 0
    # The format spec of its value, where that is an id ("name") or a key of the glossary ("word").
    spec: str = ""
    # How to call its last key, where that is a mere number.
    numbered: Text | None = None
    # A report draws how the countries share it.
    diagram: bool = False
    # For a figure that is always a formula's value: that formula, with the values of a viewer's world put in.
    derivation: Callable[[Any, Path], Sequence[Message]] | None = None
    # It goes without saying, always or at some paths, so only a view's data and a card list it.
    quiet: bool | Callable[[Path], bool] = False


def _decree_npc(world: Any, figure: Figure, ruling: Ruling) -> Events:
    """Only a country that was ever marked has this figure."""
    if (country := ruling.path[1]) not in world.countries:
        raise Invalid(NO_COUNTRY(id=excerpt(country)))
    yield NpcMarked(country=country, npc=ruling.value).to_all()


# What every World has.
COMMON_FIGURES = (
    Figure("game", Text("game", "игра"), everyone),
    Figure("turn", Text("turns resolved", "сыграно ходов"), everyone),
    Figure("paused", Text("pause", "пауза"), everyone),
    Figure("finished", Text("finished", "игра окончена"), everyone),
    Figure("winners", Text("winners", "победители"), everyone, spec="name"),
    Figure("rankings.*.*", Text("place", "место"), everyone),
    Figure("countries.*.name", Text("name", "название"), everyone),
    Figure("countries.*.retired", Text("retired", "вне игры"), everyone),
    Figure("countries.*.npc", Text("no player", "без игрока"), everyone, Flag, _decree_npc),
)


class Figures:
    """A game's figures, found by path. What the state holds besides them is bookkeeping, which no view lists."""

    def __init__(self, *figures: Figure) -> None:
        self.all = figures
        self.branches: dict[str, Any] = {}
        for figure in figures:
            *steps, last = figure.pattern.split(".")
            branch = self.branches
            for step in steps:
                branch = branch.setdefault(step, {})
            branch[last] = figure

    def at(self, path: Path) -> Figure | dict[str, Any] | None:
        """The figure at a path, or the branch of figures there."""
        node: Any = self.branches
        for key in path:
            if not isinstance(node, dict):
                return None
            node = node.get(key, node.get("*"))
        return node  # type: ignore[no-any-return]

    def leaves(self, node: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
        """Each figure under a node of a state, in this table's order."""
        branch = self.at(path)
        return iter([(path, node)] if isinstance(branch, Figure) else _leaves(branch, node, path))

    def holder(self, path: Path) -> Path:
        """The country or other thing that has the figure at this path; for one of the world's, its first key."""
        steps = figure.pattern.split(".")[:-1] if isinstance(figure := self.at(path), Figure) else []
        return path[: steps.index("*") + 1 if "*" in steps and path[0] != "world" else 1]

    def listed(self, tree: Any, branch: Any = None) -> Any:
        """The part of a state that a view lists, with its keys sorted."""
        branch = self.branches if branch is None else branch
        if not isinstance(branch, dict) or type(tree) is not dict:
            return tree
        steps = ((key, branch.get(key, branch.get("*"))) for key in sorted(tree))
        return {key: self.listed(tree[key], step) for key, step in steps if step is not None}


def _leaves(branch: dict[str, Any] | None, node: Any, path: Path) -> list[tuple[Path, Any]]:
    if not branch or type(node) is not dict:
        return []
    found, anything = [], branch.get("*")
    for key in branch if anything is None else sorted(node):
        if key not in node:
            continue
        if type(below := branch.get(key, anything)) is dict:
            found += _leaves(below, node[key], (*path, key))
        else:
            found.append(((*path, key), node[key]))
    return found


def find_path(tree: Any, text: str) -> Path:
    """Split a dotted path. A key that the tree has may itself hold dots, as a motion's name may."""
    if text and type(tree) is dict:
        for key in sorted((key for key in tree if f"{text}.".startswith(f"{key}.")), key=len, reverse=True):
            return (key, *find_path(tree[key], text[len(key) + 1 :]))
    return tuple(text.split(".")) if text else ()
