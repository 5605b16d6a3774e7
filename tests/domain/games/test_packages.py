"""A game that another package adds. tests/conftest.py makes Harvest look installed."""

import subprocess
import sys

import pytest

from letopis.domain import games
from letopis.replay import Campaign
from support.command import data, file, letopis
from support.specimens import played


@pytest.fixture
def installed(monkeypatch):
    """Sets what the entry points offer."""

    def offer(**modules):
        monkeypatch.setattr(games, "_installed", lambda: modules)

    return offer


@pytest.mark.parametrize(("language", "clear"), [("en", "Clear 2 fields"), ("ru", "Расчистить 2 поля")])
def test_it_is_set_up_simulated_and_played_by_typed_orders(language, clear, here):
    letopis("init", "harvest", "--lang", language, "--out", "setup.toml")
    assert data("simulate", "setup.toml", "--games", 3, "--jobs", 1)["games"] == 3
    letopis("new", "game.db", "setup.toml")
    with Campaign.open("game.db") as campaign:
        form = campaign.form("north")
    assert clear.split()[0] in form and "// Raid target " in form
    letopis("submit", "game.db", "north", file("sheet.txt", f"{clear}\nraid target south"))
    letopis("resolve", "game.db", "--force")
    assert data("view", "game.db")["countries"]["north"]["fields"] == 3
    assert f"{clear}; Raid target " in letopis("report", "game.db", "--as", "north").out
    assert "{" not in letopis("rules", "game.db").out


def test_a_text_with_no_russian_is_said_in_english(here):
    campaign = played("game.db", "harvest", turns=0, language="ru")
    campaign.submit("gm", [{"order": "retire", "country": "east", "reason": "rest"}], now=True)
    assert "cannot be raided" in str(campaign.check("north", [{"order": "raid", "target": "east"}])["problems"])


@pytest.mark.parametrize("command", ["view", "report", "verify", "replay", "log"])
@pytest.mark.parametrize("source", ["game.db", "game.jsonl"])
def test_a_log_of_a_game_that_is_not_installed_says_which(command, source, installed, here):
    with played("game.db", "harvest", turns=1) as campaign:
        campaign.export("game.jsonl", "gm")
    installed()
    assert "'harvest', and that game is not installed" in letopis(command, source, code=1).err


def test_an_unknown_game_is_refused_with_the_list_of_those_installed():
    assert "harvest" in letopis("init", "chess", code=2).err


@pytest.mark.parametrize(
    ("name", "module", "cause"),
    [("lost", "no_such_module", "no_such_module"), ("misnamed", "letopis_harvest", "that of the entry point")],
)
def test_a_package_that_does_not_load_is_named_and_harms_no_other_game(name, module, cause, installed):
    installed(**{name: module})
    assert cause in letopis("init", name, code=1).err
    assert "nations" in letopis("init", "nations").out


def test_our_own_games_never_look_for_packages(here):
    script = """
from letopis.domain import games
from letopis.replay import Campaign
campaign = Campaign.create("game.db", {"game": "nations", "countries": [{"id": "a"}]})
campaign.resolve(force=True), campaign.report("a"), campaign.replay()
print(games._installed.cache_info().misses)
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.strip() == b"0"
