"""Text with values in it, as the log stores it. Each reader has the values spelt in their own language."""

from fractions import Fraction
from typing import Annotated, Any

from pydantic import AfterValidator

from ....core.quantities import DECIMAL, RATIO, write_number
from ....core.text import Message, Text
from ..reading.model import Type
from ..reading.words import shown

# A piece is text as it stands, or a pair: ["number", "12.5"], ["country", "peru"] or ["word", "yes"].
Phrase = list[str | list[str]]

_WORDS = {"yes": Text("yes", "да"), "no": Text("no", "нет"), "nothing": Text("nothing", "ничто")}


def spelt(type: Type, value: Any) -> Phrase:
    if value is None:
        return [["word", "nothing"]]
    match type.kind:
        case "number":
            return [["number", str(write_number(value))]]
        case "flag":
            return [["word", "yes" if value else "no"]]
        case "country":
            return [["country", value]]
        case "order":
            return [shown(value.step.name), " (", ["country", value.order.author], ")"]
        case "list":
            return [piece for member in value for piece in (", ", *spelt(type.of, member))][1:]
    return [shown(value) if type.kind == "row" else value] if value else []


def length(phrase: Phrase) -> int:
    return sum(len(piece if isinstance(piece, str) else piece[1]) for piece in phrase)


def said(phrase: Phrase) -> Message:
    """Its text goes in as values too, so that a GM's curly brackets stay text."""
    specs = (":name" if piece[:1] == ["country"] else "" for piece in phrase)
    template = "".join(f"{{v{place}{spec}}}" for place, spec in enumerate(specs))
    return Text(template, template)(**{f"v{place}": _value(piece) for place, piece in enumerate(phrase)})


def _value(piece: str | list[str]) -> Any:
    if isinstance(piece, str):
        return piece
    return Fraction(piece[1]) if piece[0] == "number" else _WORDS[piece[1]] if piece[0] == "word" else piece[1]


def _well_formed(phrase: Phrase) -> Phrase:
    for piece in phrase:
        if not isinstance(piece, str):
            kind, value = piece
            if not (
                kind == "country" or (kind == "word" and value in _WORDS) or (kind == "number" and _is_exact(value))
            ):
                raise ValueError(kind)
    return phrase


def _is_exact(written: str) -> bool:
    return bool(DECIMAL.fullmatch(written) or RATIO.fullmatch(written)) and len(written) < 4_000


# In events.
Printed = Annotated[Phrase, AfterValidator(_well_formed)]
