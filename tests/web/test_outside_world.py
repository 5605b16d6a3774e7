"""The site among things that it does not control: dead stores, slow downloads, monitors and telemetry."""

import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from letopis.replay import Campaign, StoreError
from letopis.replay.front import Text
from letopis.web import api
from letopis.web.app import THREADS
from letopis.web.pages import desk, orders, turns
from support.postgres import administer, campaign_url, database


@pytest.mark.parametrize("route", ["", "/status", "/export", "/page/orders"])
def test_head_is_get_without_the_body(site, route):
    head, get = site.client.head(site.links["mexico"] + route), site.get("mexico", route)
    assert (head.status_code, head.content) == (200, b"")
    assert {**head.headers, "date": ""} == {**get.headers, "date": ""}


def test_head_changes_nothing_and_finds_the_front_page(site):
    assert site.client.head(site.links["gm"] + "/resolve?force=true").status_code == 405
    assert [site.client.head(path).status_code for path in ("/", "/static/table.css", "/s/no")] == [200, 200, 404]


def test_telemetry_is_told_of_no_link(campaign, serve, monkeypatch):
    trace = pytest.importorskip("opentelemetry.trace", reason="this FastAPI has no telemetry")
    spans = []

    class Recording(trace.NoOpTracer, trace.TracerProvider):
        def get_tracer(self, *_, **__):
            return self

        def start_span(self, name, *_, **details):
            spans.append((name, details))
            return super().start_span(name)

    monkeypatch.setattr(trace, "get_tracer_provider", Recording)
    assert serve(campaign())[0].get("mexico", "/view").is_success
    assert spans == []


def test_an_export_arrives_while_it_is_still_being_read(site, monkeypatch):
    arrived, lines, whole = threading.Event(), Campaign.lines, b"".join(site.log())

    def held_back(table, viewer):
        *first, trailer = lines(table, viewer)
        yield from first
        assert arrived.wait(30)
        yield trailer

    monkeypatch.setattr(api, "PIECE_BYTES", 500)
    monkeypatch.setattr(Campaign, "lines", held_back)
    with site.client.stream("GET", site.links["gm"] + "/export") as response:
        pieces = [(piece, arrived.set())[0] for piece in response.iter_bytes()]
    assert b"".join(pieces) == whole


def test_an_export_that_fails_midway_does_not_pass_for_a_whole_one(site, monkeypatch, caplog):
    def failing(table, viewer):
        yield from [b"{}\n" * api.PIECE_BYTES] * 2
        raise StoreError(Text("the disk failed", "")())

    monkeypatch.setattr(Campaign, "lines", failing)
    with pytest.raises(httpx.RemoteProtocolError):
        site.get("gm", "/export")
    assert "the disk failed" in caplog.text and site.links["gm"] not in caplog.text


def test_a_silent_store_holds_up_no_other_campaign(campaign, serve, monkeypatch):
    silent, sound = serve(campaign(title="Silent"), campaign(title="Sound"))
    chronicle, opened, back = f"/c/{silent.ask('status')['campaign']}", Campaign.open, threading.Event()
    arrivals = threading.Semaphore(0)

    def open_slowly(address, language=None):
        if address == silent.address:
            assert back.wait(60)
        return opened(address, language)

    monkeypatch.setattr(Campaign, "open", open_slowly)
    sent = {"trace": lambda event, _: event.endswith("send_request_body.complete") and arrivals.release()}
    with ThreadPoolExecutor(4 * THREADS) as players:
        paths = [silent.links["mexico"], chronicle] * 2 * THREADS
        waiting = [players.submit(silent.client.get, path, extensions=sent) for path in paths]
        try:
            assert all(arrivals.acquire(timeout=30) for _ in paths)
            assert sound.get("mexico").is_success and sound.post("china", "/sheet", "army 5").is_success
            front = sound.client.get("/").text
            assert "Sound" in front and "Silent" not in front
            assert not any(request.done() for request in waiting)
        finally:
            back.set()


def test_a_dead_postgresql_shuts_only_its_own_campaign(campaign, serve):
    with database() as name:
        Campaign.import_log(campaign(title="Dead"), url := campaign_url(dbname=name)).close()
        dead, sound = serve(url, campaign(title="Sound"))
        administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        administer(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")
        assert (sound.get("mexico").status_code, dead.get("mexico").status_code) == (200, 503)
        front = sound.client.get("/").text
        assert "Sound" in front and "Dead" not in front
        administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert dead.get("mexico").status_code == 200


@pytest.mark.parametrize("sheet", [None, "army 5"])
def test_no_page_breaks_on_a_country_whose_joining_was_rolled_back(campaign, serve, sheet):
    with Campaign.open(address := campaign()) as table:
        table.submit("gm", 'Join "Peru" (peru): a new player')
        table.resolve(force=True)
        (site,) = serve(address)
        if sheet:
            table.submit("peru", sheet, by_player=True)
        send = site.form("gm", "/page/orders", who="peru")
        table.rollback(1, "too soon")
    page = site.get("gm", "/page/orders", who="peru")
    assert page.status_code == 404 and "there is no country peru" in page.json()["error"]
    assert (send(sheet="army 6").status_code, site.get("peru").status_code) == (409, 404)
    for route in (route for part in (api, desk, orders, turns) for route in part.router.routes):
        query = {"who": "peru", "as": "peru", "path": "countries.peru.treasury", "fingerprint": site.fingerprint()}
        if "GET" in route.methods:
            assert site.get("gm", route.path, **query).status_code < 500, route.path
