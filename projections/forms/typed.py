"""A value as it is shown in one input, and the reader of what is typed there."""

from typing import Any

from letopis.domain.core.models import plain
from letopis.domain.core.quantities import DECIMAL, is_number
from letopis.domain.core.state import State
from letopis.domain.notation.reader import Reader
from letopis.domain.notation.words import no_lemmas

from ..formatter import Formatter


def reader_of(formatter: Formatter) -> Reader:
    assert formatter.game
    return Reader(formatter.game, formatter.game.world(State(formatter.tree)), "", no_lemmas)


def shown(formatter: Formatter, value: Any, spec: str = "") -> str:
    """It reads back as the same value."""
    if isinstance(value, list) and value:
        return ", ".join(shown(formatter, item, spec) for item in value)
    if not (is_number(value) or (isinstance(value, str) and DECIMAL.fullmatch(value))):
        return formatter.format_field(value, spec)
    written = str(plain(value))
    # A comma before three digits could be either mark.
    return written.replace(".", ",") if formatter.language == "ru" and written[-4:-3] != "." else written
