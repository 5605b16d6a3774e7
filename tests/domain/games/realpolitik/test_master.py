from fractions import Fraction

import pytest

from letopis.domain.core.errors import Invalid
from letopis.domain.games.realpolitik.rules import Rules, some

PEACE = {"order": "propose", "name": "v1.0", "kind": "statement", "text": "Peace"}


def gm(kind, **keys):
    return {"order": kind, "reason": "A ruling", **keys}


@pytest.fixture
def game(new):
    return new(start={"round": 1}, a={"enterprises": {"farm": 2}}, b={"enterprises": {"farm": 1}}, c={})


def test_nobody_can_join(game):
    assert "seats are fixed" in game.refusal("gm", gm("join", country={"id": "d"}))


def test_a_retired_country_is_not_awaited_and_cannot_win(game):
    game.play(gm=[gm("retire", country="a"), gm("amend", rules={"rounds": 2})])
    assert not game.world().idle()
    game.skip(2)
    assert (game.world().awaited(), game.world().idle()) == ([], True)
    assert game.skip(3).world().winners == ["b"]


def test_a_retired_country_is_not_counted_in_a_majority(new):
    game = new(start={"round": 1}, a={}, b={}, c={}, d={}, e={})
    game.play(a=[PEACE], gm=[gm("retire", country="d"), gm("retire", country="e")])
    vote = [{"order": "vote", "motion": "v1.0", "choice": "yes"}]
    game.play(d=vote, e=vote)
    assert game.world().motions["v1.0"]["status"] == "open"
    game.play(b=vote)
    assert game.world().motions["v1.0"]["status"] == "passed"


def test_resolving_never_runs_on_through_the_opening_or_an_empty_table(new):
    game = new(a={}, b={})
    assert (game.world().awaited(), game.world().idle()) == (["a", "b"], False)
    game.play(gm=[gm("retire", country="a"), gm("retire", country="b")])
    assert (game.world().awaited(), game.world().idle()) == ([], False)


def test_ending_the_game_lapses_its_motions(game):
    game.play(a=[PEACE], gm=[gm("end", winners=["c"])])
    assert (game.world().mover, game.world().motions["v1.0"]["status"]) == (None, "lapsed")


def test_four_figures_can_be_adjusted(game):
    changes = {"treasury": -99, "income": "1.5", "pinned": 7, "rebels": 5}
    game.play(gm=[gm("adjust", country="b", field=field, add=add) for field, add in changes.items()])
    assert [getattr(game["b"], field) for field in changes] == [0, Fraction("1.5"), 7, 5]
    assert game.view("public")["rankings"]["income"]["b"] == 1
    assert "rebels" not in game.view("b")["countries"]["b"]
    assert "cannot be adjusted" in game.refusal("gm", gm("adjust", country="b", field="forces.tanks", add=1))


@pytest.mark.parametrize(
    "path",
    [
        *(f"{place}.tanks" for place in ("forces", "recruits", "away", "incoming", "abroad.b")),
        *("enterprises.farm", "plants.tank_plant", "new_plants.tank_plant", "sanctions.oil", "blockades.oil"),
    ],
)
def test_a_decree_reaches_every_count(game, path):
    game.decree({f"countries.c.{path}": 7})
    assert game.folds["c"].get(("countries", "c", *path.split("."))) == 7


def test_a_decree_makes_and_unmakes_an_occupation(game):
    game.decree({"countries.b.occupied_by": "c", "countries.c.abroad.b": {"infantry": 1000, "tanks": 0}})
    assert game.skip(2)["c"].income == Fraction("3.333")
    game.decree({"countries.c.abroad.b.infantry": 0, "countries.b.occupied_by": None})
    assert game.view("public")["countries"]["c"]["abroad"] == {}


def test_a_decreed_ban_or_fall_tells_at_the_next_payout(game):
    game.decree({"countries.a.sanctions.food": 2, "countries.b.fallen": True})
    game.skip(2)
    assert (game["a"].banned, game["a"].income, game["b"].income) == (["food"], 0, 0)


