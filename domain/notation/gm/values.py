"""One value, as a person types it alone."""

from fractions import Fraction
from typing import Any

from ...core.errors import Invalid
from ...core.models import plain
from ...core.quantities import NOT_A_NUMBER, Number, is_number, simplest
from ...core.setup import folded
from ...core.state import Path
from ...core.text import Text, excerpt
from ..names import find_country
from ..numbers import quantities
from ..reader import Reader
from ..scan import Doubt, Scan

LONGEST_NUMBER = 3000
MINUSES = "-−–—"
NOT_A_FLAG = Text("write yes or no", "напишите «да» или «нет»")

_FLAGS = {"yes": True, "да": True, "true": True, "no": False, "нет": False, "false": False}
_NOTHING = ("-", "—", "none", "null", "nobody", "нет", "никто")


def number_in(reader: Reader, typed: str, of: Path = ()) -> Number:
    """As in a sheet: "1 200", "2,5 млн". Where that figure is kept in billions, so is the number."""
    notation, size = reader.grammar.notation, typed.lstrip(f"{MINUSES}+ ")[:LONGEST_NUMBER]
    unit = notation.money_unit if of and of[-1] in notation.words.get("purse", ()) else 1
    scan = Scan(reader, size)
    found = dict(quantities(scan, 0, whole=False, unit=unit)).get(scan.size) if size else None
    if isinstance(found, Doubt):
        raise Invalid(found.message)
    if not isinstance(found, Number):
        raise Invalid(NOT_A_NUMBER(value=excerpt(typed)))
    return -found if typed[0] in MINUSES else found


def value_in(reader: Reader, typed: str, like: Any, spec: str = "", of: Path = ()) -> Any:
    """A value of the same sort as that one, as JSON data."""
    if isinstance(like, bool):
        if folded(typed) not in _FLAGS:
            raise Invalid(NOT_A_FLAG())
        return _FLAGS[folded(typed)]
    # A GM's own rulebook writes a share as 15%. Of a greater figure that could as well mean 15, or so much of it.
    if is_number(like) and -1 <= like <= 1 and typed.endswith("%") and reader.grammar.notation.inflected:
        return plain(simplest(Fraction(number_in(reader, typed[:-1].strip()), 100)))
    if is_number(like) and not (spec == "word" and folded(typed) in _NOTHING):
        return plain(number_in(reader, typed, of))
    if folded(typed) in _NOTHING:
        return [] if isinstance(like, list) else None
    if isinstance(like, list):
        return [_meant(reader, item.strip(), spec) for item in typed.split(",") if item.strip()]
    # A house rule that is off is a number when it is on.
    return plain(number_in(reader, typed)) if like is None and typed[0].isdigit() else _meant(reader, typed, spec)


def _meant(reader: Reader, typed: str, spec: str) -> str:
    """The id or key that has this name. Any other text is left for the order's check."""
    typed = typed.strip('"«»“”')
    if spec == "name":
        return find_country(reader.world, typed, reader.lemmas) or typed
    names = {key: (word.en, word.ru) for key, word in reader.game.glossary.items()} if spec == "word" else {}
    for shelf in reader.world.state.tree.values() if spec == "place" else ():
        things = shelf.items() if isinstance(shelf, dict) else ()
        names |= {id: (id, thing["name"]) for id, thing in things if isinstance(thing, dict) and "name" in thing}
    return next((key for key, spelt in names.items() if folded(typed) in map(folded, spelt)), typed)
