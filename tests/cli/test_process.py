"""A command's process imports only what it needs, and loses nothing by leaving quickly."""

import subprocess
import sys

import pytest

from letopis.replay import Campaign
from support.cases import load
from support.command import data, file, spawn
from support.messages import SHEETS

UNNEEDED = (
    "babel",
    "email",
    "fastapi",
    "html",
    "importlib.metadata",
    "lark",
    "logging",
    "pymorphy3",
    "rich",
    "zipfile",
)


@pytest.mark.parametrize("sheet", ['[{"order": "say", "text": "Peace"}]', "Statement: Peace", "Заявление: Мир"])
def test_a_tidy_sheet_loads_no_heavy_library(game, sheet):
    country = next(iter(data("view", game)["countries"]))
    command = [sys.executable, "-X", "importtime", "-m", "letopis.cli", "submit", game, country, file("sheet", sheet)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "letopis.campaign.commands.submitting" in imported
    assert not imported.intersection(UNNEEDED)


def test_an_ordinal_needs_no_dictionary(here):
    campaign = "planets.db"
    Campaign.create(campaign, load(SHEETS / "planets-ru.json")["setup"]).close()
    sheet = file("sheet", "Построить завод лёгкой промышленности 1-го уровня на Марсе")
    command = [sys.executable, "-X", "importtime", "-m", "letopis.cli", "check", campaign, "empire", sheet]
    assert "pymorphy3" not in subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr


def test_what_was_printed_last_arrives_and_so_does_the_exit_code(game, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    version, refusal = spawn("--version"), spawn("view", game, "--turn", 99)
    assert version.communicate()[0].startswith("letopis ") and version.returncode == 0
    assert "there is no turn 99" in refusal.communicate()[1] and refusal.returncode == 3
