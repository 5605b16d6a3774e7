"""`publish` against `report`, both as commands, for 7 countries."""

import shutil

from benchmarks import workloads
from benchmarks.speed import LETOPIS, least, process


def figures(folder, runs):
    for turns in (30, 300):
        game, last_week = folder / "nations.db", folder / f"before-{turns}"
        workloads.play_on(game, "nations", turns - 1)
        process(LETOPIS, "publish", game, last_week)
        workloads.play_on(game, "nations", turns)
        yield from _ratios(game, turns, last_week, folder / "out", min(runs, 3))


def _ratios(game, turns, last_week, out, runs):
    def publish(over=None):
        shutil.rmtree(out, ignore_errors=True)
        if over:
            shutil.copytree(over, out)
        return process(LETOPIS, "publish", game, out)[0]

    report, first, weekly = least(
        runs, lambda: process(LETOPIS, "report", game, "--as", "c00")[0], publish, lambda: publish(last_week)
    )
    yield f"{first / report:7.2f}  `publish` of {turns} turns into an empty folder / `report`  ({first:.1f} s)"
    yield f"{weekly / report:7.2f}  the same over the last turn's folder / `report`  ({weekly:.1f} s)"
