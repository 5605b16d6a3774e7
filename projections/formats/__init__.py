"""A document in each format that a forum, a chat, a terminal or a program takes."""

from ..document import Document
from .data import as_data
from .plain import Plain
from .splitting import split

__all__ = ["FORMATS", "as_data", "posts"]

FORMATS = ("text", "markdown", "bbcode", "dm", "discord", "telegram", "vk", "html", "json")


def posts(document: Document, format: str) -> list[str]:
    """One post, or as many as the platform's limit calls for. Most commands need only the first format."""
    if format == "text":
        return split(document, Plain())
    from .others import MARKUPS, WHOLE

    return [WHOLE[format](document)] if format in WHOLE else split(document, MARKUPS[format])
