"""The API warns of a doubtful deadline, and the desk asks."""


def test_the_api_warns(site):
    answer = site.post("gm", "/deadline", fingerprint=site.fingerprint(), time="2090-01-01 UTC").json()
    assert answer["deadline"].startswith("2090-01-01T00:00") and "No hour is given" in answer["warnings"][0]


def test_the_desk_asks_about_an_hour_that_the_gms_clock_skips(site, visit):
    page = visit(site.url("gm"), timezone_id="Europe/Berlin")
    page.fill("#deadline [name=time]", "2090-03-26T02:30")
    page.get_by_role("button", name="Post the deadline").click()
    assert "There is no 02:30 that day" in page.inner_text("#doubts")
    assert site.ask("status")["deadline"] is None
    page.get_by_role("button", name="Yes, post it").click()
    page.wait_for_selector("#outcome")
    assert site.ask("status")["deadline"].startswith("2090-03-26T01:30")
