import pytest

from support.table import Table


class Game(Table):
    """A table whose countries move in the order given, with shorthand for a test."""

    def __init__(self, rules=None, start=None, **countries):
        rules = {"order": list(countries)} | (rules or {})
        listed = [{"id": id, **figures} for id, figures in countries.items()]
        super().__init__({"game": "realpolitik", "rules": rules, "start": start or {}, "countries": listed})

    def play(self, **sheets):
        """Resolve one turn, and return its events."""
        for author, orders in sheets.items():
            assert self.accepts(author, orders), self.refusal(author, *orders)
        return [outcome.event for outcome in self.resolve()]

    def skip(self, turns):
        for _ in range(turns):
            self.resolve()
        return self

    def decree(self, figures):
        return self.play(gm=[self.ruling(path, value) for path, value in figures.items()])

    def refusal(self, author, *orders):
        return " ".join(str(fault.message) for fault in self.faults(author, list(orders)))

    def seen_by(self, viewer):
        told = (outcome for outcome in self.outcomes if {viewer, "public"} & set(outcome.audience))
        return [(outcome.event, [order.place for order in outcome.orders]) for outcome in told]

    def __getitem__(self, id):
        return self.world().countries[id]

    @staticmethod
    def ruling(path, value):
        return {"order": "decree", "path": path, "set": value, "reason": "A side deal"}


@pytest.fixture
def new():
    return Game
