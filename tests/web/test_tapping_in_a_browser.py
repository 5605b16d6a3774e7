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
