"""What the contract suite must know of each game."""

import tomllib

import test_harvest

from letopis.campaign.inputs.template import template
from letopis.replay import Campaign
from letopis.testing.specimen import Specimen, bot_sheets, figures, play, viewers

__all__ = ["SPECIMENS", "Specimen", "bot_sheets", "figures", "play", "played", "viewers"]


def _planets():
    setup = tomllib.loads(template("planets"), parse_float=str)
    for planet in setup["planets"][:3]:
        planet |= {"population": 24, "tax": 3}
    return setup | {"seed": "stars", "rules": {"battle_rounds": 6, "battle_pause": 4}}


SPECIMENS = {
    "nations": Specimen(
        {
            "game": "nations",
            "seed": "winter",
            "countries": [
                {"id": "chile", "name": "Чили", "perk": "spy", "soldiers": 900_000, "techs": {"industry": 1}},
                {"id": "china", "name": "Китай", "perk": "militarist", "soldiers": 2_000_000},
                {"id": "mexico", "name": "Мексика", "aliases": ["Mex"], "perk": "economist"},
                {"id": "peru", "name": "Перу", "territory": 700, "population": 700_000},
            ],
        },
        money="treasury",
        amendment={"defence_bonus": 5},
        prying=("spy", "attack"),
        discloses={
            "CensusTaken": ("population", "territory"),
            "RankingsPublished": ("rankings",),
            # The share of trade follows from the census.
            "IncomeEarned": ("trade", "income"),
            "MoneyGiven": ("money",),
            "LandReceived": ("km", "people"),
            "BattleFought": ("attack", "defence", "attackers_won"),
            "PlunderTaken": ("money",),
            "MissionEnded": ("succeeded",),
            "AgentsCaught": ("agents",),
            "SabotageSuffered": ("money",),
            "AgentsReported": ("orders",),
            "ArmyReported": ("orders", "soldiers", "strength"),
            "BudgetReported": ("budget", "income", "treasury"),
            "ScienceReported": ("techs", "points", "queue"),
        },
        own_orders=lambda country: [{"order": "epidemic", "country": country}],
    ),
    "realpolitik": Specimen(
        {
            "game": "realpolitik",
            "seed": "summit",
            "rules": {"rounds": 4},
            "countries": [
                {"id": "germany", "name": "Германия", "no_oil": True, "forces": {"infantry": 9000, "tanks": 200}},
                {"id": "mexico", "name": "Мексика", "plants": {"aircraft_plant": 1}, "forces": {"aircraft": 150}},
                {"id": "norway", "name": "Норвегия", "harsh_climate": True},
            ],
        },
        money="treasury",
        amendment={"pools": {"oil": 45}},
        discloses={
            "MoneyGiven": ("money",),
            "EnterprisesBuilt": ("count",),
            "PlantsOpened": ("plants",),
            "RecruitsMustered": ("units",),
            "MotionProposed": ("rounds",),
            "BlockadeDeclared": ("last_round",),
            "UnitsStationed": ("units",),
            "UnitsWithdrawn": ("units",),
            "AttackMade": ("units", "attack", "defence", "defenders"),
            "BuildingsDestroyed": ("most", "count"),
            "PartisansRose": ("rebels", "attack"),
        },
        latecomer=None,
    ),
    "planets": Specimen(
        _planets(),
        money="credits",
        amendment={"design_price": 500},
        discloses={
            "CensusTaken": ("population",),
            "RankingsPublished": ("rankings",),
            "CreditsGiven": ("credits",),
            # To its new owner.
            "PlanetSurveyed": ("buildings", "levels", "metal", "production"),
            "SquadDeployed": ("size", "soldier", "wounds"),
            "SquadFoughtOn": ("soldier",),
            "SquadMoved": ("squad", "start", "end"),
        },
        first_come=("command_rebels", "raise_rebels"),
    ),
    "harvest": test_harvest.TestHarvest.specimen,
}


def played(path, game="nations", turns=3, seed=0, **setup):
    return play(Campaign.create(path, SPECIMENS[game].setup | setup), turns, seed)
