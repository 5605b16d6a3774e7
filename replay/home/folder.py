"""The folder itself. A name that comes from outside is only ever looked up in it, and never made into a path.

settings.json      of the whole home
NAME.db            a campaign
NAME.backups/      its last few copies
papers/NAME.json   its setup until it is started, and its invitation
scratch/           uploads and downloads on their way
"""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from letopis.domain.core.errors import Refused
from letopis.domain.core.names import latin_id
from letopis.domain.core.text import Language, Text
from letopis.store import backups
from letopis.store.files import failing, folder_name

from ..campaign import Campaign
from .papers import Papers, Settings

NO_SUCH_GAME = Text(
    "there is no such game here; it may have been deleted", "такой игры здесь нет; возможно, её удалили"
)
STARTED = Text(
    "the game has started, so its setup is fixed; change it from the GM's desk",
    "игра уже начата, и её настройки закреплены; менять их можно со стола мастера",
)


class Home:
    """One process works in it at a time, with any number of threads."""

    def __init__(self, path: Path) -> None:
        self.path, self.lock = path.absolute(), threading.RLock()
        self.scratch, self._settings = self.path / "scratch", self.path / "settings.json"
        with failing(path):
            for folder in (self.path, self.path / "papers", self.scratch):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.settings = Settings.read(self._settings)
        if "key" not in self.settings.model_fields_set:
            self.change_settings()

    def change_settings(self, **changes: object) -> None:
        with self.lock:
            changed = self.settings.model_copy(update=changes)
            changed.write(self._settings)
            self.settings = changed

    def entries(self) -> list["Entry"]:
        """A campaign that was put here by hand is one too. A link to a file elsewhere is not."""
        with failing(self.path):
            files = [*self.path.glob("*.db"), *self.path.glob(f"*{backups.SUFFIX}"), *self.path.glob("papers/*.json")]
        names = {file.stem for file in files if not file.name.startswith(".")}
        names -= {file.stem for file in files if file.is_symlink()}
        return [Entry(self, name) for name in sorted(names)]

    def campaigns(self) -> list[str]:
        """The addresses of those that are played here."""
        twins = self.twins()
        return [str(entry.file) for entry in self.entries() if entry.file.exists() and entry.name not in twins]

    def twins(self) -> dict[str, "Entry"]:
        """Copies of a campaign share its links, so only the one that got furthest is played. The rest, by name."""
        marks = [(mark, entry) for entry in self.entries() if entry.file.exists() and (mark := entry.mark)]
        marks.sort(key=lambda one: (-one[0].number, len(one[1].name)))
        first: dict[str, Entry] = {}
        played = {entry.name: first.setdefault(mark.campaign, entry) for mark, entry in marks}
        return {name: entry for name, entry in played.items() if entry.name != name}

    def entry(self, name: str) -> "Entry":
        for entry in self.entries():
            if entry.name == name:
                return entry
        raise Refused(NO_SUCH_GAME())

    @contextmanager
    def new_entry(self, title: str) -> Iterator["Entry"]:
        """Its name is made from the title, and is kept for it while the block runs."""
        with self.lock:
            taken = {file.stem.lower().lstrip("_") for file in (*self.path.iterdir(), *self.path.glob("papers/*"))}
            yield Entry(self, folder_name(latin_id(title, taken)))

    @contextmanager
    def workbench(self) -> Iterator[Path]:
        with failing(self.scratch), TemporaryDirectory(dir=self.scratch, ignore_cleanup_errors=True) as folder:
            yield Path(folder)


@dataclass(frozen=True)
class Entry:
    """One game: in preparation, or a campaign."""

    home: Home
    name: str

    @property
    def file(self) -> Path:
        return self.home.path / f"{self.name}.db"

    @property
    def mark(self) -> backups.Mark | None:
        return backups.mark(self.file)

    @property
    def is_started(self) -> bool:
        return self.file.exists() or backups.folder_of(self.file).exists() or self.papers().setup is None

    def open(self, language: Language | None = None) -> Campaign:
        return Campaign.open(self.file, language)

    def papers(self) -> Papers:
        # Windows lets nobody replace a file that is being read.
        with self.home.lock:
            return Papers.read(self._papers)

    @contextmanager
    def changing(self) -> Iterator[Papers]:
        """They are written only if the block ends well."""
        with self.home.lock:
            yield (papers := self.papers())
            papers.write(self._papers)

    def require_unstarted(self) -> None:
        if self.is_started:
            raise Refused(STARTED())

    def keep_backups(self) -> None:
        """From now on, whatever program resolves its turns."""
        if self.file.exists() and not backups.folder_of(self.file).exists():
            with self.open() as table:
                backups.begin(self.file, table._store)

    def delete(self) -> None:
        with self.home.lock, failing(self.file):
            for file in (self.file, Path(f"{self.file}-journal"), self._papers):
                file.unlink(missing_ok=True)
            with suppress(FileNotFoundError):
                shutil.rmtree(backups.folder_of(self.file))

    @property
    def _papers(self) -> Path:
        return self.home.path / "papers" / f"{self.name}.json"
