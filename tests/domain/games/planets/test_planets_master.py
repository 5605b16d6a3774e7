"""The GM's decrees, late countries and amendments."""

import pytest

from letopis.domain.common.outcomes import FigureDecreed
from letopis.domain.core.errors import Invalid

INVADE = ("invade", {"planet": "q", "squads": ["x"]})
LATE = {
    "id": "late",
    "troop_types": [{"name": "inf", "courses": ["weapon"], "weapon": "rifle"}],
    "squads": [{"name": "x", "type": "inf", "size": 5, "planet": "wild"}],
}


@pytest.fixture
def siege(galaxy):
    """Unarmed squads face each other on q for ever, and b has recruits there."""
    game = galaxy(a=["x spy 5 p"], b=["y spy 5 q"], c=["z art 5 r"])
    game.play(a=[INVADE], b=[("train", {"planet": "q", "type": "air", "name": "cadets", "size": 1})])
    return game


def test_a_ceded_planet_takes_its_secrets_along_and_loses_its_recruits(siege):
    siege.decree(("planets.q", {"tax": 4, "owner": "c"}))
    assert [siege.figure("planets.q.tax", viewer) for viewer in "abc"] == ["<absent>", "<absent>", 4]
    assert siege.figure("planets.q.owner", "public") == "c"
    assert siege.figure("squads.b/cadets") == "<absent>"


def test_a_planet_has_a_tax_only_while_it_has_an_owner(galaxy):
    game = galaxy()
    game.decree(("planets.p.owner", None), ("planets.wild.owner", "a"))
    assert [game.figure(f"planets.{planet}.tax") for planet in ("p", "wild")] == [0, 1]


def test_derived_figures_follow_a_decree_on_buildings(galaxy):
    game = galaxy()
    game.decree(("planets.p.levels.city.3", 2), ("planets.p.buildings.city", 3), ("planets.p.buildings.farm", 0))
    planet = game.figure("planets.p", "a")
    assert planet["levels"]["city"] == {"1": 1, "3": 2}
    assert (planet["room"], planet["food"], planet["unrest"]) == (34, 0, "6.7")


def test_a_squad_decreed_into_a_battle_and_out_of_it_gains_and_loses_sight(siege):
    siege.decree(("squads.c/z", {"planet": "q", "position": [3, 3]}), ("squads.a/x.planet", "p"))
    assert sorted(siege.view("c")["squads"]) == ["b/y", "c/z"]
    assert sorted(siege.view("a")["squads"]) == ["a/x"]
    assert siege.figure("squads.a/x.position", "a") is None


def test_an_enemy_sees_a_decreed_size_but_not_the_reason(siege):
    siege.decree(("squads.a/x.size", 7))
    assert siege.figure("squads.a/x.size", "b") == 7
    assert siege.seen("a", FigureDecreed) and not siege.seen("b", FigureDecreed)


def test_a_battle_is_over_when_its_last_squads_are_decreed_away(siege):
    siege.decree(("squads.a/x.size", 0), ("squads.b/y.position", None))
    assert siege.figure("planets.q.in_battle", "public") is False
    assert siege.figure("squads.a/x") == "<absent>"


def test_a_decree_grants_types_and_squads_and_changes_them(galaxy):
    game = galaxy()
    game.decree(
        ("countries.a.new_troop_types", [{"name": "crew", "courses": ["spaceship"]}]),
        ("countries.a.new_squads", [{"name": "x", "type": "crew", "size": 10, "planet": "p"}]),
        ("countries.a.troop_types.crew.upkeep", 3),
        ("countries.a.credits", 0),
        ("squads.a/x.ready", False),
    )
    game.play()
    game.play()
    assert game.figure("countries.a.credits", "a") == "-6.9"


def test_a_game_moves_in_with_a_battle_under_way(galaxy):
    squads = {"a/x": {"planet": "q", "position": [6, 0], "wounds": 4}, "b/y": {"position": [7, 0]}}
    start = {"turn": 7, "squads": squads, "planets.q.new_rebels": 1, "squads.rebels/q-1.side": "c"}
    game = galaxy(a=["x inf 5 p"], b=["y inf 5 q"], start=start)
    assert game.figure("planets.q.in_battle", "public")
    assert game.figure("squads.a/x.wounds", "b") == 4
    assert list(game.view("c")["squads"]) == ["rebels/q-1"]


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("planets.p.unrest", 1, "follows from"),
        ("planets.p.in_battle", True, "follows from"),
        ("planets.nowhere.tax", 1, "no figure"),
        ("planets.p.tax", 11, "at most 10"),
        ("planets.wild.tax", 1, "must be 0"),
        ("planets.p.owner", "rebels", "no country"),
        ("planets.p.buildings.palace", 1, "no figure"),
        ("planets.p.levels.farm.2", 1, "top level"),
        ("planets.p.levels.city.two", 1, "not a level"),
        ("countries.a.techs.cities", 11, "top level"),
        ("countries.a.troop_types.inf.hp", 0, "hp"),
        (
            "countries.a.new_squads",
            [{"name": f"n{n}", "type": "spy", "size": 1, "planet": "p"} for n in range(100)],
            "more than 100",
        ),
        ("squads.a/ghost.size", 1, "no figure"),
        ("squads.a/x.side", "b", "only rebels"),
        ("squads.a/x.planet", "nowhere", "no planet"),
        ("squads.a/x.position", [8, 0], "outside the field"),
        ("squads.a/x.wounds", 10, "fewer wounds"),
        ("squads.a/x.shots", 1, "full load"),
        ("squads.a/x.ready", False, "in training"),
        ("squads.a/x.ready_at", 9, "not in training"),
        ("squads.b/cadets.position", [1, 1], "in training"),
        ("squads.b/cadets.planet", "p", "in training"),
        ("squads.c/z.shots", 16, "full load"),
    ],
)
def test_a_decree_that_the_rules_could_not_hold_is_refused(siege, path, value, fault):
    assert fault in siege.refusal("gm", ("decree", {"path": path, "set": value}))


