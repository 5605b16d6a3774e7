"""Replacing a damaged or lost campaign by a backup. It must never serve to undo a turn, so:

- a sound campaign is not replaced;
- the GM does not choose the backup: it is the newest sound one;
- the log says so in public, with any turns that were lost, and their dice count as seen.
"""

import shutil
from datetime import UTC, datetime
from pathlib import Path

from letopis.campaign.commands.seats import links
from letopis.domain.common.running.corrections import CampaignRestored
from letopis.domain.core.errors import AuditFailed, LetopisError, Refused, StoreError
from letopis.domain.core.events import PUBLIC
from letopis.domain.core.text import Text
from letopis.store import backups
from letopis.store.files import failing
from letopis.store.sqlite import DAMAGED, NOT_A_CAMPAIGN

from ..campaign import Campaign
from .folder import Entry

LOST = Text("the campaign's file is gone", "файл кампании пропал")
BROKEN = Text("the campaign's file is damaged", "файл кампании повреждён")
OUTDATED = Text(
    "the campaign's file is older than its backups: it was replaced by an earlier copy",
    "файл кампании старше её резервных копий: его заменили более ранним",
)
SOUND = Text(
    "the campaign is sound, so there is nothing to restore. To undo a turn, roll it back from the GM's desk",
    "кампания цела, восстанавливать нечего. Чтобы отменить ход, откатите его со стола мастера",
)
NO_BACKUP = Text(
    "there is no sound backup. If you have the whole log as a file, delete this game and import that",
    "целой резервной копии нет. Если у вас есть файл со всем журналом, удалите эту игру и загрузите его",
)


def damage(entry: Entry, *, thorough: bool = False) -> Text | None:
    """A file that is only locked, or too new, is not damaged: that error is raised."""
    if not entry.file.exists():
        return LOST
    mark = backups.mark(entry.file)
    try:
        with entry.open() as table:
            id = table.status()["campaign"]
            if thorough:
                table.verify()
            return OUTDATED if mark and mark.campaign == id and table._store.head()[1] < mark.number else None
    except StoreError as error:
        if error.message.text not in (DAMAGED, NOT_A_CAMPAIGN):
            raise
    except AuditFailed:
        pass
    return BROKEN


def restore(entry: Entry) -> CampaignRestored:
    with entry.home.lock, entry.home.workbench() as bench:
        if not damage(entry, thorough=True):
            raise Refused(SOUND())
        copy, mark = _newest_sound(entry, bench), backups.mark(entry.file)
        with Campaign.open(copy) as table:
            restored = _announce(table, mark)
        _set_aside(entry, [newer for newer in backups.copies(entry.file) if newer.name > copy.name])
        copy.replace(entry.file)
        with entry.open() as table:
            backups.begin(entry.file, table._store)
    return restored


def _newest_sound(entry: Entry, bench: Path) -> Path:
    for backup in backups.copies(entry.file):
        try:
            with failing(backup), Campaign.open(copy := Path(shutil.copy(backup, bench))) as table:
                table.verify()
        except LetopisError as error:
            if not isinstance(error, AuditFailed) and error.message.text not in (DAMAGED, NOT_A_CAMPAIGN):
                raise
        else:
            return copy
    raise Refused(NO_BACKUP())


def _announce(table: Campaign, mark: backups.Mark | None) -> CampaignRestored:
    """Every link is renewed, since one that was ended after the backup would otherwise work again."""
    with table._step() as step:
        world, index = step.reader.world(PUBLIC), step.index
        lost = mark.reached if mark and mark.number > index.chains.number else None
        restored = CampaignRestored(fingerprint=index.fingerprint, reached=lost)
        step.add(restored.to_all(), world.turn + 1)
        for seat in step.store.seats():
            step.store.seat(seat, None)
    links(table._log_reader(), ())
    return restored


def _set_aside(entry: Entry, unsound: list[Path]) -> None:
    """Nothing is deleted. The backups that proved unsound must not stand before the new ones."""
    folder, stamp = backups.folder_of(entry.file), datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f")
    with failing(entry.file):
        for file in (entry.file, Path(f"{entry.file}-journal"), *unsound):
            if file.exists():
                file.replace(folder / f"damaged-{stamp}-{file.name}")
