"""Commands that show a game through one viewer's eyes."""

from typing import Annotated, Literal

from typer import Option

from .options import As, Folder, Format, Lang, OneTurn, Output, Source, Turn
from .output import progress_bar, read_only, show, show_posts, write


def view(
    source: Source, viewer: As = "public", turn: Turn = None, format: Output = Format.text, lang: Lang = None
) -> None:
    """Show the figures after a turn, as that viewer knows them."""
    with read_only(source, lang) as opened:
        show(opened.view(viewer, turn), format)


def report(
    source: Source, viewer: As = "public", turn: Turn = None, format: Output = Format.text, lang: Lang = None
) -> None:
    """Tell a turn, ready to post. With `--as gm --format dm`, each player gets a private block."""
    with read_only(source, lang) as opened:
        if format == "json":
            show(opened.report(viewer, turn), format)
        else:
            show_posts(opened.posts(format, viewer, turn))


def rules(source: Source, turn: Turn = None, format: Output = Format.text, lang: Lang = None) -> None:
    """Print this campaign's rules for its players, with its house rules put in."""
    with read_only(source, lang) as opened:
        show(opened.rules(turn), format)


def verdicts(
    source: Source,
    viewer: As = "public",
    find: Annotated[str, Option(metavar="TEXT", help="Only those that have all of these words.")] = "",
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """List the verdicts that a viewer may see, so that like cases get like answers."""
    with read_only(source, lang) as opened:
        show(opened.verdicts(viewer, find), format)


def log(
    source: Source,
    viewer: As = "public",
    turn: OneTurn = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """List the events that a viewer may see, undone ones too."""
    with read_only(source, lang) as opened:
        show(opened.log(viewer, turn), format)


def battle(
    source: Source, viewer: As = "public", turn: Turn = None, format: Output = Format.text, lang: Lang = None
) -> None:
    """Show a turn's battles round by round, on a drawn field."""
    with read_only(source, lang) as opened:
        show(opened.battles(viewer, turn), format)


def history(
    source: Source,
    viewer: As = "public",
    turn: Turn = None,
    format: Annotated[Literal["csv", "json", "text"], Option(help="csv opens in a spreadsheet.")] = "csv",
    lang: Lang = None,
) -> None:
    """Print each figure by turn, as CSV."""
    with read_only(source, lang) as opened:
        if format == "csv":
            write(opened.spreadsheet(viewer, turn))
        else:
            show(opened.history(viewer, turn), format)


def pictures(
    source: Source,
    folder: Folder,
    viewer: As = "public",
    turn: Turn = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Draw a viewer's diagrams, charts and battlefields, as SVG and PNG."""
    with read_only(source, lang) as opened:
        show(opened.draw(folder, viewer, turn), format)


def publish(source: Source, folder: Folder, turn: Turn = None, format: Output = Format.text, lang: Lang = None) -> None:
    """Write a folder for each viewer: reports, pictures, extract and replay page."""
    with read_only(source, lang) as opened:
        with progress_bar() as progress:
            published = opened.publish(folder, turn, progress=progress)
        show(published, format)
