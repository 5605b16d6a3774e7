"""Commands for a GM's own game."""

import sys
from typing import Annotated

from typer import Argument

from letopis.replay import Expected, SheetRefused
from letopis.replay.front import GM
from letopis.replay.front.rulebooks import check_rulebook, language_of, rulebook_in

from .options import Format, Game, Key, Lang, Output, Reason
from .output import REFUSED, Stop, campaign, show, speaking
from .playing import Now, show_receipt

Rulebook = Annotated[str, Argument(metavar="FILE", help="A rulebook, or a setup that has one.")]


def rulebook(file: Rulebook, format: Output = Format.text, lang: Lang = None) -> None:
    """Check a rulebook, and list its mistakes and likely slips."""
    with speaking(lang):
        text, setup = rulebook_in(file)
    with speaking(lang or language_of(text)):
        checked = check_rulebook(text, setup, lang)
        show(checked, format)
    if not checked["valid"]:
        raise Stop(checked.document().title, REFUSED)


def amend(
    game: Game,
    file: Rulebook,
    reason: Reason,
    now: Now = False,
    key: Key = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Give a campaign a new rulebook, from the next turn or from the open one."""
    with campaign(game, lang) as opened:
        order = {"order": "amend", "rulebook": rulebook_in(file)[0], "reason": reason}
        try:
            receipt = opened.submit(GM, [order], add=not now, now=now, expected=Expected(key=key))
        except SheetRefused as refusal:
            receipt = refusal.verdict
        show_receipt(receipt, format, sys.stderr)
