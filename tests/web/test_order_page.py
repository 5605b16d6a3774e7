"""A player's page, on a phone."""

import pytest

from support.browser import PHONE
from support.tables import PLANETS

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed: pip install '.[test]'").expect


def hand_in(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Hand in").click()


def test_the_box_starts_empty_and_can_repeat_the_last_turn_with_the_verdict_and_button_in_sight(site, visit):
    site.ask("submit", "mexico", "industry 1m\nembargo China")
    site.ask("resolve", force=True)
    page = visit(site.url("mexico"), viewport=PHONE)
    expect(page.locator("#situation")).to_contain_text("Your move")
    expect(page.locator("#sheet")).to_have_value("")
    page.get_by_role("button", name="Repeat last turn").click()
    assert "1,000,000" in page.input_value("#sheet") and "China" in page.input_value("#sheet")
    expect(page.locator("#verdict .good")).to_contain_text("Not handed in yet")
    page.fill("#sheet", "Statement: peace\n" * 30 + "industry 999 billion")
    expect(page.locator("#verdict .bad .state")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Hand in")).to_be_in_viewport(ratio=1)


def test_a_pass_is_a_warning_and_a_changed_draft_is_not_in(site, visit):
    page = visit(site.url("mexico"), viewport=PHONE)
    page.fill("#sheet", "#orders\n// later")
    expect(page.locator("#verdict .waiting")).to_contain_text("this would be a pass")
    hand_in(page)
    expect(page.locator("#receipt.waiting")).to_contain_text("This is a pass")
    page.fill("#sheet", "industry 1m")
    expect(page.locator("#verdict")).to_contain_text("Your changes are not handed in")


def test_one_tap_does_not_replace_what_the_gm_entered(site):
    site.ask("submit", "mexico", "industry 1m")
    entered, send = site.ask("status")["receipts"], site.form("mexico", "/page/orders")
    assert "to replace them, tick the box" in send(sheet="").text
    assert site.ask("status")["receipts"] == entered
    send(sheet="industry 2m", replace="on")
    assert site.ask("status")["entered_by"] == {"mexico": "mexico"}


def test_a_retraction_and_a_passed_deadline_are_said_plainly(site):
    site.ask("submit", "mexico", "industry 1m")
    site.ask("retract", "mexico", "a private reason")
    assert "The GM retracted your sheet." in (page := site.get("mexico").text) and "private reason" not in page
    assert "retracted" not in site.get("china").text
    site.ask("submit", "mexico", "industry 2m")
    assert "retracted" not in site.get("mexico").text
    site.ask("set_deadline", "2099-01-01 12:00 UTC")
    assert "has passed" not in site.get("china").text
    site.ask("set_deadline", "2020-01-01 12:00 UTC")
    assert all("The deadline has passed." in site.get(seat).text for seat in ("china", "gm"))
    assert "Your move" not in site.get("china").text


def test_in_realpolitik_a_draft_outlasts_a_rivals_move_and_the_last_move_is_ones_own(campaign, serve, visit):
    (site,) = serve(campaign(game="realpolitik"))
    site.ask("resolve", force=True)
    first, second = site.ask("status")["order"]
    site.ask("submit", first, "Build 1 farm")
    site.ask("resolve")
    page = visit(site.url(first), viewport=PHONE)
    expect(page.locator("#situation")).to_contain_text("not your move")
    page.fill("#sheet", "Build 2 farms")
    site.ask("submit", second, "Build 3 farms")
    site.ask("resolve")
    page.reload()
    expect(page.locator("#situation")).to_contain_text("Your move")
    expect(page.locator("#sheet")).to_have_value("Build 2 farms")
    assert "Build 1 farm</textarea>" in site.form(first, "/page/orders")(do="again").text


def test_a_paused_battle_is_shown_with_the_form_and_its_tokens_bear_the_squads_names(campaign, serve):
    squads = [country | {"squads": [country["squads"][0] | {"size": 900}]} for country in PLANETS["countries"]]
    (site,) = serve(campaign(game="planets", **PLANETS | {"countries": squads, "rules": {"battle_pause": 1}}))
    assert 'class="field"' not in site.get("mexico").text
    site.ask("submit", "mexico", "Invade Mars with Guard")
    assert site.ask("resolve", force=True) and site.ask("status")["stage"]
    field = site.get("mexico").text.partition('class="field"')[2].partition("</svg>")[0]
    assert field.count(">Guard</text>") == 2 and "mexico/" not in field


def test_a_dialog_closes_on_a_tap_outside_and_on_back_and_the_logo_keeps_the_seat(site, visit):
    page = visit(site.url("mexico", "/page/figures"), viewport=PHONE)
    for close in (lambda: page.mouse.click(2, 2), page.go_back, lambda: page.keyboard.press("Escape")):
        page.locator("a.why").first.click()
        page.get_by_role("dialog").locator("h1").click()
        close()
        expect(page.get_by_role("dialog")).to_be_hidden()
        while page.evaluate("history.state"):
            page.wait_for_timeout(20)
        assert page.url == site.url("mexico", "/page/figures")
    page.locator(".brand").click()
    expect(page).to_have_url(site.url("mexico"))


def test_a_turn_that_hangs_or_fails_is_never_shown_with_anothers_text(site, browser):
    site.ask("resolve", force=True)
    with browser.new_context() as context:
        page, held = context.new_page(), []
        page.goto(site.url("mexico", "/page/report"))
        page.route("**/page/report?*", lambda route: held.append(route))
        page.get_by_role("button", name="Earlier turn").click()
        expect(page.locator("#shown")).to_have_text("Loading…")
        held[0].fulfill(status=502, body="Bad Gateway")
        expect(page.locator("#shown")).to_contain_text("did not load")
        page.unroute("**/page/report?*")
        page.get_by_role("button", name="Try again").click()
        expect(page.locator("h1")).to_have_text("The start")


def test_the_last_turn_is_repeated_without_the_orders_of_its_pause(campaign, serve):
    planets = [*PLANETS["planets"], {"id": "refuge", "owner": "china"}]
    (site,) = serve(campaign(PLANETS | {"game": "planets", "planets": planets, "rules": {"battle_pause": 10}}))
    (one, *_), away = PLANETS["countries"], PLANETS["planets"][-1]["id"]
    squad = one["squads"][0]["name"]
    site.ask("submit", one["id"], [{"order": "invade", "planet": away, "squads": [squad]}])
    site.ask("resolve", force=True)
    site.ask("submit", one["id"], [{"order": "tactics", "squad": squad, "stance": "hold"}])
    site.ask("resolve", force=True)
    assert site.ask("prompt", one["id"]).last_orders.startswith("Invade") and site.ask("status")["turn"] == 2
    assert "Tactics" not in site.ask("prompt", one["id"]).last_orders
