"""The only connection that resolving ever makes: asking relays for a round."""

import time
import urllib.request
from collections.abc import Callable, Sequence
from http.client import HTTPException
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, TypeVar
from urllib.error import HTTPError

from letopis.domain.core.errors import Refused
from letopis.domain.core.text import Message, Text

SECONDS = 8
PAGE_BYTES = 10_000

DOWN = Text("the relay cannot be reached", "сервер маяка недоступен")
SLOW = Text("the relay gave no answer in {seconds} seconds", "сервер маяка не ответил за {seconds} с")
DECLINED = Text("the relay answered with error {status:plain}", "сервер маяка ответил ошибкой {status:plain}")

Read = TypeVar("Read")


class NoRedirects(urllib.request.HTTPRedirectHandler):
    """A relay must not be able to send this machine to another address."""

    def redirect_request(self, *_: Any) -> None:
        return None


def first_good(addresses: Sequence[str], read: Callable[[bytes], Read]) -> Read:
    """All are asked at once, and in threads, as a socket's own timeout does not stop an answer that trickles."""
    pages: SimpleQueue[tuple[str, bytes | Message]] = SimpleQueue()
    for address in addresses:
        Thread(target=lambda address=address: pages.put((address, _page(address))), daemon=True).start()
    deadline, faults = time.monotonic() + SECONDS, dict.fromkeys(addresses, SLOW(seconds=SECONDS))
    for _ in addresses:
        try:
            address, page = pages.get(timeout=max(0, deadline - time.monotonic()))
            if isinstance(page, bytes):
                return read(page)
            faults[address] = page
        except Refused as refusal:
            faults[address] = refusal.message
        except Empty:
            break
    raise Refused(faults[addresses[0]])


def _page(address: str) -> bytes | Message:
    try:
        request = urllib.request.Request(address, headers={"Accept": "application/json", "User-Agent": "Letopis"})
        with urllib.request.build_opener(NoRedirects).open(request, timeout=SECONDS + 1) as answer:
            return bytes(answer.read(PAGE_BYTES))
    except HTTPError as error:
        error.close()
        return DECLINED(status=error.code)
    except (OSError, HTTPException, ValueError):
        return DOWN()
