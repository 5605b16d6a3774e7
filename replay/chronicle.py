"""The half of the Python API that only reads. It works on a campaign, a log file or an extract."""

import contextlib
from collections.abc import Iterator
from functools import cached_property
from os import fspath
from types import TracebackType
from typing import Self

from letopis.domain.chronicle.campaign import CampaignCreated
from letopis.domain.errors import AuditFailed, LetopisError, StoreError, UsageError
from letopis.domain.events import GM, PUBLIC
from letopis.domain.text import Language, Message, Text
from letopis.projections import views
from letopis.projections.answers import Answer
from letopis.projections.speaker import Speaker

from .book import Book, Progress
from .inputs import viewers
from .store.files import File, same_file, write_whole
from .store.tables import Store

# Each method imports what it alone needs, so that a command starts quickly.

CHANGED = Text("{flaw}. `letopis verify` names the place", "{flaw}. Точное место покажет `letopis verify`")
NO_FORMAT = Text("there is no format {format}; there are {formats}", "формата {format} нет; есть {formats}")
OWN_SOURCE = Text(
    "{file} is the source, which is only read; choose another name",
    "{file} — исходный файл, он только читается; выберите другое имя",
)
EXPORTED = Text("{file} is written. For: {viewer:name}", "Записан файл {file}. Для кого: {viewer:name}")
KEEP_IT = Text(
    "This is the whole log. It holds every sheet, letter and secret, and the seed of the dice to come: give it to no "
    "player while the game goes on.",
    "Это весь журнал. В нём все приказы, письма и тайны, а также зерно будущих бросков: пока идёт игра, "
    "не давайте его игрокам.",
)


