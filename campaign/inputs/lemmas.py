"""The dictionary forms of a Russian word. The dictionary is slow to load, so it waits until it is needed."""

from functools import lru_cache

from letopis.domain.notation.tables import DOES, MODIFIER, OTHER, PAST, PEOPLE, WILL
from letopis.projections.grammar.dictionary import analyzer, lemmas

__all__ = ["is_word", "lemmas", "word_class"]


def is_word(word: str) -> bool:
    return bool(analyzer().word_is_known(word))


@lru_cache(maxsize=10_000)
def word_class(word: str) -> str:
    """A verb that may give an order ("строю", "строить", "стройте"), another verb, a modifier, or a noun."""
    if not is_word(word):
        return ""
    tag = analyzer().tag(word)[0]
    if tag.POS == "INFN" or (tag.POS == "VERB" and (tag.person == "1per" or tag.mood == "impr")):
        return WILL
    if tag.POS in ("VERB", "PRTS"):
        return PAST if tag.tense == "past" else DOES
    if tag.POS == "NOUN" and tag.animacy == "anim":
        return PEOPLE
    return OTHER if tag.POS == "NOUN" else MODIFIER
