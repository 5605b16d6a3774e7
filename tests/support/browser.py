"""A real Chromium, for the tests of pages."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}


@contextmanager
def chromium():
    """The system's Chromium, or else Playwright's own. With neither, the test is skipped."""
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed: pip install '.[test]'")
    with api.sync_playwright() as playwright:
        found = [*map(shutil.which, ["chromium", "google-chrome"]), playwright.chromium.executable_path]
        path = next((path for path in found if path and Path(path).exists()), None)
        if path is None:
            pytest.skip("no Chromium found: install the system's package, or run `playwright install chromium`")
        with playwright.chromium.launch(executable_path=path) as browser:
            yield browser


def complaints(page):
    """A list that gathers the page's script errors, failed loads and breaches of its content policy."""
    found = []
    page.on("pageerror", lambda error: found.append(str(error)))
    page.on("console", lambda message: message.type == "error" and found.append(message.text))
    return found