class Chronicle:
    def __init__(self, store: Store, language: Language | None = None) -> None:
        self._store = store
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
        self._store.close()

    @cached_property
    def language(self) -> Language:
        """The one that was asked for, else the campaign's."""
        with contextlib.suppress(LetopisError, ValueError, TypeError, LookupError):
            for record in self._store.records(until=1) if not self._language else ():
                if isinstance(created := record.event, CampaignCreated):
                    return created.language
        return self._language or "en"

    def say(self, message: Message) -> str:
        """An error's message in that language, with the names that everyone knows."""
        try:
            return self._book().voice()(message)
        except (LetopisError, ValueError, TypeError, LookupError):
            return Speaker(self.language)(message)

    def heading(self, title: Message) -> str:
        """The same for a title, which a fork marks as a what-if."""
        voice = self._book().voice()
        return voice.marked(voice(title))

    def author(self, who: str) -> str:
        """The id that a sheet under this name would be handed in for."""
        return viewers.author(self._book().world(PUBLIC), who)

    def view(self, viewer: str = PUBLIC, turn: int | None = None) -> Answer:
        book, viewer, turn = self._reader(viewer, turn)
        voice = book.voice(book.state(viewer, turn))
        return views.view(voice, book.title(voice), viewer)

    def log(self, viewer: str = PUBLIC, turn: int | None = None) -> Answer:
        from letopis.projections.listing import listing

        from .telling.reading import entries

        book, viewer, _ = self._reader(viewer, None)
        if turn is not None and not book.ledger.first <= turn <= book.ledger.reached + 1:
            book.turn(turn)
        voice = book.voice(book.state(viewer))
        return listing(voice, book.title(voice), viewer, entries(book, viewer, turn))

    def report(self, viewer: str = PUBLIC, turn: int | None = None) -> Answer:
        from .telling import reading

        book, viewer, turn = self._reader(viewer, turn)
        return reading.told(book, reading.report(book, viewer, turn))

    def posts(self, format: str, viewer: str = PUBLIC, turn: int | None = None) -> list[str]:
        """The report, ready to post. In `dm`, the GM's is the public one with a private block for each player."""
        from letopis.projections.formats import FORMATS

        from .telling import reading

        if format not in FORMATS:
            raise UsageError(NO_FORMAT(format=format, formats=FORMATS))
        book, viewer, turn = self._reader(viewer, turn)
        return reading.posts(book, reading.report(book, viewer, turn), format)

    def explain(self, path: str, viewer: str = PUBLIC, turn: int | None = None) -> Answer:
        from .telling.reading import explanation

        return explanation(*self._reader(viewer, turn), path)

    def diff(self, viewer: str = PUBLIC, turn: int | None = None, attempts: tuple[int, int] | None = None) -> Answer:
        from .telling.reading import difference

        book, viewer, _ = self._reader(viewer, None)
        return difference(book, viewer, turn, attempts)

    def battles(self, viewer: str = PUBLIC, turn: int | None = None) -> Answer:
        from letopis.projections.battles import battles

        from .telling.reading import report

        book, viewer, turn = self._reader(viewer, turn)
        told = report(book, viewer, turn)
        return battles(told.voice, viewer, turn, told.facts)

    def history(self, viewer: str = PUBLIC, turn: int | None = None) -> Answer:
        from letopis.projections.history import History

        book, viewer, turn = self._reader(viewer, turn)
        return History(book.states(viewer, turn)).answer(book.voice(book.state(viewer, turn)))

    def spreadsheet(self, viewer: str = PUBLIC, turn: int | None = None) -> bytes:
        """The history, as CSV."""
        from letopis.projections.formats import csv_text
        from letopis.projections.history import History

        book, viewer, turn = self._reader(viewer, turn)
        return csv_text(History(book.states(viewer, turn)).rows(book.voice(book.state(viewer, turn))), self.language)

    def pictures(self, viewer: str = PUBLIC, turn: int | None = None) -> dict[str, str]:
        """SVG, by name."""
        from .telling.publishing import pictures_of

        return pictures_of(*self._reader(viewer, turn))

    def draw(self, folder: File, viewer: str = PUBLIC, turn: int | None = None) -> Answer:
        """Write the pictures, as SVG and PNG."""
        from .telling.publishing import draw

        book, viewer, turn = self._reader(viewer, turn)
        return draw(book, folder, viewer, turn)

    def publish(self, folder: File, turn: int | None = None, *, progress: Progress | None = None) -> Answer:
        from .telling.publishing import publish

        book = self._book()
        return publish(book, folder, book.turn(turn), progress)

    def lines(self, viewer: str = PUBLIC) -> Iterator[bytes]:
        """The lines of an export: the whole log for `gm`, else that viewer's extract."""
        from .store import logfile

        book, viewer, _ = self._reader(viewer, None)
        return logfile.lines(book.records(), viewer)

    def export(self, file: File, viewer: str = PUBLIC, *, progress: Progress | None = None) -> Answer:
        from .store import logfile

        book, viewer, _ = self._reader(viewer, None)
        if self._store.is_file and same_file(file, self._store.name):
            raise StoreError(OWN_SOURCE(file=fspath(file)))
        write_whole(file, logfile.lines(book.reported(progress), viewer))
        data = {"file": fspath(file), "viewer": viewer, "fingerprint": book.ledger.fingerprint}
        return book.voice().notice(data, EXPORTED(**data), *[KEEP_IT()] * (viewer == GM))

    def verify(
        self, fingerprint: str | None = None, receipt: str | None = None, *, progress: Progress | None = None
    ) -> Answer:
        from .proofs.audit import Audit
        from .proofs.verifying import verdict

        audit = Audit(self._store)
        audit.language = self._language
        audit.finish(progress)
        return verdict(audit, fingerprint, receipt)

    def replay(self, turn: int | None = None, *, progress: Progress | None = None) -> Answer:
        from .proofs.reenactment import replay

        return replay(self._store, turn, progress).answer(self._book())

    def _book(self) -> Book:
        if self._store.flaw:
            raise AuditFailed(CHANGED(flaw=self._store.flaw.message))
        book = Book(self._store)
        book.language = self._language
        return book

    def _reader(self, viewer: str, turn: int | None) -> tuple[Book, str, int]:
        book = self._book()
        return book, viewers.viewer(book, viewer), book.turn(turn)
