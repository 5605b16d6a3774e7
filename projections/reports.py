"""A turn, told as a good GM would tell it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from letopis.domain.common.checking import check
from letopis.domain.common.outcomes import GmSteppedIn, TurnPaused
from letopis.domain.common.running.campaign import ResolutionBegan
from letopis.domain.common.running.proofs import PLAYED, FingerprintPosted, SecretRevealed
from letopis.domain.common.running.sheets import SheetCounted
from letopis.domain.core.events import Event, Fact, Section
from letopis.domain.core.state import State
from letopis.domain.core.text import Message, Text
from letopis.domain.games import game_of

from . import views
from .document import Block, Chapter, Paragraph, Verbatim
from .formatter import Formatter

TITLE = Text("{title}: turn {turn:plain}", "{title}: ход {turn:plain}")
TITLE_FOR = Text("{title}: turn {turn:plain}. For: {viewer:name}", "{title}: ход {turn:plain}. Для кого: {viewer:name}")
NEXT = Text("Next: turn {turn:plain}", "Далее: ход {turn:plain}")
FORM = Text("Order form for turn {turn:plain}", "Бланк приказов на ход {turn:plain}")
FORM_HINT = Text(
    "Copy it, edit it and hand it in. Lines that begin with // are examples, and are not read.",
    "Скопируйте, исправьте и отправьте мастеру. Строки, которые начинаются с //, — примеры; они не читаются.",
)
PROOFS = Text("Proofs", "Для проверки")
ATTEMPT = Text(
    "This is resolution {attempt:plain} of the turn. {dice}", "Это расчёт № {attempt:plain} для этого хода. {dice}"
)
FINGERPRINT = Text("The turn's fingerprint:", "Отпечаток хода:")
LATEST = Text("The latest fingerprint, of all since:", "Последний отпечаток, со всем, что было после:")
COMMITMENT = Text("The commitment to the dice of turn {turn:plain}:", "Хеш кубиков хода {turn:plain}:")


@dataclass(frozen=True)
class Report:
    """Its formatter has the viewer's state after the turn."""

    formatter: Formatter
    viewer: str
    turn: int
    facts: Sequence[Fact]
    next_commitment: str | None
    # In the latest report: rollbacks, handovers and deadlines since the turn, and the last fingerprint.
    since: Sequence[Event] = ()

    def preview(self) -> Iterator[Chapter]:
        """What happened, and how things then stand."""
        yield from self.events()
        yield from views.things(self.formatter)
        yield views.rankings(self.formatter)
        yield self.briefing()

    def chapters(self) -> Iterator[Chapter]:
        yield from self.preview()
        yield self.order_form()
        yield self.proofs()

    def private_chapters(self) -> Iterator[Chapter]:
        """What a country is told besides the public report. Its facts are then only the private ones."""
        yield from self.events()
        yield from views.things(self.formatter)
        yield self.order_form()

    def events(self) -> Iterator[Chapter]:
        told: dict[Section | None, list[Message]] = defaultdict(list)
        for event, *_ in self.facts:
            over = type(event) is TurnPaused and event.stage != self.formatter.tree["paused"]
            again = type(event) is GmSteppedIn and event.sentence() in told[event.section]
            if event.section and not over and not again:
                told[event.section].append(event.sentence())
        yield from (self.formatter.chapter(section.value, self.formatter.items(told[section])) for section in Section)

    def briefing(self) -> Chapter:
        world = self._world()
        lines = [] if world.finished else world.briefing()
        news = [event.sentence() for event in self.since if type(event) is not FingerprintPosted]
        return self.formatter.chapter(NEXT(turn=world.turn + 1), self.formatter.items([*news, *lines]))

    def order_form(self) -> Chapter:
        form = self.form()
        blocks: list[Block] = [Paragraph(self.formatter(FORM_HINT)), Verbatim(form)] if form else []
        return self.formatter.chapter(FORM(turn=self._world().turn + 1), *blocks)

    def form(self) -> str:
        """A sheet for the next turn, with the orders worth giving again if they still hold."""
        from letopis.domain.notation import order_form, worth_repeating

        game, world = game_of(self.formatter.tree), self._world()
        if self.viewer not in world.countries or check(game, world, self.viewer, [])[1]:
            return ""
        own = [sheet for sheet in self._all(SheetCounted) if sheet.country == self.viewer]
        again = worth_repeating(game, [order for sheet in own for order in sheet.orders])
        holds = not check(game, world, self.viewer, again)[1]
        return order_form(game, world, self.viewer, self.formatter.language, again if holds else [])

    def proofs(self) -> Chapter:
        blocks: list[Block] = [*dict.fromkeys(self.formatter.paragraphs(self._dice()))]
        if fingerprint := self.fingerprint():
            blocks += [Paragraph(self.formatter(FINGERPRINT)), Verbatim(fingerprint)]
        for later in (event.fingerprint for event in self.since if isinstance(event, FingerprintPosted)):
            blocks += [Paragraph(self.formatter(LATEST)), Verbatim(later)] * (later != fingerprint)
        if self.next_commitment:
            blocks += [Paragraph(self.formatter(COMMITMENT, turn=self.turn + 1)), Verbatim(self.next_commitment)]
        return self.formatter.chapter(PROOFS, *blocks)

    def fingerprint(self) -> str | None:
        """That of the step which made the state in this report. A later reveal or rollback has its own."""
        made = [seal for seal in self._all(FingerprintPosted) if seal.step in PLAYED]
        return made[-1].fingerprint if made else None

    def _dice(self) -> Iterator[Message]:
        for event, _, _, attempt, *_ in self.facts:
            if isinstance(event, ResolutionBegan) and attempt > 1:
                yield ATTEMPT(attempt=attempt, dice=event.dice())
            elif isinstance(event, ResolutionBegan) and event.salt:
                yield event.dice()
            elif isinstance(event, SecretRevealed):
                yield event.sentence()

    def _all(self, kind: type[Any]) -> list[Any]:
        return [fact.event for fact in self.facts if type(fact.event) is kind]

    def _world(self) -> Any:
        return game_of(self.formatter.tree).world(State(self.formatter.tree))
