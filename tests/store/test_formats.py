"""A campaign keeps the format that it was made in, until an event needs a newer one."""

import gzip
import json
from pathlib import Path
from typing import Annotated

import pytest

from letopis.domain.common.orders import Say
from letopis.domain.common.running.sheets import SheetAccepted
from letopis.domain.core.models import Since
from letopis.replay import Campaign
from support.specimens import SPECIMENS

RELEASED = Path(__file__).parents[1] / "releases/format-1-nations.db.gz"


def format_of(campaign, viewer="gm"):
    return json.loads(next(campaign.lines(viewer)))["format"]


@pytest.fixture
def old(here):
    Path("old.db").write_bytes(gzip.decompress(RELEASED.read_bytes()))
    with Campaign.open("old.db") as campaign:
        yield campaign


def living(campaign):
    return [id for id, country in campaign.view()["countries"].items() if not country["eliminated"]]


def test_a_new_campaign_is_in_the_newest_format(here):
    with Campaign.create("game.db", SPECIMENS["nations"].setup) as campaign:
        assert format_of(campaign) == format_of(campaign, "public") == 2


def test_ordinary_play_and_import_keep_a_released_campaigns_format(old):
    old.submit(living(old)[0], "industry 1")
    old.resolve(force=True)
    old.export("log.jsonl", "gm")
    assert format_of(old) == format_of(Campaign.import_log("log.jsonl", "copy.db")) == 1


def test_a_secret_event_raises_the_format_only_for_those_who_see_it(old, monkeypatch):
    author, other, *_ = living(old)
    monkeypatch.setattr(SheetAccepted, "needs_format", lambda sheet: 2 if sheet.text == "army 1" else 1)
    old.submit(author, "army 1", by_player=True)
    assert [format_of(old, viewer) for viewer in ("gm", author, other, "public")] == [2, 2, 1, 1]


def test_a_standing_sheet_with_a_new_order_raises_the_format(old):
    old.submit("gm", [{"order": "rename", "country": living(old)[0], "name": "Atlantis", "reason": "a flood"}])
    assert [format_of(old, viewer) for viewer in ("gm", "public")] == [2, 1]
    old.resolve(force=True)
    assert format_of(old, "public") == 2


@pytest.mark.parametrize(
    ("path", "value", "format"),
    [(".npc", True, 2), ("", {"npc": True}, 2), (".treasury", 5, 1), ("", {"treasury": 5}, 1)],
)
def test_so_does_a_decree_of_a_new_figure(old, path, value, format):
    """The release would set it aside and resolve the turn, which then would not replay."""
    old.submit("gm", [{"order": "decree", "path": f"countries.{living(old)[0]}{path}", "set": value, "reason": "why"}])
    assert format_of(old) == format


def test_so_does_a_new_key_of_an_old_order():
    class Shout(Say):
        loudly: Annotated[bool, Since(2)] = False

    assert [Shout.needs_format(None, keys) for keys in ({"text": "a"}, {"text": "a", "loudly": True})] == [1, 2]
