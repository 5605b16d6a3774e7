"""A template, taken apart once: its fields, and which name each verb agrees with."""

import string
from functools import lru_cache
from typing import NamedTuple

from letopis.domain.core.regex import regex

SUBJECTS = ("name", "place")
FULL_STOP = regex(r"[.!?](\s|$)")
# A sentence that ends in what somebody wrote has no full stop of its own.
QUOTATION = regex(r": \{(text|reason|order:order|orders:order)\}$")


class Piece(NamedTuple):
    """Some literal text, and the field after it, if there is one."""

    literal: str
    field: str | None
    spec: str
    # For a verb, the field and the spec of the name that it agrees with.
    subject: tuple[str, str] | None
    # Some verb agrees with this name.
    acts: bool
    # A sentence begins with this field.
    opens: bool


@lru_cache(maxsize=4096)
def pieces(template: str) -> tuple[Piece, ...]:
    parts = [(literal, field, spec or "") for literal, field, spec, _ in string.Formatter().parse(template)]
    names = [at for at, (_, _, spec) in enumerate(parts) if spec in SUBJECTS]
    verbs = [at for at, (_, field, _) in enumerate(parts) if field and field.startswith("~")]
    subjects = {verb: max((at for at in names if at < verb), default=names[0]) for verb in verbs}
    is_sentence = any(FULL_STOP.search(literal) for literal, _, _ in parts) or bool(QUOTATION.search(template))
    return tuple(
        Piece(
            literal,
            field,
            spec,
            (str(parts[subjects[at]][1]), parts[subjects[at]][2]) if at in subjects else None,
            at in subjects.values(),
            literal.endswith(". ") or (is_sentence and not at and not literal),
        )
        for at, (literal, field, spec) in enumerate(parts)
    )
