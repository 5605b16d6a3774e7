"""The half of the Python API that only reads. It works on a campaign, a log file or an extract."""

import contextlib
from collections.abc import Iterator
from functools import cached_property
from os import fspath
from types import TracebackType
from typing import TYPE_CHECKING, Self

from letopis.campaign.application import CampaignApplication
from letopis.campaign.inputs import viewers
from letopis.campaign.reader import LogReader, Progress
from letopis.domain.common.running.campaign import CampaignCreated
from letopis.domain.core.errors import AuditFailed, LetopisError, StoreError, UsageError
from letopis.domain.core.events import GM, PUBLIC
from letopis.domain.core.text import Language, Message, Text
from letopis.projections import views
from letopis.projections.answers import Answer
from letopis.projections.formatter import Formatter
from letopis.store.files import File, same_file, write_whole
from letopis.store.recorder import Recorder
from letopis.store.records import topics

if TYPE_CHECKING:
    from letopis.projections.reports import Report

# Each method imports what it alone needs, so that a command starts quickly.

CHANGED = Text(
    "{flaw}. {@:`letopis verify` names|Checking the game names} the place",
    "{flaw}. Точное место {@:покажет `letopis verify`|покажет проверка игры}",
)
NO_FORMAT = Text("there is no format {format}; there are {formats}", "формата {format} нет; есть {formats}")
OWN_SOURCE = Text(
    "{file} is the source, which is only read; choose another name",
    "{file} — исходный файл, он только читается; выберите другое имя",
)


