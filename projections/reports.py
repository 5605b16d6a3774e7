"""A turn, told as a good GM would tell it: the news, then the figures, and the working last."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from letopis.domain.common.checking import check
from letopis.domain.common.outcomes import CountryEntered, GameFinished, GmSteppedIn, TurnPaused
from letopis.domain.common.running.campaign import DeadlineSet, ResolutionBegan
from letopis.domain.common.running.closing import RAN_ON, RoundDrawn
from letopis.domain.common.running.proofs import PLAYED, FingerprintPosted, SecretRevealed
from letopis.domain.common.running.sheets import SheetCounted
from letopis.domain.core.events import GM, PUBLIC, Event, Fact, Section
from letopis.domain.core.game import Game
from letopis.domain.core.reporting import Passage
from letopis.domain.core.state import State, Tree
from letopis.domain.core.text import Message, Text
from letopis.domain.games import game_of

from . import declensions, headlines
from .document import Block, Chapter, Paragraph, Verbatim
from .formatter import Formatter
from .verdicts import gathered
from .views import Tables

# After the notices and the headlines. The orders that counted and the working are folded, after the figures.
SECTIONS = (
    Section.VERDICTS,
    Section.VOID,
    Section.DIPLOMACY,
    Section.WAR,
    Section.INTELLIGENCE,
    Section.LETTERS,
    Section.VOTES,
    Section.STATEMENTS,
    Section.ACCOUNTS,
)

TITLE = Text("{title}: {heading}{viewer:for}", "{title}: {heading}{viewer:for}")
TURN = Text("turn {turn:plain}", "ход {turn:plain}")
START = Text("the start", "начало игры")
BEGINS = Text("{countries:name} {~enters} the game.", "В игру {~вступает} {countries:name}.")
EARLIER = Text("Since your last move: {heading}", "После вашего хода: {heading}")
TOGETHER = Text("{heading}", "{heading}")
NEXT = Text("Next: {heading}", "Далее: {heading}")
FORM = Text("Order form", "Бланк приказов")
FORM_HINT = Text(
    "Copy it, edit it and hand it in. Lines that begin with // are examples, and are not read.",
    "Скопируйте, исправьте и отправьте мастеру. Строки, которые начинаются с //, — образцы, а не приказы.",
)
FINGERPRINT = Text("The turn's fingerprint", "Отпечаток хода")
PROOFS = Text("For checking the dice", "Для проверки кубиков")
ATTEMPT = Text(
    "This turn was resolved again: this is resolution {attempt:plain}. {dice}",
    "Ход пересчитан: это расчёт № {attempt:plain}. {dice}",
)
LATEST = Text(
    "The latest fingerprint, of all since: {fingerprint}", "Последний отпечаток, со всем, что было после: {fingerprint}"
)
COMMITMENT = Text("The commitment to the next turn's dice: {commitment}", "Хеш кубиков следующего хода: {commitment}")

Told = dict[Section, list[Message]]


class Episode(NamedTuple):
    """An earlier turn, and the viewer's state before it."""

    before: Tree
    facts: Sequence[Fact]
    # It was resolved in one step with the report's own turn.
    together: bool = False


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
    # The viewer's state before the turn. The game's start has none.
    before: Tree | None = None
    # Where countries move one after another: the turns between the viewer's last move and this one.
    earlier: Sequence[Episode] = ()
    # The countries in the order that they entered the game, which gives each its colour for good.
    seating: Sequence[str] = ()

    def title(self, campaign: str) -> Message:
        return TITLE(title=campaign, heading=self.heading(), viewer=self.viewer)

    def heading(self) -> Message:
        """What its game calls this turn."""
        return self._heading(self.before) if self.before else START()

    def next_heading(self) -> Message:
        return self._heading(self.formatter.tree)

    def own_figures(self) -> Chapter:
        return self._tables.own()

    def chapters(self) -> Iterator[Chapter]:
        yield from self._story()
        yield self.order_form()
        if self.viewer == GM and self.formatter.language == "ru" and self._all(CountryEntered):
            yield declensions.chapter(self._say)
        yield from self.working()
        yield from self.proofs()

    def preview(self) -> Iterator[Chapter]:
        """What happened, and how things then stand."""
        yield from self._story()
        yield from self.working()

    def private_chapters(self) -> Iterator[Chapter]:
        """What a country is told besides the public report. Its facts are then only the private ones."""
        yield from (self._chapter(section, self._told[section]) for section in (Section.MASTER, Section.NEWS))
        yield from self._sections()
        yield self.own_figures()
        yield from self._tables.things()
        yield self.order_form()
        yield from self.working()

    def _story(self) -> Iterator[Chapter]:
        yield from self.events()
        yield self.own_figures()
        yield from self._tables.things()
        yield self._tables.rankings()
        yield self.briefing()

    def events(self) -> Iterator[Chapter]:
        yield self._chapter(
            Section.MASTER, [*self.notices(), *self._told[Section.MASTER], *self._redone(), *self._ran_on()]
        )
        yield self._chapter(Section.NEWS, self._headlines())
        yield from self._sections()

    def notices(self) -> Iterator[Message]:
        """What befell the campaign itself, which must be known before the rest is read: rollbacks, handovers."""
        yield from (event.sentence() for event in self.since if type(event) not in (FingerprintPosted, DeadlineSet))

    def working(self) -> Iterator[Chapter]:
        for section in (Section.ORDERS, Section.WORKING):
            lines = [line for told in (*self._told_earlier, self._told) for line in told[section]]
            yield self._say.chapter(section.value, self._say.items(lines), folded=True)

    def briefing(self) -> Chapter:
        world = self._world(self.formatter.tree)
        deadlines = [event.sentence() for event in self.since if type(event) is DeadlineSet]
        lines = [] if world.finished else [*world.briefing(), *deadlines]
        return self._say.chapter(NEXT(heading=self.next_heading()), self._say.items(lines))

    def order_form(self) -> Chapter:
        form = self.form()
        blocks: list[Block] = [Paragraph(self._say(FORM_HINT)), Verbatim(form)] if form else []
        return self._say.chapter(FORM, *blocks)

    def form(self) -> str:
        """A sheet for the next turn, with the orders worth giving again if they still hold."""
        return self._form

    @cached_property
    def _form(self) -> str:
        from letopis.domain.notation import order_form, worth_repeating

        game, world = self._game, self._world(self.formatter.tree)
        if self.viewer not in world.countries or check(game, world, self.viewer, [])[1]:
            return ""
        own = [sheet for sheet in self._all(SheetCounted) if sheet.country == self.viewer]
        again = worth_repeating(game, [order for sheet in own for order in sheet.orders])
        holds = not check(game, world, self.viewer, again)[1]
        say = self.formatter
        return order_form(game, world, self.viewer, say.language, again if holds else [], say.inflection)

    def examples(self) -> list[str]:
        """The form's orders, without its frame and its marks of a remark."""
        from letopis.domain.notation.blank import HINT

        lines = self.form().splitlines()[1:-1]
        return [line.removeprefix("// ") for line in lines if line != HINT.into(self.formatter.language)]

    def proofs(self) -> Iterator[Chapter]:
        """One hash is for everyone to compare. The rest are for whoever checks the dice."""
        if fingerprint := self.fingerprint():
            yield self._say.chapter(FINGERPRINT, Verbatim(fingerprint))
        yield self._say.chapter(PROOFS, *dict.fromkeys(self._say.paragraphs(self._hashes())), folded=True)

    def fingerprint(self) -> str | None:
        """That of the step which made the state in this report. A later reveal or rollback has its own."""
        made = [seal for seal in self._all(FingerprintPosted) if seal.step in PLAYED]
        return made[-1].fingerprint if made else None

    def _redone(self) -> Iterator[Message]:
        for event, _, _, attempt, *_ in self.facts:
            if isinstance(event, ResolutionBegan) and attempt > 1 and not event.stage:
                yield ATTEMPT(attempt=attempt, dice=event.dice())

    def _ran_on(self) -> Iterator[Message]:
        """A closing serves only up to the next pause, so each stage needs a round of its own."""
        salts = [began.salt for began in self._all(ResolutionBegan)]
        rounds = {drawn.randomness for drawn in self._all(RoundDrawn)}
        if salts and salts[0] in rounds and len(rounds.intersection(salts)) < len(salts):
            yield RAN_ON(turn=self.turn)

    def _hashes(self) -> Iterator[Message]:
        yield from (began.dice() for began in self._all(ResolutionBegan) if began.salt or began.dice_kept)
        yield from (secret.sentence() for secret in self._all(SecretRevealed))
        for seal in self.since:
            if isinstance(seal, FingerprintPosted) and seal.fingerprint != self.fingerprint():
                yield LATEST(fingerprint=seal.fingerprint)
        if self.next_commitment:
            yield COMMITMENT(commitment=self.next_commitment)

    def _headlines(self) -> list[Message]:
        """The game's end, then what concerns the reader, then the rest, and last how the race stands."""
        world, news = self._world(self.formatter.tree), self._told[Section.NEWS]
        events = [fact.event for facts in (*(past.facts for past in self.earlier), self.facts) for fact in facts]
        end = [headlines.verdict(self._game, world, end) for end in events if isinstance(end, GameFinished)][-1:]
        if self._first_state is None:
            entries = [entry.sentence() for entry in self._all(CountryEntered)]
            return [*end, BEGINS(countries=list(world.countries)), *(line for line in news if line not in entries)]
        news = [
            *filter(self._concerns_reader, (line for told in self._told_earlier for line in told[Section.NEWS])),
            *news,
        ]
        passage = Passage(self._world(self._first_state), world, events)
        told = sorted(
            headlines.with_changes(self._game, passage, news), key=lambda line: not self._concerns_reader(line)
        )
        return [*end, *told, *headlines.race(self._game, passage, self.viewer)]

    def _concerns_reader(self, value: Any) -> bool:
        if isinstance(value, Message):
            value = list(value.values.values())
        return any(map(self._concerns_reader, value)) if type(value) is list else value == self.viewer != PUBLIC

    def _sections(self) -> Iterator[Chapter]:
        title = TOGETHER if all(episode.together for episode in self.earlier) else EARLIER
        for episode, told in zip(self.earlier, self._told_earlier, strict=True):
            lines = [line for section in (Section.MASTER, Section.NEWS, *SECTIONS) for line in told[section]]
            yield self._say.chapter(title(heading=self._heading(episode.before)), self._say.items(lines))
        if self.earlier and self.before:
            lines = [line for section in SECTIONS for line in self._told[section]]
            yield self._say.chapter(title(heading=self._heading(self.before)), self._say.items(lines))
        else:
            yield from (self._chapter(section, self._told[section]) for section in SECTIONS)

    def _chapter(self, section: Section, lines: list[Message]) -> Chapter:
        return self._say.chapter(section.value, self._say.items(lines))

    @cached_property
    def _told(self) -> Told:
        return self._sorted(self.before, self.formatter.tree, self.facts)

    @cached_property
    def _told_earlier(self) -> list[Told]:
        afters = [*(episode.before for episode in self.earlier), self.before][1:]
        return [
            self._sorted(before, after, facts) for (before, facts, _), after in zip(self.earlier, afters, strict=True)
        ]

    def _sorted(self, before: Tree | None, after: Any, facts: Sequence[Fact]) -> Told:
        """Each sentence of a turn, under its section."""
        told: Told = defaultdict(list)
        precedents, rest = gathered(facts)
        told[Section.VERDICTS] += [precedent.sentence() for precedent in precedents]
        for event in rest:
            over = type(event) is TurnPaused and event.stage != after["paused"]
            again = type(event) is GmSteppedIn and event.sentence() in told[Section.MASTER]
            if event.section and not (over or again or isinstance(event, GameFinished)):
                sentence = event.sentence()
                told[event.section].append(Message(event.brief, sentence.values) if event.brief else sentence)
                told[Section.WORKING] += [sentence] if event.brief else []
        if before:
            passage = Passage(self._world(before), self._world(after), [fact.event for fact in facts])
            for section, line in self._game.reporting.summaries(passage):
                told[section].append(line)
        return told

    def _heading(self, tree: Tree) -> Message:
        """What the turn after that state is called."""
        heading = self._game.reporting.heading
        return heading(self._world(tree)) if heading else TURN(turn=tree["turn"] + 1)

    @property
    def _first_state(self) -> Tree | None:
        return self.earlier[0].before if self.earlier else self.before

    @cached_property
    def _say(self) -> Formatter:
        return self.formatter.declining(you=self.viewer)

    @cached_property
    def _tables(self) -> Tables:
        return Tables(self._say, self._first_state)

    @property
    def _game(self) -> Game[Any]:
        return game_of(self.formatter.tree)

    def _all(self, kind: type[Any]) -> list[Any]:
        return [fact.event for fact in self.facts if type(fact.event) is kind]

    def _world(self, tree: Tree) -> Any:
        return game_of(tree).world(State(tree))