def test_a_decree_records_a_vote_or_passes_a_motion(game):
    game.play(a=[{"order": "propose", "name": "v1.0", "kind": "sanction", "target": "b", "goods": ["oil"]}])
    game.decree({"motions.v1.0.votes.c": "no", "motions.v1.0.status": "passed"})
    assert game.view("public")["motions"]["v1.0"] == {"status": "passed", "votes": {"a": "yes", "c": "no"}}
    assert game.skip(1)["b"].banned == ["oil"]


@pytest.mark.parametrize(
    ("figures", "words"),
    [
        ({"rankings.army.a": 1}, "follows from other figures"),
        ({"mover": "c"}, "cannot be decreed"),
        ({"countries.b.occupied_by": "a"}, "needs a strength"),
        ({"countries.b.occupied_by": "b"}, "only by another country"),
        ({"countries.b.occupied_by": "atlantis"}, "only by another country"),
        ({"countries.b.occupied_by": "a", "countries.a.abroad.b": {"tanks": 99, "aircraft": 1}}, "tanks alone"),
        ({"countries.b.occupied_by": "a", "countries.a.abroad.b.tanks": 99, "countries.c.abroad.b.tanks": 1}, "which"),
        ({"countries.a.abroad.a.tanks": 1}, "another country"),
        ({"countries.a.abroad.b.ships": 1}, "no figure"),
        ({"countries.a.abroad": {}}, "changes nothing"),
        ({"countries.a.forces.tanks": -1}, "0 or more"),
        ({"motions.x.status": "passed"}, "no figure"),
        ({"motions.x.votes.a": "yes"}, "no figure"),
    ],
)
def test_a_decree_that_cannot_hold_is_refused(game, figures, words):
    assert words in game.refusal("gm", *(game.ruling(path, value) for path, value in figures.items()))


def test_a_game_moves_in_at_a_round_and_a_mover(new):
    start = {"round": 7, "mover": "a", "countries": {"a": {"away": {"tanks": 5}, "abroad": {}, "income": "2.5"}}}
    game = new(start=start, b={"enterprises": {"farm": 1}}, a={})
    view = game.view("public")
    assert (view["turn"], view["round"], view["mover"], view["order"]) == (14, 7, "a", ["b", "a"])
    assert (some(game["a"].away), game["b"].treasury, view["rankings"]["income"]["a"]) == ({"tanks": 5}, 20, 1)
    assert (game.skip(1).world().turn, game.world().winners) == (15, ["b"])


@pytest.mark.parametrize(
    "setup",
    [
        {"start": {"round": 8}},
        {"start": {"round": "1.5"}},
        {"start": {"round": 0, "mover": "a"}},
        {"start": {"mover": "atlantis"}},
        {"start": {"turn": 3}},
        {"start": {"countries.a.occupied_by": "b"}},
        {"rules": {"order": ["a"]}},
        {"rules": {"order": []}},
        {"rules": {"order": ["a", "b", "b"]}},
        {"rules": {"rebel_band": 0}},
        {"rules": {"unit_strength": {"tanks": 0}}},
        {"rules": {"unit_prices": {"tanks": 0}}},
        {"rules": {"pools": {"gold": 1}}},
        {"rules": {"pools": {"oil": 10**100}}},
    ],
)
def test_a_setup_that_cannot_be_played_is_refused(new, setup):
    with pytest.raises(Invalid):
        new(**setup, a={}, b={})


def test_an_amendment_changes_a_table_in_part(game):
    game.play(gm=[gm("amend", rules={"pools": {"food": 3}})])
    assert (game.skip(2)["a"].income, game.world().rules.pools["oil"]) == (2, 30)
    assert "only shapes the start" in game.refusal("gm", gm("amend", rules={"order": ["c", "b", "a"]}))
    assert "past the game's last" in game.refusal("gm", gm("amend", rules={"rounds": 1}))


def test_every_house_rule_has_its_comment():
    assert Rules.about().keys() == Rules.model_fields.keys()
