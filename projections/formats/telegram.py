"""The HTML that Telegram's Bot API reads with `parse_mode=HTML`."""

from collections.abc import Sequence
from html import escape

from .characters import without_mentions
from .markup import Markup

# Telegram ignores a message's markup past its hundredth entity.
MOST_ENTITIES = 100


class Telegram(Markup):
    limit = 4_096
    fold = ("<blockquote expandable>", "</blockquote>")

    def size(self, post: str) -> int:
        """Each entity weighs enough that no post can hold too many."""
        return super().size(post) + post.count("</") * (self.limit // MOST_ENTITIES)

    def literal(self, line: str) -> str:
        return without_mentions(escape(line, quote=False))

    def title(self, line: str) -> str:
        return f"<b><u>{self.literal(line)}</u></b>"

    def heading(self, line: str) -> str:
        return f"<b>{self.literal(line)}</b>"

    def items(self, items: Sequence[str]) -> str:
        return "\n".join(f"• {self.paragraph(item)}" for item in items)

    def verbatim(self, text: str) -> str:
        return f"<pre>{escape(text, quote=False)}</pre>"
