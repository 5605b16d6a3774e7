"""What holds on SQLite and on PostgreSQL alike. LETOPIS_TEST_POSTGRES is the URL of a database to use."""

import os
import secrets
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from letopis.campaign.commands.step import Step
from letopis.replay import Campaign, Refused, StoreError
from support.command import data, letopis
from support.specimens import SPECIMENS, play, played, viewers


@pytest.fixture(params=["sqlite", "postgres"])
def address(request, here):
    if request.param == "sqlite":
        return "a game ?#%:memory:.db" if os.name == "posix" else "a game #%.db"
    if not (database := os.environ.get("LETOPIS_TEST_POSTGRES")):
        pytest.skip("PostgreSQL: LETOPIS_TEST_POSTGRES names no database")
    return f"{database}{'&' if '?' in database else '?'}campaign=test-{secrets.token_hex(6)}"


def execute(campaign, statement):
    with campaign._store.writing():
        campaign._store._run(statement)


@pytest.mark.parametrize("game", ["nations", "realpolitik", "planets"])
def test_a_campaign_moves_between_stores_with_the_same_fingerprints(address, game):
    source = played("source.db", game, turns=4)
    source.rollback(3, "again")
    links = source.links()
    source.export("log.jsonl", "gm")
    moved = Campaign.import_log("log.jsonl", address)
    assert moved.status() == source.status()
    assert not set(moved.links().values()) & set(links.values())
    moved.redo()
    assert data("replay", address)["undone"] == 2
    letopis("import", address, "back.db")
    assert data("verify", "back.db") == data("verify", address)


def test_a_campaign_is_never_overwritten_nor_made_by_opening(address):
    with pytest.raises(StoreError):
        Campaign.open(address)
    first = Campaign.create(address, SPECIMENS["nations"].setup).status()
    with pytest.raises(StoreError, match="already exists"):
        Campaign.create(address, SPECIMENS["planets"].setup)
    assert Campaign.open(address).status() == first


def test_a_step_that_fails_midway_leaves_nothing(address, monkeypatch):
    campaign = played(address, turns=1)
    before = b"".join(campaign.lines("gm"))
    monkeypatch.setattr(type(campaign._store), "keep_snapshot", lambda *_: 1 / 0)
    for step in (lambda: campaign.resolve(force=True), lambda: campaign.rollback(1, "why")):
        with pytest.raises(ZeroDivisionError):
            step()
    assert b"".join(campaign.lines("gm")) == before


def test_writers_at_once_lose_no_sheet_and_resolve_no_turn_twice(address):
    played(address, turns=0)

    def act(number):
        with Campaign.open(address) as campaign:
            try:
                if number % 6 == 5:
                    return campaign.resolve(force=True, turn=1 + number // 12)
                return campaign.submit(SPECIMENS["nations"].countries[number % 4], f"say: {number}")
            except Refused:
                return {}

    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(act, range(36)))
    resolved = [answer["turn"] for answer in answers if "fingerprint" in answer]
    assert resolved and len(resolved) == len(set(resolved))
    campaign = Campaign.open(address)
    receipts = [answer for answer in answers if "code" in answer]
    assert all(campaign.verify(receipt=r["code"])["receipt"]["turn"] == r["turn"] for r in receipts)
    assert campaign.replay()["same"]


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM {snapshots}",
        "DELETE FROM {snapshots} WHERE part = 'peru'",
        "UPDATE {snapshots} SET state = 'rubbish' WHERE part = 'public'",
        "UPDATE {snapshots} SET state = substr(state, 1, 40) WHERE part = '(ledger)'",
        "UPDATE {snapshots} SET state = NULL WHERE part = 'gm'",
    ],
)
def test_a_damaged_snapshot_is_rebuilt_from_the_log(address, damage):
    campaign = played(address, turns=3)
    before = [campaign.view(viewer, turn) for viewer in viewers(campaign) for turn in range(4)]
    execute(campaign, damage)
    assert [campaign.view(viewer, turn) for viewer in viewers(campaign) for turn in range(4)] == before
    assert campaign.verify()["damaged_snapshots"] == 4 and campaign.replay(2)["same"]
    play(campaign, 1)
    assert campaign.verify()["damaged_snapshots"] == 0


def test_a_snapshot_that_lies_is_caught(address):
    campaign = played(address, turns=1)
    with campaign._step() as step:
        step.present.own["peru"].tree["countries"]["peru"]["treasury"] += 1
        Step.post_fingerprint(step, "reveal")
    for audit in ("verify", "replay"):
        assert "snapshot" in letopis(audit, address, code=4).err


def test_no_environment_variable_sends_events_elsewhere(address, monkeypatch):
    monkeypatch.setenv("PERSISTENCE_MODULE", "no.such.module")
    monkeypatch.setenv("SQLITE_DBNAME", "elsewhere.db")
    assert played(address, turns=1).replay()["same"]


def test_treasuries_past_two_to_the_64th_stay_exact(address):
    campaign = Campaign.create("rich.db", {"game": "nations", "countries": [{"id": "a"}, {"id": "b"}]})
    for turn in range(40):
        campaign.submit("a", [{"order": "budget", "industry": 25_000_000 * 5**turn}])
        campaign.resolve(force=True)
    campaign.export("log.jsonl", "gm")
    moved = Campaign.import_log("log.jsonl", address)
    assert moved.view("a")["countries"]["a"]["treasury"] == str(25_000_000 * 5**40)
    assert Fraction(moved.explain("countries.a.treasury", "a")["changes"][0]["amount"]) == -25_000_000 * 5**39
    assert moved.replay()["resolutions"] == 40


def test_a_turn_that_would_pass_the_limit_on_digits_is_refused(address):
    campaign = Campaign.create(address, {"game": "nations", "countries": [{"id": "a", "treasury": 10**2000 - 1}]})
    campaign.submit("a", [{"order": "budget", "industry": 10}])
    with pytest.raises(Refused, match="digit"):
        campaign.resolve()
    assert campaign.verify()["intact"]


def test_a_password_is_never_printed(here):
    error = letopis("status", f"postgresql://gm:hunter2@/club?host={here}&campaign=x", code=1).err
    assert "hunter2" not in error and "PostgreSQL" in error
    letopis("status", "postgresql://gm:hunter2@/club", code=2)
