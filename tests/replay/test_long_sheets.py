"""What one player hands in costs the log and the others no more than its own size."""

import json
from pathlib import Path

import pytest

from letopis.campaign.queries import standing
from letopis.replay import AuditFailed, Campaign, SheetRefused
from support import stranger

SETUP = {"game": "nations", "countries": [{"id": "a", "treasury": 1_000}, {"id": "b"}]}


def statement(letters, mark="x"):
    return json.dumps([{"order": "say", "text": mark * letters}])


@pytest.fixture
def table(here):
    with Campaign.create("long.db", SETUP) as campaign:
        yield campaign


def test_each_piece_is_stored_once(table):
    for piece in "abcdefghijklmnop":
        table.submit("a", statement(50_000, piece), add=True)
    # As it was sent, and as it was understood.
    assert Path("long.db").stat().st_size < 16 * 50_000 * 2.3
    assert [order["text"][0] for order in table.standing("a").receipt["orders"]] == list("abcdefghijklmnop")


@pytest.mark.parametrize("sheet", [statement(600_000), json.loads(statement(600_000))], ids=["text", "data"])
def test_pieces_cannot_pass_the_limit_together(table, sheet):
    code = table.submit("a", sheet)["code"]
    with pytest.raises(SheetRefused) as refusal:
        table.submit("a", sheet, add=True)
    assert "may have at most 1,000,000" in refusal.value.verdict["problems"][0]["message"]
    assert table.status()["receipts"] == {"a": code}


def pieces(table):
    table.submit("a", "army 1\ngive b 2", by_player=True)
    table.submit("a", "Statement: wrong", add=True)
    table.retract("a", "another's message")
    table.submit("a", "medicine 3", add=True, by_player=True)
    return table.submit("a", "Statement: peace", add=True, by_player=True)


def test_a_sheet_in_pieces_counts_whole_and_its_code_keeps_the_formula(table):
    receipt = pieces(table)
    assert [order["order"] for order in receipt["orders"]] == ["give", "budget", "say"]
    table.resolve(force=True)
    for viewer in ("gm", "a"):
        table.export(f"{viewer}.jsonl", viewer)
        counted = stranger.find(stranger.read(Path(f"{viewer}.jsonl"))[1], "SheetCounted")["body"]
        assert counted["fields"]["orders"] == receipt["orders"]
        assert stranger.receipt_code(table.status()["campaign"], counted) == receipt["code"]
        with Campaign.read(f"{viewer}.jsonl") as log:
            assert log.verify(receipt=receipt["code"])["receipt"]["status"] == "counted"
    with Campaign.fork("long.db", "fork.db", 1) as fork:
        assert fork.standing("a").receipt["orders"] == receipt["orders"]
        fork.resolve(force=True)
        assert fork.verify() and fork.replay()["resolutions"] == 2


def test_a_changed_piece_does_not_match_its_receipt(table):
    pieces(table)
    table.export("log.jsonl", "gm")
    header, events = stranger.read(Path("log.jsonl"))
    stranger.find(events, "SheetExtended")["body"]["fields"]["orders"] = []
    forged = Campaign.read(stranger.write(Path("forged.jsonl"), header, stranger.rehashed(events)))
    with forged, pytest.raises(AuditFailed) as failure:
        forged.verify()
    assert "does not match its receipt" in table.say(failure.value.message)


def test_a_standing_sheet_is_read_again_only_when_the_game_has_changed(table, monkeypatch):
    readings, judge = [], standing.judge
    monkeypatch.setattr(standing, "judge", lambda *given: readings.append(given) or judge(*given))
    table.submit("a", "give b 900")
    assert [table.standing("a").receipt["accepted"] for _ in range(3)] == [True] * 3
    assert len(readings) == 1
    table.submit("gm", [{"order": "adjust", "country": "a", "field": "treasury", "set": 1, "reason": "r"}], now=True)
    assert not table.standing("a").receipt["accepted"]


def test_a_long_list_of_mistakes_is_told_in_short(table):
    verdict = table.check("a", [{"order": "say", "text": "hello", "to": [f"c{n}" for n in range(5_000)]}])
    assert len(verdict["problems"]) == 20
    (problem,) = table.check("a", [{"order": "research", "techs": ["magic"] * 5_000}])["problems"]
    assert "research.techs.1" in problem["message"]


def test_a_standing_sheet_is_put_into_words_once_in_each_language(table):
    table.submit("a", "give b 900")
    assert table.standing("a").receipt.document() is table.standing("a").receipt.document()
    with Campaign.open("long.db", "ru") as russian:
        assert "приказы приняты" in russian.standing("a").receipt.document().title
