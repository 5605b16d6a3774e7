"""Two games that differ only in what a viewer may not know look the same to that viewer."""

import random
from pathlib import Path

import pytest

from letopis.domain.core import dice
from letopis.replay import Campaign, Refused
from support.masking import masked, masked_export
from support.specimens import SPECIMENS, bot_sheets, figures, played, viewers

TURNS = 7


class Twins:
    """The second game has all that the first has, and secrets of its own between the two other countries."""

    def __init__(self, game, seed):
        self.specimen, self.chance = SPECIMENS[game], random.Random(seed)
        self.viewer, self.rich, self.friend = self.chance.sample(self.specimen.countries, 3)
        start = {
            f"countries.{self.rich}.{self.specimen.money}": self.money(Campaign.create("model", self.specimen.setup))
        }
        self.plain = Campaign.create("poorer", self.specimen.setup | {"start": start})
        start = {path: int(value) + 1 for path, value in start.items()}
        self.secretive = Campaign.create("richer", self.specimen.setup | {"start": start})
        self.both = (self.plain, self.secretive)

    def money(self, campaign):
        return campaign.view("gm")["countries"][self.rich][self.specimen.money]

    def play_turn(self):
        for country, orders in bot_sheets(self.plain, self.chance.random()).items():
            if country == self.viewer:
                orders = [order for order in orders if order["order"] not in self.specimen.prying]
            for campaign in self.both:
                campaign.submit(country, orders)
        self.keep_secrets()
        self.befall(self.chance.randrange(6))
        for campaign in self.both:
            campaign.resolve(force=True, keep_dice=True)

    def keep_secrets(self):
        campaign, letter = self.secretive, {"order": "say", "text": "Between us", "to": [self.friend]}
        if campaign.check(self.rich, [letter], add=True)["accepted"] and self.rich in self.plain.status()["in"]:
            standing = campaign.check(self.rich, [], add=True)["orders"]
            campaign.submit(self.rich, [{"order": "say", "text": "A draft"}])
            campaign.retract(self.rich, "a secret reason")
            campaign.submit(self.rich, [letter, *standing], by_player=True)
            self.plain.submit(self.rich, standing)
        if campaign.check(self.viewer, [])["accepted"]:
            for game, text in zip(self.both, ("One message", "Another, of some length"), strict=True):
                game.submit(self.viewer, [{"order": "say", "text": text}])
                game.retract(self.viewer, text)
        omen = [{"order": "narrate", "text": "An omen", "to": [self.friend]}]
        if campaign.check("gm", omen)["accepted"]:
            campaign.submit("gm", omen)

    def befall(self, fate):
        turn = self.plain.view()["turn"]
        for campaign, reason in zip(self.both, ("Why not", "A secret cause"), strict=True):
            gift = [
                {"order": "adjust", "country": self.friend, "field": self.specimen.money, "add": 1, "reason": reason}
            ]
            if fate == 0 and campaign.check("gm", gift, now=True)["accepted"]:
                campaign.submit("gm", gift, now=True)
            elif fate == 1 and turn:
                campaign.rollback(turn, "a mistake")
                campaign.redo()
            elif fate == 2 and turn:
                campaign.reveal()
            elif (
                fate == 3
                and campaign.check("gm", rest := [{"order": "retire", "country": self.friend, "reason": "rest"}])[
                    "accepted"
                ]
            ):
                campaign.submit("gm", rest, add=True)


def everything(campaign, viewer, keys):
    """All that the viewer can get out of a campaign, refusals too."""
    yield masked_export(campaign, viewer)
    yield masked(str(campaign.log(viewer)))
    yield masked(str(campaign.status(viewer)))
    yield campaign.spreadsheet(viewer)
    for turn in range(campaign.view()["turn"] + 1):
        yield campaign.view(viewer, turn)
        yield campaign.battles(viewer, turn)
        yield masked(str(campaign.posts("text", viewer, turn)))
        yield attempt(lambda turn=turn: masked(str(campaign.diff(viewer, turn))))
    for key in keys:
        yield attempt(lambda key=key: campaign.explain(key, viewer))


def attempt(ask):
    try:
        return ask()
    except Refused as refusal:
        return str(refusal)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", SPECIMENS)
def test_a_viewer_cannot_tell_the_twins_apart(game, seed, here):
    twins = Twins(game, seed)
    for _ in range(TURNS):
        if not twins.plain.view()["finished"]:
            twins.play_turn()
    assert masked_export(twins.plain, twins.rich) != masked_export(twins.secretive, twins.rich)
    keys = [key for key, _ in figures(twins.plain.view("gm"))][::7]
    probes = list(bot_sheets(twins.plain, 1).values())
    for viewer in (twins.viewer, "public"):
        for one, other in zip(*(everything(campaign, viewer, keys) for campaign in twins.both), strict=True):
            assert one == other
    for orders in probes:
        one, other = (campaign.check(twins.viewer, orders, by_player=True) for campaign in twins.both)
        assert one == other


@pytest.mark.parametrize("game", SPECIMENS)
def test_published_folders_of_twins_are_the_same(game, here):
    twins = Twins(game, 3)
    for _ in range(3):
        twins.play_turn()
    for number, campaign in enumerate(twins.both):
        campaign.publish(f"site{number}")
    for viewer in (twins.viewer, "public"):
        one, other = (
            {
                path.name: path.read_bytes() if path.suffix == ".png" else masked(path.read_bytes())
                for path in Path(site, viewer).iterdir()
            }
            for site in ("site0", "site1")
        )
        assert "replay.html" in one
        assert one == other


@pytest.mark.parametrize("game", SPECIMENS)
def test_the_seed_and_unrevealed_secrets_stay_with_the_gm(game, here):
    campaign, seed = played("game", game, turns=4), SPECIMENS[game].setup["seed"]
    campaign.reveal(2)
    hidden = [f'"{seed}"', *(dice.secret(seed, turn) for turn in (1, 3, 4, 5))]
    for viewer in viewers(campaign)[1:]:
        shown = b"".join(campaign.lines(viewer)).decode() + str(campaign.status(viewer)) + str(campaign.report(viewer))
        assert dice.secret(seed, 2) in shown
        assert not [secret for secret in hidden if secret in shown]


@pytest.mark.parametrize("game", SPECIMENS)
def test_a_hidden_figure_is_refused_in_the_words_of_one_that_is_not_there(game, here):
    campaign, (viewer, other, *_) = played("game", game, turns=1), SPECIMENS[game].countries
    hidden, absent = f"countries.{other}.{SPECIMENS[game].money}", f"countries.{other}.nonsense"
    refusals = [attempt(lambda key=key: campaign.explain(key, viewer)).replace(key, "") for key in (hidden, absent)]
    assert refusals[0] == refusals[1]
