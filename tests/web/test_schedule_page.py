"""The schedule, on the desk and in the API."""

from support.browser import PHONE


def test_the_gm_sets_pauses_and_ends_a_schedule_and_changes_a_player(site, visit):
    page = visit(site.url("gm"), viewport=PHONE)
    page.get_by_role("link", name="Set a schedule").click()
    page.get_by_label("Mon", exact=True).check()
    page.get_by_label("Time zone").fill("Mars")
    page.get_by_role("button", name="Save the schedule").click()
    assert "no time zone 'Mars'" in page.inner_text("#problem") and page.is_checked("[name=mon]")
    page.get_by_label("Time zone").fill("МСК")
    page.get_by_label("More time if anyone is late").fill("90 min")
    page.get_by_role("button", name="Save the schedule").click()
    assert "on Mondays at 21:00 (Europe/Moscow)" in page.inner_text("main")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert "on Mondays at 21:00" in site.get("mexico").text and site.ask("status")["deadline"]
    page.get_by_role("button", name="Save the schedule").click()
    assert site.ask("schedule")["schedule"]["grace"] == 90 * 60
    page.get_by_role("button", name="Pause").click()
    assert "paused" in page.inner_text("main") and not site.ask("status")["deadline"]
    page.get_by_role("button", name="Turn the schedule off").click()
    assert "There is no schedule" in page.inner_text("main")

    page.get_by_text("Change a player").click()
    page.select_option("[name=who]", "mexico")
    page.get_by_label("The new player").fill("<b>Olga</b>")
    page.get_by_role("button", name="Change the player").click()
    assert "new player: <b>Olga</b>" in page.inner_text("main") and site.get("mexico").status_code == 404


def test_only_the_gm_sets_the_schedule(site):
    asked = {"fingerprint": site.fingerprint(), "when": "every 48h"}
    assert site.post("mexico", "/schedule", **asked).status_code == 403
    assert site.get("mexico", "/page/schedule").status_code == 403
    assert site.post("gm", "/schedule", **asked).json()["deadline"]
    assert site.get("mexico", "/schedule").json()["schedule"]["every"] == 48 * 3600
