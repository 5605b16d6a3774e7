"""A game that runs itself, on a clock that the tests move."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from threading import Event, Timer
from types import SimpleNamespace

import pytest
import time_machine

from letopis.domain.common.running.campaign import DeadlineSet
from letopis.replay import Campaign, UsageError
from letopis.replay.front.timekeeping import Timekeeper
from support.command import letopis

SETUP = {"game": "nations", "countries": [{"id": "china", "name": "China"}, {"id": "peru", "name": "Peru"}]}
# A Friday.
START = datetime.fromisoformat("2027-03-19T12:00Z")
ACTION = [{"order": "action", "text": "We build a library."}]


@pytest.fixture
def clock():
    with time_machine.travel(START, tick=False) as traveller:
        yield traveller


@pytest.fixture
def game(here, clock):
    with Campaign.create("game.db", SETUP) as campaign:
        yield campaign
        assert campaign.verify()["intact"] and campaign.replay()["same"]


def deadline(game):
    return game.status()["deadline"][:16]


def at_the_deadline(game, clock, **later):
    clock.move_to(datetime.fromisoformat(game.status()["deadline"]) + timedelta(**later))
    return game.tick()


def text(answer):
    return " ".join(" ".join(answer.posts()).split())


@pytest.mark.parametrize(
    ("when", "first"),
    [
        ("mon,thu 21:00", "2027-03-22T18:00"),
        ("Пн, Чт в 21.00", "2027-03-22T18:00"),
        ("по понедельникам и четвергам в 21:00", "2027-03-22T18:00"),
        ("every Sunday at 9:30", "2027-03-21T06:30"),
        ("thu - sat 21:00", "2027-03-19T18:00"),
        ("ежедневно 9:00, 16:00", "2027-03-19T13:00"),
        ("every day 14:00", "2027-03-20T11:00"),
        ("every 48h", "2027-03-21T12:00"),
        ("каждые 2 дня", "2027-03-21T12:00"),
        ("раз в неделю", "2027-03-26T12:00"),
        ("every 1h 30m", "2027-03-19T13:30"),
    ],
)
def test_a_schedule_is_read_as_people_type_it(game, when, first):
    assert game.set_schedule(when, zone="Europe/Moscow")["deadline"].startswith(first)


@pytest.mark.parametrize("when", ["mon", "25:00", "every 0h", "every 48", "every 999 days", "monday 21:00 or so"])
def test_what_is_no_schedule_is_refused_with_samples(game, when):
    with pytest.raises(UsageError, match="mon,thu 21:00"):
        game.set_schedule(when, zone="UTC")
    assert game.status()["schedule"] is None


def test_the_schedule_is_public_and_is_told_in_both_languages(game):
    game.set_schedule("mon,thu 21:00", zone="msk", early=True, grace="2h")
    assert "on Mondays, Thursdays at 21:00 (Europe/Moscow)" in text(game.log())
    with Campaign.open("game.db", "ru") as russian:
        told = text(russian.report("peru"))
    assert "по понедельникам, четвергам в 21:00" in told and "ещё 2 часа" in told and "2027-03-22 21:00" in told


def test_each_deadline_resolves_one_turn_and_posts_the_next(game, clock):
    game.set_schedule("mon,thu 21:00", zone="Europe/Moscow")
    assert at_the_deadline(game, clock, seconds=-1)["did"] == "nothing"
    done = at_the_deadline(game, clock, seconds=5)
    assert done["result"]["turn"] == 1 and "turn 2: 2027-03-25 21:00" in text(done)
    assert game.tick()["did"] == "nothing"
    game.resolve(force=True)
    assert (game.status()["turn"], deadline(game)) == (3, "2027-03-25T18:00")


def test_an_interval_does_not_drift(game, clock):
    game.set_schedule("every 48h", grace="1h")
    assert at_the_deadline(game, clock, minutes=4)["did"] == "grace"
    assert at_the_deadline(game, clock, minutes=4)["did"] == "resolved"
    assert deadline(game) == "2027-03-23T12:00"


@pytest.mark.parametrize(
    ("start", "deadlines"),
    [
        ("2027-03-26T12:00Z", ["2027-03-27T01:30", "2027-03-28T01:30", "2027-03-29T00:30"]),
        ("2027-10-29T12:00Z", ["2027-10-30T00:30", "2027-10-31T00:30", "2027-11-01T01:30"]),
    ],
)
def test_an_hour_that_the_clocks_skip_or_repeat_comes_once(game, clock, start, deadlines):
    clock.move_to(datetime.fromisoformat(start))
    game.set_schedule("daily 02:30", zone="Europe/Berlin")
    for expected in deadlines:
        assert deadline(game) == expected
        assert at_the_deadline(game, clock)["did"] == "resolved"


def test_a_turn_is_resolved_early_only_when_all_are_in_and_judged(game):
    game.set_schedule("every 48h", early=True)
    game.submit("china", ACTION)
    assert game.tick()["did"] == "nothing"
    game.submit("peru", [])
    assert game.tick()["did"] == "nothing"
    game.submit("gm", [{"order": "verdict", "country": "china", "text": "It stands."}])
    assert [game.tick()["did"] for _ in range(2)] == ["resolved", "nothing"]


def test_the_late_get_one_grace_period(game, clock):
    game.set_schedule("every 48h", grace="2h")
    assert at_the_deadline(game, clock)["did"] == "grace"
    assert game.submit("peru", "industry 1m", by_player=True)["accepted"]
    assert at_the_deadline(game, clock)["result"]["turn"] == 1
    for country in ("china", "peru"):
        game.submit(country, [])
    assert at_the_deadline(game, clock)["did"] == "resolved"


def test_three_deadlines_slept_through_are_one_turn_after_a_grace_period(game, clock):
    game.set_schedule("every 48h")
    assert at_the_deadline(game, clock, days=5)["did"] == "grace"
    assert "out of reach at the deadline" in text(game.log())
    assert game.tick()["did"] == "nothing" and game.submit("peru", "industry 1m", by_player=True)["accepted"]
    assert at_the_deadline(game, clock, days=3)["did"] == "resolved"
    assert game.tick()["did"] == "nothing" and game.status()["turn"] == 2


def test_an_action_holds_the_turn_for_as_long_as_the_gm_chose(game, clock):
    game.set_schedule("every 48h", wait="24h")
    game.submit("china", ACTION)
    assert "Turn 1 waits for you, as some actions have no verdict" in text(at_the_deadline(game, clock))
    assert at_the_deadline(game, clock, hours=23)["why"] == "verdicts"
    assert game.status()["held"] and not game.status("peru")["held"] and "verdict" not in text(game.log("peru"))
    assert text(game.log("gm")).count("waits for you") == 1
    assert at_the_deadline(game, clock, hours=24)["did"] == "resolved"


def test_a_turn_that_was_rolled_back_waits_for_the_gm(game, clock):
    game.set_schedule("every 48h")
    at_the_deadline(game, clock)
    game.rollback(1, "a dispute")
    clock.shift(timedelta(days=30))
    assert [game.tick()["why"] for _ in range(2)] == ["rollback"] * 2
    game.redo()
    assert game.tick()["did"] == "grace" and game.status()["turn"] == 2


def test_a_fault_in_a_rulebook_holds_the_turn_until_it_is_amended(here, clock):
    book = 'game "G"\nfigures for countries\n  gold = 1\nrule "R" for countries\n  gold += 1 / (turn - {})\n'
    game = Campaign.create("game.db", SETUP | {"game": "custom", "rulebook": book.format(1)})
    game.set_schedule("every 48h", wait="0")
    assert "line 5" in at_the_deadline(game, clock)["held"].lower()
    assert game.tick()["why"] == "rules" and game.status()["turn"] == 1
    game.submit("gm", [{"order": "amend", "rulebook": book.format(0), "reason": "a slip"}], now=True)
    assert game.tick()["did"] == "resolved"


def test_a_turn_is_closed_first_only_where_its_fingerprint_can_be_posted(game, clock):
    game.set_schedule("every 48h", close=True)
    assert at_the_deadline(game, clock)["did"] == "resolved"
    clock.shift(timedelta(hours=48))
    assert [game.tick(can_post=True)["did"] for _ in range(2)] == ["closed", "nothing"]
    clock.shift(timedelta(minutes=11))
    assert [game.tick()["why"] for _ in range(2)] == ["beacon"] * 2
    assert text(game.log("gm")).count("waits for you") == 1


def test_a_holiday_lifts_the_deadline_and_ends_by_itself(game, clock):
    game.set_schedule("mon,thu 21:00", zone="UTC")
    assert game.set_schedule("pause", until="2027-04-06 10:00")["deadline"] is None
    clock.shift(timedelta(days=10))
    assert game.tick()["did"] == "nothing"
    clock.shift(timedelta(days=9))
    assert game.tick()["did"] == "resumed" and deadline(game) == "2027-04-08T21:00"
    assert game.set_schedule("off")["deadline"] is None and game.status()["turn"] == 1


def test_many_who_keep_one_schedule_resolve_once(game, clock):
    def tick(_):
        with Campaign.open("game.db") as own:
            return own.tick()["did"]

    game.set_schedule("every 48h")
    clock.shift(timedelta(hours=48))
    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(tick, range(6))) == [*["nothing"] * 5, "resolved"]


def test_the_gm_sees_missed_turns_and_a_new_player_starts_afresh(game):
    for sender in ("peru", "china", "china"):
        game.submit(sender, [])
        game.resolve(force=True)
    assert game.attendance()["players"] == {
        "china": {"player": None, "missed": 1, "in_a_row": 0},
        "peru": {"player": None, "missed": 2, "in_a_row": 2},
    }
    old = game.links()["peru"]
    new = game.change_player("Peru", "Olga")["link"]
    assert [game.seat(link[3:]) for link in (old, new)] == [None, "peru"]
    assert game.attendance()["players"]["peru"] == {"player": "Olga", "missed": 0, "in_a_row": 0}
    assert "Peru has a new player: Olga" in text(game.report())


def test_an_absent_country_repeats_its_routine_orders_while_they_hold(here):
    budget = {"order": "budget", "medicine": 9_000_000}
    game = Campaign.create("game.db", SETUP | {"rules": {"absent": "repeat"}})
    game.submit("peru", [budget, {"order": "give", "to": "china", "money": 5}])
    counted = []
    for _ in range(3):
        game.resolve(force=True)
        events = game.log("peru", game.view()["turn"])["events"]
        counted.append([event["fields"] for event in events if "SheetCounted" in event["topic"]])
    assert [(sheet["orders"], sheet["entered_by"]) for sheet in counted[1]] == [([budget], "(bot)")]
    assert "automatic" in text(game.report("peru", 2))
    assert counted[2] == [] and game.view("gm")["countries"]["peru"]["treasury"] < 9_000_000
    assert game.verify()["intact"] and game.replay()["same"]


def test_the_commands_set_keep_and_show_a_schedule(game, clock):
    assert "Mondays" in letopis("schedule", "game.db", "mon 21:00", "--zone", "Europe/Moscow").out
    assert "early" in letopis("schedule", "game.db", "--early").out
    assert "Europe/Moscow" in letopis("schedule", "game.db", "mon 21:00", "--zone", "Mars", code=2).err
    assert "Пока делать нечего" in letopis("tick", "game.db", "--lang", "ru").out
    clock.move_to(datetime.fromisoformat("2027-03-22T18:03Z"))
    assert "Resolved: turn 1" in letopis("tick", "game.db").out
    assert "/s/" in letopis("replace", "game.db", "peru", "--to", "Olga").out
    assert "Olga" in letopis("players", "game.db").out
    letopis("schedule", "game.db", "off")
    assert "no schedule" in letopis("schedule", "game.db").out


def test_a_server_keeps_the_schedule_once_the_chat_has_caught_up(game, clock):
    asked, backlog = Event(), [True]
    chat = SimpleNamespace(caught_up=lambda: asked.set() or not backlog, has_group=lambda _: False)
    game.set_schedule("every 48h")
    clock.shift(timedelta(hours=48))
    news = game.application.recorder.subscribe(game.verify()["events"], [DeadlineSet.topic])
    with Timekeeper(lambda: ["game.db"], chat), news:
        assert asked.wait(60) and game.status()["turn"] == 1
        backlog.clear()
        watchdog = Timer(60, news.stop)
        watchdog.start()
        assert next(news).turn == 2
        watchdog.cancel()
