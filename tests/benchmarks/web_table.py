"""100 players hand in at once to a real `letopis serve`: `python tests/benchmarks/web_table.py`.

Each opens a new connection and sends a typed sheet. No sheet may be lost, and each must count under its own receipt.
"""

import json
import re
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import product
from pathlib import Path
from statistics import median, quantiles

from letopis.replay import Campaign

PLAYERS = 100
ALONE = 20


@contextmanager
def serving(game):
    command = [sys.executable, "-m", "letopis.cli", "serve", str(game), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield int(re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1])
        finally:
            process.terminate()


def hand_in(port, link, money):
    """The seconds that it took, and the receipt's code."""
    sheet = f"Budget: medicine 2m, industry {money}, army 1m\nResearch: weapons\nStatement: good luck to all"
    began = time.perf_counter()
    with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        connection.request("POST", f"{link}/sheet", sheet.encode())
        response = connection.getresponse()
        body = response.read()
    assert response.status == 200, body
    return time.perf_counter() - began, json.loads(body)["code"]


def at_once(port, links):
    start = threading.Barrier(len(links))

    def play(place, link):
        start.wait()
        return hand_in(port, link, 1_000_000 + place)

    with ThreadPoolExecutor(len(links)) as pool:
        return list(pool.map(play, range(len(links)), links))


def measure(players=PLAYERS):
    ids = ["land" + "".join(letters) for letters in product("bcdfghjklm", repeat=3)][:players]
    setup = {"game": "nations", "countries": [{"id": id} for id in ids]}
    with tempfile.TemporaryDirectory() as folder, Campaign.create(game := Path(folder, "game.db"), setup) as campaign:
        links = campaign.links()
        with serving(game) as port:
            # The first sheet loads the grammar.
            hand_in(port, links[ids[0]], 1_000_000)
            alone = median(hand_in(port, links[ids[0]], 1_000_000)[0] for _ in range(ALONE))
            campaign.resolve(force=True)
            seconds, codes = zip(*at_once(port, [links[id] for id in ids]), strict=True)
        standing = campaign.status()["receipts"]
        lost = sum(standing.get(id) != code for id, code in zip(ids, codes, strict=True))
        assert not lost, f"{lost} sheets are lost"
        campaign.resolve()
        campaign.verify()
    return {
        "players": players,
        "lost": lost,
        "alone_ms": round(alone * 1000, 1),
        "median_ms": round(median(seconds) * 1000),
        "p95_ms": round(quantiles(seconds, n=20, method="inclusive")[-1] * 1000),
        "worst_ms": round(max(seconds) * 1000),
        "median_to_alone": round(median(seconds) / alone, 1),
        "worst_to_alone": round(max(seconds) / alone, 1),
    }


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
