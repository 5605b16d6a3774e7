"""Starting a home. A second double click only opens the page of the one that is running."""

import shutil
import socket
import sqlite3
import sys
import tempfile
import threading
import time
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from letopis.replay import StoreError
from letopis.replay.front import LANGUAGES, Formatter, Language, Text
from letopis.replay.front.home import Home
from letopis.replay.front.timekeeping import Timekeeper

from ..server import announce, listen, server_for
from .door import LINK
from .site import home_site

LOOPBACK, PORT = "127.0.0.1", 8000

STARTED = Text(
    "This is your home page; show its link to nobody. Keep this window open while people play.\n"
    "Your games are in {folder}",
    "Это ваша домашняя страница; никому не показывайте эту ссылку. Не закрывайте это окно, пока идёт игра.\n"
    "Ваши игры лежат в папке {folder}",
)
RUNNING = Text("Letopis is already running, in another window.", "Letopis уже запущен в другом окне.")


def run(folder: str | None, port: int | None, *, browser: bool, language: Language | None = None) -> None:
    home = Home(Path(folder) if folder else user_data_path("Letopis", appauthor=False))
    with _alone(home) as is_first:
        if not is_first:
            # The other may have begun only a moment ago, and not have its port yet.
            time.sleep(1)
            _greet(Home(home.path), RUNNING, browser, language)
            return
        _keep_to(home)
        with _listener(home, port) as listener, suppress(KeyboardInterrupt):
            home.change_settings(port=(port := listener.getsockname()[1]))
            app = home_site(home, port)
            app.state.network.resume()
            _greet(home, STARTED, browser, language)
            with app.state.chat as chat, Timekeeper(home.campaigns, chat):
                server_for(app).run([listener])


def _greet(home: Home, note: Text, browser: bool, language: Language | None) -> None:
    link = f"http://{LOOPBACK}:{home.settings.port}{LINK.format(key=home.settings.key)}"
    notes = (Formatter(spoken)(note, folder=str(home.path)) for spoken in ([language] if language else LANGUAGES))
    announce("\n\n".join([link, *notes]), sys.stdout)
    if browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[link], daemon=note is STARTED).start()


def _listener(home: Home, port: int | None) -> socket.socket:
    if port is not None:
        return listen(LOOPBACK, port)
    with suppress(StoreError):
        return listen(LOOPBACK, home.settings.port or PORT)
    return listen(LOOPBACK, 0)


@contextmanager
def _alone(home: Home) -> Iterator[bool]:
    """SQLite's lock works alike on every system, and ends with its process however that ends."""
    with closing(sqlite3.connect(home.path / "running.lock", timeout=0)) as lock:
        with suppress(sqlite3.OperationalError):
            lock.execute("BEGIN EXCLUSIVE")
        yield lock.in_transaction


def _keep_to(home: Home) -> None:
    """Even the temporary files of libraries stay in the folder. Those of a run that was killed are cleared."""
    shutil.rmtree(home.scratch, ignore_errors=True)
    home.scratch.mkdir(mode=0o700, exist_ok=True)
    tempfile.tempdir = str(home.scratch)
    with closing(sqlite3.connect(":memory:")) as any_database:
        any_database.execute("PRAGMA temp_store_directory = '{}'".format(str(home.scratch).replace("'", "''")))
