"""Rulings, retries and previews, in the API and in a browser."""

import pytest

from support.browser import PHONE

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed: pip install '.[test]'").expect

START = 25_000_000
CHINA, MEXICO = "Поправка: Китай, казна +1 млн: приз", "Поправка: Мексика, казна +7 млн: приз"
COUNTRIES = [{"id": "mexico", "name": "Мексика"}, {"id": "china", "name": "Китай"}]


@pytest.fixture
def site(campaign, serve):
    return serve(campaign(countries=COUNTRIES))[0]


def gains(site):
    return {id: country["treasury"] - START for id, country in site.ask("view", "gm")["countries"].items()}


def press(within, name):
    with getattr(within, "page", within).expect_navigation():
        within.get_by_role("button", name=name).click()


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name).click()


def retract(part):
    part.locator("summary").click()
    part.locator("[name=reason]").fill("a mistake")
    press(part, "Retract")


def test_a_retry_in_the_api_gets_its_first_answer_from_another_server(site, serve):
    query = {"who": "gm", "now": True, "fingerprint": site.fingerprint()}
    first = site.post("gm", "/sheet", CHINA, key="k", **query)
    (restarted,) = serve(site.address)
    again = restarted.post("gm", "/sheet", CHINA, headers={"Idempotency-Key": "k"}, **query)
    assert (again.status_code, again.json()) == (200, first.json())
    assert "idempotent-replayed" in again.headers and "idempotent-replayed" not in first.headers
    assert site.post("gm", "/sheet", MEXICO, key="k", who="gm", now=True).status_code == 409
    assert site.post("mexico", "/sheet", "pass", key="k").json()["country"] == "mexico"
    assert gains(site) == {"china": 1_000_000, "mexico": 0}

    (ruling,) = site.get("gm", "/status").json()["rulings"]
    taken = [site.post("gm", "/retract", who="gm", receipt=ruling["code"], reason="no", key=key) for key in "aab"]
    assert [answer.status_code for answer in taken] == [200, 200, 409] and not any(gains(site).values())
    assert "takes back a ruling" in site.get("public", "/corrections").json()["corrections"][-1]["text"]


def test_a_previews_token_is_optional_in_the_api(site):
    query = {"fingerprint": site.fingerprint(), "force": True}
    token = site.post("gm", "/resolve", dry_run=True, **query).json()["preview"]
    site.post("china", "/sheet", "industry 1m")
    stopped = site.post("gm", "/resolve", preview=token, **query)
    assert stopped.status_code == 409 and "Китай" in stopped.json()["error"]
    assert site.post("gm", "/resolve", **query).json()["turn"] == 1


def test_a_players_late_retry_is_told_that_the_sheet_went_in(site):
    send = site.form("mexico", "/page/orders")
    send(sheet="industry 1m")
    site.ask("resolve", force=True)
    page = send(sheet="industry 1m").text
    assert "already done" in page and "Not handed in" not in page and site.ask("status")["in"] == []


def test_the_same_deadline_from_a_fresh_page_is_no_retry(site):
    for fields in ({"do": "deadline"}, {"do": "lift"}, {"do": "deadline"}):
        site.form("gm", "/page/desk")(time="2099-01-01T10:00", **fields)
    assert site.ask("status")["deadline"].startswith("2099")


def test_orders_for_now_and_for_the_turns_end_are_two_forms(site, visit):
    page = visit(site.url("gm"))
    follow(page, "for the turn's end")
    page.fill("#sheet", CHINA)
    press(page, "Hand in")
    assert page.locator("[name=now]").count() == 0
    follow(page, "give a ruling instead")
    expect(page.locator("#sheet")).to_have_value("")
    page.fill("#sheet", CHINA)
    press(page, "Carry out now")
    expect(page.locator("#verdict")).to_contain_text("carried out twice")
    assert gains(site)["china"] == 0
    page.get_by_label("Yes, carry it out twice").check()
    press(page, "Carry out now")
    assert gains(site)["china"] == 1_000_000


