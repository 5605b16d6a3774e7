"""A refusal gives the true reason, a receipt the true sums, and an order's outcome the true figures."""

import pytest

from letopis.domain.common.checking import check, costs
from letopis.domain.common.outcomes import StoryTold
from letopis.domain.games.nations.events.intrigue import AgentsCaught, ArmyReported
from support.table import Table

SELL = {"order": "sell_tech", "to": "b", "tech": "weapons", "level": 4}
BUY = {"order": "buy_tech", "seller": "b", "tech": "weapons", "level": 3}
RETIRE = {"order": "retire", "country": "a", "reason": "rest"}
GIFTS = [{"order": "budget", "army": 60}, *({"order": "give", "to": to, "money": 50} for to in "bc")]


@pytest.fixture
def table():
    countries = [
        {"id": "a", "treasury": 100, "soldiers": 100, "techs": {"weapons": 3}},
        {"id": "b", "soldiers": 120},
        {"id": "c"},
    ]
    return Table({"game": "nations", "countries": countries})


def told(table, kind):
    return [told for told in table.resolve() if type(told.event) is kind]


@pytest.mark.parametrize(
    ("author", "orders", "reason"),
    [
        ("a", [SELL], "cannot sell"),
        ("a", [BUY], "buy a higher"),
        ("a", [RETIRE], "only the GM"),
        ("gm", [SELL], "only a country"),
        ("gm", [RETIRE | {"back": True}], "has not retired"),
    ],
)
def test_a_refusal_gives_the_true_reason(author, orders, reason, table):
    (problem,) = table.faults(author, orders)
    assert reason in str(problem.message)


def test_overspending_is_shown_at_the_order_that_empties_the_purse(table):
    (problem,) = table.faults("a", GIFTS)
    assert problem.place == 2
    assert [problem.message.values[key] for key in ("needed", "held", "short")] == [160, 100, 60]


def test_a_sheets_costs_say_what_is_left(table):
    sheet, _ = check(table.game, table.world("a"), "a", GIFTS[:1])
    assert costs(table.game, table.world("a"), sheet) == [(("countries", "a", "treasury"), 60, 40)]


def test_a_spy_brings_back_the_targets_own_figures(table):
    assert table.accepts("b", [{"order": "spy", "target": "a", "topic": "army", "agents": 1}])
    (report,) = told(table, ArmyReported)
    truth = table.world().countries["a"]
    assert (report.event.soldiers, report.event.strength, report.audience) == (truth.soldiers, 16, ("b",))


def test_a_guard_is_told_how_many_agents_it_caught(table):
    assert table.accepts("b", [{"order": "sabotage", "target": "c", "agents": 3}])
    assert table.accepts("c", [{"order": "counterintelligence", "agents": 9}])
    assert [caught.event.agents for caught in told(table, AgentsCaught)] == [3]


def test_armies_are_ranked_by_strength_and_not_by_heads(table):
    assert table.view("public")["rankings"]["army"] == {"a": 1, "b": 2, "c": 3}


def test_a_story_for_one_country_reaches_it_alone(table):
    assert table.accepts("gm", [{"order": "narrate", "text": "An omen.", "to": ["b"]}])
    assert [story.audience for story in told(table, StoryTold)] == [("b",)]
