"""A whole sheet: its orders, or every problem with it."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ..common.checking import TOO_MANY
from ..core import limits
from ..core.aggregates import World
from ..core.game import Game
from ..core.models import Json
from ..core.text import Message, Text
from . import refusals
from .headings import Heading, Item, heading_of
from .layout import BLANK, Layout, Line, lay_out
from .lines import Verdict, read_line
from .prose import is_prose
from .reader import Passage, Reader
from .scan import Tangled
from .tables import PASS, Lemmas

MOST_LINES = 2 * limits.ORDERS
MOST_FAULTS = 1_000
MOST_SAMPLES = 200

TOO_LONG = Text(
    "a sheet may have at most {most} lines, and {orders} orders; shorten it",
    "в листе может быть не больше {most} строк и {orders} приказов; сократите его",
)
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
    if sum(not line.isspace() for line in text.splitlines() if line) > MOST_LINES:
        return Reading(problems=[(None, TOO_LONG(most=MOST_LINES, orders=limits.ORDERS))])
    layout = lay_out(text, skip)
    if len(layout.lines) > MOST_LINES:
        return Reading(problems=[(layout.lines[MOST_LINES].number, TOO_LONG(most=MOST_LINES, orders=limits.ORDERS))])
    reader = Reader(game, world, author, lemmas)
    if last_straw := _past_the_limit(reader, layout):
        return Reading(problems=[(last_straw.number, TOO_MANY(most=limits.ORDERS))])
    reading = _Pass(reader, layout).read()
    # One order may name what another founds, above it or below.
    wiser = Reader(game, world, author, lemmas, reading.orders[: limits.ORDERS])
    if wiser.knows_more(reader):
        reading = _Pass(wiser, layout).read()
    return _finished(reading, layout, reader.grammar.notation.merged)


def _past_the_limit(reader: Reader, layout: Layout) -> Line | None:
    """Finds a sheet of too many orders without reading them all: what begins as an order did is one too, or a fault."""
    # After a colon may come a player's own words, semicolons and all.
    heads = ((line, line.text.partition(":")[0]) for line in layout.lines)
    clauses = [(line, part) for line, head in heads for part in head.split(";") if part.strip()]
    begins_an_order: dict[str, bool] = {}
    count = 0
    for line, clause in clauses if len(clauses) > limits.ORDERS else ():
        word = clause.split()[0].strip("0123456789")
        if word not in begins_an_order and len(begins_an_order) < MOST_SAMPLES:
            sample = clause if ";" in line.clean.partition(":")[0] else line.text
            with suppress(Tangled):
                begins_an_order[word] = bool(read_line(Passage(reader, sample, sample)).orders)
        count += begins_an_order.setdefault(word, False)
        if count > limits.ORDERS:
            return line
    return None


class _Pass:
    """One reading of the lines, from top to bottom."""

    def __init__(self, reader: Reader, layout: Layout) -> None:
        self.reader, self.layout = reader, layout
        self.reading = Reading(problems=list(layout.problems), skipped=list(layout.skipped))
        self.heading: Heading | None = None
        # Where the orders of the heading's latest clause begin.
        self.first_item = 0

    def read(self) -> Reading:
        lines = self.layout.lines
        for line, below in zip(lines, [*lines[1:], None], strict=False):
            if len(self.reading.orders) > limits.ORDERS:
                return Reading(problems=[(line.number, TOO_MANY(most=limits.ORDERS))])
            if len(self.reading.problems) > MOST_FAULTS:
                self.reading.problems.append((line.number, TOO_FAULTY(most=MOST_FAULTS)))
                break
            try:
                self._read(line, below)
            except Tangled:
                self.reading.problems.append((line.number, refusals.TANGLED()))
        return self.reading

    def _read(self, line: Line, below: Line | None) -> None:
        if self.heading and (item := self.heading.read(line)):
            return self._keep_item(line, item)
        scan = Passage(self.reader, line.raw, line.clean)
        verdict = read_line(scan)
        in_list = bool(self.heading and line.is_item and self.heading.so_far)
        if verdict.orders or not verdict.is_whole:
            self.heading = None
        if below and (heading := heading_of(line, scan, verdict)) and heading.fits(below):
            self.heading = heading
        elif verdict.is_whole:
            self._keep(line, scan, verdict)
        elif not (self.layout.has_block or in_list) and is_prose(line, scan, verdict, self._follows_order(line), below):
            self.reading.skipped.append((line.number, line.text))
        else:
            self.reading.problems.append(
                (line.number, verdict.problem or refusals.why(scan, verdict.stopped or 0, verdict.attempt))
            )
        return None

    def _follows_order(self, line: Line) -> bool:
        return self.reading.lines[-1:] == [line.number - 1]

    def _keep_item(self, line: Line, item: Item) -> None:
        if item.verdict.problem:
            self.reading.problems.append((line.number, item.verdict.problem))
        first = self.first_item = self.first_item if item.joins else len(self.reading.orders)
        earlier = self.reading.lines[first:][: len(item.verdict.orders)]
        del self.reading.orders[first:], self.reading.lines[first:]
        self._keep(line, item.scan, item.verdict)
        self.reading.lines[first : first + len(earlier)] = earlier

    def _keep(self, line: Line, scan: Passage, verdict: Verdict) -> None:
        self.reading.orders += verdict.orders
        self.reading.lines += [line.number] * len(verdict.orders)
        self.reading.skipped += [(line.number, scan.clean[a:b].replace(BLANK, "")) for a, b in verdict.remarks]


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
