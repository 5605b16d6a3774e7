"""The one benchmark command: `python tests/benchmarks/run.py [PART...]`. docs/speed.md gives its method."""

import argparse
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks import limits, one_player, publishing, reading, rulebook, speed

from support import faults

GAMES = ("nations", "realpolitik", "planets")
PARTS = (*GAMES, "rulebook", "limits", "faults", "one_player", "publish", "reading", "web")
# It is under the AGPL, so it lives in an environment of its own, and Letopis never imports it.
PEER = "diplomacy==1.1.2"


def installed_peer(folder):
    venv.create(folder, with_pip=True)
    subprocess.run([folder / "bin/python", "-m", "pip", "install", "--quiet", PEER], check=True)
    return folder / "bin/python"


def report(part, folder, peer, runs):
    if part in GAMES:
        for name, ratio, seconds in speed.Bench(part, folder, peer, runs).figures():
            yield f"{ratio:7.2f}  {name}" + (f"  ({seconds:.3f} s)" if seconds else "")
    elif part == "rulebook":
        yield from rulebook.figures(folder, peer, runs)
    elif part == "limits":
        yield from (f"{seconds:5.2f} s {memory:4.0f} MB  {name}" for name, seconds, memory in limits.figures(folder))
    elif part == "one_player":
        yield from one_player.figures(folder)
    elif part == "publish":
        yield from publishing.figures(folder, runs)
    elif part == "reading":
        yield from reading.figures(folder, runs)
    elif part == "faults":
        yield f"200 kills, and every campaign verified: {dict(faults.kill_at_random(folder, 200))}"
        yield "16 submit while 2 resolve: {} sheets accepted in {} turns, none lost".format(*faults.race(folder, 10))
    else:
        from benchmarks import web_table

        yield from (f"{name}: {figure}" for name, figure in web_table.measure().items())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--peer", type=Path, help="a Python that already has the peer installed")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    with tempfile.TemporaryDirectory() as scratch:
        parts = options.parts or PARTS
        peer = options.peer or (set(parts) & {*GAMES, "rulebook"} and installed_peer(Path(scratch, "peer")))
        for part in parts:
            print(f"\n{part}")
            Path(scratch, part).mkdir()
            for line in report(part, Path(scratch, part), peer, options.runs):
                print(line, flush=True)


if __name__ == "__main__":
    main()
