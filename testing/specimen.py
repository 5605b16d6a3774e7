"""What the contract suite must know of a game, and ways to play one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from letopis.campaign.bots import bot_sheet
from letopis.domain.core.game import Style
from letopis.domain.core.models import Json
from letopis.replay import Campaign


@dataclass(frozen=True)
class Specimen:
    # With a seed, and three countries or more.
    setup: Json
    # A country's money: a secret figure that the GM can adjust.
    money: str
    # A change to the house rules.
    amendment: Json
    # Orders by which a country may rightly learn how rich another is.
    prying: Sequence[str] = ()
    # By the name of an event, its fields that may rightly tell a viewer of another's secret figures or orders.
    discloses: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # The GM's orders that only this game has, given a country.
    own_orders: Callable[[str], list[Json]] = lambda country: []
    # Orders for which the rulebook makes the order of arrival matter.
    first_come: Sequence[str] = ()
    latecomer: Json | None = field(default_factory=lambda: {"id": "late", "name": "Опоздания"})

    @property
    def countries(self) -> list[str]:
        return [country["id"] for country in self.setup["countries"]]

    def played(self, path: str, turns: int, seed: int = 0) -> Campaign:
        return play(Campaign.create(path, self.setup), turns, seed)


def bot_sheets(campaign: Campaign, seed: object, style: Style = "random") -> dict[str, list[Json]]:
    """A sheet for each country that has something to do."""
    reader = campaign._log_reader()
    living = [country.id for country in reader.world("public").living]
    sheets = {country: bot_sheet(reader.world(country), country, style, str(seed)) for country in living}
    return {country: orders for country, orders in sheets.items() if orders}


def play(campaign: Campaign, turns: int, seed: int = 0, style: Style = "random") -> Campaign:
    """Let bots play on for so many turns."""
    last = campaign.view()["turn"] + turns
    while not (view := campaign.view())["finished"] and view["turn"] < last:
        for country, orders in bot_sheets(campaign, seed, style).items():
            campaign.submit(country, orders)
        campaign.resolve(force=True)
    return campaign


def viewers(campaign: Campaign) -> list[str]:
    return ["gm", "public", *campaign.view()["countries"]]


def figures(node: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, Any]]:
    """Every figure of a view, under its dotted key."""
    if isinstance(node, dict) and node:
        for key, value in node.items():
            yield from figures(value, (*path, key))
    else:
        yield ".".join(path), node
