"""Commands for the web table, a change of GM, and the game's end."""

from typing import Annotated

from typer import Argument, Option

from letopis.replay import Expected
from letopis.replay.front import Answer, Chapter, Document, Paragraph, Table, Text, limits
from letopis.web.limits import USUAL, SeatLimits
from letopis.web.reach import is_this_machine

from .options import DryRun, Format, Game, Key, Lang, Output
from .output import campaign, show, speaking

PORT = 8000

LINKS = Text("Seats at the web table", "Места за игровым столом")
PRIVATE = Text(
    "Send each player only their own link: whoever holds it plays that seat. `letopis serve` starts the site.",
    "Отправьте каждому игроку только его ссылку: кто её знает, тот и играет за эту страну. "
    "Сайт запускает `letopis serve`.",
)
UNREACHABLE = Text(
    "Do not send these links: they open only on this computer. To let players in, choose a way that works. On the "
    "same network: turn it on in `letopis home`, which gives QR codes. On a server (docs/web.md): give its address "
    "here with --site. By a Telegram bot, from any computer: see docs/bot.md.",
    "Не рассылайте эти ссылки: они открываются только на этом компьютере. Чтобы игроки могли зайти, выберите способ, "
    "который работает. В одной сети: включите это в `letopis home`, там будут и QR-коды. На сервере "
    "(docs/server-ru.md): укажите здесь его адрес в --site. Через бота в Telegram, с любого компьютера: "
    "docs/bot-ru.md.",
)
NAME = Text("{who:name}", "{who:name}")


def serve(
    games: Annotated[list[str], Argument(metavar="GAME...", help="Campaigns' files, or their PostgreSQL URLs.")],
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(metavar="P", min=0, max=65535, help="The port; 0 takes any free one.")] = PORT,
    seat_bytes: Annotated[
        int, Option(metavar="N", min=1, max=limits.FILE_BYTES, help="The longest sheet that a player's link takes.")
    ] = USUAL.text,
    seat_orders: Annotated[
        int, Option(metavar="N", min=1, max=limits.ORDERS, help="The most orders that a player's link takes.")
    ] = USUAL.orders,
    seat_requests: Annotated[
        int, Option(metavar="N", min=1, help="The most requests in a minute from a player's link.")
    ] = USUAL.requests,
    seat_workers: Annotated[
        int, Option(metavar="N", min=1, max=8, help="How many of one link's requests are worked on at once.")
    ] = USUAL.workers,
    site: Annotated[
        str | None, Option(metavar="URL", help="Where a proxy offers it to players; it may end in a path.")
    ] = None,
    lang: Lang = None,
) -> None:
    """Start the web table, where players hand in their own orders."""
    from letopis import web

    with speaking(lang):
        web.serve(games, host, port, lang, SeatLimits(seat_bytes, seat_orders, seat_requests, seat_workers), site)


def links(
    game: Game,
    renew: Annotated[list[str] | None, Option(metavar="WHO", help="End that seat's link, and issue another.")] = None,
    site: Annotated[
        str, Option(metavar="URL", help="Where the site is; JSON gives paths alone.")
    ] = f"http://127.0.0.1:{PORT}",
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Print each seat's private link to the web table."""
    with campaign(game, lang) as opened:
        paths = opened.links(renew or ())
        rows = [[opened.say(NAME(who=who)), site.rstrip("/") + path] for who, path in paths.items()]
        table = Table(["", ""], rows, names=2)
        if is_this_machine(site):
            chapter = Chapter("", [Paragraph(opened.say(UNREACHABLE())), table])
        else:
            chapter = Chapter("", [table, Paragraph(opened.say(PRIVATE()))])
        show(Answer(paths, lambda: Document(opened.heading(LINKS()), opened.language, [chapter])), format)


def handover(
    game: Game,
    to: Annotated[str, Option(metavar="NAME", help="The new GM, who should be the one to run this.")],
    key: Key = None,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """Take over as GM, in public, with a fresh seed for the turns to come."""
    with campaign(game, lang) as opened:
        show(opened.hand_over(to, expected=Expected(key=key)), format)


def declassify(
    game: Game,
    letters: Annotated[bool, Option("--letters", help="Open private letters too.")] = False,
    messages: Annotated[
        bool, Option("--messages", help="Open each counted sheet as it was sent, letters and all.")
    ] = False,
    dry_run: DryRun = False,
    format: Output = Format.text,
    lang: Lang = None,
) -> None:
    """In a finished game, open the orders and secret outcomes to everyone. It cannot be undone."""
    with campaign(game, lang) as opened:
        show(opened.declassify(letters=letters, messages=messages, dry_run=dry_run), format)
