"""A message's questions on the site: in the API, and as rows of buttons."""

import pytest

from support.browser import PHONE

MESSAGE = "industry 10m, medicine 5\nEmbrago China"
ORDERS = [
    {"order": "budget", "industry": 10_000_000, "medicine": 5_000_000},
    {"order": "embargo", "target": "china"},
]


def test_the_api_takes_answers(site):
    assert [problem["id"] for problem in site.post("mexico", "/check", MESSAGE).json()["problems"]] == ["1s", "2"]
    assert site.post("mexico", "/check", MESSAGE, answers="1s=1,2=1").json()["orders"] == ORDERS
    assert site.post("mexico", "/check", MESSAGE, answer="what").status_code == 400
    receipt = site.post("mexico", "/sheet", MESSAGE, answer=["1s=1", "2=1"]).json()
    assert (receipt["orders"], receipt["answers"]) == (ORDERS, {"1s": 1, "2": 1})


@pytest.mark.parametrize("script", [True, False])
@pytest.mark.parametrize(("seat", "page"), [("mexico", ""), ("gm", "/page/orders?who=mexico")])
def test_each_question_is_a_row_of_buttons(site, visit, seat, page, script):
    expect = pytest.importorskip("playwright.sync_api").expect
    page = visit(site.url(seat, page), viewport=PHONE, java_script_enabled=script)
    page.fill("#sheet", MESSAGE)
    if not script:
        page.get_by_role("button", name="Check", exact=True).click()
    page.get_by_role("button", name="medicine 5,000,000").click()
    expect(page.locator(".problems > li")).to_have_count(1)
    page.get_by_role("button", name="Embargo").click()
    expect(page.locator("#verdict .state")).to_contain_text("No mistakes")
    with page.expect_navigation():
        page.get_by_role("button", name="Hand in").click()
    assert site.get("gm", "/sheet", who="mexico").json()["orders"] == ORDERS


def test_answers_do_not_outlive_a_change_of_the_text(site, visit):
    expect = pytest.importorskip("playwright.sync_api").expect
    page = visit(site.url("mexico"))
    page.fill("#sheet", "Embrago China")
    page.get_by_role("button", name="Embargo").click()
    expect(page.locator("#verdict .state")).to_contain_text("No mistakes")
    page.fill("#sheet", "Quarantene China")
    expect(page.locator("#verdict .state")).to_contain_text("Choose what is meant")
