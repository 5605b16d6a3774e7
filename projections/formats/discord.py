"""Discord's Markdown, which has no tables and only one length of fence."""

import re

from letopis.domain.core.regex import regex

from ..document import Table
from .grid import grid
from .markdown import Markdown

LIVE_IN_A_FENCE = regex(r"`(?=`)|@(?=everyone|here|[!&]?\d+>)", re.IGNORECASE)


class Discord(Markdown):
    limit = 2_000

    def table(self, table: Table) -> str:
        return self.verbatim(grid(table))

    def verbatim(self, text: str) -> str:
        return "```\n" + LIVE_IN_A_FENCE.sub("\\g<0>\N{ZERO WIDTH SPACE}", text) + "\n```"
