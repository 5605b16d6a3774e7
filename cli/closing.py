"""Commands for dice that nobody knew."""

from typing import Annotated

from typer import Option

from letopis.replay import Expected, UsageError
from letopis.replay.front import Text

from . import previews
from .options import Format, Game, Key, Lang, OpenTurn, Output, Reason
from .output import campaign, show

NOT_MINUTES = Text("--minutes takes a number, such as 10 or 0.5", "в --minutes нужно число, например 10 или 0,5")


def close(
    game: Game,
    minutes: Annotated[str, Option(metavar="M", help="The time that you need to post the fingerprint.")] = "10",
    chain: Annotated[str | None, Option(metavar="FILE", help="Another beacon than drand's: its /info page.")] = None,
    force: Annotated[bool, Option("--force", help="Go on though sheets are awaited, or no longer hold.")] = False,
    turn: OpenTurn = None,
    key: Key = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Seal the sheets, and leave the dice to a public beacon's coming round. Post what it prints at once."""
    with campaign(game, lang) as opened:
        expected = Expected(key=key)
        closed = opened.close_turn(minutes=_number(minutes), chain=chain, force=force, turn=turn, expected=expected)
        # A preview had other dice.
        previews.forget(opened)
        show(closed, format)


def reopen(game: Game, reason: Reason, key: Key = None, format: Output = Format.text, lang: Lang = None) -> None:
    """Take sheets again in a closed turn, in public."""
    with campaign(game, lang) as opened:
        show(opened.reopen(reason, expected=Expected(key=key)), format)


def _number(minutes: str) -> float:
    try:
        return float(minutes.replace(",", "."))
    except ValueError:
        raise UsageError(NOT_MINUTES()) from None
