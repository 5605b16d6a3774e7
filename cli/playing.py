"""Commands of a turn: sheets in, and the resolution."""

import sys
from functools import partial
from typing import Annotated, Literal, TextIO

from typer import Argument, BadParameter, Option

from letopis.replay import Expected, SheetRefused
from letopis.replay.front import Answer, PreviewOutdated, read_answers, typed_file

from . import previews
from .asking import ask, confirm
from .options import As, DryRun, Format, Game, KeepDice, Key, Lang, OpenTurn, Output, Reason, Salt, Who
from .output import REFUSED, Stop, campaign, is_printing_to_file, show, show_json, write

SHEET_HELP = "The sheet, as text or a JSON list of orders; - is standard input."
Add = Annotated[bool, Option("--add", help="Add to the standing sheet, and check the whole.")]
Skip = Annotated[
    list[int] | None, Option("--skip-line", metavar="N", min=1, max=10**6, help="Take that line as prose. Repeatable.")
]
Answers = Annotated[
    list[str] | None, Option("--answer", metavar="ID=N", help="Answer that question with its choice N. Repeatable.")
]
Now = Annotated[bool, Option("--now", help="Apply the GM's orders at once, before the open turn.")]


def status(game: Game, viewer: As = "gm", format: Output = Format.text, lang: Lang = None) -> None:
    """Show the open turn, and whose sheets are in."""
    with campaign(game, lang) as opened:
        show(opened.status(viewer), format)


def submit(
    game: Game,
    who: Annotated[str | None, Argument(metavar="WHO", help="A country by id, name or alias, or gm.")] = None,
    file: Annotated[str | None, Argument(metavar="FILE", help=SHEET_HELP)] = None,
    folder: Annotated[
        str | None, Option("--dir", metavar="DIR", help="Take every file there, each named after its country.")
    ] = None,
    add: Add = False,
    skip_line: Skip = None,
    answer: Answers = None,
    sent_at: Annotated[str | None, Option(metavar="TIME", help="When it was posted: 2026-12-25 18:30.")] = None,
    now: Now = False,
    turn: OpenTurn = None,
    key: Key = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Hand in a sheet, and print its receipt."""
    if folder is not None and (who or skip_line or answer or sent_at or now):
        raise BadParameter("--dir goes without WHO, FILE, --skip-line, --answer, --sent-at and --now")
    if folder is None and (who is None or file is None):
        raise BadParameter("give WHO and FILE, or --dir")
    with campaign(game, lang) as opened:
        if folder is not None:
            from .folder import submit_folder

            return show_receipt(submit_folder(opened, folder, add=add, turn=turn, key=key), format, sys.stdout)
        if sent_at:
            confirm(opened, opened.time_warnings(sent_at, "sent_at"))
        sheet, answers = typed_file(file or ""), read_answers(answer or ())
        while True:
            try:
                receipt = opened.submit(
                    who or "",
                    sheet,
                    skip_lines=skip_line or (),
                    answers=answers,
                    sent_at=sent_at,
                    turn=turn,
                    add=add,
                    now=now,
                    expected=Expected(key=key),
                )
            except SheetRefused as refusal:
                receipt = refusal.verdict
            if format == "json" or not (chosen := ask(opened, receipt)):
                return show_receipt(receipt, format, sys.stderr)
            answers = answers | chosen


def check(
    game: Game,
    who: Who,
    file: Annotated[str, Argument(metavar="FILE", help=SHEET_HELP)],
    add: Add = False,
    skip_line: Skip = None,
    answer: Answers = None,
    now: Now = False,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Give the receipt that `submit` would, and store nothing."""
    with campaign(game, lang) as opened:
        sheet, answers = typed_file(file), read_answers(answer or ())
        receipt = opened.check(who, sheet, add=add, skip_lines=skip_line or (), answers=answers, now=now)
        show_receipt(receipt, format, sys.stderr)


def retract(
    game: Game,
    who: Who,
    reason: Reason,
    now: Annotated[bool, Option("--now", help="The GM's last ruling given with --now.")] = False,
    receipt: Annotated[
        str | None, Option(metavar="CODE", help="That very sheet or ruling; `status` lists the rulings' codes.")
    ] = None,
    key: Key = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Take back a wrong paste, so that the sheet before it stands again, or a ruling."""
    with campaign(game, lang) as opened:
        show(opened.retract(who, reason, now=now, receipt=receipt, expected=Expected(key=key)), format)


def deadline(
    game: Game,
    time: Annotated[str, Argument(metavar="TIME", help="Such as 2026-12-25 18:30, or none.")],
    key: Key = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Post the open turn's deadline, after which the web table takes no sheets from players."""
    with campaign(game, lang) as opened:
        if not (lifted := time.lower() in ("none", "нет", "")):
            confirm(opened, opened.time_warnings(time))
        show(opened.set_deadline(None if lifted else time, expected=Expected(key=key)), format)


def suggest(
    game: Game,
    who: Who,
    style: Annotated[
        Literal["builder", "raider", "schemer", "random", "cautious"], Option(help="How the bot plays.")
    ] = "builder",
    format: Annotated[Literal["text", "json"], Option(help="Either can be handed in as it is.")] = "text",
    lang: Lang = None,
) -> None:
    """Print a bot's sheet, made from that country's view alone."""
    with campaign(game, lang) as opened:
        sheet = opened.suggest(who, style)
        show_json(sheet["orders"]) if format == "json" else write(f"{sheet['text']}\n".encode())


def resolve(
    game: Game,
    force: Annotated[bool, Option("--force", help="Go on though sheets are awaited, or no longer hold.")] = False,
    salt: Salt = None,
    keep_dice: KeepDice = False,
    dry_run: DryRun = False,
    beacon: Annotated[
        str | None, Option(metavar="FILE_OR_URL", help="A closed turn's round; by default it is fetched from drand.")
    ] = None,
    preview: Annotated[
        str | None, Option(metavar="TOKEN", help="A dry run's token: stop if a sheet has changed since.")
    ] = None,
    turn: OpenTurn = None,
    key: Key = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Resolve the open turn."""
    with campaign(game, lang) as opened:
        step = partial(opened.resolve, force=force, salt=salt, keep_dice=keep_dice, beacon=beacon, turn=turn)
        if dry_run:
            return show(previews.remembered(opened, step(dry_run=True, expected=Expected(preview=preview))), format)
        try:
            return show(step(expected=Expected(key=key, preview=preview or previews.recalled(opened))), format)
        except PreviewOutdated:
            previews.forget(opened)
            raise


def show_receipt(receipt: Answer, format: str, refusals: TextIO) -> None:
    if receipt["accepted"]:
        return show(receipt, format)
    show(receipt, format, refusals)
    told = format != "json" and refusals is not sys.stdout and not is_printing_to_file()
    raise Stop("" if told else receipt.document().title, REFUSED)
