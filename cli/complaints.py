"""Commands for "this figure is wrong"."""

from typing import Annotated

from typer import Argument, Option

from letopis.replay import Expected, UsageError
from letopis.replay.front import Text

from .options import As, Format, Game, Key, Lang, Output, Reason, Source, Turn
from .output import campaign, read_only, show

ONLY_THE_GM = Text("--code shows secrets, so it needs --as gm", "--code показывает тайны, поэтому нужен и --as gm")
UNDECIDED = Text(
    "add --uphold if the player is right, or --reject if not",
    "добавьте --uphold, если игрок прав, или --reject, если нет",
)


def dispute(
    game: Game,
    who: Annotated[str, Argument(metavar="WHO", help="The country that complains.")],
    path: Annotated[str, Argument(metavar="PATH", help="A view's key, such as countries.mexico.treasury.")],
    note: Annotated[str, Option(metavar="TEXT", help="What the player says is wrong.")],
    turn: Turn = None,
    key: Key = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Enter a player's dispute of a figure, and print its receipt."""
    with campaign(game, lang) as opened:
        show(opened.dispute(who, path, note, turn=turn, expected=Expected(key=key)), format)


def disputes(
    source: Source,
    viewer: As = "public",
    waiting: Annotated[bool, Option("--waiting", help="Only those that await an answer.")] = False,
    code: Annotated[
        str | None, Option("--code", metavar="CODE", help="That one, with its working, its sheet and a replay.")
    ] = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """List the disputes that a viewer may see. With --as gm, that is all of them."""
    with read_only(source, lang) as opened:
        if code is not None and opened.viewer(viewer) != "gm":
            raise UsageError(ONLY_THE_GM())
        show(opened.disputes(viewer, waiting=waiting) if code is None else opened.evidence(code), format)


def answer(
    game: Game,
    code: Annotated[str, Argument(metavar="CODE", help="The dispute's code, or its beginning.")],
    reason: Reason,
    upheld: Annotated[bool | None, Option("--uphold/--reject", help="Whether the player is right.")] = None,
    key: Key = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Uphold a dispute, or turn it down. The player's report tells the answer."""
    with campaign(game, lang) as opened:
        if upheld is None:
            raise UsageError(UNDECIDED())
        show(opened.answer_dispute(code, reason, upheld=upheld, expected=Expected(key=key)), format)
