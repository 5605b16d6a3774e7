"""A GM's own game: Frontier, as it is and on large maps, and rulebooks that pass a limit or never end."""

import json
import re
import shutil
import subprocess
from math import isqrt
from pathlib import Path

from benchmarks.speed import LETOPIS, flushed_copy, least, process, timed

from letopis.replay import Campaign
from letopis.testing.specimen import bot_sheets
from support.command import file
from support.rulebooks import setup, text_of

FIGURES = "figures for countries\n  gold = 1\n"
LARGE_TABLE = "table t: " + ", ".join(f"r{row}" for row in range(3_000)) + "\n"
RUNAWAYS = {
    "an empty loop": 'rule "R"\n  repeat 10^50\n    let x = 1',
    "a loop of changes": FIGURES + 'rule "R" for countries\n  repeat 10^50\n    gold += 1',
    "a loop of delayed changes": FIGURES + 'rule "R" for countries\n  repeat 10^50\n    gold += 1 after 2 turns',
    "a loop of dice": 'rule "R"\n  repeat 10^50\n    let x = 1000d6',
    "a loop of long fractions": 'rule "R"\n  repeat 10^50\n    let x = 3^900 / 7^500 + 5^600 / 11^400',
    "a loop of texts": 'rule "R"\n  repeat 10^50\n    tell everyone "{1 / 3} and {yes}"',
    "a number that squares itself": 'rule "R"\n  let x = 2\n  repeat 10^50\n    x *= x',
    "many runs, each within its limit": LARGE_TABLE + 'rule "R" for t\n  repeat 100 000\n    let x = 1',
    "many runs of changes": LARGE_TABLE + 'figures for t\n  n\nrule "R" for t\n  repeat 1000\n    n += d6',
    "sets within sets": LARGE_TABLE + 'rule "R"\n  let x = sum(a in t: sum(b in t: count(c in t where a < c)))',
    "derived figures": LARGE_TABLE + "figures for t\n  n always sum(a in t: count(b in t where a < b))",
    "10,001 rows": "table t: " + ", ".join(f"r{row}" for row in range(10_001)),
    "9,000,000 values": LARGE_TABLE + "figures\n  n[t, t]",
    "over 1 MB": FIGURES + "// " + "x" * 1_000_000,
    "brackets within brackets": "figures\n  n always " + "(" * 100_000 + "1" + ")" * 100_000,
}


def frontier(countries, regions=None):
    """Nobody wins it. On a large map each country starts with a strip of land."""
    rulebook, start = text_of("frontier").replace("size >= 8", "size >= 8000").replace("turn > 3", "turn < 0"), {}
    ids = [f"c{number:02}" for number in range(countries)]
    if regions:
        width = isqrt(regions)
        near = [[other for other in (row + 1, row + width) if other < regions] for row in range(regions)]
        rows = [
            f"R{row} | {1 + row % 3} | {', '.join(f'R{other}' for other in near[row])} | {row % width} | {row // width}"
            for row in range(regions)
        ]
        table = "\n".join(["map lands", "name | yield | neighbours | x | y", *rows])
        rulebook = re.sub(r"map lands\n.*?\n\n", table + "\n\n", rulebook, flags=re.S)
        start = {"tables.lands": {f"R{row}": {"owner": ids[row * countries // regions]} for row in range(regions)}}
    known = {"Iron": True, "Banking": True}
    countries = [{"id": id, "gold": 100, "known": known, "troops": {"militia": 20}} for id in ids]
    return setup(rulebook, countries=countries, rules={"last_turn": 10**6}, start=start)


def hand_in(campaign):
    sheets = bot_sheets(campaign, 1, "raider")
    for country, orders in sheets.items():
        campaign.submit(country, orders)
    return sheets


def played(path, turns):
    with Campaign.open(path) as campaign:
        orders = 0
        while campaign.view()["turn"] < turns:
            # Bots are slow, and only the campaign's length matters after the first 100 turns.
            orders += sum(map(len, hand_in(campaign).values())) if campaign.view()["turn"] < 100 else 0
            campaign.resolve(force=True)
    return orders


def figures(folder, peer, runs):
    yield from _replay(folder, peer, runs)
    yield from _large_maps(folder, peer, runs)
    yield from _late_check(folder, peer, runs)
    yield from runaways(folder)


def _peer_start(peer):
    return lambda: process(peer, "-c", "from diplomacy import Game; Game()")[0]


def _replay(folder, peer, runs):
    def ours():
        with Campaign.open(folder / "100.db") as campaign:
            assert campaign.replay()["same"]

    def theirs():
        print(file=other.stdin, flush=True)
        return json.loads(other.stdout.readline())["seconds"]

    Campaign.create(folder / "100.db", frontier(7)).close()
    orders = played(folder / "100.db", 10)
    shutil.copy(folder / "100.db", folder / "10.db")
    orders += played(folder / "100.db", 100)
    script = [peer, Path(__file__).with_name("peer.py")]
    with subprocess.Popen(script, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as other:
        other.stdout.readline()
        mine, audit = least(runs, lambda: timed(ours), theirs)
    yield f"{audit / mine:7.2f}  replay of 100 turns and {orders} orders, times as fast as the peer  ({mine:.3f} s)"


def _large_maps(folder, peer, runs):
    def resolving(regions):
        ready, work = folder / f"{regions}-regions.db", folder / "work.db"
        Campaign.create(ready, frontier(30, regions)).close()
        played(ready, 1)
        with Campaign.open(ready) as campaign:
            hand_in(campaign)

        def run():
            flushed_copy(ready, work)
            return process(LETOPIS, "resolve", work, "--force")[0]

        return run

    usual, tenfold, start = least(runs, resolving(300), resolving(3_000), _peer_start(peer))
    yield f"{usual / start:7.2f}  `resolve` with 30 countries and 300 regions / the peer's start  ({usual:.3f} s)"
    yield f"{tenfold / usual:7.2f}  the same with 3,000 regions / 300  ({tenfold:.3f} s)"


def _late_check(folder, peer, runs):
    played(shutil.copy(folder / "100.db", folder / "1000.db"), 1_000)
    sheet = file(folder / "sheet.json", [{"order": "recruit", "kind": "militia"}])
    checks = (
        lambda n=n: process(LETOPIS, "check", folder / f"{n}.db", "c00", sheet, codes=(0, 3))[0] for n in (10, 1_000)
    )
    early, late, start = least(2 * runs, *checks, _peer_start(peer))
    yield f"{early / start:7.2f}  `check` / the peer's start  ({early:.3f} s)"
    yield f"{late / early:7.2f}  `check` at turn 1,000 / at turn 10"


def runaways(folder):
    for number, (name, rulebook) in enumerate(RUNAWAYS.items()):
        game, rules = folder / f"runaway-{number}.db", file(folder / "runaway.rules", rulebook)
        written = file(
            folder / "runaway.json", {"game": "custom", "rulebook_file": Path(rules).name, "countries": [{"id": "a"}]}
        )
        seconds, memory = process(LETOPIS, "new", game, written, codes=(0, 3))
        if game.exists():
            seconds, memory = process(LETOPIS, "resolve", game, "--force", codes=(3,))
        yield f"{seconds:5.2f} s {memory:4.0f} MB  refused: {name}"
