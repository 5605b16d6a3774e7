"""CommonMark, with GitHub's tables."""

import re
from collections.abc import Iterable, Sequence

from letopis.domain.core.regex import regex

from ..document import Table
from .characters import without_mentions
from .grid import cells
from .markup import Markup

SPECIAL = regex(
    r"""
      [\\`*_~|<>\[\]#&$]
    | :(?=\S) | (?<=www)\.      # a bare link, or an emoji's name
    | ^[-+=](?!\d)              # a list, a rule or an underline
    """,
    re.VERBOSE | re.IGNORECASE,
)
NUMBERED = regex(r"^(\d+)([.)])(?!\S)")


class Markdown(Markup):
    def literal(self, line: str) -> str:
        return without_mentions(NUMBERED.sub(r"\1\\\2", SPECIAL.sub(r"\\\g<0>", line)))

    def title(self, line: str) -> str:
        return f"# {self.literal(line)}"

    def heading(self, line: str) -> str:
        return f"## {self.literal(line)}"

    def paragraph(self, text: str) -> str:
        return super().paragraph(text).replace("\n", "  \n")

    def items(self, items: Sequence[str]) -> str:
        return "\n".join("- " + self.paragraph(item).replace("\n", "\n  ") for item in items)

    def table(self, table: Table) -> str:
        header, *rows = [list(map(self.literal, row)) for row in cells(table)]
        sides = [":--" if column < table.names else "--:" for column in range(len(header))]
        return "\n".join(map(_row, [header, sides, *rows]))

    def verbatim(self, text: str) -> str:
        """Only a fence as long as its own can close a block."""
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        return f"{fence}\n{text}\n{fence}"


def _row(row: Iterable[str]) -> str:
    return f"| {' | '.join(row)} |"
