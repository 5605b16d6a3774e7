"""An order's heading: its name, its slots, and the ways to type it."""

import re
from collections.abc import Hashable

from ....core.text import Text
from . import words
from .model import COUNTRY, Rulebook, Slot, Step
from .names import IS_TAKEN, NOT_A_NAME, TAKEN, TWICE, mark_of, type_and_step
from .syntax import Node
from .words import key

# The orders of every game. One that a later release adds must give way to a rulebook's own, so this list is closed.
COMMON = ("say", "adjust", "end", "amend", "join", "retire", "decree", "rename", "narrate", "action", "verdict")
GUARDS = ("also", "limit", "require", "cost", "reserve")

IS_COMMON = Text(
    "every game has an order `{name}` already; choose another name",
    "приказ `{name}` уже есть в каждой игре; выберите другое имя",
)
NOT_FOR_A_SLOT = Text(
    "a slot may have a type, `from`, `to`, `step` and a default after `=`; take this away",
    "у поля приказа бывают тип, `от`, `до`, `шаг` и значение по умолчанию после `=`; уберите это",
)
NO_SLOT = Text("the order's heading has no slot `{name}`.{hint}", "в заголовке приказа нет поля `{name}`.{hint}")
NAME_ONLY = Text(
    "after `also`, give only the slot's name; the rest is said in the heading",
    "после `также` пишите только имя поля; остальное сказано в заголовке",
)
SLOT_LEFT_OUT = Text(
    "this way to type the order has no place for `{name}`; add it, or give that slot a default",
    "в этом написании приказа нет места для `{name}`; добавьте его или задайте полю значение по умолчанию",
)
TYPED_ALIKE = Text(
    "players would type this just as the order `{name}` in line {line:plain}; change a word in one of them",
    "игроки напишут это так же, как приказ `{name}` из строки {line:plain}; измените слово в одном из них",
)
NOT_FOR_THE_GM = Text(
    "the GM's order has no limit, cost or reserve; take this line away",
    "у приказа мастера нет лимита и цены; уберите эту строку",
)


class Headings:
    def __init__(self, book: Rulebook) -> None:
        self.book, self.source = book, book.source
        self.typed: dict[Hashable, Step] = {}

    def order(self, node: Node) -> Step:
        name, (typed, block) = node.parts[0].text, node.parts[-2:]
        if not re.fullmatch(words.NAME, name) or words.is_die(name):
            self.source.refuse(node, NOT_A_NAME, name=name[:60])
        elif key(name) in COMMON:
            self.source.refuse(node, IS_COMMON, name=name)
        kinds = (*GUARDS, "broken")
        first = next((at for at, line in enumerate(block.parts) if line.kind not in kinds), len(block.parts))
        lines = block.parts[:first]
        subject = None if node.part("GM") else self.book.countries
        statements = [*(line for line in lines if line.kind == "broken"), *block.parts[first:]]
        step = Step(name, node, mark_of(node), subject, statements, is_order=True)
        step.guards = [line for line in lines if line.kind not in ("also", "broken")]
        for line in step.guards:
            if line.kind != "require" and not subject:
                self.source.refuse(line, NOT_FOR_THE_GM)
        self._add(step, node, [self._declared(step, piece) for piece in typed.parts])
        for line in lines:
            if line.kind == "also":
                self._add(step, line, [self._repeated(step, piece) for piece in line.parts])
        return step

    def _declared(self, step: Step, piece: Node) -> str | Slot:
        if piece.kind != "slot":
            return self._words(piece)
        name, named = piece.parts[0].text, piece.part("type")
        if key(name) in TAKEN:
            self.source.refuse(piece, IS_TAKEN, name=name)
        if key(name) in step.slots:
            self.source.refuse(piece, TWICE, name=name, line=self.source.line(piece))
        if clause := piece.part("always", "seen"):
            self.source.refuse(clause, NOT_FOR_A_SLOT)
        type, size = type_and_step(self.book, piece)
        or_me = type == COUNTRY and (not step.subject or bool(named and named.part("ME")))
        return step.slots.setdefault(key(name), Slot(name, piece, type, size or 1, or_me))

    def _repeated(self, step: Step, piece: Node) -> str | Slot:
        if piece.kind != "slot":
            return self._words(piece)
        name = piece.parts[0].text
        if (slot := step.slots.get(key(name))) is None:
            if key(name) not in self.book.doubtful:
                self.source.refuse(piece, NO_SLOT, name=name, hint=self.source.nearest(name, step.slots))
            return ""
        if any(self._spelt(part) not in map(self._spelt, slot.node.parts) for part in piece.parts[1:]):
            self.source.refuse(piece, NAME_ONLY)
        return slot

    def _spelt(self, node: Node) -> str:
        return key(self.source.quote(node))

    def _words(self, piece: Node) -> str:
        if piece.kind == "broken":
            self.book.doubtful.add(key(piece.text))
        return piece.text if piece.kind == "WORDS" else ""

    def _add(self, step: Step, line: Node, pieces: list[str | Slot]) -> None:
        heading = [piece for piece in pieces if isinstance(piece, Slot) or piece] or [words.shown(step.name)]
        for slot in step.slots.values():
            if slot not in heading and not slot.optional:
                self.source.refuse(line, SLOT_LEFT_OUT, name=slot.name)
        shape: list[Hashable] = [bool(step.subject)]
        for piece in heading:
            shape += [piece.type] if isinstance(piece, Slot) else map(key, re.findall(r"\w+", piece))
        if (earlier := self.typed.setdefault(tuple(shape), step)) is not step:
            self.source.refuse(line, TYPED_ALIKE, name=earlier.name, line=self.source.line(earlier.node))
        step.headings.append(heading)
