"""The search for leaks finds those that are put in on purpose."""

from dataclasses import replace

import pytest

from letopis.domain.games import nations
from letopis.domain.games.nations.agents import agents
from letopis.domain.games.nations.events.intrigue import MissionWeighed
from letopis.testing import Contract
from support.specimens import SPECIMENS


def test_a_sender_who_is_told_the_guards_strength_is_caught(monkeypatch):
    def indiscreet(turn):
        for told in agents(turn):
            yield told.event.privately() if type(told.event) is MissionWeighed else told

    phases = [indiscreet if phase is agents else phase for phase in nations.NATIONS.phases]
    monkeypatch.setattr(nations, "VERSIONS", (replace(nations.NATIONS, phases=phases),))
    suite = Contract()
    suite.specimen = SPECIMENS["nations"]
    with pytest.raises(AssertionError, match=r"MissionWeighed\.guard"):
        suite.test_no_event_tells_a_secret_but_those_that_the_specimen_lists()
