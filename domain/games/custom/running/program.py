"""A rulebook, ready to run. Its parts are built as they are needed, so reading a campaign costs little."""

from collections import deque
from typing import Any
from weakref import WeakValueDictionary

from ....core.models import Json
from ..formulas.figures import Formulas
from ..formulas.frame import Lazy
from ..reading import syntax_of
from ..reading.declarations import declared
from ..reading.syntax import Source, unpacked
from .guards import Guards
from .statements import Body

MOST_KEPT = 8


class Program:
    def __init__(self, text: str, syntax: str) -> None:
        self.text = text
        self.book = book = declared(Source(text), unpacked(syntax))
        self.formulas = Formulas(book)
        # These go by step.
        self.bodies = Lazy(lambda step: Body(book, step))
        self.guards = Lazy(lambda step: Guards(book, step))
        # What others make of it, once.
        self.made: dict[str, Any] = {}


# The latest few are kept for the next command, and any that is still in use is found again.
_latest: deque[Program] = deque(maxlen=MOST_KEPT)
_in_use: WeakValueDictionary[str, Program] = WeakValueDictionary()


def program_of(rules: Json) -> Program:
    """That of a game's house rules, which hold the rulebook's text and, once it has been read, its syntax."""
    text = rules["rulebook"]
    return _in_use.get(text) or remember(Program(text, rules.get("syntax") or syntax_of(text)))


def remember(program: Program) -> Program:
    _latest.append(known := _in_use.setdefault(program.text, program))
    return known
