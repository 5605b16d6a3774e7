"""How soon each stated limit is refused, and in how much memory, as a whole process."""

from benchmarks.speed import LETOPIS, process

from letopis.replay import Campaign
from support import stranger
from support.command import file

SETUP = {"game": "nations", "countries": [{"id": "a"}, {"id": "b"}]}
LONG = "9" * 2_001
SETUPS = {
    "size": "#" * 50_000_000,
    "countries": 'game = "nations"\n' + "".join(f'[[countries]]\nid = "c{n}"\n' for n in range(35_000)),
    "digits": f'game = "nations"\n[[countries]]\nid = "a"\ntreasury = {LONG}',
    "nesting": "a = " + "[" * 900_000,
    "dotted nesting": "a." * 400_000 + "a = 1",
}
SHEETS = {
    "size": " " * 50_000_000,
    "orders": [{"order": "say", "text": "a"}] * 30_000,
    "typed lines": "say: a\n" * 140_000,
    "typed orders": "".join(f"say: {n}\n" for n in range(10_001)),
    "typed orders on one line": "; ".join(f"give b {n + 1}" for n in range(10_001)),
    "digits": f'[{{"order": "budget", "army": {"9" * 900_000}}}]',
    "typed digits": f"army {'9' * 900_000}",
    "nesting": "[" * 900_000,
}
LOGS = {
    "size": ("SheetAccepted", {"text": "a" * 60_000_000}),
    "orders": ("SheetAccepted", {"orders": [{"order": "say", "text": "a"}] * 30_000}),
    "digits": ("NationEndowed", {"treasury": LONG}),
    "nesting": ("SheetAccepted", {"orders": [{"order": (deep := [])}]}),
    "countries": ("FingerprintPosted", {"countries": {f"c{n}": "0" * 64 for n in range(30_000)}}),
}
for _ in range(500):
    deep.append(deep := [])


def figures(folder):
    game, log = folder / "limits.db", folder / "limits.jsonl"
    with Campaign.create(game, SETUP) as campaign:
        campaign.submit("a", [])
        campaign.export(log, "gm")
    for name, setup in SETUPS.items():
        yield f"setup, {name}", *process(LETOPIS, "new", folder / "never.db", file(folder / "in", setup), codes=(3,))
    for name, sheet in SHEETS.items():
        yield f"sheet, {name}", *process(LETOPIS, "submit", game, "a", file(folder / "in", sheet), codes=(3,))
    for name, (topic, fields) in LOGS.items():
        header, events = stranger.read(log)
        event = stranger.find(events, topic)
        event["body"]["fields"].update(fields)
        link = [event[key] for key in ("number", "aggregate", "version", "time")]
        event["hash"] = stranger.h(
            events[event["number"] - 2]["hash"], *link, ",".join(event["audience"]), stranger.compact(event["body"])
        )
        forged = stranger.write(folder / "in", header, events)
        yield f"log, {name}", *process(LETOPIS, "import", forged, folder / "never.db", codes=(1, 4))
