"""A player's link has limits and a share of the workers, so that it cannot stall the rest."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from letopis.campaign.inputs import allowance
from letopis.replay import Campaign
from letopis.web import shares
from letopis.web.app import THREADS
from letopis.web.limits import USUAL


def statements(count, letters=1):
    return json.dumps([{"order": "say", "text": "x" * letters}] * count)


def problem(response):
    return response.status_code, response.json()["problems"][0]["message"]


def test_a_long_sheet_is_refused_from_a_player_but_not_from_the_gm(site):
    sheet = statements(1, USUAL.text)
    refused = site.post("china", "/sheet", sheet)
    assert refused.status_code == 413 and "at most 200,000 bytes" in refused.json()["error"]
    page = site.form("china", "/page/orders")(sheet=sheet)
    assert page.status_code == 413 and "ask the GM to enter it" in page.text and "x" * USUAL.text in page.text
    assert site.post("gm", "/sheet", sheet, who="china").status_code == 200


def test_the_limits_hold_for_all_the_pieces_together(campaign, serve):
    (site,) = serve(campaign(), text=1_000, orders=3)
    assert site.post("china", "/sheet", statements(2, 300)).status_code == 200
    code, message = problem(site.post("china", "/sheet", statements(1, 600), add=True))
    assert code == 422 and "at most 1,000 bytes" in message
    assert "at most 3 orders" in problem(site.post("china", "/check", statements(2), add=True))[1]
    assert len(site.post("china", "/sheet", statements(1), add=True).json()["orders"]) == 3


@pytest.mark.parametrize("add", [False, True])
def test_a_link_cannot_fill_the_turn_with_replaced_sheets(campaign, serve, monkeypatch, add):
    monkeypatch.setattr(allowance, "LONGEST_SHEETS", 2)
    (site,) = serve(campaign(), text=1_000)
    sizes = [800, 1, 1, 1] if add else [800] * 4
    answers = [site.post("china", "/sheet", statements(1, size), add=add) for size in sizes]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 422]
    assert "its last sheet stands" in problem(answers[-1])[1]
    site.ask("resolve", force=True)
    assert site.post("china", "/sheet", statements(1, 900)).status_code == 200


def test_too_many_requests_are_told_when_to_come_back(campaign, serve, monkeypatch):
    now = [0]
    monkeypatch.setattr(shares, "monotonic", lambda: now[0])
    (site,) = serve(campaign(language="ru"), requests=3)
    assert [site.get("china", "/status").status_code for _ in range(3)] == [200] * 3
    now[0] = 18
    refused = site.post("china", "/sheet", "пас")
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "42")
    assert "повторите через 42 с" in refused.json()["error"] and refused.headers["Cache-Control"] == "no-store"
    assert site.ask("status")["in"] == []
    for other in ["mexico", *["gm", "public"] * 4]:
        assert site.get(other, "/status").status_code == 200
    now[0] = 60
    assert site.get("china", "/status").status_code == 200


def test_checking_as_one_types_stays_far_below_the_limit():
    script = (Path(shares.__file__).parent / "static/table.js").read_text(encoding="utf-8")
    pause = int(script.partition("const PAUSE_MS = ")[2].partition(";")[0])
    assert 3 * 60_000 / pause < USUAL.requests


@pytest.fixture
def slow_checks(monkeypatch):
    """Each check waits until the test lets them all go."""
    begun, done, check = threading.Semaphore(0), threading.Event(), Campaign.check

    def slowly(*given, **options):
        begun.release()
        done.wait(30)
        return check(*given, **options)

    monkeypatch.setattr(Campaign, "check", slowly)
    yield begun, done
    done.set()


def test_one_links_requests_leave_workers_for_the_others(site, slow_checks):
    begun, done = slow_checks
    with ThreadPoolExecutor(THREADS) as player:
        checks = [player.submit(site.post, "china", "/check", "pass") for _ in range(THREADS)]
        assert begun.acquire(timeout=30)
        assert site.get("mexico", "/page/orders").status_code == 200
        assert not begun.acquire(blocking=False)
        done.set()
        assert [check.result().status_code for check in checks] == [200] * THREADS


def test_a_request_does_not_wait_for_ever(site, slow_checks, monkeypatch):
    begun, done = slow_checks
    monkeypatch.setattr(shares, "PATIENCE", 0.05)
    with ThreadPoolExecutor(1) as player:
        player.submit(site.post, "china", "/check", "pass")
        assert begun.acquire(timeout=30)
        assert site.get("china", "/status").headers["Retry-After"] == "1"
        done.set()


def test_an_upload_that_hangs_does_not_shut_its_own_player_out(site):
    with socket.create_connection((site.client.base_url.host, site.client.base_url.port)) as phone:
        phone.sendall(f"POST {site.links['china']}/sheet HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\npa".encode())
        assert [site.get("china", "/status").status_code for _ in range(3)] == [200] * 3
