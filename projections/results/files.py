"""Files that were written: an export, a published folder, pictures."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from letopis.domain.core.events import GM
from letopis.domain.core.text import Text

from ..answers import Answer
from ..formatter import Formatter

if TYPE_CHECKING:
    from ..json_types import DrawingJson, ExportJson, PublicationJson

EXPORTED = Text("{file} is written for {viewer:name.acc}", "Записан файл {file} для {viewer:name.gen}")
KEEP_IT = Text(
    "This is the whole log. It holds every sheet, letter and secret, and the seed of the dice to come: give it to no "
    "player while the game goes on.",
    "Это весь журнал. В нём все приказы, письма и тайны, а также зерно будущих бросков: пока идёт игра, "
    "не давайте его игрокам.",
)
PUBLISHED = Text("Turn {turn:plain} is published in {folder}", "Ход {turn:plain} выложен в {folder}")
CHECK_IT = Text(
    "A player can check the extract in a browser, with the check.html beside it.",
    "Выписку игрок может проверить в браузере: рядом с ней лежит check.html.",
)
FOLDERS = Text(
    "There is a folder for each country, one called public for everyone, and one called gm. Send each player only "
    "their own. Keep gm to yourself: it holds every secret, and the seed.",
    "Там по папке на каждую страну, папка public для всех и папка gm. Отправляйте игроку только его папку. Папку gm "
    "никому не давайте: в ней все тайны и зерно кубиков.",
)
RENAMED = Text(
    "Windows allows no folder called {ids}, so there is a _ before the name.",
    "Windows не разрешает называть папки {ids}, поэтому перед именем стоит _.",
)
DRAWN = Text(
    "Pictures of turn {turn:plain}: {count:#file} in {folder}", "Картинки хода {turn:plain}: {count:#file} в {folder}"
)


@dataclass(frozen=True)
class Exported:
    file: str
    viewer: str
    fingerprint: str

    def answer(self, formatter: Formatter) -> Answer:
        data: ExportJson = {"file": self.file, "viewer": self.viewer, "fingerprint": self.fingerprint}
        warnings = [KEEP_IT()] if self.viewer == GM else []
        return formatter.notice(data, EXPORTED(file=self.file, viewer=self.viewer), *warnings)


@dataclass(frozen=True)
class Published:
    turn: int
    folder: str
    # By viewer.
    files: dict[str, list[str]]
    # The ids that cannot be a folder's name as they are.
    renamed: list[str]

    def answer(self, formatter: Formatter) -> Answer:
        data: PublicationJson = {"turn": self.turn, "files": self.files}
        notes = [FOLDERS(), RENAMED(ids=self.renamed)] if self.renamed else [FOLDERS()]
        return formatter.notice(data, PUBLISHED(turn=self.turn, folder=self.folder), *notes, CHECK_IT())


@dataclass(frozen=True)
class Drawn:
    turn: int
    folder: str
    files: list[str]

    def answer(self, formatter: Formatter) -> Answer:
        data: DrawingJson = {"turn": self.turn, "files": self.files}
        return formatter.notice(data, DRAWN(turn=self.turn, count=len(self.files), folder=self.folder))
