"""What a bot can do."""

import json
import socket

import pytest

from letopis.domain.core import limits
from letopis.replay import Campaign
from letopis.web import api
from support.command import letopis


def test_view_is_byte_for_byte_what_the_command_prints(site):
    site.ask("resolve", force=True)
    for who in site.links:
        printed = letopis("view", site.address, "--as", who, "--format", "json").out
        assert site.get(who, "/view").text == printed
        assert site.get(who, "/view", turn=0).json() == site.ask("view", who, 0)


@pytest.mark.parametrize(
    "body",
    [
        "заявление: мир да любовь".encode(),
        "заявление: мир да любовь".encode("cp1251"),
        "заявление: мир да любовь".encode("utf-16"),
        json.dumps([{"order": "say", "text": "мир да любовь"}]).encode(),
    ],
    ids=["utf-8", "cp1251", "utf-16", "json"],
)
def test_a_sheet_is_the_raw_body(site, body):
    for kind in (None, "application/json", "application/x-www-form-urlencoded", "multipart/form-data"):
        receipt = site.post("mexico", "/sheet", body, headers=kind and {"Content-Type": kind}).json()
        assert [order["text"] for order in receipt["orders"]] == ["мир да любовь"]
        assert receipt["entered_by"] == "mexico"
        assert site.ask("status")["receipts"] == {"mexico": receipt["code"]}


def test_a_refused_sheet_gets_the_verdict_that_check_gives(site):
    before, sheet = site.log(), "industry 1m\ngive China 999 billion"
    refused, checked = site.post("mexico", "/sheet", sheet), site.post("mexico", "/check", sheet)
    assert (refused.status_code, checked.status_code) == (422, 200)
    assert refused.json() == checked.json()
    assert not refused.json()["accepted"]
    assert site.post("mexico", "/sheet", b"\0\0\0\xff\x01").status_code == 422
    assert site.log() == before


