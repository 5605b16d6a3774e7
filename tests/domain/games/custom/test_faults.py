"""Faults, and the count of operations, which may never change."""

import pytest

from letopis.domain.games.custom import limits
from letopis.replay import Refused
from letopis.replay.simulation import simulate
from support.rulebooks import created, events, setup, turn

pytestmark = pytest.mark.usefixtures("here")

HEAD = """
table units: archer, knight

figures for countries
  gold = 10
  friend: country
  liked: units
  troops[units]
"""


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("1 / (gold - gold)", "divides by 0"),
        ("mod(1, 0)", "divides by 0"),
        ("0 ^ -1", "divides by 0"),
        ("friend.gold", "`nothing`"),
        ("troops[liked]", "`nothing`"),
        ("liked < archer", "`nothing`"),
        ("rank(liked + 1)", "`nothing`"),
        ("if(gold, nothing, 1) + 1", "`nothing`"),
        ("rank(units[3])", "no such row"),
        ('countries["zed"].gold', "no such row"),
        ("sqrt(-gold)", "root of a negative"),
        ("2 ^ 0.5", "whole number"),
        ("roll(1.5, 6)", "whole count"),
        ("roll(1001, 6)", "whole count"),
        ("d0", "whole count"),
        ("10 ^ 1000", "1,000 digits"),
        ("10 ^ (10 ^ 900)", "1,000 digits"),
    ],
)
def test_a_fault_undoes_an_orders_run_and_voids_it(formula, cause):
    order = f'order dig: Dig\n  cost gold: 3\n  gold += d6\n  tell everyone "Dug"\n  win me\n  gold += {formula}'
    campaign = created(HEAD + order)
    campaign.submit("a", [{"order": "dig"}])
    (warning,) = campaign.resolve(force=True)["warnings"]
    assert cause in warning
    assert f"line 14: `gold += {formula}`" in warning
    view = campaign.view("gm")
    assert (view["countries"]["a"]["gold"], view["finished"]) == (10, False)
    assert events(campaign, "gm", "DieRolled", "TextAnnounced") == []
    report = "".join(campaign.posts("text", "a"))
    assert "is void" in report
    assert cause not in report


def test_a_fault_in_a_rule_refuses_the_turn_until_the_rulebook_is_amended():
    rulebook = HEAD + 'rule "Share" for countries\n  gold += 1\n  gold = 100 / (gold - 11)'
    campaign = created(rulebook)
    with pytest.raises(Refused, match=r"Share \(a\), line 11: .* divides by 0. The values: 100 / \(11 - 11\)"):
        campaign.resolve(force=True)
    assert campaign.view()["turn"] == 0
    campaign.submit("gm", [{"order": "amend", "rulebook": rulebook.replace("11", "1"), "reason": "a slip"}], now=True)
    assert turn(campaign)["countries"]["a"]["gold"] == 10
    assert campaign.replay()["same"]


def test_an_orders_delayed_change_that_faults_holds_no_turn_up():
    campaign = created(HEAD + "order hoard: Hoard {n}\n  limit 2\n  gold += n after 1 turn")
    turn(campaign, a=[{"order": "hoard", "n": 9 * 10**999}] * 2)
    (warning,) = campaign.resolve(force=True)["warnings"]
    assert "drops an order's delayed change. Hoard (countries.a.gold)" in warning
    assert int(campaign.view("a")["countries"]["a"]["gold"]) == 9 * 10**999 + 10
    assert campaign.replay()["same"]


def test_one_players_endless_orders_void_nobody_elses(monkeypatch):
    monkeypatch.setattr(limits, "RUN", 5_000)
    monkeypatch.setattr(limits, "RESOLUTION", 12_000)
    campaign = created(HEAD + 'order dig: Dig {n}\n  limit 9\n  repeat n\n    gold += 1\nrule "R"\n  stop')
    view = turn(campaign, a=[{"order": "dig", "n": 10**9}] * 9, b=[{"order": "dig", "n": 5}])
    assert [view["countries"][id]["gold"] for id in "ab"] == [10, 15]


# By docs/rulebook-limits.md. A campaign that was played near a limit replays only if they hold.
@pytest.mark.parametrize(
    ("statement", "operations"),
    [
        ("let x = 1 + 2 * turn", 14),
        ("let x = 1 / 3", 28),
        ("let x = 2d6", 212),
        ("let x = sum(u in units where u > archer: rank(u))", 34),
        ('countries["a"].gold += 1', 211),
        ('tell gm "Hello"', 111),
    ],
)
def test_the_count_of_operations_is_fixed(statement, operations, monkeypatch):
    campaign = created(HEAD + f'rule "R"\n  {statement}')
    monkeypatch.setattr(limits, "RUN", limits.CALL + operations - 1)
    with pytest.raises(Refused, match="limit on operations"):
        campaign.resolve(force=True)
    monkeypatch.setattr(limits, "RUN", limits.CALL + operations)
    assert campaign.resolve(force=True)["turn"] == 1


def test_the_limits_are_those_that_were_released():
    assert (limits.RUN, limits.RESOLUTION) == (5_000_000, 12_000_000)
    assert (limits.EVENT, limits.FRACTION, limits.CALL) == (100, 15, 10)


def test_simulate_finds_faults_and_dead_orders():
    orders = """
order dig: Dig
  gold += friend.gold
order buy: Buy
  cost gold: 1000
  gold += 1
order rest: Rest
  gold += 1
rule "Late"
  let x = 1 / (turn - 3)
"""
    found = simulate(setup(HEAD + orders), games=2, jobs=1)
    assert found["dead_orders"] == ["dig", "buy"]
    assert [(fault["games"], fault["stops_the_game"]) for fault in found["faults"]] == [(2, False), (2, True)]
    text = "".join(found.posts())
    assert "line 11: `gold += friend.gold`" in text
    assert "buy: no bot could ever give it" in text
