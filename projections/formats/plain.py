"""Plain text, for a terminal or a letter."""

from collections.abc import Sequence
from textwrap import indent

from ..document import Table
from .characters import INDENT, harmless, width
from .grid import grid
from .markup import Markup

LONGEST_RULE = 80


class Plain(Markup):
    def literal(self, line: str) -> str:
        return line

    def title(self, line: str) -> str:
        return _underlined(line, "═")

    def heading(self, line: str) -> str:
        return _underlined(line, "─")

    def paragraph(self, text: str) -> str:
        return harmless(text)

    def items(self, items: Sequence[str]) -> str:
        return "\n".join(f"• {harmless(item)}" for item in items)

    def table(self, table: Table) -> str:
        return indent(grid(table), "  ")

    def verbatim(self, text: str) -> str:
        return indent(text, INDENT)


def _underlined(line: str, stroke: str) -> str:
    return f"{line}\n{stroke * min(width(line), LONGEST_RULE)}"
