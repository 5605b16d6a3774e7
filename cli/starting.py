"""Commands that make a campaign."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from letopis.replay import Campaign, StoreError, UsageError
from letopis.replay.front import EXISTS, GAMES, Invalid, Language, Text, typed_file, write_whole
from letopis.replay.front.setups import text_of, with_its_rulebook

from .options import MOST, Format, Lang, NewGame, Output, SetupFile, Source
from .output import progress_bar, show, speaking, using, warn, write

ONLY_CUSTOM = Text(
    "an example or a spreadsheet starts a game of your own; write `letopis init custom`",
    "с образца или таблицы начинается только своя игра; напишите `letopis init custom`",
)
GUESSABLE = Text(
    "warning: a seed chosen by hand can be guessed from the dice commitments, and every roll with it. For a real game, "
    "leave `seed` out of the setup.",
    "внимание: придуманное вручную зерно (seed) можно подобрать по хешам кубиков, а с ним и все броски. Для настоящей "
    "игры уберите `seed` из настроек.",
)


def init(
    name: Annotated[
        str, Argument(metavar="NAME", help=f"The game: {', '.join(GAMES)}, or one that you have installed.")
    ],
    out: Annotated[str | None, Option(metavar="FILE", help="Write it to that new file.")] = None,
    like: Annotated[
        str | None, Option(metavar="EXAMPLE", help="For custom: barns, frontier, udely or nations.")
    ] = None,
    table: Annotated[
        str | None, Option("--from", metavar="TABLE", help="For custom: your spreadsheet, as .xlsx, .ods or .csv.")
    ] = None,
    sheet: Annotated[
        str | None, Option(metavar="NAME", help="Its sheet with the countries, if it has several.")
    ] = None,
    countries: Annotated[
        Literal["rows", "columns"] | None, Option(help="Where it has the countries, if that is not clear.")
    ] = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Print a commented setup file, with every house rule. `init custom` starts a game of your own."""
    from letopis.replay.front.setups import template

    with speaking(lang):
        if name.lower() == "custom":
            from .own_game import start

            return start(like, table, sheet, countries, out, format, lang)
        if like or table or sheet or countries:
            raise UsageError(ONLY_CUSTOM())
        try:
            text = template(name.lower(), lang or "en").encode()
        except Invalid as unknown:
            raise UsageError(unknown.message) from None
        # Windows PowerShell garbles Russian that passes through `>`.
        if out and Path(out).exists():
            raise StoreError(EXISTS(name=out))
        return write_whole(out, [text]) if out else write(text)


def new(game: NewGame, setup: SetupFile, format: Output = Format.text, lang: Lang = None) -> None:
    """Create a campaign from a setup. It never overwrites."""
    from letopis.replay.front.setups import plan

    written, lang = _setup(setup, lang)
    with using(lambda: Campaign.create(game, written, lang), lang) as campaign:
        if plan(written).seed:
            warn(campaign.say(GUESSABLE()))
        status = campaign.status()
        show(status, format)
        if format != "json" and status.document().language == "ru":
            write(b"\n")
            show(campaign.declensions(), format)


def import_log(
    log: Annotated[str, Argument(metavar="LOG", help="A whole log, as `export --as gm` writes it.")],
    game: NewGame,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Make a playable campaign from a whole log, with the same fingerprints."""
    with speaking(lang), progress_bar() as progress:
        imported = Campaign.import_log(log, game, lang, progress=progress)
    with using(lambda: imported, lang):
        show(imported.status(), format)


def fork(
    source: Source,
    game: NewGame,
    turn: Annotated[int | None, Option(metavar="N", min=-MOST, max=MOST, help="The turn to have open.")] = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Make a what-if copy, marked so in all that it prints."""
    with speaking(lang), progress_bar() as progress:
        copy = Campaign.fork(source, game, turn, lang, progress=progress)
    with using(lambda: copy, lang):
        show(copy.status(), format)


def simulate(
    setup: SetupFile,
    games: Annotated[int, Option(metavar="N", min=1, max=1_000_000, help="How many games.")] = 100,
    turns: Annotated[
        int | None, Option(metavar="N", min=1, help="Stop each after so many turns; 20 if the game has no end.")
    ] = None,
    seed: Annotated[str | None, Option(metavar="TEXT", help="The same seed gives the same games.")] = None,
    jobs: Annotated[int | None, Option(metavar="N", min=1, max=256, help="Processes; by default one a core.")] = None,
    keep: Annotated[str | None, Option(metavar="DIR", help="Save each game there as a campaign.")] = None,
    chart: Annotated[str | None, Option(metavar="FILE", help="Draw the wins too, as .svg or .png.")] = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Let bots play many games, to try a setup or a house rule."""
    from letopis.replay.front import trials

    written, lang = _setup(setup, lang)
    with speaking(lang):
        with progress_bar() as progress:
            answer = trials.simulate(
                written, games=games, turns=turns, seed=seed, jobs=jobs, keep=keep, language=lang, progress=progress
            )
        show(answer, format)
        if chart:
            svg = trials.balance.chart(answer)
            write_whole(chart, [trials.pictures.png(svg) if chart.lower().endswith(".png") else svg.encode()])


def _setup(file: str, language: Language | None) -> tuple[dict[str, Any] | bytes, Language | None]:
    """A setup, and the language to tell its faults in, though it may not parse."""
    with speaking(language):
        written = typed_file(file)
    with suppress(Invalid):
        if not language and re.search(
            r"""(?m)(^|[{,] *)"?language"? *[:=] *["']ru["']""", re.sub(r"(?m)^[ \t]+", "", text_of(written))
        ):
            language = "ru"
    with speaking(language):
        return with_its_rulebook(written, file), language
