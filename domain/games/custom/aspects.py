"""A heading says «Построить» where a player says «строю», and those are two verbs to a dictionary."""

import re

# What may turn a verb into its partner. Most of what they make are no words, which no player types.
_PARTNERS = [
    (re.compile(pattern), ending)
    for pattern, ending in (
        (r"^(?:по|про|на|за|с)(\w{4,}ть)$", r"\1"),
        (r"^(\w{3,}ть)$", r"по\1"),
        (r"нять$", "нимать"),
        (r"(?<=да|ры|бы|ви)ть$", "вать"),
        (r"(?<=[^в])ать$", "ывать"),
        (r"([бвпм])ить$", r"\1лять"),
        (r"(?<=[лнр])ить$", "ять"),
        (r"(?<=\w{3})(ить|нуть)$", "ать"),
        (r"(?<=\w{3})ить$", "ивать"),
        (r"овить$", "авливать"),
        (r"тить$", "тывать"),
        (r"сить$", "шать"),
        (r"зить$", "жать"),
        (r"ложить$", "кладывать"),
        (r"(?<=\w)брать$", "бирать"),
        (r"(?<=\w)слать$", "сылать"),
        (r"(?<=\w)вести$", "водить"),
        (r"(?<=\w)везти$", "возить"),
        (r"(?<=\w)нести$", "носить"),
        (r"пасть$", "падать"),
        (r"^купить$", "покупать"),
        (r"^взять$", "брать"),
        (r"^начать$", "начинать"),
        (r"^основать$", "основывать"),
    )
]


def either_aspect(word: str) -> str:
    """A pattern for the word and its partners."""
    verb, reflexive = (word[:-2], "ся") if word.endswith("ться") else (word, "")
    partners = [pattern.sub(ending, verb) + reflexive for pattern, ending in _PARTNERS if pattern.search(verb)]
    return f"({'|'.join([word, *partners])})"
