from fractions import Fraction

import pytest


def propose(name, kind, **terms):
    return {"order": "propose", "name": name, "kind": kind, **terms}


def yes(*motions):
    return [{"order": "vote", "motion": motion, "choice": "yes"} for motion in motions]


@pytest.fixture
def game(new):
    farmer = {"enterprises": {"farm": 1}}
    return new(start={"round": 1}, c=farmer, b=farmer, a=farmer)


@pytest.mark.parametrize(("lifter", "sanctioner", "banned"), [("c", "b", ["oil"]), ("b", "c", [])])
def test_a_lift_cancels_only_what_passed_before_it_in_the_order_of_play(game, lifter, sanctioner, banned):
    sheets = {
        lifter: [propose("thaw", "lift", target="a")],
        sanctioner: [propose("ban", "sanction", target="a", goods=["oil"])],
    }
    game.play(**sheets, a=yes("ban", "thaw"))
    assert game.skip(2)["a"].banned == banned


def test_a_lift_leaves_a_blockade(game):
    game.play(c=[{"order": "blockade", "goods": ["food"]}, propose("thaw", "lift", target="c")], a=yes("thaw"))
    assert game.skip(2)["c"].banned == ["food"]


def test_bans_run_side_by_side_and_count_once(game):
    blockades = [{"order": "blockade", "goods": ["food"], "rounds": rounds} for rounds in (2, 1)]
    game.play(c=blockades, b=[propose("ban", "sanction", target="c")], a=yes("ban"))
    assert game.skip(2)["a"].income == Fraction("6.111")
    assert game.skip(3)["c"].banned == ["food"]
    assert game.skip(3)["c"].banned == []


def test_a_ban_of_any_length_can_be_stored(game):
    game.play(c=[{"order": "blockade", "rounds": "9" * 2000}])
    assert game.skip(20)["c"].banned == ["cars", "computers", "food", "oil"]


def test_a_proposer_may_vote_against_its_own_motion_at_once(game):
    game.play(a=[{"order": "vote", "motion": "x", "choice": "no"}, propose("x", "statement", text="…")], b=yes("x"))
    assert game.view("public")["motions"] == {"x": {"status": "open", "votes": {"a": "no", "b": "yes"}}}


def test_a_void_motion_is_quoted_as_it_was_written(game):
    order = propose("x", "statement", text="Peace")
    events = game.play(a=[order], b=[order])
    assert [event.order for event in events if type(event).__name__ == "OrderVoided"] == [order, order]


@pytest.mark.parametrize(
    ("order", "words"),
    [
        (propose("x", "sanction"), "needs target"),
        (propose("x", "statement"), "needs text"),
        (propose("x", "statement", text="…", goods=["oil"]), "takes no goods"),
        (propose("x", "sanction", target="b", text="…"), "takes no text"),
        (propose("x", "lift", target="atlantis"), "no country"),
        ({"order": "propose", "name": "x", "motion_kind": "lift", "target": "b"}, "no such key"),
    ],
)
def test_a_motion_has_just_the_keys_of_its_kind(game, order, words):
    assert words in game.refusal("a", order)


def test_the_briefing_names_the_mover_and_the_awaited_votes(game):
    game.play(a=[propose("x", "statement", text="Peace")])
    world = game.world("public")
    assert world.awaited() == ["b"]
    assert world.status()["motions"] == {"x": {"yes": 1, "needed": 2, "awaited": ["b", "c"]}}
    move, motion = map(str, world.briefing())
    assert "Round 1 of 7: b moves" in move
    assert "Yet to vote: b, c" in motion
