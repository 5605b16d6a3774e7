"""A value as a person types it into one input, and as it is shown there."""

from typing import Any

from letopis.domain.core.errors import Invalid
from letopis.domain.core.models import plain
from letopis.domain.core.quantities import DECIMAL, NOT_A_NUMBER, Number, is_number
from letopis.domain.core.setup import folded
from letopis.domain.core.state import State
from letopis.domain.core.text import LANGUAGES, Text, excerpt
from letopis.domain.notation.numbers import quantities
from letopis.domain.notation.reader import Reader
from letopis.domain.notation.scan import Doubt, Scan
from letopis.domain.notation.words import no_lemmas

from ..formatter import NO, NOTHING, YES, Formatter

LONGEST_NUMBER = 3000
NOT_A_FLAG = Text("write yes or no", "напишите «да» или «нет»")

_FLAGS = {word.into(language): word is YES for word in (YES, NO) for language in LANGUAGES}
_NOTHING = ("-", "—", *(NOTHING.into(language) for language in LANGUAGES))


def number_in(formatter: Formatter, typed: str, unit: int = 1) -> Number:
    """As in a sheet: "1 200", "2,5 млн". One with a multiplier is measured in `unit`s."""
    assert formatter.game
    size = typed.lstrip("+-−–— ")[:LONGEST_NUMBER]
    scan = Scan(Reader(formatter.game, formatter.game.world(State(formatter.tree)), "", no_lemmas), size)
    found = dict(quantities(scan, 0, whole=False, unit=unit)).get(scan.size) if size else None
    if isinstance(found, Doubt):
        raise Invalid(found.message)
    if not isinstance(found, Number):
        raise Invalid(NOT_A_NUMBER(value=excerpt(typed)))
    return -found if typed.startswith(tuple("-−–—")) else found


def value_in(formatter: Formatter, typed: str, like: Any, spec: str = "", unit: int = 1) -> Any:
    """A value of the same sort as that one, as JSON data."""
    if isinstance(like, bool):
        if folded(typed) not in _FLAGS:
            raise Invalid(NOT_A_FLAG())
        return _FLAGS[folded(typed)]
    if is_number(like):
        return plain(number_in(formatter, typed, unit))
    if folded(typed) in _NOTHING:
        return [] if isinstance(like, list) else None
    if isinstance(like, list):
        return [_meant(formatter, item.strip(), spec) for item in typed.split(",") if item.strip()]
    return _meant(formatter, typed, spec)


def shown(formatter: Formatter, value: Any, spec: str = "") -> str:
    """It reads back as the same value."""
    if isinstance(value, list) and value:
        return ", ".join(shown(formatter, item, spec) for item in value)
    if not (is_number(value) or (isinstance(value, str) and DECIMAL.fullmatch(value))):
        return formatter.format_field(value, spec)
    written = str(plain(value))
    # A comma before three digits could be either mark.
    return written.replace(".", ",") if formatter.language == "ru" and written[-4:-3] != "." else written


def _meant(formatter: Formatter, typed: str, spec: str) -> str:
    """The id or key that has this name. Any other text is left for the order's check."""
    assert formatter.game
    things = formatter.tree["countries"] if spec == "name" else {}
    names = {id: (one["name"], *one["aliases"]) for id, one in things.items()}
    if spec == "word":
        names = {key: (word.en, word.ru) for key, word in formatter.game.glossary.items()}
    elif spec == "place":
        names = {id: (formatter.place(id),) for one in formatter.tree.values() if isinstance(one, dict) for id in one}
    return next((key for key, spelt in names.items() if folded(typed) in map(folded, spelt)), typed)
