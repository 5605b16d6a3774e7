"""The games, offered to the devices on this machine's own network. That is a second site, which has no home page."""

import threading
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from letopis.replay import StoreError, UsageError
from letopis.replay.front import Text
from letopis.replay.front.home import Home

from .. import reach, server

# In seconds. It stops listening at once, but a slow download may hold it up.
STOPPING = 3

NOT_OURS = Text(
    "this computer is not on that network now; choose again",
    "этот компьютер сейчас не в этой сети; выберите заново",
)
CANNOT_OPEN = Text(
    "the games cannot be opened at {address}: another program has that port there, or the network is gone",
    "не удалось открыть игры по адресу {address}: этот порт там занят другой программой или сеть пропала",
)


class Network:
    def __init__(self, home: Home, port: int, new_server: Callable[[], uvicorn.Server]) -> None:
        self._home, self._port, self._new_server = home, port, new_server
        self._running: tuple[uvicorn.Server, threading.Thread] | None = None
        # Where players open it, while it is on.
        self.site: str | None = None

    def resume(self) -> None:
        """On another network it stays off: the GM agreed to the one that they were on."""
        if (address := self._home.settings.network) and address in reach.network_addresses():
            with suppress(StoreError):
                self.turn_on(address)

    def turn_on(self, address: str) -> None:
        if address not in reach.network_addresses():
            raise UsageError(NOT_OURS())
        with self._home.lock:
            self.stop()
            try:
                listener = server.listen(address, self._port)
            except StoreError:
                raise StoreError(CANNOT_OPEN(address=f"{address}:{self._port}")) from None
            running = self._new_server()
            thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
            thread.start()
            self._running, self.site = (running, thread), f"http://{address}:{self._port}"
            self._home.change_settings(network=address)

    def turn_off(self) -> None:
        self.stop()
        self._home.change_settings(network=None)

    def stop(self) -> None:
        if self._running:
            (running, thread), self._running, self.site = self._running, None, None
            while thread.is_alive() and not running.started:
                thread.join(0.02)
            running.should_exit = True
            thread.join(STOPPING)
