"""A campaign outlives the release, the rules and the clock that it began with."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Annotated

import orjson

from letopis.campaign.commands import step
from letopis.domain.games import nations
from letopis.domain.games.nations.rules import Rules
from letopis.domain.games.nations.world import Nations
from letopis.domain.kit import About, Whole
from support.specimens import played


class LaterRules(Rules):
    toll: Annotated[Whole, About("A rule that came later")] = 7


class LaterNations(Nations):
    house_rules = LaterRules


def logged(campaign):
    return [line for line in map(orjson.loads, campaign.lines("gm")) if "body" in line]


def test_moving_to_a_version_logs_its_new_house_rules_and_keeps_the_campaigns_own(here, monkeypatch):
    campaign = played("game", turns=1, rules={"defence_bonus": 5})
    monkeypatch.setattr(nations, "VERSIONS", (nations.NATIONS, replace(nations.NATIONS, version=2, world=LaterNations)))
    campaign.submit("gm", [{"order": "amend", "rules_version": 2, "rules": {"density": 2000}, "reason": "a"}], now=True)
    (rules,) = [line["body"]["fields"]["rules"] for line in logged(campaign) if "RulesAmended" in line["body"]["topic"]]
    assert (rules["toll"], rules["defence_bonus"], rules["density"]) == (7, 5, 2000)
    campaign.submit("gm", [{"order": "amend", "rules_version": 1, "reason": "back"}])
    campaign.resolve(force=True)
    assert campaign.replay()["same"]


def test_times_never_run_backwards_though_the_clock_does(here, monkeypatch):
    class SetBack(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime(2001, 1, 1, tzinfo=UTC)

    campaign = played("game", turns=0)
    campaign.submit("peru", "industry 1000")
    monkeypatch.setattr(step, "datetime", SetBack)
    campaign.submit("chile", "industry 1000")
    campaign.resolve(force=True)
    times = [line["time"] for line in logged(campaign)]
    assert times == sorted(times)
