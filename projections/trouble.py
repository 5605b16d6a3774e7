"""What bots find wrong with a GM's own rules: faults, and orders that never come to anything."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from letopis.domain.common.orders import ORDERS
from letopis.domain.core.events import Section, Told
from letopis.domain.core.models import Json
from letopis.domain.core.orders import Sheet
from letopis.domain.core.outcomes import Alarm
from letopis.domain.core.text import Message, Text
from letopis.domain.games import game_of

from .document import Chapter
from .formatter import Formatter

FAULTS = Text("Faults in the rulebook", "Сбои в правилах")
VOIDS = Text("An order is void (games: {games}). {fault}", "Приказ не выполняется (партий: {games}). {fault}")
STOPS = Text("The game cannot go on (games: {games}). {fault}", "Игра встаёт (партий: {games}). {fault}")
DEAD = Text("Dead orders", "Мёртвые приказы")
NEVER_GIVEN = Text(
    "{kind}: no bot could ever give it; check its `require`, `cost` and `limit`",
    "{kind}: ни один бот не смог его отдать; проверьте `требуется`, `стоит` и `лимит`",
)
ALWAYS_VOID = Text("{kind}: it was void every time that it was given", "{kind}: ни разу не был выполнен")


@dataclass
class Trouble:
    """That of one game."""

    given: Counter[str] = field(default_factory=Counter)
    void: Counter[str] = field(default_factory=Counter)
    # Each fault as it was first met, by what makes it the same as another and by whether it stopped the game.
    faults: dict[tuple[Hashable, bool], Message] = field(default_factory=dict)

    def note(self, sheets: Iterable[Sheet], outcomes: Iterable[Told]) -> None:
        self.given.update(order.kind for sheet in sheets for order in sheet.orders)
        for told in outcomes:
            if told.event.section is Section.VOID:
                self.void.update(getattr(order, "kind", "") for order in told.orders)
            elif isinstance(told.event, Alarm):
                same, message = told.event.gist()
                self.faults.setdefault((same, False), message)

    def halted_by(self, gist: tuple[Hashable, Message]) -> None:
        self.faults[gist[0], True] = gist[1]


class Troubles:
    """Those of many games. A game in Python has its own bots, which need not give every order."""

    def __init__(self, formatter: Formatter, games: Sequence[Trouble]) -> None:
        self.formatter, self.game = formatter, game_of(formatter.tree)
        self.counts = Counter(fault for game in games for fault in game.faults)
        self.messages = {fault: message for game in reversed(games) for fault, message in game.faults.items()}
        given, void = (sum(counts, Counter[str]()) for counts in zip(*((g.given, g.void) for g in games), strict=True))
        common = {order.kind for order in ORDERS}
        own = [name for name, kind in self.game.kinds.items() if kind.for_countries and name not in common]
        self.dead = {kind: ALWAYS_VOID if given[kind] else NEVER_GIVEN for kind in own if given[kind] == void[kind]}

    def data(self) -> Json:
        faults = [
            {"message": self.formatter(self.messages[fault]), "games": games, "stops_the_game": fault[1]}
            for fault, games in self.counts.most_common()
        ]
        return {"faults": faults, "dead_orders": list(self.dead)} if self.game.tailor else {}

    def chapters(self) -> Iterator[Chapter]:
        say = self.formatter
        if self.game.tailor:
            counted = self.counts.most_common()
            faults = ((STOPS if fault[1] else VOIDS)(games=n, fault=self.messages[fault]) for fault, n in counted)
            yield say.chapter(FAULTS, say.items(faults))
            yield say.chapter(DEAD, say.items(why(kind=kind) for kind, why in self.dead.items()))
