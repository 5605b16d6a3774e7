"""How Russian reports will decline the names, for the GM to check."""

from collections.abc import Iterator

from letopis.domain.core.state import Tree
from letopis.domain.core.text import Text

from .answers import Answer
from .document import Chapter, Table
from .formatter import Formatter

TITLE = Text("How the names are declined in Russian", "Как склоняются названия")
COLUMNS = ("", "род", "кого", "кому", "за кого", "кем", "где")
GENDERS = {"m": "м", "f": "ж", "n": "ср", "pl": "мн", None: "?"}
UNDECLINED = Text(
    "These will not be declined, as the dictionary does not know them: {names}.",
    "Этих названий нет в словаре, поэтому склоняться они не будут: {names}.",
)
HINT = Text(
    "To correct a name, give its gender and five forms in the setup, or when you rename it. The manual says how.",
    "Чтобы поправить название, укажите его род и пять форм в настройках или при переименовании. Как это сделать, "
    "сказано в руководстве.",
)


def declensions(formatter: Formatter) -> Answer:
    formatter = formatter.declining()
    forms = {thing["name"]: formatter.names.declension(thing)._asdict() for thing in _named(formatter.tree)}
    return formatter.answer({"names": forms}, TITLE(), lambda: [Chapter("", chapter(formatter).blocks)])


def chapter(formatter: Formatter) -> Chapter:
    found = {thing["name"]: formatter.names.declension(thing) for thing in _named(formatter.tree)}
    rows = [[name, GENDERS[gender], *forms] for name, (gender, forms) in found.items() if forms]
    unknown = [name for name, (_, forms) in found.items() if not forms]
    notes = formatter.paragraphs([UNDECLINED(names=unknown), HINT()] if unknown else [HINT()])
    return formatter.chapter(TITLE, *[Table(COLUMNS, rows, names=len(COLUMNS))] if rows else [], *notes)


def _named(tree: Tree) -> Iterator[Tree]:
    for things in (shelf for shelf in tree.values() if type(shelf) is dict):
        yield from (thing for thing in things.values() if type(thing) is dict and {"name", "aliases"} <= thing.keys())
