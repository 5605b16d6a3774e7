"""Campaigns' files on network shares, out of reach, or damaged."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from letopis.store.files import sqlite_uri
from support.command import data, file, letopis
from support.specimens import played


@pytest.fixture
def game(here):
    played("game.db", turns=1).close()
    return Path("game.db")


def test_a_share_is_named_to_sqlite_with_no_host():
    assert sqlite_uri(PureWindowsPath(r"\\nas\games\a #1.db")) == "file:////nas/games/a%20%231.db"
    assert sqlite_uri(PureWindowsPath(r"C:\games\a.db")) == "file:///C:/games/a.db"


def test_a_path_that_begins_with_two_slashes_is_a_campaign_like_any_other(game):
    path = f"/{game.absolute()}" if os.name == "posix" else rf"\\?\{game.absolute()}"
    assert data("resolve", path, "--force")["turn"] == 2
    assert "never overwritten" in letopis("export", game, path, code=1).err
    assert data("fork", path, path.replace("game.db", "copy.db"))["turn"] == 3


def test_a_file_that_could_not_be_checked_is_not_overwritten(game, monkeypatch):
    letopis("import", game, "other.db")
    before, connect = Path("other.db").read_bytes(), sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda database, **more: connect(database.replace("other", "gone/x"), **more)
    )
    for command in (["export", game, "other.db"], ["status", "other.db"]):
        assert "other.db could not be opened" in letopis(*command, code=1).err
    assert Path("other.db").read_bytes() == before


def test_a_campaign_whose_header_is_damaged_is_not_overwritten(game):
    file("other.db", damaged := bytes(16) + game.read_bytes()[16:])
    assert "never overwritten" in letopis("export", game, "other.db", code=1).err
    assert "is damaged" in letopis("status", "other.db", code=1).err
    assert Path("other.db").read_bytes() == damaged


@pytest.mark.parametrize("kept", [0, 100, 4_092])
def test_a_file_that_is_zeros_from_its_head_table_on_is_damaged(game, kept):
    with closing(sqlite3.connect(game)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'head'").fetchone()
    whole = game.read_bytes()
    file(game, whole[: (page - 1) * 4_096 + kept].ljust(len(whole), b"\0"))
    for command in ("status", "view", "resolve", "verify"):
        assert "game.db is damaged" in letopis(command, game, code=1).err


def test_a_campaign_is_played_on_a_network_share(game):
    if not (share := os.environ.get("LETOPIS_TEST_SHARE")):
        pytest.skip("LETOPIS_TEST_SHARE names no empty folder on a network share")
    letopis("import", game, shared := Path(share, "зима #1.db"))
    assert data("resolve", shared, "--force")["turn"] == 2
    assert "never overwritten" in letopis("export", game, shared, code=1).err
    assert data("verify", shared)["intact"]
