"""Commands for dice that nobody knew."""

from typing import Annotated

from typer import Option

from letopis.replay import Expected

from . import previews
from .options import Format, Game, Key, Lang, OpenTurn, Output, Reason
from .output import campaign, show


def close(
    game: Game,
    minutes: Annotated[float, Option(metavar="M", help="The time that you need to post the fingerprint.")] = 10,
    chain: Annotated[str | None, Option(metavar="FILE", help="Another beacon than drand's: its /info page.")] = None,
    force: Annotated[bool, Option("--force", help="Go on though sheets are awaited, or no longer hold.")] = False,
    turn: OpenTurn = None,
    key: Key = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Seal the sheets, and leave the dice to a public beacon's coming round. Post what it prints at once."""
    with campaign(game, lang) as opened:
        closed = opened.close_turn(minutes=minutes, chain=chain, force=force, turn=turn, expected=Expected(key=key))
        # A preview had other dice.
        previews.forget(opened)
        show(closed, format)


def reopen(game: Game, reason: Reason, key: Key = None, format: Output = Format.text, lang: Lang = None) -> None:
    """Take sheets again in a closed turn, in public."""
    with campaign(game, lang) as opened:
        show(opened.reopen(reason, expected=Expected(key=key)), format)
