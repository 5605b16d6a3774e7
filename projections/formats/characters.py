"""Characters that could disturb a screen, and how wide the others are."""

import re
import unicodedata

# Terminal escapes and other controls, marks that turn text round, and what UTF-8 or XML cannot hold.
UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
INDENT = "    "
# Forums and chats drop ordinary spaces at the start of a line.
FIRM_INDENT = "\N{NO-BREAK SPACE}" * 4


def lines(text: str) -> list[str]:
    """Split at every kind of line break. Tabs become spaces, and unsafe characters a visible mark."""
    return [UNSAFE.sub("\N{REPLACEMENT CHARACTER}", line).expandtabs(4) for line in text.splitlines()]


def filled_lines(text: str) -> list[str]:
    return [filled for line in lines(text) if (filled := line.strip())]


def is_plain(text: str) -> bool:
    """Whether it is one line with nothing unsafe in it, as nearly every text is."""
    return text.isprintable() or text.replace("\N{NO-BREAK SPACE}", " ").isprintable()


def one_line(text: str) -> str:
    return text.strip() if is_plain(text) else " ".join(filled_lines(text))


def harmless(text: str) -> str:
    """Safe to print on a terminal. Further lines are indented, so that they cannot pass for the report's own."""
    return f"\n{INDENT}".join(lines(text))


def without_mentions(text: str) -> str:
    """A backslash does not stop a mention, but an invisible space after the sign does."""
    return text.replace("@", "@\N{ZERO WIDTH SPACE}")


def width(text: str) -> int:
    """How many columns of a fixed-width font a line takes."""
    return len(text) if text.isascii() else sum(map(_columns, unicodedata.normalize("NFC", text)))


def _columns(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1
