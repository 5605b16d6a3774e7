"""A document in each format that a forum, a chat, a terminal or a program takes."""

from ..document import Document
from .bbcode import BBCode
from .characters import harmless
from .data import as_data, json_text
from .discord import Discord
from .dm import DungeonMaster, dm_posts
from .html import STYLESHEET, html_fragment, html_page
from .markdown import Markdown
from .plain import Plain
from .splitting import split
from .spreadsheet import csv_text
from .telegram import Telegram
from .vk import VK

__all__ = ["FORMATS", "STYLESHEET", "as_data", "csv_text", "dm_posts", "harmless", "html_fragment", "posts"]

MARKUPS = {
    "text": Plain(),
    "markdown": Markdown(),
    "bbcode": BBCode(),
    "dm": DungeonMaster(),
    "discord": Discord(),
    "telegram": Telegram(),
    "vk": VK(),
}
WHOLE = {"html": html_page, "json": json_text}
FORMATS = (*MARKUPS, *WHOLE)


def posts(document: Document, format: str) -> list[str]:
    """One post, or as many as the platform's limit calls for."""
    if format in WHOLE:
        return [WHOLE[format](document)]
    return split(document, MARKUPS[format])
