"""The games that the typed sheets are handed in to."""

from functools import cache

import pytest

from letopis.campaign.inputs.lemmas import lemmas, look_up
from letopis.domain.core.models import plain
from letopis.domain.notation import read_sheet
from support.cases import load
from support.messages import AUTHORS, SETS, SHEETS
from support.table import Table


class Desk:
    """A game at the turn that its sheets are for, and the country that writes most of them."""

    def __init__(self, name):
        case = load(SHEETS / f"{name}-ru.json")
        self.table, self.author = Table(case["setup"]), AUTHORS[name]
        for turn in case.get("turns", []):
            for sheet in turn.get("sheets", []):
                assert self.table.accepts(sheet["from"], sheet["orders"])
            self.table.resolve()
        self.game = self.table.game

    def read(self, text, author=None, skip=(), **answers):
        author = author or self.author
        return read_sheet(
            self.game, self.table.world(author), author, text, lemmas, skip, dictionary=look_up, **answers
        )

    def exactly(self, orders):
        """Orders with their defaults filled in."""
        origin = {"author": "", "place": 0, "stage": 0}
        keys = [(order["order"], {key: order[key] for key in order if key != "order"}) for order in orders]
        return [(kind, plain(self.game.kinds[kind].model_validate(given | origin))) for kind, given in keys]

    def essence(self, orders):
        """The same, with their sets sorted."""
        return [
            (kind, values | {key: sorted(values[key]) for key in SETS if key in values})
            for kind, values in self.exactly(orders)
        ]


@pytest.fixture(scope="session")
def desks():
    return cache(Desk)
