"""What a report is before it has a format. Every string is plain text, and any of them may be a player's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from letopis.domain.core.text import Language


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str


@dataclass(frozen=True, slots=True)
class Items:
    items: Sequence[str]


@dataclass(frozen=True, slots=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    # The first so many columns hold names; the rest hold figures, which stand to the right.
    names: int = 1


@dataclass(frozen=True, slots=True)
class Verbatim:
    """Lines to be copied as they are, or to keep their columns: an order form, a fingerprint, a drawn field."""

    text: str


Block = Paragraph | Items | Table | Verbatim


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    blocks: Sequence[Block]
    # Detail that few readers want. A format that can fold shows only its title, until that is opened.
    folded: bool = False


@dataclass(frozen=True, slots=True)
class Document:
    title: str
    language: Language
    chapters: Sequence[Chapter]
    # HTML for a page of its own to show first. It is drawn only if such a page is asked for.
    picture: Callable[[], str] = str
