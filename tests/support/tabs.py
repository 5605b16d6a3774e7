"""A tab of Chromium and one of Firefox, which take the same few orders."""

import json
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

from .browser import chromium

# WebDriver's codes. Any other key is its own character.
KEYS = {"Tab": "\ue004", "Enter": "\ue007", "Escape": "\ue00c", "ArrowLeft": "\ue012", "ArrowRight": "\ue014"}


class Tab:
    def until(self, expression):
        """The expression's value, once it is true. A page may be loading meanwhile."""
        deadline, last = time.monotonic() + 30, None
        while time.monotonic() < deadline:
            try:
                if last := self.run(expression):
                    return last
            except Exception as error:
                last = error
            time.sleep(0.05)
        raise AssertionError(f"never true: {expression} ({last})")


class ChromiumTab(Tab):
    def __init__(self, page):
        self.page = page

    def open(self, url):
        self.page.goto(url)

    def resize(self, width, height=740):
        self.page.set_viewport_size({"width": width, "height": height})

    def run(self, expression):
        return self.page.evaluate(expression)

    def press(self, *keys):
        for key in keys:
            (self.page.keyboard.press if key in KEYS else self.page.keyboard.type)(key)


class FirefoxTab(Tab):
    """It speaks WebDriver BiDi, which needs no driver program."""

    def __init__(self, socket):
        self.socket, self.numbers = socket, count()
        self.ask("session.new", capabilities={})
        self.context = None

    def ask(self, method, **params):
        number = next(self.numbers)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self.socket.recv(timeout=120))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        """In a new tab, since Tab may have taken the focus out of the last one, to the browser's own bar."""
        last, self.context = self.context, self.ask("browsingContext.create", type="tab")["context"]
        if last:
            self.ask("browsingContext.close", context=last)
        self.ask("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def resize(self, width, height=740):
        self.ask("browsingContext.setViewport", context=self.context, viewport={"width": width, "height": height})

    def run(self, expression):
        as_json = f"Promise.resolve({expression}).then((value) => JSON.stringify(value ?? null))"
        found = self.ask("script.evaluate", expression=as_json, target={"context": self.context}, awaitPromise=True)
        assert found["type"] == "success", found["exceptionDetails"]["text"]
        return json.loads(found["result"]["value"])

    def press(self, *keys):
        strokes = [{"type": way, "value": KEYS.get(key, key)} for key in keys for way in ("keyDown", "keyUp")]
        self.ask("input.performActions", context=self.context, actions=[{"type": "key", "id": "k", "actions": strokes}])


@contextmanager
def chromium_tab():
    with chromium() as browser:
        yield ChromiumTab(browser.new_page())


@contextmanager
def firefox_tab():
    """The system's Firefox. Without one, the test is skipped."""
    client = pytest.importorskip("websockets.sync.client", reason="websockets is not installed: pip install '.[test]'")
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("no Firefox found: install the system's package, such as firefox-esr")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile, Path(profile, "log").open("w") as log:
        command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
        with subprocess.Popen(command, stdout=log, stderr=log) as process:
            try:
                with client.connect(
                    f"{_address(process, Path(log.name))}/session", max_size=None, proxy=None
                ) as socket:
                    yield FirefoxTab(socket)
            finally:
                process.terminate()


def _address(process, log):
    deadline = time.monotonic() + 120
    while not (found := re.search(r"BiDi listening on (ws://\S+)\n", log.read_text())):
        assert process.poll() is None and time.monotonic() < deadline, log.read_text()
        time.sleep(0.1)
    return found[1]
