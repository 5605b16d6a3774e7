"""Dice that nobody knew. No test here reaches a real relay: conftest.py leaves none in the list."""

import json
import os
import socket
import time
from datetime import datetime
from hashlib import sha256
from pathlib import Path

import pytest

from letopis.campaign.beacon import relays
from letopis.campaign.beacon.signatures import is_genuine
from letopis.domain.common.running.closing import QUICKNET
from letopis.replay import Campaign, Expected, Refused, UsageError
from letopis.testing.beacon import OwnBeacon
from letopis.testing.specimen import bot_sheets
from support import stranger
from support.command import data, letopis
from support.relay import BEACON, relay, wait_for
from support.specimens import SPECIMENS

REAL_123 = "b75c69d0b72a5d906e854e808ba7e2accb1542ac355ae486d591aa9d43765482e26cd02df835d3546d23c4b13e0dfc92"
FORESEEN = "The GM reopened turn 3 after the dice could be known"
BUDGET = [{"order": "budget", "industry": 1_000}]
PRIZE = [{"order": "adjust", "country": "peru", "field": "treasury", "add": 5, "reason": "a prize"}]


def close(game, minutes=10, **options):
    return game.close_turn(minutes=minutes, chain=BEACON.info, force=True, **options)


def closed_and_resolved(game):
    closed = close(game)
    game.resolve(beacon=BEACON.round(closed["round"]))
    return closed


def salts(game):
    began = (event for event in game.log()["events"] if "ResolutionBegan" in event["topic"] and not event["undone"])
    return [event["fields"]["salt"] for event in began]


def report(game, viewer="public", turn=None):
    return " ".join(" ".join(game.report(viewer, turn).posts("markdown")).replace("\\", "").split())


def audited(game):
    """Each viewer's export must pass, in the browser too."""
    assert game.replay()["same"]
    for viewer in ("public", *game.names(), "gm"):
        game.export("exported", viewer)
        stranger.write("exported", *stranger.read("exported"))
        with Campaign.read("exported", "en") as source:
            verdict = source.verify()
    return verdict


@pytest.fixture
def game(game):
    game.submit("mexico", BUDGET)
    with Campaign.open("game.db", "en") as english:
        yield english


def test_the_real_round_is_genuine_and_nothing_near_it_is():
    assert is_genuine(QUICKNET.public_key, 123, REAL_123)
    assert not is_genuine(QUICKNET.public_key, 124, REAL_123)
    for false in ("9" + REAL_123[1:], REAL_123[:-1] + "3", "c0" + "0" * 94, "0" * 96):
        assert not is_genuine(QUICKNET.public_key, 123, false)
    assert not is_genuine("c0" + "0" * 190, 123, "c0" + "0" * 94)


def test_the_real_round_resolves_a_turn(game):
    shifted = QUICKNET.model_dump() | {"period": 3_600, "genesis_time": int(time.time()) - 121 * 3_600 - 1_800}
    assert game.close_turn(chain=shifted, force=True)["round"] == 123
    game.resolve(beacon=REAL_123.encode())
    assert salts(game)[-1] == sha256(bytes.fromhex(REAL_123)).hexdigest()
    assert audited(game)["closings"][0]["own_chain"]


def test_close_names_quicknets_first_round_ten_minutes_on_and_connects_to_nothing(game, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("a connection"))
    before = time.time()
    closed = data("close", "game.db", "--force")
    due = datetime.fromisoformat(closed["due"]).timestamp()
    assert due == 1692803367 + (closed["round"] - 1) * 3
    assert before + 600 <= due < time.time() + 603
    assert closed["address"] == f"https://api.drand.sh/{QUICKNET.hash}/public/{closed['round']}"
    assert game.status("peru")["closed"] == closed
    for options in ([], ["--dry-run"]):
        assert "nobody knows its dice" in letopis("resolve", "game.db", "--lang", "en", *options, code=3).err
    assert "own choice" not in game.verify().posts()[0]


