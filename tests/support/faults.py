"""Real processes, killed or set racing. The tests do a little of this, and the benchmark a lot."""

import json
import random
import shutil
import time
from collections import Counter
from pathlib import Path

from letopis.replay import Campaign
from letopis.testing.specimen import play
from support.command import file, spawn

SETUP = {"game": "nations", "countries": [{"id": f"c{number}"} for number in range(16)]}


def kill_at_random(folder, times, seed=0):
    """It returns how often the step was found whole, and how often absent."""
    chance, folder, found = random.Random(seed), Path(folder), Counter()
    model, game, log = folder / "model.db", folder / "game.db", folder / "log.jsonl"
    with play(Campaign.create(model, SETUP), 3) as campaign:
        campaign.export(log, "gm")
    sheet = file(folder / "sheet.json", [{"order": "say", "text": "word " * 20_000}])
    commands = {
        "submit": ("submit", game, "c1", sheet),
        "resolve": ("resolve", game, "--force"),
        "rollback": ("rollback", game, "--turn", 2, "--reason", "why"),
        "import": ("import", log, game),
    }
    whole = {name: _run(command, model, game, None) for name, command in commands.items()}
    before = _events(model)
    for number in range(times):
        name = list(commands)[number % len(commands)]
        seconds, events, _ = whole[name]
        _, left, printed = _run(commands[name], model, game, chance.uniform(0, 1.5) * seconds)
        assert left in (events, None if name == "import" else before), f"{name} left half a step"
        assert left == events or not printed, f"{name} told of a step that is not there"
        found["whole" if left == events else "absent"] += 1
    return found


def _run(command, model, game, kill_after):
    """Time is counted from the first sign of writing, since most of a command's life is start-up."""
    for leftover in (*game.parent.glob("game.db*"), *game.parent.glob(".letopis-*")):
        leftover.unlink()
    if command[0] != "import":
        shutil.copy(model, game)
    process = spawn(*command, "--format", "json", stdout=(out := (game.parent / "out").open("w")))
    while process.poll() is None and not any(path.name.endswith("-journal") for path in game.parent.iterdir()):
        time.sleep(0.0002)
    began = time.perf_counter()
    if kill_after is None:
        while process.poll() is None and any(path.name.endswith("-journal") for path in game.parent.iterdir()):
            time.sleep(0.0002)
    else:
        time.sleep(kill_after)
        process.kill()
    seconds = time.perf_counter() - began
    process.communicate()
    out.close()
    return seconds, _events(game) if game.exists() else None, (game.parent / "out").read_text(encoding="utf-8")


def _events(game):
    with Campaign.open(game) as campaign:
        return campaign.verify()["events"]


def race(folder, rounds):
    """Sixteen processes submit while two resolve. It returns how many sheets were accepted, and turns resolved."""
    game, receipts, resolved = Path(folder) / "race.db", [], []
    Campaign.create(game, SETUP).close()
    for _ in range(rounds):
        turn = len(resolved) + 1
        sheets = [file(Path(folder) / f"{n}.json", [{"order": "say", "text": f"{turn}/{n}"}]) for n in range(16)]
        commands = [("submit", game, f"c{n}", sheet, *["--turn", turn] * (n % 2)) for n, sheet in enumerate(sheets)]
        commands[8:8] = [("resolve", game, "--force", "--turn", turn)] * 2
        for command, process in [(command, spawn(*command, "--format", "json")) for command in commands]:
            out, err = process.communicate()
            assert process.returncode in (0, 3), err
            if not process.returncode:
                (receipts if command[0] == "submit" else resolved).append(json.loads(out))
    assert [answer["turn"] for answer in resolved] == list(range(1, rounds + 1))
    with Campaign.open(game) as campaign:
        for receipt in receipts:
            fate = campaign.verify(receipt=receipt["code"])["receipt"]
            assert fate["turn"] == receipt["turn"]
            assert fate["status"] in ("replaced", "counted" if receipt["turn"] <= rounds else "pending")
        assert campaign.replay()["same"]
    return len(receipts), len(resolved)
