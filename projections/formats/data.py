"""A document as data, for programs."""

import json
from typing import TYPE_CHECKING

from ..document import Block, Document, Items, Paragraph, Table, Verbatim
from .characters import UNSAFE

if TYPE_CHECKING:
    from letopis.domain.core.models import Json


def as_data(document: Document) -> "Json":
    chapters = [
        {"title": chapter.title, "blocks": list(map(_block, chapter.blocks))}
        | ({"folded": True} if chapter.folded else {})
        for chapter in document.chapters
    ]
    return {"title": document.title, "language": document.language, "chapters": chapters}


def json_text(document: Document) -> str:
    """Readable in any alphabet, with whatever could disturb a terminal written as an escape."""
    text = json.dumps(as_data(document), ensure_ascii=False, indent=2)
    return UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _block(block: Block) -> "Json":
    match block:
        case Paragraph(text):
            return {"type": "paragraph", "text": text}
        case Items(items):
            return {"type": "items", "items": list(items)}
        case Table(header, rows, names):
            return {"type": "table", "header": list(header), "rows": list(map(list, rows)), "names": names}
        case Verbatim(text):
            return {"type": "verbatim", "text": text}
