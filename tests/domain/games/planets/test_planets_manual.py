"""The examples on the game's page of the manual work as they are printed."""

import json
import re
import tomllib
from pathlib import Path

from letopis.domain.games.planets import PLANETS
from support.table import Table

PAGE = (Path(__file__).parents[4] / "docs" / "planets.md").read_text(encoding="utf-8")


def test_its_house_rules_and_sheets_are_accepted():
    [rules] = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
    orders, join = map(json.loads, re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL))
    game = Table({"game": "planets", **tomllib.loads(rules), **tomllib.loads(PLANETS.example.en)})
    assert game.accepts("empire", orders) and game.accepts("gm", join)
    while not game.world().turn:
        game.resolve()
    assert [game.view("public")["planets"][planet]["owner"] for planet in ("titan", "nova")] == ["guild", "guild"]
