"""A dry run's token. A script passes it on with --preview; for a person at a terminal it is remembered."""

import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import typer

from letopis.replay import Campaign
from letopis.replay.front import PUBLIC, Answer, Chapter, Paragraph, Text

PASS_IT_ON = Text(
    "To resolve only if no sheet changes meanwhile, add: --preview {token}",
    "Чтобы посчитать ход, только если приказы с этой минуты не изменятся, добавьте: --preview {token}",
)
REMEMBERED = Text(
    "If a sheet changes before you run `resolve`, it will stop and say so.",
    "Если до команды `resolve` чьи-то приказы изменятся, она остановится и скажет об этом.",
)


def remembered(campaign: Campaign, preview: Answer) -> Answer:
    """The preview, with a last line on how to hold `resolve` to it."""
    line = PASS_IT_ON(token=preview["preview"])
    if _at_terminal():
        with suppress(OSError):
            file, moment = _place(campaign)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f"{moment} {preview['preview']}", encoding="utf-8")
            line = REMEMBERED()
    last = Chapter("", [Paragraph(campaign.say(line))])
    return Answer(preview, lambda: replace(told := preview.document(), chapters=[*told.chapters, last]))


def recalled(campaign: Campaign) -> str | None:
    """The token of the open turn's last preview."""
    if _at_terminal():
        file, moment = _place(campaign)
        with suppress(OSError, ValueError):
            made_at, token = file.read_text(encoding="utf-8").split()
            return token if made_at == moment else None
    return None


def forget(campaign: Campaign) -> None:
    """A preview stops `resolve` once. The GM has then been told, and may go on."""
    with suppress(OSError):
        _place(campaign)[0].unlink()


def _at_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stderr and sys.stderr.isatty())


def _place(campaign: Campaign) -> tuple[Path, str]:
    """Apart from the campaign, as a dry run leaves that just as it was."""
    status = campaign.status(PUBLIC)
    name = "".join(filter(str.isalnum, status["campaign"]))
    return Path(typer.get_app_dir("letopis"), "previews", name), "{turn}/{stage}/{attempt}".format_map(status)
