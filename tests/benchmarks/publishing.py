"""`publish` against `report`, both as commands, for 7 countries."""

import shutil

from benchmarks import workloads
from benchmarks.speed import LETOPIS, least, on_one_core, process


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

    cases = {"an empty folder": publish, "the last turn's folder": lambda: publish(last_week)}
    cases |= {f"{name}, in one process": on_one_core()(case) for name, case in cases.items()}

    def report():
        return min(process(LETOPIS, "report", game, "--as", "c00")[0] for _ in range(3))

    reporting, *times = least(runs, report, *cases.values())
    for name, seconds in zip(cases, times, strict=True):
        both = f"{seconds:.1f} s and {reporting:.2f} s"
        yield f"{seconds / reporting:7.2f}  `publish` of {turns} turns into {name} / `report`  ({both})"
