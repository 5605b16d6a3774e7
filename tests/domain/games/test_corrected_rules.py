"""The manual's three changes to the rules are made to a copy of the code, which then runs the released campaigns."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
TIE, TECHNOLOGY, BUILDING = re.findall(
    r"^```diff\n(.*?)^```", (ROOT / "docs/correcting-rules.md").read_text(encoding="utf-8"), re.M | re.S
)
ENTERPRISE = """--- domain/games/realpolitik/rules.py
-"cars", "computers"]
+"cars", "computers", "steel"]
-"car_factory", "it_company"]
+"car_factory", "it_company", "mill"]
-"computers": 60}
+"computers": 60, "steel": 50}
-        "it_company": 10,
+        "it_company": 10, "mill": 3,
"""

OLD_CAMPAIGNS = """
import gzip, pathlib, sys
import letopis.domain
from letopis.replay import Campaign
from letopis.testing.specimen import play

root, name = pathlib.Path(sys.argv[1]), sys.argv[2]
assert pathlib.Path.cwd() in pathlib.Path(letopis.domain.__file__).resolve().parents
assert Campaign.read(root / f"logs/{name}.jsonl").replay()["same"]
pathlib.Path("old.db").write_bytes(gzip.decompress((root / f"tests/releases/format-1-{name}.db.gz").read_bytes()))
old = play(Campaign.open("old.db"), 1)
new = Campaign.create("new.db", {"game": name, "countries": [{"id": "a"}, {"id": "b"}]})
def amend(**change):
    old.submit("gm", [{"order": "amend", "reason": "news", **change}], now=True)
"""
STILL_SOUND = """
for campaign in (old, new):
    assert play(campaign, 3).verify()["intact"] and campaign.replay()["same"]
"""
TIES = """
def attackers_win_a_tie(campaign, one, other):
    figures = {"soldiers": 10, "perk": None, "techs": {"weapons": 0}, "alliance": None}
    even = [{"order": "decree", "path": f"countries.{id}", "set": figures, "reason": "even"} for id in (one, other)]
    campaign.submit("gm", [*even, {"order": "amend", "rules": {"defence_bonus": 0}, "reason": "even"}], now=True)
    campaign.submit(one, [{"order": "attack", "target": other, "soldiers": 10}])
    campaign.resolve(force=True)
    return b'"attackers_won":true' in [line for line in campaign.lines("gm") if b"BattleFought" in line][-1]

pair = [id for id, country in old.view()["countries"].items() if not country["eliminated"]][:2]
assert attackers_win_a_tie(new, "a", "b") and not attackers_win_a_tie(old, *pair)
amend(rules_version=2)
assert attackers_win_a_tie(old, *pair)
"""
NAVIGATION = """
research, who = [{"order": "research", "techs": ["navigation"]}], min(old.view()["rankings"]["population"])
assert new.check("a", research)["accepted"]
assert "navigation" in str(old.check(who, research)["problems"])
assert "navigation" not in old.view(who)["countries"][who]["techs"]
amend(rules_version=2)
points = {"order": "adjust", "country": who, "field": "research_points", "set": 5000, "reason": "a grant"}
old.submit("gm", [points], now=True)
old.submit(who, research)
old.resolve(force=True)
assert old.view(who)["countries"][who]["techs"]["navigation"] == 1
assert "navigation" not in str(old.view("public"))
"""
BUILD = """
build, who = [{"order": "build", "building": building}], old.view()["mover"]
assert new.check("a", build)["accepted"]
assert building in str(old.check(who, build)["problems"])
assert building not in str(old.view("gm"))
amend(rules=rules)
old.submit("gm", [{"order": "adjust", "country": who, "field": "treasury", "add": 99, "reason": "a"}], now=True)
old.submit(who, build)
old.resolve(force=True)
assert old.view(who)["countries"][who][table][building] == 1
"""
SHIPYARD = 'building, table, rules = "shipyard", "new_plants", {"building_prices": {"shipyard": 15}}' + BUILD
MILL = (
    'building, table, rules = "mill", "enterprises", {"building_prices": {"mill": 3}, "pools": {"steel": 50}}' + BUILD
)


def patch(folder, diff):
    for name, hunks in re.findall(r"^--- (.*)\n((?:(?!--- ).*\n)+)", diff, re.M):
        source = (folder / name).read_text(encoding="utf-8")
        for old, new in re.findall(r"^-(.*)\n((?:\+.*\n)+)", hunks, re.M):
            assert source.count(old) == 1, old
            source = source.replace(old, "\n".join(line[1:] for line in new.splitlines()))
        (folder / name).write_text(source, encoding="utf-8")


@pytest.mark.parametrize(
    ("game", "diff", "script"),
    [
        pytest.param("nations", TIE, TIES, id="a line"),
        pytest.param("nations", TECHNOLOGY, NAVIGATION, id="a technology"),
        pytest.param("realpolitik", BUILDING, SHIPYARD, id="a plant"),
        pytest.param("realpolitik", ENTERPRISE, MILL, id="an enterprise"),
    ],
)
def test_old_campaigns_play_and_replay_under_a_change_and_can_take_it_up(game, diff, script, here):
    shutil.copytree(ROOT / "domain", here / "letopis/domain")
    patch(here / "letopis", diff)
    command = [sys.executable, "-c", OLD_CAMPAIGNS + script + STILL_SOUND, ROOT, game]
    ran = subprocess.run(command, capture_output=True, text=True, encoding="utf-8", errors="replace")
    assert ran.returncode == 0, ran.stderr
