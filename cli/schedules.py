"""Commands for a game that runs itself."""

from typing import Annotated

from typer import Argument, Option

from letopis.replay import Expected

from .options import Format, Game, Key, Lang, Output, Who
from .output import campaign, show


def schedule(
    game: Game,
    when: Annotated[
        str | None, Argument(metavar="WHEN", help='Such as "mon,thu 21:00" or "every 48h"; or off, pause or resume.')
    ] = None,
    zone: Annotated[str | None, Option(metavar="NAME", help="The time zone, such as Europe/Moscow.")] = None,
    early: Annotated[bool | None, Option("--early/--no-early", help="Resolve as soon as all sheets are in.")] = None,
    grace: Annotated[
        str | None, Option(metavar="TIME", help="More time if anyone is late, such as 2h; or off.")
    ] = None,
    close: Annotated[
        bool | None, Option("--close/--no-close", help="Close each turn first, if the bot has the game's group.")
    ] = None,
    wait: Annotated[
        str | None, Option(metavar="TIME", help="How long a turn waits for the GM, such as 24h; off waits for ever.")
    ] = None,
    until: Annotated[str | None, Option(metavar="TIME", help="When a pause ends: 2027-01-10 12:00.")] = None,
    key: Key = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Have turns resolved on time, or show when they are. What you do not give stays as it is."""
    with campaign(game, lang) as opened:
        if all(wish is None for wish in (when, zone, early, grace, close, wait, until)):
            return show(opened.schedule(), format)
        done = opened.set_schedule(
            when, zone=zone, early=early, grace=grace, close=close, wait=wait, until=until, expected=Expected(key=key)
        )
        return show(done, format)


def tick(game: Game, format: Output = Format.text, lang: Lang = None) -> None:
    """Do once what the schedule has made due. It is for cron: `serve` and `home` do this by themselves."""
    with campaign(game, lang) as opened:
        show(opened.tick(), format)


def players(game: Game, format: Output = Format.text, lang: Lang = None) -> None:
    """Show who has missed how many turns."""
    with campaign(game, lang) as opened:
        show(opened.attendance(), format)


def replace(
    game: Game,
    who: Who,
    to: Annotated[str, Option(metavar="NAME", help="The new player.")],
    key: Key = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Give a country to a new player, in public, with a new link."""
    with campaign(game, lang) as opened:
        show(opened.change_player(who, to, expected=Expected(key=key)), format)