@pytest.mark.parametrize(
    "orders",
    [
        [("join", {"country": {**LATE, "planets": ["wild"]}})],
        [("join", {"country": LATE}), ("decree", {"path": "planets.wild.owner", "set": "late"})],
        [("decree", {"path": "planets", "set": {"wild": {"owner": "late"}}}), ("join", {"country": LATE})],
    ],
)
def test_a_late_country_is_given_a_planet_by_its_entry_or_by_decree(galaxy, orders):
    game = galaxy()
    game.play(gm=orders)
    game.play(late=[("tax", {"planet": "wild", "rate": 2})])
    assert game.figure("countries.late.credits", "late") == 10_019
    assert game.figure("countries.late", "a") == {"eliminated": False, "name": "late", "retired": False}


def test_a_late_country_may_bring_a_new_planet(galaxy):
    game = galaxy()
    game.play(gm=[("join", {"country": {"id": "late", "new_planets": [{"id": "nova", "metal": 2}]}})])
    assert [game.figure("planets.nova.metal", viewer) for viewer in ("late", "a")] == [2, "<absent>"]
    assert "both called" in game.refusal("gm", ("join", {"country": {"id": "later", "new_planets": [{"id": "p"}]}}))


def test_a_late_countrys_squads_and_types_are_checked_as_in_a_setup(galaxy):
    game = galaxy()
    assert "does not belong" in game.refusal("gm", ("join", {"country": LATE}))
    assert "needs level 1" in game.refusal("gm", ("join", {"country": {**LATE, "techs": {"bullet_weapons": 0}}}))


def test_a_late_country_with_nothing_lasts_one_turn(galaxy):
    game = galaxy()
    game.play(gm=[("join", {"country": {"id": "late"}})])
    assert not game.figure("countries.late.eliminated")
    game.play()
    assert game.figure("countries.late.eliminated")


def test_new_rows_are_in_play_from_the_next_turn_and_old_types_stay_fixed(galaxy):
    game = galaxy()
    rules = {
        "theories": {"mining": 10},
        "buildings": {"шахта": {"gives": "production", "output": 7, "price": 1}, "farm": {"output": 1}},
        "weapons": {"rifle": {"price": 500}},
    }
    game.play(gm=[("amend", {"rules": rules})])
    game.play(a=[("research", {"tech": "mining"}), ("build", {"planet": "p", "building": "шахта"})])
    assert [game.figure(f"countries.{id}.techs.mining", id) for id in "ab"] == [1, 0]
    assert [game.figure(f"planets.{id}.buildings.шахта") for id in "pq"] == [1, 0]
    assert game.figure("planets.p.population") == "9.9"
    assert game.figure("countries.a.troop_types.inf.price") == 6


def test_an_amendment_cannot_reshape_the_start_or_shrink_a_field_in_use(siege):
    assert "only shapes the start" in siege.refusal("gm", ("amend", {"rules": {"start_credits": 1}}))
    assert "outside the field" in siege.refusal("gm", ("amend", {"rules": {"field_size": 4}}))


def test_credits_and_stocks_leave_room_for_a_turns_takings(galaxy):
    """At the log's own limit of digits, the next tax or production made a turn that could not be resolved."""
    most, too_many = "9" * 1_900, "9" * 2_000
    game = galaxy(rules={"start_credits": most, "start_production": most})
    game.play(a=[("give", {"to": "b", "credits": most})])
    assert game.figure("planets.p.production") == str(int(most) + 10)
    for order in (
        ("adjust", {"country": "a", "field": "credits", "add": f"-{too_many}"}),
        ("decree", {"path": "countries.a.credits", "set": f"-{too_many}"}),
        ("decree", {"path": "planets.p.production", "set": too_many}),
        ("join", {"country": {"id": "late", "credits": too_many}}),
        ("join", {"country": {"id": "late", "new_planets": [{"id": "new", "production": too_many}]}}),
    ):
        assert "at most 1900 digit" in game.refusal("gm", order)
    for rule in ("start_credits", "start_production"):
        with pytest.raises(Invalid, match="1900 digit"):
            galaxy(rules={rule: too_many})
