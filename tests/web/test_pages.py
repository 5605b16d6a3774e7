"""Every page of every game, at the moments when a page has least to show."""

import pytest

from letopis.domain.games import GAMES
from support.command import letopis

PAGES = ("/page/report", "/page/figures", "/page/charts", "/page/changes", "/page/why?path=rankings")


def opens_everywhere(site, turn):
    for who, link in site.ask("links").items():
        assert site.client.get(link, params={"lang": "ru"}).status_code == 200, who
        for page in PAGES:
            url = f"{link}{page}{'&' if '?' in page else '?'}turn={turn}"
            assert site.client.get(url).status_code == 200, (who, page)


@pytest.mark.parametrize("game", GAMES)
def test_from_the_start_to_the_end(campaign, serve, game):
    (site,) = serve(campaign(letopis("init", game).out))
    for who in site.ask("status")["awaited"]:
        assert site.form(who, "/page/orders")(sheet=site.ask("suggest", who)["text"]).status_code == 303
        assert site.ask("status")["receipts"][who] in site.get(who).text
    site.ask("submit", "gm", [{"order": "end", "reason": "enough"}])
    assert site.form("gm", "/page/desk")(do="resolve").status_code == 200
    for turn in (0, 1):
        opens_everywhere(site, turn)
    assert all("game is over" in site.get(seat).text for seat in site.links)
    assert "<textarea" not in site.get(who).text
    assert "secrets are public" in site.form("gm", "/page/desk")(do="reveal", turn="").text


def test_a_country_that_joins_late_has_a_seat_only_while_its_joining_stands(site):
    site.ask("submit", "gm", [{"order": "join", "country": {"id": "peru"}, "reason": "a new player"}])
    site.ask("resolve", force=True)
    opens_everywhere(site, 0)
    link = site.ask("links")["peru"]
    site.ask("rollback", 1, "too late")
    assert site.client.get(link).status_code == 404


def test_a_player_is_told_when_a_ruling_breaks_their_sheet(site):
    site.post("mexico", "/sheet", "industry 20m")
    site.ask("submit", "gm", "Adjust Mexico, treasury -20000000: a fine", now=True)
    assert all("no longer holds" in site.get(who).text for who in ("mexico", "gm"))
    assert not site.get("mexico", "/sheet").json()["accepted"]
