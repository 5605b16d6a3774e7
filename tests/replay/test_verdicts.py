"""Actions and verdicts, through the Python API."""

import json
import re
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from letopis.domain.core.dice import Dice, secret
from letopis.replay import Campaign, Refused
from support.command import letopis
from support.specimens import SPECIMENS, bot_sheets, play

RULEBOOK = """figures for countries
  gold = 25 from 0
  public fame = 1 step 0.5
  hidden plot = 0
"""
SETUP = {
    "game": "custom",
    "seed": "s",
    "rulebook": RULEBOOK,
    "countries": [{"id": "a", "name": "Афины"}, {"id": "b", "name": "Спарта"}, {"id": "c", "name": "Фивы"}],
}
LIBRARY = "Строим великую библиотеку"


def action(text=LIBRARY, **keys):
    return {"order": "action", "text": text, **keys}


def verdict(text="Scholars come", country="a", **keys):
    return {"order": "verdict", "country": country, "text": text, **keys}


def adjust(country="a", field="gold", **change):
    return {"order": "adjust", "country": country, "field": field, **change}


def problems(game, who, orders, **options):
    return " ".join(problem["message"] for problem in game.check(who, orders, **options)["problems"])


def report(game, viewer):
    return "\n".join(game.posts("text", viewer))


def gold(game, country="a"):
    return game.view("gm")["countries"][country]["gold"]


@pytest.fixture
def game(here):
    with Campaign.create("game.db", SETUP) as campaign:
        campaign.submit("a", [action()], by_player=True)
        campaign.submit("b", [])
        campaign.submit("c", [])
        yield campaign
        assert campaign.replay()["same"]
        assert campaign.verify()["intact"]


@pytest.mark.parametrize("success", [True, False])
def test_the_author_is_told_the_action_the_odds_the_roll_and_each_effect_together(game, success):
    rolled = Dice(secret("s", 1)).roll("verdict/a/1", 20).value
    needs = rolled + (not success)
    otherwise = {"text": "It burns", "effects": [adjust(add=-7)]}
    game.submit("gm", [verdict(effects=[adjust(add=-5)], roll={"sides": 20, "needs": needs}, otherwise=otherwise)])
    game.resolve()
    told, hidden, left = ("Scholars come", "It burns", 20) if success else ("It burns", "Scholars come", 18)
    assert gold(game) == left
    assert " ".join(report(game, "a").split()).count(
        f"Your action: “{LIBRARY}” The odds: {needs} or more on a d20. The roll: {rolled}, "
        f"a {'success' if success else 'failure'}. Verdict: {told} Effects: gold 25 → {left} ({left - 25})."
    )
    assert hidden.encode() not in b"".join(game.lines("a"))
    (change,) = game.explain("countries.a.gold", "a")["changes"]
    assert told in change["text"]
    assert (change["verdict"]["action"], change["orders"][0]["order"]) == (LIBRARY, action())
    assert change["rolls"] == [{"label": "verdict/a/1", "sides": 20, "value": rolled}]


@pytest.mark.parametrize("public", [True, False])
def test_a_country_that_an_effect_touches_learns_why_only_if_it_sees_the_action(game, public):
    game.submit("a", [action(public=public)])
    game.submit("gm", [verdict(effects=[adjust("b", add=-5), adjust("b", "fame", add=1), adjust("b", "plot", add=1)])])
    game.resolve()
    assert ("from 25 to 20. Reason: the GM's verdict" in report(game, "b")) != public
    for viewer in ("b", "c", "public"):
        assert (b"Scholars come" in b"".join(game.lines(viewer))) == public
        assert len(game.verdicts(viewer)["verdicts"]) == public
    assert ("Scholars come" in game.explain("countries.b.gold", "b")["changes"][0]["text"]) == public
    assert game.verdicts("a")["verdicts"][0]["effects"] == ["Спарта, fame → 2"]
    with Campaign.read("game.db", "ru") as russian:
        assert ("Причина: вердикт мастера" in report(russian, "b")) != public


def test_a_private_block_puts_each_effect_under_its_own_action(game):
    game.submit("b", [action("Secret"), action("Open", public=True)])
    fame, fine = adjust("c", "fame", add=1), adjust("b", add=-5)
    game.submit("gm", [verdict(), verdict("One", "b", effects=[fame]), verdict("Two", "b", action=2, effects=[fine])])
    game.resolve()
    posts = " ".join(" ".join(game.posts("dm", "gm")).split())
    assert re.search(r"One\W+Effects: Фивы, fame → 2", posts)
    assert re.search(r"Two\W+Effects: gold 25 → 20", posts)


def test_a_receipt_prints_an_action_of_several_lines_in_words(game):
    assert "Action: One, two" in " ".join("".join(game.check("b", [action("One,\ntwo")]).posts()).split())


