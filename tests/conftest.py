import os
import sys
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# The manual's example game, as if pip had installed it. .ci/install-check installs it for real.
HARVEST = [str(Path(__file__).parent / folder) for folder in ("examples/harvest", "support/installed")]
sys.path += HARVEST
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), *HARVEST]))

# No test, nor any process that one starts, may ask the real beacon. A test that needs a relay names its own.
os.environ["LETOPIS_RELAYS"] = "none"
# Nor Telegram: this is no address, so a bot starts only in a test that names its own server.
os.environ["LETOPIS_TELEGRAM_API"] = "none"
os.environ.pop("LETOPIS_TELEGRAM_TOKEN", None)

QUICK = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("seeded", derandomize=True, **QUICK)
settings.register_profile("thorough", max_examples=1_000, **QUICK)
settings.load_profile("seeded")


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty folder to work in."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def checker():
    from support.checker import Checker

    with closing(Checker()) as started:
        yield started


@pytest.fixture(autouse=True)
def _second_opinion(checker):
    """In a real browser, check.html must agree with `verify` on every file that a test forges."""
    from support import stranger
    from support.checker import agrees

    stranger.WRITTEN.clear()
    yield
    for content in dict.fromkeys(stranger.WRITTEN):
        agrees(checker, content)
