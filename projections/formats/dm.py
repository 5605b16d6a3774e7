"""The BBCode of dungeonmaster.ru, whose posts can hold blocks that only one player sees."""

import re
from collections.abc import Sequence

from letopis.domain.core.errors import Refused
from letopis.domain.core.regex import regex
from letopis.domain.core.text import Text, excerpt

from ..document import Document
from .bbcode import BBCode, without_tags
from .characters import one_line
from .splitting import pack, split

LIMIT = 20_000
LONGEST_NAME = 200
# What [noparse] can be trusted with: words in brackets, and hyphens that the site would join into a dash. A closing
# tag or an open quotation mark might end it early, and with it the private block around it.
KEPT = regex(r"(\[(?!\s*(?:private|noparse))[\w ,.*-]*\]|-{2,})", re.IGNORECASE)

NO_ADDRESS = Text(
    "a private block cannot be addressed to “{name}”: the name must have 1 to {most} visible characters, and no comma, "
    "quotation mark or square bracket; change the name, or send that report by itself",
    "приватный блок нельзя адресовать «{name}»: в имени должно быть от 1 до {most} видимых знаков, без запятых, "
    "кавычек и квадратных скобок; измените имя или отправьте этот отчёт отдельно",
)


class DungeonMaster(BBCode):
    limit = LIMIT
    fold = ("[spoiler]", "[/spoiler]")

    def literal(self, line: str) -> str:
        parts = KEPT.split(line)
        return "".join(f"[noparse]{part}[/noparse]" if at % 2 else without_tags(part) for at, part in enumerate(parts))

    def items(self, items: Sequence[str]) -> str:
        return "[ul]" + "".join(f"[li]{self.paragraph(item)}[/li]" for item in items) + "[/ul]"

    def verbatim(self, text: str) -> str:
        """Tags still work inside this site's [code]."""
        return f"[code]{self.literal(text)}[/code]"


def dm_posts(public: Document, private: Sequence[tuple[str, Document]]) -> list[str]:
    """The GM's post: the public report, then each named character's report in private blocks."""
    markup = DungeonMaster()
    parts = split(public, markup)
    for name, document in private:
        opening, closing = f'[private="{_addressee(name)}"]', "[/private]"
        room = LIMIT - markup.size(opening + closing)
        parts += [opening + part + closing for part in split(document, markup, room)]
    return pack(parts, markup, LIMIT) or [""]


def _addressee(name: str) -> str:
    """A comma would make two addressees of one, and with no name the block would go to the GM alone."""
    name = name.strip()
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable() or set(name) & set(',"[]'):
        raise Refused(NO_ADDRESS(name=excerpt(one_line(name)), most=LONGEST_NAME))
    return name
