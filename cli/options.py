"""The arguments that many commands share."""

from enum import StrEnum
from typing import Annotated, Literal

from typer import Argument, Option

# A turn's number must fit the store's integers.
MOST = 10**15


class Format(StrEnum):
    text = "text"
    markdown = "markdown"
    bbcode = "bbcode"
    dm = "dm"
    discord = "discord"
    telegram = "telegram"
    vk = "vk"
    html = "html"
    json = "json"


Game = Annotated[str, Argument(metavar="GAME", help="A campaign's file, or its PostgreSQL URL.")]
NewGame = Annotated[
    str, Argument(metavar="GAME", help="The new campaign's file, or PostgreSQL URL. It must not exist.")
]
Source = Annotated[str, Argument(metavar="SOURCE", help="A campaign, an exported log or an extract. It is only read.")]
SetupFile = Annotated[str, Argument(metavar="SETUP", help="A setup in TOML or JSON, or - for standard input.")]
Who = Annotated[str, Argument(metavar="WHO", help="A country by id, name or alias, or gm.")]
Folder = Annotated[str, Argument(metavar="DIR", help="The folder to write into.")]

As = Annotated[str, Option("--as", metavar="WHO", help="Whose eyes to see with: a country, gm or public.")]
Turn = Annotated[
    int | None, Option("--turn", metavar="N", min=-MOST, max=MOST, help="The turn; by default the latest.")
]
OneTurn = Annotated[int | None, Option(metavar="N", min=-MOST, max=MOST, help="One turn; by default all.")]
OpenTurn = Annotated[int | None, Option("--turn", metavar="N", help="Refuse unless this turn is the open one.")]
Reason = Annotated[str, Option("--reason", metavar="TEXT", help="Why. It goes into the log.")]
Salt = Annotated[
    str | None, Option("--salt", metavar="TEXT", help="Public text that nobody chose, mixed into the dice.")
]
KeepDice = Annotated[bool, Option("--keep-dice", help="Keep a reopened turn's dice though sheets have changed.")]
Key = Annotated[
    str | None,
    Option("--key", metavar="TEXT", help="Name this request. Run again with that name, it only repeats its answer."),
]
DryRun = Annotated[bool, Option("--dry-run", help="Show what would happen, and store nothing.")]
Output = Annotated[Format, Option("--format", help="json is for programs; the rest are for people and forums.")]
Lang = Annotated[Literal["en", "ru"] | None, Option("--lang", help="The language; by default the campaign's.")]
