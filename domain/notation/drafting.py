"""A message's lines, from top to bottom, as far as they can be read exactly. The others are left for `loose/`."""

from collections.abc import Iterator, Sequence

from ..core import limits
from ..core.events import GM
from ..core.models import Json
from ..core.text import Message, Text
from . import passages, refusals
from .drafts import Block, Draft, Plan
from .exact import ExactLines
from .headings import Heading, Item, heading_of, is_section
from .layout import BLANK, Layout, Line
from .letters import Letters
from .lines import LineReading
from .questions import Interview
from .reader import Passage, Reader
from .scan import Tangled

# The loose reading is slow, so a message gets only so much of it. Past that, a line must be exact.
MOST_LOOSE_WORDS = 3000
LONGEST_LOOSE_LINE = 600
LONGEST_LINE = 5000
MOST_FAULTS = 1_000

TOO_LONG = Text(
    "a line may have at most {most} words of orders; split it, or give the order in JSON",
    "в строке может быть не больше {most} слов приказов; разбейте её или запишите приказ в JSON",
)
TWO_NUMBERS = Text(
    "a name ends in a number here, so the line has two readings",
    "название кончается числом, поэтому строка читается двояко",
)


class Drafting:
    def __init__(self, reader: Reader, layout: Layout, interview: Interview) -> None:
        self.reader, self.layout = reader, layout
        self.exact = ExactLines(reader, len(layout.lines))
        self.letters = Letters(self.exact, layout, interview)
        self.blocks: list[Block] = []
        self.problems: list[tuple[int | None, Message]] = []
        # Each heading that may set the lines below it apart, with its kind and those lines.
        self.apart: list[tuple[Line, str, Sequence[Line]]] = []
        self._heading: Heading | None = None
        self._list = Block([])
        # Where the drafts of the heading's latest clause begin.
        self._first_item = 0
        self._loose_words = MOST_LOOSE_WORDS

    def read(self, lines: Sequence[Line]) -> "Drafting":
        at, self._heading = 0, None
        while at < len(lines) and len(self.problems) <= MOST_FAULTS:
            try:
                at = self._read_from(lines, at)
            except Tangled:
                self.problems.append((lines[at].number, refusals.TANGLED()))
                at += 1
            if self.blocks and len(self.blocks[-1].drafts) > 2 * limits.ORDERS:
                break
        return self

    @property
    def quoted(self) -> str:
        skipped = [*self.layout.skipped, *(each for block in self.blocks if block.is_closed for each in block.skipped)]
        return "\n".join(text for _, text in skipped[:50])

    def _read_from(self, lines: Sequence[Line], at: int) -> int:
        """Reads one line and those that belong with it, and tells where to go on."""
        line = lines[at]
        if kind := passages.sets_apart(self.reader, line):
            return self._set_apart(lines, at, kind)
        while at + 1 < len(lines) and self._runs_on(line, lines[at + 1]):
            at += 1
            line = line.joined(lines[at])
        if opening := self.letters.awaiting_text(line) if at + 1 < len(lines) else None:
            self.blocks.append(Block([line], [opening], is_closed=True))
        else:
            self._read(line, lines[at + 1] if at + 1 < len(lines) else None)
        last = self.blocks[-1].drafts[-1:] if self.blocks and self.blocks[-1].lines[-1].number == line.number else []
        return at + 1 + (self.letters.more_text(last[0], lines, at) if last and last[0].ends_in_text else 0)

    def _runs_on(self, line: Line, below: Line) -> bool:
        is_order = self.exact.is_order
        if len(line.raw) > 2000 or (runs_on := passages.runs_on(line, below)) is False:
            return False
        if self.exact.read(line)[1].has_tail:
            return False
        if runs_on or is_order(below):
            return bool(runs_on) and not (is_order(line) and is_order(below))
        return line.text.endswith(",") or (not self._heading and is_order(line.joined(below)))

    def _set_apart(self, lines: Sequence[Line], at: int, kind: str) -> int:
        """What is quoted or only planned is talk. Where such a passage may have ended, its orders are questions."""
        heading, below = lines[at], passages.paragraph(lines, at + 1)
        if kind == "cited" and below and any(heading.number < n < below[0].number for n, _ in self.layout.skipped):
            below = ()
        sure = len(below) if kind == "talk" else min(len(below), 1) if kind == "cited" else 0
        talk = [heading, *below[:sure]]
        self.blocks.append(Block(talk, skipped=[(line.number, line.text) for line in talk], is_closed=True))
        self.apart.append((heading, kind, below[sure:]))
        self.read(below[sure:])
        self._heading = None
        return at + 1 + len(below)

    def _read(self, line: Line, below: Line | None) -> None:
        if self._heading and (item := self._heading.read(line)):
            return self._keep_item(line, item)
        if self._is_endless(line):
            return self.problems.append((line.number, TOO_LONG(most=LONGEST_LINE)))
        scan, reading = self.exact.read(line)
        if self.reader.numbered_names and (apart := passages.with_name_apart(self.reader, line)):
            if self.exact.is_order(line) and self.exact.is_order(apart):
                options = [[Plan(order) for order in self.exact.read(each)[1].orders] for each in (apart, line)]
                return self.blocks.append(
                    Block([line], [Draft(line.number, line.text, options, TWO_NUMBERS())], is_closed=True)
                )
            line, (scan, reading) = apart, self.exact.read(apart)
        if reading.orders or not reading.is_whole:
            self._heading = None
        self.blocks.append(block := Block([line]))
        if below and (heading := heading_of(line, self.exact)) and heading.fits(below):
            self._heading, self._list = heading, block
        elif is_section(scan):
            block.skipped.append((line.number, line.text))
        elif reading.is_whole:
            self._keep(block, line, scan, reading)
        else:
            self._leave_open(block, scan, reading)
        return None

    def _leave_open(self, block: Block, scan: Passage, reading: LineReading) -> None:
        """The GM's orders are never guessed at."""
        line, block.problem, block.begun = block.lines[0], reading.problem, reading.orders
        is_a_ruling = self.reader.author == GM and (reading.problem or reading.orders or refusals.opening(scan, 0))
        block.is_open = not is_a_ruling and scan.word(0) != "{" and self._spend(scan.size)
        if not block.is_open:
            why = reading.problem or refusals.why(scan, reading.stopped or 0, reading.attempt)
            block.drafts, block.is_closed = [Draft(line.number, line.text, [], why)], True

    def _is_endless(self, line: Line) -> bool:
        """A long line may be a long letter, which its beginning tells."""
        if max(map(line.clean.count, " ,")) <= LONGEST_LINE or line.text.startswith("{") or ";" in line.clean[:200]:
            return False
        return not self.exact.read(Line(line.number, line.raw[:500], line.clean[:500]))[1].has_tail

    def _spend(self, words: int) -> bool:
        if words <= LONGEST_LOOSE_LINE:
            self._loose_words -= words + 3
        return words <= LONGEST_LOOSE_LINE and self._loose_words >= 0

    def _keep_item(self, line: Line, item: Item) -> None:
        if self.blocks[-1] is not self._list:
            self.blocks.append(block := Block([]))
            self._list, self._first_item = block, 0
        block = self._list
        block.lines.append(line)
        if doubt := item.verdict.problem:
            options = [[Plan(order) for order in doubt.values[key]] for key in ("second", "first")]
            block.drafts.append(Draft(line.number, line.text, options, doubt))
            return
        first = self._first_item = self._first_item if item.joins else len(block.drafts)
        earlier = [draft.line for draft in block.drafts[first:]]
        del block.drafts[first:]
        self._keep(block, line, item.scan, item.verdict)
        for draft, number in zip(block.drafts[first:], earlier, strict=False):
            draft.line = number

    def _keep(self, block: Block, line: Line, scan: Passage, reading: LineReading) -> None:
        parts = [part for order in reading.orders for part in self._lines_of(order)]
        block.drafts += [Draft(line.number, line.text, [[Plan(part)]], scan=scan) for part in parts]
        remarks = [scan.clean[start:end] for start, end in reading.remarks]
        block.skipped += [(line.number, remark.replace(BLANK, "")) for remark in remarks]
        if parts:
            block.drafts[-1].ends_in_text = reading.has_tail and not self.letters.ask_of_its_end(block.drafts[-1])
        block.is_closed = (
            reading.has_tail or scan.word(0) in ("{", "<remark>") or self.reader.author == GM or "{" in line.clean
        )
        may_demand = any("to" in part for part in parts) and passages.may_demand(scan)
        if not block.is_closed and (may_demand or any(passages.may_matter(self.reader, each) for each in remarks)):
            block.is_open = self._spend(scan.size)

    def _lines_of(self, order: Json) -> Iterator[Json]:
        """Each line of a budget is a draft, so that it can be asked about alone."""
        if order["order"] in self.reader.grammar.notation.merged and len(order) > 2:
            yield from ({"order": order["order"], key: value} for key, value in order.items() if key != "order")
        else:
            yield dict(order)
