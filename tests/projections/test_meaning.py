"""What people read must mean what happened. These tests look for few words, so as to outlive a rewording."""

import re

import pytest

from letopis.domain.games.planets.events.battles import SquadDeployed
from letopis.domain.games.planets.events.planets import PlanetCaptured
from letopis.domain.games.planets.troops import Soldier
from letopis.replay import Campaign
from support.specimens import played

PAIR = [{"id": "a", "name": "Alba", "soldiers": 1000}, {"id": "b", "name": "Brava", "soldiers": 100}]
VICTORY = {"en": r"attackers win", "ru": r"[Нн]ападающие побеждают"}
DEFEAT = {"en": r"defence holds", "ru": r"[Оо]борона устояла"}


def sentences(campaign, viewer, name):
    return [event["text"] for event in campaign.log(viewer)["events"] if event["topic"].split(".")[1] == name]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(("soldiers", "said", "unsaid"), [(1000, VICTORY, DEFEAT), (10, DEFEAT, VICTORY)])
def test_a_battle_is_told_as_won_by_the_stronger_side(language, soldiers, said, unsaid, here):
    campaign = Campaign.create("game", {"game": "nations", "language": language, "countries": PAIR})
    campaign.submit("a", [{"order": "attack", "target": "b", "soldiers": soldiers}])
    campaign.resolve(force=True)
    (battle,) = sentences(campaign, "b", "BattleFought")
    assert re.search(said[language], battle) and not re.search(unsaid[language], battle)


@pytest.mark.parametrize("game", ["nations", "realpolitik", "planets"])
def test_each_column_of_the_rankings_holds_its_own_places(game, here):
    campaign = played("game", game, turns=4, language="en")
    view = campaign.view()
    assert len({str(places) for places in view["rankings"].values()}) > 1, "the rankings must differ to be told apart"
    page = "".join(map(str, view.posts("markdown")))
    rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in page.splitlines() if line.startswith("|")]
    start = max(at for at, row in enumerate(rows) if set(row[1:]) == set(view["rankings"]))
    header, _, *rows = rows[start:]
    ids = {country["name"]: id for id, country in view["countries"].items()}
    printed = {name: {ids[row[0]]: int(row[at]) for row in rows if row[at]} for at, name in enumerate(header) if at}
    assert printed == view["rankings"]


def test_a_captured_planet_is_said_to_be_taken_from_its_former_owner():
    assert "persia" in str(PlanetCaptured(planet="mars", owner="rome", former="persia").sentence())
    assert "None" not in str(PlanetCaptured(planet="mars", owner="rome", former=None).sentence())


@pytest.mark.parametrize(("ranged", "said"), [(True, "at range"), (False, "in melee")])
def test_a_roll_call_says_how_a_squad_fights(ranged, said):
    soldier = Soldier.model_construct(armed=True, ranged=ranged, fly_by=False)
    squad = SquadDeployed.model_construct(soldier=soldier, shots=None)
    assert said in squad.sentence().values["way"].en
