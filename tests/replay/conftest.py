import pytest

from letopis.replay import Campaign
from support.specimens import SPECIMENS


@pytest.fixture
def game(here):
    """Nations, with an epidemic in turn 1, so that turn 2 has rolls which players see."""
    with Campaign.create("game.db", SPECIMENS["nations"].setup) as campaign:
        campaign.submit("gm", [{"order": "epidemic", "country": "peru"}])
        campaign.submit("mexico", [{"order": "budget", "industry": 1_000_000}])
        campaign.submit("china", [{"order": "budget", "army": 100_000}])
        campaign.resolve(force=True)
        campaign.submit("china", [{"order": "attack", "target": "mexico", "soldiers": 5_000}])
        campaign.submit("chile", [{"order": "spy", "target": "china", "topic": "army", "agents": 3}])
        campaign.resolve(force=True)
        yield campaign
