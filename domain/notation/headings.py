"""A heading such as "Build:", whose words carry over to the lines below it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from . import refusals
from .exact import ExactLines
from .layout import PADDING, Line
from .lines import LineReading
from .reader import Passage

# A list is read again as it grows, so its items are joined only up to this length.
LONGEST_LIST = 200
# Past so many items, a list is one of separate orders.
MOST_JOINED = 20


class Item(NamedTuple):
    scan: Passage
    verdict: LineReading
    # It was read together with the items above it, so its orders replace theirs.
    joins: bool


@dataclass
class Heading:
    exact: ExactLines
    text: str
    # The title of a section, such as "Budget", lends its words only to orders of its own kinds.
    kinds: set[str] | None
    # The heading with the items that make one clause with it, and the line of the last of them.
    so_far: str = ""
    last_line: int = 0
    count: int = 0

    def read(self, line: Line) -> Item | None:
        """An item adds to the order above it if it can, and else makes one of its own."""
        self.count += 1
        ways = [(self.so_far, True), (self.text, False)][:: 1 if self.count <= MOST_JOINED else -1]
        item = next(filter(None, (self._under(above, line, joins=joins) for above, joins in ways if above)), None)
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
        scan, verdict = self.exact.read(line._replace(raw=above + line.raw, clean=above + line.clean))
        is_own = all(start >= len(above) for start, _ in verdict.remarks) and not verdict.has_tail
        is_in_place = verdict.orders and (self.kinds is None or verdict.orders[0]["order"] in self.kinds)
        return Item(scan, verdict, joins) if verdict.is_whole and is_own and is_in_place else None

    def _after_a_gap(self, item: Item, line: Line) -> Item:
        """The list may have ended, so a line that means something else by itself has two readings."""
        alone = self.exact.read(line)[1]
        under = self._under(self.text, line, joins=False)
        if under and alone.is_whole and alone.orders != under.verdict.orders:
            doubt = refusals.TWO_READINGS(first=under.verdict.orders[:5], second=alone.orders[:5])
            return item._replace(verdict=replace(item.verdict, problem=doubt))
        return item


def heading_of(line: Line, exact: ExactLines) -> Heading | None:
    """A line that ends in a colon, or the bare beginning of an order."""
    scan, verdict = exact.read(line)
    is_bare = (
        not verdict.orders and scan.size <= 3 and line.text.replace(" ", "").isalpha() and refusals.opening(scan, 0)
    )
    if verdict.has_tail or not (leads_on(scan) or is_bare):
        return None
    rules = scan.reader.grammar.rules
    kinds = {rule.form.kind for rule in rules if rule.cue.match(scan, 0)} if is_section(scan) else None
    return Heading(exact, line.text + (" " if leads_on(scan) else ": "), kinds)


def leads_on(scan: Passage) -> bool:
    return bool(scan.size) and scan.word(scan.size - 1) == ":"


def is_section(scan: Passage) -> bool:
    return any(end == scan.size for end, _ in scan.reader.grammar.phrase("heading").match(scan, 0))


def _without(text: str, spans: list[tuple[int, int]]) -> str:
    edges = [0, *(edge for span in sorted(spans) for edge in span), len(text)]
    return " ".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
