"""Two games that differ only in what a viewer may not know look the same to that viewer."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from letopis.replay import Campaign, Refused

from .beacon import OwnBeacon
from .masking import masked, masked_export
from .specimen import Specimen, bot_sheets

# Its first round is so far off that both games name it.
BEACON = OwnBeacon(genesis_time=4 * 10**9)


class Twins:
    """The second game has all that the first has, and secrets of its own between the two other countries."""

    def __init__(self, specimen: Specimen, seed: int) -> None:
        self.specimen, self.chance = specimen, random.Random(seed)
        self.viewer, self.rich, self.friend = self.chance.sample(self.specimen.countries, 3)
        start = {
            f"countries.{self.rich}.{self.specimen.money}": self.money(Campaign.create("model", self.specimen.setup))
        }
        self.plain = Campaign.create("poorer", self.specimen.setup | {"start": start})
        start = {path: int(value) + 1 for path, value in start.items()}
        self.secretive = Campaign.create("richer", self.specimen.setup | {"start": start})
        self.both = (self.plain, self.secretive)

    def money(self, campaign: Campaign) -> Any:
        return campaign.view("gm")["countries"][self.rich][self.specimen.money]

    def play_turn(self) -> None:
        for country, orders in bot_sheets(self.plain, self.chance.random()).items():
            if country == self.viewer:
                orders = [order for order in orders if order["order"] not in self.specimen.prying]
            for campaign in self.both:
                campaign.submit(country, orders)
        self.keep_secrets()
        self.befall(fate := self.chance.randrange(6))
        for campaign in self.both:
            closed = campaign.close_turn(chain=BEACON.info, force=True) if fate >= 4 else None
            campaign.resolve(force=True, keep_dice=True, beacon=BEACON.round(closed["round"]) if closed else None)

    def keep_secrets(self) -> None:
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
        raised = campaign.dispute(self.rich, f"countries.{self.rich}.{self.specimen.money}", "A secret grievance")
        campaign.answer_dispute(raised["code"], "A secret answer", upheld=False)
        omen = [{"order": "narrate", "text": "An omen", "to": [self.friend]}]
        if campaign.check("gm", omen)["accepted"]:
            campaign.submit("gm", omen)

    def befall(self, fate: int) -> None:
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


def everything(campaign: Campaign, viewer: str, keys: Sequence[str]) -> Iterator[object]:
    """All that the viewer can get out of a campaign, refusals too."""
    yield masked_export(campaign, viewer)
    yield masked(str(campaign.log(viewer)))
    yield masked(str(campaign.status(viewer)))
    yield campaign.disputes(viewer)
    yield campaign.spreadsheet(viewer)
    for turn in range(campaign.view()["turn"] + 1):
        yield campaign.view(viewer, turn)
        yield campaign.battles(viewer, turn)
        yield masked(str(campaign.posts("text", viewer, turn)))
        yield attempt(lambda turn=turn: masked(str(campaign.diff(viewer, turn))))
    for key in keys:
        yield attempt(lambda key=key: campaign.explain(key, viewer))


def attempt(ask: Callable[..., object]) -> object:
    try:
        return ask()
    except Refused as refusal:
        return str(refusal)
