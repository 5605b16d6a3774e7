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
    forms = {thing["name"]: formatter.names.declension(thing)._asdict() for _, _, thing in _named(formatter.tree)}
    return formatter.answer({"names": forms}, TITLE(), lambda: [Chapter("", chapter(formatter).blocks)])


def chapter(formatter: Formatter) -> Chapter:
    rows, unknown = [], []
    for kind, id, thing in _named(formatter.tree):
        gender, forms = formatter.names.declension(thing)
        if forms:
            rows.append([thing["name"], GENDERS[gender], *forms[:-1], formatter.names.said(id, f"{kind}.in")])
        else:
            unknown.append(thing["name"])
    notes = formatter.paragraphs([UNDECLINED(names=unknown), HINT()] if unknown else [HINT()])
    return formatter.chapter(TITLE, *[Table(COLUMNS, rows, names=len(COLUMNS))] if rows else [], *notes)


def _named(tree: Tree) -> Iterator[tuple[str, str, Tree]]:
    """Each country and place, with the spec that a template would name it by."""
    for shelf, things in tree.items():
        for id, thing in things.items() if type(things) is dict else ():
            if type(thing) is dict and {"name", "aliases"} <= thing.keys():
                yield "name" if shelf == "countries" else "place", id, thing
