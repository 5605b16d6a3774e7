"""A view laid out in cards, with each figure's path, so that any of them can open its explanation."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from letopis.domain.core.quantities import is_number
from letopis.domain.core.state import Path
from letopis.domain.games import game_of

from .formatter import Formatter
from .views import TOLD_ELSEWHERE, best_first, leaves, weightiest_first


class Shown(NamedTuple):
    path: str
    # The table that it stands in, such as "technologies", if any.
    group: str
    label: str
    value: str
    # Zero, false or empty: it is folded away.
    idle: bool


class Card(NamedTuple):
    name: str
    figures: list[Shown]


class Shelf(NamedTuple):
    title: str
    cards: list[Card]


class Rankings(NamedTuple):
    header: list[str]
    rows: dict[str, list[Shown | None]]


def shelves(formatter: Formatter) -> Iterator[Shelf]:
    """The things that the viewer knows most of come first, as those are their own."""
    whole = []
    for kind, branch in game_of(formatter.tree).table.branches.items():
        if kind in TOLD_ELSEWHERE or kind not in formatter.tree:
            continue
        if not isinstance(branch, dict):
            whole.append(_shown(formatter, (kind,), formatter.tree[kind]))
        elif members := formatter.tree[kind]:
            cards = [Card(formatter.name(id, kind), _figures(formatter, kind, id)) for id in sorted(members)]
            yield Shelf(formatter.word(kind), sorted(cards, key=lambda card: -len(card.figures)))
    if whole:
        yield Shelf("", [Card(formatter(game_of(formatter.tree).title), whole)])


def headline(formatter: Formatter, country: str) -> list[Shown]:
    """A country's own plain numbers, but for zeros."""
    own = formatter.tree["countries"].get(country, {})
    figures = leaves(game_of(formatter.tree).table, own, ("countries", country))
    return [_shown(formatter, path, value) for path, value in figures if len(path) == 3 and is_number(value) and value]


def rankings(formatter: Formatter) -> Rankings:
    places = {name: formatter.tree["rankings"][name] for name in weightiest_first(formatter.tree)}

    def place(ranking: str, id: str) -> Shown | None:
        return _shown(formatter, ("rankings", ranking, id), places[ranking][id]) if id in places[ranking] else None

    ranked = [id for id in best_first(formatter.tree) if any(id in ranking for ranking in places.values())]
    return Rankings(
        list(map(formatter.word, places)), {id: [place(ranking, id) for ranking in places] for id in ranked}
    )


def _figures(formatter: Formatter, kind: str, id: str) -> list[Shown]:
    figures = leaves(game_of(formatter.tree).table, formatter.tree[kind][id], (kind, id))
    shown = (_shown(formatter, path, value) for path, value in figures if path[2:] != ("name",))
    return sorted(shown, key=lambda figure: bool(figure.group))


def _shown(formatter: Formatter, path: Path, value: Any) -> Shown:
    group, entry = formatter.figure_in_parts(path)
    return Shown(".".join(path), group if entry else "", entry or group, formatter.value(path, value), not value)
