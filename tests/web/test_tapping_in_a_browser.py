"""Orders by tapping, on a phone."""

import pytest

from support import taps
from support.browser import PHONE
from support.specimens import SPECIMENS


@pytest.mark.parametrize(
    ("game", "kinds"), [("nations", ["budget"]), ("realpolitik", ["build"]), ("planets", ["tax", "build"])]
)
def test_a_sheet_is_tapped_and_handed_in(campaign, serve, visit, game, kinds):
    [site] = serve(campaign(SPECIMENS[game].setup | {"language": "ru"}))
    country = site.ask("status")["awaited"][0]
    page = visit(site.url(country), viewport=PHONE)
    text = taps.tap_a_sheet(page, game)
    standing = site.ask("standing", country)
    assert standing.text == text
    assert [order["order"] for order in standing.receipt["orders"]] == kinds


def test_a_tap_on_the_battlefield_chooses_the_cell(campaign, serve, visit):
    [site] = serve(campaign(SPECIMENS["planets"].setup))
    country = site.ask("status")["awaited"][0]
    page = visit(site.url(country), viewport=PHONE)
    taps.open_taps(page)
    taps.fill_in(page, "maneuver", round=1)
    board = page.locator("#taps [data-cells]")
    cell = board.bounding_box()["width"] / 8
    board.click(position={"x": 2.5 * cell, "y": 1.5 * cell}, force=True)
    taps.settle(page)
    taps.press(page, "add")
    assert site.ask("check", country, page.input_value("#sheet"))["orders"][0]["to"] == [2, 1]
