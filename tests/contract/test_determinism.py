"""What must change nothing: the order of sheets and of countries, and Python's hash seed."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from letopis.replay import Campaign
from support.masking import masked_export
from support.specimens import SPECIMENS, bot_sheets

PLAY = """
import sys, conftest
from support.masking import masked_export
from support.specimens import SPECIMENS, played
for game in SPECIMENS:
    print(ascii(masked_export(played(f"{sys.argv[1]}-{game}", game, turns=8), "gm")))
"""


def outcomes(campaign):
    """All but the handing in itself."""
    papers = ("SheetAccepted", "ReceiptIssued")
    lines = [line for line in masked_export(campaign, "gm") if not any(paper in line for paper in papers)]
    return [json.loads(line).get("body") for line in lines[:-1]]


@pytest.mark.parametrize("game", SPECIMENS)
def test_the_order_of_arrival_and_of_countries_changes_nothing(game, here):
    specimen = SPECIMENS[game]
    one = Campaign.create("one", specimen.setup)
    other = Campaign.create("other", specimen.setup | {"countries": specimen.setup["countries"][::-1]})
    for _ in range(12):
        sheets = [
            (country, [order for order in orders if not any(word in str(order) for word in specimen.first_come)])
            for country, orders in bot_sheets(one, 5).items()
        ]
        for campaign, arrival in ((one, sheets), (other, sheets[::-1])):
            for country, orders in arrival:
                if campaign.check(country, orders)["accepted"]:
                    campaign.submit(country, orders)
            campaign.resolve(force=True)
        if one.view()["finished"]:
            break
    assert outcomes(one) == outcomes(other)


def test_the_hash_seed_changes_nothing(tmp_path):
    def logs(seed):
        environment = os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": str(Path(__file__).parents[1])}
        command = [sys.executable, "-c", PLAY, str(tmp_path / seed)]
        return subprocess.run(command, env=environment, capture_output=True, check=True).stdout

    first = logs("1")
    assert first.count(b"TurnEnded") >= 20
    assert first == logs("2")
