"""What the contract suite must know of a game, and ways to play one."""

import tomllib
from dataclasses import dataclass, field

from letopis.campaign.inputs.template import template
from letopis.replay import Campaign


@dataclass(frozen=True)
class Specimen:
    setup: dict
    # A country's money: a secret figure that the GM can adjust.
    money: str
    amendment: dict
    # Orders by which a country may rightly learn how rich another is.
    prying: tuple = ()
    # The GM's orders that only this game has, given a country.
    own_orders: object = lambda country: []
    # Orders for which the rulebook makes the order of arrival matter.
    first_come: tuple = ()
    latecomer: dict | None = field(default_factory=lambda: {"id": "late", "name": "Опоздания"})

    @property
    def countries(self):
        return [country["id"] for country in self.setup["countries"]]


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
        latecomer=None,
    ),
    "planets": Specimen(
        _planets(),
        money="credits",
        amendment={"design_price": 500},
        first_come=("command_rebels", "raise_rebels"),
    ),
    "harvest": Specimen(
        {"game": "harvest", "seed": "rye", "countries": [{"id": "east"}, {"id": "north"}, {"id": "south"}]},
        money="grain",
        amendment={"crop": 3},
        prying=("raid",),
    ),
}


def bot_sheets(campaign, seed, style="random"):
    """A sheet for each country that has something to do."""
    from letopis.campaign.bots import bot_sheet

    reader = campaign._log_reader()
    living = [country.id for country in reader.world("public").living]
    sheets = {country: bot_sheet(reader.world(country), country, style, str(seed)) for country in living}
    return {country: orders for country, orders in sheets.items() if orders}


def play(campaign, turns, seed=0, style="random"):
    last = campaign.view()["turn"] + turns
    while not (view := campaign.view())["finished"] and view["turn"] < last:
        for country, orders in bot_sheets(campaign, seed, style).items():
            campaign.submit(country, orders)
        campaign.resolve(force=True)
    return campaign


def played(path, game="nations", turns=3, seed=0, **setup):
    return play(Campaign.create(path, SPECIMENS[game].setup | setup), turns, seed)


def viewers(campaign):
    return ["gm", "public", *campaign.view()["countries"]]


def figures(node, path=()):
    """Every figure of a view, under its dotted key."""
    if isinstance(node, dict) and node:
        for key, value in node.items():
            yield from figures(value, (*path, key))
    else:
        yield ".".join(path), node
