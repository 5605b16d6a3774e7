import copy
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from letopis.replay import AuditFailed, Campaign
from support import stranger
from support.command import data, letopis


def exported(game, viewer):
    game.export(f"{viewer}.jsonl", viewer)
    return stranger.read(f"{viewer}.jsonl")


def edited(line):
    """Its last digit or letter changes."""
    return re.sub(rb"[0-9a-z](?=[^0-9a-z]*$)", lambda last: b"2" if last[0] == b"1" else b"1", line)


ALTERATIONS = {
    "edit": lambda lines, at: [*lines[:at], edited(lines[at]), *lines[at + 1 :]],
    "drop": lambda lines, at: lines[:at] + lines[at + 1 :],
    "add": lambda lines, at: lines[: at + 1] + lines[at:],
    "move": lambda lines, at: [*lines[: at - 1], lines[at], lines[at - 1], *lines[at + 1 :]] if at else lines[::-1],
}


@pytest.mark.parametrize("how", ALTERATIONS)
@pytest.mark.parametrize("viewer", ["gm", "mexico", "public"])
def test_any_altered_line_is_caught_and_named(game, viewer, how):
    game.rollback(2, "again")
    game.redo()
    game.reveal()
    game.submit("mexico", "pass")
    lines = b"".join(game.lines(viewer)).splitlines()
    for at in range(len(lines)):
        stranger.put("altered", b"\n".join(ALTERATIONS[how](lines, at)) + b"\n")
        complaint = letopis("verify", "altered", code=1 if (how, at) == ("move", 0) else 4).err
        if 1 < at < len(lines) - 1:
            assert int(re.search(r"line (\d+)", complaint)[1]) in (at, at + 1, at + 2), complaint


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE stored_events SET state = replace(state, '1', '2') WHERE number = 30",
        "UPDATE stored_events SET audience = 'public' WHERE number = 3",
        "UPDATE stored_events SET time = 'then' WHERE number = 30",
        "UPDATE stored_events SET turn = 7 WHERE number = 30",
        "UPDATE stored_events SET topic = 'os.system.v1' WHERE number = 30",
        "DELETE FROM stored_events WHERE number = 30",
        "DELETE FROM stored_events WHERE number = (SELECT MAX(number) FROM stored_events)",
        "INSERT INTO stored_events SELECT 999, 'x', 1, time, audience, hash, topic, turn, attempt, state "
        "FROM stored_events WHERE number = 30",
    ],
)
def test_an_altered_campaign_file_is_caught(game, statement):
    game.submit("mexico", "pass")
    with closing(sqlite3.connect("game.db")) as database, database:
        database.execute(statement)
    assert re.search(r"event \d+", letopis("verify", "game.db", code=4).err)


def test_the_manual_says_enough_to_compute_every_hash(game):
    header, events = exported(game, "gm")
    stranger.write("again", header, stranger.rehashed(copy.deepcopy(events)))
    assert Path("again").read_bytes() == Path("gm.jsonl").read_bytes()
    sheet = stranger.find(events, "SheetAccepted", country="mexico")["body"]
    assert stranger.receipt_code(game.status()["campaign"], sheet) == sheet["fields"]["code"]
    header, events = exported(game, "mexico")
    assert stranger.relinked(header, copy.deepcopy(events)) == events


def test_a_rewritten_history_passes_verify_but_not_its_fingerprint_nor_the_rules(game):
    header, events = exported(game, "gm")
    stranger.find(events, "IncomeEarned")["body"]["fields"]["income"] = 6_000_001
    stranger.write("forged", header, stranger.rehashed(events))
    letopis("verify", "forged")
    assert "not among" in letopis("verify", "forged", "--fingerprint", game.status()["fingerprint"], code=4).err
    finding = letopis("replay", "forged", code=4).err
    assert all(part in finding for part in ("turn 1", "IncomeEarned", "6000001", "6000000"))


@pytest.mark.parametrize(
    "forge",
    [
        lambda events: events.remove(stranger.find(events, "PeopleDied")),
        lambda events: events.remove(stranger.find(events, "RankingsPublished", turn=2)),
        lambda events: events.insert(events.index(e := stranger.find(events, "PeopleDied")), copy.deepcopy(e)),
        lambda events: stranger.find(events, "ArmyReported").update(audience=["chile", "peru"]),
        lambda events: stranger.find(events, "NationEndowed")["body"]["fields"].update(treasury=1),
    ],
)
def test_replay_catches_any_outcome_that_the_rules_do_not_give(game, forge):
    header, events = exported(game, "gm")
    forge(events)
    letopis("verify", stranger.write("forged", header, stranger.rehashed(events)))
    assert data("replay", "forged", code=4)["same"] is False


def test_a_history_cut_short_is_caught_by_its_fingerprint(game):
    header, events = exported(game, "gm")
    stranger.write("short", header, events[: stranger.find(events, "FingerprintPosted", turn=1)["number"]])
    letopis("verify", "short")
    letopis("verify", "short", "--fingerprint", game.status()["fingerprint"], code=4)


def test_a_countrys_chain_forged_to_differ_from_the_whole_log_is_caught(game):
    def poorer(country, body):
        return body | {"fields": body["fields"] | {"income": 1}} if "IncomeEarned" in body["topic"] else body

    header, events = exported(game, "gm")
    stranger.write("forged", header, stranger.rehashed(events, shown=poorer))
    assert "Мексика" in letopis("verify", "forged", code=4).err


