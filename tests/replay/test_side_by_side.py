"""A replay in several processes finds just what one in a single process does."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from letopis.replay import AuditFailed, Campaign, stretches
from letopis.store import snapshots

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
LOGS = Path(__file__).parents[2] / "logs"


@pytest.fixture
def shared(monkeypatch):
    """The stretches of each replay that was shared out."""
    results, share = [], stretches._side_by_side
    monkeypatch.setattr(stretches, "STRETCH", 200)
    monkeypatch.setattr(stretches, "workers", lambda: 3)
    monkeypatch.setattr(stretches, "_side_by_side", lambda log: results.append(share(log)) or results[-1])
    return results


def in_one_pass(campaign):
    return campaign.replay(progress=lambda *_: None)


@pytest.mark.parametrize("game", ["nations", "realpolitik", "planets"])
def test_the_answer_is_the_same(here, shared, game):
    with Campaign.import_log(LOGS / f"{game}.jsonl", "game.db") as campaign:
        assert campaign.replay() == in_one_pass(campaign)
    assert len(shared[0]) > 1


def test_a_forgery_in_a_later_stretch_is_named(here, shared):
    campaign = Campaign.import_log(LOGS / "nations.jsonl", "game.db")
    with closing(sqlite3.connect("game.db")) as database, database:
        query = "SELECT number, state FROM stored_events WHERE topic = 'nations.IncomeEarned.v1' ORDER BY number DESC"
        number, body = database.execute(query).fetchall()[0]
        forged = body.replace(b'"country":"', b'"country":"x')
        database.execute("UPDATE stored_events SET state = ? WHERE number = ?", (forged, number))
    with pytest.raises(AuditFailed, match=f"event {number} .*but the rules give"):
        campaign.replay()


def test_no_stretch_is_believed_that_began_with_a_false_index(here, shared):
    campaign = Campaign.import_log(LOGS / "nations.jsonl", "game.db")
    with closing(sqlite3.connect("game.db")) as database, database:
        kept = database.execute("SELECT fingerprint, state FROM snapshots WHERE part = ?", [snapshots.INDEX])
        for fingerprint, part in kept.fetchall():
            false = snapshots._packed(fingerprint, snapshots.INDEX, part[4:].replace(b'"title":"', b'"title":"x'))
            update = "UPDATE snapshots SET state = ? WHERE fingerprint = ? AND part = ?"
            database.execute(update, (false, fingerprint, snapshots.INDEX))
    assert campaign.replay()["same"] and shared == [None]
