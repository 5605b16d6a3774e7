"""A GM's own game keeps the same contract as any other.

These rulebooks let secrets move public figures and rankings, and their specimens say where. The twins' money
differs by 1, so their countries start far enough apart, and far enough from debt, for that to show nowhere.
"""

from fractions import Fraction

from letopis.replay import Campaign
from letopis.testing import Contract, Specimen
from letopis.testing.specimen import figures, play
from support.rulebooks import example

AMOUNTS = ("amount", "after")
MOVES = {"NumberChanged": AMOUNTS, "AmountMovedIn": AMOUNTS, "AmountMovedOut": AMOUNTS}
RANKINGS = {"RankingsPublished": ("rankings",)}
# By `public order`, and by `seen by`.
OPEN = {"OrderAnnounced": ("order",), "FiguresSighted": ("numbers",)}


def wealthy(name, money):
    setup = example(name)
    return setup | {"countries": [one | {money: 300 * 3**place} for place, one in enumerate(setup["countries"])]}


class TestBarns(Contract):
    specimen = Specimen(example("barns"), money="grain", amendment={"absent": "bot"}, prying=("raid",), discloses=MOVES)


class TestFrontier(Contract):
    specimen = Specimen(
        wealthy("frontier", "gold"),
        money="gold",
        amendment={"claim_price": 3},
        discloses={**RANKINGS, **OPEN, "NumberChanged": AMOUNTS, "TextTold": ("text",)},
        own_orders=lambda country: [{"order": "plague", "land": "Midvale"}],
    )


class TestUdely(Contract):
    specimen = Specimen(
        wealthy("udely", "казна"),
        money="казна",
        amendment={"последний_ход": 12},
        prying=("разведать", "набег"),
        discloses={**MOVES, **RANKINGS, "TextTold": ("text",)},
    )


def test_the_rulebook_of_every_corner_replays_and_adds_up(here):
    """It has too many figures for the whole contract, which explains each of them."""
    campaign = play(Campaign.create("game.db", example("corners")), 2)
    assert campaign.replay()["same"]
    for viewer in ("gm", "a", "public"):
        campaign.export(f"{viewer}.jsonl", viewer)
        with Campaign.read(f"{viewer}.jsonl") as extract:
            assert extract.verify()["intact"]
            assert extract.view(viewer) == campaign.view(viewer)
            assert extract.posts("text", viewer) == campaign.posts("text", viewer)
    for key, value in list(figures(campaign.view("a")))[::25]:
        why = campaign.explain(key, "a")
        assert why["after"] == value
        if type(value) is int:
            assert Fraction(why["before"] or 0) + sum(Fraction(change["amount"]) for change in why["changes"]) == value