def test_an_extract_hashed_anew_still_fails_its_fingerprint(game):
    header, events = exported(game, "mexico")
    for at, event in enumerate(events):
        for forged in (events[:at] + events[at + 1 :], events[: at + 1] + events[at:]):
            stranger.write("forged", header, stranger.relinked(header, copy.deepcopy(forged)))
            with pytest.raises(AuditFailed), Campaign.read("forged") as extract:
                extract.verify(game.status()["fingerprint"])
        assert event.keys() == {"audience", "hash", "body"}


def test_a_fixed_roll_is_caught_once_the_dice_are_revealed(game):
    assert game.verify()["rolls"] == 3
    exported(game, "mexico")
    assert data("verify", "mexico.jsonl")["unchecked_rolls"] == 1
    game.reveal()
    header, events = exported(game, "gm")
    roll = stranger.find(events, "DieRolled", label="epidemic/peru/mexico")["body"]["fields"]
    roll["value"] = roll["value"] % 6 + 1
    seen = [event for event in stranger.rehashed(events) if {"public", "mexico"} & set(event["audience"])]
    extract = [
        {"audience": ["public" if "public" in e["audience"] else "mexico"], "hash": "", "body": e["body"]} for e in seen
    ]
    header |= {"letopis": "extract", "viewer": "mexico"}
    stranger.write("forged", header, stranger.relinked(header, extract))
    assert "epidemic/peru/mexico" in letopis("verify", "forged", code=4).err


def test_a_secret_that_was_not_committed_to_is_caught(game):
    game.reveal()
    header, events = exported(game, "gm")
    stranger.find(events, "SecretRevealed")["body"]["fields"]["secret"] = "ab" * 32
    assert "committed" in letopis("verify", stranger.write("forged", header, stranger.rehashed(events)), code=4).err


def test_a_sheet_changed_under_its_receipt_is_caught(game):
    header, events = exported(game, "gm")
    stranger.find(events, "SheetCounted", country="china")["body"]["fields"]["orders"] = []
    assert "receipt" in letopis("verify", stranger.write("forged", header, stranger.rehashed(events)), code=4).err


def test_a_strangers_log_can_make_letopis_import_nothing(game):
    Path("trap.py").write_text("open('sprung', 'w')")
    header, events = exported(game, "gm")
    for forge in (
        lambda events: events[9]["body"].update(topic="trap.Trap.v1"),
        lambda events: stranger.find(events, "GameBegan")["body"]["fields"].update(game="trap"),
    ):
        forge(forged := copy.deepcopy(events))
        stranger.write("forged", header, stranger.rehashed(forged))
        letopis("replay", "forged", code=4)
    assert not Path("sprung").exists()


@pytest.mark.parametrize(
    "fields",
    [{"treasury": "9" * 2_001}, {"techs": {"medicine": [[[1]]]}}, {"country": "nobody"}, {"treasury": None}],
)
def test_import_refuses_a_log_past_the_limits_or_out_of_shape(game, fields, checker):
    header, events = exported(game, "gm")
    stranger.find(events, "NationEndowed")["body"]["fields"].update(fields)
    letopis("import", stranger.write("forged", header, stranger.rehashed(events)), "new.db", code=4)
    assert not Path("new.db").exists()
    # check.html knows no game's fields. It catches these by the fingerprint that was posted.
    opinion = checker.opinion(stranger.WRITTEN.pop())
    assert opinion is None or opinion["last_fingerprint"] != game.status()["fingerprint"]


def without(events, *names, **fields):
    for name in names:
        events.remove(stranger.find(events, name, **fields))


@pytest.mark.parametrize(
    ("forge", "words"),
    [
        (lambda events: without(events, "SheetAccepted", "SheetCounted", country="chile"), "come together"),
        (lambda events: without(events, "ReceiptIssued", country="chile"), "come together"),
        (lambda events: without(events, "SheetCounted", country="chile"), "left out"),
        (lambda events: without(events, "SheetAccepted", "ReceiptIssued", country="chile"), "not the sheet"),
        (lambda events: without(events, "DiceCommitted", turn=2), "nobody is bound"),
        (lambda events: events.insert(60, copy.deepcopy(stranger.find(events, "DiceSeeded"))), "cannot stand"),
    ],
)
def test_a_gm_can_neither_lose_a_receipted_sheet_nor_pick_the_dice_late(game, forge, words):
    header, events = exported(game, "gm")
    forge(events)
    assert words in letopis("verify", stranger.write("forged", header, stranger.rehashed(events)), code=4).err


@pytest.mark.parametrize(
    "forge",
    [
        lambda events: stranger.find(events, "SecretOpened")["body"]["fields"]["body"]["fields"].update(treasury=1),
        lambda events: without(events, "SecretOpened", turn=2),
    ],
)
def test_a_false_or_partial_declassification_is_caught(game, forge):
    game.submit("gm", [{"order": "end", "reason": "time"}], now=True)
    game.declassify()
    header, events = exported(game, "gm")
    forge(events)
    assert "opened" in letopis("verify", stranger.write("forged", header, stranger.rehashed(events)), code=4).err


def test_a_house_rule_that_a_later_release_adds_leaves_old_logs_replaying(game):
    game.submit("gm", [{"order": "amend", "rules": {"contagion": 1}, "reason": "milder"}], now=True)
    header, events = exported(game, "gm")
    for name in ("SetupFiled", "GameBegan", "RulesAmended"):
        fields = stranger.find(events, name)["body"]["fields"]
        del fields.get("setup", fields)["rules"]["epidemic_turns"]
    letopis("replay", stranger.write("older", header, stranger.rehashed(events)))
