"""The state of a game, as far as one viewer knows it: a tree of figures that events change.

Secrecy is the default. `add`, `set`, `include` and `exclude` touch only a figure that the viewer already knows, so one
event can tell two countries of a gift while each learns only its own new treasury. Only `show` brings figures into
sight. The GM knows every figure, so there a path that leads to none is a mistake, and raises.

Snapshots keep the public figures apart from each country's own. So a public event changes only public figures, and a
public figure that a secret event changed is published again before the step ends.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from .errors import AuditFailed
from .quantities import Number
from .text import Text, excerpt

Path = tuple[str, ...]
Tree = dict[str, Any]

ABSENT: Any = object()

NOT_IN_THE_STATE = Text(
    "an event changes {path}, but the game has no such figure: the log is damaged, or the game's code is at fault",
    "событие меняет {path}, но такого показателя в игре нет: либо журнал повреждён, либо в коде игры ошибка",
)


class NoSuchFigure(AuditFailed, LookupError):
    """An event names a path that the whole state does not have."""


class State:
    def __init__(self, tree: Tree | None = None, *, omniscient: bool = False, lenient: bool = False) -> None:
        self.tree: Tree = {} if tree is None else tree
        self.omniscient = omniscient
        self._strict = omniscient and not lenient

    def get(self, path: Path) -> Any:
        """The figure, or ABSENT."""
        node: Any = self.tree
        for key in path:
            if type(node) is not dict or key not in node:
                return ABSENT
            node = node[key]
        return node

    def add(self, path: Path, amount: Number) -> None:
        if (holder := self._holder(path)) is not None:
            holder[path[-1]] += amount

    def set(self, path: Path, value: Any) -> None:
        if (holder := self._holder(path)) is not None:
            holder[path[-1]] = copied(value)

    def include(self, path: Path, ids: Iterable[str]) -> None:
        """Add to a list that is kept sorted."""
        if (holder := self._holder(path)) is not None:
            holder[path[-1]] = sorted({*holder[path[-1]], *ids})

    def exclude(self, path: Path, ids: Iterable[str]) -> None:
        if (holder := self._holder(path)) is not None:
            holder[path[-1]] = sorted({*holder[path[-1]]}.difference(ids))

    def show(self, path: Path, figures: Mapping[str, Any]) -> None:
        """Bring figures of the thing at this path into sight, or into being."""
        node = self.tree
        for key in path:
            node = node.setdefault(key, {})
        for key, value in figures.items():
            node[key] = copied(value)

    def remove(self, path: Path) -> None:
        """The thing is no more, if it ever was. But the table that would hold it must be there."""
        if self.get(path) is ABSENT and type(self.get(path[:-1])) is dict:
            return
        if (holder := self._holder(path)) is not None:
            del holder[path[-1]]

    def forget(self, path: Path) -> None:
        """The thing goes on, but leaves the sight of those who are told this."""
        if not self.omniscient:
            self.remove(path)

    def _holder(self, path: Path) -> Tree | None:
        node: Any = self.tree
        for key in path[:-1]:
            if (node := node.get(key)) is None:
                break
        else:
            if path[-1] in node:
                return node  # type: ignore[no-any-return]
        if self._strict:
            raise NoSuchFigure(NOT_IN_THE_STATE(path=excerpt(".".join(path), 200)))
        return None


def copied(value: Any) -> Any:
    """A copy that changes cannot reach. Lists are replaced whole, never changed in place, so they can be shared."""
    return {key: copied(item) for key, item in value.items()} if type(value) is dict else value


def in_order(value: Any) -> Any:
    """A copy with its keys sorted, as a snapshot has them."""
    return {key: in_order(value[key]) for key in sorted(value)} if type(value) is dict else value


def merged(base: Tree, over: Tree) -> Tree:
    """A new tree with the figures of both."""
    tree: Tree = copied(base)
    for key, value in over.items():
        both_tables = type(value) is dict and type(base.get(key)) is dict
        tree[key] = merged(base[key], value) if both_tables else copied(value)
    return tree


def without(tree: Tree, base: Tree) -> Tree:
    """What must be merged over the base to give this tree."""
    return {
        key: without(value, base[key]) if type(value) is dict and type(base.get(key)) is dict else value
        for key, value in tree.items()
        if base.get(key, ABSENT) != value
    }
