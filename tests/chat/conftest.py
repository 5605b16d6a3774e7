import pytest

from letopis.chat.conversation import sheets
from letopis.chat.telegram import pace
from support.chat import new_game
from support.telegram import TOKEN, telegram_api

SECOND = 0.02


@pytest.fixture
def api(here, monkeypatch, caplog):
    """Every test here also holds that no limit was broken, nothing failed, and the token was never logged."""
    monkeypatch.setattr(pace, "SECOND", SECOND)
    monkeypatch.setattr(sheets, "QUIET", 0.1)
    with telegram_api(SECOND) as server:
        monkeypatch.setenv("LETOPIS_TELEGRAM_API", server.url)
        yield server
    records = caplog.get_records("call")
    assert server.faults == []
    assert [record for record in records if record.exc_info or TOKEN in record.getMessage()] == []


@pytest.fixture
def game(api):
    with new_game() as campaign:
        yield campaign
