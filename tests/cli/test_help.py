import re

import typer.main

from letopis.cli.app import _app
from letopis.cli.help import sentences
from letopis.cli.russian import SENTENCES
from support.command import letopis


def test_every_sentence_of_the_help_has_its_russian():
    """Add what is missing to cli/russian.py."""
    places = sentences(typer.main.get_command(_app("")))
    english = {" ".join(getattr(holder, name).split()) for holder, name in places}
    assert english == {sentence.en for sentence in SENTENCES}


def test_help_speaks_russian_when_asked_and_english_afterwards(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    assert "Считает ходы" in letopis("--help", "--lang", "ru").out
    russian = letopis("rollback", "--lang=ru", "--help").out
    assert "Откатить ход" in russian and not re.search("Usage|Options|required|Show", russian)
    assert "Options" in letopis("rollback", "--help").out


def test_help_follows_a_russian_system(monkeypatch):
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    assert "Посчитать открытый ход" in letopis("resolve", "--help").out
    assert "Resolve the open turn" in letopis("resolve", "--help", "--lang", "en").out
