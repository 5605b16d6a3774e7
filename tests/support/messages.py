"""Whole messages, read in one process, with their questions answered as their authors would."""

import sys
from collections import Counter
from itertools import islice
from pathlib import Path

from letopis.campaign.inputs.lemmas import lemmas, look_up
from letopis.domain.core.models import plain
from letopis.domain.notation import read_sheet

from .cases import differences, load
from .table import Table

MOST_CHOICES, MOST_ANSWERS, MOST_TRIES = 5, 4, 120
AMOUNTS = "medicine industry science army money territory infantry tanks aircraft missiles"
DEFAULTS = {**dict.fromkeys(AMOUNTS.split(), 0), "count": 1, "rounds": 1, "occupy": False, "raise_rebels": False}
SETS = ("members", "goods", "courses", "squads")
SHEETS = Path(__file__).parents[1] / "sheets"
AUTHORS = {"nations": "russia", "realpolitik": "germany", "planets": "empire"}


class Inbox:
    """A file of messages, and their game at the turn that they are for."""

    def __init__(self, file):
        case = load(file)
        if "setup" not in case:  # Phrasings are for the game of the tidy sheets.
            sheets = [{"from": AUTHORS[file.stem], **sheet} for sheet in case["sheets"]]
            case = load(SHEETS / f"{file.stem}-ru.json") | {"sheets": sheets}
        self.table, self.messages, self.last_orders = Table(case["setup"]), case["sheets"], {}
        for turn in case.get("turns", []):
            for sheet in turn.get("sheets", []):
                assert self.table.accepts(sheet["from"], sheet["orders"]) != sheet.get("refused", False)
                self.last_orders[sheet["from"]] = plain(sheet["orders"])
            self.table.resolve(turn.get("salt", ""))

    def read(self, author, text, answers=()):
        table, last = self.table, self.last_orders.get(author, [])
        return read_sheet(
            table.game, table.world(author), author, text, lemmas,
            answers=dict(answers), last_orders=lambda: last, dictionary=look_up,
        )  # fmt: skip

    def outcome(self, message, tries=MOST_TRIES):
        """One of read, answered, stopped, stuck and wrong. README.md beside the messages explains them."""
        waiting = [()]
        for answers in islice(waiting, tries):
            reading = self.read(message["from"], message["text"], answers)
            faults = self.table.faults(message["from"], reading.orders)
            accepted = not reading.problems and not faults
            if message.get("unclear"):
                return "wrong" if accepted else "stopped"
            if accepted and is_as_meant(message, reading.orders):
                return "answered" if answers else "read"
            if accepted and not answers:
                return "wrong"
            questions = reading.questions or [reading.about(place, why) for place, why, _ in faults if place]
            if questions and hasattr(questions[0], "choices") and len(answers) < MOST_ANSWERS:
                count = min(len(questions[0].choices), MOST_CHOICES)
                waiting += [(*answers, (questions[0].id, nth)) for nth in range(1, count + 1)]
        return "stuck"


def is_as_meant(message, read):
    left = list(read)
    for order in message["orders"]:
        fixed = {key: order[key] for key in order if f"{order['order']}.{key}" not in message.get("free", [])}
        found = [other for other in left if not any(differences(_spelled_out(fixed), _spelled_out(other)))]
        if not found:
            return False
        left.remove(found[0])
    return not left


def _spelled_out(order):
    return DEFAULTS | {
        key: sorted(value) if key in SETS else value for key, value in order.items() if value is not None
    }


def tally(folder, tries=MOST_TRIES):
    inboxes = map(Inbox, sorted(folder.glob("*.json")))
    return Counter(inbox.outcome(message, tries) for inbox in inboxes for message in inbox.messages)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        print(name, dict(tally(Path(name))))