def test_effects_come_after_the_gms_own_orders_by_country_and_number(game):
    game.submit("a", [action(), action("Second")])
    game.submit("b", [action("Third")])
    doubled, decreed = adjust(percent=100), {"order": "decree", "path": "countries.a.gold", "set": 7}
    game.submit(
        "gm",
        [
            verdict(country="b", effects=[adjust(add=1)]),
            verdict(action=2, effects=[doubled]),
            verdict(effects=[adjust(add=100), decreed, adjust(add=3)]),
            adjust(add=1000, reason="first"),
        ],
    )
    game.resolve()
    assert [change["amount"] for change in game.explain("countries.a.gold", "a")["changes"]] == [
        *(1000, 100, -1118, 3, 10, 1)
    ]


def test_an_action_holds_the_turn_up_until_it_is_answered_or_forced(game):
    listed = {"country": "a", "number": 1, "text": LIBRARY, "public": False, "answered": False}
    assert game.status()["actions"] == game.status("a")["actions"] == [listed]
    assert game.status("b")["actions"] == game.status("public")["actions"] == []
    with pytest.raises(Refused, match="actions with no verdict: a, action 1"):
        game.resolve()
    game.resolve(force=True)
    assert "It went unanswered" in report(game, "a")
    game.rollback(1, "to see")
    assert game.redo()["turns"] == [1]


def test_a_sheet_that_the_gm_pasted_does_not_show_its_actions_to_the_country(game):
    game.submit("b", [action("Meant for another")])
    assert game.status("b")["actions"] == []


def test_a_verdict_is_bound_to_the_text(game):
    game.submit("a", [action(), action("Second")])
    game.submit("gm", [verdict(effects=[adjust(add=1)]), verdict(action=2, effects=[adjust(add=10)])])
    game.submit("a", [action("Second"), action("We take the world")])
    assert [one["answered"] for one in game.status()["actions"]] == [True, False]
    assert "so the verdict on it no longer holds" in "".join(game.status().posts())
    game.submit("gm", [adjust(add=100, reason="a prize")], add=True)
    with pytest.raises(Refused, match="We take the world"):
        game.resolve()
    assert "changed action 2 meanwhile" in problems(game, "gm", [verdict(action=2, action_text=LIBRARY)], add=True)
    game.resolve(force=True)
    assert gold(game) == 135


def test_saving_a_verdict_replaces_only_the_one_on_the_same_action(game):
    game.submit("b", [action("Other")])
    game.submit("gm", [adjust(add=100, reason="a prize"), verdict(country="b"), verdict(effects=[adjust(add=1)])])
    for _ in range(2):
        game.submit("gm", [verdict(effects=[adjust(add=2)], action_text=LIBRARY)], add=True)
    assert len(game.standing("gm").receipt["orders"]) == 3
    game.submit("gm", game.standing("gm").text)
    game.resolve()
    assert gold(game) == 127


@pytest.mark.parametrize(
    ("orders", "words"),
    [
        ([verdict(country="b")], "has no action that awaits"),
        ([verdict(action=2)], "has no action 2"),
        ([verdict(), verdict("Again")], "has a verdict already"),
        ([verdict(otherwise={"text": "No"})], "needs odds"),
        ([verdict(roll={"sides": 0, "needs": 1})], "must be 1 or more"),
        ([verdict(effects=[{"order": "end"}])], "an adjust or a decree"),
        ([verdict(effects=[{"order": []}])], "an adjust or a decree"),
        ([verdict(effects=[adjust(add=1, reason="mine")])], "no reason of its own"),
        ([verdict(effects=[adjust("z", add=1)])], "no country z"),
        ([verdict(effects=[adjust(add=1, percent=1)])], "give either"),
        (
            [verdict(roll={"sides": 6, "needs": 1}, otherwise={"text": "No", "effects": [adjust(field="oil", add=1)]})],
            "no figure countries.a.oil",
        ),
        ([action()], "only a country"),
    ],
)
def test_a_faulty_verdict_is_refused(game, orders, words):
    assert words in problems(game, "gm", orders)


def test_a_verdict_waits_for_the_turn(game):
    assert "without --now" in problems(game, "gm", [verdict()], now=True)


def test_the_house_rule_limits_actions(game):
    assert "at most 3 actions" in problems(game, "b", [action()] * 4)
    assert not problems(game, "b", [action()] * 3)
    game.submit("gm", [{"order": "amend", "rules": {"actions": 0}, "reason": "enough"}], now=True)
    assert "takes no actions" in problems(game, "b", [action()])


