import dataclasses
from fractions import Fraction
from importlib import import_module

import pytest

from letopis.domain.core.events import TOPICS
from letopis.domain.games import nations
from letopis.domain.games.nations.events.economy import IncomeEarned
from letopis.replay import AuditFailed, Campaign, Refused
from support.specimens import SPECIMENS

economy = import_module("letopis.domain.games.nations.economy")

BUDGET = [{"order": "budget", "industry": 2_000_000}]


def rolls(game, turn=2):
    events = game.log("gm", turn)["events"]
    return [event["fields"] for event in events if "DieRolled" in event["topic"] and not event["undone"]]


def began(game, turn=2):
    return [event["fields"] for event in game.log(turn=turn)["events"] if "ResolutionBegan" in event["topic"]][-1]


def test_a_rollback_is_public_and_tells_the_gm_who_saw_what(game):
    shown = game.rollback(2, "wrong paste")["shown"]
    assert any("ArmyReported" in event["topic"] for event in shown["chile"])
    assert not any("ArmyReported" in event["topic"] for event in shown["china"])
    assert "wrong paste" in game.log().posts()[0]
    assert game.status()["in"] == ["chile", "china"]
    assert [event["undone"] for event in game.log(turn=2)["events"] if "TurnEnded" in event["topic"]] == [True]


def test_a_reopened_turn_keeps_its_dice_and_its_salt(game):
    game.rollback(2, "salt it")
    game.resolve(force=True, salt="forum 3 5")
    salted = rolls(game)
    game.rollback(2, "again")
    game.resolve(force=True)
    assert (rolls(game), began(game)["salt"]) == (salted, "forum 3 5")


@pytest.mark.parametrize("changed_in", [1, 2])
def test_dice_that_were_seen_need_a_public_choice_once_a_sheet_changes(game, changed_in):
    before = rolls(game)
    game.rollback(changed_in, "a mistake")
    game.submit("mexico", BUDGET)
    if changed_in == 1:
        assert "--keep-dice" in game.redo()["stopped"]
    for again in (game.redo, lambda: game.resolve(force=True), lambda: game.resolve(force=True, salt="")):
        with pytest.raises(Refused, match="--keep-dice"):
            again()
    game.redo(keep_dice=True)
    assert (rolls(game), began(game)["dice_kept"]) == (before, True)
    assert game.replay()["undone"] == 3 - changed_in


def test_a_new_salt_rolls_again_in_public(game):
    game.rollback(2, "a mistake")
    game.submit("mexico", BUDGET)
    game.redo(salt="6 6 1")
    assert began(game) == {"stage": 0, "salt": "6 6 1", "dice_kept": False}
    assert "6 6 1" in game.posts("text")[0]


def test_a_revealed_secret_counts_as_seen_though_nothing_was_rolled(game):
    game.reveal(1)
    game.rollback(1, "a mistake")
    game.submit("mexico", BUDGET)
    with pytest.raises(Refused, match="--keep-dice"):
        game.resolve(force=True)


def test_a_revealed_secret_guards_each_pause_of_a_reopened_turn(here):
    game = Campaign.create("game.db", SPECIMENS["planets"].setup)
    game.submit("empire", [{"order": "invade", "planet": "vega", "squads": ["Guard"]}])
    while not game.view()["turn"]:
        game.resolve(force=True)
    game.reveal()
    game.rollback(1, "a mistake")
    game.resolve(force=True, salt="42")
    game.submit("empire", [{"order": "tactics", "squad": "Guard", "stance": "hold"}])
    with pytest.raises(Refused, match="--keep-dice"):
        game.resolve(force=True)
    game.resolve(force=True, salt="17")
    assert game.replay()["same"]


def test_the_same_orders_again_or_a_change_of_the_gms_need_no_choice(game):
    game.rollback(2, "a mistake")
    game.submit("china", "attack Mexico with 5000 soldiers")
    game.submit("gm", [{"order": "narrate", "text": "Rain."}])
    assert game.redo()["turns"] == [2]


def test_redo_stops_at_the_first_sheet_that_no_longer_holds(game):
    game.submit("mexico", [{"order": "budget", "industry": 29_000_000}])
    game.resolve(force=True)
    game.rollback(1, "no budget was sent")
    game.submit("mexico", "pass")
    redone = game.redo(keep_dice=True)
    assert redone["turns"] == [1, 2]
    assert "Мексика" in redone["stopped"] and "treasury" in redone["stopped"]
    assert game.status()["no_longer_hold"] == ["mexico"]
    game.resolve(force=True, keep_dice=True)
    assert "set aside" in game.posts("text", "mexico")[0]


