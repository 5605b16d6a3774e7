"""What every command gives back: data for programs, and the same as a document for people."""

from collections.abc import Callable, Iterable
from typing import Any

import orjson

from letopis.domain.models import Json
from letopis.domain.state import Tree
from letopis.domain.text import Language, Message, Text

from .document import Block, Chapter, Document, Items, Paragraph
from .speaker import Speaker

WHAT_IF = Text("WHAT-IF, not the real game: {title}", "«ЧТО ЕСЛИ», не настоящая игра: {title}")


class Answer(dict[str, Any]):
    """A dict with the keys that `--format json` prints."""

    def __init__(self, data: Json, document: Callable[[], Document]) -> None:
        super().__init__(data)
        self.document = document

    def posts(self, format: str = "text") -> list[str]:
        """As people read it: one post, or as many as the platform's limit calls for."""
        from .formats import posts

        return posts(self.document(), format)


class Voice(Speaker):
    """A speaker for one campaign. If that is a fork, all that it says is marked so."""

    def __init__(self, language: Language, tree: Tree | None = None, *, what_if: bool = False) -> None:
        super().__init__(language, tree)
        self.what_if = what_if

    def marked(self, title: str) -> str:
        return self(WHAT_IF, title=title) if self.what_if else title

    def answer(self, data: Json, title: Message, chapters: Callable[[], Iterable[Chapter]] = tuple) -> Answer:
        """The chapters are written only if someone asks, by when the store may be closed."""
        return Answer(data | {"what_if": True} if self.what_if else data, lambda: self.document(title, chapters()))

    def notice(self, data: Json, title: Message, *sentences: Message) -> Answer:
        return self.answer(data, title, lambda: [self.chapter(None, *self.paragraphs(sentences))])

    def document(self, title: Message, chapters: Iterable[Chapter]) -> Document:
        return Document(self.marked(self(title)), self.language, [chapter for chapter in chapters if chapter.blocks])

    def chapter(self, title: Message | Text | None, *blocks: Block) -> Chapter:
        """Empty lists are left out, and so is a chapter that has nothing else."""
        full = [block for block in blocks if not isinstance(block, Items) or block.items]
        return Chapter(capitalised(self(title)) if title else "", full)

    def items(self, messages: Iterable[Message]) -> Items:
        return Items([self(message) for message in messages])

    def paragraphs(self, messages: Iterable[Message]) -> list[Paragraph]:
        return [Paragraph(self(message)) for message in messages]


def json_bytes(data: object) -> bytes:
    """What a program gets, from the command line or the web."""
    return orjson.dumps(data, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
