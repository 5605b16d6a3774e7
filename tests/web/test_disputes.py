from support.browser import PHONE


def test_from_an_explanation_to_a_rollback(site, visit):
    site.post("mexico", "/sheet", "Hello, <b>GM</b>!\nindustry 1m")
    site.ask("resolve", force=True)
    player = visit(site.url("mexico", "/page/figures"), viewport=PHONE)
    player.click("a.why[href*='mexico.treasury']")
    player.get_by_text("This figure is wrong").click()
    player.fill("[name=note]", "I sent <b>2m</b>")
    player.get_by_role("button", name="Raise a dispute").click()
    assert "awaits the GM" in player.inner_text("#outcome")
    (dispute,) = site.get("mexico", "/disputes").json()["disputes"]
    assert dispute["code"] in player.inner_text("#outcome") and dispute["entered_by"] == "mexico"
    assert not site.get("china", "/disputes").json()["disputes"]
    assert "I sent" not in site.get("china", "/page/disputes", code=dispute["code"]).text

    desk = visit(site.url("gm"), viewport=PHONE)
    assert "I sent <b>2m</b>" in desk.inner_text("#disputes")
    desk.click("#disputes a")
    assert all(part in desk.inner_text("#evidence") for part in ("Before the turn", "<b>GM</b>", "came out the same"))
    desk.fill("#answer textarea", "My mistake")
    desk.get_by_role("button", name="Uphold").click()
    desk.fill("#mend [name=reason]", "a wrong paste")
    desk.get_by_role("button", name="Roll back turn 1").click()
    assert "a wrong paste" in desk.inner_text("#notes") and not desk.locator("#disputes").count()
    assert "My mistake" in site.get("mexico", "/page/report").text
    assert "My mistake" not in site.get("china", "/page/report").text


def test_over_the_api_and_sent_twice(site):
    raised, again = (site.post("mexico", "/dispute", path="treasury", note="low").json() for _ in "12")
    assert raised == again
    assert site.get("gm", "/disputes", waiting=True).json()["disputes"] == [raised]
    assert site.form("mexico", "/page/disputes")(do="uphold", code=raised["code"], reason="me").status_code == 403
    assert site.post("gm", "/answer", code=raised["code"], upheld=False, reason="no").json()["status"] == "rejected"
    assert not site.get("gm", "/disputes", waiting=True).json()["disputes"]


def test_a_refused_note_is_not_lost(site):
    note = "long " * 500
    refused = site.form("mexico", "/page/disputes")(do="dispute", path="treasury", turn="0", note=note)
    assert refused.status_code == 400 and "shorten it" in refused.text and note in refused.text
