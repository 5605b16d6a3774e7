"""Two players and a GM, each in a real browser."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support.browser import PHONE
from support.command import letopis
from support.tables import PLANETS

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed: pip install '.[test]'").expect
expect.set_options(timeout=20_000)

# What each game adds to the setup, Mexico's money, and its sheets: one beyond its means, the first, and the corrected.
GAMES = {
    "nations": ({}, "treasury", ["industry 999 billion", "industry 1m", "industry 2m"]),
    "realpolitik": ({}, "treasury", ["Build 999 farms", "Build 1 farm", "Build 2 farms"]),
    "planets": (PLANETS, "credits", [f"Give China {sum} credits" for sum in (999_999, 100, 200)]),
}
HOSTILE = "</textarea></title><img src=x onerror=alert(1)><i id=x>'{{7*7}}"


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


def hand_in(page, sheet):
    page.fill("#sheet", sheet)
    press(page, "Hand in")


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name, exact=True).click()


@pytest.mark.parametrize("game", GAMES)
def test_two_players_and_a_gm_play_and_settle_a_dispute(campaign, serve, visit, game):
    setup, money, (too_dear, first, corrected) = GAMES[game]
    (site,) = serve(campaign(game=game, **setup))
    gm, mexico, china = visit(site.url("gm")), visit(site.url("mexico")), visit(site.url("china"), viewport=PHONE)

    mexico.fill("#sheet", too_dear)
    expect(mexico.locator("#verdict")).to_contain_text("cannot be accepted")
    press(mexico, "Hand in")
    expect(mexico.locator("#sheet")).to_have_value(too_dear)
    assert site.ask("status")["in"] == []
    mexico.fill("#sheet", first)
    expect(mexico.locator("#verdict")).to_contain_text("Costs")
    press(mexico, "Hand in")
    expect(mexico.locator("#receipt")).to_contain_text(site.ask("status")["receipts"]["mexico"])

    gm.reload()
    expect(gm.locator("#sheets li", has_text="China")).to_contain_text("awaited")
    hand_in(china, "Statement: we come in peace")
    gm.reload()
    press(gm, "Preview")
    expect(gm.locator("#outcome")).to_contain_text("we come in peace")
    assert site.ask("status")["turn"] == 1
    press(gm, "Resolve turn 1")
    expect(gm.locator("#outcome")).to_contain_text(site.fingerprint())

    for page, who in ((mexico, "mexico"), (china, "china")):
        follow(page, "Orders")
        expect(page.locator("main")).to_contain_text("we come in peace")
        hand_in(page, f"Statement: {who} speaks again")
    follow(gm, "Desk")
    press(gm, "Resolve turn 2")

    follow(mexico, "Figures")
    mexico.locator("#turn").press("ArrowLeft")
    expect(mexico.locator("h1")).to_have_text("After turn 1")
    mexico.locator(f"a.why[href*='countries.mexico.{money}&']").press("Enter")
    expect(mexico.get_by_role("dialog")).to_contain_text("Order 1 of Mexico")
    mexico.keyboard.press("Escape")

    gm.get_by_text("Roll back a turn").click()
    gm.select_option("#rollback select", "1")
    gm.fill("#rollback [name=reason]", "Mexico sent a correction")
    press(gm, "Roll back")
    follow(china, "Orders")
    expect(china.locator("#notes")).to_contain_text("Mexico sent a correction")
    follow(gm, "Mexico")
    hand_in(gm, corrected)
    follow(mexico, "Orders")
    expect(mexico.locator("#receipt")).to_contain_text("entered by the GM")
    follow(gm, "Desk")
    gm.check("[name=keep_dice]")
    press(gm, "Redo up to turn 2")
    follow(mexico, "Corrections")
    expect(mexico.locator("main")).to_contain_text("Mexico sent a correction")
    follow(mexico, "What the last rollback changed")
    expect(mexico.locator("main table")).to_contain_text(money)

    gm.get_by_text("Reveal the dice").click()
    press(gm, "Reveal")
    expect(gm.locator("#outcome")).to_contain_text("The dice secrets are public")
    with mexico.expect_download() as extract:
        mexico.get_by_role("link", name="Download the extract").click()
    letopis("verify", extract.value.path(), "--fingerprint", site.fingerprint())
    assert site.ask("status")["turn"] == 3


def test_a_draft_survives_a_reload_and_a_refusal_and_stays_with_its_seat(site, visit):
    page = visit(site.url("mexico"))
    sheet = page.locator("#sheet")
    sheet.fill("embargo China\nindustry 999 billion")
    page.reload()
    expect(sheet).to_have_value("embargo China\nindustry 999 billion")
    press(page, "Hand in")
    page.get_by_role("link", name="Line 2").click()
    page.keyboard.insert_text("industry 1m")
    page.reload()
    expect(sheet).to_have_value("embargo China\nindustry 1m")
    assert site.links["mexico"][3:] not in page.evaluate("JSON.stringify(localStorage)")
    page.goto(site.url("china"))
    expect(sheet).to_have_value("")
    page.goto(site.url("mexico"))
    press(page, "Hand in")
    assert page.evaluate("localStorage.length") == 0
    sheet.fill("embargo China")
    page.get_by_role("button", name="Discard the draft").click()
    expect(sheet).to_have_value("embargo China\nindustry 1m")
    sheet.fill("a draft for turn 1")
    site.ask("resolve", force=True)
    page.reload()
    expect(sheet).to_have_value("a draft for turn 1")
    expect(page.locator("#old-draft")).to_be_visible()


def test_a_slider_walks_a_battle(campaign, serve, visit):
    spare = {"id": "ceres", "owner": "china"}
    (site,) = serve(campaign(game="planets", **PLANETS | {"planets": [*PLANETS["planets"], spare]}))
    site.ask("submit", "mexico", "Invade Mars with Guard")
    site.ask("resolve", force=True)
    site.ask("resolve", force=True)
    page = visit(site.url("china", "/page/report"))
    page.get_by_role("button", name="Earlier turn").click()
    expect(page.locator(".round:visible")).to_contain_text("the fighting begins")
    page.get_by_role("slider", name="Round").press("ArrowRight")
    expect(page.locator(".round:visible")).to_contain_text("Mars: round 1")
    follow(page, "Русский")
    expect(page.locator("h1")).to_have_text("Ход 1")
    follow(page, "Графики")
    expect(page.locator("h1")).to_have_text("С начала игры до конца хода 1")


def test_the_gm_posts_a_deadline_by_their_own_clock_and_copies_a_report(site, visit):
    page = visit(site.url("gm"), timezone_id="Asia/Kolkata", permissions=["clipboard-read", "clipboard-write"])
    page.fill("[name=time]", "2099-05-01T18:00")
    press(page, "Post the deadline")
    assert site.ask("status")["deadline"].startswith("2099-05-01T12:30")
    expect(page.locator("time")).to_contain_text("6:00")
    follow(page, "For the forum")
    expect(page.locator("#post-1")).to_have_value(site.ask("posts", "bbcode")[0])
    page.select_option("[name=as]", "mexico")
    page.select_option("[name=format]", "markdown")
    (post,) = site.ask("posts", "markdown", "mexico")
    expect(page.locator("#post-1")).to_have_value(post)
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == post


def test_a_turn_can_be_played_without_scripts(site, visit):
    page = visit(site.url("mexico"), java_script_enabled=False)
    page.fill("#sheet", "industry 1m")
    press(page, "Check")
    expect(page.locator("#verdict")).to_contain_text("Not handed in yet")
    press(page, "Hand in")
    page.goto(site.url("gm"))
    page.check("[name=force]")
    press(page, "Resolve turn 1")
    page.goto(site.url("mexico"))
    page.locator("a.why", has_text="treasury").click()
    expect(page.locator("#explanation")).to_contain_text("Order 1 of Mexico")
    page.locator("#turn").press("ArrowLeft")
    press(page, "Show")
    expect(page.locator("#explanation")).to_contain_text("Turn 0")


def test_hostile_names_and_texts_stay_text_and_every_page_fits_a_phone(campaign, serve, visit):
    countries = [{"id": "mexico", "name": HOSTILE[:60]}, {"id": "china", "name": "W" * 40}]
    (site,) = serve(campaign(title=HOSTILE, countries=countries))
    site.ask("submit", "mexico", [{"order": "say", "text": HOSTILE}])
    site.ask("resolve", force=True, salt=HOSTILE)
    site.ask("rollback", 1, HOSTILE)
    site.ask("redo")
    page = visit(site.url("mexico"), viewport=PHONE)
    page.fill("#sheet", f"give {HOSTILE} to nobody 5\nindustry 999 billion <i id=x>")
    expect(page.locator("#verdict")).to_contain_text("billion <i id=x>")
    assert page.locator("#x").count() == 0
    hand_in(page, f'Statement: {HOSTILE}"')
    expect(page.locator("#receipt")).to_contain_text("<img src=x")

    pages = ["", "/page/orders?who=mexico", "/page/report", "/page/figures", "/page/charts", "/page/posts?as=mexico"]
    pages += ["/page/changes", "/page/why?path=countries.mexico.name", "/docs", "/page/report?as=<i id=x>", "/../.."]
    for path in pages:
        page.goto(site.url("gm", path))
        assert "<i id=x>" in page.locator("body").inner_text(), path
        assert page.locator("#x, img[src=x], [style], [onerror]").count() == 0, path
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path


def test_a_page_on_another_site_cannot_hand_in_even_with_the_link(site, visit):
    class Elsewhere(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            form = f'<form method=post action="{site.url("mexico", "/sheet")}"><button>Win a prize</button></form>'
            self.wfile.write(form.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Elsewhere) as elsewhere:
        threading.Thread(target=elsewhere.serve_forever, daemon=True).start()
        page = visit(f"http://127.0.0.1:{elsewhere.server_port}")
        press(page, "Win a prize")
        elsewhere.shutdown()
    expect(page.locator("#problem")).to_contain_text("another site")
    assert site.ask("status")["in"] == []
