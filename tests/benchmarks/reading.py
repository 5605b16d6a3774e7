"""How long typed orders take to read, on a warm server."""

import json
import time
from pathlib import Path
from statistics import quantiles

from letopis.replay import Campaign
from support.messages import Inbox

MESSAGES = Path(__file__).parents[1] / "messages"
ORDERS = 10_000
COUNTRIES = [{"id": f"c{n}", "name": f"Land{chr(97 + n // 26)}{chr(97 + n % 26)}"} for n in range(100)]


def least(work, runs):
    spans = []
    for _ in range(runs):
        began = time.perf_counter()
        work()
        spans.append(time.perf_counter() - began)
    return min(spans)


def messages(runs):
    inboxes = [Inbox(file) for file in sorted(MESSAGES.glob("unseen-1/*.json"))]
    texts = [(inbox, each["from"], each["text"]) for inbox in inboxes for each in inbox.messages]
    spans = [least(lambda: inbox.read(author, text), runs) for inbox, author, text in texts]  # noqa: B023
    tidy = least(lambda: inboxes[0].read(texts[0][1], "Statement: We want peace."), runs)
    deciles = quantiles(spans, n=10)
    for name, seconds in (("median", deciles[4]), ("nine in ten", deciles[8]), ("slowest", max(spans))):
        yield f"{seconds / tidy:7.1f}  a whole message, to one tidy line: {name} ({seconds * 1000:.0f} ms)"


def long_sheets(folder, runs):
    like = [f"Statement: number {n}" for n in range(ORDERS)]
    pairs = [(COUNTRIES[n % 99 + 1]["name"], n // 99 + 1) for n in range(ORDERS)]
    gifts = [f"Give {name} {count}.5 bn" for name, count in pairs]
    # A figure with three decimals keeps a line from being read by the pattern of another.
    unlike = [f"Give {name} {count}.125 bn" for name, count in pairs]
    with Campaign.create(folder / "long.db", {"game": "realpolitik", "countries": COUNTRIES}) as campaign:
        for name, lines in (("like", like), ("partly like", gifts), ("unlike", unlike)):
            orders = campaign.check("c0", "\n".join(lines))["orders"]
            assert len(orders) == ORDERS
            typed, written = (
                least(lambda text=text: campaign.check("c0", text), runs)
                for text in ("\n".join(lines), json.dumps(orders))
            )
            yield f"{typed / written:7.1f}  {ORDERS:,} {name} typed orders, to the same in JSON ({typed:.1f} s)"


def figures(folder, runs):
    yield from messages(runs)
    yield from long_sheets(folder, min(runs, 2))
