"""Nothing in a Russian report reads as an id or a table's raw cell."""

import random
import re
import tomllib
from pathlib import Path

import pytest

from letopis.domain.games import game_named
from letopis.replay import Campaign
from support.table import Table

OIL_DECADE = Path(__file__).parents[2] / "logs" / "realpolitik.jsonl"


@pytest.mark.parametrize("name", ["nations", "realpolitik", "planets"])
def test_bots_of_russian_countries_give_russian_names(name):
    table = Table({"game": name, **tomllib.loads(game_named(name).example.into("ru"))})
    names, chance = set(), random.Random(1)
    for style in ["random", "raider", "schemer"] * 4:
        table.play_bots(chance, style)
        for id in table.world().countries:
            names |= {order.get("name") for order in table.game.bot(table.world(id), id, style, chance)} - {None}
        table.resolve()
    assert names and not [name for name in names if re.search("[A-Za-z_]", name)]


def test_sanctions_are_told_in_a_sentence_while_they_last():
    with Campaign.read(OIL_DECADE, "ru") as log:
        during, after = ("".join(log.posts("text", turn=turn)) for turn in (14, 22))
    assert "Санкции против страны Russia действуют до конца 4-го круга: нефть." in during
    assert "Санкции против" not in after and "круг санкций" not in during + after
