"""The `serve` command."""

import re
import signal
import socket
import subprocess
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import httpx
import pytest

from letopis.web import server
from support.command import data, letopis, spawn


def test_it_says_where_it_is_and_never_prints_a_link(campaign):
    game = campaign()
    links = data("links", game)
    with spawn("serve", game, "--port", 0) as process:
        try:
            site = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
            assert "letopis links" in process.stdout.readline()
            with httpx.Client(base_url=site, trust_env=False, timeout=60) as client:
                upgrade = {"Connection": "Upgrade", "Upgrade": "websocket"}
                for link in links.values():
                    assert client.get(link).is_success
                    assert client.get(f"{link}/nothing", headers=upgrade).status_code == 404
                    assert client.post(f"{link}/sheet", content=b"\xff\0\0\0").is_client_error
        finally:
            process.send_signal(signal.SIGINT)
        output = process.stdout.read() + process.stderr.read()
    assert process.returncode == 0
    assert "Traceback" not in output and "HTTPS" not in output
    assert not any(link[3:] in output for link in links.values())


def test_what_cannot_be_served_is_told_in_a_sentence(campaign, tmp_path):
    game = campaign()
    assert "missing.db" in letopis("serve", game, tmp_path / "missing.db", "--port", 0, code=1).err
    assert "the same campaign" in letopis("serve", game, game, "--port", 0, code=2).err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "занят" in letopis("serve", game, "--port", taken.getsockname()[1], "--lang", "ru", code=1).err


@pytest.mark.parametrize(("host", "warned"), [("127.0.0.1", False), ("::1", False), ("0.0.0.0", True)])
def test_an_address_that_others_can_reach_gets_a_warning(campaign, monkeypatch, host, warned):
    monkeypatch.setattr(server, "listen", lambda *address: nullcontext(SimpleNamespace(getsockname=lambda: address)))
    monkeypatch.setattr(server.uvicorn.Server, "run", lambda *_: None)
    assert ("HTTPS" in letopis("serve", campaign(), "--host", host).err) == warned


def test_importing_the_package_does_not_import_the_framework():
    probe = "import sys, letopis.web; print('fastapi' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "False\n"