def test_a_closed_turn_from_the_command_line(game):
    Path("chain.json").write_text(json.dumps(BEACON.info), encoding="utf-16")
    assert "Перу" in letopis("close", "game.db", code=3).err
    post = letopis("close", "game.db", "--force", "--minutes", "0.001", "--chain", "chain.json", "--lang=ru").out
    closed = game.status()["closed"]
    assert closed["fingerprint"] in post and "ход 3 закрыт" in post and "Мексика" not in post
    wait_for(closed)
    with relay() as server:
        preview = data("resolve", "game.db", "--dry-run", "--beacon", server.url)
        letopis("resolve", "game.db", "--beacon", f"{server.url}/{BEACON.info['hash']}/public/{closed['round']}")
    assert preview["view"] == game.view("gm")
    assert salts(game)[-1] == BEACON.round(closed["round"])["randomness"]
    assert all("the GM's own choice" in report(game, viewer) for viewer in ("public", "peru", "gm"))
    assert audited(game)["closings"] == [closed | {"state": "resolved", "foreseen": False}]
    told = " ".join(game.verify(closed["fingerprint"]).posts()[0].split())
    assert all(part in told for part in (closed["due"][11:19], "own choice", "closed turn 3", "only to someone"))


def test_a_closed_turn_takes_nothing(game):
    game.submit("gm", PRIZE, now=True)
    closed = close(game)
    head = game._store.head()
    assert "closed" in game.check("peru", BUDGET)["problems"][0]["message"]
    for step in (
        lambda: game.submit("peru", BUDGET),
        lambda: game.submit("mexico", BUDGET, add=True, by_player=True),
        lambda: game.submit("gm", PRIZE),
        lambda: game.submit("gm", PRIZE, now=True),
        lambda: game.retract("mexico", "wrong"),
        lambda: game.retract("gm", "wrong", now=True),
        lambda: game.hand_over("Nestor"),
        lambda: game.rollback(2, "to escape"),
        lambda: game.resolve(salt="mine", beacon=BEACON.round(closed["round"])),
        lambda: game.resolve(dry_run=True, beacon=BEACON.round(closed["round"])),
        lambda: close(game),
    ):
        with pytest.raises(Refused):
            step()
    assert game._store.head() == head
    game.reveal()
    assert game.status()["closed"] == closed
    assert audited(game)["closings"][0]["state"] == "waiting"


def trickle(handler, _):
    for _ in range(30):
        handler.wfile.write(b"H")
        time.sleep(0.05)


def redirect(handler, _):
    handler.send_response(302)
    handler.send_header("Location", "/elsewhere")
    handler.end_headers()


def test_a_relay_that_is_down_slow_or_lying_changes_nothing(game, monkeypatch):
    monkeypatch.setattr(relays, "SECONDS", 0.5)
    wait_for(closed := close(game, 0))
    head = game._store.head()

    def refusal():
        said = letopis("resolve", "game.db", "--lang", "en", code=3).err
        assert closed["address"] in said and game._store.head() == head
        return said

    assert os.environ["LETOPIS_RELAYS"] == "none" and "names no relay" in refusal()
    for behave, words in (
        (lambda handler, _: handler.send_error(500), "error 500"),
        (redirect, "error 302"),
        (trickle, "no answer"),
        (lambda handler, _: handler.reply(b"<html>" * 10**6), "no round's signature"),
        (lambda handler, n: handler.reply(BEACON.round(n - 1)), f"of round {closed['round'] - 1}"),
        (lambda handler, n: handler.reply(OwnBeacon(8).round(n)), "not what the beacon signed"),
        (lambda handler, n: handler.reply(BEACON.round(n) | {"randomness": "0" * 64}), "not what the beacon signed"),
    ):
        with relay(behave) as server:
            monkeypatch.setenv("LETOPIS_RELAYS", server.url)
            assert words in refusal()
            assert len(server.asked) == 1
    assert "cannot be reached" in refusal()
    with relay(lambda handler, n: handler.reply(OwnBeacon(8).round(n))) as liar, relay() as sound:
        monkeypatch.setenv("LETOPIS_RELAYS", f"{liar.url}, {sound.url}/")
        assert game.resolve()["turn"] == 3


