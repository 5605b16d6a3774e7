"""The sample logs and the campaign files of every release must open, whole, for ever."""

import gzip
from collections import Counter
from pathlib import Path

import pytest

from letopis.replay import Campaign
from support.specimens import play

ROOT = Path(__file__).parents[2]
SHOWN = {
    "nations": {"BattleFought": 3, "BudgetReported": 1, "AllianceFormed": 1, "TurnRolledBack": 1},
    "realpolitik": {"MotionPassed": 1, "MotionLapsed": 1, "AttackMade": 1, "CountryOccupied": 1},
    "planets": {"RevoltBrokeOut": 1, "BattleBegan": 3, "PlanetCaptured": 1},
}


@pytest.mark.parametrize("log", sorted(ROOT.glob("logs/*.jsonl")), ids=lambda path: path.name)
def test_every_sample_log_verifies_replays_and_imports(log, here):
    with Campaign.read(log) as sample:
        assert sample.verify()["intact"] and sample.replay()["same"] and sample.view()["finished"]
        events = Counter(event["topic"].split(".")[1] for event in sample.log("gm")["events"])
    assert events >= Counter(SHOWN.get(log.stem))
    with Campaign.import_log(log, "game.db") as imported:
        assert b"".join(imported.lines("gm")) == log.read_bytes()


@pytest.mark.parametrize("packed", sorted(ROOT.glob("tests/releases/*.db.gz")), ids=lambda path: path.name)
def test_a_released_campaign_file_opens_and_plays_on(packed, here):
    Path("game.db").write_bytes(gzip.decompress(packed.read_bytes()))
    with Campaign.open("game.db") as campaign:
        fingerprint = campaign.status()["fingerprint"]
        assert play(campaign, 1).verify(fingerprint)["intact"] and campaign.replay()["same"]
