"""A setup's time zone."""

import zoneinfo

import pytest

from letopis.replay import Campaign, Refused

SETUP = {"game": "nations", "countries": [{"id": "a"}], "timezone": "europe/moscow"}
SHOWN = "2090-07-02 01:30 (Europe/Moscow, UTC+03:00)"


@pytest.fixture
def table(here):
    with Campaign.create("zone.db", SETUP) as campaign:
        yield campaign


def test_times_are_typed_and_shown_in_it_and_kept_in_utc(table):
    answer = table.set_deadline("2.07.2090 1:30")
    assert answer["deadline"].startswith("2090-07-01T22:30") and table.status()["timezone"] == "Europe/Moscow"
    for posts in (answer.posts(), table.status("a").posts(), table.posts("text"), table.log().posts()):
        assert SHOWN in "".join(posts)
    table.set_deadline("2020-01-01 10:00Z")
    assert "2020-01-01 13:00" in table.check("a", "pass", by_player=True)["problems"][0]["message"]


def test_an_extract_an_import_and_a_fork_keep_it(table):
    table.set_deadline("2.07.2090 1:30")
    table.export("public.jsonl")
    with Campaign.read("public.jsonl") as extract, Campaign.import_log("zone.db", "copy.db") as copy:
        assert SHOWN in extract.posts("text")[0] and SHOWN in copy.posts("text")[0]
    with Campaign.fork("zone.db", "fork.db") as fork:
        assert fork.status()["timezone"] == "Europe/Moscow" and fork.verify()["intact"] and fork.replay()["same"]


def test_it_needs_no_zones_from_the_system(table):
    """Windows has none."""
    zoneinfo.reset_tzpath([])
    zoneinfo.ZoneInfo.clear_cache()
    try:
        assert SHOWN in table.set_deadline("2.07.2090 1:30").posts()[0]
    finally:
        zoneinfo.reset_tzpath()


@pytest.mark.parametrize(("typed", "kept"), [("МСК", "Europe/Moscow"), ("UTC+3", "UTC+03:00"), ("utc", "UTC")])
def test_other_ways_to_name_one(here, typed, kept):
    with Campaign.create("zone.db", SETUP | {"timezone": typed}) as campaign:
        assert campaign.status()["timezone"] == kept


@pytest.mark.parametrize("typed", ["Moscow", 3, "Europe", "+25:00"])
def test_an_unknown_one_is_refused(table, typed):
    with pytest.raises(Refused) as refusal:
        Campaign.create("never.db", SETUP | {"timezone": typed})
    assert table.say(refusal.value.message).startswith("timezone: there is no time zone")
