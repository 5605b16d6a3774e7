"""Reads the log as it stood at one moment. What others append meanwhile is not seen."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Any

from letopis.domain.common.running.campaign import CampaignCreated
from letopis.domain.common.running.corrections import RulingsAnnulled
from letopis.domain.common.running.proofs import FingerprintPosted
from letopis.domain.common.running.sheets import SheetAccepted
from letopis.domain.core import dice
from letopis.domain.core.aggregates import World
from letopis.domain.core.errors import Refused
from letopis.domain.core.events import GM, PUBLIC, TOPICS, Audience, Event, Fact
from letopis.domain.core.state import State, in_order
from letopis.domain.core.text import Language, Text
from letopis.domain.games import game_of, require_game
from letopis.projections.folds import Folds, overlaid
from letopis.projections.formatter import Formatter
from letopis.projections.sight import may_see
from letopis.store import snapshots
from letopis.store.index import CampaignIndex
from letopis.store.notifications import NotificationLog
from letopis.store.recorder import Recorder
from letopis.store.records import WORLD, Record, Unreadable, aggregate_for, audience_of, read_event, topics

from .annulments import RULING_TOPICS, RulingsMade
from .formats import format_for
from .turn_inputs import INPUT_TOPICS, Stage, TurnInputs

# It is told how much is done, and of how much.
Progress = Callable[[int, int], object]

FINGERPRINTS = topics(FingerprintPosted)

NO_BEGINNING = Text(
    "{name} holds no campaign: its first events are missing or damaged",
    "в {name} нет кампании: первые события отсутствуют или повреждены",
)
NO_TURN = Text(
    "there is no turn {turn:plain}: the game has turns {first:plain} to {latest:plain}",
    "хода {turn:plain} нет: в игре есть ходы с {first:plain} по {latest:plain}",
)
NO_FINGERPRINT = Text(
    "turn {turn:plain} has no fingerprint in {name}; {@:run `letopis verify`|the GM should check the game}",
    "в {name} нет отпечатка хода {turn:plain}; {@:запустите `letopis verify`|мастеру стоит проверить игру}",
)


class LogReader:
    def __init__(
        self, log: NotificationLog, index: CampaignIndex | None = None, language: Language | None = None
    ) -> None:
        self.log, self.store = log, log.recorder
        self.index = index or index_at(log, self.store.last(FINGERPRINTS), until=None)
        # The language that was asked for, if not the campaign's own.
        self.language = language
        self._annulled: dict[tuple[int, int], list[range]] = {}

    def formatter(self, state: State | None = None) -> Formatter:
        """It can name what that state holds; by default, what everyone knows."""
        tree = (state or self.state(PUBLIC)).tree
        return Formatter(
            self.language or self.index.language, tree, what_if=bool(self.index.forked_from), zone=self.index.zone
        )

    def title(self, formatter: Formatter) -> str:
        return self.index.title or formatter(game_of(formatter.tree).title)

    def records(self, turn: int | None = None, topics: Sequence[str] = ()) -> Iterator[Record]:
        return self.log.records(until=self.index.chains.number, turn=turn, topics=topics)

    def reported(self, progress: Progress | None) -> Iterator[Record]:
        """All records, with a word now and then on how far they have got."""
        for record in self.records():
            if progress and not record.number % 1_000:
                progress(record.number, self.index.chains.number)
            yield record

    def format(self, viewer: str) -> int:
        """That of the viewer's export. If secret events raised the campaign's, the header must not give them away."""
        whole = self.store.head()[0]
        if viewer == GM or whole == next(self.log.records(until=1)).event.format:
            return whole
        return max(format_for(record.event, self.index.game) for record in self.seen_by(viewer))

    def seen_by(self, viewer: str, turn: int | None = None, topics: Sequence[str] = ()) -> Iterator[Record]:
        return (record for record in self.records(turn, topics) if may_see(viewer, audience_of(record.audience)))

    def facts(self, viewer: str, turn: int, attempt: int | None = None) -> list[Fact]:
        """What the viewer saw of one attempt at a turn, by default the one that stands."""
        attempt = attempt or self.index.attempt(turn)
        return [
            record.fact()
            for record in self.seen_by(viewer, turn)
            if record.kind.lasting or (record.attempt == attempt and not self._is_annulled(turn, record.number))
        ]

    def stands(self, record: Record) -> bool:
        """Whether its step was neither rolled back, nor a ruling that was taken back."""
        return record.attempt == self.index.attempt(record.turn) and not self._is_annulled(record.turn, record.number)

    def rulings_made(self, turn: int) -> list[int]:
        """Where each ruling that stands after that turn begins."""
        return RulingsMade(self.records(turn, RULING_TOPICS)).standing[self.index.attempt(turn)]

    def _is_annulled(self, turn: int, number: int, as_of: int | None = None) -> bool:
        if not (count := self.index.annulments.count(turn)):
            return False
        if (turn, count) not in self._annulled:
            self._annulled[turn, count] = RulingsMade(self.records(turn, RULING_TOPICS)).annulled
        return any(number in span and (as_of is None or span.stop <= as_of) for span in self._annulled[turn, count])

    def inputs(self, turn: int) -> TurnInputs:
        return TurnInputs(turn, self.records(turn, INPUT_TOPICS))

    def inputs_of(self, author: str, turn: int) -> TurnInputs:
        """Without other countries' sheets, so that handing one in costs no more in a crowded game."""
        own = (WORLD, aggregate_for(author))
        return TurnInputs(
            turn, self.log.records(until=self.index.chains.number, turn=turn, topics=INPUT_TOPICS, aggregates=own)
        )

    def standing(self, author: str) -> SheetAccepted | None:
        """That author's sheet in the open turn."""
        world = self.world(PUBLIC)
        return self.inputs_of(author, world.turn + 1).standing(world.paused).get(author)

    def rollbacks(self, turn: int) -> list[Record]:
        """Those that undid a turn, though they may have gone further back."""
        numbers = [number for number, first, last in self.index.rollbacks if first <= turn <= last]
        return [record for number in numbers for record in self.log.records(after=number - 1, until=number)]

    def undone(self, inputs: TurnInputs) -> list[list[Stage]]:
        """A turn's attempts that were rolled back, oldest first."""
        standing = self.index.attempt(inputs.turn)
        return [stages for attempt, stages in inputs.attempts.items() if attempt < standing]

    def is_reopened(self) -> bool:
        """Whether an undone resolution got beyond the point at which the game now stands."""
        world = self.world(PUBLIC)
        turn = world.turn + 1
        undone = self.undone(self.inputs(turn)) if self.index.attempt(turn) > 1 and not world.finished else []
        return bool(undone) and (turn < self.index.reached or world.paused < len(undone[-1]))

    def secret(self, inputs: TurnInputs) -> str:
        return inputs.inherited or dice.secret(self.index.seed(inputs.turn) or "", inputs.turn)

    def turn(self, asked: int | None) -> int:
        """That turn if the game has it; by default the latest."""
        first, latest = self.index.first, self.index.latest
        if asked is not None and not first <= asked <= latest:
            raise Refused(NO_TURN(turn=asked, first=first, latest=latest))
        return latest if asked is None else asked

    def seal(self, turn: int | None = None, attempt: int | None = None) -> Record:
        """The last fingerprint of an attempt at a turn. A state is always the state at some fingerprint."""
        turn = self.index.latest if turn is None else turn
        attempt = attempt or self.index.attempt(turn)
        last = self.store.last(FINGERPRINTS, self.index.chains.number)
        if last and (last.turn, last.attempt) == (turn, attempt):
            return last
        seals = [record for record in self.records(turn, FINGERPRINTS) if record.attempt == attempt]
        if not seals:
            raise Unreadable(NO_FINGERPRINT(turn=turn, name=self.store.name))
        return seals[-1]

    def state(self, viewer: str, turn: int | None = None, attempt: int | None = None) -> State:
        """It is only to be read."""
        return self.state_at(viewer, self.seal(turn, attempt))

    def state_at(self, viewer: str, seal: Record) -> State:
        parts = _snapshot(self.store, seal, [PUBLIC, viewer])
        public = snapshots.shared(parts[PUBLIC]) if PUBLIC in parts else None
        if public is None or (viewer not in parts and (viewer == GM or viewer in public["countries"])):
            return State(in_order(self.folded(viewer, seal).tree), omniscient=viewer == GM)
        own = snapshots.read(parts[viewer]) if viewer != PUBLIC and viewer in parts else {}
        return State(overlaid(public, own), omniscient=viewer == GM)

    def states(self, viewer: str, last: int) -> Iterator[tuple[int, State]]:
        """The state after each turn up to that one. It is one object, which changes."""
        state, turn = State(omniscient=viewer == GM), self.index.first
        for event, _, event_turn in self.changes(viewer, self.seal(last)):
            if event_turn != turn:
                yield turn, state
                turn = event_turn
            event.apply(state)
        yield turn, state

    def world(self, viewer: str, turn: int | None = None) -> World[Any, Any]:
        state = self.state(viewer, turn)
        return game_of(state.tree).world(state)  # type: ignore[no-any-return]

    def folded(self, viewer: str, seal: Record) -> State:
        """The viewer's state from the log alone."""
        state = State(omniscient=viewer == GM)
        for event, _, _ in self.changes(viewer, seal):
            event.apply(state)
        return state

    def folds(self, turn: int | None = None) -> Folds:
        return self._folds_at(self.seal(turn))

    def folds_before(self, annulment: RulingsAnnulled) -> Folds:
        """The folds that an annulment goes back to, if it comes next."""
        begun = self.rulings_made(self.index.latest)[-annulment.count]
        return self._folds_at(self.store.last(FINGERPRINTS, begun) or self.seal())

    def _folds_at(self, seal: Record) -> Folds:
        if folds := kept_folds(self.store, seal):
            return folds
        folds = Folds()
        for event, audience, _ in self.changes(GM, seal):
            folds.apply(event, audience)
        return folds

    def changes(self, viewer: str, seal: Record) -> Iterator[tuple[Event, Audience, int]]:
        """The events that made the viewer's state at a fingerprint, each with its turn: undone ones are skipped."""
        stood = self._stood_at(seal)
        visible = cache(lambda audience: may_see(viewer, audience_of(audience)))
        require_game(self.index.game)
        inert = [topic for topic, kind in TOPICS.items() if kind.apply is Event.apply]
        for number, audience, turn, attempt, body in self.store.bodies(seal.number, but=inert):
            if visible(audience) and stood(number, turn, attempt):
                yield read_event(number, turn, body), audience_of(audience), turn

    def _stood_at(self, seal: Record) -> Callable[[int, int, int], bool]:
        """A test of an event's number, turn and attempt: whether it was not yet undone at that fingerprint."""
        standing = cache(partial(self.index.attempt, as_of=seal.number))

        def stood(number: int, turn: int, attempt: int) -> bool:
            return attempt == standing(turn) and not self._is_annulled(turn, number, seal.number)

        return stood


