"""The formats besides plain text."""

from .bbcode import BBCode
from .data import json_text
from .discord import Discord
from .dm import DungeonMaster
from .html import html_page
from .markdown import Markdown
from .telegram import Telegram
from .vk import VK

MARKUPS = {
    "markdown": Markdown(),
    "bbcode": BBCode(),
    "dm": DungeonMaster(),
    "discord": Discord(),
    "telegram": Telegram(),
    "vk": VK(),
}
WHOLE = {"html": html_page, "json": json_text}
