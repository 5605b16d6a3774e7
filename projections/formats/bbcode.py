"""BBCode as stock phpBB and most other forums read it."""

from collections.abc import Sequence
from html import escape

from letopis.domain.core.regex import regex

from .characters import without_mentions
from .markup import Markup

# Forums add tags of their own, but none whose name begins with a digit or a Cyrillic letter.
TAG = regex(r"\[(?![0-9А-яЁё][\w ,.-]*\])([^\[\]\n]*)(\]?)")


def without_tags(text: str) -> str:
    """Put look-alike brackets on whatever might be a tag. An invisible space would not do: some forums strip it."""
    return TAG.sub(lambda tag: f"⟦{tag[1]}{tag[2] and '⟧'}", text)


class BBCode(Markup):
    limit = 60_000

    def size(self, post: str) -> int:
        """A form sends two characters for a line break, and the server may count after escaping HTML."""
        return super().size(escape(post)) + post.count("\n")

    def literal(self, line: str) -> str:
        return without_mentions(without_tags(line))

    def title(self, line: str) -> str:
        return f"[b][u]{self.literal(line)}[/u][/b]"

    def heading(self, line: str) -> str:
        return f"[b]{self.literal(line)}[/b]"

    def items(self, items: Sequence[str]) -> str:
        return "\n".join(["[list]", *(f"[*]{self.paragraph(item)}" for item in items), "[/list]"])

    def verbatim(self, text: str) -> str:
        return f"[code]{without_tags(text)}[/code]"