class ReadOnlyCampaign:
    def __init__(self, store: Recorder, language: Language | None = None) -> None:
        self.application = CampaignApplication(store)
        self._store, self._log = store, self.application.notification_log
        self._language = language

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if isinstance(error, LetopisError):
            error.language = self.language
        self.close()

    def close(self) -> None:
        self.application.close()

    @cached_property
    def language(self) -> Language:
        """The one that was asked for, else the campaign's."""
        with contextlib.suppress(LetopisError, ValueError, TypeError, LookupError):
            for record in self._log.records(until=1) if not self._language else ():
                if isinstance(created := record.event, CampaignCreated):
                    return created.language
        return self._language or "en"

    def say(self, message: Message) -> str:
        """An error's message in that language, with the names that everyone knows."""
        try:
            return self._log_reader().formatter()(message)
        except (LetopisError, ValueError, TypeError, LookupError):
            return Formatter(self.language)(message)

    def heading(self, title: Message) -> str:
        """The same for a title, which a fork marks as a what-if."""
        formatter = self._log_reader().formatter()
        return formatter.marked(formatter(title))

    def author(self, who: str) -> str:
        """The id that a sheet under this name would be handed in for."""
        return viewers.author(self._log_reader().world(PUBLIC), who)

    def viewer(self, name: str) -> str:
        """A country's id, gm or public."""
        return viewers.viewer(self._log_reader(), name)

    def title(self) -> str:
        """The game's own if the campaign has none, and marked if it is a what-if."""
        reader = self._log_reader()
        formatter = reader.formatter()
        return formatter.marked(reader.title(formatter))

    def names(self) -> dict[str, str]:
        """Each country's, by id."""
        return {id: country.name for id, country in self._log_reader().world(PUBLIC).countries.items()}

    def was_rolled_back(self) -> bool:
        return bool(self._log_reader().index.rollbacks)

    def was_corrected(self) -> bool:
        """Whether anything that was carried out was later undone."""
        index = self._log_reader().index
        return bool(index.rollbacks or index.annulments or index.restores)

    def bookmark(self, viewer: str) -> str:
        """The hash of the viewer's own events so far. It tells nothing of anyone else's."""
        heads = self._log_reader().index.chains
        return heads.whole if viewer == GM else heads.countries.get(viewer, heads.public)

    def report_parts(self, viewer: str = PUBLIC, turn: int | None = None) -> "Report":
        """A report before it is a document, so that a page can lay out its chapters and link its figures."""
        from letopis.campaign.queries.reading import report

        return report(*self._reading(viewer, turn))

    def view(self, viewer: str = PUBLIC, turn: int | None = None) -> Answer:
        reader, viewer, turn = self._reading(viewer, turn)
        formatter = reader.formatter(reader.state(viewer, turn))
        return views.view(formatter, reader.title(formatter), viewer)

    def log(self, viewer: str = PUBLIC, turn: int | None = None) -> Answer:
        from letopis.campaign.queries.reading import all_facts
        from letopis.projections.listing import listing

        reader, viewer, _ = self._reading(viewer, None)
        if turn is not None and not reader.index.first <= turn <= reader.index.reached + 1:
            reader.turn(turn)
        formatter = reader.formatter(reader.state(viewer))
        return listing(formatter, reader.title(formatter), viewer, all_facts(reader, viewer, turn))

    def report(self, viewer: str = PUBLIC, turn: int | None = None) -> Answer:
        from letopis.campaign.queries import reading

        reader, viewer, turn = self._reading(viewer, turn)
        return reading.told(reader, reading.report(reader, viewer, turn))

    def posts(self, format: str, viewer: str = PUBLIC, turn: int | None = None) -> list[str]:
        """The report, ready to post. In `dm`, the GM's is the public one with a private block for each player."""
        from letopis.campaign.queries import reading
        from letopis.projections.formats import FORMATS

        if format not in FORMATS:
            raise UsageError(NO_FORMAT(format=format, formats=FORMATS))
        reader, viewer, turn = self._reading(viewer, turn)
        return reading.posts(reader, reading.report(reader, viewer, turn), format)

    def explain(self, path: str, viewer: str = PUBLIC, turn: int | None = None) -> Answer:
        from letopis.campaign.queries.reading import explanation

        return explanation(*self._reading(viewer, turn), path)

    def diff(self, viewer: str = PUBLIC, turn: int | None = None, attempts: tuple[int, int] | None = None) -> Answer:
        from letopis.campaign.queries.reading import difference

        reader, viewer, _ = self._reading(viewer, None)
        return difference(reader, viewer, turn, attempts)

    def corrections(self, viewer: str = PUBLIC) -> Answer:
        """Every rollback, ruling and retraction that the viewer may know of."""
        from letopis.projections.corrections import CORRECTIONS, corrections

        reader, viewer, _ = self._reading(viewer, None)
        seen = reader.seen_by(viewer, topics=topics(*CORRECTIONS))
        facts = [one.fact()._replace(undone=not (one.kind.lasting or reader.stands(one))) for one in seen]
        formatter = reader.formatter(reader.state(viewer))
        return corrections(formatter, reader.title(formatter), viewer, facts)

    def closing(self) -> Answer | None:
        """While the turn is closed, what `close_turn` answered: the post for the forum."""
        from letopis.campaign.queries.status import closing

        reader = self._log_reader()
        return closed.answer(reader.formatter()) if (closed := closing(reader)) else None

    def disputes(self, viewer: str = PUBLIC, *, waiting: bool = False) -> Answer:
        """A country sees its own, and the GM all."""
        from letopis.campaign.queries.disputes import disputes
        from letopis.projections.results.disputes import listing

        reader, viewer, _ = self._reading(viewer, None)
        formatter = reader.formatter(reader.state(viewer))
        found = [one for one in disputes(reader, viewer) if not (waiting and one.answered)]
        return listing(formatter, reader.title(formatter), viewer, found)

    def evidence(self, code: str) -> Answer:
        """For the GM: a dispute, with the figure's working, the sheet as sent and a replay of that turn."""
        from .evidence import evidence

        reader, viewer, _ = self._reading("gm", None)
        return evidence(reader, code).answer(reader.formatter(reader.state(viewer)))

    def battles(self, viewer: str = PUBLIC, turn: int | None = None) -> Answer:
        from letopis.campaign.queries.reading import report
        from letopis.projections.battles import battles

        reader, viewer, turn = self._reading(viewer, turn)
        told = report(reader, viewer, turn)
        return battles(told.formatter, viewer, turn, told.facts)

    def verdicts(self, viewer: str = PUBLIC, find: str = "") -> Answer:
        """The verdicts that the viewer may see, or only those with all of these words."""
        from letopis.campaign.queries.precedents import precedents

        reader, viewer, _ = self._reading(viewer, None)
        return precedents(reader, viewer, find)

    def rules(self, turn: int | None = None) -> Answer:
        """The rules for players, as they stand after a turn, with the house rules put in."""
        from letopis.projections.handbook import handbook

        reader, viewer, turn = self._reading(PUBLIC, turn)
        formatter = reader.formatter(reader.state(viewer, turn))
        return handbook(formatter, reader.title(formatter))

    def declensions(self) -> Answer:
        """How Russian reports decline each name."""
        from letopis.projections.declensions import declensions

        reader, _, _ = self._reading(PUBLIC, None)
        return declensions(reader.formatter())

    def history(self, viewer: str = PUBLIC, turn: int | None = None) -> Answer:
        from letopis.projections.history import History

        reader, viewer, turn = self._reading(viewer, turn)
        return History(reader.states(viewer, turn)).answer(reader.formatter(reader.state(viewer, turn)))

    def spreadsheet(self, viewer: str = PUBLIC, turn: int | None = None) -> bytes:
        """The history, as CSV."""
        from letopis.projections.formats.spreadsheet import csv_text
        from letopis.projections.history import History

        reader, viewer, turn = self._reading(viewer, turn)
        return csv_text(
            History(reader.states(viewer, turn)).rows(reader.formatter(reader.state(viewer, turn))), self.language
        )

    def pictures(self, viewer: str = PUBLIC, turn: int | None = None) -> dict[str, str]:
        """SVG, by name."""
        from letopis.campaign.queries.publishing import pictures_of

        return pictures_of(*self._reading(viewer, turn))

    def draw(self, folder: File, viewer: str = PUBLIC, turn: int | None = None) -> Answer:
        """Write the pictures, as SVG and PNG."""
        from letopis.campaign.queries.publishing import draw

        reader, viewer, turn = self._reading(viewer, turn)
        return draw(reader, folder, viewer, turn).answer(reader.formatter())

    def publish(self, folder: File, turn: int | None = None, *, progress: Progress | None = None) -> Answer:
        from .publishing import publish

        reader = self._log_reader()
        return publish(reader, folder, reader.turn(turn), progress).answer(reader.formatter())

    def lines(self, viewer: str = PUBLIC) -> Iterator[bytes]:
        """The lines of an export: the whole log for `gm`, else that viewer's extract."""
        from letopis.store import logfile

        reader, viewer, _ = self._reading(viewer, None)
        return logfile.lines(reader.records(), viewer, reader.format(viewer))

    def export(self, file: File, viewer: str = PUBLIC, *, progress: Progress | None = None) -> Answer:
        from letopis.projections.results.files import Exported
        from letopis.store import logfile

        reader, viewer, _ = self._reading(viewer, None)
        if self._store.is_file and same_file(file, self._store.name):
            raise StoreError(OWN_SOURCE(file=fspath(file)))
        write_whole(file, logfile.lines(reader.reported(progress), viewer, reader.format(viewer)))
        return Exported(fspath(file), viewer, reader.index.fingerprint).answer(reader.formatter())

    def verify(
        self, fingerprint: str | None = None, receipt: str | None = None, *, progress: Progress | None = None
    ) -> Answer:
        from .audit.audit import Audit
        from .audit.verifying import verified

        audit = Audit(self._log)
        audit.finish(progress)
        formatter = LogReader(self._log, audit.index, self._language).formatter(audit.scanner.present.public)
        return verified(audit, fingerprint, receipt).answer(formatter)

    def replay(self, turn: int | None = None, *, progress: Progress | None = None) -> Answer:
        from .stretches import replay

        return replay(self._log, turn, progress).answer(self._log_reader().formatter())

    def _log_reader(self) -> LogReader:
        if self._store.flaw:
            raise AuditFailed(CHANGED(flaw=self._store.flaw.message))
        return LogReader(self._log, language=self._language)

    def _reading(self, viewer: str, turn: int | None) -> tuple[LogReader, str, int]:
        reader = self._log_reader()
        return reader, viewers.viewer(reader, viewer), reader.turn(turn)
