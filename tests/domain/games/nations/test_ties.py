"""Who prevails when two strengths are equal."""

import pytest

from letopis.domain.games.nations.events.intrigue import MissionEnded
from support.table import Table

SPY, SABOTAGE = {"order": "spy", "topic": "army"}, {"order": "sabotage"}


@pytest.mark.parametrize(
    ("mission", "agents", "succeeds"), [(SPY, 2, False), (SPY, 3, True), (SABOTAGE, 3, False), (SABOTAGE, 4, True)]
)
def test_a_spy_needs_to_match_the_guard_and_a_saboteur_to_beat_it(mission, agents, succeeds):
    table = Table({"game": "nations", "countries": [{"id": "a"}, {"id": "b"}]})
    assert table.accepts("a", [{**mission, "target": "b", "agents": agents}])
    assert table.accepts("b", [{"order": "counterintelligence", "agents": 3}])
    assert [told.event.succeeded for told in table.resolve() if type(told.event) is MissionEnded] == [succeeds]
