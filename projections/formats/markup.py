"""What the formats that are typed into a post have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from ..document import Block, Items, Paragraph, Table, Verbatim
from .characters import FIRM_INDENT, filled_lines, lines
from .grid import grid


class Markup(ABC):
    """Each method takes plain text and gives markup that is whole: every tag or fence that it opens, it closes."""

    limit: int | None = None
    # What opens and closes a folded part, in a format that can fold.
    fold = ("", "")

    def size(self, post: str) -> int:
        """In UTF-16 units, as browsers and most servers count."""
        return len(post.encode("utf-16-le")) // 2

    def block(self, block: Block) -> str:
        match block:
            case Paragraph(text):
                return self.paragraph(text)
            case Items(items):
                return self.items(items) if items else ""
            case Table(header, rows):
                return self.table(block) if any(header) or any(map(any, rows)) else ""
            case Verbatim(text):
                return self.verbatim("\n".join(lines(text))) if text.strip() else ""

    def paragraph(self, text: str) -> str:
        return f"\n{FIRM_INDENT}".join(map(self.literal, filled_lines(text)))

    def table(self, table: Table) -> str:
        return self.verbatim(grid(table))

    @abstractmethod
    def literal(self, line: str) -> str:
        """A line that shows as it was typed."""

    @abstractmethod
    def title(self, line: str) -> str: ...

    @abstractmethod
    def heading(self, line: str) -> str: ...

    @abstractmethod
    def items(self, items: Sequence[str]) -> str: ...

    @abstractmethod
    def verbatim(self, text: str) -> str: ...
