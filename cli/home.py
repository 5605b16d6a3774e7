"""The command that the launchers run."""

from typing import Annotated

from typer import Argument, Option

from .options import Lang
from .output import speaking


def home(
    folder: Annotated[
        str | None, Argument(metavar="[DIR]", help="Where the games are kept; by default, in your data folder.")
    ] = None,
    port: Annotated[
        int | None, Option(metavar="P", min=0, max=65535, help="The port; by default the one used last time.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the page's private link.")] = False,
    lang: Lang = None,
) -> None:
    """Open the GM's home page, where all of this can be done with no command."""
    from letopis.web.home.launch import run

    with speaking(lang):
        run(folder, port, browser=not no_browser, language=lang)
