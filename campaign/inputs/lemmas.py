"""The dictionary forms of a Russian word. The dictionary is slow to load, so it waits until it is needed."""

from functools import lru_cache
from typing import Any

from letopis.domain.notation.tables import Word
from letopis.projections.grammar.dictionary import analyzer, lemmas

__all__ = ["is_word", "lemmas", "look_up"]

# The dictionary has these first as nouns, but a player means the verb.
_VERBS = frozenset(["строю", "строй", "плачу", "шлем", "делим", "дели", "режу", "режем", "берегу"])


def is_word(word: str) -> bool:
    return bool(analyzer().word_is_known(word))


@lru_cache(maxsize=10_000)
def look_up(word: str) -> Word:
    """Its likeliest reading, with every case that it may be in. A word that is not listed is guessed by its ending."""
    readings = analyzer().parse(word)
    cases = tuple(sorted({str(reading.tag.case) for reading in readings if reading.tag.case}))
    verbs = [each for each in readings if each.tag.mood == "impr" or each.tag.person == "1per"]
    first = verbs[0] if verbs and (word in _VERBS or readings[0].tag.person == "2per") else readings[0]
    named = first.inflect({"nomn"}) if first.tag.case not in (None, "nomn") else None
    return Word(
        first.normal_form, _part_of_speech(first.tag) if first.is_known else "", cases, named.word if named else word
    )


def _part_of_speech(tag: Any) -> str:
    if tag.POS == "VERB":
        return "command" if tag.mood == "impr" else "past" if tag.tense == "past" else str(tag.person)
    return "people" if tag.POS == "NOUN" and tag.animacy == "anim" else str(tag.POS).lower()
