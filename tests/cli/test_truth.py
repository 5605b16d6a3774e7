"""A failure says what it left behind, and says that nothing changed only when that is known."""

import pytest

from letopis.campaign.commands.step import Step
from letopis.cli import playing, starting
from letopis.cli.app import run
from letopis.replay import Campaign, StoreError
from letopis.replay.front import Text
from letopis.store import writes
from support.command import data, file, letopis

RESOLVE = ["resolve", "game.db", "--force"]


def failing(error):
    def fail(*_, **__):
        raise error

    return fail


@pytest.mark.parametrize(
    ("place", "more", "words", "turn"),
    [
        ((Step, "post_fingerprint"), [], "nothing has changed", 3),
        ((playing, "show"), ["--dry-run"], "nothing has changed", 3),
        ((playing, "show"), [], "stored is stored, so do not repeat it", 4),
        ((playing, "show"), ["--lang", "ru"], "сохранено, повторять её не нужно", 4),
        ((writes, "committed"), [], "may have been stored", 4),
    ],
)
def test_running_out_of_memory(game, monkeypatch, capsys, place, more, words, turn):
    with monkeypatch.context() as patch:
        patch.setattr(*place, failing(MemoryError()))
        assert run([*RESOLVE, *more]) == 1
    said = capsys.readouterr().err
    assert words in said and ("nothing has changed" in said) == (turn == 3)
    assert data("status", game)["turn"] == turn


@pytest.mark.parametrize(("error", "code"), [(StoreError(Text("it is locked", "")()), 1), (KeyboardInterrupt(), 130)])
def test_any_other_failure_after_the_step_says_that_it_stands(game, monkeypatch, error, code):
    monkeypatch.setattr(playing, "show", failing(error))
    assert "stored is stored" in letopis(*RESOLVE, code=code).err


def test_a_campaign_that_was_made_is_said_to_be(game, monkeypatch, capsys):
    monkeypatch.setattr(starting, "show", failing(MemoryError()))
    assert run(["import", game, "new.db"]) == 1
    assert "stored is stored" in capsys.readouterr().err


def test_a_log_that_was_only_read_is_not_said_to_be_stored(game, monkeypatch, capsys):
    letopis("export", game, "log.jsonl", "--as", "gm")
    monkeypatch.setattr(Step, "post_fingerprint", failing(MemoryError()))
    assert run(["fork", "log.jsonl", "new.db"]) == 1
    assert "nothing has changed" in capsys.readouterr().err


@pytest.mark.parametrize("spent", [10, 10**2000 - 1], ids=["a little", "all"])
def test_the_limit_on_digits_names_the_country_the_figure_and_a_remedy_that_works(here, spent):
    setup = {"game": "nations", "countries": [{"id": "peru", "name": "Перу", "treasury": 10**2000 - 1}]}
    with Campaign.create("game.db", setup) as campaign:
        campaign.submit("peru", [{"order": "budget", "industry": spent}])
    assert "Перу, treasury would have more than 2,000 digits" in letopis(*RESOLVE, code=3).err
    said = letopis(*RESOLVE, "--lang", "ru", code=3).err
    assert "Перу, казна: вышло бы больше" in said and "--now" in said
    lower = [{"order": "adjust", "country": "peru", "field": "treasury", "set": 1000, "reason": "inflation"}]
    letopis("submit", "game.db", "gm", file("ruling.json", lower), "--now")
    letopis(*RESOLVE)