def test_a_sheet_may_be_just_as_long_as_the_limit(campaign, serve):
    (site,) = serve(campaign(), text=1_000_000)
    longest = b"[" + b" " * (limits.FILE_BYTES - 2) + b"]"
    assert site.post("mexico", "/sheet", longest).status_code == 200
    assert site.post("china", "/sheet", longest + b" ").status_code == 413
    assert site.post("china", "/sheet", iter([longest, b" "])).status_code == 413
    assert site.form("china", "/page/orders")(sheet="я" * (limits.FILE_BYTES // 2 + 1)).status_code == 413
    assert site.ask("status")["in"] == ["mexico"]


@pytest.mark.parametrize("path", ["/sheet", "/check", "/page/orders"])
def test_a_huge_body_is_refused_before_it_is_sent(site, path):
    with socket.create_connection(("127.0.0.1", site.client.base_url.port), timeout=30) as line:
        line.sendall(
            f"POST {site.links['mexico']}{path} HTTP/1.1\r\nHost: x\r\nContent-Length: {10**12}\r\n\r\n".encode()
        )
        assert line.recv(12) == b"HTTP/1.1 413"


def test_a_sheet_for_another_turn_is_refused(site):
    site.ask("resolve", force=True)
    assert site.post("mexico", "/sheet", "industry 1m", turn=1).status_code == 409
    assert site.ask("status")["in"] == []
    assert site.post("mexico", "/sheet", "industry 1m", turn=2).json()["turn"] == 2


def test_the_gm_enters_a_sheet_and_the_receipt_says_so_without_showing_it(site):
    assert site.post("gm", "/sheet", "industry 1m").status_code == 400
    entered = site.post("gm", "/sheet", "industry 1234567", who="Mexico").json()
    own = site.get("mexico", "/sheet").json()
    assert (own["entered_by"], own["code"], own["orders"]) == ("gm", entered["code"], None)
    assert site.get("gm", "/sheet", who="mexico").json()["orders"] == entered["orders"]
    for shown in (site.get("mexico").text, site.get("mexico", "/sheet", format="text").text):
        assert "entered by the GM" in shown
        assert "1234567" not in shown.replace(",", "")


def test_a_sheet_that_was_added_to_comes_back_whole(site):
    site.post("mexico", "/sheet", "industry 1m")
    site.post("mexico", "/sheet", "embargo China", add=True)
    assert len(site.get("mexico", "/sheet").json()["orders"]) == 2
    assert "industry 1,000,000\nEmbargo China</textarea>" in site.get("mexico").text


def test_after_the_deadline_only_the_gm_can_enter_a_sheet(site):
    assert site.post("gm", "/deadline", time="2001-02-03T04:05+03:00", fingerprint=site.fingerprint()).is_success
    assert site.get("public", "/status").json()["deadline"].startswith("2001-02-03T01:05")
    assert "deadline" in site.post("mexico", "/sheet", "industry 1m").json()["problems"][0]["message"]
    assert site.form("mexico", "/page/orders")(sheet="industry 1m").status_code == 422
    assert site.post("gm", "/sheet", "industry 1m", who="china").is_success
    assert site.ask("status")["in"] == ["china"]
    site.post("gm", "/deadline", time="", fingerprint=site.fingerprint())
    assert site.post("mexico", "/sheet", "industry 1m").is_success


def test_a_bot_can_run_a_dispute(site):
    def step(route, **query):
        answer = site.post("gm", route, fingerprint=site.get("gm", "/status").json()["fingerprint"], **query)
        assert answer.is_success, answer.text
        return answer.json()

    site.post("mexico", "/sheet", "industry 1m")
    assert site.post("gm", "/resolve", fingerprint=site.fingerprint()).status_code == 409
    before = site.log()
    assert step("/resolve", force=True, dry_run=True)["view"]["turn"] == 1
    assert site.log() == before
    step("/resolve", force=True)
    assert site.get("mexico", "/report", format="bbcode").json()["posts"] == site.ask("posts", "bbcode", "mexico")
    assert site.get("mexico", "/explain", path="countries.mexico.treasury").json()["changes"]
    step("/rollback", turn=1, reason="a wrong paste")
    wrong = site.post("gm", "/sheet", "industry 3m", who="mexico").json()["code"]
    step("/retract", who="mexico", receipt=wrong, reason="wrong again")
    site.post("mexico", "/sheet", "industry 2m")
    step("/redo")
    assert "countries.mexico.treasury" in [figure["path"] for figure in site.get("mexico", "/diff").json()["figures"]]
    assert step("/reveal")["turns"] == [1]


def test_the_extract_verifies(site, tmp_path):
    site.ask("resolve", force=True)
    (tmp_path / "extract.jsonl").write_bytes(site.get("mexico", "/export").content)
    assert site.get("mexico", "/export").content == b"".join(site.ask("lines", "mexico"))
    letopis("verify", tmp_path / "extract.jsonl", "--fingerprint", site.fingerprint())


@pytest.mark.parametrize(
    ("route", "query", "code"),
    [
        ("/view", {"turn": 7}, 404),
        ("/view", {"turn": "x"}, 400),
        ("/diff", {"turn": 10**30}, 400),
        ("/report", {"format": "pdf"}, 400),
        ("/explain", {}, 400),
        ("/sheet", {}, 404),
        ("/check", {}, 405),
        ("/nothing", {}, 404),
    ],
)
def test_an_error_is_a_sentence_in_the_language_asked_for(site, route, query, code):
    english, russian = (site.get("mexico", route, lang=language, **query) for language in ("en", "ru"))
    assert english.status_code == russian.status_code == code
    assert english.json()["error"].isascii()
    assert not russian.json()["error"].isascii()


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_description_and_its_page_have_every_route(site, language):
    schema, page = site.get("public", "/openapi.json", lang=language), site.get("public", "/docs", lang=language)
    assert site.links["public"] not in schema.text
    for route in api.router.routes:
        (method,) = route.methods
        assert schema.json()["paths"][route.path][method.lower()]["summary"].isascii() == (language == "en")
        assert f"{method} {route.path}" in page.text
    assert "://" not in page.text


def test_a_fork_is_marked_on_every_page(campaign, serve, tmp_path):
    Campaign.fork(campaign(), tmp_path / "fork.db").close()
    (site,) = serve(str(tmp_path / "fork.db"))
    pages = ["", "/page/report", "/page/figures", "/page/charts", "/page/changes", "/docs"]
    assert all("WHAT-IF" in site.get(who, page).text for who in site.links for page in pages)
    assert "WHAT-IF" in site.client.get("/").text
