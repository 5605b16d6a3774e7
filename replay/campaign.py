"""Campaign: the Python API. Each command is one transaction."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple, Self

from letopis.campaign.application import CampaignApplication
from letopis.campaign.commands.expecting import ANYTHING, Expected, require_expected, require_open
from letopis.campaign.commands.once import before_writing, once
from letopis.campaign.commands.step import Step
from letopis.campaign.inputs import viewers
from letopis.campaign.reader import LogReader, Progress, caught_up
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.game import Style
from letopis.domain.core.state import State
from letopis.domain.core.text import Language
from letopis.projections.answers import Answer
from letopis.projections.times import Purpose, Time, read_time
from letopis.store import Address, is_database, new_store, open_store
from letopis.store.files import is_campaign
from letopis.store.index import CampaignIndex

from .read_only import ReadOnlyCampaign
from .refusal import SheetRefused

if TYPE_CHECKING:
    from letopis.campaign.beacon.chains import ChainSource
    from letopis.campaign.beacon.rounds import RoundSource
    from letopis.campaign.commands.founding import SetupSource
    from letopis.campaign.inputs.allowance import Allowance
    from letopis.campaign.inputs.judging import SheetSource
    from letopis.campaign.queries.prompts import Prompt


class Standing(NamedTuple):
    receipt: Answer
    # Its orders as they can be handed in again, or None if the viewer may not read them.
    text: str | None


class Campaign(ReadOnlyCampaign):
    """One thread's handle on a campaign. Any number of them, in any processes, may work on it at once."""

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
            import_log(source._log, store, progress)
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
        return status(reader, viewer).answer(reader.formatter(reader.state(viewer)))

    def check(
        self,
        who: str,
        sheet: "SheetSource",
        *,
        add: bool = False,
        skip_lines: Collection[int] = (),
        answers: Mapping[str, int] | None = None,
        now: bool = False,
        by_player: bool = False,
        allowance: "Allowance | None" = None,
        expected: Expected = ANYTHING,
    ) -> Answer:
        """The answer that `submit` would give. A refusal is an answer here, not an error."""
        from letopis.campaign.commands.submitting import judged
        from letopis.campaign.inputs.judging import Request
        from letopis.projections.receipts import receipt

        reader = self._log_reader()
        author = viewers.author(reader.world(PUBLIC), who)
        require_expected(reader, expected, author)
        look = judged(
            reader,
            Request(
                author, sheet, author if by_player else GM, add, skip_lines, now, allowance, answers=dict(answers or {})
            ),
        )
        return receipt(reader.formatter(reader.state(author)), look.receipt)

    @once
    def submit(
        self,
        who: str,
        sheet: "SheetSource",
        *,
        add: bool = False,
        skip_lines: Collection[int] = (),
        answers: Mapping[str, int] | None = None,
        now: bool = False,
        by_player: bool = False,
        allowance: "Allowance | None" = None,
        sent_at: Time | None = None,
        turn: int | None = None,
        stage: int | None = None,
        repeat: bool = True,
        expected: Expected = ANYTHING,
    ) -> Answer:
        from letopis.campaign.commands.submitting import judged, submit
        from letopis.campaign.inputs.judging import Request
        from letopis.projections.receipts import REFUSED, receipt

        reader = self._log_reader()
        author = viewers.author(reader.world(PUBLIC), who)
        request = Request(
            author,
            sheet,
            author if by_player else GM,
            add,
            skip_lines,
            now,
            allowance,
            repeat=repeat,
            answers=dict(answers or {}),
        )
        first_look = judged(reader, request)
        with self._step(since=reader) as step:
            require_expected(step.reader, expected, author)
            require_open(step.reader, turn, stage)
            # A ruling may rename a country, and is echoed with the names that it was written with.
            before = step.formatter(author)
            result = submit(step, request, first_look, sent_at)
            answer = receipt(before, result)
            if result.problems:
                raise SheetRefused(REFUSED(country=author, turn=result.turn), answer)
            return answer

    def standing(self, who: str, viewer: str = GM) -> Standing | None:
        """That author's sheet in the open turn."""
        from letopis.campaign.queries.standing import standing

        reader = self._log_reader()
        author = viewers.author(reader.world(PUBLIC), who)
        found = standing(reader, author, viewer)
        return Standing(found.answer(reader.formatter(reader.state(author))), found.text) if found else None

    @once
    def retract(
        self, who: str, reason: str, *, now: bool = False, receipt: str | None = None, expected: Expected = ANYTHING
    ) -> Answer:
        """The standing sheet; with `now`, the last ruling; with `receipt`, the sheet or ruling whose code begins so."""
        from letopis.campaign.commands.retracting import retract
        from letopis.campaign.commands.submitting import required

        with self._step_in_open_turn(expected) as step:
            # A country whose joining was rolled back may still have a sheet standing.
            author = who if who in step.index.chains.countries else viewers.author(step.reader.world(PUBLIC), who)
            before = step.formatter(author)
            return retract(step, author, required(reason), now=now, code=receipt, expected=expected).answer(before)

    @once
    def set_deadline(self, time: Time | None, *, expected: Expected = ANYTHING) -> Answer:
        from letopis.campaign.commands.scheduling import set_deadline

        with self._step_in_open_turn(expected) as step:
            return set_deadline(step, time).answer(step.formatter())

    def time_warnings(self, time: Time, purpose: Purpose = "deadline") -> list[str]:
        """What `set_deadline`, or `submit` with this `sent_at`, would warn of. Nothing is stored."""
        return [self.say(warning) for warning in read_time(time, self._log_reader().index.zone, purpose).warnings]

    def prompt(self, who: str) -> "Prompt":
        """What an order page tells that author."""
        from letopis.campaign.queries.prompts import prompt

        reader = self._log_reader()
        return prompt(reader, viewers.author(reader.world(PUBLIC), who))

    def form(self, who: str) -> str:
        """An order form for the open turn, or "" if that country can hand in no sheet."""
        return self.report_parts(who).form()

    def suggest(self, who: str, style: Style = "builder") -> Answer:
        from letopis.campaign.bots import suggestion

        reader = self._log_reader()
        author = viewers.author(reader.world(PUBLIC), who)
        world = reader.world(author)
        return suggestion(world, author, style).answer(reader.formatter(world.state))

    # Turns

    @once
    def close_turn(
        self,
        *,
        minutes: float = 10,
        chain: "ChainSource | None" = None,
        force: bool = False,
        turn: int | None = None,
        stage: int | None = None,
        expected: Expected = ANYTHING,
    ) -> Answer:
        """Seal the sheets, and name the beacon's round that will salt the dice. It makes no connection."""
        from letopis.campaign.beacon.chains import read_chain
        from letopis.campaign.commands.closing import close

        beacon = read_chain(chain)
        with self._step_in_open_turn(expected, turn, stage) as step:
            return close(step, beacon, minutes, force=force).answer(step.formatter(PUBLIC))

    @once
    def reopen(self, reason: str, *, expected: Expected = ANYTHING) -> Answer:
        from letopis.campaign.commands.closing import reopen
        from letopis.campaign.commands.submitting import required

        with self._step_in_open_turn(expected) as step:
            return reopen(step, required(reason)).answer(step.formatter(PUBLIC))

    @once
    def resolve(
        self,
        *,
        force: bool = False,
        salt: str | None = None,
        keep_dice: bool = False,
        dry_run: bool = False,
        beacon: "RoundSource | None" = None,
        turn: int | None = None,
        stage: int | None = None,
        expected: Expected = ANYTHING,
    ) -> Answer:
        """A closed turn's round comes from `beacon`, else from the relays. Bytes never name a file or a URL."""
        from letopis.campaign.commands.closing import draw, require_same
        from letopis.campaign.commands.resolving import preview, resolve

        before = self._log_reader()
        seen = require_open(before, turn, stage)
        drawn = draw(before, beacon, salt=salt, preview=dry_run)
        with self._step_in_open_turn(expected, *seen, commit=not dry_run) as step:
            require_same(step.reader, before)
            done = (preview if dry_run else resolve)(step, force=force, salt=salt, keep_dice=keep_dice, drawn=drawn)
            return done.answer(step.formatter())

    @once
    def rollback(self, turn: int, reason: str, *, expected: Expected = ANYTHING) -> Answer:
        from letopis.campaign.commands.submitting import required

        from .correcting import rollback

        with self._step_in_open_turn(expected) as step:
            before = step.formatter()
            return rollback(step, turn, required(reason)).answer(before)

    @once
    def redo(
        self,
        *,
        force: bool = False,
        salt: str | None = None,
        keep_dice: bool = False,
        progress: Progress | None = None,
        expected: Expected = ANYTHING,
    ) -> Answer:
        """Each turn is its own step. If a later one cannot be redone, the earlier stand, and `stopped` says why."""
        from .correcting import redo

        redone = redo(self._step, expected, force, salt, keep_dice, progress)
        return redone.answer(self._log_reader().formatter())

    # The schedule

    def schedule(self) -> Answer:
        from letopis.campaign.commands.scheduling import scheduled

        reader = self._log_reader()
        return scheduled(reader, []).answer(reader.formatter())

    @once
    def set_schedule(
        self,
        when: str | None = None,
        *,
        zone: str | None = None,
        early: bool | None = None,
        grace: str | None = None,
        close: bool | None = None,
        wait: str | None = None,
        until: Time | None = None,
        expected: Expected = ANYTHING,
    ) -> Answer:
        """Whatever is None stays as it is."""
        from letopis.campaign.commands.scheduling import Wishes, set_schedule

        with self._step(expected) as step:
            done = set_schedule(step, Wishes(when, zone, early, grace, close, wait, until))
            return done.answer(step.formatter(PUBLIC))

    def tick(self, *, can_post: bool = False) -> Answer:
        """Do once what is due. A turn is closed first only if the caller can post its fingerprint at once."""
        from letopis.campaign.commands.ticking import tick

        reader = self._log_reader()
        done = tick(reader, self._step, can_post=can_post)
        if done.deed == "nothing":
            # A server asks each second, and this answer names nothing in the game.
            return done.answer(reader.formatter(State()))
        reader = self._log_reader()
        return done.answer(reader.formatter(reader.state(GM)))

    def attendance(self) -> Answer:
        from letopis.campaign.queries.attendance import attendance

        reader = self._log_reader()
        return attendance(reader).answer(reader.formatter())

    @once
    def change_player(self, who: str, to: str, *, expected: Expected = ANYTHING) -> Answer:
        from letopis.campaign.commands.seats import change_player

        with self._step(expected) as step:
            country = viewers.author(step.reader.world(PUBLIC), who)
            return change_player(step, country, to).answer(step.formatter(PUBLIC))

    # Disputes

    @once
    def dispute(
        self,
        who: str,
        path: str,
        note: str,
        *,
        turn: int | None = None,
        by_player: bool = False,
        expected: Expected = ANYTHING,
    ) -> Answer:
        """A country says that a figure is wrong, by default after the latest turn. The answer is its receipt."""
        from letopis.campaign.commands.disputing import raise_dispute

        with self._step(expected) as step:
            country = viewers.author(step.reader.world(PUBLIC), who)
            raised = raise_dispute(step, country, path, note, turn, country if by_player else GM)
            return raised.answer(step.formatter(country))

    @once
    def answer_dispute(self, code: str, reason: str, *, upheld: bool, expected: Expected = ANYTHING) -> Answer:
        from letopis.campaign.commands.disputing import answer_dispute
        from letopis.campaign.commands.submitting import required

        with self._step(expected) as step:
            return answer_dispute(step, code, required(reason), upheld=upheld).answer(step.formatter())

    # Secrets

    @once
    def reveal(self, turn: int | None = None, *, expected: Expected = ANYTHING) -> Answer:
        from letopis.campaign.commands.disclosing import reveal

        with self._step(expected) as step:
            return reveal(step, turn).answer(step.formatter())

    @once
    def hand_over(self, to: str, *, expected: Expected = ANYTHING) -> Answer:
        from letopis.campaign.commands.disclosing import hand_over

        with self._step(expected) as step:
            return hand_over(step, to).answer(step.formatter())

    @once
    def declassify(
        self, *, letters: bool = False, messages: bool = False, dry_run: bool = False, expected: Expected = ANYTHING
    ) -> Answer:
        from letopis.campaign.commands.disclosing import declassify

        with self._step(expected, commit=not dry_run) as step:
            return declassify(step, letters=letters, messages=messages, trial=dry_run).answer(step.formatter())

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
            application = CampaignApplication(store)
            step = Step(application, LogReader(application.notification_log, CampaignIndex()))
            yield step
            step.flush()

    @contextmanager
    def _step(
        self, expected: Expected = ANYTHING, *, commit: bool = True, since: LogReader | None = None
    ) -> Iterator[Step]:
        """It takes over the index of a reader that was just used, to spare reading the open turn again."""
        before_writing()
        with self._store.writing(commit=commit):
            reader = LogReader(self._log, caught_up(self._log, since.index) if since else None, self._language)
            require_expected(reader, expected)
            step = Step(self.application, reader)
            yield step
            step.flush()

    @contextmanager
    def _step_in_open_turn(
        self, expected: Expected = ANYTHING, turn: int | None = None, stage: int | None = None, *, commit: bool = True
    ) -> Iterator[Step]:
        """A step meant for one turn is never taken in the next, though another writer gets in first."""
        seen = require_open(self._log_reader(), turn, stage)
        with self._step(expected, commit=commit) as step:
            require_open(step.reader, *seen)
            yield step
