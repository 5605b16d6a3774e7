"""Pauses in a battle, and the fields drawn from its events."""

import random

import pytest

from letopis.domain.games.planets.events.battles import SquadMoved

INVADE = ("invade", {"planet": "q", "squads": ["x"]})


@pytest.fixture
def paused(galaxy):
    game = galaxy(rules={"battle_pause": 2, "battle_rounds": 3}, a=["x inf 9 p"], b=["y inf 9 q"])
    game.play(
        a=[INVADE, ("maneuver", {"squad": "x", "round": 2, "to": [0, 7]})], b=[("tax", {"planet": "q", "rate": 4})]
    )
    return game


def test_the_turn_stops_after_the_landings_with_the_field_in_sight(paused):
    world = paused.world()
    assert (world.turn, world.paused, world.awaited()) == (0, 1, ["a", "b"])
    assert paused.figure("squads.b/y.position", "a") == [7, 0]
    assert paused.figure("planets.q.unrest", "b") == 4
    assert paused.world("public").status() == {"battles": ["q"], "next_round": 1}
    assert "before round 1 of 3" in str(next(paused.world("public").briefing()))


def test_it_stops_again_only_while_rounds_remain(paused):
    paused.play()
    assert paused.figure("paused") == 2
    paused.play()
    assert (paused.figure("paused"), paused.figure("turn")) == (0, 1)


def test_it_does_not_stop_when_nobody_has_to_fight(galaxy):
    game = galaxy(rules={"battle_pause": 1}, a=["x inf 9 p"])
    game.play(a=[INVADE])
    assert (game.figure("turn"), game.figure("planets.q.owner")) == (1, "a")


def test_a_pause_takes_only_battle_orders_from_those_who_fight(paused):
    paused.play()
    assert "no battle" in paused.refusal("c", ("say", {"text": "Hello"}))
    assert "only tactics" in paused.refusal("a", ("tax", {"planet": "p", "rate": 2}))
    assert "from 3 to 3" in paused.refusal("a", ("maneuver", {"squad": "x", "round": 2}))
    assert not paused.refusal("a", ("maneuver", {"squad": "x", "round": 3}), ("say", {"text": "Yield"}))


def test_a_new_order_takes_the_place_of_the_earlier_one(paused):
    paused.play(
        a=[("maneuver", {"squad": "x", "round": 2, "to": [0, 0]})], b=[("tactics", {"squad": "y", "stance": "hold"})]
    )
    paused.play(b=[("tactics", {"squad": "y"})])
    moves = [(move.round, move.squad, move.end) for move in paused.seen("a", SquadMoved)]
    assert moves == [(1, "a/x", [1, 0]), (2, "a/x", [0, 0]), (3, "a/x", [1, 0]), (3, "b/y", [6, 0])]


@pytest.mark.parametrize("seed", range(3))
def test_with_no_new_orders_the_result_is_that_of_an_unpaused_turn(galaxy, seed):
    armies = {id: [f"x inf 90 {home}", f"y art 4 {home}", f"z air 2 {home}"] for id, home in ("ap", "bq", "cr")}
    plain, pausing = (galaxy(seed=str(seed), rules=rules, **armies) for rules in ({}, {"battle_pause": 3}))
    pauses = 0
    for turn in range(8):
        for game in (plain, pausing):
            game.play_bots(random.Random(f"{seed}/{turn}"))
            game.resolve()
        while pausing.world().paused:
            pauses += 1
            pausing.resolve()
        assert [plain.view(viewer) for viewer in ("gm", *"abc")] == [pausing.view(viewer) for viewer in ("gm", *"abc")]
        if plain.world().finished:
            break
    assert pauses


def test_each_round_is_drawn_from_the_turns_events_alone(galaxy):
    game = galaxy(rules={"battle_rounds": 3}, a=["x art 1 p"], b=["y inf 500 q"])
    game.play(a=[INVADE])
    for _ in range(2):
        before, earlier = game.view("a")["squads"], len(game.seen("a"))
        game.play()
        first, *_, last = scenes = list(game.game.scenes(game.seen("a")[earlier:]))
        assert [(scene.place, scene.round, scene.width) for scene in scenes] == [
            ("q", n, 8) for n in range(len(scenes))
        ]
        assert _field(first) == {id: (squad["position"], squad["size"]) for id, squad in before.items()}
        assert _field(last)["b/y"][1] == game.figure("squads.b/y.size")
        if not game.figure("planets.q.in_battle"):
            break
    assert not list(game.game.scenes(game.seen("c")))


def test_battles_that_pauses_interleave_are_drawn_one_by_one(galaxy):
    rules = {"battle_pause": 1, "battle_rounds": 2}
    game = galaxy(rules=rules, a=["x inf 9 p", "w inf 9 p"], b=["y inf 9 q"], c=["z inf 9 r"])
    game.play(a=[INVADE, ("invade", {"planet": "r", "squads": ["w"]})])
    game.play()
    game.play()
    scenes = list(game.game.scenes(game.seen("a")))
    assert [f"{scene.place}{scene.round}" for scene in scenes] == ["q0", "q1", "q2", "r0", "r1", "r2"]
    assert _field(scenes[-1]) == {"a/w": ([2, 0], 9), "c/z": ([5, 0], 9)}


def _field(scene):
    return {piece.id: ([piece.x, piece.y], piece.size) for piece in scene.pieces}
