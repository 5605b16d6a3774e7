"""What changed between two resolutions of a turn, for one viewer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from letopis.domain.common.outcomes import OrderCited, RankingsPublished
from letopis.domain.common.running.campaign import ResolutionBegan
from letopis.domain.common.running.sheets import SheetCounted
from letopis.domain.common.verdicts.events import VerdictCited
from letopis.domain.core.events import Event, Fact
from letopis.domain.core.models import Json, plain
from letopis.domain.core.state import Tree
from letopis.domain.core.text import Text
from letopis.domain.games import game_of

from .answers import Answer
from .document import Chapter, Table
from .formatter import Formatter
from .views import leaves

TITLE = Text(
    "Turn {turn:plain}: resolution {old:plain} against resolution {new:plain}{viewer:for}",
    "Ход {turn:plain}: чем расчёт {new:plain} отличается от расчёта {old:plain}{viewer:for}",
)
SAME = Text("Nothing that this viewer may see has changed.", "В том, что видно этому читателю, ничего не изменилось.")
FIGURES = Text("Figures", "Показатели")
WAS, NOW = Text("was", "было"), Text("now", "стало")
REMOVED = Text("No longer happens", "Больше не происходит")
ADDED = Text("Now happens", "Теперь происходит")


class Version(NamedTuple):
    """One attempt at a turn, as the viewer saw it."""

    attempt: int
    tree: Tree
    facts: Sequence[Fact]


def difference(formatter: Formatter, viewer: str, turn: int, old: Version, new: Version) -> Answer:
    formatter = formatter.declining()
    was, now = (dict(leaves(game_of(version.tree).table, version.tree)) for version in (old, new))
    changed = [path for path in now | was if was.get(path) != now.get(path)]
    removed, added = list(_only_in(old, new)), list(_only_in(new, old))
    data = {
        "turn": turn,
        "attempts": [old.attempt, new.attempt],
        "figures": [{"path": ".".join(path), "before": was.get(path), "after": now.get(path)} for path in changed],
        "removed": [_data(formatter, event) for event in removed],
        "added": [_data(formatter, event) for event in added],
    }

    def chapters() -> Iterator[Chapter]:
        rows = [
            [formatter.figure(path), *(formatter.value(path, side.get(path)) for side in (was, now))]
            for path in changed
        ]
        yield formatter.chapter(FIGURES, *[Table(["", formatter(WAS), formatter(NOW)], rows)] if rows else [])
        yield formatter.chapter(REMOVED, formatter.items(event.sentence() for event in removed))
        yield formatter.chapter(ADDED, formatter.items(event.sentence() for event in added))
        yield formatter.chapter(None, *formatter.paragraphs([] if changed or removed or added else [SAME()]))

    return formatter.answer(plain(data), TITLE(turn=turn, old=old.attempt, new=new.attempt, viewer=viewer), chapters)


def _only_in(one: Version, other: Version) -> Iterator[Event]:
    theirs = Counter(_key(fact.event) for fact in other.facts)
    for event, *_ in one.facts:
        resumed = type(event) is ResolutionBegan and event.stage
        # Like other summaries, the rankings show among the figures.
        if not (
            event.lasting or event.summary or resumed or type(event) in (OrderCited, VerdictCited, RankingsPublished)
        ):
            theirs[key := _key(event)] -= 1
            if theirs[key] < 0:
                yield event


def _key(event: Event) -> str:
    """A sheet that was handed in again with the same orders is no change."""
    return repr((event.country, event.orders) if type(event) is SheetCounted else event)


def _data(formatter: Formatter, event: Event) -> Json:
    return {"topic": event.topic, "text": formatter(event.sentence()), "fields": event}
