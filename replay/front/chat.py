"""What a chat bot needs besides the answers of commands."""

from collections.abc import Mapping
from pathlib import Path

from letopis.campaign.inputs.parsing import text_of
from letopis.campaign.queries import news as following
from letopis.campaign.queries.news import Closing, News, Notice, Resolution
from letopis.domain.common.running.campaign import DeadlineSet
from letopis.domain.common.running.closing import TurnClosed
from letopis.projections import cards
from letopis.projections.document import Items, Verbatim
from letopis.projections.forms.controls import Input
from letopis.projections.pictures.raster import png
from letopis.store import new_store, notes, open_store
from letopis.store.duties import Duty
from letopis.store.records import Record, topics

from ..read_only import ReadOnlyCampaign
from .desk import formatter_for

__all__ = ["Closing", "Duty", "Input", "Items", "News", "Notice", "Resolution", "Verbatim", "png", "text_of"]


class Shelf:
    """The notes that lie with one campaign, under a name of their own. A file is never kept open."""

    def __init__(self, address: str, name: str) -> None:
        self.address, self._prefix = address, f"{name}/"

    @classmethod
    def apart(cls, file: Path, name: str) -> "Shelf":
        """One that belongs to no campaign."""
        if not file.exists():
            with new_store(file):
                pass
        return cls(str(file), name)

    def read(self) -> dict[str, bytes]:
        with self._open() as table:
            found = notes.read(table._store, self._prefix)
        return {key.removeprefix(self._prefix): note for key, note in found.items()}

    def write(self, changes: Mapping[str, bytes | None]) -> None:
        with self._open() as table:
            notes.write(table._store, {self._prefix + key: note for key, note in changes.items()})

    def glance(self) -> tuple[int, dict[str, str]]:
        """The last event's number, and each seat's token. It is cheap enough to ask often."""
        with self._open() as table:
            return table._store.head()[1], table._store.seats()

    def _open(self) -> ReadOnlyCampaign:
        return ReadOnlyCampaign(open_store(self.address))


def last_news(table: ReadOnlyCampaign) -> int:
    return following.last_news(table._log_reader())


def news(table: ReadOnlyCampaign, viewer: str, after: int) -> tuple[list[News], int]:
    """With the position to go on from."""
    reader = table._log_reader()
    return list(following.news(reader, viewer, after)), following.last_news(reader)


def illustrations(table: ReadOnlyCampaign, viewer: str, turn: int) -> dict[str, str]:
    return dict(following.illustrations(table._log_reader(), viewer, turn))


def last_deadline(table: ReadOnlyCampaign) -> Record | None:
    return table._store.last(topics(DeadlineSet))


def last_closing(table: ReadOnlyCampaign) -> Record | None:
    return table._store.last(topics(TurnClosed))


def own_figures(table: ReadOnlyCampaign, country: str) -> list[cards.Shown]:
    return cards.headline(formatter_for(table, country), country)
