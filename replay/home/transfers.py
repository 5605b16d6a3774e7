"""Campaigns that come into a home, and files that leave it."""

import io
import zipfile
from importlib.resources import as_file, files
from pathlib import Path

from letopis.domain.core.errors import LetopisError, Refused
from letopis.domain.core.events import GM
from letopis.domain.core.text import Language, Text, excerpt
from letopis.domain.games import GAMES
from letopis.store import backups
from letopis.store.files import folder_name

from ..campaign import Campaign
from .folder import Entry, Home

ALREADY_HERE = Text(
    "this campaign is here already, as “{title}”. An earlier log is no way to undo a turn: roll it back, or make a "
    "what-if copy",
    "эта кампания здесь уже есть: «{title}». Старым журналом ход не отменить: для этого есть откат и копия «что если»",
)
NO_SAMPLE = Text("there is no sample {name}", "образца {name} нет")


def take_in(home: Home, source: Path) -> Entry:
    """From a whole log, or a campaign's file."""
    id, title = _identity(source)
    with home.new_entry(title) as entry:
        if _holding(home, id):
            raise Refused(ALREADY_HERE(title=title))
        Campaign.import_log(source, entry.file).close()
    entry.keep_backups()
    return entry


def sample(home: Home, game: str) -> Entry:
    """It is made when it is first asked for."""
    if game not in GAMES:
        raise Refused(NO_SAMPLE(name=excerpt(game)))
    with as_file(files("letopis.logs") / f"{game}.jsonl") as log, home.lock:
        return _holding(home, _identity(log)[0]) or take_in(home, log)


def fork(entry: Entry, turn: int | None) -> Entry:
    with entry.home.new_entry(f"what if {entry.name}") as copy:
        Campaign.fork(entry.file, copy.file, turn).close()
    return copy


def published(entry: Entry, viewer: str, turn: int | None, language: Language | None = None) -> bytes:
    """A zip of that viewer's folder. The GM's has everyone's."""
    packed = io.BytesIO()
    with entry.home.workbench() as bench, entry.open(language) as table:
        viewer = table.viewer(viewer)
        table.publish(bench, turn)
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for file in sorted((bench if viewer == GM else bench / folder_name(viewer)).rglob("*")):
                if file.is_file() and not file.name.startswith("."):
                    archive.write(file, file.relative_to(bench))
    return packed.getvalue()


def _identity(source: Path) -> tuple[str, str]:
    with Campaign.read(source) as table:
        return table._log_reader().index.id, table.title()


def _holding(home: Home, id: str) -> Entry | None:
    return next((entry for entry in home.entries() if _id_of(entry) == id), None)


def _id_of(entry: Entry) -> str | None:
    try:
        return _identity(entry.file)[0]
    except LetopisError:
        mark = backups.mark(entry.file)
        return mark.campaign if mark else None
