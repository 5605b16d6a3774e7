"""A long text or list is kept once, however many snapshots hold it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from letopis.replay import Campaign
from letopis.store import long_values
from support.specimens import SPECIMENS

TEXT = 'мир, "дружба" {и} \\ жвачка ' * 2_000
RUNS = st.sampled_from([b'"', b"\\", b"a" * 150, b'"a",' * 120, b"{", b"0" * 32])


def growth(campaign, turns=8):
    before = Path("long.db").stat().st_size
    for _ in range(turns):
        campaign.resolve(force=True)
    return Path("long.db").stat().st_size - before


@pytest.fixture
def assembly(here):
    with Campaign.create("long.db", SPECIMENS["realpolitik"].setup) as campaign:
        campaign.resolve(force=True)
        motion = {"order": "propose", "name": "peace", "kind": "statement", "text": TEXT}
        campaign.submit(campaign.view()["mover"], [motion])
        campaign.resolve(force=True)
        yield campaign


def test_a_motions_text_is_not_in_every_snapshot(assembly):
    assert growth(assembly) < 2 * len(TEXT.encode())
    assert assembly.verify()["damaged_snapshots"] == 0
    assert assembly.report_parts("public").formatter.tree["motions"]["peace"]["text"] == TEXT


def test_nor_is_a_long_research_queue(here):
    with Campaign.create("long.db", {"game": "nations", "countries": [{"id": "a"}]}) as campaign:
        campaign.submit("a", [{"order": "research", "techs": ["weapons"] * 20_000}])
        campaign.resolve()
        assert growth(campaign) < 200_000
        assert len(campaign.view("a")["countries"]["a"]["research_queue"]) == 20_000


def test_a_damaged_value_is_made_again_from_the_log(assembly):
    with closing(sqlite3.connect("long.db")) as file, file:
        file.execute("UPDATE snapshots SET state = ? WHERE fingerprint = ?", (b'"war"', long_values.SHELF))
    assert assembly.report_parts("public").formatter.tree["motions"]["peace"]["text"] == TEXT
    assert assembly.verify()["damaged_snapshots"] == 1
    assembly.resolve(force=True)
    assert assembly.verify()["damaged_snapshots"] == 0


@given(st.binary(min_size=4, max_size=4), st.lists(RUNS))
def test_what_is_taken_out_is_put_back(checksum, runs):
    part, shelf = checksum + b"".join(runs), {}
    assert long_values.put_back(long_values.taken_out(part, shelf), shelf) == part


def test_only_the_report_of_its_own_turn_has_all_of_a_long_motion(assembly):
    assert "".join(assembly.posts("text")).count("жвачка") >= 2_000
    assembly.resolve(force=True)
    assert 0 < "".join(assembly.posts("text")).count("жвачка") < 100
