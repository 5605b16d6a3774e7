"""A view laid out in cards, with each figure's path, so that any of them can open its explanation."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from letopis.domain.games import game_of
from letopis.domain.quantities import is_number
from letopis.domain.state import Path
from letopis.projections.answers import Voice
from letopis.projections.views import TOLD_ELSEWHERE, leaves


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


def shelves(voice: Voice) -> Iterator[Shelf]:
    """The things that the viewer knows most of come first, as those are their own."""
    whole = []
    for kind, branch in game_of(voice.tree).table.branches.items():
        if kind in TOLD_ELSEWHERE or kind not in voice.tree:
            continue
        if not isinstance(branch, dict):
            whole.append(_shown(voice, (kind,), voice.tree[kind]))
        elif members := voice.tree[kind]:
            cards = [Card(voice.name(id, kind), _figures(voice, kind, id)) for id in sorted(members)]
            yield Shelf(voice.word(kind), sorted(cards, key=lambda card: -len(card.figures)))
    if whole:
        yield Shelf("", [Card(voice(game_of(voice.tree).title), whole)])


def headline(voice: Voice, country: str) -> list[Shown]:
    """A country's own plain numbers, but for zeros."""
    own = voice.tree["countries"].get(country, {})
    figures = leaves(game_of(voice.tree).table, own, ("countries", country))
    return [_shown(voice, path, value) for path, value in figures if len(path) == 3 and is_number(value) and value]


def rankings(voice: Voice) -> Rankings:
    places = dict(sorted(voice.tree["rankings"].items()))

    def place(ranking: str, id: str) -> Shown | None:
        return _shown(voice, ("rankings", ranking, id), places[ranking][id]) if id in places[ranking] else None

    ranked = sorted({id for ranking in places.values() for id in ranking})
    return Rankings(list(map(voice.word, places)), {id: [place(ranking, id) for ranking in places] for id in ranked})


def _figures(voice: Voice, kind: str, id: str) -> list[Shown]:
    figures = leaves(game_of(voice.tree).table, voice.tree[kind][id], (kind, id))
    shown = (_shown(voice, path, value) for path, value in figures if path[2:] != ("name",))
    return sorted(shown, key=lambda figure: bool(figure.group))


def _shown(voice: Voice, path: Path, value: Any) -> Shown:
    group, entry = voice.figure_in_parts(path)
    return Shown(".".join(path), group if entry else "", entry or group, voice.value(path, value), not value)
