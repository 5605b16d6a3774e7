"""Times as people type them, and the warnings about those that may not mean what they seem to."""

import time
from datetime import UTC, datetime, timedelta

import pytest

from letopis.projections.formatter import Formatter
from letopis.projections.times import read_time, shown
from letopis.replay import UsageError


def read(typed, zone="Europe/Berlin", purpose="deadline"):
    stamp, warnings = read_time(typed, zone, purpose)
    return stamp[:16], " ".join(map(Formatter("en"), warnings))


@pytest.mark.parametrize(
    "typed",
    [
        *("2090-07-01 17:30", "1.7.2090, 17:30", "2090-07-01T17:30:00", datetime(2090, 7, 1, 17, 30)),
        *("2090-07-01 15:30Z", "2090-07-01 15:30 Z", "2090-07-01 15:30UTC", "2090-07-01  15:30 utc"),
        *("2090-07-01 18:30+03:00", "2090-07-01 18:30 +0300", "2090-07-01 18:30 UTC+3", "2090-07-01 9:30 -06:00"),
        *("01.07.2090 18:30 МСК", "2090-07-01T18:30 europe/moscow", datetime(2090, 7, 1, 15, 30, tzinfo=UTC)),
    ],
)
def test_a_plain_time_gets_no_warning(typed):
    assert read(typed) == ("2090-07-01T15:30", "")


@pytest.fixture(params=["named", "this machine's"])
def berlin(request, monkeypatch):
    if request.param == "named":
        yield "Europe/Berlin"
        return
    if not hasattr(time, "tzset"):
        pytest.skip("this system's zone cannot be set for one process")
    with monkeypatch.context() as machine:
        machine.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        yield None
    time.tzset()


def test_a_time_that_the_clocks_skip(berlin):
    stamp, warning = read("2090-03-26 02:30", berlin)
    assert stamp == "2090-03-26T01:30" and "no 02:30 that day" in warning and "as 2090-03-26 03:30" in warning


def test_a_time_that_the_clocks_repeat(berlin):
    stamp, warning = read("2090-10-29 02:30", berlin)
    assert stamp == "2090-10-29T00:30" and "02:30 comes twice" in warning and warning.endswith("add +01:00.")
    assert read("2090-10-29 02:30 +01:00", berlin) == ("2090-10-29T01:30", "")


@pytest.mark.parametrize("typed", ["2090-07-02", "2.07.2090", "2090-07-02 +02:00", "2090-07-02+02:00"])
def test_a_bare_date(typed):
    stamp, warning = read(typed)
    assert stamp == "2090-07-01T22:00" and "very start of that day, 2090-07-02 00:00" in warning


def test_a_deadline_lies_ahead_and_a_sending_behind():
    assert "has already passed" in read("2001-01-01 10:00")[1]
    assert "has not come yet" in read("2090-01-01 10:00", purpose="sent_at")[1]
    assert read(datetime.now(UTC) + timedelta(seconds=30), purpose="sent_at")[1] == ""


@pytest.mark.parametrize(
    "typed", ["soon", "31.02.2090 10:00", "2090-01-01 10:00 ../zones", "2090-01-01 10:00Z MSK", "0001-01-01 00:00"]
)
def test_what_is_no_time_is_refused(typed):
    with pytest.raises(UsageError):
        read(typed)


def test_a_time_is_shown_in_the_zone_if_this_machine_knows_it():
    stamp = "2090-07-01T22:30:00.000000Z"
    assert shown(stamp, "Europe/Moscow") == "2090-07-02 01:30 (Europe/Moscow, UTC+03:00)"
    assert shown(stamp, "UTC-03:30") == "2090-07-01 19:00 UTC-03:30"
    assert shown(stamp, None) == shown(stamp, "Mars/Olympus") == shown(stamp, "UTC") == "2090-07-01 22:30 UTC"
