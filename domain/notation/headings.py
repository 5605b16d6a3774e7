"""A heading such as "Build:", whose words carry over to the lines below it."""

from dataclasses import dataclass
from typing import NamedTuple

from . import refusals
from .layout import PADDING, Line
from .lines import LineReading, read_line
from .reader import Passage, Reader

# A list is read again as it grows, so its items are joined only up to this length.
LONGEST_LIST = 200


class Item(NamedTuple):
    scan: Passage
    verdict: LineReading
    # It was read together with the items above it, so its orders replace theirs.
    joins: bool


@dataclass
class Heading:
    reader: Reader
    text: str
    # The title of a section, such as "Budget", lends its words only to orders of its own kinds.
    kinds: set[str] | None
    # The heading with the items that make one clause with it, and the line of the last of them.
    so_far: str = ""
    last_line: int = 0

    def read(self, line: Line) -> Item | None:
        """An item adds to the order above it if it can, and else makes one of its own."""
        item = self._under(self.so_far, line, joins=True) if self.so_far else None
        item = item or self._under(self.text, line, joins=False)
        if item and self.so_far and line.number > self.last_line + 1:
            item = self._after_a_gap(item, line)
        if item:
            self.so_far = _without(item.scan.clean, item.verdict.remarks).rstrip(PADDING + ";.") + ", "
            self.last_line = line.number
        return item

    def fits(self, line: Line) -> bool:
        return self._under(self.text, line, joins=False) is not None

    def _under(self, above: str, line: Line, *, joins: bool) -> Item | None:
        if len(above) > LONGEST_LIST or line.text.startswith(("//", "(")):
            return None
        scan = Passage(self.reader, above + line.raw, above + line.clean)
        verdict = read_line(scan)
        is_own = all(start >= len(above) for start, _ in verdict.remarks) and not verdict.has_tail
        is_in_place = verdict.orders and (self.kinds is None or verdict.orders[0]["order"] in self.kinds)
        return Item(scan, verdict, joins) if verdict.is_whole and is_own and is_in_place else None

    def _after_a_gap(self, item: Item, line: Line) -> Item:
        """The list may have ended, so a line that means something else by itself has two readings."""
        alone = read_line(Passage(self.reader, line.raw, line.clean))
        under = self._under(self.text, line, joins=False)
        if under and alone.is_whole and alone.orders != under.verdict.orders:
            item.verdict.problem = refusals.TWO_READINGS(first=under.verdict.orders[:5], second=alone.orders[:5])
        return item


def heading_of(line: Line, scan: Passage, verdict: LineReading) -> Heading | None:
    """A line that ends in a colon, or the bare beginning of an order."""
    is_bare = (
        not verdict.orders and scan.size <= 3 and line.text.replace(" ", "").isalpha() and refusals.opening(scan, 0)
    )
    if verdict.has_tail or not (leads_on(scan) or is_bare):
        return None
    rules = scan.reader.grammar.rules
    kinds = {rule.form.kind for rule in rules if rule.cue.match(scan, 0)} if is_section(scan) else None
    return Heading(scan.reader, line.text + (" " if leads_on(scan) else ": "), kinds)


def leads_on(scan: Passage) -> bool:
    return bool(scan.size) and scan.word(scan.size - 1) == ":"


def is_section(scan: Passage) -> bool:
    return any(end == scan.size for end, _ in scan.reader.grammar.phrase("heading").match(scan, 0))


def _without(text: str, spans: list[tuple[int, int]]) -> str:
    edges = [0, *(edge for span in sorted(spans) for edge in span), len(text)]
    return " ".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
