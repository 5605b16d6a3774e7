"""Closing a turn on the site. A form can name no file and no address."""

import json

from support.browser import PHONE
from support.relay import BEACON, relay, wait_for


def test_the_gm_closes_posts_pastes_the_round_and_resolves(site, visit):
    site.post("mexico", "/sheet", "industry 1m")
    page = visit(site.url("gm"), viewport=PHONE)
    page.get_by_text("Close the turn: dice that nobody knew").click()
    page.fill("#close [name=minutes]", "0,001")
    page.check("#close [name=force]")
    page.get_by_text("Another beacon").click()
    page.fill("[name=chain]", json.dumps(BEACON.info))
    page.get_by_role("button", name="Close turn 1").click()
    post, closed = page.input_value("#closing-post"), site.ask("status")["closed"]
    assert closed["fingerprint"] in post and closed["address"] in post
    assert "closed" in site.post("china", "/sheet", "industry 1m").json()["problems"][0]["message"]
    wait_for(closed)
    page.get_by_role("button", name="Resolve turn 1").click()
    assert "could not be had" in page.inner_text("#problem") and "--beacon" not in page.inner_text("#problem")
    page.fill("[name=beacon]", json.dumps(BEACON.round(closed["round"])))
    page.get_by_role("button", name="Preview").click()
    assert "a trial" in page.inner_text("#outcome")
    page.get_by_role("button", name="Resolve turn 1").click()
    assert "Resolved" in page.inner_text("#outcome")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_neither_a_form_nor_the_api_reads_a_file_or_fetches_an_address(site, tmp_path, monkeypatch):
    (chain := tmp_path / "chain.json").write_text(json.dumps(BEACON.info))
    asked = {"fingerprint": site.fingerprint(), "force": True, "minutes": 0}
    assert site.post("gm", "/close", chain=str(chain), **asked).status_code in (400, 409)
    assert site.form("gm", "/page/desk")(do="close", force="on", chain=str(chain)).status_code in (400, 409)
    wait_for(closed := site.post("gm", "/close", chain=chain.read_text(), **asked).json())
    (saved := tmp_path / "round.json").write_text(json.dumps(BEACON.round(closed["round"])))
    with relay() as server:
        for beacon in (str(saved), saved.as_uri(), server.url, "-"):
            assert site.post("gm", "/resolve", fingerprint=site.fingerprint(), beacon=beacon).status_code == 409
            assert site.form("gm", "/page/desk")(do="resolve", beacon=beacon).status_code == 409
        assert not server.asked
        monkeypatch.setenv("LETOPIS_RELAYS", server.url)
        assert site.post("gm", "/resolve", fingerprint=site.fingerprint()).json()["turn"] == 1


def test_a_form_that_is_sent_twice_closes_and_reopens_once(site):
    close = site.form("gm", "/page/desk")
    assert [close(do="close", force="on").status_code for _ in "12"] == [200, 200]
    assert "is closed" in site.get("mexico").text
    reopen = site.form("gm", "/page/desk")
    assert [reopen(do="reopen", reason="<i>late</i>").status_code for _ in "12"] == [200, 200]
    assert site.get("china", "/page/report").text.count("&lt;i&gt;late") == 1
    assert site.post("gm", "/reopen", fingerprint=site.fingerprint(), reason="again").status_code == 409


def test_the_site_offers_the_checker_beside_the_extract(site, visit):
    site.ask("resolve", force=True)
    page = visit(site.url("mexico"), viewport=PHONE)
    page.get_by_text("Check it in the browser").click()
    extract = {
        "name": "extract.jsonl",
        "mimeType": "application/jsonl",
        "buffer": site.get("mexico", "/export").content,
    }
    page.set_input_files("#file", extract)
    page.fill("#fingerprint", site.fingerprint())
    assert "as seen by: Mexico" in page.inner_text("#history.good")
