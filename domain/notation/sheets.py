"""A whole sheet: its orders, or every problem with it."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from .. import limits
from ..aggregates import World
from ..checking import TOO_MANY
from ..game import Game
from ..models import Json
from ..text import Message, Text
from . import refusals
from .layout import BLANK, PADDING, Layout, Line, lay_out
from .lines import Verdict, read_line
from .prose import is_prose, leads_on
from .reader import Reader
from .scan import Scan, Tangled
from .tables import PASS, Lemmas

# A list under a heading is read again as it grows, so it is joined only up to this length.
LONGEST_LIST = 400

TOO_LARGE = Text("a sheet may be at most 1 MB", "лист приказов может быть не больше 1 МБ")
TOO_FAULTY = Text(
    "the sheet has more than {most} faulty lines, and was read no further",
    "в листе больше {most} строк с ошибками, дальше он не прочитан",
)
NO_ORDERS = Text(
    "the text holds no order; to do nothing this turn, write “pass”",
    "в тексте нет ни одного приказа; чтобы пропустить ход, напишите «пас»",
)
PASS_AND_ORDERS = Text(
    "the sheet both passes and gives orders; keep one of the two",
    "в листе есть и пропуск хода, и приказы; оставьте что-то одно",
)


@dataclass
class Reading:
    orders: list[Json] = field(default_factory=list)
    # The line of each order.
    lines: list[int] = field(default_factory=list)
    problems: list[tuple[int | None, Message]] = field(default_factory=list)
    skipped: list[tuple[int, str]] = field(default_factory=list)


def read_sheet(
    game: Game[Any], world: World[Any, Any], author: str, text: str, lemmas: Lemmas, skip: Collection[int] = ()
) -> Reading:
    """`world` is what the author knows, and `skip` holds the lines that the GM marked as prose."""
    if len(text) > limits.FILE_BYTES:
        return Reading(problems=[(None, TOO_LARGE())])
    layout = lay_out(text, skip)
    reader = Reader(game, world, author, lemmas)
    reading = _Pass(reader, layout).read()
    # One order may name what another founds, above it or below.
    if len(reading.orders) <= limits.ORDERS and (
        wiser := Reader(game, world, author, lemmas, reading.orders)
    ).knows_more(reader):
        reading = _Pass(wiser, layout).read()
    return _finished(reading, layout, reader.grammar.notation.merged)


@dataclass
class _List:
    """A heading such as "Build:", whose verb carries over to the lines below."""

    heading: str
    # The heading with the items so far, and where their orders begin in the reading.
    text: str = ""
    first_order: int = 0


class _Pass:
    def __init__(self, reader: Reader, layout: Layout) -> None:
        self.reader, self.layout = reader, layout
        self.reading = Reading(problems=list(layout.problems), skipped=list(layout.skipped))
        self.list: _List | None = None

    def read(self) -> Reading:
        lines = self.layout.lines
        for line, below in zip(lines, [*lines[1:], None], strict=False):
            if len(self.reading.orders) > limits.ORDERS:
                return Reading(problems=[(line.number, TOO_MANY(most=limits.ORDERS))])
            if len(self.reading.problems) > limits.ORDERS:
                self.reading.problems.append((line.number, TOO_FAULTY(most=limits.ORDERS)))
                break
            try:
                self._read(line, below)
            except Tangled:
                self.reading.problems.append((line.number, refusals.TANGLED()))
        return self.reading

    def _read(self, line: Line, below: Line | None) -> None:
        if self.list and self._read_item(self.list, line):
            return
        scan = Scan(self.reader, line.raw, line.clean)
        verdict = read_line(scan)
        if verdict.orders or not verdict.is_whole:
            self.list = None
        if leads_on(scan) and below and not verdict.has_tail and self._as_item(f"{line.text} ", below):
            self.list = _List(f"{line.text} ")
        elif verdict.is_whole:
            self._keep(line, scan, verdict)
        elif not self.layout.has_block and is_prose(line, scan, verdict):
            self.reading.skipped.append((line.number, line.text))
        else:
            self.reading.problems.append((line.number, refusals.why(scan, verdict)))

    def _read_item(self, list: _List, line: Line) -> bool:
        """An item adds to the order above it if it can, and else makes one of its own."""
        found = self._as_item(list.text, line) if list.text else None
        if found is None and (found := self._as_item(list.heading, line)):
            list.first_order = len(self.reading.orders)
        if found is None:
            return False
        scan, verdict = found
        earlier = self.reading.lines[list.first_order :]
        del self.reading.orders[list.first_order :], self.reading.lines[list.first_order :]
        self._keep(line, scan, verdict)
        self.reading.lines[list.first_order : list.first_order + len(earlier)] = earlier[: len(verdict.orders)]
        list.text = f"{_without(scan.clean, verdict.remarks).rstrip(PADDING + ';.')}, "
        return True

    def _as_item(self, above: str, line: Line) -> tuple[Scan, Verdict] | None:
        if len(above) > LONGEST_LIST or line.text.startswith(("//", "(")):
            return None
        scan = Scan(self.reader, above + line.raw, above + line.clean)
        verdict = read_line(scan)
        is_own = all(start >= len(above) for start, _ in verdict.remarks) and not verdict.has_tail
        return (scan, verdict) if verdict.is_whole and verdict.orders and is_own else None

    def _keep(self, line: Line, scan: Scan, verdict: Verdict) -> None:
        self.reading.orders += verdict.orders
        self.reading.lines += [line.number] * len(verdict.orders)
        self.reading.skipped += [(line.number, scan.clean[a:b].replace(BLANK, "")) for a, b in verdict.remarks]


def _without(text: str, spans: list[tuple[int, int]]) -> str:
    edges = [0, *(edge for span in sorted(spans) for edge in span), len(text)]
    return " ".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


def _finished(read: Reading, layout: Layout, merged: Collection[str]) -> Reading:
    reading = Reading(problems=read.problems, skipped=sorted(read.skipped, key=lambda skipped: skipped[0]))
    passes = [line for order, line in zip(read.orders, read.lines, strict=True) if order["order"] == PASS]
    wholes: dict[str, Json] = {}
    for order, line in zip(read.orders, read.lines, strict=True):
        kind = str(order["order"])
        if kind in wholes:
            twice = [key for key in order if key in wholes[kind] and key != "order"]
            reading.problems += [(line, refusals.TWICE(key=key)) for key in twice]
            wholes[kind].update(order)
        elif kind != PASS:
            reading.orders.append(order)
            reading.lines.append(line)
            wholes.update({kind: order} if kind in merged else {})
    if len(read.orders) > limits.ORDERS:
        return Reading(problems=[(read.lines[limits.ORDERS], TOO_MANY(most=limits.ORDERS))])
    if passes and reading.orders:
        reading.problems.append((passes[0], PASS_AND_ORDERS()))
    if not (read.orders or reading.problems or layout.has_block):
        reading.problems.append((reading.skipped[0][0] if reading.skipped else None, NO_ORDERS()))
    reading.problems.sort(key=lambda problem: problem[0] or 0)
    return reading
