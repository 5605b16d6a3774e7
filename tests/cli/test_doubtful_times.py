"""A script is warned of a doubtful time, and a person at a terminal is asked."""

import io

import pytest

from letopis.cli import asking
from support.command import data, file, letopis


def doubtful(game):
    return {
        "has already passed": ("deadline", game, "2001-01-01 10:00"),
        "has not come yet": ("submit", game, "mexico", file("sheet.txt", "pass"), "--sent-at", "2090-01-01 10:00"),
    }.items()


def test_a_script_finds_the_warning_in_the_answer(game):
    for warning, command in doubtful(game):
        assert warning in data(*command)["warnings"][0]
        assert warning in letopis(*command).out
    assert data("deadline", game, "2090-01-01 10:00")["warnings"] == []


@pytest.mark.parametrize(("answer", "code"), [("Да\n", 0), ("y\n", 0), ("\n", 3), ("нет\n", 3), ("", 3)])
def test_a_person_is_asked_first(game, monkeypatch, answer, code):
    monkeypatch.setattr(asking, "is_watched", lambda: True)
    for warning, command in doubtful(game):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        before = data("status", game)
        asked = letopis(*command, code=code).err
        assert warning in asked and "Go on? [y/N]" in asked
        assert (data("status", game) == before) == bool(code)