def index_at(log: NotificationLog, seal: Record | None, until: int | None) -> CampaignIndex:
    """From that fingerprint's snapshot if it is whole, else from the first event."""
    kept = _snapshot(log.recorder, seal, [snapshots.INDEX]) if seal else {}
    index = CampaignIndex.restored(snapshots.read(kept[snapshots.INDEX])) if kept else CampaignIndex()
    return caught_up(log, index, until)


def caught_up(log: NotificationLog, index: CampaignIndex, until: int | None = None) -> CampaignIndex:
    """The same index, once it has noted the events that came after it."""
    for record in log.records(after=index.chains.number, until=until):
        if not index.id and record.kind is not CampaignCreated:
            break
        index.note(record)
    if not index.id:
        raise Unreadable(NO_BEGINNING(name=log.recorder.name))
    return index


def kept_folds(store: Recorder, seal: Record) -> Folds | None:
    """The snapshot at a fingerprint, unless any of it is damaged or missing."""
    parts = _snapshot(store, seal)
    if not {snapshots.INDEX, PUBLIC, GM} <= parts.keys():
        return None
    folds = snapshots.folds_in(parts)
    return folds if folds.public.tree["countries"].keys() <= parts.keys() else None


def _snapshot(store: Recorder, seal: Record, names: Sequence[str] = ()) -> dict[str, bytes]:
    fingerprint = seal.event.fingerprint
    parts = store.snapshot(fingerprint, names)
    return {name: part for name, part in parts.items() if snapshots.intact(fingerprint, name, part)}