def test_a_changed_verdict_counts_like_a_changed_sheet(game):
    odds = verdict(roll={"sides": 20, "needs": 12})
    game.submit("gm", [odds])
    game.resolve()
    game.rollback(1, "a slip")
    game.submit("gm", [{"order": "narrate", "text": "A comet"}, odds])
    game.redo()
    game.rollback(1, "another")
    game.submit("gm", [verdict("Kinder", roll={"sides": 20, "needs": 1})], add=True)
    with pytest.raises(Refused, match="--keep-dice"):
        game.redo()
    game.redo(keep_dice=True)
    assert "Kinder" in json.dumps(game.diff("a")["added"])
    assert [one["text"] for one in game.verdicts("a")["verdicts"]] == ["Kinder"]


def test_precedents_are_found_in_an_extract_and_opened_with_the_secrets(game):
    game.submit("gm", [verdict(effects=[adjust(add=-5)]), {"order": "end", "reason": "time"}])
    game.resolve()
    game.export("a.jsonl", "a")
    for sought, count in (("БИБЛИОТЕКА", 1), ("scholar афины", 1), ("флот", 0)):
        found = letopis("verdicts", "a.jsonl", "--as", "a", "--find", sought, "--format", "json").out
        assert len(json.loads(found)["verdicts"]) == count
    game.declassify()
    assert game.verdicts("public")["verdicts"] == game.verdicts("gm")["verdicts"] != []


@pytest.mark.parametrize(
    ("name", "start", "percent", "end"),
    [
        ("nations", 1005, -10, 905),
        ("nations", 1005, -300, 0),
        ("realpolitik", "1.005", "12.5", "1.13"),
        ("planets", "-1.005", 10, "-1.105"),
    ],
)
def test_a_percent_is_rounded_toward_zero(here, name, start, percent, end):
    specimen = SPECIMENS[name]
    country = specimen.countries[0]
    with Campaign.create(
        "game.db", specimen.setup | {"start": {f"countries.{country}.{specimen.money}": start}}
    ) as game:
        game.submit("gm", [adjust(country, specimen.money, percent=percent, reason="tax")], now=True)
        assert Fraction(game.view("gm")["countries"][country][specimen.money]) == Fraction(end)


def test_a_country_acts_out_of_its_move_in_realpolitik(here):
    with play(Campaign.create("game.db", SPECIMENS["realpolitik"].setup), 1) as game:
        other = game.view()["order"][-1]
        game.submit(other, [action()])
        game.submit("gm", [verdict(country=other)])
        game.resolve(force=True)
        game.resolve(force=True)
        assert "Verdict: Scholars come" in report(game, other)


def test_each_sheet_of_a_paused_turn_has_its_own_actions_and_dice(here):
    with Campaign.create("game.db", SPECIMENS["planets"].setup) as game:
        while not game.status()["stage"]:
            play_stage(game)
        fighter, turn = game.status()["awaited"][0], game.status()["turn"]
        game.rollback(turn, "to act")
        while game.status()["turn"] == turn:
            game.submit(fighter, [action(f"Stage {game.status()['stage']}")], add=True)
            with pytest.raises(Refused):
                game.resolve(keep_dice=True)
            game.submit("gm", [verdict(country=fighter, roll={"sides": 6, "needs": 1})])
            game.resolve(force=True, keep_dice=True)
            if fighter not in game.status()["awaited"]:
                break
        while game.status()["stage"]:
            game.resolve(force=True, keep_dice=True)
        assert [one["action"] for one in game.verdicts(fighter)["verdicts"]][:2] == ["Stage 0", "Stage 1"]
        assert f"verdict/{fighter}/1/1" in str(game.log(fighter))
        assert game.replay()["same"]


def play_stage(game):
    for country, orders in bot_sheets(game, 0, "raider").items():
        game.submit(country, orders)
    game.resolve(force=True)


@pytest.mark.parametrize("name", ["nations", "realpolitik", "planets"])
def test_a_country_with_no_player_is_never_awaited(here, name):
    setup = SPECIMENS[name].setup
    with Campaign.create("game.db", setup | {"countries": [one | {"npc": True} for one in setup["countries"]]}) as game:
        for _ in range(2):
            assert game.status()["awaited"] == []
            game.resolve()
        taken = game.view().get("mover") or SPECIMENS[name].countries[0]
        game.submit(
            "gm", [{"order": "decree", "path": f"countries.{taken}.npc", "set": False, "reason": "r"}], now=True
        )
        assert game.status()["awaited"] == [taken]
        assert game.replay()["same"]


def test_a_released_campaign_takes_actions_and_rises_to_the_new_format(here):
    log = shutil.copy(Path(__file__).parents[2] / "logs/nations.jsonl", "old.jsonl")
    with Campaign.import_log(log, "game.db") as game:
        game.rollback(2, "to play on")
        country = next(iter(game.view()["countries"]))
        game.submit(country, [action()], by_player=True)
        assert json.loads(next(game.lines("gm")))["format"] == 2
        game.submit("gm", [verdict(country=country)])
        game.resolve(force=True, keep_dice=True)
        assert game.verdicts(country)["verdicts"][0]["text"] == "Scholars come"
        assert game.replay()["same"]
