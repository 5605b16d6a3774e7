"""An invitation, from the players' side and the GM's."""

from concurrent.futures import ThreadPoolExecutor

import pytest


def sign_up(gm, invitation, name, **form):
    """The path of the private link."""
    page = gm.client.post(invitation, data={"name": name, **form})
    assert page.status_code == 200, gm.problem(page)
    return page.url.path


def refusal(gm, invitation, name, **form):
    return gm.problem(gm.client.post(invitation, data={"name": name, **form}))


def test_seats_keep_the_links_that_were_given_at_once(gm):
    game = gm.draft(**{"rules.spy_bonus": "7"})
    invitation = gm.invite(game)
    assert "Spy: +7 to an agent's strength" in gm.words(gm.client.get(invitation))
    peru, troll = sign_up(gm, invitation, "Перу", perk="spy", player="<b>Ann"), sign_up(gm, invitation, "Troll")
    assert "has not answered yet" in gm.client.get(peru).text
    assert gm.client.post(f"{peru}/submit", content="industry 5").status_code in (404, 409)
    assert "Перу, Troll" in gm.problem(gm.post(game, do="start"))
    assert "Player: <b>Ann" in gm.words(gm.get(game))
    gm.post(game, do="admit 0")
    gm.post(game, do="decline 1")
    assert "answered already" in gm.problem(gm.post(game, do="admit 0"))
    gm.post(game, do="start")
    with gm.entry(game).open() as table:
        assert table.links()["peru"] == peru and list(table.names()) == ["peru"]
        assert table.view("peru")["countries"]["peru"]["perk"] == "spy"
    assert 'id="sheet"' in gm.client.get(peru).text
    assert "turned this application down" in gm.client.get(troll).text
    gm.post(game, do="renew peru")
    assert gm.client.get(peru).status_code == 404


def test_a_player_chooses_only_what_the_game_leaves_to_them(gm):
    game = gm.draft("realpolitik")
    invitation = gm.invite(game)
    sign_up(gm, invitation, "Norway", harsh_climate="on", treasury="999", npc="on", id="gm")
    gm.post(game, do="admit 0")
    gm.post(game, do="start")
    with gm.entry(game).open() as table:
        norway = table.view("gm")["countries"]["norway"]
    assert (norway["harsh_climate"], norway["no_oil"], norway["treasury"]) == (True, False, 25)
    assert "nobody join later" in refusal(gm, invitation, "Late")


def test_bad_names_and_choices_are_refused(gm):
    invitation = gm.invite(gm.draft())
    sign_up(gm, invitation, "Коста")
    for name, told in {"коста": "taken", "Kocта": "looks just like", "Мастер": "cannot be called", " ": "name"}.items():
        assert told in refusal(gm, invitation, name)
    assert "at most 60" in refusal(gm, invitation, "x" * 61)
    assert "from the list" in refusal(gm, invitation, "Peru", perk="god")
    assert gm.client.get("/join/guess").status_code == 404


def test_the_limit_holds_against_a_rush_and_signing_up_can_be_closed(gm):
    game = gm.draft()
    invitation = gm.invite(game, limit=3)
    with ThreadPoolExecutor(6) as pool:
        told = list(pool.map(lambda number: refusal(gm, invitation, f"Land {number}"), range(6)))
    assert told.count(None) == 3 and all("places are taken" in one for one in told if one)
    gm.post(game, do="decline 0")
    sign_up(gm, invitation, "Another")
    gm.post(game, do="invite", limit=9)
    gm.post(game, do="close")
    assert "closed" in refusal(gm, invitation, "Late")


def test_a_form_that_is_sent_twice_signs_up_once(gm):
    invitation = gm.invite(gm.draft())
    assert sign_up(gm, invitation, "Peru", ticket="abc") == sign_up(gm, invitation, "Peru", ticket="abc")
    assert "taken" in refusal(gm, invitation, "Peru", ticket="other")


def test_a_player_may_take_a_country_that_the_gm_made_ready_but_not_once_it_plays(gm):
    game = gm.draft("example:barns")
    invitation = gm.invite(game)
    south = sign_up(gm, invitation, "south")
    assert "taken" in refusal(gm, invitation, "South")
    gm.post(game, do="admit 0")
    gm.post(game, do="start")
    with gm.entry(game).open() as table:
        assert table.links()["south"] == south and len(table.names()) == 2
    assert "taken" in refusal(gm, invitation, "North")


@pytest.mark.parametrize("start", ["nations", "planets", "example:barns"])
def test_a_later_arrival_joins_and_survives(gm, start):
    game = gm.started(start)
    with gm.entry(game).open() as table:
        table.resolve(force=True)
        late = sign_up(gm, gm.invite(game), "Late")
        assert "Waiting for your answer: Late" in gm.words(gm.get())
        assert gm.problem(gm.post(game, do="admit 0")) is None
        assert table.links()["late"] == late
        table.resolve(force=True)
        assert "late" in table.status()["awaited"]
        assert table.replay()["same"]
    assert 'id="sheet"' in gm.client.get(late).text
