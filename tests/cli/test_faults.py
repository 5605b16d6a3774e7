"""Real processes and real files."""

import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from letopis.store import sqlite
from support import faults
from support.command import COMMAND, file, letopis, spawn

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and pipes")


def fails_plainly(process, words):
    _, err = process.communicate()
    assert (process.returncode, err.count("\n")) == (1, 1), err
    assert words in err


def test_a_killed_step_is_whole_or_absent(here):
    assert faults.kill_at_random(here, 8).total() == 8


def test_sixteen_submit_while_two_resolve(here):
    accepted, resolved = faults.race(here, 1)
    assert accepted and resolved == 1


@posix
@pytest.mark.parametrize(
    "command", ["submit game.db peru big.json", "export game.db log --as gm", "import game.db new.db"]
)
def test_a_full_disk_changes_nothing(game, command):
    import resource

    file("big.json", [{"order": "say", "text": "word " * 50_000}])
    file("log", "an earlier export")
    before = {path.name: path.read_bytes() for path in Path().iterdir()}
    limit = len(before[game]) if command.startswith("submit") else 20_000
    process = spawn(*command.split(), preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)))
    fails_plainly(process, "disk is full")
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == before


def test_a_read_only_campaign_is_read_but_not_written(game, monkeypatch):
    # Root may write to any file, so the file is opened as SQLite would open a read-only one.
    connect = sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda database, **options: connect(database.replace("=rw", "=ro"), **options)
    )
    letopis("view", game)
    assert "read-only" in letopis("resolve", game, "--force", code=1).err


def test_a_locked_campaign_says_so(game, monkeypatch):
    monkeypatch.setattr(sqlite, "WAIT_SECONDS", 0.05)
    with closing(sqlite3.connect(game, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "locked" in letopis("resolve", game, "--force", code=1).err
    letopis("resolve", game, "--force")


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: data[:4096] + b"\xff" * (len(data) - 4096)]
)
def test_a_damaged_campaign_says_so(game, damage):
    file(game, damaged := damage(Path(game).read_bytes()))
    for command in (["status"], ["view"], ["resolve", "--force"], ["verify"]):
        assert "damaged" in letopis(command[0], game, *command[1:], code=1).err
    assert Path(game).read_bytes() == damaged


@posix
@pytest.mark.parametrize("command", ["log game.db --as gm", "export game.db - --as gm"])
def test_a_closed_pipe_says_so(game, command):
    reader, writer = os.pipe()
    os.close(reader)
    fails_plainly(spawn(*command.split(), stdout=writer), "closed")
    os.close(writer)


def test_an_export_never_replaces_a_campaign(game):
    letopis("import", game, "other.db")
    for target in (game, "other.db"):
        assert "never overwritten" in letopis("export", game, target, code=1).err
        letopis("verify", target)


def test_a_campaign_at_rest_is_one_file(game):
    letopis("resolve", game, "--force")
    assert list(Path().iterdir()) == [Path(game)]


def test_pipes_carry_russian_whatever_the_locale(game):
    def run(*arguments, given=b""):
        plain = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
        return subprocess.run([*COMMAND, *arguments], input=given, env=plain, capture_output=True, check=True).stdout

    assert "Мексика" in run("submit", game, "mexico", "-", given="наука 5".encode("cp1251")).decode()
    assert "Мексика" in run("view", "-", given=run("export", game, "-")).decode()