def test_no_relay_is_asked_before_its_time_nor_in_a_turn_that_is_not_closed(game, monkeypatch):
    with relay() as server:
        monkeypatch.setenv("LETOPIS_RELAYS", server.url)
        with pytest.raises(Refused, match="not closed"):
            game.resolve(force=True, beacon=server.url)
        game.resolve(force=True)
        close(game)
        with pytest.raises(Refused, match="nobody knows"):
            game.resolve()
        assert not server.asked


@pytest.mark.parametrize(
    "saved",
    [
        lambda round: json.dumps(round).encode("utf-16"),
        lambda round: "\r\n".join(f"{key}\t{value}" for key, value in round.items()).upper().encode("utf-8-sig"),
        lambda round: f"<html><pre>{json.dumps(round, indent=2)}</pre>".encode(),
    ],
)
def test_a_round_is_read_as_people_save_it(game, saved):
    Path("round.txt").write_bytes(saved(round := BEACON.round(close(game)["round"])))
    letopis("resolve", "game.db", "--beacon", "round.txt")
    assert salts(game)[-1] == round["randomness"]


def test_a_bad_chain_or_time_is_refused_by_name(game):
    for chain, words in (
        (BEACON.info | {"schemeID": "pedersen-bls-chained"}, "schemeID"),
        (BEACON.info | {"public_key": "c0" + "0" * 190}, "public_key"),
        (BEACON.info | {"period": 0}, "period"),
        (b"[]", "genesis_time"),
    ):
        with pytest.raises(Refused, match=words):
            game.close_turn(chain=chain, force=True)
    for minutes in (-1, float("nan"), float("inf")):
        with pytest.raises(UsageError, match="minutes"):
            close(game, minutes)
    assert game.status()["closed"] is None


def test_reopening_is_public_and_marked_if_it_is_late(game):
    with pytest.raises(Refused, match="not closed"):
        game.reopen("why")
    close(game)
    assert not data("reopen", "game.db", "--reason", "Peru was ill")["late"]
    game.submit("peru", BUDGET)
    wait_for(late := close(game, 0))
    assert game.reopen("I did not like it")["late"]
    assert FORESEEN in report(game)
    assert close(game, 0)["round"] > late["round"]
    with pytest.raises(Refused):
        game.resolve(beacon=BEACON.round(late["round"]))
    game.resolve(beacon=BEACON.round(game.status()["closed"]["round"]))
    game.rollback(3, "again")
    game.redo()
    for viewer in ("public", "chile", "gm"):
        assert report(game, viewer).count(FORESEEN) == 1 and "Peru was ill" in report(game, viewer)
    assert [one["state"] for one in audited(game)["closings"]] == ["reopened", "reopened", "resolved"]
    assert FORESEEN in " ".join(game.verify().posts()[0].split())


def test_a_rollback_keeps_the_round(game):
    closed_and_resolved(game)
    view, before = game.view("gm"), salts(game)
    game.rollback(2, "to be sure")
    assert game.verify()["closings"][0]["state"] == "undone"
    game.redo()
    assert (game.view("gm"), salts(game)) == (view, before) and FORESEEN not in report(game)
    assert audited(game)["closings"][0]["state"] == "resolved"


@pytest.mark.parametrize(
    ("turn", "change"),
    [
        (3, lambda game: game.submit("peru", BUDGET)),
        (3, lambda game: game.retract("mexico", "wrong")),
        (3, lambda game: game.submit("gm", PRIZE)),
        (3, lambda game: game.submit("gm", PRIZE, now=True)),
        (3, lambda game: game.resolve(force=True, salt="mine")),
        (3, closed_and_resolved),
        (2, lambda game: game.submit("peru", [{"order": "say", "text": "Hello"}])),
    ],
)
def test_a_change_after_a_rollback_is_marked(game, turn, change):
    closed_and_resolved(game)
    game.rollback(turn, "a mistake")
    change(game)
    if game.status()["latest"] < 3:
        game.redo(force=True, keep_dice=True)
    assert FORESEEN in report(game, "chile", 3)
    assert audited(game)["closings"][0]["foreseen"]
    header, events = stranger.read("exported")
    events.remove(stranger.find(events, "DiceForeseen"))
    assert (
        "not told"
        in letopis("replay", stranger.write("forged", header, stranger.rehashed(events)), "--lang=en", code=4).err
    )


