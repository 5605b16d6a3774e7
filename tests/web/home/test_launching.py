"""The command, the launchers that run it, and the zip for Windows."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

from support.command import COMMAND
from support.launching import launched

ROOT = Path(__file__).parents[3]


def play_a_turn(link):
    with httpx.Client(base_url=link.partition("/home/")[0], trust_env=False, follow_redirects=True, timeout=120) as web:
        game = web.post(f"{link}/new?lang=ru", data={"start": "nations"}).url
        invitation = re.search(r"/join/[\w-]+", web.post(game, data={"do": "invite", "limit": 2}).text)[0]
        seat = web.post(invitation, data={"name": "Перу", "perk": "spy"}).url.path
        web.post(game, data={"do": "admit 0"})
        desk = re.search(r'id="desk"[^>]*href="(/s/[\w-]+)', web.post(game, data={"do": "start"}).text)[1]
        assert web.post(f"{seat}/sheet", content="медицина 5 млн\nзаявление: Мир всем").json()["accepted"]
        web.post(f"{desk}/resolve", params={"fingerprint": web.get(f"{desk}/status").json()["fingerprint"]})
        assert "Мир всем" in web.get(f"{seat}/page/report").text
        assert "Сейчас их 2" in web.get(game).text
        assert web.get(f"{game.copy_with(query=None)}/download?what=zip").content.startswith(b"PK")


def test_it_keeps_games_in_the_users_data_folder_and_a_second_start_finds_the_first(tmp_path):
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" >> {tmp_path}/opened\n')
    browser.chmod(0o700)
    env = os.environ | {"HOME": str(tmp_path), "XDG_DATA_HOME": "", "BROWSER": str(browser)}
    with launched(*COMMAND, "home", "--port", "0", "--no-browser", env=env) as link:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/home/[\w-]{32}", link)
        play_a_turn(link)
        second = subprocess.run([*COMMAND, "home"], env=env, capture_output=True, encoding="utf-8", check=True)
    assert second.stdout.splitlines()[0] == link and "already running" in second.stdout
    assert (tmp_path / "opened").read_text() == f"{link}\n"
    assert [file.parent.name for file in tmp_path.rglob("natsii.db")] == ["Letopis"]
    with launched(*COMMAND, "home", "--no-browser", env=env) as again:
        assert again == link


def test_run_py_with_no_arguments_opens_the_home_page(monkeypatch):
    main, calls = runpy.run_path(str(ROOT / "run.py"))["main"], []
    monkeypatch.setitem(main.__globals__, "install", lambda extras: None)
    monkeypatch.setattr(subprocess, "call", calls.append)
    main([])
    assert calls[0][-2:] == ["letopis.cli", "home"]


@pytest.mark.parametrize("launcher", ["Letopis.sh", "Letopis.command"])
def test_a_launcher_runs_from_any_folder_and_says_when_there_is_no_python(tmp_path, launcher):
    (folder := tmp_path / "мои игры").mkdir()
    for name in ("Letopis.sh", "Letopis.command"):
        shutil.copy(ROOT / name, folder)
    (folder / "run.py").write_text("import sys; print(sys.argv[1:])")
    (path := tmp_path / "bin").mkdir()
    for tool in ("sh", "dirname"):
        (path / tool).symlink_to(shutil.which(tool))
    options = {"env": {"PATH": str(path)}, "stdin": subprocess.DEVNULL, "capture_output": True, "encoding": "utf-8"}
    assert "Нужен Python 3.11" in subprocess.run([folder / launcher], **options).stderr
    (path / "python3.11").symlink_to(sys.executable)
    assert subprocess.run([folder / launcher], **options).stdout == "['home']\n"


@pytest.mark.skipif(not os.environ.get("LETOPIS_TEST_ZIP"), reason="LETOPIS_TEST_ZIP names no zip from .ci/windows-zip")
def test_a_turn_is_played_from_the_zip_under_wine(tmp_path):
    with zipfile.ZipFile(os.environ["LETOPIS_TEST_ZIP"]) as archive:
        archive.extractall(folder := tmp_path / "Мои загрузки")
    command = (ROOT / ".ci/wine", "cmd", "/c", "Letopis.bat", "games", "--port", "0", "--no-browser")
    with launched(*command, cwd=folder / "Letopis") as link:
        play_a_turn(link)
