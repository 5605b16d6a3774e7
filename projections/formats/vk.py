"""VK, which has no markup and no fixed-width font."""

from collections.abc import Sequence

from letopis.domain.core.regex import regex

from ..document import Table
from .characters import without_mentions
from .grid import cells
from .markup import Markup

# VK reads [id1|text] as a link, and &#64; as the character with that number.
LOOK_ALIKES = str.maketrans("[]*", "⟦⟧∗")
ENTITY = regex(r"&(?=#?\w+;)")


class VK(Markup):
    limit = 4_096

    def literal(self, line: str) -> str:
        return without_mentions(ENTITY.sub("&\N{ZERO WIDTH SPACE}", line.translate(LOOK_ALIKES)))

    def title(self, line: str) -> str:
        return f"◆ {self.literal(line)} ◆"

    def heading(self, line: str) -> str:
        return f"■ {self.literal(line)}"

    def items(self, items: Sequence[str]) -> str:
        return "\n".join(f"• {self.paragraph(item)}" for item in items)

    def table(self, table: Table) -> str:
        """Columns would not line up, so each row names its own cells."""
        header, *rows = cells(table)
        return self.items([_row(header, row) for row in rows]) or self.literal(" ".join(header).strip())

    def verbatim(self, text: str) -> str:
        return self.literal(text)


def _row(header: Sequence[str], row: Sequence[str]) -> str:
    named = [f"{title}: {cell}" if title else cell for title, cell in zip(header[1:], row[1:], strict=True) if cell]
    return " — ".join(filter(None, [row[0], "; ".join(named)]))
