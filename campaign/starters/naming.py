"""Names that a rulebook and a setup accept, for the headings and countries of a spreadsheet."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from letopis.domain.core.errors import Invalid
from letopis.domain.core.events import RESERVED
from letopis.domain.core.names import latin_id
from letopis.domain.core.setup import CountrySetup, folded
from letopis.domain.core.text import Language, Text
from letopis.domain.games.custom.reading.names import TAKEN
from letopis.domain.games.custom.reading.words import LETTER, is_name, key

from .spreadsheets.cells import Cell
from .spreadsheets.table import Heading

COUNTRY_KEYS = frozenset([*TAKEN, "retired", *CountrySetup.model_fields])
LONGEST_NAME = 200
FIGURE = Text("figure", "показатель")
PERCENT = Text("percent", "процент")

SAME_FIGURE = Text(
    "cells {other} and {cell} both head a figure called {name}; rename one of them",
    "в ячейках {other} и {cell} один и тот же показатель: {name}; переименуйте один из них",
)
SAME_COUNTRY = Text(
    "cells {other} and {cell} both name the country {text}; keep one row or column for it, with its latest figures",
    "в ячейках {other} и {cell} одна и та же страна: {text}; оставьте для неё одну строку или столбец, с последними "
    "данными",
)
UNFIT_COUNTRY = Text(
    "cell {cell} ({text}) is too long for a country's name; shorten it",
    "в ячейке {cell} ({text}) слишком длинное название страны; сократите его",
)


def figure_names(headings: Sequence[Heading], language: Language) -> list[str]:
    """Headings that would be spelt alike are told apart by their groups, and by their per cent signs."""
    plain = [_figure_name(heading.cell.text, language) for heading in headings]
    counts = Counter(map(key, plain))
    names = [
        name
        if counts[key(name)] == 1
        else _figure_name(f"{heading.group} {heading.cell.text}".replace("%", f" {PERCENT.into(language)} "), language)
        for name, heading in zip(plain, headings, strict=True)
    ]
    first: dict[str, Cell] = {}
    for name, (cell, _) in zip(names, headings, strict=True):
        if (other := first.setdefault(key(name), cell)) is not cell:
            raise Invalid(cell.told(SAME_FIGURE, other=other.address, name=name))
    return names


def _figure_name(heading: str, language: Language) -> str:
    name = "_".join(re.findall(f"{LETTER}+", unicodedata.normalize("NFKC", heading)))[:LONGEST_NAME].strip("_")
    if is_name(name) and key(name) not in COUNTRY_KEYS:
        return name
    return f"{name}_{FIGURE.into(language)}" if name[:1].isalpha() else f"{FIGURE.into(language)}_{name}".rstrip("_")


def country_ids(cells: Sequence[Cell]) -> list[str]:
    """In Latin letters. An id may not be what another country is called."""
    named: dict[str, Cell] = {}
    for cell in cells:
        if len(cell.text) > LONGEST_NAME:
            raise Invalid(cell.told(UNFIT_COUNTRY))
        if (other := named.setdefault(folded(cell.text), cell)) is not cell:
            raise Invalid(cell.told(SAME_COUNTRY, other=other.address))
    ids: dict[str, None] = {}
    for cell in cells:
        id = stem = latin_id(cell.text)
        number = 1
        while id in ids or id in RESERVED or named.get(id, cell) is not cell:
            number += 1
            id = f"{stem}_{number}"
        ids[id] = None
    return list(ids)
