"""Corners of the rulebook that the cases leave out, and the GM's orders."""

import random

import pytest

from letopis.domain.core.errors import Invalid
from letopis.domain.core.events import TOPICS
from letopis.domain.games.nations.events.diplomacy import AllianceLeft
from support.specimens import SPECIMENS
from support.table import Table

WHY = {"reason": "the GM says so"}


def table(*ids, rules=None, start=None, **figures):
    countries = [{"id": id, **figures.get(id, {})} for id in ids]
    return Table({"game": "nations", "countries": countries, "rules": rules or {}, "start": start or {}})


def turn(game, **sheets):
    for author, orders in sheets.items():
        assert game.accepts(author, orders), [str(fault.message) for fault in game.faults(author, orders)]
    game.resolve()
    return game.view("gm")["countries"]


def ally(*members):
    return [{"order": "ally", "name": "League", "members": list(members)}]


def decree(path, value):
    return {"order": "decree", "path": f"countries.{path}", "set": value, **WHY}


def seen_by(game, viewer):
    seen = [told for told in game.outcomes if {viewer, "public"} & set(told.audience)]
    return [(told.event, [(order.author, order.place) for order in told.orders]) for told in seen]


def test_random_games_reach_every_kind_of_event():
    reached = set()
    for seed in range(6):
        game, chance = Table(SPECIMENS["nations"].setup | {"seed": str(seed)}), random.Random(seed)
        while not game.world().finished and game.world().turn < 15:
            game.play_bots(chance, "raider" if seed == 0 else "random")
            if game.world().turn % 5 == 0:
                game.accepts("gm", [{"order": "epidemic", "country": "chile"}])
            if (seed, game.world().turn) == (0, 1):
                # Bots fund no more births than their land holds, so it takes the GM to overfill a country.
                crowd = {"order": "adjust", "country": "china", "field": "population", "add": 10**9, **WHY}
                assert game.accepts("gm", [crowd])
            reached |= {outcome.event.topic for outcome in game.resolve()}
        reached |= {outcome.event.topic for outcome in game.outcomes}
    assert {topic for topic in TOPICS if topic.startswith("nations.")} - reached == set()


def test_a_victim_cannot_tell_who_sent_agents_nor_how_many_missions():
    def sabotage(agents):
        return [{"order": "sabotage", "target": "a", "agents": agents}]

    one, other = table("a", "b", "c"), table("a", "b", "c")
    turn(one, b=sabotage(30))
    turn(other, b=sabotage(10), c=sabotage(20))
    assert one.view("a")["countries"]["a"]["treasury"] == 25_000_000 - 6_000
    assert seen_by(one, "a") == seen_by(other, "a")


def test_a_successful_spy_is_not_noticed():
    one, other = table("a", "b"), table("a", "b")
    turn(one)
    turn(other, b=[{"order": "spy", "target": "a", "topic": "budget", "agents": 1}])
    assert seen_by(one, "a") == seen_by(other, "a") and seen_by(one, "b") != seen_by(other, "b")


def test_a_retired_ally_agrees_to_what_the_rest_order_and_cannot_win():
    game = table("a", "b", "c", rules={"turns": 3}, b={"population": 9_000_000}, c={"soldiers": 5})
    turn(game, a=ally("a", "b"), b=ally("a", "b"), c=[{"order": "attack", "target": "a", "soldiers": 5}])
    turn(game, gm=[{"order": "retire", "country": "b", **WHY}])
    assert game.world().awaited() == ["a", "c"]
    countries = turn(game, a=[{"order": "peace", "target": "c"}], c=[{"order": "peace", "target": "a"}])
    assert [country["wars"] for country in countries.values()] == [[], [], []]
    assert game.view("public")["winners"] == ["a", "c"]


def test_a_latecomer_starts_with_its_secrets_kept():
    game = table("a", "b")
    turn(game, gm=[{"order": "join", "country": {"id": "c", "treasury": 7}, **WHY}])
    assert game.view("c")["countries"]["c"]["treasury"] == 7
    assert "treasury" not in game.view("a")["countries"]["c"] and "c" in game.view("a")["rankings"]["economy"]
    assert not game.accepts("gm", [{"order": "join", "country": {"id": "d", "name": "C"}, **WHY}])


def test_a_dictated_peace_ends_the_war_for_both_blocs():
    game = table("a", "b", "c", start={"countries.a.alliance": "League", "countries.b.alliance": "League"})
    assert turn(game, gm=[decree("c.wars", ["a"])])["c"]["wars"] == ["a", "b"]
    assert [country["wars"] for country in turn(game, gm=[decree("a.wars", [])]).values()] == [[], [], []]


@pytest.mark.parametrize(
    "order",
    [
        decree("a.allies", ["b"]),
        decree("a.eliminated", True),
        decree("a.population", 10**9),
        decree("a.territory", 0),
        decree("a.wars", ["a"]),
        decree("a.alliance", "Alone"),
        decree("a.treasury", -1),
        decree("z.treasury", 1),
        {"order": "decree", "path": "rankings.army.a", "set": 1, **WHY},
        {"order": "amend", "rules": {"start_territory": 5}, **WHY},
        {"order": "amend", "rules": {"nonsense": 5}, **WHY},
        {"order": "amend", "rules_version": 9, **WHY},
        {"order": "retire", "country": "a", "back": True, **WHY},
    ],
    ids=str,
)
def test_what_the_rules_could_not_hold_is_refused(order):
    assert not table("a", "b").accepts("gm", [order])


def test_an_amendment_holds_from_the_next_turn():
    game, budget = table("a", "b"), [{"order": "budget", "industry": 100}]
    assert turn(game, a=budget, gm=[{"order": "amend", "rules": {"income_rate": 2}, **WHY}])["a"]["income"] == 500
    assert turn(game, a=budget)["a"]["income"] == 200


def test_a_game_moves_in_at_its_own_turn():
    game = table("a", "b", start={"turn": 11, "countries": {"a": {"techs": {"weapons": 3}, "embargoes": ["b"]}}})
    countries = turn(game)
    assert (game.view("b")["turn"], countries["a"]["techs"]["weapons"], countries["a"]["embargoes"]) == (12, 3, ["b"])
    with pytest.raises(Invalid):
        table("a", "b", start={"countries.a.territory": 0})


def test_no_figure_of_an_eliminated_country_can_be_decreed_above_zero():
    game = table("a", "b", "c")
    assert turn(game, a=[{"order": "give", "to": "b", "territory": 10_000}])["a"]["eliminated"]
    for figure in ("territory", "population", "treasury", "income", "soldiers", "research_points"):
        assert not game.accepts("gm", [decree(f"a.{figure}", 1)]), figure


def test_a_country_decreed_out_of_an_alliance_is_at_war_with_all_of_it_or_none():
    game = table("a", "b", "c", start={"countries.a.wars": ["b"]})
    joined = [decree(f"{id}.alliance", "League") for id in "abc"]
    assert turn(game, gm=[*joined, decree("a.alliance", None)])["a"]["wars"] == ["b", "c"]


def test_those_who_leave_an_alliance_together_each_hear_of_the_other():
    game = table("a", "b", "c", start={f"countries.{id}.alliance": "League" for id in "abc"})
    countries = turn(game, a=[{"order": "leave_alliance"}], b=[{"order": "leave_alliance"}])
    assert [(country["alliance"], country["allies"]) for country in countries.values()] == [(None, [])] * 3
    for viewer in "abc":
        assert [event.country for event, _ in seen_by(game, viewer) if type(event) is AllianceLeft] == ["a", "b"]
