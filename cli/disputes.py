"""Commands that explain, prove and correct."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from typer import Argument, Option

from letopis.replay import AuditFailed, Campaign, Expected, StoreError
from letopis.replay.front import STANDARD_STREAM, Language, ReadOnlyCampaign, Unreadable

from .options import MOST, As, Format, Game, KeepDice, Key, Lang, OneTurn, Output, Reason, Salt, Source, Turn
from .output import (
    AUDIT_FAILED,
    REFUSED,
    Stop,
    abandon_stdout,
    campaign,
    progress_bar,
    read_only,
    show,
    show_json,
    using,
)


def explain(
    source: Source,
    path: Annotated[str, Argument(metavar="PATH", help="A view's key, such as countries.mexico.treasury.")],
    viewer: As = "public",
    turn: Turn = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Show why a figure is what it is: each change in the turn, with its working."""
    with read_only(source, lang) as opened:
        show(opened.explain(path, viewer, turn), format)


def export(
    source: Source,
    file: Annotated[str, Argument(metavar="FILE", help="The file to write, or - for standard output.")],
    viewer: As = "public",
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Write JSON Lines: the whole log for gm, else that viewer's extract."""
    with read_only(source, lang) as opened:
        try:
            with progress_bar() as progress:
                exported = opened.export(file, viewer, progress=progress)
        except StoreError:
            if file == STANDARD_STREAM:
                abandon_stdout()
            raise
        if file != STANDARD_STREAM:
            show(exported, format)


def verify(
    source: Source,
    fingerprint: Annotated[str | None, Option(metavar="HEX", help="One that the GM posted.")] = None,
    receipt: Annotated[str | None, Option(metavar="CODE", help="Say what became of that sheet.")] = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Check the hash chains, the fingerprints and the revealed dice."""
    with _finding(format, "intact"), using(lambda: _audited(source, lang), lang) as opened:
        with progress_bar() as progress:
            audit = opened.verify(fingerprint, receipt, progress=progress)
        show(audit, format)
    if receipt is not None and audit["receipt"]["status"] == "absent":
        raise Stop(audit["receipt"]["text"], AUDIT_FAILED)


def replay(
    source: Source,
    turn: OneTurn = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Resolve again from the logged sheets and dice, and compare every event with the log."""
    with _finding(format, "same"), read_only(source, lang) as opened:
        with progress_bar() as progress:
            audit = opened.replay(turn, progress=progress)
        show(audit, format)


def reveal(game: Game, turn: Turn = None, key: Key = None, format: Output = Format.text, lang: Lang = None) -> None:
    """Publish a resolved turn's dice secret; in a finished game, all of them."""
    with campaign(game, lang) as opened:
        show(opened.reveal(turn, expected=Expected(key=key)), format)


def rollback(
    game: Game,
    turn: Annotated[
        int, Option(metavar="N", min=-MOST, max=MOST, help="The turn to reopen. Later ones are undone too.")
    ],
    reason: Reason,
    key: Key = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Reopen a turn, in public, with its sheets standing."""
    with campaign(game, lang) as opened:
        show(opened.rollback(turn, reason, expected=Expected(key=key)), format)


def redo(
    game: Game,
    salt: Salt = None,
    keep_dice: KeepDice = False,
    force: Annotated[bool, Option("--force", help="Set aside the sheets and rulings that no longer hold.")] = False,
    key: Key = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Resolve forward again, with the sheets of the turns that were rolled back."""
    with campaign(game, lang) as opened:
        with progress_bar() as progress:
            redone = opened.redo(
                force=force, salt=salt, keep_dice=keep_dice, progress=progress, expected=Expected(key=key)
            )
        show(redone, format)
    if redone["stopped"]:
        raise Stop(redone["stopped"], REFUSED)


def diff(
    source: Source,
    turn: Annotated[
        int | None, Option(metavar="N", min=-MOST, max=MOST, help="By default the one last reopened.")
    ] = None,
    viewer: As = "public",
    attempts: Annotated[
        tuple[int, int] | None, Option(metavar="OLD NEW", help="Which resolutions; by default the last two.")
    ] = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Show what changed between two resolutions of a turn."""
    with read_only(source, lang) as opened:
        show(opened.diff(viewer, turn, attempts), format)


def corrections(source: Source, viewer: As = "public", format: Output = Format.text, lang: Lang = None) -> None:
    """List every rollback, changed sheet, ruling and retraction that a viewer may know of."""
    with read_only(source, lang) as opened:
        show(opened.corrections(viewer), format)


def _audited(source: str, language: Language | None) -> ReadOnlyCampaign:
    """To `verify`, a file that is cut short or garbled is a finding, and no mere failure to read."""
    try:
        return Campaign.read(source, language)
    except Unreadable as damage:
        raise AuditFailed(damage.message) from None


@contextmanager
def _finding(format: str, key: str) -> Iterator[None]:
    """A program gets an audit's finding as JSON too."""
    try:
        yield
    except Stop as end:
        if format == "json" and end.code == AUDIT_FAILED:
            show_json({key: False, "finding": str(end)})
        raise
