"""A campaign, through the `eventsourcing` library's own interfaces."""

import pytest
from eventsourcing.application import AggregateNotFoundError
from eventsourcing.persistence import ApplicationRecorder, IntegrityError, Notification

from letopis.domain.core.models import plain
from letopis.replay import Campaign, Expected, Refused
from support.specimens import play, played

GIFT = [{"order": "give", "to": "china", "money": 1_234}]


def test_the_notification_log_is_the_whole_log_with_no_gap(game):
    application = game.application
    notifications = application.notification_log.select(start=1, limit=1_000)
    assert isinstance(application.recorder, ApplicationRecorder)
    assert all(isinstance(notification, Notification) for notification in notifications)
    assert [one.id for one in notifications] == list(range(1, game.verify()["events"] + 1))
    assert application.recorder.max_notification_id() == notifications[-1].id
    assert application.mapper.to_domain_event(notifications[0]).event.game == "nations"
    assert [one.id for one in application.notification_log["3,5"].items] == [3, 4, 5]
    seals = application.notification_log.select(2, 9, topics=["chronicle.FingerprintPosted.v1"])
    assert [(seal.originator_id, seal.turn) for seal in seals] == [("world", 0), ("world", 1), ("world", 2)]


def test_a_subscription_hears_of_what_another_handle_writes(game):
    with game.application.recorder.subscribe(game.application.recorder.max_notification_id()) as news:
        with Campaign.open("game.db") as other:
            other.submit("mexico", GIFT)
        assert next(news).topic == "chronicle.SheetAccepted.v1"
    assert list(news) == []


@pytest.mark.parametrize("name", ["nations", "realpolitik", "planets"])
def test_the_repository_gives_each_aggregate_as_it_stands(here, name):
    def agree():
        view, repository = campaign.view("gm"), campaign.application.repository
        assert (repository.get("world").turn, repository.get("world").rankings) == (view["turn"], view["rankings"])
        for id, figures in view["countries"].items():
            country = repository.get(f"country/{id}")
            numbers = {key: value for key, value in figures.items() if not isinstance(value, dict)}
            assert {key: plain(getattr(country, key)) for key in numbers} == numbers

    campaign = played("game.db", name, turns=3)
    agree()
    campaign.rollback(2, "a mistake")
    agree()
    play(campaign, 1, seed=5)
    agree()


def test_the_repository_gives_an_earlier_version_and_no_stranger(game):
    repository = game.application.repository
    assert repository.get("country/mexico").soldiers == game.view("gm")["countries"]["mexico"]["soldiers"]
    assert repository.get("country/mexico").treasury != (start := game.view("gm", 0)["countries"]["mexico"]["treasury"])
    first = [one for one in game.application.recorder.select_events("country/mexico") if one.turn == 0]
    version = max(one.version for one in first if one.aggregate == "country/mexico")
    assert repository.get("country/mexico", version=version).treasury == start
    assert "country/atlantis" not in repository
    with pytest.raises(AggregateNotFoundError):
        repository.get("mexico")


def test_an_event_that_changes_two_countries_is_in_both_streams(game):
    game.submit("mexico", GIFT)
    game.resolve(force=True)

    def gifts(country):
        stream = game.application.events.get(f"country/{country}")
        return [fact.event for fact in stream if getattr(fact.event, "money", None) == 1_234]

    assert len(gifts("mexico")) == 1 and gifts("china") == gifts("mexico") and not gifts("peru")


def test_only_a_command_appends(game):
    (fact, *_), before = game.application.events.get("world"), game.verify()["events"]
    with pytest.raises(IntegrityError):
        game.application.events.put([fact])
    assert game.verify()["events"] == before


def test_a_command_is_refused_once_the_game_has_moved_on(game):
    seen = Expected(game.status()["fingerprint"])
    game.reveal()
    game.resolve(force=True, expected=seen)
    with pytest.raises(Refused, match="moved on"):
        game.resolve(force=True, expected=seen)
    assert game.status()["turn"] == 4
