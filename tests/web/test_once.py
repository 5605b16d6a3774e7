"""A double click, or a page left open, never acts twice or lands in the wrong turn."""

from concurrent.futures import ThreadPoolExecutor

import pytest

PAUSING = {
    "game": "planets",
    "rules": {"battle_pause": 1},
    "countries": [
        {
            "id": id,
            "troop_types": [{"name": "Foot", "courses": ["weapon"], "weapon": "rifle"}],
            "squads": [{"name": "Guard", "type": "Foot", "size": 100, "planet": planet}],
        }
        for id, planet in (("empire", "vega"), ("league", "mars"))
    ],
    "planets": [{"id": "vega", "owner": "empire"}, {"id": "mars", "owner": "league"}],
}


def clicks(send, **fields):
    with ThreadPoolExecutor(4) as pool:
        return sorted(pool.map(lambda _: send(**fields).status_code, range(4)))


def advance(site, turns):
    for _ in range(turns):
        site.ask("resolve", force=True)


def test_resolve(site):
    assert clicks(site.form("gm", "/page/desk"), do="resolve", force="on") == [200] * 4
    assert site.ask("status")["turn"] == 2


def test_rollback_and_redo(site):
    advance(site, 3)
    assert clicks(site.form("gm", "/page/desk"), do="rollback", turn="2", reason="why") == [200] * 4
    assert site.ask("status")["turn"] == 2
    assert clicks(site.form("gm", "/page/desk"), do="redo") == [200] * 4
    assert site.ask("status")["turn"] == 4


def test_handing_in_stores_one_sheet_and_every_click_gets_its_receipt(site):
    assert clicks(site.form("mexico", "/page/orders"), sheet="industry 1m\r\nembargo China") == [303] * 4
    site.ask("retract", "mexico", "to see what is under it")
    assert site.ask("status")["in"] == []


def test_retracting_takes_one_sheet(site):
    first = site.ask("submit", "mexico", "industry 1m")["code"]
    second = site.ask("submit", "mexico", "industry 2m")["code"]
    fields = {"do": "retract", "who": "mexico", "receipt": second, "reason": "why"}
    assert clicks(site.form("gm", "/page/desk"), **fields) == [200] * 4
    assert site.ask("status")["receipts"] == {"mexico": first}


def test_a_ruling_is_carried_out_once(site):
    send = site.form("gm", "/page/orders", who="gm")
    assert clicks(send, sheet="Adjust Mexico, treasury +5: a gift", now="on") == [200] * 4
    assert site.ask("view", "gm")["countries"]["mexico"]["treasury"] == 25_000_005


@pytest.mark.parametrize("then", ["resolved", "rolled back", "rolled back and redone"])
def test_an_old_page_does_nothing_and_keeps_the_text(site, then):
    advance(site, 1)
    orders, desk, fingerprint = site.form("mexico", "/page/orders"), site.form("gm", "/page/desk"), site.fingerprint()
    if then == "resolved":
        advance(site, 1)
    else:
        site.ask("rollback", 1, "why")
    if then.endswith("redone"):
        site.ask("redo")
    before = site.log()
    refused = orders(sheet="industry 1m")
    assert refused.status_code == 409
    assert "industry 1m</textarea>" in refused.text
    for step in ("resolve", "rollback", "redo", "reveal", "deadline", "lift"):
        assert desk(do=step, force="on", turn="1", reason="why", time="2001-01-01T00:00").status_code == 409
    for route in ("/resolve", "/rollback", "/redo", "/reveal", "/deadline", "/sheet"):
        query = {"force": True, "turn": 1, "reason": "why", "time": "", "who": "china"}
        assert site.post("gm", route, fingerprint=fingerprint, **query).status_code == 409
    assert site.log() == before


def test_a_reveal_makes_no_page_old(site):
    advance(site, 2)
    send = site.form("mexico", "/page/orders")
    site.ask("reveal", 1)
    site.ask("reveal", 2)
    assert send(sheet="industry 1m").status_code == 303


def test_a_page_does_not_replace_a_sheet_that_it_never_showed(site):
    send = site.form("gm", "/page/orders", who="mexico")
    code = site.post("mexico", "/sheet", "industry 2m").json()["code"]
    assert send(sheet="industry 1m").status_code == 409
    assert site.ask("status")["receipts"] == {"mexico": code}


def test_a_pause_is_as_good_as_a_new_turn(campaign, serve):
    (site,) = serve(campaign(PAUSING))
    site.ask("submit", "empire", [{"order": "invade", "planet": "mars", "squads": ["Guard"]}])
    orders = site.form("league", "/page/orders")
    assert clicks(site.form("gm", "/page/desk"), do="resolve", force="on") == [200] * 4
    assert (site.ask("status")["turn"], site.ask("status")["stage"]) == (1, 1)
    assert orders(sheet="").status_code == 409
    assert site.form("league", "/page/orders")(sheet="[]").status_code == 303
    pages = ("", "/page/report", "/page/figures", "/page/charts", "/page/changes")
    assert all("is paused" in site.get(who, page).text for who in site.links for page in pages)


def test_a_form_with_no_fingerprint_does_nothing(site):
    before = site.log()
    assert site.post("gm", "/page/desk", "do=resolve&force=on").status_code == 409
    assert site.post("gm", "/resolve", force=True).status_code == 400
    assert site.post("mexico", "/page/orders", "sheet=").status_code == 409
    assert site.log() == before
