"""Campaign: the `eventsourcing` application, and the Python API. Each step is one transaction."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Self

from eventsourcing.application import Application
from eventsourcing.utils import Environment

from letopis.campaign.commands.step import Step
from letopis.campaign.inputs import viewers
from letopis.campaign.reader import LogReader, Progress, caught_up
from letopis.domain.core.errors import Refused
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.game import Style
from letopis.domain.core.text import Language
from letopis.projections.answers import Answer
from letopis.store import Address, is_database, new_store, open_store
from letopis.store.files import is_campaign
from letopis.store.index import CampaignIndex
from letopis.store.mapper import RecordMapper
from letopis.store.recorder import Recorder

from .read_only import ReadOnlyCampaign

if TYPE_CHECKING:
    from letopis.campaign.commands.founding import SetupSource
    from letopis.campaign.commands.submitting import Time
    from letopis.campaign.inputs.judging import SheetSource


class Campaign(ReadOnlyCampaign, Application[str]):  # type: ignore[misc]  # `log` replaces a deprecated property
    """One thread's handle on a campaign. Any number of them, in any processes, may work on it at once."""

    def __init__(self, store: Recorder, language: Language | None = None) -> None:
        ReadOnlyCampaign.__init__(self, store, language)
        Application.__init__(self)

    def __del__(self) -> None:
        """The store closes itself when nothing uses it, and the lines of an export may outlive their campaign."""

    def construct_env(self, name: str, env: Any = None) -> Environment:
        """No environment variable may send a campaign's events elsewhere."""
        return Environment(name, {})

    def construct_mapper(self) -> RecordMapper:
        return RecordMapper()

    def construct_recorder(self) -> Any:
        return self._store

    # Opening

    @classmethod
    def create(cls, game: Address, setup: "SetupSource", language: Language | None = None) -> Self:
        from letopis.campaign.commands import founding

        plan = founding.plan(setup)
        with cls._first_step(game) as step:
            founding.found(step, plan)
        return cls.open(game, language)

    @classmethod
    def open(cls, game: Address, language: Language | None = None) -> Self:
        return cls(open_store(game), language)

    @classmethod
    def read(cls, source: Address, language: Language | None = None) -> ReadOnlyCampaign:
        """A campaign, a log file or an extract, only to be read."""
        if is_database(source) or is_campaign(source):
            return ReadOnlyCampaign(open_store(source), language)
        from letopis.store import logfile

        return ReadOnlyCampaign(logfile.load(source), language)

    @classmethod
    def import_log(
        cls, log: Address, game: Address, language: Language | None = None, *, progress: Progress | None = None
    ) -> Self:
        from .copying import import_log

        with cls.read(log) as source, new_store(game) as store:
            import_log(source._store, store, progress)
        return cls.open(game, language)

    @classmethod
    def fork(
        cls,
        source: Address,
        game: Address,
        turn: int | None = None,
        language: Language | None = None,
        *,
        progress: Progress | None = None,
    ) -> Self:
        from .copying import fork

        with cls.read(source) as original, cls._first_step(game) as step:
            fork(original._log_reader(), step, turn, progress)
        return cls.open(game, language)

    # Sheets

    def status(self, viewer: str = GM) -> Answer:
        from letopis.campaign.queries.status import status

        reader, viewer, _ = self._reading(viewer, None)
        return status(reader, viewer)

    def check(
        self,
        who: str,
        sheet: "SheetSource",
        *,
        add: bool = False,
        skip_lines: Collection[int] = (),
        now: bool = False,
        by_player: bool = False,
    ) -> Answer:
        """The verdict that `submit` would give. A refusal is an answer here, not an error."""
        from letopis.campaign.commands.submitting import judged
        from letopis.campaign.inputs.judging import Request
        from letopis.projections.receipts import receipt

        reader = self._log_reader()
        author = viewers.author(reader.world(PUBLIC), who)
        look = judged(reader, Request(author, sheet, author if by_player else GM, add, skip_lines, now))
        return receipt(look.formatter, look.verdict)

    def submit(
        self,
        who: str,
        sheet: "SheetSource",
        *,
        add: bool = False,
        skip_lines: Collection[int] = (),
        now: bool = False,
        by_player: bool = False,
        sent_at: "Time | None" = None,
        turn: int | None = None,
        stage: int | None = None,
    ) -> Answer:
        from letopis.campaign.commands.resolving import require_open
        from letopis.campaign.commands.submitting import judged, submit
        from letopis.campaign.inputs.judging import Request

        reader = self._log_reader()
        author = viewers.author(reader.world(PUBLIC), who)
        request = Request(author, sheet, author if by_player else GM, add, skip_lines, now)
        first_look = judged(reader, request)
        with self._step(since=reader) as step:
            require_open(step.world(PUBLIC), turn, stage)
            return submit(step, request, first_look, sent_at)

    def retract(self, who: str, reason: str, *, now: bool = False) -> Answer:
        from letopis.campaign.commands.submitting import retract

        with self._step_in_open_turn() as step:
            # A country whose joining was rolled back may still have a sheet standing.
            author = who if who in step.index.chains.countries else viewers.author(step.world(PUBLIC), who)
            return retract(step, author, reason, now=now)

    def set_deadline(self, time: "Time | None") -> Answer:
        from letopis.campaign.commands.submitting import set_deadline

        with self._step_in_open_turn() as step:
            return set_deadline(step, time)

    def form(self, who: str) -> str:
        """An order form for the open turn, or "" if that country can hand in no sheet."""
        from letopis.campaign.queries.reading import report

        return report(*self._reading(who, None)).form()

    def suggest(self, who: str, style: Style = "builder") -> Answer:
        from letopis.campaign.bots import suggestion

        reader = self._log_reader()
        return suggestion(reader, viewers.author(reader.world(PUBLIC), who), style)

    # Turns

    def resolve(
        self,
        *,
        force: bool = False,
        salt: str | None = None,
        keep_dice: bool = False,
        dry_run: bool = False,
        turn: int | None = None,
        stage: int | None = None,
    ) -> Answer:
        from letopis.campaign.commands.resolved import resolved
        from letopis.campaign.commands.resolving import resolve

        with self._step_in_open_turn(turn, stage, commit=not dry_run) as step:
            return resolved(step, resolve(step, force=force, salt=salt, keep_dice=keep_dice), dry_run)

    def rollback(self, turn: int, reason: str) -> Answer:
        from letopis.campaign.commands.submitting import required

        from .correcting import rollback

        with self._step_in_open_turn() as step:
            return rollback(step, turn, required(reason))

    def redo(self, *, salt: str | None = None, keep_dice: bool = False, progress: Progress | None = None) -> Answer:
        """Each turn is its own step. If a later one cannot be redone, the earlier stand, and `stopped` says why."""
        from letopis.campaign.commands.resolved import redone

        from .correcting import NOTHING_TO_REDO, may_redo, redo_once

        turns: list[int] = []
        try:
            while True:
                with self._step() as step:
                    if not may_redo(step):
                        break
                    turn = redo_once(step, salt, keep_dice)
                turns.append(turn)
                if progress:
                    progress(turn - turns[0] + 1, step.index.reached - turns[0] + 1)
        except Refused as refusal:
            if not turns:
                raise
            return redone(self._log_reader(), turns, refusal.message)
        if not turns:
            raise Refused(NOTHING_TO_REDO())
        return redone(self._log_reader(), turns, None)

    # Secrets

    def reveal(self, turn: int | None = None) -> Answer:
        from letopis.campaign.commands.disclosing import reveal

        with self._step() as step:
            return reveal(step, turn)

    def hand_over(self, to: str) -> Answer:
        from letopis.campaign.commands.disclosing import hand_over

        with self._step() as step:
            return hand_over(step, to)

    def declassify(self, *, letters: bool = False, messages: bool = False, dry_run: bool = False) -> Answer:
        from letopis.campaign.commands.disclosing import declassify

        with self._step(commit=not dry_run) as step:
            return declassify(step, letters=letters, messages=messages, trial=dry_run)

    def links(self, renew: Collection[str] = ()) -> dict[str, str]:
        """Each seat's path on the web table."""
        from letopis.campaign.commands.seats import links

        reader = self._log_reader()
        return links(reader, [viewers.viewer(reader, who) for who in renew])

    def seat(self, token: str) -> str | None:
        """Whose link ends in this token."""
        from letopis.campaign.commands.seats import holder

        return holder(self._log_reader(), token)

    @classmethod
    @contextmanager
    def _first_step(cls, game: Address) -> Iterator[Step]:
        with new_store(game) as store:
            draft = cls(store)
            step = Step(store, draft.events.put, CampaignIndex())
            yield step
            step.flush()

    @contextmanager
    def _step(self, *, commit: bool = True, since: LogReader | None = None) -> Iterator[Step]:
        """It takes over the index of a reader that was just used, to spare reading the open turn again."""
        with self._store.writing(commit=commit):
            step = Step(self._store, self.events.put, caught_up(self._store, since.index) if since else None)
            step.language = self._language
            yield step
            step.flush()

    @contextmanager
    def _step_in_open_turn(
        self, turn: int | None = None, stage: int | None = None, *, commit: bool = True
    ) -> Iterator[Step]:
        """A step meant for one turn is never taken in the next, though another writer gets in first."""
        from letopis.campaign.commands.resolving import require_open

        seen = self._log_reader().world(PUBLIC)
        require_open(seen, turn, stage)
        with self._step(commit=commit) as step:
            require_open(step.world(PUBLIC), seen.turn + 1, seen.paused)
            yield step
