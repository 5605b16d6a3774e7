"""Games of a GM's own: the example rulebooks, and small ones written in a test."""

import json
from pathlib import Path
from textwrap import dedent

from letopis.replay import Campaign

RULEBOOKS = Path(__file__).parents[1] / "rulebooks"


def text_of(name):
    return (RULEBOOKS / f"{name}.rules").read_text(encoding="utf-8")


def example(name, **keys):
    """The setup of an example rulebook."""
    beside = RULEBOOKS / f"{name}.setup.json"
    given = json.loads(beside.read_text(encoding="utf-8")) if beside.exists() else {}
    return setup(text_of(name), **given | keys)


def setup(rulebook, **keys):
    countries = [{"id": "a"}, {"id": "b"}, {"id": "c"}]
    return {"game": "custom", "seed": "s", "rulebook": dedent(rulebook), "countries": countries, **keys}


def created(rulebook, path="game.db", **keys):
    return Campaign.create(path, setup(rulebook, **keys))


def turn(campaign, **sheets):
    """Resolve a turn with these sheets, and give the GM's view after it."""
    for author, orders in sheets.items():
        campaign.submit(author, orders)
    campaign.resolve(force=True)
    return campaign.view("gm")


def events(campaign, viewer, *names):
    """The fields of those events of the latest turn that the viewer was told of."""
    told = campaign.log(viewer, campaign.view()["turn"])["events"]
    return [event["fields"] for event in told if event["topic"].split(".")[1] in names]
