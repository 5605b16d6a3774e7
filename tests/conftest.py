from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import letopis.domain.games
from letopis.domain.games import GAMES

# The manual's fourth game, added as anyone would add one: a folder in domain/, and a line in the registry.
letopis.domain.games.__path__.append(str(Path(__file__).parent / "examples"))
GAMES["harvest"] = ".harvest"

QUICK = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("seeded", derandomize=True, **QUICK)
settings.register_profile("thorough", max_examples=1_000, **QUICK)
settings.load_profile("seeded")


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty folder to work in."""
    monkeypatch.chdir(tmp_path)
    return tmp_path