def test_diff_shows_each_viewer_only_its_own_changes(game):
    game.rollback(1, "a mistake")
    game.submit("mexico", BUDGET)
    game.resolve(force=True)
    change = {"path": "countries.mexico.income", "before": 6_000_000, "after": 12_000_000}
    assert change in game.diff("mexico", 1)["figures"]
    assert not any(game.diff("china", 1)[part] for part in ("figures", "added", "removed"))


def test_what_became_of_each_receipt(game):
    def fate(code, viewer="mexico"):
        game.export("extract", viewer)
        return Campaign.read("extract").verify(receipt=code)["receipt"]["status"]

    first, second, third = (game.submit("mexico", sheet)["code"] for sheet in ("pass", BUDGET, "pass"))
    game.retract("mexico", "wrong paste")
    assert [fate(code) for code in (first, second, third, "0" * 64)] == ["replaced", "pending", "retracted", "absent"]
    fingerprint = game.resolve(force=True)["fingerprint"]
    assert (fate(second), fate(second, "china")) == ("counted", "absent")
    game.rollback(3, "a mistake")
    assert fate(second) == "undone"
    assert game.verify(fingerprint)["fingerprint"]["undone"]


def test_a_fork_cannot_pass_for_the_real_game(game):
    real = game.status()
    fork = Campaign.fork("game.db", "fork.db", 2)
    assert fork.status()["in"] == ["chile", "china"]
    fork.redo()
    assert rolls(fork) == rolls(game)
    assert fork.status()["commitment"] != real["commitment"]
    assert b'"winter"' not in b"".join(fork.lines("gm"))
    told = [fork.view(), fork.status(), fork.log(), fork.report(), fork.verify(), fork.check("peru", "pass")]
    assert all(answer["what_if"] and "WHAT-IF" in answer.posts()[0] for answer in told)
    assert b"WHAT-IF" in fork.spreadsheet() and all("WHAT-IF" in svg for svg in fork.pictures().values())
    with pytest.raises(Refused):
        fork.reveal()
    with pytest.raises(AuditFailed):
        fork.verify(real["fingerprint"])
    assert game.status() == real


def test_replay_catches_a_change_in_a_rules_code(game, monkeypatch):
    monkeypatch.setattr(economy, "whole", lambda *factors: 7)
    for turn in (None, 1):
        with pytest.raises(AuditFailed, match=r"turn 1.*in the log, but the rules give 7"):
            game.replay(turn)


def test_a_corrected_rule_is_a_new_version_that_amend_moves_to(game, monkeypatch):
    def generous(turn):
        for told in economy.economy(turn):
            if type(told.event) is IncomeEarned:
                told.event = told.event.model_copy(update={"income": told.event.income + 1})
            yield told

    phases = [generous if phase is economy.economy else phase for phase in nations.NATIONS.phases]
    monkeypatch.setattr(
        nations, "VERSIONS", (nations.NATIONS, dataclasses.replace(nations.NATIONS, version=2, phases=phases))
    )
    incomes = []
    for orders in ([], [{"order": "amend", "rules_version": 2, "reason": "a correction"}], []):
        game.submit("gm", orders)
        game.submit("mexico", BUDGET)
        game.resolve(force=True)
        incomes.append(game.explain("countries.mexico.income", "mexico")["changes"][0]["figures"])
    exact = [2_000_000 * 6 * Fraction(income["trade"]) // 1 for income in incomes]
    assert [income["income"] - floor for income, floor in zip(incomes, exact, strict=True)] == [0, 0, 1]
    assert game.replay()["resolutions"] == 5
    fresh = Campaign.create("fresh.db", SPECIMENS["nations"].setup)
    assert '"rules_version":2' in b"".join(fresh.lines()).decode()


def test_an_event_of_an_earlier_revision_is_upcast_after_hashing(game, monkeypatch):
    for revision in (1, 2):  # So that the registry is put back afterwards.
        monkeypatch.setitem(TOPICS, f"nations.IncomeEarned.v{revision}", IncomeEarned)

    upcast = classmethod(lambda cls, fields, revision: {**fields, "tax": revision - 1})
    body = {"__annotations__": {"tax": int}, "revision": 2, "says": IncomeEarned.says, "upcast": upcast}
    revised = type("IncomeEarned", (IncomeEarned,), body | {"__module__": IncomeEarned.__module__})
    assert revised.topic == "nations.IncomeEarned.v2"
    game.verify()
    assert game.explain("countries.mexico.income", "mexico", 1)["changes"][0]["figures"]["tax"] == 0
