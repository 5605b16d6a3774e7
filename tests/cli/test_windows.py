"""What Windows and its PowerShell do differently. These run everywhere, and under Wine."""

import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

from letopis.replay import Campaign, Refused, simulation
from support.command import data, file, letopis
from support.specimens import SPECIMENS


def test_a_country_with_a_devices_name_gets_a_folder_and_can_send_a_file(here):
    ids = ["con", "com1", "congo"]
    Campaign.create("game.db", {"game": "nations", "countries": [{"id": id} for id in ids]}).close()
    assert "no folder called com1, con," in letopis("publish", "game.db", "out").out
    assert {path.name for path in Path("out").iterdir()} == {"_com1", "_con", "congo", "gm", "public"}
    assert data("view", "out/_con/extract.jsonl", "--as", "con")["countries"]["con"]["treasury"]
    file("inbox/_con.txt", "army 5")
    assert data("submit", "game.db", "--dir", "inbox")["sheets"][0]["country"] == "con"


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows limits the number of processes")
def test_more_jobs_than_windows_can_wait_for(here, monkeypatch):
    def threads(jobs, context):
        """The real pool judges the number, but so many Pythons would take minutes to start."""
        ProcessPoolExecutor(jobs, context).shutdown()
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(simulation, "ProcessPoolExecutor", threads)
    setup = file("setup.json", SPECIMENS["nations"].setup)
    assert data("simulate", setup, "--games", 62, "--turns", 1, "--jobs", 100)["games"] == 62


def test_a_setup_that_powershell_garbled_is_refused_with_a_remedy_that_works(here):
    garbled = letopis("init", "nations", "--lang", "ru").out.encode().decode("cp866")
    file("garbled.toml", garbled.encode("utf-16"))
    assert "`--out ФАЙЛ` вместо `>`" in letopis("new", "game.db", "garbled.toml", code=3).err
    with pytest.raises(Refused, match="garbled"):
        Campaign.create("game.db", garbled)
    assert not Path("game.db").exists()
    letopis("init", "nations", "--lang", "ru", "--out", "setup.toml")
    assert "Нации: открыт ход 1" in letopis("new", "game.db", "setup.toml").out
