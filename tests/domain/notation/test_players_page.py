"""The players' page shows every order in both languages, and each example reads as it says."""

import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[3] / "docs/orders.md").read_text(encoding="utf-8")
ROWS = {
    section.partition("\n")[0].lower(): re.findall(r"^\| `(\w+)` \| `(.+)` \| `(.+)` \|$", section, re.M)
    for section in PAGE.split("\n## ")
}
GAMES = ("nations", "realpolitik", "planets")
SHARED = ("every game", "the gm")
# Each language has its own wording of these.
OWN_WORDS = ("text", "reason", "name", "aliases", "country", "squad", "squads", "type")


@pytest.mark.parametrize(("section", "row"), [(section, row) for section, rows in ROWS.items() for row in rows])
def test_an_example_is_the_same_order_in_both_languages(desks, section, row):
    desk, (kind, *texts) = desks("nations" if section in SHARED else section), row
    meanings = []
    for text in texts:
        reading = desk.read(text, "gm" if section == "the gm" else None)
        assert not reading.problems and not reading.skipped, text
        assert {order["order"] for order in reading.orders} == {kind}
        orders = [values for _, values in desk.essence(reading.orders)]
        meanings.append([{key: order[key] for key in order if key not in OWN_WORDS} for order in orders])
    assert meanings[0] == meanings[1]


@pytest.mark.parametrize("game", GAMES)
def test_every_order_is_shown(desks, game):
    assert set(desks(game).game.kinds) - {"verdict"} <= {
        kind for section in (game, *SHARED) for kind, *_ in ROWS[section]
    }
