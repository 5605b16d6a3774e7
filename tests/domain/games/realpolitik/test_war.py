import random

import pytest

from letopis.domain.games.realpolitik.rules import UNITS, some

STRENGTH = {"infantry": 1, "tanks": 15, "aircraft": 40, "missiles": 400}


def attack(target, **keys):
    return {"order": "attack", "target": target, **keys}


def bomb(target, building, **units):
    return {"order": "bomb", "target": target, "building": building, **units}


def occupied(new, garrison=2000, rules=None, **countries):
    """Round 2, in which a moves and occupies b."""
    start = {"round": 2, "countries": {"a": {"abroad": {"b": {"infantry": garrison}}}, "b": {"occupied_by": "a"}}}
    return new(rules, start, **{"a": {}, "b": {}, "c": {}} | countries)


def survivors_unit_by_unit(units, lose_first, owed):
    """The rulebook's four steps, word for word."""
    left = units | {"missiles": 0}
    owed = max(owed - 400 * units["missiles"], 0)
    for kind, count in lose_first.items():
        for _ in range(count):
            if owed:
                left[kind], owed = left[kind] - 1, max(owed - STRENGTH[kind], 0)
    strength = sum(STRENGTH[kind] * count for kind, count in left.items())
    for kind, dead in [(kind, count * owed // strength) for kind, count in left.items() if count]:
        left[kind], owed = left[kind] - dead, owed - dead * STRENGTH[kind]
    while owed > 0:
        kind = next(kind for kind in UNITS if left[kind])
        left[kind], owed = left[kind] - 1, owed - STRENGTH[kind]
    return left


def test_a_winners_losses_are_those_of_counting_unit_by_unit(new):
    chance = random.Random(1)
    for _ in range(60):
        units = {kind: chance.randint(0, most) for kind, most in zip(UNITS, (60, 30, 20, 1), strict=True)}
        first = {kind: chance.choice([0, chance.randint(0, units[kind])]) for kind in UNITS[:3]}
        defence = chance.randrange(sum(STRENGTH[kind] * count for kind, count in units.items()))
        game = new(start={"round": 1}, a={"forces": units}, b={"forces": {"infantry": defence}})
        game.play(a=[attack("b", **units, lose_first=dict(reversed(first.items())))])
        assert game["a"].away == survivors_unit_by_unit(units, first, defence)


def test_a_vast_battle_is_not_counted_unit_by_unit(new):
    vast = 10**50
    game = new(start={"round": 1}, a={"forces": {"infantry": 3 * vast}}, b={"forces": {"infantry": 2 * vast}})
    game.play(a=[attack("b", infantry=3 * vast, lose_first={"infantry": vast})])
    assert game["a"].away["infantry"] == vast


def test_the_remainder_falls_on_forces_then_recruits_then_guests_by_id(new):
    figures = {"b.recruits.infantry": 1, "d.abroad.b.infantry": 1, "c.abroad.b.infantry": 1}
    start = {"round": 1} | {f"countries.{path}": count for path, count in figures.items()}
    game = new(start=start, a={"forces": {"infantry": 3}}, b={"forces": {"infantry": 1, "tanks": 1}}, d={}, c={})
    game.play(a=[attack("b", infantry=3)])
    assert (some(game["b"].forces), some(game["b"].recruits), game["c"].abroad) == ({"tanks": 1}, {}, {})
    assert game["d"].abroad["b"]["infantry"] == 1


def test_missiles_are_spent_even_on_an_empty_country(new):
    game = new(start={"round": 1}, a={"forces": {"missiles": 3}}, b={})
    game.play(a=[attack("b", missiles=3, occupy=True)])
    assert (game["a"].army, game["b"].occupied_by) == (0, None)


def test_a_new_occupier_fights_the_garrison_alone(new):
    game = occupied(new, b={"forces": {"infantry": 9000}}, c={"forces": {"infantry": 3000}}).skip(2)
    game.play(c=[attack("b", infantry=3000, occupy=True)])
    assert (game["b"].occupied_by, game["b"].forces["infantry"], game["a"].abroad) == ("c", 9000, {})


def test_an_occupied_country_keeps_its_conquests_and_their_whole_tribute(new):
    game = occupied(new, b={"enterprises": {"farm": 1}}, c={"forces": {"infantry": 1000}}).skip(2)
    game.play(c=[attack("a", infantry=1000, occupy=True)])
    assert [(game[id].occupied_by, game[id].income) for id in "abc"] == [("c", 10), ("a", 10), (None, 0)]


def test_a_garrison_is_checked_only_after_it_is_relieved(new):
    game = occupied(new, a={"forces": {"tanks": 67}})
    game.play(a=[{"order": "station", "target": "b", "tanks": 67}, {"order": "withdraw", "target": "b"}])
    assert (game["b"].occupied_by, some(game["a"].abroad["b"])) == ("a", {"tanks": 67})


def test_a_country_that_is_left_defends_itself_in_the_same_turn(new):
    game = occupied(new, a={"forces": {"infantry": 1000}}, b={"forces": {"infantry": 1500}})
    game.play(a=[attack("b", infantry=1000, occupy=True), {"order": "withdraw", "target": "b", "infantry": 2000}])
    assert (game["b"].occupied_by, game["b"].forces["infantry"]) == (None, 500)


def test_a_beaten_uprising_can_still_wear_the_garrison_out(new):
    game = occupied(new, b={"forces": {"infantry": 1001}}).skip(1)
    game.play(b=[attack("b", infantry=1001)])
    assert (game["b"].occupied_by, game["b"].army, game["a"].away["infantry"]) == (None, 0, 999)


def test_each_interceptor_downs_one_raider_in_a_turn(new):
    start = {"round": 1, "countries.b.recruits.aircraft": 20, "countries.c.abroad.b.aircraft": 21}
    b = {"forces": {"aircraft": 30}, "enterprises": {"farm": 5, "oil_rig": 5}}
    game = new(start=start, a={"forces": {"aircraft": 160}}, b=b, c={})
    game.play(a=[bomb("b", "farm", aircraft=50), bomb("b", "oil_rig", aircraft=110)])
    assert game["a"].away["aircraft"] == 160 - 71
    assert some(game["b"].enterprises, ["farm", "oil_rig"]) == {"farm": 5, "oil_rig": 3}


def test_bombs_hit_working_plants_before_new_ones_and_in_secret(new):
    games = []
    for new_plants in (0, 2):
        start = {"round": 1, "countries.b.new_plants.tank_plant": new_plants}
        games.append(new(start=start, a={"forces": {"missiles": 10}}, b={"plants": {"tank_plant": 1}}))
        games[-1].play(a=[bomb("b", "tank_plant", missiles=10)])
    assert (games[1]["b"].plants["tank_plant"], games[1]["b"].new_plants["tank_plant"]) == (0, 1)
    assert games[0].seen_by("a") == games[1].seen_by("a")


@pytest.mark.parametrize(("infantry", "occupy", "farms"), [(1000, True, 1), (999, True, 3), (1000, False, 3)])
def test_an_attack_razes_only_if_it_ends_in_occupation(new, infantry, occupy, farms):
    game = new(start={"round": 1}, a={"forces": {"infantry": 1000}}, b={"enterprises": {"farm": 3}})
    game.play(a=[attack("b", infantry=infantry, occupy=occupy, raze={"farm": 2, "tank_plant": 9})])
    assert game["b"].enterprises["farm"] == farms


@pytest.mark.parametrize(
    ("keys", "remarks"),
    [
        ({"infantry": 1000, "occupy": True, "raze": {"farm": 1}}, ["will occupy"]),
        ({"infantry": 999, "aircraft": 9, "occupy": True}, ["cannot occupy"]),
        ({"infantry": 1000, "raze": {"farm": 1}}, ["will not occupy", "raze nothing"]),
    ],
)
def test_a_receipt_says_whether_an_attack_will_occupy(new, keys, remarks):
    game = new(start={"round": 1}, a={"forces": {"infantry": 1000, "aircraft": 9}}, b={})
    assert game.accepts("a", [attack("b", **keys)])
    said = [str(remark) for remark in game.game.remarks(game.world("a"), game.sheets["a"])]
    assert all(words in remark for words, remark in zip(remarks, said, strict=True))


def test_rebels_who_tie_pin_troops_that_are_no_more(new):
    start = {"round": 2, "countries.b.rebels": 1500, "countries.c.abroad.b": {"tanks": 100, "aircraft": 1}}
    game = new(start=start, a={}, b={}, c={}).skip(1)
    assert (game["b"].fallen, game["b"].pinned, some(game["c"].abroad["b"])) == (False, 1500, {"aircraft": 1})


def test_pinning_beyond_the_forces_holds_all_ground_units_and_no_others(new):
    game = new(start={"round": 2, "countries.a.pinned": 5000}, a={"forces": {"tanks": 10, "aircraft": 10}}, b={})
    assert "pin" in game.refusal("a", {"order": "sell_arms", "to": "b", "tanks": 1})
    game.play(a=[attack("b", aircraft=10)])
    assert game["a"].pinned == 0


@pytest.mark.parametrize(("rebels", "occupier", "away"), [(1000, "a", 0), (1001, None, 999), (2000, None, 0)])
def test_partisans_who_do_not_win_pin_nobody_and_enlist_nobody(new, rebels, occupier, away):
    game = occupied(new).skip(2)
    game.decree({"countries.b.rebels": rebels})
    game.skip(1)
    assert (game["b"].occupied_by, game["a"].away["infantry"]) == (occupier, away)
    assert (game["b"].pinned, game["b"].army) == (0, 0)


def test_a_fallen_country_takes_tribute_and_may_vote_once_its_move_is_past(new):
    game = occupied(new, a={"enterprises": {"farm": 1}}, b={"enterprises": {"farm": 1}}).skip(1)
    game.decree({"countries.a.rebels": 1})
    game.skip(1)
    assert "fallen" in game.refusal("a")
    assert game.world().awaited() == []
    game.skip(1).play(a=[{"order": "vote", "motion": "x", "choice": "no"}])
    game.skip(1)
    assert (game["a"].income, game["b"].income, game["a"].fallen) == (5, 5, False)


def test_nobody_learns_who_funded_rebels(new):
    games = [new(start={"round": 2}, a={}, b={}, c={}) for _ in "ab"]
    fund = [{"order": "fund_rebels", "target": "c", "rebels": 1000}]
    games[0].play(a=fund)
    games[0].play()
    games[1].play()
    games[1].play(b=fund)
    assert games[0]["c"].fallen
    assert games[0].seen_by("c") == games[1].seen_by("c")
