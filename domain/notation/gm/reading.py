"""Finding a GM's verdicts and named changes in a message. Each becomes one line of JSON, so no line moves."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from ...common.checking import check
from ...core.aggregates import World
from ...core.errors import Invalid
from ...core.events import GM
from ...core.game import Game
from ...core.models import Json
from ...core.regex import regex
from ...core.text import Message, Text
from ..lines import read_line
from ..reader import Passage, Reader
from ..scan import Tangled
from ..tables import Lemmas
from ..writing import inline
from .changes import read_amendment, read_change
from .naming import Naming
from .verdicts import HEAD, ITEM, PART, STRAY, Draft

LONGEST_CHANGE = 500
MOST_PROBLEMS = 100

ORPHAN = Text("an effect must stand right under its verdict", "последствие должно стоять сразу под своим вердиктом")

_HEADS = {
    "amend": "amend(?: the)?(?: house)?(?: rules?)?|house rule|(?:изменить|изменение) правила?о?|правило",
    "adjust": "adjust(?:ment)?|поправка|поправить",
    "decree": "decree|указ",
}
_CHANGE = regex(rf"{ITEM}(?:{'|'.join(f'(?P<{kind}>{head})' for kind, head in _HEADS.items())})\b[ :,—]*", re.I)
_KEY = regex(r"[a-z][._][a-z]|[{]")
_NO_TEXT = regex(r'\s*(#|//|\[?\{"|\[/?(quote|code|spoiler))', re.I)


def spelled_out(
    game: Game[Any], world: World[Any, Any], text: str, lemmas: Lemmas, skip: Collection[int] = ()
) -> tuple[str, list[tuple[int, Message]]]:
    """The message for the reader of every sheet, and what is wrong with the lines that are taken here."""
    lines = text.splitlines()
    if not any(head.match(line) for line in lines for head in (HEAD, _CHANGE)):
        return text, []
    spelling = _Spelling(Naming(Reader(game, world, GM, lemmas)), lines)
    for at, line in enumerate(list(lines)):
        if at + 1 not in skip and len(spelling.problems) < MOST_PROBLEMS:
            spelling.take(at, line)
    spelling.close()
    return "\n".join(lines), spelling.problems


class _Spelling:
    def __init__(self, naming: Naming, lines: list[str]) -> None:
        self.naming, self.lines = naming, lines
        self.problems: list[tuple[int, Message]] = []
        # The verdict that is being read, and the place of its first line.
        self._open: Draft | None = None
        self._first: int | None = None

    def take(self, at: int, line: str) -> None:
        try:
            if HEAD.match(line):
                self.close()
                self.lines[at], self._first = "", at
                self._open = Draft(self.naming)
                self._open.begin(line)
            elif self._open and (PART.match(line) or (self._open.takes_text and self._is_text(line))):
                self.lines[at] = ""
                self._open.add(line)
            elif line.strip():
                self.close()
                self._change(at, line)
        except Invalid as error:
            self.problems.append((at + 1, error.message))

    def close(self) -> None:
        if self._open and self._first is not None:
            self.lines[self._first], self._open = inline(self._open.order()), None

    def _change(self, at: int, line: str) -> None:
        """It takes only what the game's own forms cannot, so whatever they read is read as it always was."""
        if STRAY.match(line) and self._first is not None:
            raise Invalid(ORPHAN())
        if not (head := _CHANGE.match(line)) or ";" in line.partition(":")[0]:
            return
        typed, _, reason = line[head.end() :].partition(":")
        if not reason.strip() or len(typed) > LONGEST_CHANGE or not re.search(r"[=%]|[-+−–] ?\d", typed):
            return
        usual = self._usual(line)
        try:
            if head["amend"]:
                order = read_amendment(self.naming, typed)
            else:
                order = read_change(self.naming, typed, decree=bool(head["decree"]))
        except Invalid:
            if self._holds(usual) or _KEY.search(typed) or (head["adjust"] and (usual or "%" not in typed)):
                return
            raise
        order["reason"] = reason.strip()
        if usual != [order] and not self._holds(usual):
            self.lines[at] = inline(order)

    def _holds(self, orders: Sequence[Json]) -> bool:
        return bool(orders) and not check(self.naming.game, self.naming.reader.world, GM, orders)[1]

    def _is_text(self, line: str) -> bool:
        return not (_NO_TEXT.match(line) or _CHANGE.match(line) or self._usual(line[:LONGEST_CHANGE]))

    def _usual(self, line: str) -> Sequence[Json]:
        with suppress(Tangled):
            line = re.sub(ITEM, "", line, count=1)
            if (reading := read_line(Passage(self.naming.reader, line, line))).is_whole:
                return reading.orders
        return []
