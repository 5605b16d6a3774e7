"""A game played on the rules alone, with no store. After each step it checks what the engine relies on."""

import random

import orjson

from letopis.domain.common.checking import check
from letopis.domain.common.resolution import Resolution, found, read_setup
from letopis.domain.core import dice
from letopis.domain.core.events import EVERYONE, GM, PUBLIC
from letopis.domain.core.models import plain
from letopis.domain.core.state import ABSENT, State, copied, merged, without
from letopis.domain.games import game_named, game_of


class Table:
    def __init__(self, setup):
        setup = dict(setup)
        self.seed = setup.pop("seed", "seed")
        game = game_named(setup["game"])
        self.state = State(omniscient=True)
        self.folds = {GM: State(omniscient=True), PUBLIC: State()}
        self.own = {}
        self.outcomes = []
        self.sheets = {}
        self._resolution = None
        self._tell(found(game, read_setup(game, setup), self.state))

    @property
    def game(self):
        return game_of(self.state.tree)

    def world(self, viewer=GM):
        """The world as that viewer knows it."""
        return self.game.world(self.folds[viewer])

    def faults(self, author, orders):
        viewer = author if author in self.folds else PUBLIC
        return check(self.game, self.world(viewer), author, orders)[1]

    def accepts(self, author, orders):
        if self.faults(author, orders):
            return False
        self.sheets.pop(author, None)
        self.sheets[author] = check(self.game, self.world(author), author, orders)[0]
        return True

    def play_bots(self, chance, style="random"):
        for id in [country.id for country in self.world().living]:
            if orders := list(self.game.bot(self.world(id), id, style, random.Random(chance.random()))):
                assert self.accepts(id, orders), (id, orders, [str(f.message) for f in self.faults(id, orders)])

    def resolve(self, salt=""):
        """Resolve to the turn's end or its next pause, and return the outcomes."""
        if not self.world().paused:
            self._resolution = Resolution(self.game, self.state)
        rolls = dice.Dice(dice.secret(self.seed, self._resolution.turn.number), salt)
        outcomes = self._resolution.stage(list(self.sheets.values()), rolls)
        self.sheets = {}
        self._tell(outcomes)
        return outcomes

    def view(self, viewer):
        return plain(self.game.table.listed(self.folds[viewer].tree))

    def _tell(self, outcomes):
        for id in self.state.tree["countries"]:
            self.folds.setdefault(id, State(copied(self.folds[PUBLIC].tree)))
        for told in outcomes:
            event, audience = told.event, told.audience
            stored = type(event).model_validate(orjson.loads(orjson.dumps(plain(event))))
            assert stored == event, "an event must read back from JSON as itself"
            for viewer in self.folds if audience == EVERYONE else (GM, *audience):
                stored.apply(self.folds[viewer])
            for viewer in audience if audience != EVERYONE else ():
                stored.apply(self.own.setdefault(viewer, State()))
        self.outcomes += outcomes
        self._check_folds()

    def _check_folds(self):
        whole, public = self.state.tree, self.folds[PUBLIC].tree
        assert self.folds[GM].tree == whole, "only events may change the state"
        for viewer, fold in self.folds.items():
            assert not list(untrue(fold.tree, whole)), f"{viewer} holds a stale or false figure"
            assert merged(public, without(fold.tree, public)) == fold.tree, f"{viewer} lacks a public figure"
        for viewer, own in self.own.items():
            # Snapshots fold a country's private events alone, on a state that holds no public figure.
            assert merged(public, own.tree) == self.folds[viewer].tree, f"{viewer}'s own part does not stand apart"


def untrue(known, truth, path=()):
    """The paths at which a viewer's figures differ from the GM's."""
    for key, value in known.items():
        actual = truth.get(key, ABSENT)
        if type(value) is dict and type(actual) is dict:
            yield from untrue(value, actual, (*path, key))
        elif value != actual:
            yield (*path, key), value, actual
