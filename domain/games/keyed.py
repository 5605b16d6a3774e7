"""A game from elsewhere need not say how each order is typed. One that has no form is typed by its keys."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any, Literal, get_args, get_origin

from ..common.orders import ORDERS
from ..core.game import Game
from ..core.orders import ORIGIN, Order, country_fields
from ..core.text import LANGUAGES, Text
from ..notation.tables import Form, Notation

# For each type of value, the slot that reads it and the spec that writes it.
SLOTS = {bool: ("flag", "flag"), Fraction: ("decimal", ""), int: ("figure", ""), str: ("quoted", "quoted")}


def typable(game: Game[Any]) -> Notation:
    notation: Notation = game.notation or Notation()
    have_forms = {form.kind for form in notation.forms} | {order.kind for order in ORDERS}
    forms, words = [*notation.forms], dict(notation.words)
    for kind in (kind for kind in game.kinds.values() if kind.kind not in have_forms):
        fields = {key: [*_types(field.annotation)] for key, field in kind.model_fields.items() if key not in ORIGIN}
        forms.append(_form(kind, {key: slot for key, types in fields.items() if (slot := _slot(kind, key, types))}))
        words |= {f"{kind.kind}_{key}": _choices(game, types) for key, types in fields.items()}
    return replace(notation, forms=forms, words={kind: some for kind, some in words.items() if some})


def _form(kind: type[Order], slots: dict[str, tuple[str, str]]) -> Form:
    """Such as "Raid: target South". A label may be left out where no other key has that type."""
    prompt = kind.prompt
    title = _called(kind.kind, prompt.title if prompt else None)
    labels = {key: _called(key, prompt.labels.get(key) if prompt else None) for key in slots}
    parts = []
    for key, (slot, _) in slots.items():
        label = _pattern(key, labels[key])
        is_unlike = [other for other, _ in slots.values()].count(slot) == 1
        parts.append(f"{f'[{label}]' if is_unlike else label} [:] {{{key}:{slot}}}")
    says = (
        title.into(one).capitalize()
        + "".join(f"[ {labels[key].into(one)} {{{key}:{spec}}}]" for key, (_, spec) in slots.items())
        for one in LANGUAGES
    )
    return Form(kind.kind, _pattern(kind.kind, title), parts, says=Text(*says))


def _slot(kind: type[Order], key: str, types: list[Any]) -> tuple[str, str] | None:
    """None for a list or a table, which only JSON can give."""
    if any(get_origin(one) in (list, dict, tuple) for one in types):
        return None
    if key in country_fields(kind):
        return "country", "country"
    if any(get_origin(one) is Literal for one in types):
        return f"{kind.kind}_{key}", f"{kind.kind}_{key}"
    return next((SLOTS[one] for one in SLOTS if one in types), None)


def _choices(game: Game[Any], types: list[Any]) -> dict[str, Text]:
    keys = [str(key) for one in types if get_origin(one) is Literal for key in get_args(one)]
    return {key: _called(key, game.glossary.get(key)) for key in keys}


def _called(key: str, text: Text | None) -> Text:
    """In bare words, since a pattern gives marks a meaning."""
    return Text(*(_words(text.into(one) if text else key) or _words(key) for one in LANGUAGES))


def _pattern(key: str, text: Text) -> str:
    return f"({'|'.join(dict.fromkeys([_words(key), text.en, text.ru]))})"


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def _types(annotation: Any) -> Iterator[Any]:
    yield annotation
    for part in get_args(annotation) if get_origin(annotation) is not Literal else ():
        yield from _types(part)
