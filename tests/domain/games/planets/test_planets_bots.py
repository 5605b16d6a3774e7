"""Whole games between bots."""

import random
import tomllib

import pytest

from letopis.domain.core.events import TOPICS
from letopis.domain.core.text import LANGUAGES
from letopis.domain.games.planets import PLANETS
from letopis.domain.games.planets.events.battles import BattleBegan
from letopis.projections.formatter import Formatter
from support.table import Table

STYLES = ("builder", "raider", "schemer", "cautious", "random")
RULINGS = {
    0: [
        ("join", {"country": {"id": "pretender"}}),
        ("decree", {"path": "planets.p.new_rebels", "set": 2}),
        ("decree", {"path": "squads.rebels/p-1.side", "set": "pretender"}),
    ],
    1: [
        (
            "amend",
            {"rules": {"theories": {"mining": 10}, "buildings": {"pit": {"gives": "food", "output": 1, "price": 1}}}},
        )
    ],
    2: [("decree", {"path": "planets.far.new_rebels", "set": 1})],
    3: [("join", {"country": {"id": "late", "planets": ["far"]}})],
}


def example(language="en", **rules):
    return Table({"game": "planets", "rules": rules, **tomllib.loads(PLANETS.example.into(language))})


def play(game, styles, chance):
    for id, style in zip(game.world().countries, styles, strict=True):
        if orders := PLANETS.bot(game.world(id), id, style, chance):
            assert game.accepts(id, orders)
    game.resolve()


def test_random_games_reach_every_event_and_each_has_its_sentences(galaxy):
    unreached = {kind for topic, kind in TOPICS.items() if topic.startswith("planets.")}
    armies = {
        id: [f"x inf 60 {home}", f"y art 3 {home}", f"z air 2 {home}", f"s spy 1 {home}"]
        for id, home in ("ap", "bq", "cr")
    }
    for seed in range(60):
        rules = {"battle_rounds": 4, "battle_pause": 3 if seed % 2 else None, "turns": 10}
        game, chance = galaxy(seed=str(seed), rules=rules, planets={"far": {}}, **armies), random.Random(seed)
        while not (world := game.world()).finished:
            game.play_bots(chance)
            rulings = [] if world.paused else RULINGS.get(world.turn, [])
            game.play(**{} if game.refusal("gm", *rulings) else {"gm": rulings})
            assert not list(world.faults())
        for event in {type(event): event for event in game.seen("gm") if type(event) in unreached}.values():
            english, russian = (Formatter(language, game.state.tree)(event.sentence()) for language in LANGUAGES)
            assert english != russian and not {"{", "}"} & {*english, *russian}
            unreached.remove(type(event))
        if not unreached:
            break
    assert not unreached


@pytest.mark.parametrize("style", STYLES[:3])
def test_a_sensible_bot_beats_a_random_and_a_cautious_one(style):
    game, chance = example(turns=20), random.Random(1)
    while not game.world().finished:
        play(game, (style, "random", "cautious"), chance)
    assert game.world().winners == ["empire"]


def test_the_example_makes_a_lively_game_with_pauses_too():
    game, chance = example("ru", turns=12, battle_pause=5), random.Random(1)
    while not game.world().finished:
        play(game, STYLES[:3], chance)
    assert sum(isinstance(outcome.event, BattleBegan) for outcome in game.outcomes) >= 3


def test_the_cautious_bot_only_builds():
    game, kinds = example(), set()
    for _ in range(8):
        kinds |= {order["order"] for order in PLANETS.bot(game.world("league"), "league", "cautious", random.Random(1))}
        play(game, ["cautious"] * 3, random.Random(1))
    assert kinds == {"build"}


@pytest.mark.parametrize(
    "rules",
    [
        {
            "max_tax": 0,
            "max_squads": 0,
            "design_price": 0,
            "start_credits": -5,
            "start_buildings": {"heavy_factory": 0},
        },
        {"field_size": 2, "soldier_speed": 0, "melee_range": 0, "battle_die": 1, "revolt_die": 1, "upkeep_share": 0},
        {
            "weapons": {"pistol": {"price": 0, "production": 0}},
            "courses": {"weapon": {"credits": 0}},
            "rebel_weapon": "heavy_gun",
        },
    ],
)
def test_bots_play_on_under_odd_house_rules(rules):
    game, chance = example(**rules, turns=6), random.Random(2)
    while not game.world().finished:
        play(game, chance.sample(STYLES, 3), chance)
        assert not list(game.world().faults())
