"""Every viewer's state at once. The public part is held once, and each country's own part apart from it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from letopis.domain.core.aggregates import World
from letopis.domain.core.events import EVERYONE, GM, PUBLIC, Audience, Event
from letopis.domain.core.game import Game
from letopis.domain.core.state import State, Tree, merged, without
from letopis.domain.games import game_of


class Folds:
    def __init__(self, parts: Mapping[str, Tree] | None = None) -> None:
        parts = dict(parts or {})
        self.public = State(parts.pop(PUBLIC, {}))
        self.whole = State(merged(self.public.tree, parts.pop(GM, {})), omniscient=True)
        # The same figures, for events read from a log. That may be an extract, which lacks some.
        self._read = State(self.whole.tree, omniscient=True, lenient=True)
        self.own = defaultdict(State, {country: State(tree) for country, tree in parts.items()})

    @property
    def game(self) -> Game[Any]:
        return game_of(self.whole.tree)

    def apply(self, event: Event, audience: Audience) -> None:
        event.apply(self._read)
        self.tell(event, audience)

    def tell(self, event: Event, audience: Audience) -> None:
        """Apply an event that the rules have already applied to the whole state."""
        if audience == EVERYONE:
            event.apply(self.public)
        else:
            for country in audience:
                event.apply(self.own[country])

    def world(self, viewer: str = GM) -> World[Any, Any]:
        """The world as that viewer knows it. It shares the folds' figures, so it is only to be read."""
        return self.game.world(self.state(viewer))  # type: ignore[no-any-return]

    def state(self, viewer: str) -> State:
        return self.whole if viewer == GM else State(overlaid(self.public.tree, self.own[viewer].tree))

    def parts(self) -> dict[str, Tree]:
        own = {country: self.own[country].tree for country in self.public.tree["countries"]}
        return {PUBLIC: self.public.tree, GM: without(self.whole.tree, self.public.tree), **own}


def overlaid(base: Tree, over: Tree) -> Tree:
    """Like `merged`, but it copies only the branches that both trees have."""
    tree = base | over
    for key, value in over.items():
        if type(value) is dict and type(base.get(key)) is dict:
            tree[key] = overlaid(base[key], value)
    return tree