def test_a_turn_that_is_corrected_and_only_then_closed_is_not_marked(game):
    game.rollback(2, "a mistake")
    game.submit("peru", BUDGET)
    closed = close(game)
    with pytest.raises(Refused, match="run `resolve`"):
        game.redo()
    game.resolve(beacon=BEACON.round(closed["round"]))
    game.rollback(2, "to be sure")
    game.redo()
    assert not audited(game)["closings"][0]["foreseen"]


def test_a_fork_of_a_closed_turn_is_open_and_an_import_is_closed(game):
    closed_and_resolved(game)
    closed = close(game)
    with Campaign.fork("game.db", "fork.db") as fork:
        assert fork.status()["closed"] is None and fork.status()["commitment"] != game.status()["commitment"]
        assert fork.replay()["same"] and "closings" not in fork.verify()
    game.export("log", "gm")
    with Campaign.import_log("log", "copy.db") as copy:
        assert copy.status()["closed"] == closed


def test_a_retry_gets_its_first_answer(game):
    closed = close(game, expected=Expected(key="one"))
    assert close(game, expected=Expected(key="one")) == closed
    first, again = (game.resolve(beacon=BEACON.round(closed["round"]), expected=Expected(key="two")) for _ in "12")
    assert first == again and game.status()["turn"] == 4


def test_a_retired_movers_turn_goes_by_the_same_round(here):
    with Campaign.create("game.db", SPECIMENS["realpolitik"].setup) as game:
        game.resolve(force=True)
        second = game.status()["order"][1]
        game.submit("gm", [{"order": "retire", "country": second, "reason": "gone"}], now=True)
        round = BEACON.round(closed_and_resolved(game)["round"])
        assert salts(game)[1:] == [round["randomness"]] * 2
        assert "own choice" in report(Campaign.read("game.db", "en"))
        audited(game)
    header, events = stranger.read("exported")
    stranger.find(events, "ResolutionBegan", turn=3)["body"]["fields"]["salt"] = "mine"
    assert (
        "round"
        in letopis("replay", stranger.write("forged", header, stranger.rehashed(events)), "--lang=en", code=4).err
    )


def paused():
    """A game whose open turn will pause."""
    game = Campaign.create("game.db", SPECIMENS["planets"].setup, "en")
    while not game.status()["stage"]:
        for country, orders in bot_sheets(game, 1, "raider").items():
            game.submit(country, orders)
        game.resolve(force=True)
    game.rollback(game.status()["turn"], "to fight again")
    return game


def test_each_pause_is_closed_for_a_round_of_its_own(here):
    with paused() as game:
        first = closed_and_resolved(game)
        assert game.status()["stage"] == 1 and game.status()["closed"] is None
        second = close(game, 20)
        game.resolve(beacon=BEACON.round(second["round"]))
        assert salts(game)[-2:] == [BEACON.round(closed["round"])["randomness"] for closed in (first, second)]
        assert [(one["stage"], one["foreseen"]) for one in audited(game)["closings"]] == [(0, False), (1, False)]
        assert "without being closed again" not in " ".join(game.verify().posts()[0].split()) + report(game)
        game.rollback(second["turn"], "once more")
        game.redo()
        assert [(one["state"], one["foreseen"]) for one in audited(game)["closings"]] == [("resolved", False)] * 2


def test_a_pause_that_was_not_closed_is_told(here):
    with paused() as game:
        closed_and_resolved(game)
        game.resolve(force=True)
        for told in (" ".join(audited(game).posts()[0].split()), report(game)):
            assert "without being closed again" in told


