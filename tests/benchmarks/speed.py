"""Each figure is a ratio of two things timed in turn, in one run. A time is the least of several."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import orjson
from benchmarks import workloads

from letopis.replay import Campaign
from support.command import file

LETOPIS = str(Path(sys.executable).with_name("letopis"))
# A child inherits its parent's peak memory, so a small process stands between.
MEASURED = """
import os, subprocess, sys, time
began = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).pid, 0)
print(os.waitstatus_to_exitcode(status), time.perf_counter() - began, usage.ru_maxrss / 1024)
"""


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def least(runs, *measures):
    return [min(times) for times in zip(*([measure() for measure in measures] for _ in range(runs)), strict=True)]


@contextmanager
def on_one_core():
    """Then nothing is forked, as on Windows. A command that is started meanwhile is held to it too."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def process(*command, codes=(0,)):
    """Its seconds, and its peak megabytes."""
    done = subprocess.run([sys.executable, "-S", "-c", MEASURED, *map(str, command)], capture_output=True, check=True)
    code, seconds, megabytes = map(float, done.stdout.split())
    assert code in codes, command
    return seconds, megabytes


class Bench:
    def __init__(self, game, folder, peer, runs):
        self.game, self.folder, self.peer, self.runs = game, folder, peer, runs
        self.at = {turns: folder / f"{game}-{turns}.db" for turns in (10, 100, 1_000)}
        self.orders, growing = 0, folder / f"{game}.db"
        for turns, path in self.at.items():
            given = workloads.play_on(growing, game, turns)
            self.orders += given * (turns <= 100)
            shutil.copy(growing, path)

    def figures(self):
        for measure in (self.replay, self.start_up, self.growth, self.fold, self.tenfold, self.crowd):
            yield from measure()

    def replay(self):
        def ours():
            with Campaign.open(self.at[100]) as campaign:
                campaign.replay()

        def theirs():
            print(file=peer.stdin, flush=True)
            answer = json.loads(peer.stdout.readline())
            assert answer["valid"]
            return answer["seconds"]

        script = [self.peer, Path(__file__).with_name("peer.py")]
        with subprocess.Popen(script, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
            orders = json.loads(peer.stdout.readline())["orders"]
            mine, alone, other = least(2 * self.runs, lambda: timed(ours), on_one_core()(lambda: timed(ours)), theirs)
        yield f"replay, times as fast as the peer ({self.orders} and {orders} orders)", other / mine, mine
        yield "the same in one process", other / alone, alone

    def start_up(self):
        def peer():
            return process(self.peer, "-c", "from diplomacy import Game; Game()")[0]

        for name, command in self.commands(100).items():
            if name != "replay --turn":
                mine, other = least(2 * self.runs, command, peer)
                yield f"`{name}` / the peer's start", mine / other, mine

    def growth(self):
        early, late = self.commands(10), self.commands(1_000)
        for name in early:
            first, last = least(2 * self.runs, early[name], late[name])
            yield f"`{name}` at turn 1,000 / at turn 10", last / first, last

    def commands(self, turns):
        ready, work = self.folder / f"ready-{turns}.db", self.folder / f"work-{turns}.db"
        with Campaign.open(shutil.copy(self.at[turns], ready)) as campaign:
            who, orders = max(workloads.hand_in(campaign, self.game).items(), key=lambda sheet: len(sheet[1]))
            typed = file(self.folder / f"{turns}.txt", campaign.suggest(who)["text"])
        with Campaign.open(ready, "ru") as campaign:
            russian = file(self.folder / f"{turns}-ru.txt", campaign.suggest(who)["text"])
        sheet = file(self.folder / f"{turns}.json", orders)

        def command(name, *arguments):
            def run():
                if name in ("submit", "resolve"):
                    flushed_copy(ready, work)
                return process(LETOPIS, name, work if name in ("submit", "resolve") else ready, *arguments)[0]

            return run

        return {
            "status": command("status"),
            "check": command("check", who, sheet),
            "submit": command("submit", who, sheet),
            "submit, English text": command("submit", who, typed),
            "submit, Russian text": command("submit", who, russian),
            "resolve": command("resolve"),
            "view": command("view", "--as", who),
            "replay --turn": command("replay", "--turn", turns),
        }

    def fold(self):
        def rows():
            with closing(sqlite3.connect(self.at[100])) as database:
                for (body,) in database.execute("SELECT state FROM stored_events ORDER BY number"):
                    orjson.loads(body)

        with Campaign.open(self.at[100]) as campaign:
            reader = campaign._log_reader()
            for viewer in ("gm", "c00"):
                mine, bare = least(
                    5 * self.runs, lambda v=viewer: timed(lambda: reader.folded(v, reader.seal())), lambda: timed(rows)
                )
                yield f"folding the log for {viewer} / reading its rows", mine / bare, mine

    def tenfold(self):
        def run(name, turns):
            log, copy = self.folder / f"{turns}.jsonl", self.folder / "imported.db"
            copy.unlink(missing_ok=True)
            arguments = {"export": (self.at[turns], log, "--as", "gm"), "import": (log, copy)}
            return process(LETOPIS, name, *arguments.get(name, [self.at[turns]]))

        for name in ("replay", "verify", "export", "import"):
            usual, tenfold = least(3, lambda n=name: run(n, 100), lambda n=name: run(n, 1_000))
            yield f"`{name}`, 1,000 turns / 100: time", tenfold[0] / usual[0], tenfold[0]
            yield f"`{name}`, 1,000 turns / 100: memory", tenfold[1] / usual[1], None

    def crowd(self):
        def turns(countries):
            path = self.folder / f"crowd-{countries}.db"
            path.unlink(missing_ok=True)
            workloads.play_on(path, self.game, 2, countries)
            before, resolving, began = path.stat().st_size, 0, time.perf_counter()
            with Campaign.open(path) as campaign:
                for _ in range(6):
                    workloads.hand_in(campaign, self.game)
                    resolving += timed(campaign.resolve)
            return resolving / 6, (time.perf_counter() - began) / 6, path.stat().st_size - before

        few, many = least(3, lambda: turns(7), lambda: turns(70))
        yield "70 countries / 7: resolving a turn", many[0] / few[0], many[0]
        yield "70 countries / 7: its sheets and its resolution", many[1] / few[1], many[1]
        yield "70 countries / 7: bytes stored", many[2] / few[2], None


def flushed_copy(source, target):
    """Else the command's own flush would pay for the copy too."""
    with Path(shutil.copy(source, target)).open("rb+") as copy:
        os.fsync(copy.fileno())
