"""A report says why the winner won, and no more than the rulebook tells anyone."""

import pytest

from support.rulebooks import created, turn

pytestmark = pytest.mark.usefixtures("here")

RULES = """
figures for countries
  gold = 10

order plot: Plot
  win me

rule "Riches" for countries
  if gold >= 20
    if turn > 0
      win me

rule "Ruin" for countries
  if gold = 0
    win me
  else if gold < 0
    win me
"""


def last_report(gold, sheet=(), **keys):
    campaign = created(RULES, countries=[{"id": "a", "gold": gold}, {"id": "b"}], **keys)
    assert turn(campaign, a=list(sheet))["winners"] == ["a"]
    campaign.replay()
    return "".join(campaign.posts("text", "b"))


def test_it_names_the_rule_and_its_conditions():
    assert "The grounds: “Riches” (line 9: gold >= 20, turn > 0)." in last_report(25)


def test_it_does_so_in_russian():
    assert "Основание: «Riches» (строка 9: gold >= 20, turn > 0)." in last_report(25, language="ru")


def test_it_does_not_tell_which_of_two_ways_was_taken():
    assert "The grounds: “Ruin”." in last_report(-1)


def test_a_secret_order_that_wins_stays_secret():
    report = last_report(10, [{"order": "plot"}])
    assert "The game is over." in report
    assert "grounds" not in report
