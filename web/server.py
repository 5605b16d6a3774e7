"""Starting the site. What can fail is tried before Uvicorn runs, so that it is told in a sentence."""

import errno
import os
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address
from typing import TextIO

import uvicorn
from fastapi import FastAPI

from letopis.chat import telegram
from letopis.replay import StoreError
from letopis.replay.front import Formatter, Language, Text, excerpt
from letopis.replay.front.timekeeping import Chat, Timekeeper

from .app import create_app
from .chat import chatting
from .limits import USUAL, SeatLimits
from .reach import site_named
from .served import ServedCampaigns

IN_USE = Text(
    "port {port:plain} is in use; stop the program that has it, or choose another with --port",
    "порт {port:plain} занят; остановите программу, которая его заняла, или выберите другой через --port",
)
CANNOT_LISTEN = Text(
    "cannot listen on {host}, port {port:plain} ({cause}); check --host and --port",
    "не удалось открыть адрес {host}, порт {port:plain} ({cause}); проверьте --host и --port",
)
STARTED = Text(
    "The table is open at {site}\nEach seat's private link: letopis links GAME --site {public}\nCtrl+C stops it.",
    "Стол открыт по адресу {site}\nЛичные ссылки игроков и мастера: letopis links GAME --site {public}\n"
    "Остановить: Ctrl+C.",
)
EXPOSED = Text(
    "Warning: other machines can reach the site over plain HTTP, and whoever is on the way can read a link and take "
    "its seat. Put it behind HTTPS: docs/web.md shows how.",
    "Внимание: сайт доступен с других машин по простому HTTP, и любой на пути может прочитать ссылку и занять чужое "
    "место. Поставьте его за HTTPS: как это сделать, описано в docs/web.md.",
)


def run(
    games: Sequence[str], host: str, port: int, language: Language | None, limits: SeatLimits, site: str | None
) -> None:
    served = ServedCampaigns(games, language, site and site_named(site))
    say, messenger = Formatter(served.language), telegram.from_environment()
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        if not ip_address(listener.getsockname()[0]).is_loopback:
            announce(say(EXPOSED), sys.stderr)
        announce(say(STARTED, site=site_of(listener), public=served.players_site() or site_of(listener)), sys.stdout)
        with chatting(messenger, lambda: games, limits, served.language) as bot, Timekeeper(lambda: games, bot):
            server_of(served, limits, bot).run([listener])


def announce(text: str, stream: TextIO | None) -> None:
    """The site starts though the stream is closed, or its code page has no Russian."""
    encoding = getattr(stream, "encoding", None) or "utf-8"
    with suppress(OSError):
        print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)


def server_of(served: ServedCampaigns, limits: SeatLimits = USUAL, chat: Chat | None = None) -> uvicorn.Server:
    app = create_app(served, limits)
    app.state.chat = chat
    return server_for(app)


def server_for(app: FastAPI) -> uvicorn.Server:
    """A path holds a link, so nothing that logs paths is on: neither the access log nor WebSockets."""
    return uvicorn.Server(uvicorn.Config(app, access_log=False, ws="none", log_level="warning", server_header=False))


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None) or 0
        failure = IN_USE if code == errno.EADDRINUSE else CANNOT_LISTEN
        raise StoreError(
            failure(host=excerpt(host), port=port, cause=os.strerror(code) if code > 0 else error)
        ) from None
    # asyncio does this only for sockets of its own making. Without it, each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def site_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