def fields(events, name, **match):
    return stranger.find(events, name, **match)["body"]["fields"]


def other_round(events, round):
    fields(events, "RoundDrawn").update(signature=round["signature"])
    fields(events, "ResolutionBegan", turn=1).update(salt=round["randomness"])


def sheet_after_closing(events):
    late = [stranger.find(events, name, country="mexico") for name in ("SheetAccepted", "ReceiptIssued")]
    events[:] = [event for event in events if event not in late]
    at = events.index(stranger.find(events, "RoundDrawn"))
    events[at:at] = late


def other_automatic_sheet(events):
    body = stranger.find(events, "SheetCounted", country="peru")["body"]
    body["fields"]["orders"] = BUDGET
    body["fields"]["code"] = stranger.receipt_code(events[0]["body"]["fields"]["id"], body)


@pytest.mark.parametrize(
    ("forge", "words"),
    [
        (sheet_after_closing, "was closed"),
        (other_automatic_sheet, "automatic"),
        (lambda events: events.remove(stranger.find(events, "SheetCounted", country="peru")), "automatic"),
        (lambda events: events.remove(stranger.find(events, "RoundDrawn")), "was closed"),
        (lambda events: fields(events, "ResolutionBegan").update(salt="mine"), "salt"),
        (lambda events: other_round(events, BEACON.round(5)), "beacon's signature"),
        (lambda events: other_round(events, OwnBeacon(8).round(fields(events, "TurnClosed")["round"])), "signature"),
        (lambda events: fields(events, "RoundDrawn").update(BEACON.round(5)), "well-formed"),
        (lambda events: fields(events, "TurnClosed").update(due="2099-01-01T00:00:00.000000Z"), "time"),
        (lambda events: stranger.find(events, "TurnClosed").update(time="2099-01-01T00:00:00.000000Z"), "time"),
    ],
)
def test_the_whole_log_exposes_what_was_changed_after_closing(here, forge, words):
    setup = SPECIMENS["nations"].setup
    with Campaign.create("game.db", setup | {"rules": setup.get("rules", {}) | {"absent": "bot"}}) as game:
        game.submit("mexico", BUDGET)
        closed_and_resolved(game)
        game.export("log", "gm")
    header, events = stranger.read("log")
    assert fields(events, "SheetAutomated", country="peru") == fields(events, "SheetCounted", country="peru")
    forge(events)
    forged = stranger.write("forged", header, stranger.rehashed(events))
    assert words in letopis("verify", forged, "--lang=en", code=4).err


def test_a_late_reopening_cannot_pass_for_a_timely_one(game):
    wait_for(close(game, 0))
    game.reopen("oops")
    game.export("log", "gm")
    header, events = stranger.read("log")
    fields(events, "TurnReopened").update(late=False)
    assert (
        "time"
        in letopis("verify", stranger.write("forged", header, stranger.rehashed(events)), "--lang=en", code=4).err
    )


def test_a_closing_needs_the_verdicts_and_seals_them(game):
    def verdict(needs):
        roll = {"sides": 20, "needs": needs}
        return [{"order": "verdict", "country": "peru", "text": "Built", "roll": roll, "otherwise": {"text": "Fell"}}]

    letter = {"order": "say", "text": "Between us", "to": ["chile"]}
    for country in ("chile", "china"):
        game.submit(country, [])
    game.submit("peru", [{"order": "action", "text": "A library"}, letter])
    with pytest.raises(Refused, match="verdict"):
        game.close_turn()
    game.submit("gm", verdict(12))
    closed = game.close_turn(chain=BEACON.info)
    with pytest.raises(Refused):
        game.submit("gm", verdict(1))
    game.resolve(beacon=BEACON.round(closed["round"]))
    game.rollback(3, "other odds")
    game.submit("gm", verdict(1))
    game.redo(keep_dice=True)
    assert FORESEEN in report(game, "peru")
    game.submit("gm", [{"order": "end", "reason": "time"}], now=True)
    game.declassify()
    game.declassify(messages=True)
    assert audited(game)["unchecked_rolls"] == 0
