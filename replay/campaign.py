"""Campaign: the `eventsourcing` application, and the Python API. Each step is one transaction."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Self

from eventsourcing.application import Application
from eventsourcing.utils import Environment

from letopis.domain.errors import Refused
from letopis.domain.events import GM, PUBLIC
from letopis.domain.game import Style
from letopis.domain.text import Language
from letopis.projections.answers import Answer

from .book import Book, Progress, caught_up
from .chronicle import Chronicle
from .format.ledger import Ledger
from .inputs import viewers
from .steps.step import Step
from .store import Address, is_database, new_store, open_store
from .store.files import is_campaign
from .store.mapper import RecordMapper
from .store.tables import Store

if TYPE_CHECKING:
    from .inputs.judging import SheetSource
    from .steps.founding import SetupSource
    from .steps.submitting import Time


class Campaign(Chronicle, Application[str]):  # type: ignore[misc]  # `log` replaces a deprecated property
    """One thread's handle on a campaign. Any number of them, in any processes, may work on it at once."""

    def __init__(self, store: Store, language: Language | None = None) -> None:
        Chronicle.__init__(self, store, language)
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
        from .steps import founding

        plan = founding.plan(setup)
        with cls._first_step(game) as step:
            founding.found(step, plan)
        return cls.open(game, language)

    @classmethod
    def open(cls, game: Address, language: Language | None = None) -> Self:
        return cls(open_store(game), language)

    @classmethod
    def read(cls, source: Address, language: Language | None = None) -> Chronicle:
        """A campaign, a log file or an extract, only to be read."""
        if is_database(source) or is_campaign(source):
            return Chronicle(open_store(source), language)
        from .store import logfile

        return Chronicle(logfile.load(source), language)

    @classmethod
    def import_log(
        cls, log: Address, game: Address, language: Language | None = None, *, progress: Progress | None = None
    ) -> Self:
        from .steps.copying import import_log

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
        from .steps.copying import fork

        with cls.read(source) as original, cls._first_step(game) as step:
            fork(original._book(), step, turn, progress)
        return cls.open(game, language)

    # Sheets

    def status(self, viewer: str = GM) -> Answer:
        from .telling.status import status

        book, viewer, _ = self._reader(viewer, None)
        return status(book, viewer)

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
        from letopis.projections.receipts import receipt

        from .inputs.judging import Request
        from .steps.submitting import judged

        book = self._book()
        author = viewers.author(book.world(PUBLIC), who)
        look = judged(book, Request(author, sheet, author if by_player else GM, add, skip_lines, now))
        return receipt(look.voice, look.verdict)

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
        from .inputs.judging import Request
        from .steps.resolving import require_open
        from .steps.submitting import judged, submit

        book = self._book()
        author = viewers.author(book.world(PUBLIC), who)
        request = Request(author, sheet, author if by_player else GM, add, skip_lines, now)
        first_look = judged(book, request)
        with self._step(since=book) as step:
            require_open(step.world(PUBLIC), turn, stage)
            return submit(step, request, first_look, sent_at)

    def retract(self, who: str, reason: str, *, now: bool = False) -> Answer:
        from .steps.submitting import retract

        with self._step_in_open_turn() as step:
            # A country whose joining was rolled back may still have a sheet standing.
            author = who if who in step.ledger.chains.countries else viewers.author(step.world(PUBLIC), who)
            return retract(step, author, reason, now=now)

    def set_deadline(self, time: "Time | None") -> Answer:
        from .steps.submitting import set_deadline

        with self._step_in_open_turn() as step:
            return set_deadline(step, time)

    def form(self, who: str) -> str:
        """An order form for the open turn, or "" if that country can hand in no sheet."""
        from .telling.reading import report

        return report(*self._reader(who, None)).form()

    def suggest(self, who: str, style: Style = "builder") -> Answer:
        from .bots.sheets import suggestion

        book = self._book()
        return suggestion(book, viewers.author(book.world(PUBLIC), who), style)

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
        from .steps.resolved import resolved
        from .steps.resolving import resolve

        with self._step_in_open_turn(turn, stage, commit=not dry_run) as step:
            return resolved(step, resolve(step, force=force, salt=salt, keep_dice=keep_dice), dry_run)

    def rollback(self, turn: int, reason: str) -> Answer:
        from .steps.correcting import rollback
        from .steps.submitting import required

        with self._step_in_open_turn() as step:
            return rollback(step, turn, required(reason))

    def redo(self, *, salt: str | None = None, keep_dice: bool = False, progress: Progress | None = None) -> Answer:
        """Each turn is its own step. If a later one cannot be redone, the earlier stand, and `stopped` says why."""
        from .steps.correcting import NOTHING_TO_REDO, may_redo, redo_once
        from .steps.resolved import redone

        turns: list[int] = []
        try:
            while True:
                with self._step() as step:
                    if not may_redo(step):
                        break
                    turn = redo_once(step, salt, keep_dice)
                turns.append(turn)
                if progress:
                    progress(turn - turns[0] + 1, step.ledger.reached - turns[0] + 1)
        except Refused as refusal:
            if not turns:
                raise
            return redone(self._book(), turns, refusal.message)
        if not turns:
            raise Refused(NOTHING_TO_REDO())
        return redone(self._book(), turns, None)

    # Secrets

    def reveal(self, turn: int | None = None) -> Answer:
        from .steps.disclosing import reveal

        with self._step() as step:
            return reveal(step, turn)

    def hand_over(self, to: str) -> Answer:
        from .steps.disclosing import hand_over

        with self._step() as step:
            return hand_over(step, to)

    def declassify(self, *, letters: bool = False, messages: bool = False, dry_run: bool = False) -> Answer:
        from .steps.disclosing import declassify

        with self._step(commit=not dry_run) as step:
            return declassify(step, letters=letters, messages=messages, trial=dry_run)

    def links(self, renew: Collection[str] = ()) -> dict[str, str]:
        """Each seat's path on the web table."""
        from .steps.seats import links

        book = self._book()
        return links(book, [viewers.viewer(book, who) for who in renew])

    def seat(self, token: str) -> str | None:
        """Whose link ends in this token."""
        from .steps.seats import holder

        return holder(self._book(), token)

    @classmethod
    @contextmanager
    def _first_step(cls, game: Address) -> Iterator[Step]:
        with new_store(game) as store:
            draft = cls(store)
            step = Step(store, draft.events.put, Ledger())
            yield step
            step.flush()

    @contextmanager
    def _step(self, *, commit: bool = True, since: Book | None = None) -> Iterator[Step]:
        """It takes over the ledger of a book that was just read, to spare reading the open turn again."""
        with self._store.writing(commit=commit):
            step = Step(self._store, self.events.put, caught_up(self._store, since.ledger) if since else None)
            step.language = self._language
            yield step
            step.flush()

    @contextmanager
    def _step_in_open_turn(
        self, turn: int | None = None, stage: int | None = None, *, commit: bool = True
    ) -> Iterator[Step]:
        """A step meant for one turn is never taken in the next, though another writer gets in first."""
        from .steps.resolving import require_open

        seen = self._book().world(PUBLIC)
        require_open(seen, turn, stage)
        with self._step(commit=commit) as step:
            require_open(step.world(PUBLIC), seen.turn + 1, seen.paused)
            yield step
