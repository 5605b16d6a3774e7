import random
import re

import pytest

from letopis.domain.core.events import TOPICS
from letopis.domain.core.text import LANGUAGES
from letopis.projections.formatter import Formatter
from support.table import Table

SENSIBLE = ("builder", "raider", "schemer")
ARMED = {
    "treasury": 80,
    "plants": {"tank_plant": 1, "aircraft_plant": 1},
    "forces": {"infantry": 2000, "tanks": 100, "aircraft": 60, "missiles": 10},
}


def table(seed, countries, **rules):
    listed = [{"id": id, **figures} for id, figures in countries.items()]
    return Table({"game": "realpolitik", "seed": str(seed), "rules": rules, "countries": listed})


def play_out(game, styles, chance):
    while not game.world().finished:
        for id, style in styles.items():
            if orders := list(game.game.bot(game.world(id), id, style, chance)):
                assert game.accepts(id, orders), (style, orders, [str(f.message) for f in game.faults(id, orders)])
        game.resolve()
        assert not list(game.world().faults())
    return game


def rulings(world):
    """What only the GM can bring about."""
    figures = [("countries.a.abroad.b.tanks", 1), ("countries.a.abroad.b.tanks", 0)] if world.turn == 0 else []
    figures += [(f"motions.{name}.votes.a", "no") for name in world.open_motions()[:1] if world.round == 2]
    return [{"order": "decree", "path": path, "set": value, "reason": "A ruling"} for path, value in figures]


@pytest.fixture(scope="module")
def random_games():
    games = []
    for seed in range(8):
        countries = {"a": ARMED, "b": ARMED, "c": {"no_oil": True}, "d": {"harsh_climate": True}}
        game, chance = table(seed, countries, order=list("dcba") if seed % 2 else None), random.Random(seed)
        while not game.world().finished:
            game.play_bots(chance)
            assert game.accepts("gm", rulings(game.world()))
            game.resolve()
            assert not list(game.world().faults())
        games.append(game)
    return games


def test_random_games_reach_every_event(random_games):
    reached = {outcome.event.topic for game in random_games for outcome in game.outcomes}
    assert {topic for topic in TOPICS if topic.startswith("realpolitik.")} - reached == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_is_put_into_words(random_games, language):
    for game in random_games:
        speak = Formatter(language, game.state.tree)
        for event in (outcome.event for outcome in game.outcomes if outcome.event.topic.startswith("realpolitik.")):
            sentence = speak(event.sentence())
            assert not re.search(r"[{}_]|None|Fraction", sentence), sentence
            assert language == "en" or not re.search(r"[a-z]{2}", sentence), sentence


@pytest.mark.parametrize("style", SENSIBLE)
def test_a_sensible_bot_beats_random_ones(style):
    styles = {"a": "random", "b": style, "c": "random"}
    games = [play_out(table(seed, {id: {} for id in styles}), styles, random.Random(seed)) for seed in range(3)]
    assert [game.world().winners for game in games] == [["b"]] * 3


@pytest.mark.parametrize(
    ("figures", "rules"),
    [
        ({}, {}),
        (ARMED, {"rebels_wait": False, "banned_goods_leave_market": True, "ban_penalty": 1, "tribute": 1}),
        ({"treasury": 10**400, "no_oil": True}, {"rounds": 3, "unit_strength": {"infantry": 70}, "rebel_band": 7}),
        ({"treasury": 0}, {"rounds": 2, "pools": {"food": 0, "oil": 0, "cars": 0, "computers": 0}}),
    ],
)
def test_every_bots_sheets_are_accepted_under_any_house_rules(figures, rules):
    styles = {style: style for style in (*SENSIBLE, "cautious", "random")}
    game = play_out(table(0, dict.fromkeys(styles, figures), **rules), styles, random.Random(0))
    assert game.world().turn == 1 + 5 * game.world().rules.rounds


@pytest.mark.parametrize("style", [*SENSIBLE, "cautious", "random"])
def test_a_bot_can_play_alone(style):
    assert play_out(table(0, {"a": {}}), {"a": style}, random.Random(0)).world().winners == ["a"]


def test_a_cautious_bot_only_builds_and_recruits_and_only_in_its_move():
    game, chance, kinds = table(0, {"a": ARMED, "b": ARMED}), random.Random(0), set()
    while not (world := game.world("a")).finished:
        orders = list(game.game.bot(world, "a", "cautious", chance))
        assert bool(orders) == (world.awaited() != ["b"])
        assert game.accepts("a", orders)
        kinds |= {order["order"] for order in orders}
        game.resolve()
    assert kinds == {"build", "recruit"}
