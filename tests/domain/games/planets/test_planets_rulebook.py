"""The corners of the rulebook that its cases miss."""

from fractions import Fraction

import pytest

from letopis.domain.common.checking import check, costs
from letopis.domain.core.errors import Invalid
from letopis.domain.games.planets.events.battles import MeleeWon, SquadHit, SquadMoved, TargetStruck
from letopis.domain.games.planets.events.revolts import RebelsRose
from letopis.domain.games.planets.events.squads import SquadSighted

ONE_ROUND = {"battle_rounds": 1}
# Unrest 20, so that any d20 is a revolt.
SEETHING = {
    "q": {"population": 20, "tax": 10, "buildings": [{"building": b, "count": 2} for b in ("farm", "light_factory")]}
}


def invade(planet, *squads, **keys):
    return "invade", {"planet": planet, "squads": list(squads), **keys}


def test_damage_and_wounds_are_kept_to_thousandths(galaxy):
    weapons = {"rifle": {"damage": "0.3337", "attack": "0.777"}}
    game = galaxy(rules={"weapons": weapons, "battle_rounds": 2}, a=["x air 1 p"], b=["y spy 5 q"])
    game.play(a=[invade("q", "x")])
    strike = game.seen("b", TargetStruck)[0]
    assert strike.harm == Fraction(strike.roll * 777 * 333 // 1000, 1000)
    assert game.seen("b", SquadHit)[0].wounds == strike.harm


def test_a_gun_with_no_shots_left_still_answers_in_melee(galaxy):
    game = galaxy(a=["x art 50 p"], b=["y inf 1 q"])
    game.decree(("squads.a/x.planet", "q"), ("squads.a/x.shots", 0), ("squads.b/y.position", [0, 0]))
    game.play()
    assert {blow.squad for blow in game.seen("a", MeleeWon)} == {"b/y"}
    assert game.figure("planets.q.owner") == "a"


def test_a_ninth_squad_enters_in_the_first_row_and_reinforcements_begin_again(galaxy):
    game = galaxy(a=[f"x{n} spy 1 p" for n in range(10)], b=["y spy 1 q"])
    game.play(a=[invade("q", *(f"x{n}" for n in range(1, 10)))])
    game.play(a=[invade("q", "x0")])
    assert [game.figure(f"squads.a/x{n}.position") for n in (0, 1, 8, 9)] == [[0, 0], [0, 0], [0, 7], [0, 0]]


def test_rebels_defend_a_planet_with_no_owner_and_act_last(galaxy):
    game = galaxy(rules=ONE_ROUND, a=["x inf 10 p"], start={"planets.wild.new_rebels": 2})
    game.play(a=[invade("wild", "x", raise_rebels=True)])
    moves = [(move.squad, move.start) for move in game.seen("a", SquadMoved)]
    assert moves == [("a/x", [0, 0]), ("rebels/wild-1", [7, 0]), ("rebels/wild-2", [7, 1])]


def test_a_revolt_and_an_invaders_rebels_are_numbered_on_and_act_by_id(galaxy):
    game = galaxy(rules=ONE_ROUND, planets=SEETHING, a=["x inf 1 p"], b=["y inf 9000 q"], c=["z inf 1 r"])
    game.play(
        c=[invade("q", "z", raise_rebels=True)], a=[invade("q", "x", raise_rebels=True), ("incite", {"planet": "q"})]
    )
    assert [(rising.side, len(rising.squads)) for rising in game.seen("gm", RebelsRose)] == [("rebels", 20), ("c", 10)]
    entered = {event.squad: event.position for event in game.seen("b", SquadSighted)}
    assert [entered[f"rebels/q-{n}"] for n in (1, 10, 11, 21)] == [[0, 0], [0, 1], [0, 2], [0, 1]]


def test_a_planet_that_has_rebels_is_not_checked_again(galaxy):
    game = galaxy(rules=ONE_ROUND, planets=SEETHING, a=["s spy 1 p", "x inf 1 p"], b=["y inf 9000 q"])
    game.play(a=[("incite", {"planet": "q"})])
    game.play(a=[("incite", {"planet": "q"}), invade("q", "x", raise_rebels=True)])
    assert len(game.seen("gm", RebelsRose)) == 1


@pytest.mark.parametrize(("level", "damage"), [(0, 9), (1, 9), (2, 10), (5, 13)])
def test_rebels_have_rifles_one_level_below_the_owners(galaxy, level, damage):
    game = galaxy(planets=SEETHING, a=["s spy 1 p"], start={"countries.b.techs.bullet_weapons": level})
    game.play(a=[("incite", {"planet": "q"})])
    assert game.seen("gm", RebelsRose)[0].arms.damage == damage


def test_rebels_claimed_in_mid_battle_bring_the_field_into_sight_and_outlive_their_commander(galaxy):
    game = galaxy(rules=ONE_ROUND, planets=SEETHING, a=["s spy 1 p", "x inf 5 p"], b=["y inf 9000 q"])
    game.play(a=[("incite", {"planet": "q"})])
    game.play(c=[("command_rebels", {"planet": "q"})])
    assert game.figure("squads.b/y.size", "c") == 9000
    game.play(a=[invade("r", "x")])
    assert game.figure("countries.c.eliminated")
    assert game.figure("squads.rebels/q-1.side", "b") == "rebels"
    assert game.view("c")["squads"] == {}


def test_a_battle_ends_when_both_sides_disband(galaxy):
    game = galaxy(a=["x spy 1 p"], b=["y spy 1 q"])
    game.play(a=[invade("q", "x")])
    game.play(a=[("disband", {"squad": "x"})], b=[("disband", {"squad": "y"})])
    assert [game.figure(f"planets.q.{key}") for key in ("owner", "in_battle", "production")] == ["b", False, 110]


def test_a_squad_that_finishes_training_under_siege_is_in_no_battle_yet(galaxy):
    game = galaxy(a=["x spy 1 p"], b=["y spy 1 q"])
    game.play(a=[invade("q", "x")], b=[("train", {"planet": "q", "type": "inf", "name": "z", "size": 1})])
    assert game.figure("squads.b/z", "a") == "<absent>"
    assert not game.refusal("b", invade("wild", "z"))


def test_a_country_in_debt_may_still_give_orders_that_cost_no_credits(galaxy):
    game = galaxy(a=["x inf 1 p"])
    game.play(gm=[("adjust", {"country": "a", "field": "credits", "set": "-0.5"})])
    assert not game.refusal("a", ("build", {"planet": "p", "building": "farm"}), ("tax", {"planet": "p"}))
    assert "below 0" in game.refusal("a", invade("wild", "x"))


def test_a_retired_country_is_not_awaited_and_cannot_win(galaxy):
    game = galaxy(rules={"turns": 2}, planets={"p": {"population": 20}})
    game.play(gm=[("retire", {"country": "a"})])
    assert game.world().awaited() == ["b", "c"]
    game.play()
    assert game.figure("winners") == ["b", "c"]


def test_a_receipt_has_each_purse_and_a_designs_figures(galaxy):
    game = galaxy()
    orders = [
        {"order": "train", "planet": "p", "type": "cop", "name": "x", "size": 10},
        {"order": "design", "name": "cop", "courses": ["weapon"], "weapon": "pistol"},
        {"order": "tax", "planet": "p", "rate": 3},
    ]
    world = game.world("a")
    sheet = check(game.game, world, "a", orders)[0]
    assert [(cost.purse[-1], cost.spent) for cost in costs(game.game, world, sheet)] == [
        ("credits", 1020),
        ("production", 1),
    ]
    ready, designed, taxed = map(str, game.game.remarks(world, sheet))
    assert "end of turn 1" in ready and "price 2," in designed and taxed.endswith("will be 3.")


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"a": ["x inf 1 q"]}, "does not belong"),
        ({"a": ["x ghost 1 p"]}, "no troop type"),
        ({"a": ["x inf 1 nowhere"]}, "no planet"),
        ({"a": ["x inf 1 p", "x inf 2 p"]}, "is taken"),
        ({"a": [f"x{n} inf 1 p" for n in range(101)]}, "at most 100"),
        ({"a": [f"x inf {10**100} p"]}, "at most 100 digit"),
        ({"planets": {"p": {"owner": "nobody"}}}, "no country"),
        ({"planets": {"p": {"tax": 11}}}, "at most 10"),
        ({"planets": {"p": {"name": "Q"}}}, "both called"),
        ({"planets": {"p": {"buildings": [{"building": "farm", "level": 2}]}}}, "top level"),
        ({"rules": {"weapons": {"light_gun": {"tech": "government"}}}}, "needs level 1"),
        ({"rules": {"weapons": {"rifle": {"tech": "magic"}}}}, "weapons.rifle"),
        ({"rules": {"weapons": {"rifle": None}}}, "must be a table"),
        ({"rules": {"theories": {"cities": 5}}}, "both"),
        ({"rules": {"food": {"famine": {"growth": -2}}}}, "from -1"),
        ({"rules": {"battle_rounds": 101}}, "100 or less"),
        ({"rules": {"soldier_hp": 0}}, "1 or more"),
    ],
)
def test_a_faulty_setup_is_refused_with_its_cause(galaxy, setup, fault):
    with pytest.raises(Invalid, match=fault):
        galaxy(**setup)


def test_past_the_limit_of_squads_as_many_rebels_rise_in_larger_ones(galaxy):
    game = galaxy(rules={"max_rebels": 8}, planets={"q": {"population": 10**30, "buildings": []}}, a=["s spy 1 p"])
    unrest = int(game.figure("planets.q.unrest"))
    game.play(a=[("incite", {"planet": "q"})])
    sizes = [int(squad["size"]) for squad in game.view("gm")["squads"].values() if squad["side"] == "rebels"]
    assert (len(sizes), sum(sizes)) == (8, 100 * unrest)
