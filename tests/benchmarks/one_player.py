"""What one player's long sheets cost the campaign and the other seats: `python tests/benchmarks/one_player.py`."""

import json
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.speed import LETOPIS, process
from benchmarks.web_table import serving

from letopis.replay import Campaign

COUNTRIES = [{"id": "a"}, {"id": "b"}]
RELOADS, PIECES, TURNS = 8, 16, 50


def load(port, link):
    """The seconds that the order page takes."""
    began = time.perf_counter()
    with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        connection.request("GET", f"{link}/page/orders")
        response = connection.getresponse()
        assert response.read() and response.status == 200
    return time.perf_counter() - began


def pages(game):
    with Campaign.create(game, {"game": "nations", "countries": COUNTRIES}) as campaign:
        campaign.submit("a", "\n".join(f"Statement: number {n}" for n in range(1_000)), by_player=True)
        links = campaign.links()
    with serving(game) as port, ThreadPoolExecutor(RELOADS) as player:
        long, empty = (min(load(port, links[id]) for _ in range(4)) for id in "ab")
        reloads, meanwhile = [player.submit(load, port, links["a"]) for _ in range(RELOADS)], []
        while not all(reload.done() for reload in reloads):
            meanwhile.append(load(port, links["b"]))
    yield "the page with 1,000 orders standing, to one with none", long / empty
    yield f"another seat's page during {RELOADS} reloads of that, to alone: median", median(meanwhile) / empty
    yield "the same: worst", max(meanwhile) / empty


def pieces(game):
    with Campaign.create(game, {"game": "nations", "countries": COUNTRIES}) as campaign:
        for piece in range(PIECES):
            campaign.submit("a", json.dumps([{"order": "say", "text": f"{piece:60000}"}]), add=True)
    yield f"the file after {PIECES} pieces, to their size", game.stat().st_size / (PIECES * 60_000)


def motion(game):
    with Campaign.create(game, {"game": "realpolitik", "countries": COUNTRIES}) as campaign:
        campaign.resolve(force=True)
        proposal = {"order": "propose", "name": "peace", "kind": "statement", "text": "x" * 990_000}
        campaign.submit(campaign.view()["mover"], [proposal])
        for _ in range(TURNS):
            if not campaign.status()["finished"]:
                campaign.resolve(force=True)
    yield f"the file {TURNS} turns after a motion of 1 MB, to its size", game.stat().st_size / 990_000


def research(game):
    Campaign.create(game, {"game": "nations", "countries": COUNTRIES}).close()
    sheet, costs = game.with_suffix(".json"), []
    for entries in (1, 99_000):
        sheet.write_text(json.dumps([{"order": "research", "techs": ["weapons"] * entries}], separators=(",", ":")))
        costs.append(process(LETOPIS, "submit", game, "a", sheet))
    yield "`submit` of a research of 99,000 entries, to one of 1: time", costs[1][0] / costs[0][0]
    yield "the same: peak memory", costs[1][1] / costs[0][1]


def figures(folder):
    for trial in (pages, pieces, motion, research):
        yield from (f"{ratio:7.1f}  {name}" for name, ratio in trial(folder / f"{trial.__name__}.db"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(*figures(Path(scratch)), sep="\n")
