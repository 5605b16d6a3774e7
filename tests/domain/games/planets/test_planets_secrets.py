"""Two games that differ only in what a viewer may not know look the same to it, event for event."""

import pytest

INCITE = ("incite", {"planet": "q"})
INVADE = ("invade", {"planet": "q", "squads": ["x"]})
# Unrest is below 1, so no d20 is a revolt.
CALM = {"population": 0}


@pytest.mark.parametrize("viewer", ["b", "c", "public"])
def test_a_failed_incitement_leaves_no_trace(galaxy, viewer):
    one, other = (galaxy(planets={"q": CALM}, a=["s spy 1 p"]) for _ in "12")
    one.play(a=[INCITE, ("command_rebels", {"planet": "q"})])
    other.play()
    assert one.seen(viewer) == other.seen(viewer)


def test_an_inciter_learns_neither_the_die_nor_the_unrest(galaxy):
    games = [
        galaxy(seed=seed, planets={"q": {"population": 20, "tax": tax}}, a=["s spy 1 p"])
        for seed, tax in (("one", 10), ("other", 9))
    ]
    for game in games:
        game.play(a=[INCITE])
    assert games[0].figure("planets.q.owner") is None
    assert games[0].seen("a") == games[1].seen("a")


def test_a_conqueror_does_not_learn_the_old_tax(galaxy):
    one, other = (galaxy(planets={"q": {"tax": tax}}, a=["x inf 1 p"]) for tax in (1, 7))
    for game in (one, other):
        game.play(a=[INVADE])
    assert one.seen("a") == other.seen("a")


def test_the_course_of_a_battle_is_hidden_from_those_who_do_not_fight(galaxy):
    one, other = (galaxy(rules={"battle_rounds": 2}, a=["x inf 9 p"], b=["y inf 9 q"]) for _ in "12")
    one.play(a=[INVADE])
    other.play(a=[INVADE, ("maneuver", {"squad": "x", "round": 1, "to": [0, 5]})])
    assert one.view("b") != other.view("b")
    assert one.seen("c") == other.seen("c")


def test_an_enemy_sees_the_moves_and_not_the_orders(galaxy):
    one, other = (galaxy(rules={"battle_rounds": 2}, a=["x inf 9 p"], b=["y inf 9 q"]) for _ in "12")
    one.play(a=[INVADE])
    other.play(a=[INVADE, ("maneuver", {"squad": "x", "round": 1, "to": [5, 0]})])
    assert one.seen("b") == other.seen("b")
    assert "type" not in one.figure("squads.a/x", "b")


def test_a_beaten_side_sees_no_more_of_the_battle(galaxy):
    game = galaxy(rules={"battle_rounds": 3}, a=["x art 9 p"], b=["y spy 9000 q"], c=["x spy 1 r"])
    game.play(a=[INVADE], c=[INVADE])
    assert max(getattr(event, "round", 0) for event in game.seen("c")) == 1
    assert game.view("c")["squads"] == {}
    assert sorted(game.view("b")["squads"]) == ["a/x", "b/y"]