def test_each_ruling_has_its_own_retract(site, visit):
    site.ask("submit", "gm", CHINA)
    site.ask("resolve", force=True)
    site.ask("submit", "gm", MEXICO, now=True)
    site.ask("submit", "gm", MEXICO.replace("7", "2"), now=True)
    site.ask("rollback", 1, "a mistake")
    page = visit(site.url("gm", "/page/orders?who=gm"), viewport=PHONE)
    retract(page.locator("#receipt"))
    retract(page.locator("#rulings .notice", has_text="+2"))
    expect(page.locator("#rulings .notice")).to_contain_text("+7")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    press(page, "Redo")
    assert gains(site) == {"china": 0, "mexico": 7_000_000}


def test_redo_heeds_force_and_the_desk_has_a_way_past_a_country_that_never_joined(site, visit):
    site.ask("submit", "gm", 'Join "Peru" (peru): a new player')
    site.ask("resolve", force=True)
    site.ask("submit", "gm", "Adjust Peru, treasury +5: a gift", now=True)
    site.ask("submit", "peru", "industry 1m")
    site.ask("rollback", 1, "nobody came")
    site.ask("retract", "gm", "nobody came")
    page = visit(site.url("gm"))
    press(page, "Redo")
    expect(page.locator("#problem")).to_contain_text("no longer hold")
    page.check("[name=force]")
    press(page, "Redo")
    expect(page.locator("#outcome")).to_contain_text("set aside")
    retract(page.locator(".card", has_text="peru is not in the game now"))
    assert (site.ask("status")["turn"], site.ask("status")["in"]) == (2, [])


def test_a_ruling_whose_answer_was_lost_is_told_truly(site, browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address := site.url("gm", "/page/orders?who=gm&now=1"))
        page.fill("#sheet", CHINA)

        def lose_the_answer(route):
            assert site.client.post(route.request.url, content=route.request.post_data).status_code == 200
            route.abort()

        page.route("**/page/orders*", lose_the_answer, times=1)
        with page.expect_event("framenavigated"):
            page.get_by_role("button", name="Carry out now").click()
        page.wait_for_load_state()
        page.reload()
        expect(page.locator("#outcome")).to_contain_text("already done")
        expect(page.locator("#outcome")).to_contain_text("the orders are carried out")
        page.goto(address)
        page.fill("#sheet", CHINA)
        expect(page.locator("#verdict")).to_contain_text("already given")
    assert gains(site)["china"] == 1_000_000


def test_resolve_stops_once_if_a_sheet_changed_since_the_preview(site, visit):
    site.ask("submit", "china", "industry 1m")
    page = visit(site.url("gm"))
    press(page, "Preview")
    expect(page.locator("#outcome")).to_contain_text("No sheet came from: Мексика")
    site.ask("submit", "china", "industry 2m")
    follow(page, "Desk")
    page.check("[name=force]")
    press(page, "Resolve turn 1")
    expect(page.locator("#problem")).to_contain_text("changed since the preview (Китай)")
    press(page, "Resolve turn 1")
    assert site.ask("status")["turn"] == 2


def test_force_and_the_salt_do_not_pass_from_a_stale_tab_to_the_next_turn(site, visit):
    page = visit(site.url("gm"))
    page.check("[name=force]")
    page.fill("[name=salt]", "for turn 1")
    site.ask("resolve", force=True)
    press(page, "Resolve turn 1")
    expect(page.locator("#problem")).to_contain_text("moved on")
    expect(page.locator("[name=force]")).to_have_count(2)
    expect(page.locator("[name=force]:checked")).to_have_count(0)
    expect(page.locator("[name=salt]")).to_have_value("")


def test_on_a_slow_link_the_last_players_report_cannot_be_copied(site, visit):
    page, held = visit(site.url("gm", "/page/posts?as=mexico")), []
    page.route("**/page/posts*", lambda route: held.append(route))
    with page.expect_request("**/page/posts*"):
        page.select_option("[name=as]", "china")
    assert page.locator("[data-copy], textarea").count() == 0
    expect(page.locator("#shown")).to_have_text("Loading…")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    expect(page.locator("#post-1")).to_have_value(site.ask("posts", "bbcode", "china")[0])
